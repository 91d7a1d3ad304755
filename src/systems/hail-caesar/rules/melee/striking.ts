import type { RuleEntry, Setting } from '../../../../engine/rulebook/parts.js';
import { totalOf, type Cause, type NamedModifier } from '../../../../engine/ruling/notes.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import type { AttackKind } from '../../model/vocabulary.js';
import type { Attack } from '../general/attack.js';
import { diceLimitOf } from '../general/buildings.js';
import type { Contact } from '../general/contact.js';
import { rollToHit, type Hits } from '../general/hits-and-saves.js';
import { modifierRule, modifiersOf, MODIFIES } from '../general/modifiers.js';
import { standsIn } from '../general/terrain.js';
import { pointsCredit } from '../special/points.js';
import type { Fighter } from './combat.js';
import { closedRanksToHit, impactsOf } from './preparing.js';
import { sharesOf, targetOfSupport } from './sharing-dice.js';
import { supportDiceOf } from './supports.js';

const chargingBonus = modifierRule('charging', 'SOURCED', 1, en`Charging`.ru`Атака с разбега`, MODIFIES.melee);
const winning = modifierRule(
  'winning',
  'UNVERIFIED',
  1,
  en`Won the last round`.ru`Победа в прошлом раунде`,
  MODIFIES.melee,
);
const uphill = modifierRule('uphill', 'UNVERIFIED', 1, en`Uphill of the enemy`.ru`Выше врага на холме`, MODIFIES.melee);
const flanked = modifierRule(
  'flanked',
  'UNVERIFIED',
  -1,
  en`Engaged in flank or rear`.ru`Враг во фланге или в тылу`,
  MODIFIES.melee,
);

/** The enemy's rule that takes a fighter's charge bonus away, and the setting that takes the others with it. */
function denialOf(battle: Battle, fighter: Fighter): { rule: RuleEntry; all?: Setting; because: Cause[] } | undefined {
  for (const impact of impactsOf(battle, fighter)) {
    const { defender, charger } = impact;
    const all = defender.trait('deniesAllBonuses')?.value(impact);
    if (all) return { rule: all.rule, all, because: [all] };
    const denier = charger.charging && defender.traits('deniesChargeBonus').find(({ value }) => value(impact));
    if (denier) return { rule: denier.rule, because: pointsCredit(impact) };
  }
  return undefined;
}

const isUphill = (battle: Battle, unit: Unit, target: Unit): boolean =>
  standsIn(battle, unit, 'HILL') && !standsIn(battle, target, 'HILL');

function modifiersAgainst(battle: Battle, fighter: Fighter, target: Unit): NamedModifier[] {
  const { ruling } = battle;
  const { unit } = fighter;
  const charge = modifiersOf(ruling, [unit.charging && chargingBonus]);
  const edge = modifiersOf(ruling, [
    !unit.firstRound && unit.data.wonLastRound && winning,
    isUphill(battle, unit, target) && uphill,
  ]);
  const denial = charge.length + edge.length > 0 ? denialOf(battle, fighter) : undefined;
  const denied = totalOf(denial?.all ? [...charge, ...edge] : charge);
  return [
    ...charge,
    ...edge,
    ...(denial ? [{ rule: denial.rule, value: -denied, because: denial.because }] : []),
    ...modifiersOf(ruling, [fighter.flanked && flanked, fighter.closedRanks && closedRanksToHit]),
  ];
}

function meleeDiceOf(
  battle: Battle,
  unit: Unit,
  stat: 'clash' | 'sustained' | 'support',
): { count: number; why: Phrase; because: Cause[] } {
  const { stats } = unit;
  const own = stat === 'support' ? supportDiceOf(unit) : stats[stat];
  const limit = diceLimitOf(battle, unit, 'meleeDice');
  const most = limit ? battle.ruling.setting(limit) : Infinity;
  const names = {
    clash: en`clash`.ru`столкновение`,
    sustained: en`sustained`.ru`затяжной бой`,
    support: en`support`.ru`поддержка`,
  };
  const because = [...unit.statsChangedBy(stats[stat] === undefined ? 'short' : stat), ...(limit ? [limit] : [])];
  return { count: Math.min(own, most), why: limit && most < own ? limit.rule.title : names[stat], because };
}

const blow = (battle: Battle, unit: Unit, kind: AttackKind, { other, otherFace }: Contact): Attack => ({
  battle,
  unit,
  target: other,
  kind,
  face: otherFace,
  range: 0,
  atShortRange: false,
});

const strikes = (unit: Unit, target: Unit, why: Phrase): Phrase =>
  en`${unit} strikes ${target} (${why})`.ru`${unit} бьёт ${target} (${why})`;

/** A fighter's blows, and then those of its supports. Extra dice go to its chief enemy. */
export function strike(battle: Battle, fighter: Fighter): Hits[] {
  const { unit, supports } = fighter;
  const { count, why, because } = meleeDiceOf(battle, unit, unit.firstRound ? 'clash' : 'sustained');
  const throws = sharesOf(battle, fighter, count).map(({ contact, count: share, because: sharing }, index) => ({
    attack: blow(battle, unit, 'MELEE', contact),
    dice: share,
    extraDice: index === 0 ? fighter.extraDice : [],
    modifiers: modifiersAgainst(battle, fighter, contact.other),
    atBest: fighter.hitsAtBest,
    because: [...because, ...sharing, ...fighter.because],
    text: strikes(unit, contact.other, why),
  }));
  const own = rollToHit(throws.filter((one) => one.dice + one.extraDice.length > 0));
  const helping = supports.flatMap((support) => {
    const { count: thrown, why: as, because: causes } = meleeDiceOf(battle, support, 'support');
    if (thrown === 0) return [];
    const attack = blow(battle, support, 'SUPPORT', targetOfSupport(battle, support, fighter));
    const modifiers = modifiersOf(battle.ruling, [isUphill(battle, support, attack.target) && uphill]);
    return rollToHit([{ attack, dice: thrown, modifiers, because: causes, text: strikes(support, attack.target, as) }]);
  });
  return [...own, ...helping];
}
