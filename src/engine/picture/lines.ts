/** Runs of points, on the table or on a picture. */
import { present, repeat, sum } from '../collections.js';
import { ahead, bearing, distance, type Point } from '../geometry/points.js';

const DEGREES_A_STEP = 4;

export const lengthOf = (points: readonly Point[]): number =>
  sum(points.slice(1).map((point, index) => distance(present(points[index]), point)));

/** The start of a line, up to this length. */
export function firstOf(points: readonly Point[], length: number): Point[] {
  const kept = points.slice(0, 1);
  for (const to of points.slice(1)) {
    const from = present(kept.at(-1));
    if (length <= distance(from, to)) return [...kept, ahead(from, bearing(from, to), Math.max(0, length))];
    length -= distance(from, to);
    kept.push(to);
  }
  return kept;
}

/** The point at a share of a line's length. */
export const along = (points: readonly Point[], share: number): Point =>
  present(firstOf(points, lengthOf(points) * share).at(-1));

/** Clockwise for a positive `sweep`. */
export function curve(centre: Point, radius: number, from: number, sweep: number): Point[] {
  const steps = Math.max(1, Math.ceil(Math.min(360, Math.abs(sweep)) / DEGREES_A_STEP));
  return repeat(steps + 1, (step) => ahead(centre, from + (sweep * step) / steps, radius));
}
