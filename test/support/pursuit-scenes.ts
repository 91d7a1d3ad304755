/** Random crowded pursuits, and an independent geometry library's judgement of them. */
import { Circle, Point, Polygon, Segment } from '@flatten-js/core';
import fc from 'fast-check';
import { attempt, blue, dice, red } from './ninth-age.js';

export const SIZE = 48;
const table = { width: SIZE, depth: SIZE };
export const RUNS = Number(process.env.PURSUIT_RUNS ?? 80);

export const offset = ({ x, y, heading }, right, forward) => {
  const [sin, cos] = [Math.sin((heading * Math.PI) / 180), Math.cos((heading * Math.PI) / 180)];
  return { x: x + right * cos + forward * sin, y: y - right * sin + forward * cos };
};

const depthOf = ({ models, files }) => Math.ceil(models / files);
export const cornersOf = (unit, inset = 0) =>
  [
    [-1, 1],
    [1, 1],
    [1, -1],
    [-1, -1],
  ].map(([a, b]) => offset(unit, a * (unit.files / 2 - inset), b * (depthOf(unit) / 2 - inset)));

export const shapeOf = (thing, inset = 0) =>
  thing.circle
    ? new Circle(new Point(thing.circle.x, thing.circle.y), thing.circle.radius)
    : new Polygon((thing.outline ?? cornersOf(thing, inset)).map(({ x, y }) => [x, y]));

const anchorOf = (shape) => shape.pc ?? shape.vertices[0];
export const apart = (a, b) => (a.contains(anchorOf(b)) || b.contains(anchorOf(a)) ? 0 : a.distanceTo(b)[0]);
export const onTable = (unit) => cornersOf(unit).every(({ x, y }) => Math.min(x, y, SIZE - x, SIZE - y) > -1e-6);

export const othersOf = ({ units, terrain }, id) => [
  ...units.filter((unit) => unit.id !== id && unit.state !== 'DESTROYED' && unit.state !== 'OFF_TABLE'),
  ...terrain,
];

export function isLegal(unit, shapes, spacing = 1) {
  const own = shapeOf(unit);
  return onTable(unit) && shapes.every((shape) => apart(own, shape) > spacing);
}

const between = (min, max) => fc.noBias(fc.integer({ min: min * 1000, max: max * 1000 })).map((value) => value / 1000);
const whole = (min, max) => fc.noBias(fc.integer({ min, max }));
const clutter = ({ across, ahead }) =>
  fc.record({
    kind: whole(0, 4),
    right: between(-across, across),
    forward: between(-5, ahead),
    heading: between(0, 360),
    files: whole(1, 6),
    ranks: whole(1, 3),
    spikes: fc.array(between(0.1, 3), { minLength: 4, maxLength: 9 }),
  });

/** P has beaten E, which stands on any of its facings. Clutter lies about the way that they will go. */
const scenesOf = ({ across = 8, ahead = 14, files = [2, 7], quarters = [0, 1, 2, 3] }) =>
  fc
    .record({
      x: between(8, 40),
      y: between(8, 40),
      heading: between(0, 360),
      files: whole(...files),
      ranks: whole(1, 4),
      quarter: fc.noBias(fc.constantFrom(...quarters)),
      flight: fc.tuple(whole(1, 6), whole(1, 6)),
      pursuit: fc.tuple(whole(1, 6), whole(1, 6)),
      things: fc.array(clutter({ across, ahead }), { minLength: 4, maxLength: 14, size: 'max' }),
    })
    .map(({ x, y, heading, files, ranks, quarter, flight, pursuit, things }) => {
      const way = { x, y, heading: heading + 90 * quarter };
      const spot = offset(way, 0, (quarter % 2 ? files : ranks) / 2 + 1);
      const calm = { specialRules: ['FEARLESS'], stats: { aegis: 2, health: 20 } };
      const board = {
        table,
        units: [
          blue('P', files, ranks, x, y, heading),
          red('E', 2, 2, spot.x, spot.y, way.heading + 180, { ...calm, broken: true }),
        ],
        terrain: [],
      };
      things.forEach((thing, index) => {
        const pose = { ...offset(way, thing.right, thing.forward), heading: thing.heading };
        const id = `thing-${index}`;
        const outline = thing.spikes.map((length, place) =>
          offset({ ...pose, heading: pose.heading + (360 * place) / thing.spikes.length }, 0, length),
        );
        const made =
          thing.kind < 2
            ? (thing.kind ? blue : red)(id, thing.files, thing.ranks, pose.x, pose.y, pose.heading, calm)
            : {
                id,
                kind: 'IMPASSABLE',
                ...(thing.kind === 2 ? { circle: { x: pose.x, y: pose.y, radius: thing.spikes[0] } } : { outline }),
              };
        const shape = shapeOf(made);
        if ((made.side && !onTable(made)) || othersOf(board, id).some((other) => apart(shape, shapeOf(other)) < 1.05))
          return;
        (made.side ? board.units : board.terrain).push(made);
      });
      return {
        board,
        way,
        rolls: { flight: flight[0] + flight[1], pursuit: pursuit[0] + pursuit[1] },
        script: [
          dice('flee-distance', ...flight),
          dice('pursuit-distance', ...pursuit),
          dice('dangerous-terrain', ...Array(200).fill(6)),
        ],
      };
    });

export function pursue(board, script) {
  const ruling = attempt('pursue', board, { pursuits: [{ unit: 'P', target: 'E' }] }, ...script);
  expect(ruling.status).toBe('RESOLVED');
  return { ...ruling, move: ruling.outcome.pursuits[0] };
}

/** For `holds`: a wide unit that must turn to its flank, with the clutter close about it. */
export const TIGHT = { across: 6, ahead: 4, files: [5, 10], quarters: [1, 3] };

export const holds = (check, shape = {}) =>
  fc.assert(fc.property(scenesOf(shape), check), { seed: 9, numRuns: RUNS, endOnFailure: true });

export const shapesBeside = (board, id) => othersOf(board, id).map((other) => shapeOf(other));
export const along = (unit, length) => ({ ...unit, ...offset(unit, 0, length) });
export const frontOf = (unit) =>
  new Segment(
    ...cornersOf(unit)
      .slice(0, 2)
      .map(({ x, y }) => new Point(x, y)),
  );
export const turnFrom = (from, to) => ((((to - from) % 360) + 540) % 360) - 180;

/** The ground that a unit's front covers in going so far. */
export const laneOf = (unit, length) =>
  new Polygon(
    [...cornersOf(along(unit, length)).slice(0, 2), ...cornersOf(unit).slice(0, 2).reverse()].map(({ x, y }) => [x, y]),
  );

/** How far inside the table edge the nearer corner of its front is. */
export const frontInset = (unit) =>
  Math.min(
    ...cornersOf(unit)
      .slice(0, 2)
      .flatMap(({ x, y }) => [x, y, SIZE - x, SIZE - y]),
  );
