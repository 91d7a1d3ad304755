import { sum, type NonEmpty } from '../../../../engine/collections.js';
import type { TestResult } from '../../../../engine/ruling/totals.js';
import { en, inches, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Commander } from '../../battle/commander.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { leadershipOf } from '../commanders/leadership.js';
import { apart, beyond, Inches, isWithin, reachOf } from '../general/distances.js';
import { requireInPlay } from '../general/in-play.js';
import { checkIntents, groundGained } from '../movement/checking-moves.js';
import type { Intent, Plot } from '../movement/plotting.js';
import { enterStage } from '../turn/sequence.js';
import { blunder } from './blunders.js';
import { checkChargesOrdered } from './compulsory-charges.js';
import { adjustedMoves, carryOut, movesFor, reportOn } from './moves-given.js';
import { mostOrderedMoves, ordersRule, testOrder, type Order, type OrderResult } from './order-test.js';
import { checkCommand, whyNoOrders } from './who-may-order.js';

const groupRule = book.rule('division-orders', 'UNVERIFIED', {
  title: en`Division orders`.ru`Приказ дивизии`,
  statement: en`One order may be for several units that start and end within 6" of one another. Distance is measured to the farthest.`
    .ru`Один приказ можно отдать нескольким отрядам, если они начинают и заканчивают в пределах 6" друг от друга. Расстояние считается до самого дальнего.`,
});

const groupSpacing = groupRule.setting('division-order-spacing', Inches, {
  default: 6,
  description: en`The widest gap in a group.`.ru`Наибольший разрыв внутри группы.`,
});

export interface OrderReport {
  readonly passed: boolean;
  readonly blunder?: number;
  readonly ordersEnded: boolean;
  readonly units: { unit: string; moves: number; charged?: string }[];
}

function checkGroup(battle: Battle, units: NonEmpty<Unit>, when: Phrase): void {
  const { length, because } = reachOf(battle.ruling, groupSpacing);
  const linked = new Set([units[0]]);
  for (const unit of linked) for (const other of units) if (isWithin(unit, other, length)) linked.add(other);
  const stray = units.find((unit) => !linked.has(unit));
  if (!stray) return;
  const away = Math.min(...[...linked].map((unit) => apart(unit, stray)));
  battle.ruling.object(groupRule, 'GROUP_TOO_SPREAD', {
    by: stray,
    because,
    limit: beyond(away, length),
    text: en`${when}, ${stray} is ${inches(away)} from the rest of the group, and must be within ${inches(length)}.`
      .ru`${when} ${stray} находится в ${inches(away)} от остальной группы, а должен быть в пределах ${inches(length)}.`,
  });
}

/** Settles who may give this order to whom, and moves the turn on to it. */
export function beginOrder(battle: Battle, commander: Commander, units: readonly Unit[], isHisLast = false): void {
  requireInPlay(battle, commander);
  for (const unit of units) requireInPlay(battle, unit);
  const others = battle.commanders.filter((other) => other !== commander && other.onTable && other.did('ORDER'));
  for (const other of isHisLast ? [...others, commander] : others) checkChargesOrdered(battle, other, units);
  enterStage(battle, commander, 'ORDERS');
  const text = whyNoOrders(battle, commander);
  if (text) battle.ruling.forbid(ordersRule, 'ORDERS_ENDED', { by: commander, text });
  for (const unit of units) checkCommand(battle, commander, unit);
  for (const other of others) other.mark('ORDERS_ENDED');
}

export function endOrders({ ruling }: Battle, commander: Commander): void {
  commander.mark('ORDERS_ENDED');
  const text = en`${commander} gives no more orders this turn.`.ru`${commander} больше не отдаёт приказов в этом ходу.`;
  ruling.say(ordersRule, { by: commander, text });
}

/** Rolls for an order, unless none of its units needs a roll. */
export function rollOrder(battle: Battle, order: Order & { readonly commander: Commander }): OrderResult {
  const { ruling } = battle;
  ruling.proceed();
  order.commander.mark('ORDER');
  for (const unit of order.units) unit.mark('ORDER');
  const unrolled = order.kind !== 'RALLY' && order.units.every((unit) => unit.trait('needsNoOrderTest')?.value(ruling));
  if (!unrolled) return testOrder(battle, order);
  const { value } = leadershipOf(ruling, order.commander);
  return { test: { passed: true, total: value, needed: value }, blunder: false, moves: 0 };
}

const PERFECT: TestResult = { passed: true, total: 2, needed: 12 };

export const mostMovesOf = (battle: Battle, { unit, target }: Intent, moves: number): number =>
  adjustedMoves(moves, { battle, unit, charge: target && { inReach: true }, test: PERFECT }).moves;

export function wayOfOrder(battle: Battle, intents: readonly Intent[], plots: readonly Plot[]): Order['way'] {
  const gained = intents.some(({ target }) => target) ? 1 : sum(plots.map((plot) => groundGained(battle, plot)));
  if (gained === 0) return 'NEITHER';
  return gained > 0 ? 'ADVANCE' : 'RETIRE';
}

/** Moves each unit as far as the roll lets it. `plots` are what they would do with their most moves. */
export function obey(
  battle: Battle,
  intents: readonly Intent[],
  plots: readonly Plot[],
  result: OrderResult,
): OrderReport {
  const { test } = result;
  const row = result.blunder ? blunder(battle, intents) : undefined;
  const units = intents.map((intent, index) => {
    const { unit, target } = intent;
    const charge = target && { inReach: plots[index]?.arrival !== undefined };
    const moves = result.blunder ? 0 : movesFor(result.moves, { battle, unit, charge, test });
    if (moves > 0) carryOut(battle, intent, moves);
    return reportOn(battle, unit, moves);
  });
  return { passed: test.passed, blunder: row, ordersEnded: !test.passed, units };
}

export function giveOrder(battle: Battle, commander: Commander, intents: NonEmpty<Intent>): OrderReport {
  const units = intents.map(({ unit }) => unit) as NonEmpty<Unit>;
  beginOrder(battle, commander, units);
  checkGroup(battle, units, en`At the start`.ru`В начале`);
  const most = mostOrderedMoves(battle.ruling);
  const plots = checkIntents(
    battle,
    intents,
    (intent) => mostMovesOf(battle, intent, most),
    () => {
      checkGroup(battle, units, en`At the end`.ru`В конце`);
    },
  );
  const kind = intents.some(({ target }) => target) ? 'CHARGE' : 'MOVE';
  const result = rollOrder(battle, { commander, units, kind, way: wayOfOrder(battle, intents, plots) });
  const report = obey(battle, intents, plots, result);
  if (report.ordersEnded) endOrders(battle, commander);
  return report;
}
