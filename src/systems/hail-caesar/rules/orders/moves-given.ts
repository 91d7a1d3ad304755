import type { RuleEntry } from '../../../../engine/rulebook/parts.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import type { TestResult } from '../../../../engine/ruling/totals.js';
import { flag } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { book } from '../../book.js';
import { moveCount } from '../../model/vocabulary.js';
import type { Intent } from '../movement/plotting.js';
import type { OrderGiven } from '../special/special-rule.js';
import { mostOrderedMoves } from './order-test.js';

const freeMoveRule = book.rule('free-moves', 'UNVERIFIED', {
  title: en`Free moves`.ru`Свободное движение`,
  statement: en`Some units make one move when their order fails, short of a blunder. Free moves do not add up.`
    .ru`Некоторые отряды делают одно движение при провале приказа, если это не ошибка командира. Свободные движения не складываются.`,
});

const addUp = freeMoveRule.setting('free-moves-add-up', flag(), {
  default: false,
  description: en`A unit has a free move for each rule that gives it one.`
    .ru`Отряд получает по свободному движению за каждое правило, которое его даёт.`,
});

interface Change {
  readonly rule: RuleEntry;
  readonly because: readonly Cause[];
  readonly moves: number;
}

/** The moves that a unit has once its special rules have had their say. */
export function adjustedMoves(given: number, order: OrderGiven): { moves: number; changes: Change[] } {
  const changes: Change[] = [];
  let moves = given;
  for (const { rule, value } of order.unit.traits('moves')) {
    const [before, { ruling }] = [moves, order.battle];
    const adjusted = value.given(before, order, ruling.setting(value.setting));
    const because = ruling.ifChanged(value.setting, (other) => value.given(before, order, other));
    if (adjusted !== before || because.length > 0) changes.push({ rule, because, moves: adjusted });
    moves = adjusted;
  }
  return { moves, changes };
}

function freeMovesOf(order: OrderGiven): number {
  const { battle, unit } = order;
  let moves = 0;
  for (const { rule, value } of unit.traits('freeMove')) {
    if (!value(order)) continue;
    const text = en`${unit} has a free move (${rule.title}).`.ru`У ${unit} есть свободное движение (${rule.title}).`;
    battle.ruling.say(freeMoveRule, { by: unit, because: moves > 0 ? [addUp] : [], text });
    moves++;
    if (!battle.ruling.setting(addUp)) break;
  }
  // Only so many were checked as the order was given.
  return Math.min(moves, Math.max(1, mostOrderedMoves(battle.ruling)));
}

/** The same, with any free move, and explained. */
export function movesFor(given: number, order: OrderGiven): number {
  const { battle, unit, test } = order;
  const { moves, changes } = adjustedMoves(given, order);
  for (const change of changes) {
    const text = en`${unit} has ${moveCount(change.moves)} (${change.rule.title}).`
      .ru`У ${unit} ${moveCount(change.moves)} (${change.rule.title}).`;
    battle.ruling.say(change.rule, { by: unit, because: change.because, text });
  }
  return moves === 0 && test?.passed === false ? freeMovesOf(order) : moves;
}

const PERFECT: TestResult = { passed: true, total: 2, needed: 12 };

/** The moves that a unit would have on the best roll, where that roll gives so many. */
export const mostMovesOf = (battle: Battle, { unit, target }: Intent, moves: number): number =>
  adjustedMoves(moves, { battle, unit, charge: target && { inReach: true }, test: PERFECT }).moves;
