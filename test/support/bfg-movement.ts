/** Words for the tests of orders and movement. */
import { dice, ship } from './bfg.js';

export const forward = (distance) => ({ forward: distance });
export const turn = (degrees) => ({ turn: degrees });
export const gravityTurn = (degrees) => ({ gravityTurn: degrees });

/** The actions `move` and `order`. */
export const along = (id, ...path) => ({ ship: id, path });
export const orders = (...pairs) => ({ orders: pairs.map(([unit, order]) => ({ unit, order })) });

/** A board in a side's Movement Phase. */
export const turnOf = (activeSide, ships, more = {}) => ({ ships, turn: { activeSide }, ...more });

/** An enemy too far away to matter. */
export const farMurder = ship('murder', 170, 110);
export const farLunar = ship('lunar', 170, 110);

/** The squadron `wolves`, of Swords `wolf-1`, `wolf-2` and so on, abreast at these x. */
export const wolves = (xs, more = {}) =>
  xs.map((x, index) => ship('sword', x, 20, 0, { id: `wolf-${index + 1}`, squadron: 'wolves', ...more }));

export const necron = (more = {}, stats = {}) => ({
  id: 'scythe',
  side: 'necrons',
  x: 50,
  y: 20,
  specialRules: ['NECRON'],
  stats: { type: 'CRUISER', hits: 8, armour: 6, speed: 30, points: 200, ...stats },
  ...more,
});

/** A strip of terrain 5 cm deep, from x 20 to 80, whose near edge is at this y. */
export const belt = (kind, y, id = 'belt') => ({
  id,
  kind,
  outline: [
    { x: 20, y },
    { x: 80, y },
    { x: 80, y: y + 5 },
    { x: 20, y: y + 5 },
  ],
});

export const markerAt = (x, y) => ({ id: `marker-${x}-${y}`, x, y });

export const noCriticals = (points) => dice('critical-check', ...Array(points).fill(1));

export const codes = (violations) => violations.map(({ code }) => code);

/** The total that a ruling's first test of this kind needed. */
export const needed = (ruling, roll) => ruling.stepsFor(roll)[0].needed;
