/** Random crowded pursuits, judged by an independent geometry library. */
import { Circle, Point, Polygon, Segment } from '@flatten-js/core';
import fc from 'fast-check';
import { attempt, blue, dice, red, referee } from '../support/ninth-age.js';

const SIZE = 48;
const table = { width: SIZE, depth: SIZE };
const RUNS = Number(process.env.PURSUIT_RUNS ?? 80);

const offset = ({ x, y, heading }, right, forward) => {
  const [sin, cos] = [Math.sin((heading * Math.PI) / 180), Math.cos((heading * Math.PI) / 180)];
  return { x: x + right * cos + forward * sin, y: y - right * sin + forward * cos };
};

const depthOf = ({ models, files }) => Math.ceil(models / files);
const cornersOf = (unit, inset = 0) =>
  [
    [-1, 1],
    [1, 1],
    [1, -1],
    [-1, -1],
  ].map(([a, b]) => offset(unit, a * (unit.files / 2 - inset), b * (depthOf(unit) / 2 - inset)));

const shapeOf = (thing, inset = 0) =>
  thing.circle
    ? new Circle(new Point(thing.circle.x, thing.circle.y), thing.circle.radius)
    : new Polygon((thing.outline ?? cornersOf(thing, inset)).map(({ x, y }) => [x, y]));

const anchorOf = (shape) => shape.pc ?? shape.vertices[0];
const apart = (a, b) => (a.contains(anchorOf(b)) || b.contains(anchorOf(a)) ? 0 : a.distanceTo(b)[0]);
const onTable = (unit) => cornersOf(unit).every(({ x, y }) => Math.min(x, y, SIZE - x, SIZE - y) > -1e-6);

const othersOf = ({ units, terrain }, id) => [
  ...units.filter((unit) => unit.id !== id && unit.state !== 'DESTROYED' && unit.state !== 'OFF_TABLE'),
  ...terrain,
];

function isLegal(unit, shapes, spacing = 1) {
  const own = shapeOf(unit);
  return onTable(unit) && shapes.every((shape) => apart(own, shape) > spacing);
}

const between = (min, max) => fc.noBias(fc.integer({ min: min * 1000, max: max * 1000 })).map((value) => value / 1000);
const whole = (min, max) => fc.noBias(fc.integer({ min, max }));
const clutter = fc.record({
  kind: whole(0, 4),
  right: between(-8, 8),
  forward: between(-5, 14),
  heading: between(0, 360),
  files: whole(1, 6),
  ranks: whole(1, 3),
  spikes: fc.array(between(0.1, 3), { minLength: 4, maxLength: 9 }),
});

/** P has beaten E, which stands on any of its facings. Clutter lies about the way that they will go. */
const scenes = fc
  .record({
    x: between(8, 40),
    y: between(8, 40),
    heading: between(0, 360),
    files: whole(2, 7),
    ranks: whole(1, 4),
    quarter: whole(0, 3),
    flight: fc.tuple(whole(1, 6), whole(1, 6)),
    pursuit: fc.tuple(whole(1, 6), whole(1, 6)),
    things: fc.array(clutter, { minLength: 4, maxLength: 14, size: 'max' }),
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
      script: [
        dice('flee-distance', ...flight),
        dice('pursuit-distance', ...pursuit),
        dice('dangerous-terrain', ...Array(200).fill(6)),
      ],
    };
  });

function pursue(board, script) {
  const ruling = attempt('pursue', board, { pursuits: [{ unit: 'P', target: 'E' }] }, ...script);
  expect(ruling.status).toBe('RESOLVED');
  return { ...ruling, move: ruling.outcome.pursuits[0] };
}

const holds = (check) => fc.assert(fc.property(scenes, check), { seed: 9, numRuns: RUNS, endOnFailure: true });

it('a pursuer always ends in a legal position', () => {
  const seen = new Set();
  holds(({ board, script }) => {
    const { board: after, piece, move } = pursue(board, script);
    const [unit, others] = [piece('P'), othersOf(after, 'P')];
    seen.add(move.result);
    referee.checkBoard(after);
    if (move.result === 'LEFT_TABLE') return;
    if (move.result !== 'CHARGED') {
      expect(
        isLegal(
          unit,
          others.map((other) => shapeOf(other)),
        ),
      ).toBe(true);
      return;
    }
    const target = piece(move.obstacle);
    expect(onTable(unit)).toBe(true);
    expect(apart(shapeOf(unit), shapeOf(target))).toBeLessThan(1e-5);
    expect(Math.abs(Math.sin(((unit.heading - target.heading) * Math.PI) / 90))).toBeLessThan(1e-5);
    expect(others.filter((other) => apart(shapeOf(unit, 0.001), shapeOf(other)) === 0)).toEqual([]);
  });
  expect([...seen].sort()).toEqual(['CHARGED', 'LEFT_TABLE', 'MOVED', 'PIVOTED']);
});

