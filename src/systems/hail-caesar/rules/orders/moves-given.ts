import type { RuleEntry } from '../../../../engine/rulebook/parts.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import type { TestResult } from '../../../../engine/ruling/totals.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { book } from '../../book.js';
import { moveCount } from '../../model/vocabulary.js';
import type { Intent } from '../movement/plotting.js';
import type { OrderGiven } from '../special/special-rule.js';

const freeMoveRule = book.rule('free-moves', 'UNVERIFIED', {
  title: en`Free moves`.ru`Свободное движение`,
  statement: en`Some units make one move when their order fails, short of a blunder. Free moves do not add up.`
    .ru`Некоторые отряды делают одно движение при провале приказа, если это не ошибка командира. Свободные движения не складываются.`,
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

/** The same, with any free move, and explained. */
export function movesFor(given: number, order: OrderGiven): number {
  const { battle, unit, test } = order;
  const { moves, changes } = adjustedMoves(given, order);
  for (const change of changes) {
    const text = en`${unit} has ${moveCount(change.moves)} (${change.rule.title}).`
      .ru`У ${unit} ${moveCount(change.moves)} (${change.rule.title}).`;
    battle.ruling.say(change.rule, { by: unit, because: change.because, text });
  }
  const free = moves === 0 && test?.passed === false && unit.traits('freeMove').find(({ value }) => value(order));
  if (!free) return moves;
  const text = en`${unit} has a free move (${free.rule.title}).`
    .ru`У ${unit} есть свободное движение (${free.rule.title}).`;
  battle.ruling.say(freeMoveRule, { by: unit, text });
  return 1;
}

const PERFECT: TestResult = { passed: true, total: 2, needed: 12 };

/** The moves that a unit would have on the best roll, where that roll gives so many. */
export const mostMovesOf = (battle: Battle, { unit, target }: Intent, moves: number): number =>
  adjustedMoves(moves, { battle, unit, charge: target && { inReach: true }, test: PERFECT }).moves;
