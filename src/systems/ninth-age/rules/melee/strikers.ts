import { clamp } from '../../../../engine/collections.js';
import { YES_OR_NO } from '../../../../engine/rulebook/parts.js';
import type { GrantedReroll } from '../../../../engine/ruling/attempt.js';
import type { NamedModifier } from '../../../../engine/ruling/notes.js';
import { integer } from '../../../../engine/schema/builders.js';
import { en, phrase, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import type { Stats } from '../../model/stats.js';
import { attackTrait, type Attack } from '../damage/attack.js';
import { contactsOf } from '../general/contact.js';
import { MADE_FOR } from '../general/facts.js';
import { isInLine } from '../general/ranks.js';
import { isMostlyIn } from '../general/terrain.js';
import { ATTACK_ATTRIBUTES, attributesNamed } from '../special/attack-attributes.js';
import type { SpecialRule } from '../special/special-rule.js';
import { meleeWeapons, type MeleeWeapon } from './weapons.js';

export const initiativeRule = book.rule('initiative-order', 'SOURCED', {
  title: en`Initiative order`.ru`Порядок ударов`,
  statement: en`Models strike from Agility 10 down to 0, equal values together, and casualties are removed after each step. Charging adds 1.`
    .ru`Модели бьют от ловкости 10 до 0, равные одновременно, и после каждого шага снимаются потери. Нападение добавляет 1.`,
});

const chargeAgility = initiativeRule.setting('charge-agility', integer(0, 10), {
  default: 1,
  description: en`The Agility that charging adds.`.ru`Сколько ловкости добавляет нападение.`,
});

const crushChoice = ATTACK_ATTRIBUTES.CRUSH_ATTACK.rule.decision('crush-attack', {
  description: en`Whether to make a Crush Attack this round.`.ru`Наносить ли в этом раунде сокрушающий удар.`,
  madeFor: MADE_FOR.attacker,
  options: YES_OR_NO,
  byDefault: en`No.`.ru`Нет.`,
});

export const HIGHEST_STEP = 10;

/** One part of a piece's models, as it fights in this round. */
export interface Striker {
  readonly unit: Unit;
  readonly piece: Unit;
  readonly name: Phrase;
  readonly step: number;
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
}

/** A part's Agility, with what charging adds. */
export const agilityOf = ({ ruling }: Battle, piece: Unit, agility: number): number =>
  clamp(agility + (piece.charging ? ruling.setting(chargeAgility) : 0), 0, HIGHEST_STEP);

export const doused = (battle: Battle, rules: readonly SpecialRule[], ...units: Unit[]): readonly SpecialRule[] =>
  rules.some(({ burns }) => burns) && units.some((unit) => isMostlyIn(battle, unit.host ?? unit, 'WATER'))
    ? rules.filter(({ burns }) => !burns)
    : rules;

type Part = NonNullable<Stats['mount']>;

function strikerOf(battle: Battle, unit: Unit, piece: Unit, mount: Part | undefined): Striker {
  const { ruling } = battle;
  const { stats, charging } = piece;
  const contacts = contactsOf(battle, unit);
  const firstRound = charging || contacts.every(({ enemy }) => enemy.charging);
  const entry = mount ? undefined : ruling.row(meleeWeapons, stats.weapon);
  const weapon: MeleeWeapon = entry?.row ?? {};
  const surge = (charging && !mount ? stats.devastatingCharge : undefined) ?? {};
  const rules = mount ? attributesNamed(mount.specialRules) : [...piece.rules, ...attributesNamed(surge.specialRules)];
  const part = mount ?? stats;
  const total = (name: 'attacks' | 'offensiveSkill' | 'strength' | 'armourPenetration'): number =>
    Math.max(0, part[name] + (weapon[name] ?? 0) + (surge[name] ?? 0));
  const set = firstRound && !charging && contacts.every((contact) => contact.facing === 'FRONT');
  const [reflexes, hatred, crush] = [
    attackTrait({ rules }, 'reflexes'),
    attackTrait({ rules }, 'rerollsFirstRoundMisses'),
    attackTrait({ rules }, 'crush'),
  ];
  const name = mount ? en`The mounts of ${piece}`.ru`Скакуны ${piece}` : phrase`${piece}`;
  const text = en`${name}: a Crush Attack?`.ru`${name}: сокрушающий удар?`;
  const basics = { kind: 'MELEE', by: piece, inMelee: true } as const;
  if (crush && ruling.confirm(crushChoice, { by: piece, default: false, text })) {
    const attack = { ...basics, ...crush.value, rules: [] };
    const { offensiveSkill } = part;
    return {
      unit,
      piece,
      name,
      attack,
      offensiveSkill,
      step: 0,
      attacks: 1,
      championAttacks: 0,
      supportingRanks: 0,
      lance: 0,
      ignoresParry: false,
      modifiers: [],
      rerolls: [],
    };
  }
  const agility = part.agility + (surge.agility ?? 0) + (set ? (weapon.setAgility ?? 0) : 0);
  return {
    unit,
    piece,
    name,
    step: weapon.strikesLast && !reflexes ? 0 : agilityOf(battle, piece, agility),
    attacks: total('attacks'),
    championAttacks: mount ? 0 : (piece.trait('champion')?.value.attacks ?? 0),
    offensiveSkill: total('offensiveSkill'),
    supportingRanks: mount
      ? 0
      : 1 + Number(isInLine(battle, unit)) + (weapon.extraRanks ?? 0) + (stats.extraRanks ?? 0),
    attack: {
      ...basics,
      weapon: mount ? undefined : stats.weapon,
      strength: total('strength'),
      armourPenetration: total('armourPenetration') + (set ? (weapon.setPenetration ?? 0) : 0),
      multipleWounds: mount ? undefined : stats.multipleWounds,
      rules,
      because: [
        ...(entry?.changedBy() ?? []),
        ...piece.statsChangedBy('attacks', 'offensiveSkill', 'strength', 'armourPenetration', 'mount'),
      ],
    },
    lance: charging ? (weapon.onCharge ?? 0) : 0,
    ignoresParry: weapon.ignoresParry ?? false,
    modifiers: reflexes && !weapon.strikesLast ? [reflexes] : [],
    rerolls: hatred && firstRound ? [{ rule: hatred.rule, which: 'FAILURES' }] : [],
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
