import { oneOf } from '../../../../engine/schema/builders.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { ORDERS, type Order } from '../../model/vocabulary.js';
import { requireInPlay } from '../general/in-play.js';
import { bindTogether, type Unit } from '../general/squadrons.js';
import { isGrappled } from '../shooting/readiness.js';
import { isPast, objectAgain, requireOwnTurn, requirePhase } from '../turn/sequence.js';
import { braceRule, braceUnit } from './brace.js';
import { commandCheckRule, endOrders, passesCommandCheck } from './command-check.js';
import { ORDER_EFFECTS } from './special-orders.js';

const ordersRule = book.rule('special-orders', 'SOURCED', {
  title: en`Giving orders`.ru`Отдача приказов`,
  statement: en`A ship or squadron takes one order at a time, in its Movement Phase, and moves straight after its check. A defence can only reload or brace.`
    .ru`Корабль или отряд получает один приказ за раз, в своей фазе движения, и двигается сразу после проверки. Станция может только перезарядиться или приготовиться к удару.`,
});

const orderTiming = ordersRule.setting('order-timing', oneOf(['BEFORE_EACH_MOVE', 'BEFORE_ALL_MOVES']), {
  default: 'BEFORE_EACH_MOVE',
  description: en`Whether each ship moves straight after its order, or all orders are given before any ship moves.`
    .ru`Двигается ли каждый корабль сразу после своего приказа или все приказы отдаются до начала движения.`,
});

const MANOEUVRES: readonly Order[] = ['ALL_AHEAD_FULL', 'BURN_RETROS', 'COME_TO_NEW_HEADING'];

const awaitingMoves = (battle: Battle): Ship[] =>
  battle.ships.filter(
    (ship) =>
      ship.did('ORDER') &&
      !ship.did('MOVE') &&
      ship.fighting &&
      ship.stats.type !== 'DEFENCE' &&
      !isGrappled(battle, ship),
  );

/** Under the base timing, nothing else happens between a unit's order and its move. */
export function requireOrderedMoved(battle: Battle, actor: Ship, giving: boolean): void {
  const { ruling, turn } = battle;
  if (!turn || ruling.setting(orderTiming) === 'BEFORE_ALL_MOVES' || battle.fleet(actor.side).ordersFailed) return;
  const waiting = awaitingMoves(battle);
  if (!waiting[0] || (!giving && waiting.includes(actor))) return;
  ruling.object(ordersRule, 'MOVE_ORDERED_SHIP_FIRST', {
    by: actor,
    text: en`${waiting[0]} has its order, and must move before anything else is done.`
      .ru`${waiting[0]} получил приказ и должен сходить прежде всего остального.`,
  });
}

function whyBarred(battle: Battle, unit: Unit, ship: Ship, order: Order): Phrase | undefined {
  const barring = ship.trait('barredOrders');
  const critical = ship.impairments.find(({ bars }) => bars === order);
  const bracing = order === 'BRACE_FOR_IMPACT';
  if (ship.data.terrified) return en`a Sepulchre has terrified it`.ru`он скован ужасом Сепулькры`;
  if (ship.order && (ship.braced || !bracing))
    return en`it is on ${ORDERS[ship.order]}`.ru`он на приказе ${ORDERS[ship.order]}`;
  if (barring?.value.includes(order)) return barring.rule.title;
  if (critical) return critical.name;
  if (bracing) return undefined;
  if (ship.stats.type === 'DEFENCE' && order !== 'RELOAD_ORDNANCE') return en`it is a defence`.ru`это станция`;
  if (MANOEUVRES.includes(order) && unit.ships.every((member) => isGrappled(battle, member)))
    return en`it is locked in a boarding action`.ru`он сцеплен в абордаже`;
  return ship.did('MOVE') ? en`it has already moved`.ru`он уже сходил` : undefined;
}

