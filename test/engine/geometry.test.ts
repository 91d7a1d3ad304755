import Flatten from '@flatten-js/core';
import fc from 'fast-check';
import { Discs } from '../../src/engine/geometry/discs.js';
import { ahead, bearing, direction, normalise, turnBetween } from '../../src/engine/geometry/points.js';
import {
  areWithin,
  circle,
  gap,
  passesWide,
  polygon,
  rectangle,
  segment,
  shifted,
} from '../../src/engine/geometry/shapes.js';
import { firstTouch } from '../../src/engine/geometry/sweep.js';

const hundredths = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);
const point = fc.record({ x: hundredths(-15, 15), y: hundredths(-15, 15) });

/** Corners at even angles and uneven distances never cross, and are often concave. */
const star = fc
  .tuple(point, fc.array(hundredths(1, 7), { minLength: 3, maxLength: 8 }))
  .map(([centre, radii]) => polygon(radii.map((radius, index) => ahead(centre, (360 * index) / radii.length, radius))));

const shape = fc.oneof(
  fc.tuple(point, hundredths(0.5, 4)).map(([centre, radius]) => circle(centre, radius)),
  fc
    .tuple(point, hundredths(0, 360), hundredths(1, 9))
    .map(([start, heading, length]) => segment(start, ahead(start, heading, length))),
  star,
);

function flattened({ points }) {
  const corners = points.map(({ x, y }) => Flatten.point(x, y));
  return corners.length === 1
    ? corners[0]
    : corners.length === 2
      ? Flatten.segment(...corners)
      : new Flatten.Polygon(corners);
}

/** The library measures between outlines only, so containment is asked for separately. */
function referenceGap(a, b) {
  const holds = (outer, { points: [{ x, y }] }) =>
    outer.points.length > 2 && flattened(outer).contains(Flatten.point(x, y));
  return (holds(a, b) || holds(b, a) ? 0 : flattened(a).distanceTo(flattened(b))[0]) - a.radius - b.radius;
}

it('measures gaps as an independent library does', () => {
  fc.assert(
    fc.property(shape, shape, (a, b) => void expect(gap(a, b)).toBeCloseTo(referenceGap(a, b), 5)),
    { seed: 1, numRuns: 500 },
  );
});

it('stops a moving shape at its first touch', () => {
  let touches = 0;
  const property = fc.property(shape, shape, hundredths(-25, 25), (moving, still, aside) => {
    const heading = bearing(moving.points[0], still.points[0]) + aside;
    const first = firstTouch(moving, { heading, length: 30 }, still);
    const gapAfter = (length) => referenceGap(shifted(moving, heading, length), still);
    if (first > 0 && first < Infinity) {
      touches++;
      expect(gapAfter(first)).toBeCloseTo(0, 5);
    }
    for (let length = 0; length < Math.min(30, first - 0.01); length += 0.5)
      expect(gapAfter(length)).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 2, numRuns: 200 });
  expect(touches).toBeGreaterThan(50);
});

it('never steps over a thin obstacle', () => {
  const wire = rectangle({ x: 0, y: 10, heading: 0 }, 4, 0.0002);
  expect(firstTouch(circle({ x: 0, y: 0 }, 1), { heading: 0, length: 100 }, wire)).toBeCloseTo(8.9999, 6);
});

it('finds where two parallel fronts of one width meet', () => {
  const front = (y) => segment({ x: -1, y }, { x: 1, y });
  expect(firstTouch(front(0), { heading: 0, length: 30 }, front(12))).toBeCloseTo(12, 9);
});

it('applies the tolerance only where a shape rests', () => {
  const [moving, still] = [circle({ x: 0, y: 0 }, 1), circle({ x: 2.03, y: 5 }, 1)];
  expect(firstTouch(moving, { heading: 0, length: 10 }, still, 0.05)).toBe(Infinity);
  expect(firstTouch(moving, { heading: 0, length: 5 }, still, 0.05)).toBe(5);
});

it('normalises headings, and takes the shorter turn', () => {
  expect([-90, 720, 450, -0, -1e-12].map(normalise)).toEqual([270, 0, 90, 0, 0]);
  expect([turnBetween(350, 10), turnBetween(10, 350), turnBetween(0, 180)]).toEqual([20, -20, 180]);
});

describe('a short cut', () => {
  it('never hides a shape that is within the clearance, even one that is exactly at it', () => {
    fc.assert(
      fc.property(shape, shape, (a, b) => {
        const apart = referenceGap(a, b);
        expect([areWithin(a, b, apart), areWithin(a, b, apart - 0.001)]).toEqual([true, false]);
      }),
      { seed: 2, numRuns: 300 },
    );
  });

  it('passes wide only of what no point of the travel comes near', () => {
    const [moving, still] = [rectangle({ x: 0, y: 0, heading: 0 }, 4, 2), circle({ x: 5, y: 30 }, 2)];
    expect([0.9, 1].map((clearance) => passesWide(moving, direction(0), still, clearance))).toEqual([true, false]);
    fc.assert(
      fc.property(shape, hundredths(0, 360), shape, hundredths(-40, 40), (a, heading, b, length) => {
        const apart = referenceGap(shifted(a, heading, length), b);
        expect(passesWide(a, direction(heading), b, apart)).toBe(false);
      }),
      { seed: 3, numRuns: 300 },
    );
  });

  it('finds the earlier discs that a new one meets or touches, in order', () => {
    const discs = new Discs();
    const [a, b, c] = [
      { x: 0, y: 0 },
      { x: 6, y: 8 },
      { x: 3, y: 20 },
    ];
    expect([discs.add(a, 2), discs.add(b, 2), discs.add(c, 2)]).toEqual([undefined, undefined, undefined]);
    expect(discs.add({ x: 3, y: 4 }, 3)).toEqual([a, b]);
  });
});
