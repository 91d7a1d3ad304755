/** Random crowded pursuits, judged by an independent geometry library. */
import { at, attempt, blue, dice, referee } from '../support/ninth-age.js';
import {
  along,
  apart,
  frontInset,
  frontOf,
  holds,
  isLegal,
  laneOf,
  offset,
  onTable,
  othersOf,
  pursue,
  RUNS,
  shapeOf,
  shapesBeside,
  SIZE,
  TIGHT,
  turnFrom,
} from '../support/pursuit-scenes.js';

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

it('it goes as far as the first thing in its lane, and no shorter rewind would have been legal', () => {
  let rewinds = 0;
  holds(({ board, way, rolls, script }) => {
    const { board: after, move, piece, steps } = pursue(board, script);
    if (move.result === 'CHARGED' || !steps.some((step) => step.unit === 'P' && step.measurement?.of === 'distance'))
      return;
    const start = { ...board.units[0], heading: way.heading };
    const shapes = shapesBeside(after, 'P');
    const reached = move.distance + move.rewound;
    const stop = along(start, reached);
    expect(reached).toBeLessThan(rolls.pursuit + 1e-6);
    expect(frontInset(stop)).toBeGreaterThan(-1e-6);
    if (reached > 0.02) expect(shapes.filter((shape) => apart(laneOf(start, reached - 0.01), shape) === 0)).toEqual([]);
    if (move.result === 'LEFT_TABLE') {
      const { x, y } = piece('P').exit;
      expect(frontInset(stop)).toBeLessThan(1e-6);
      expect(frontOf(stop).distanceTo(shapeOf({ circle: { x, y, radius: 0 } }).pc)[0]).toBeLessThan(0.01);
      return;
    }
    if (reached < rolls.pursuit - 1e-6)
      expect(Math.min(...shapes.map((shape) => frontOf(stop).distanceTo(shape)[0]))).toBeLessThan(1e-4);
    if (move.result === 'MOVED')
      expect(piece('P')).toMatchObject(at(along(start, move.distance).x, along(start, move.distance).y));
    if (move.rewound > 0) rewinds++;
    for (let length = move.distance + 0.01; length <= reached; length += 0.05)
      expect(isLegal(along(start, length), shapes)).toBe(false);
  });
  expect(rewinds).toBeGreaterThan(RUNS / 5);
});

it('a pivot that is cut short is legal, and no nearer heading would have been', () => {
  const count = { blocked: 0, rewound: 0 };
  holds(({ board, way, script }) => {
    if (!onTable(board.units[0])) return;
    const { board: after, move, piece, steps } = pursue(board, script);
    if (move.result !== 'PIVOTED') return;
    const shapes = shapesBeside(after, 'P');
    const start = { ...board.units[0], heading: way.heading };
    const blocked = !steps.some((step) => step.unit === 'P' && step.measurement?.of === 'distance');
    const short = turnFrom(way.heading, piece('P').heading);
    count[blocked ? 'blocked' : 'rewound']++;
    expect(isLegal(piece('P'), shapes)).toBe(true);
    // A rewind goes back the way that the unit turned. A blocked pivot may end on either side.
    const senses = blocked ? [-1, 1] : [Math.sign(turnFrom(way.heading, board.units[0].heading))];
    if (!blocked) expect(Math.sign(short)).toBe(senses[0]);
    for (let turn = Math.abs(short) - 0.1; turn >= 0; turn -= 1) {
      for (const sense of senses)
        expect(isLegal({ ...start, heading: way.heading + sense * turn }, shapes)).toBe(false);
    }
  }, TIGHT);
  expect(Math.min(count.blocked, count.rewound)).toBeGreaterThan(RUNS / 20);
});

it('a flight goes its roll, and then the least that takes it clear or to the table edge', () => {
  let extended = 0;
  holds(({ board, way, rolls, script }) => {
    const ruling = attempt('pursue', board, {}, dice('restraint-test', 1, 1), ...script);
    const [start, end] = [{ ...board.units[1], heading: way.heading }, ruling.piece('E')];
    const gone = Math.hypot(end.x - start.x, end.y - start.y);
    const shapes = shapesBeside(board, 'E');
    expect(end).toMatchObject(at(along(start, gone).x, along(start, gone).y));
    if (end.state === 'DESTROYED') expect(Math.abs(frontInset(along(start, gone)))).toBeLessThan(1e-6);
    else expect(gone > rolls.flight - 1e-6 && isLegal(end, shapes)).toBe(true);
    if (gone > rolls.flight + 1e-6) extended++;
    for (let length = gone - 0.01; length >= rolls.flight; length -= 0.05)
      expect(isLegal(along(start, length), shapes)).toBe(false);
  });
  expect(extended).toBeGreaterThan(RUNS / 5);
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
  const check = (scene) => {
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
  };
  holds(check);
  holds(check, TIGHT);
});
