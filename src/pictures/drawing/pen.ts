/** Shapes and arrows, in pixels. */
import { present, sum } from '../../engine/collections.js';
import { ahead, bearing, distance, type Point } from '../../engine/geometry/points.js';
import type { Shape } from '../../engine/geometry/shapes.js';
import { boxAround } from './frame.js';
import { element, tenths, through, type Attributes, type Markup } from './svg.js';

/** Every dash is worked out, even far off the picture. */
const LONGEST_DASHED = 8000;

export const lengthOf = (points: readonly Point[]): number =>
  sum(points.slice(1).map((point, index) => distance(present(points[index]), point)));

/** The point at a share of a line's length. */
export function along(points: readonly Point[], share: number): Point {
  let left = lengthOf(points) * share;
  for (const [index, to] of points.slice(1).entries()) {
    const from = present(points[index]);
    const length = distance(from, to);
    if (left <= length) return ahead(from, bearing(from, to), left);
    left -= length;
  }
  return present(points.at(-1));
}

/** A convex shape's outline, out at its radius. */
function rounded({ points, radius }: Shape): string {
  const next = (index: number): Point => present(points[(index + 1) % points.length]);
  const area = sum(points.map((point, index) => point.x * next(index).y - point.y * next(index).x));
  const outwards = area > 0 ? 90 : -90;
  const sides = points.map((point, index) => {
    const way = bearing(point, next(index)) + outwards;
    return [ahead(point, way, radius), ahead(next(index), way, radius)] as const;
  });
  const at = ({ x, y }: Point): string => `${tenths(x)} ${tenths(y)}`;
  const corner = `A${tenths(radius)} ${tenths(radius)} 0 0 ${area > 0 ? 1 : 0} `;
  const first = at(present(sides[0])[0]);
  return `M${sides.map(([from, to]) => `${at(from)}L${at(to)}${corner}`).join('')}${first}Z`;
}

const undashed = (style: Attributes, length: number): Attributes =>
  length > LONGEST_DASHED ? { ...style, 'stroke-dasharray': undefined } : style;

export function area(shape: Shape, style: Attributes): Markup {
  const { points, radius } = shape;
  const { width, height } = boxAround([shape]);
  const safe = undashed(style, width + height);
  const [first] = points;
  if (first && points.length === 1) return element('circle', { cx: first.x, cy: first.y, r: radius, ...safe });
  return element('path', { d: radius > 0 ? rounded(shape) : `${through(points)}Z`, ...safe });
}

export const stroke = (points: readonly Point[], style: Attributes): Markup =>
  element('path', { d: through(points), fill: 'none', ...undashed(style, lengthOf(points)) });

/** Its tip is at `tip`. */
export const arrowhead = (tip: Point, heading: number, size: number, style: Attributes): Markup =>
  element('path', {
    d: `${through([tip, ahead(tip, heading + 155, size), ahead(tip, heading + 180, size * 0.7), ahead(tip, heading - 155, size)])}Z`,
    ...style,
  });

/** A line less its last stretch, so that its end hides under an arrowhead. */
export function stoppedShort(points: readonly Point[], by: number): Point[] {
  const tip = present(points.at(-1));
  const kept = points.slice(0, Math.max(1, points.findLastIndex((point) => distance(point, tip) > by) + 1));
  return [...kept, along(points, Math.max(0, 1 - by / Math.max(by, lengthOf(points))))];
}

/** The picture's y runs down, so a heading on the table is mirrored. */
export const onPicture = (heading: number): number => 180 - heading;
