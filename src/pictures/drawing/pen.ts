/** Shapes and arrows, in pixels. */
import { present, sum } from '../../engine/collections.js';
import { ahead, bearing, distance, type Point } from '../../engine/geometry/points.js';
import type { Shape } from '../../engine/geometry/shapes.js';
import { along, lengthOf } from '../../engine/picture/lines.js';
import { boxAround } from './frame.js';
import { element, tenths, through, type Attributes, type Markup } from './svg.js';

/** Every dash is worked out, even far off the picture. */
const LONGEST_DASHED = 8000;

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

export function isConvex({ points }: Shape): boolean {
  const bends = points.map((point, index) => {
    const [next, last] = [1, 2].map((by) => present(points[(index + by) % points.length])) as [Point, Point];
    return (next.x - point.x) * (last.y - next.y) - (next.y - point.y) * (last.x - next.x);
  });
  return bends.every((bend) => bend > -1e-6) || bends.every((bend) => bend < 1e-6);
}

const undashed = (style: Attributes, length: number): Attributes =>
  length > LONGEST_DASHED ? { ...style, 'stroke-dasharray': undefined } : style;

export function area(shape: Shape, style: Attributes): Markup {
  const { points, radius } = shape;
  const { width, height } = boxAround([shape]);
  const safe = undashed(style, width + height);
  const [first] = points;
  if (first && points.length === 1) return element('circle', { cx: first.x, cy: first.y, r: radius, ...safe });
  if (radius > 0 && !isConvex(shape)) {
    // A wide stroke is the one exact way to draw what is near a shape with hollows, and it has no rim to dash.
    const wash = {
      stroke: style.stroke,
      'stroke-opacity': 0.14,
      'stroke-width': 2 * radius,
      'stroke-linejoin': 'round',
    };
    return element('path', { d: `${through(points)}Z`, fill: 'none', ...wash });
  }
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
