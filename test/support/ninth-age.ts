/** Ninth Age rulings in-process, with a few words for drawing a position. */
import { ninthAge } from '../../src/systems/ninth-age/index.js';
import { refereeFor } from './rulings.js';

export { asking, choose, chooseFor, dice, diceFor, issuesOf } from './rulings.js';

export const referee = refereeFor(ninthAge, ['units']);

export const { houseRule, respond, attempt, rule, refusal } = referee;

/** A script item: rule under the shipped third-edition pursuit. */
export const thirdEdition = referee.shipped('starter/ninth-age-third-edition-pursuit@1');

/** How far beyond "more than" the engine stops. */
export const e = 0.001;

const onSide =
  (side) =>
  (id, files, ranks, x, y, heading = 0, more = {}) => ({
    id,
    side,
    profile: 'infantry',
    base: { width: 25.4, depth: 25.4 },
    models: files * ranks,
    files,
    x,
    y,
    heading,
    ...more,
  });

/** Infantry on one-inch bases, so that its files and ranks are its width and depth. */
export const blue = onSide('blue');
export const red = onSide('red');

export const box = (id, kind, left, right, bottom, top) => ({
  id,
  kind,
  outline: [
    { x: left, y: bottom },
    { x: right, y: bottom },
    { x: right, y: top },
    { x: left, y: top },
  ],
});

export const inPhase = (phase, board, activeSide = 'blue', number = 1) => ({
  ...(Array.isArray(board) ? { units: board } : board),
  turn: { number, activeSide, phase },
});

/** For `toMatchObject`: a pose to within half a thousandth of an inch, and a twentieth of a degree. */
export const at = (x, y, heading = undefined) => ({
  x: expect.closeTo(x, 3),
  y: expect.closeTo(y, 3),
  ...(heading !== undefined && { heading: expect.closeTo(heading, 1) }),
});

export const codes = (violations) => violations.map(({ code }) => code);

export const times = (count, face) => Array(count).fill(face);
