import { clamp } from '../../../../engine/collections.js';
import { seenFrom } from '../../../../engine/geometry/blocks.js';
import { RADIANS, relativeTo, type Point, type Pose } from '../../../../engine/geometry/points.js';
import { NOISE } from '../../../../engine/geometry/precision.js';
import { swing, type Motion } from '../../../../engine/geometry/routes.js';
import type { Unit } from '../../battle/unit.js';

export const MOST_WHEEL = 90;

/** About the front corner on the inside of the turn. Positive is to the right. */
export const wheel = (unit: Unit, from: Pose, degrees: number): Motion =>
  swing(from, relativeTo(from, (Math.sign(degrees) * unit.width) / 2, unit.depth / 2), degrees);

/** The outer front corner's displacement, not its arc. */
export const wheelCost = (unit: Unit, degrees: number): number =>
  2 * unit.width * Math.sin((Math.abs(degrees) * RADIANS) / 2);

export const wheelFor = (unit: Unit, length: number): number =>
  (2 * Math.asin(Math.min(1, length / (2 * unit.width)))) / RADIANS;

/** The wheel, of 90 degrees at most, that puts a point dead ahead of the spot `aside` to the right of the middle of the front. */
export function wheelTowards(unit: Unit, from: Pose, point: Point, aside = 0): number {
  const { right, forward } = seenFrom(from, point);
  if (Math.abs(right - aside) < NOISE && forward >= 0) return 0;
  const sense = right < aside - NOISE ? -1 : 1;
  const [x, y] = [sense * right - unit.width / 2, forward - unit.depth / 2];
  const skew = Math.asin(clamp((sense * aside - unit.width / 2) / Math.max(NOISE, Math.hypot(x, y)), -1, 1));
  const turn = (Math.atan2(x, y) - skew) / RADIANS;
  return sense * (turn < -NOISE ? MOST_WHEEL : clamp(turn, 0, MOST_WHEEL));
}
