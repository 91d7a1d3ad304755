/** Hail Caesar rulings in-process, with a few words for drawing a position. */
import { hailCaesar } from '../../src/systems/hail-caesar/index.js';
import { refereeFor } from './rulings.js';

export { asking, choose, chooseFor, dice, diceFor, issuesOf } from './rulings.js';

export const referee = refereeFor(hailCaesar, ['units', 'commanders']);

export const { houseRule, shipped, respond, attempt, rule, refusal } = referee;

/** A script item: rule under the summary's literal readings. */
export const literally = shipped('starter/hail-caesar-summary@1');

const SIX_BY_TWO = { frontage: 152.4, depth: 50.8 };

/** A unit 6" wide and 2" deep, facing up the table. Its front is at y + 1. */
export const red = (id, profile, x, y, more = {}) => ({
  id,
  side: 'red',
  profile,
  x,
  y,
  heading: 0,
  ...SIX_BY_TWO,
  ...more,
});

/** The same for the other side, facing down the table. Its front is at y - 1. */
export const blue = (id, profile, x, y, more = {}) => red(id, profile, x, y, { side: 'blue', heading: 180, ...more });

/** Red's commander, with leadership 8. */
export const commander = (x, y, more = {}) => ({ id: 'legate', side: 'red', x, y, ...more });

export const having = (...specialRules) => ({ specialRules });

/** Faces for a throw of `count` dice of which `good` are 5s and the rest 1s. */
export const faces = (count, good = 0) => Array.from({ length: count }, (_, index) => (index < good ? 5 : 1));

export const codesOf = (violations) => violations.map(({ code }) => code);
