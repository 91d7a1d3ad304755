import fc from 'fast-check';
import { outlineOf, overlapOf, partInQuarter, quartersHolding } from '../../src/engine/geometry/blocks.js';
import { circle, gap, polygon, shifted } from '../../src/engine/geometry/shapes.js';
import { hiddenSpans, spansWithin } from '../../src/engine/geometry/spans.js';

const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const span = (from, to) => ({ from: expect.closeTo(from, 4), to: expect.closeTo(to, 4) });
const block = { x: 20, y: 20, heading: 0, width: 5, depth: 2 };

describe('a travelling shape', () => {
  const horseshoe = polygon(points([10, 25], [40, 25], [40, 45], [10, 45], [10, 44], [30, 44], [30, 35], [10, 35]));

  it('is in each arm of a concave shape in turn, however deep the arm', () => {
    expect(spansWithin(outlineOf(block), 0, horseshoe)).toEqual([span(4, 16), span(23, 26)]);
  });

  it('keeps a clearance round a corner', () => {
    const post = circle({ x: 23.1, y: 30 }, 0);
    expect(spansWithin(outlineOf(block), 0, post, 1)).toEqual([span(9 - 0.8, 11 + 0.8)]);
  });

  it('is within its spans exactly where the gap says so', () => {
    const [angle, length] = [fc.integer({ min: 0, max: 3599 }), fc.integer({ min: -400, max: 400 })];
    const property = fc.property(angle, angle, length, (turn, way, tenths) => {
      const moving = outlineOf({ ...block, heading: turn / 10 });
      const clear = gap(shifted(moving, way / 10, tenths / 10), horseshoe);
      fc.pre(Math.abs(clear - 1) > 1e-4);
      const spans = spansWithin(moving, way / 10, horseshoe, 1);
      expect(spans.some(({ from, to }) => from <= tenths / 10 && tenths / 10 <= to)).toBe(clear < 1);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe('sight of an edge', () => {
  const [eye, ...edge] = points([0, 0], [-4, 10], [4, 10]);

  it('loses twice the width of a screen that stands halfway', () => {
    expect(hiddenSpans(eye, edge, [polygon(points([0, 5], [1, 5]))])).toEqual([span(0.5, 0.75)]);
  });

  it('loses what lies between the tangents to a circle', () => {
    const half = 10 * Math.tan(Math.asin(1 / 5));
    expect(hiddenSpans(eye, edge, [circle({ x: 0, y: 5 }, 1)])).toEqual([span(0.5 - half / 8, 0.5 + half / 8)]);
  });

  it('loses nothing to what stands behind the edge or the eye, even touching them', () => {
    const behind = [polygon(points([-9, 10], [9, 10], [0, 12])), polygon(points([-9, 0], [9, 0], [0, -2]))];
    expect(hiddenSpans(eye, edge, behind)).toEqual([]);
  });
});

describe('a block', () => {
  it.each([
    [25, 24, ['FRONT']],
    [25.5, 24, ['FRONT', 'RIGHT']],
    [26, 24, ['RIGHT']],
    [14, 20, ['LEFT']],
    [20, 10, ['REAR']],
  ])('has (%d, %d) in its quarters %j', (x, y, quarters) => {
    expect(quartersHolding(block, { x, y })).toEqual(quarters);
  });

  it('has a front quarter that widens by twice its depth', () => {
    expect(partInQuarter(block, 'FRONT', points([10, 24], [30, 24]))).toEqual(span(0.225, 0.775));
  });

  it('overlaps another by the least move that would part them', () => {
    expect(overlapOf(block, { ...block, x: 24.5, y: 20.2 })).toBeCloseTo(0.5);
    expect(overlapOf(block, { ...block, y: 23.5, heading: 90 })).toBeCloseTo(0);
    expect(overlapOf(block, { ...block, y: 25 })).toBeCloseTo(-3);
  });
});
