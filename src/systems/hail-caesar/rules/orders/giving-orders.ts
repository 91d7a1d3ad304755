import { sum, type NonEmpty } from '../../../../engine/collections.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Commander } from '../../battle/commander.js';
import type { Unit } from '../../battle/unit.js';
import { requireInPlay } from '../general/in-play.js';
import { checkIntents, groundGained } from '../movement/checking-moves.js';
import type { Intent, Plot } from '../movement/plotting.js';
import { enterStage } from '../turn/sequence.js';
import { blunder } from './blunders.js';
import { carryOut, outcomeFor, type Moved } from './carrying-out.js';
import { checkChargesOrdered } from './compulsory-charges.js';
import { checkGroup, explainGroup } from './division-orders.js';
import { mostMovesOf, movesFor } from './moves-given.js';
import { mostOrderedMoves, ordersRule, testOrder, type Order, type OrderResult } from './order-test.js';
import { checkCommand, whyNoOrders } from './who-may-order.js';

export interface OrderReport {
  readonly passed: boolean;
  readonly blunder?: number;
  readonly ordersEnded: boolean;
  readonly units: Moved[];
}

/** Settles who may give this order to whom, and moves the turn on to it. */
export function beginOrder(battle: Battle, commander: Commander, units: readonly Unit[], isHisLast = false): void {
  requireInPlay(battle, commander);
  for (const unit of units) requireInPlay(battle, unit);
  enterStage(battle, commander, 'ORDERS');
  const refusal = whyNoOrders(battle, commander, units);
  if (refusal) battle.ruling.forbid(refusal.rule, refusal.code, { by: commander, text: refusal.text });
  const others = battle.commanders.filter((other) => other !== commander && other.onTable && other.did('ORDER'));
  for (const other of isHisLast ? [...others, commander] : others) checkChargesOrdered(battle, other, units);
  for (const unit of units) checkCommand(battle, commander, unit);
  for (const other of others) other.mark('ORDERS_ENDED');
}

export function endOrders({ ruling }: Battle, commander: Commander): void {
  if (!commander.onTable) return;
  commander.mark('ORDERS_ENDED');
  const text = en`${commander} gives no more orders this turn.`.ru`${commander} больше не отдаёт приказов в этом ходу.`;
  ruling.say(ordersRule, { by: commander, text });
}

export function rollOrder(battle: Battle, order: Order & { readonly commander: Commander }): OrderResult {
  const { ruling } = battle;
  ruling.proceed();
  order.commander.mark('ORDER');
  for (const unit of order.units) unit.mark('ORDER');
  return testOrder(battle, order);
}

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
): Omit<OrderReport, 'ordersEnded'> {
  const { test } = result;
  const row = result.blunder ? blunder(battle, intents) : undefined;
  // All are settled before any moves, since one unit's free move may hang on another's formation.
  const given = intents.map((intent, index) => {
    const { unit, target } = intent;
    const charge = target && { inReach: plots[index]?.arrival !== undefined };
    return { intent, moves: result.blunder ? 0 : movesFor(result.moves, { battle, unit, charge, test }) };
  });
  const units = given.map(({ intent, moves }) => {
    if (moves > 0) carryOut(battle, intent, moves);
    return outcomeFor(battle, intent, moves);
  });
  return { passed: test.passed, blunder: row, units };
}

export function giveOrder(battle: Battle, commander: Commander, intents: NonEmpty<Intent>): OrderReport {
  const units = intents.map(({ unit }) => unit) as NonEmpty<Unit>;
  beginOrder(battle, commander, units);
  const gaps = [checkGroup(battle, units, en`At the start`.ru`В начале`)];
  const most = mostOrderedMoves(battle.ruling);
  const plots = checkIntents(
    battle,
    intents,
    (intent) => mostMovesOf(battle, intent, most),
    () => {
      gaps.push(checkGroup(battle, units, en`At the end`.ru`В конце`));
    },
  );
  battle.ruling.proceed();
  if (units.length > 1) explainGroup(battle, units, Math.max(...gaps));
  const kind = intents.some(({ target }) => target) ? 'CHARGE' : 'MOVE';
  const result = rollOrder(battle, { commander, units, kind, way: wayOfOrder(battle, intents, plots) });
  const report = obey(battle, intents, plots, result);
  // His own unit may have carried him into a melee, or to his death.
  const ordersEnded = !report.passed || !commander.onTable || whyNoOrders(battle, commander) !== undefined;
  if (ordersEnded) endOrders(battle, commander);
  return { ...report, ordersEnded };
}
