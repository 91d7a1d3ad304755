import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { contactsOf, isEngaged } from '../general/contact.js';
import { disorderRule } from '../general/disorder.js';
import { makeMove } from '../movement/making-a-move.js';
import { plotMove, type Intent } from '../movement/plotting.js';
import { ordersRule } from './order-test.js';

export interface Moved {
  readonly unit: string;
  readonly moves: number;
  readonly charged?: string;
}

/** What went before may have taken away the unit, its target, or its freedom to move. */
export function carryOut(battle: Battle, intent: Intent, moves: number): void {
  const { ruling } = battle;
  const { unit, path, target } = intent;
  if (!unit.onTable) return;
  if (isEngaged(battle, unit) && (target || !unit.trait('leavesCombat'))) {
    const text = en`${unit} has been drawn into a melee, and its order is lost.`
      .ru`${unit} втянут в рукопашную, и его приказ пропадает.`;
    ruling.say(ordersRule, { by: unit, text });
    return;
  }
  if (unit.disordered) {
    const text = en`${unit} has been disordered before setting out, and its order is lost.`
      .ru`${unit} пришёл в беспорядок до начала движения, и его приказ пропадает.`;
    ruling.say(disorderRule, { by: unit, text });
    return;
  }
  const isGone = target?.onTable === false;
  if (isGone) {
    const text = en`${target} is gone, and ${unit} has nothing to charge.`
      .ru`${target} уже нет на столе, и ${unit} некого атаковать.`;
    ruling.say(ordersRule, { by: unit, target, text });
  }
  makeMove(battle, plotMove(battle, isGone ? { unit, path } : intent, moves), moves);
}

/** A charger may touch another enemy more widely than the one that it was sent at. */
export function outcomeFor(battle: Battle, { unit, target }: Intent, moves: number): Moved {
  const met = unit.onTable && unit.charging ? contactsOf(battle, unit).map(({ other }) => other) : [];
  const charged = met.find((enemy) => enemy === target) ?? met[0];
  return { unit: unit.id, moves, ...(charged && { charged: charged.id }) };
}
