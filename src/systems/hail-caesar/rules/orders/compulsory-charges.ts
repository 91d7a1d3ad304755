import { ranked } from '../../../../engine/geometry/precision.js';
import type { Setting } from '../../../../engine/rulebook/parts.js';
import type { Granted } from '../../../../engine/rulebook/traits.js';
import { en, inches } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Commander } from '../../battle/commander.js';
import type { Unit } from '../../battle/unit.js';
import { isEngaged } from '../general/contact.js';
import { apart, isWithin } from '../general/distances.js';
import { paceOf } from '../general/troop-types.js';
import { plotMove } from '../movement/plotting.js';
import { mostMovesOf } from './moves-given.js';
import { mostOrderedMoves } from './order-test.js';
import { whyNoOrders } from './who-may-order.js';

/** The charge that a special rule demands of a unit, if there is one that it could make. */
function dueCharge(battle: Battle, unit: Unit): { target: Unit; within: Granted<Setting<number>> } | undefined {
  const within = unit.trait('mustChargeWithin');
  if (!within || unit.did('ORDER') || isEngaged(battle, unit)) return undefined;
  const { ruling } = battle;
  const limit = ruling.setting(within.value);
  const reach = limit * paceOf(ruling, unit).length + battle.tolerance;
  const near = battle.enemiesOf(unit).filter((enemy) => isWithin(unit, enemy, reach));
  const target = ranked(near, (enemy) => apart(unit, enemy)).find((enemy) => {
    const intent = { unit, path: [], target: enemy };
    // A charge that no order could deliver is not due, or the phase could never end.
    return plotMove(battle, intent, Math.min(limit, mostMovesOf(battle, intent, mostOrderedMoves(ruling)))).arrival;
  });
  return target && { target, within };
}

export function checkNeedNotCharge(battle: Battle, unit: Unit): void {
  const due = dueCharge(battle, unit);
  if (!due) return;
  const { target, within } = due;
  const away = inches(apart(unit, target));
  battle.ruling.object(within.rule, 'MUST_CHARGE', {
    by: unit,
    because: [within.value],
    text: en`${unit} must be told to charge, since it can reach ${target}, ${away} away (${within.rule.title}).`
      .ru`${unit} обязан получить приказ атаковать: он достаёт до ${target} в ${away} (${within.rule.title}).`,
  });
}

/** Before a commander chooses to give no more orders, he gives those that he must. `but` is being seen to now. */
export function checkChargesOrdered(battle: Battle, commander: Commander, but: readonly Unit[] = []): void {
  if (!battle.turn || whyNoOrders(battle, commander)) return;
  for (const unit of battle.unitsOf(commander.side)) {
    if (commander.leads(unit) && !but.includes(unit)) checkNeedNotCharge(battle, unit);
  }
}

export function checkAllChargesOrdered(battle: Battle, side: string): void {
  for (const commander of battle.commanders) {
    if (commander.side === side && commander.onTable) checkChargesOrdered(battle, commander);
  }
}