function checkTiming(battle: Battle, unit: Unit, order: Order): void {
  const { ruling } = battle;
  if (!battle.turn) return;
  if (order === 'BRACE_FOR_IMPACT') {
    ruling.forbid(braceRule, 'NO_THREAT', {
      by: unit,
      text: en`A ship braces only when damage threatens, and the ruling then asks for the brace decision.`
        .ru`Приготовиться к удару можно только под угрозой урона, и тогда судья сам спросит решение brace.`,
    });
  }
  requirePhase(battle, unit, 'MOVEMENT');
  requireOwnTurn(battle, unit);
  if (battle.fleet(unit.side).ordersFailed) {
    ruling.forbid(commandCheckRule, 'ORDERS_ENDED', {
      by: unit,
      text: en`A command check has failed, so ${unit.side} gives no more orders this turn.`
        .ru`Проверка командования провалена, и ${unit.side} в этот ход больше не отдаёт приказов.`,
    });
  }
  if (ruling.setting(orderTiming) === 'BEFORE_ALL_MOVES' && isPast(battle, 'ORDERS')) {
    ruling.object(ordersRule, 'TOO_LATE', {
      by: unit,
      because: [orderTiming],
      text: en`All orders are given before any ship moves, and one has moved.`
        .ru`Все приказы отдаются до начала движения, а движение уже началось.`,
    });
  }
  requireOrderedMoved(battle, unit.ships[0], true);
}

export function checkOrder(battle: Battle, unit: Unit, order: Order): void {
  requireInPlay(battle, unit.ships[0]);
  checkTiming(battle, unit, order);
  if (unit.ships.some((ship) => ship.did('ORDER') && !ship.order)) objectAgain(battle, unit, en`an order`.ru`приказ`);
  for (const ship of unit.ships) {
    const reason = whyBarred(battle, unit, ship, order);
    if (reason) {
      battle.ruling.object(ordersRule, 'ORDER_NOT_ALLOWED', {
        by: ship,
        text: en`${ship} cannot take ${ORDERS[order]}: ${reason}.`
          .ru`${ship} не может получить приказ ${ORDERS[order]}: ${reason}.`,
      });
    }
    ship.mark('ORDER');
  }
}

function takeOrder(battle: Battle, unit: Unit, order: Order): void {
  for (const ship of unit.ships.filter(({ fighting }) => fighting)) {
    ship.change({ order, ...(order === 'RELOAD_ORDNANCE' && { unloaded: undefined }) });
  }
  bindTogether(unit);
  const early = battle.turn !== undefined && awaitingMoves(battle).some((ship) => !unit.ships.includes(ship));
  const reloaded = order === 'RELOAD_ORDNANCE' ? en`, with all ordnance loaded`.ru`, весь орднанс заряжен` : '';
  battle.ruling.say(ORDER_EFFECTS[order].rule, {
    by: unit,
    because: early ? [orderTiming] : [],
    text: en`${unit} is on ${ORDERS[order]}${reloaded}.`.ru`${unit} на приказе ${ORDERS[order]}${reloaded}.`,
  });
}

export const ORDER_RESULTS = ['PASSED', 'FAILED', 'NOT_TRIED'] as const;

export function giveOrder(
  battle: Battle,
  unit: Unit,
  order: Order,
  ended: Set<string>,
): (typeof ORDER_RESULTS)[number] {
  const { ruling } = battle;
  const bracing = order === 'BRACE_FOR_IMPACT';
  if ((ended.has(unit.side) && !bracing) || !unit.ships.some(({ fighting }) => fighting)) {
    ruling.say(commandCheckRule, { by: unit, text: en`${unit} gets no order.`.ru`${unit} остаётся без приказа.` });
    return 'NOT_TRIED';
  }
  if (passesCommandCheck(battle, unit, order)) {
    if (bracing) braceUnit(battle, unit);
    else takeOrder(battle, unit, order);
    return 'PASSED';
  }
  if (bracing) return 'FAILED';
  ended.add(unit.side);
  endOrders(battle, unit.side);
  ruling.say(commandCheckRule, {
    by: unit,
    text: en`The fleet can give no more orders this turn.`.ru`В этот ход флот больше не может отдавать приказы.`,
  });
  return 'FAILED';
}
