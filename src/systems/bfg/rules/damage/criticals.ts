import { clamp } from '../../../../engine/collections.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { en, listed } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { CRITICALS, type Critical } from '../../model/criticals.js';
import { criticalHits, MADE_FOR } from '../../model/vocabulary.js';
import { shipFacts } from '../general/facts.js';
import { criticalsRule, criticalTableOf, FIRST_ROW, LAST_ROW, type CriticalRow } from './critical-tables.js';
import { destroyEscort, loseHits } from './hull.js';

const criticalCheck = criticalsRule.pool('critical-check', {
  description: en`One die for each point of hull damage.`.ru`По кубику за каждое очко урона корпусу.`,
  madeFor: MADE_FOR.victim,
  success: criticalHits,
  facts: shipFacts,
});

const criticalTable = criticalsRule.total('critical-table', {
  description: en`2D6 on the ship's critical table.`.ru`2D6 по таблице критических повреждений корабля.`,
  madeFor: MADE_FOR.victim,
  facts: shipFacts,
});

const criticalDamage = criticalsRule.total('critical-damage', {
  description: en`A critical's extra D3 or D6 damage.`.ru`Добавочный урон D3 или D6 от критического повреждения.`,
  madeFor: MADE_FOR.victim,
  facts: shipFacts,
});

export const USUAL_CRITICAL_SCORE = 6;
const MOST_CRITICALS = 1000;
const MOST_THROWS = 10;

/** How many of these points of damage are criticals. */
export function checkCriticals(
  battle: Battle,
  ship: Ship,
  points: number,
  criticalOn = USUAL_CRITICAL_SCORE,
  because: readonly Cause[] = [],
): number {
  const frailty = ship.trait('criticalOn');
  const easier =
    frailty && frailty.value < criticalOn ? [{ rule: frailty.rule, value: criticalOn - frailty.value }] : [];
  return battle.ruling.pool(criticalCheck, {
    by: ship,
    subject: { ship },
    dice: points,
    need: criticalOn,
    modifiers: easier,
    because,
    text: en`${ship} checks for critical hits`.ru`${ship} проверяет критические повреждения`,
  }).successes;
}

function canSuffer(ship: Ship, critical: Critical): boolean {
  const { silences, inArc, lasts } = CRITICALS[critical];
  if (silences) return ship.stats.weapons.some((weapon) => silences(weapon) && (!inArc || weapon.arcs.includes(inArc)));
  if (lasts === 'FOR_GOOD' && ship.has(critical)) return false;
  if (critical === 'SHIELDS_COLLAPSE') return ship.stats.shields > 0;
  return critical !== 'FIELD_GENERATOR_DESTROYED' || ship.trait('field') !== undefined;
}

interface Reading {
  readonly row: CriticalRow | undefined;
  readonly skipped: readonly Critical[];
  readonly because: readonly Cause[];
}

/** The row that a total comes to for this ship, after moving up past those that cannot apply. */
export function readCritical({ ruling }: Battle, ship: Ship, total: number): Reading {
  const skipped: Critical[] = [];
  const because: Cause[] = [];
  for (let key = clamp(total, FIRST_ROW, LAST_ROW); key <= LAST_ROW; key++) {
    const entry = ruling.row(criticalTableOf(ship), key);
    because.push(...entry.changedBy());
    if (canSuffer(ship, entry.row.result)) return { row: entry.row, skipped, because };
    skipped.push(entry.row.result);
  }
  return { row: undefined, skipped, because };
}

export function rollCriticalTable({ ruling }: Battle, ship: Ship): number {
  for (let throws = 1; ; throws++) {
    const { row, total } = ruling.lookUp(criticalTable, criticalTableOf(ship), {
      by: ship,
      subject: { ship },
      dice: 2,
      name: ({ result }) => CRITICALS[result].name,
      text: en`${ship} rolls on its critical table`.ru`${ship} бросает по таблице критических повреждений`,
    });
    // This one row is rolled again rather than moved up. The bound is for house tables that hold little else.
    if (row.result !== 'SEPULCHRE_DAMAGED' || canSuffer(ship, row.result) || throws === MOST_THROWS) return total;
  }
}

export function rollExtraDamage({ ruling }: Battle, ship: Ship, { result, extraDamage }: CriticalRow): number {
  if (typeof extraDamage === 'number') return extraDamage;
  const { name } = CRITICALS[result];
  return ruling.total(criticalDamage, {
    by: ship,
    subject: { ship },
    dice: 1,
    d3: extraDamage === 'D3',
    text: en`Extra damage from ${name}`.ru`Добавочный урон (${name})`,
  });
}

function record(battle: Battle, ship: Ship, critical: Critical): void {
  const { lasts, leadershipLost } = CRITICALS[critical];
  ship.criticalsTaken.push(critical);
  if (lasts !== 'NOT_AT_ALL') ship.change({ criticals: [...ship.criticals, critical].slice(0, MOST_CRITICALS) });
  if (leadershipLost) ship.loseLeadership(leadershipLost);
  const { flagship, rerolls } = battle.fleet(ship.side);
  if (critical !== 'BRIDGE_SMASHED' || flagship !== ship.id || !rerolls) return;
  battle.changeFleet(ship.side, { rerolls: 0 });
  battle.ruling.say(criticalsRule, {
    by: ship,
    text: en`The fleet loses its re-rolls.`.ru`Флот теряет свои перебросы.`,
  });
}

/** Applies a row of the table. Returns the extra damage that the ship had no hits left to take. */
export function sufferCritical(battle: Battle, ship: Ship, total: number, knownExtra?: number): number {
  const { row, skipped, because } = readCritical(battle, ship, total);
  const names = listed(skipped.map((critical) => CRITICALS[critical].name));
  const passedOver = skipped.length > 0 ? en`Cannot apply: ${names}. `.ru`Неприменимо: ${names}. ` : '';
  const name = row ? CRITICALS[row.result].name : en`nothing`.ru`ничего`;
  battle.ruling.say(criticalsRule, {
    by: ship,
    because,
    text: en`${passedOver}${ship} suffers: ${name}.`.ru`${passedOver}${ship} получает: ${name}.`,
  });
  if (!row) return 0;
  record(battle, ship, row.result);
  const extra = knownExtra ?? (ship.fighting ? rollExtraDamage(battle, ship, row) : 0);
  const spare = Math.max(0, extra - ship.hitsLeft);
  loseHits(battle, ship, extra, criticalsRule, because);
  return spare;
}

/** Stops once the ship is out of action. Returns the extra damage left over. */
export function takeCriticals(battle: Battle, ship: Ship, count: number): number {
  let spare = 0;
  for (let taken = 0; taken < count && ship.fighting; taken++) {
    if (ship.isSmall) destroyEscort(battle, ship, criticalsRule);
    else spare += sufferCritical(battle, ship, rollCriticalTable(battle, ship));
  }
  return spare;
}
