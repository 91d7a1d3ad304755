/** Orders to move the unit `a`, whose commander stands with it. */
import { attempt, commander, dice, refusal, rule } from './hail-caesar.js';

/** Script item: an order test that gives so many moves. */
export const moves = (count) => dice('order-test', 4, [5, 4, 2, 1][count]);

/** `board` may be just a list of units. */
export function led(board) {
  const { units, ...rest } = Array.isArray(board) ? { units: board } : board;
  return { units, commanders: [commander(units[0].x, units[0].y)], ...rest };
}

const told = (move) => ({ units: [{ unit: 'a', ...(Array.isArray(move) ? { path: move } : move) }] });

/** `move` is a path, or `{ path, charge }`. */
export const order = (board, move, ...script) => rule('order', led(board), told(move), ...script);
export const refused = (board, move, ...script) => refusal('order', led(board), told(move), ...script);
export const tried = (board, move, ...script) => attempt('order', led(board), told(move), ...script);

export const patch = (kind, left, bottom, right, top) => ({
  id: kind.toLowerCase(),
  kind,
  outline: [
    { x: left, y: bottom },
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
  ],
});

export const at = (x, y, more = {}) => ({ x: expect.closeTo(x, 3), y: expect.closeTo(y, 3), ...more });

export const textsOf = (ruling, id) => ruling.steps.filter((step) => step.rule === id).map(({ text }) => text);
