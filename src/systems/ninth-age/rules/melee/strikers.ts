import { YES_OR_NO } from '../../../../engine/rulebook/parts.js';
import type { GrantedReroll } from '../../../../engine/ruling/attempt.js';
import type { Cause, NamedModifier } from '../../../../engine/ruling/notes.js';
import { integer } from '../../../../engine/schema/builders.js';
import { en, phrase, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import type { Stats } from '../../model/stats.js';
import { attackTrait, innateAttributes, type Attack } from '../damage/attack.js';
import { contactsOf } from '../general/contact.js';
import { MADE_FOR } from '../general/facts.js';
import { isInLine, lineWidth } from '../general/ranks.js';
import { isMostlyIn } from '../general/terrain.js';
import { ATTACK_ATTRIBUTES, attributesNamed } from '../special/attack-attributes.js';
import type { SpecialRule, Traits } from '../special/special-rule.js';
import { modified, type Characteristic, type CharacteristicName } from './characteristics.js';
import { meleeWeapons, meleeWeaponsRule, weaponName, type MeleeWeapon } from './weapons.js';

export const initiativeRule = book.rule('initiative-order', 'SOURCED', {
  title: en`Initiative order`.ru`Порядок ударов`,
  statement: en`Models strike from Agility 10 down to 0, equal values together, and casualties are removed after each step. Charging adds 1.`
    .ru`Модели бьют от ловкости 10 до 0, равные одновременно, и после каждого шага снимаются потери. Нападение добавляет 1.`,
});

const chargeAgility = initiativeRule.setting('charge-agility', integer(0, 10), {
  default: 1,
  description: en`The Agility that charging adds.`.ru`Сколько ловкости добавляет нападение.`,
});

const devastatingRule = book.rule('devastating-charge', 'SOURCED', {
  title: en`Devastating Charge`.ru`Сокрушительное нападение`,
  statement: en`While charging, a model or its mount has better close combat attacks. Special Attacks gain nothing.`
    .ru`При нападении у модели или её скакуна усилены атаки ближнего боя. На особые атаки это не действует.`,
});

const crushChoice = ATTACK_ATTRIBUTES.CRUSH_ATTACK.rule.decision('crush-attack', {
  description: en`Whether to make a Crush Attack this round.`.ru`Наносить ли в этом раунде сокрушающий удар.`,
  madeFor: MADE_FOR.attacker,
  options: YES_OR_NO,
  byDefault: en`No.`.ru`Нет.`,
});

/** One part of a piece's models, as it fights in this round. */
export interface Striker {
  readonly unit: Unit;
  readonly piece: Unit;
  readonly name: Phrase;
  readonly step: number;
  /** Why it strikes at step 0, whatever its Agility. */
  readonly slowedBy?: Phrase;
  readonly attacks: number;
  /** What a Champion adds to them. */
  readonly championAttacks: number;
  readonly offensiveSkill: number;
  /** How many ranks behind the first may support. */
  readonly supportingRanks: number;
  readonly attack: Attack;
  /** Added to Strength and Armour Penetration against an enemy in front. */
  readonly lance: number;
  readonly ignoresParry: boolean;
  readonly modifiers: readonly NamedModifier[];
  readonly rerolls: readonly GrantedReroll[];
  /** How its numbers came about. */
  readonly workings: readonly Characteristic[];
  /** The house rules behind its step and the models that strike. */
  readonly because: readonly Cause[];
}

const CHARGING = en`charging`.ru`нападение`;

/** A part's Agility, with what charging adds. */
export const agilityOf = ({ ruling }: Battle, piece: Unit, base: number, ...more: NamedModifier[]): Characteristic =>
  modified('agility', base, [
    { rule: initiativeRule, value: piece.charging ? ruling.setting(chargeAgility) : 0, text: CHARGING },
    ...more,
  ]);

export const agilityChangedBy = (piece: Unit): Cause[] => [
  ...(piece.charging ? [chargeAgility] : []),
  ...piece.statsChangedBy('agility', 'mount'),
];

export const doused = (battle: Battle, rules: readonly SpecialRule[], ...units: Unit[]): readonly SpecialRule[] =>
  rules.some(({ burns }) => burns) && units.some((unit) => isMostlyIn(battle, unit.host ?? unit, 'WATER'))
    ? rules.filter(({ burns }) => !burns)
    : rules;

type Mount = NonNullable<Stats['mount']>;
type Crush = NonNullable<Traits['crush']>;

const FIGHTING_STATS = [
  'attacks',
  'offensiveSkill',
  'strength',
  'armourPenetration',
  'weapon',
  'multipleWounds',
  'devastatingCharge',
  'extraRanks',
] as const;

function crushing(unit: Unit, piece: Unit, name: Phrase, offensiveSkill: number, crush: Crush): Striker {
  return {
    unit,
    piece,
    name,
    step: 0,
    slowedBy: ATTACK_ATTRIBUTES.CRUSH_ATTACK.rule.title,
    attacks: 1,
    championAttacks: 0,
    offensiveSkill,
    supportingRanks: 0,
    attack: { kind: 'MELEE', by: piece, inMelee: true, rules: innateAttributes(piece), ...crush },
    lance: 0,
    ignoresParry: false,
    modifiers: [],
    rerolls: [],
    workings: [],
    because: [],
  };
}

function strikerOf(battle: Battle, unit: Unit, piece: Unit, mount: Mount | undefined): Striker {
  const { ruling } = battle;
  const { stats, charging } = piece;
  const part = mount ?? stats;
  const surge: Stats['devastatingCharge'] = charging ? part.devastatingCharge : undefined;
  const own = mount ? [...attributesNamed(mount.specialRules), ...innateAttributes(piece)] : piece.rules;
  const rules = [...own, ...attributesNamed(surge?.specialRules)];
  const name = mount ? en`The mounts of ${piece}`.ru`Скакуны ${piece}` : phrase`${piece}`;
  const crush = attackTrait({ rules }, 'crush');
  if (crush) {
    const text = en`${name}: a Crush Attack?`.ru`${name}: сокрушающий удар?`;
    if (ruling.confirm(crushChoice, { by: piece, default: false, text }))
      return crushing(unit, piece, name, part.offensiveSkill, crush.value);
  }

  const contacts = contactsOf(battle, unit);
  const firstRound = charging || contacts.every(({ enemy }) => enemy.charging);
  const isSet = firstRound && !charging && contacts.every((contact) => contact.facing === 'FRONT');
  const entry = mount ? undefined : ruling.row(meleeWeapons, stats.weapon);
  const weapon: MeleeWeapon = entry?.row ?? {};
  const arm = weaponName(stats.weapon);
  const whenSet = (value = 0): NamedModifier => ({
    rule: meleeWeaponsRule,
    value: isSet ? value : 0,
    text: en`${arm} against a charge`.ru`${arm} против нападения`,
  });
  const surging = (stat: CharacteristicName): NamedModifier => ({ rule: devastatingRule, value: surge?.[stat] ?? 0 });
  const armed = (stat: Exclude<CharacteristicName, 'agility'>, ...more: NamedModifier[]): Characteristic =>
    modified(stat, part[stat], [
      { rule: meleeWeaponsRule, value: weapon[stat] ?? 0, text: arm },
      surging(stat),
      ...more,
    ]);
  const agility = agilityOf(battle, piece, part.agility, surging('agility'), whenSet(weapon.setAgility));
  const [attacks, skill, strength] = [armed('attacks'), armed('offensiveSkill'), armed('strength')];
  const penetration = armed('armourPenetration', whenSet(weapon.setArmourPenetration));
  const [reflexes, hatred] = [attackTrait({ rules }, 'reflexes'), attackTrait({ rules }, 'rerollsFirstRoundMisses')];
  const slow = weapon.strikesLast && !reflexes;
  const extraRanks = (weapon.extraRanks ?? 0) + (stats.extraRanks ?? 0) + (surge?.extraRanks ?? 0);
  return {
    unit,
    piece,
    name,
    step: slow ? 0 : agility.value,
    slowedBy: slow ? arm : undefined,
    attacks: attacks.value,
    championAttacks: mount ? 0 : (piece.trait('champion')?.value.attacks ?? 0),
    offensiveSkill: skill.value,
    supportingRanks: mount ? 0 : 1 + Number(isInLine(battle, unit)) + extraRanks,
    attack: {
      kind: 'MELEE',
      by: piece,
      inMelee: true,
      weapon: mount ? undefined : stats.weapon,
      strength: strength.value,
      armourPenetration: penetration.value,
      multipleWounds: part.multipleWounds,
      rules,
      because: mount
        ? piece.statsChangedBy('mount')
        : [...(entry?.changedBy() ?? []), ...piece.statsChangedBy(...FIGHTING_STATS)],
    },
    lance: charging ? (weapon.onCharge ?? 0) : 0,
    ignoresParry: weapon.ignoresParry ?? false,
    modifiers: reflexes && !weapon.strikesLast ? [reflexes] : [],
    rerolls: hatred && firstRound ? [{ rule: hatred.rule, which: 'FAILURES' }] : [],
    workings: [...(slow ? [] : [agility]), attacks, skill, strength, penetration],
    because: [
      ...(slow ? [] : agilityChangedBy(piece)),
      ...(mount ? [] : ruling.ifChanged(lineWidth, (width) => (unit.layout.rankSizes[0] ?? 0) >= width)),
    ],
  };
}

/** Fixed as the round begins, whatever casualties then do. */
export function strikersOf(battle: Battle, unit: Unit): Striker[] {
  const strikers: Striker[] = [];
  for (const piece of unit.members) {
    strikers.push(strikerOf(battle, unit, piece, undefined));
    if (piece.stats.mount) strikers.push(strikerOf(battle, unit, piece, piece.stats.mount));
  }
  return strikers;
}