it('no shorter rewind, and no nearer heading, would have been legal', () => {
  let rewinds = 0;
  holds(({ board, way, script }) => {
    const { board: after, move, piece, steps } = pursue(board, script);
    if (move.result !== 'MOVED' && move.result !== 'PIVOTED') return;
    const start = { ...board.units[0], heading: way.heading };
    const at = (length) => ({ ...start, ...offset(start, 0, length) });
    const shapes = othersOf(after, 'P').map((other) => shapeOf(other));
    const blocked = !steps.some((step) => step.unit === 'P' && step.measurement?.of === 'distance');
    const frontOf = (unit) =>
      new Segment(
        ...cornersOf(unit)
          .slice(0, 2)
          .map(({ x, y }) => new Point(x, y)),
      );

    if (blocked) {
      const short = Math.abs(((((piece('P').heading - way.heading) % 360) + 540) % 360) - 180);
      for (let turn = short - 0.1; turn >= 0; turn -= 1) {
        for (const sense of [-1, 1])
          expect(isLegal({ ...start, heading: way.heading + sense * turn }, shapes)).toBe(false);
      }
      return;
    }
    const reached = move.distance + move.rewound;
    const lane = new Polygon(
      [...cornersOf(at(reached - 0.01)).slice(0, 2), ...cornersOf(start).slice(0, 2).reverse()].map(({ x, y }) => [
        x,
        y,
      ]),
    );
    if (reached > 0.02) expect(shapes.filter((shape) => apart(lane, shape) === 0)).toEqual([]);
    if (reached < move.roll - 1e-6)
      expect(Math.min(...shapes.map((shape) => frontOf(at(reached)).distanceTo(shape)[0]))).toBeLessThan(1e-4);
    if (move.rewound > 0) rewinds++;
    for (let length = move.distance + 0.01; length <= reached; length += 0.05)
      expect(isLegal(at(length), shapes)).toBe(false);
  });
  expect(rewinds).toBeGreaterThan(RUNS / 5);
});

it('two pursuers of one unit, from its front and its flank, both end clear of everything', () => {
  holds(({ board, way, script }) => {
    const spot = offset({ ...board.units[1], heading: way.heading }, 2, 0.6);
    const second = blue('Q', 1, 2, spot.x, spot.y, way.heading - 90);
    const crowded = othersOf(board, 'E').some((other) => apart(shapeOf(second), shapeOf(other)) <= 1);
    if (crowded || !onTable(second)) return;
    const pursuits = ['Q', 'P'].map((unit) => ({ unit, target: 'E' }));
    const ruling = attempt('pursue', { ...board, units: [...board.units, second] }, { pursuits }, ...script, {
      seed: 'two',
    });
    const charged = ruling.outcome.pursuits.filter(({ result }) => result === 'CHARGED').map(({ unit }) => unit);
    for (const { unit: id, result } of ruling.outcome.pursuits.filter((move) => move.result !== 'LEFT_TABLE')) {
      const [unit, others] = [ruling.piece(id), othersOf(ruling.board, id)];
      expect(others.filter((other) => apart(shapeOf(unit, 0.001), shapeOf(other)) === 0)).toEqual([]);
      const spaced = others.filter((other) => !charged.includes(other.id)).map((other) => shapeOf(other));
      if (result !== 'CHARGED') expect(isLegal(unit, spaced)).toBe(true);
    }
  });
});

const transformed = (board, point, heading) => ({
  ...board,
  units: board.units.map((unit) => ({ ...unit, ...point(unit), heading: heading(unit.heading) })),
  terrain: board.terrain.map(({ circle, outline, ...rest }) =>
    circle ? { ...rest, circle: { ...circle, ...point(circle) } } : { ...rest, outline: outline.map(point) },
  ),
});

const farFromEdges = (board) => ({
  ...transformed(
    board,
    ({ x, y }) => ({ x: x + 200, y: y + 200 }),
    (heading) => heading,
  ),
  table: { width: 448, depth: 448 },
});
const about =
  (centre, degrees) =>
  ({ x, y }) =>
    offset({ x: centre, y: centre, heading: degrees }, x - centre, y - centre);

it.each([
  ['a quarter turn', (board) => board, about(SIZE / 2, 90), (heading) => heading + 90],
  ['a mirror', (board) => board, ({ x, y }) => ({ x: SIZE - x, y }), (heading) => -heading],
  ['any turn, far from the edges', farFromEdges, about(224, 37.3), (heading) => heading + 37.3],
])('%s of the scene does the same to the result', (_, prepare, point, heading) => {
  holds((scene) => {
    const board = prepare(scene.board);
    const plain = pursue(board, scene.script);
    // Where the rules leave two equal headings to the player, the default is to the right in a mirror too.
    if (plain.stepsFor('pivot-direction').length > 0 && heading(1) === -1) return;
    const turned = pursue(transformed(board, point, heading), scene.script).board;
    transformed(plain.board, point, heading).units.forEach((unit, index) => {
      const other = turned.units[index];
      expect(other.state).toBe(unit.state);
      expect(Math.hypot(other.x - unit.x, other.y - unit.y)).toBeLessThan(0.01);
      expect(Math.cos(((other.heading - unit.heading) * Math.PI) / 180)).toBeGreaterThan(
        Math.cos((0.1 * Math.PI) / 180),
      );
    });
  });
});
