import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { binsOf, chanceIn, comparisonsOf, joinAlike } from '../../web/src/playground/odds/series';
import { facesIn } from '../../web/src/playground/ruling/answers';
import { piecesOf, placed, poseOf } from '../../web/src/playground/scene/pieces';
import { renamed } from '../../web/src/playground/scene/references';
import { ACTIONS } from '../../web/src/playground/titles';

const listOf = (...names) => ({ items: { properties: Object.fromEntries(names.map((name) => [name, {}])) } });
const schema = { properties: { units: listOf('id', 'heading'), terrain: listOf('id') } };

function moved(board, id, to) {
  const pieces = piecesOf(board, schema);
  return placed(
    board,
    pieces,
    pieces.find((piece) => piece.id === id),
    to(poseOf(pieces.find((piece) => piece.id === id))),
  );
}

function seriesOf(...chances) {
  const measures = [
    { name: 'distance', distribution: chances.map(([value, probability]) => ({ value, probability })) },
  ];
  return comparisonsOf([{ series: 0, title: 'base', odds: { measures } }])[0].all;
}

it('has a title for every action', () => {
  const paths = Object.keys(JSON.parse(readFileSync('openapi/openapi.json', 'utf8')).paths);
  const actions = paths.flatMap((path) => /^\/v1\/[^/]+\/([^/]+)\/picture$/.exec(path)?.[1] ?? []);
  expect(Object.keys(ACTIONS).sort()).toEqual([...new Set(actions)].sort());
});

it('carries a character with the unit that it has joined', () => {
  const units = [
    { id: 'spears', x: 10, y: 10, heading: 0 },
    { id: 'hero', x: 11, y: 12, heading: 0, joined: 'spears' },
  ];
  expect(moved({ units }, 'spears', () => ({ x: 20, y: 10, heading: -270 })).units).toEqual([
    { id: 'spears', x: 20, y: 10, heading: 90 },
    { id: 'hero', x: 22, y: 9, heading: 90, joined: 'spears' },
  ]);
});

it('turns an outline about the mean of its corners', () => {
  const outline = [
    [0, 0],
    [6, 0],
    [0, 3],
  ].map(([x, y]) => ({ x, y }));
  const { terrain } = moved({ terrain: [{ id: 'wood', outline }] }, 'wood', (pose) => ({
    ...pose,
    heading: pose.heading + 180,
  }));
  expect(terrain[0].outline.map(({ x, y }) => [x, y])).toEqual([
    [4, 2],
    [-2, 2],
    [4, -1],
  ]);
});

it("renames a piece wherever it is named, and leaves sides, tags and the client's own data alone", () => {
  const board = (id) => ({
    units: [
      { id, side: 'red', tags: ['red'], meta: { unit: 'red' } },
      { id: 'hero', joined: id, charged: [id, 'other'] },
    ],
    armies: [{ side: 'red', general: id }],
  });
  expect(renamed(board('red'), 'red', 'guard')).toEqual(board('guard'));
});

it.each([
  ['665', 6, [6, 6, 5]],
  [' 6, 6;5 ', 6, [6, 6, 5]],
  ['270 15', 360, [270, 15]],
  ['1e2', 360, [NaN]],
  ['-3', 6, [NaN, 3]],
])('reads "%s" as dice of %i sides', (typed, sides, faces) => {
  expect(facesIn(typed, sides)).toEqual(faces);
});

it('draws a move that stops a hair short with its whole number, and keeps a gap on the axis', () => {
  const all = seriesOf([1.999, 0.25], [2, 0.25], [4, 0.5]);
  expect(binsOf(all).map((bin) => [bin.from, chanceIn(all[0].measure, bin)])).toEqual([
    [2, 0.5],
    [3, 0],
    [4, 0.5],
  ]);
});

it('puts every chance in one bar, and never draws more than 16', () => {
  const value = fc.oneof(
    fc.integer({ min: -20, max: 200 }),
    fc.integer({ min: 0, max: 400 }).map((n) => n / 8),
  );
  const weighted = fc.tuple(value, fc.constantFrom(1, 10, 10_000));
  fc.assert(
    fc.property(fc.uniqueArray(weighted, { selector: ([each]) => each, minLength: 1, maxLength: 60 }), (weights) => {
      const total = weights.reduce((sum, [, weight]) => sum + weight, 0);
      const all = seriesOf(...weights.map(([each, weight]) => [each, weight / total]));
      const bins = binsOf(all);
      expect(bins.length).toBeLessThanOrEqual(16);
      expect(bins.reduce((sum, bin) => sum + chanceIn(all[0].measure, bin), 0)).toBeCloseTo(1, 9);
    }),
    { seed: 7 },
  );
});

it('draws one chart for the measures of a piece that have the same odds', () => {
  const measure = (name, unit, value) => ({ name, text: name, unit, distribution: [{ value, probability: 1 }] });
  const measures = [
    measure('wounds', 'a', 3),
    measure('damage', 'a', 2),
    measure('slain', 'a', 2),
    measure('slain', 'b', 2),
  ];
  const charts = joinAlike(comparisonsOf([{ series: 0, title: 'base', odds: { measures } }]));
  expect(charts.map(({ text }) => text)).toEqual(['wounds', 'damage · slain', 'slain']);
});
