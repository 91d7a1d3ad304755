/** The position that most worked charges start from. */
import { blue, dice, red, rule } from './ninth-age.js';

export const range = (...faces) => dice('charge-range', ...faces);
export const charge = { unit: 'U', target: 'N' };

/** Five wide and two deep, with its front on y = 11, from x = 17.5 to 22.5. */
export const U = (more = {}) => blue('U', 5, 2, 20, 10, 0, more);
/** The same, facing it so many inches off. */
export const N = (gap, more = {}) => red('N', 5, 2, 20, 12 + gap, 180, more);

export const declared = (units, ...pairs) =>
  pairs.reduce((board, [unit, target]) => rule('declare-charge', board, { unit, target }).board, units);

export const results = ({ outcome }) => Object.fromEntries(outcome.charges.map(({ unit, result }) => [unit, result]));

export const on = (terrain, ...units) => ({ units, terrain: [terrain].flat() });
