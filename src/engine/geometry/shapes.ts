import { present } from '../collections.js';
import { spend } from '../work.js';
import {
  ahead,
  bearing,
  direction,
  distance,
  distanceToSegment,
  nearestOnSegment,
  type Point,
  type Pose,
} from './points.js';
import { least } from './precision.js';

/** Everything within `radius` of a point, a segment or a filled polygon, which may be concave. */
export interface Shape {
  readonly points: readonly Point[];
  readonly radius: number;
}

export type Edge = readonly [Point, Point];

export const circle = ({ x, y }: Point, radius: number): Shape => ({ points: [{ x, y }], radius });

export const polygon = (points: readonly Point[]): Shape => ({ points, radius: 0 });

export const segment = (a: Point, b: Point): Shape => polygon([a, b]);

export function rectangle({ x, y, heading }: Pose, width: number, depth: number): Shape {
  const way = direction(heading);
  const corner = (right: number, forward: number): Point => ({
    x: x + (way.x * forward + way.y * right) / 2,
    y: y + (way.y * forward - way.x * right) / 2,
  });
  return polygon([corner(-width, depth), corner(width, depth), corner(width, -depth), corner(-width, -depth)]);
}

export const tableOutline = ({ width, depth }: { readonly width: number; readonly depth: number }): Shape =>
  polygon([
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: depth },
    { x: 0, y: depth },
  ]);

export const shifted = ({ points, radius }: Shape, heading: number, length: number): Shape => ({
  points: points.map((point) => ahead(point, heading, length)),
  radius,
});

export function edgesOf({ points }: Shape): Edge[] {
  spend(4 + 2 * points.length);
  const starts = points.length === 2 ? points.slice(0, 1) : points;
  return starts.map((point, index) => [point, points[(index + 1) % points.length] ?? point]);
}

const side = (a: Point, b: Point, point: Point): number =>
  (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);

// The margin keeps noise from making collinear edges cross; edges that only touch are at distance 0 anyway.
const straddles = ([a, b]: Edge, [c, d]: Edge): boolean => {
  const [first, second] = [side(a, b, c), side(a, b, d)];
  return Math.min(first, second) < -1e-9 && Math.max(first, second) > 1e-9;
};

export const crosses = (a: Edge, b: Edge): boolean => straddles(a, b) && straddles(b, a);

function encloses(edges: readonly Edge[], point: Point): boolean {
  if (edges.length < 3) return false;
  let inside = false;
  for (const [a, b] of edges) {
    if (a.y > point.y !== b.y > point.y && point.x < a.x + ((point.y - a.y) * (b.x - a.x)) / (b.y - a.y)) {
      inside = !inside;
    }
  }
  return inside;
}

function cornersToEdges(corners: readonly Point[], edges: readonly Edge[]): number {
  let nearest = Infinity;
  for (const corner of corners) {
    for (const [a, b] of edges) nearest = Math.min(nearest, distanceToSegment(corner, a, b));
  }
  return nearest;
}

/** The clear space between two shapes: zero or less when they touch or overlap. */
export function gap(a: Shape, b: Shape): number {
  const radii = a.radius + b.radius;
  const [firstOfA, firstOfB] = [present(a.points[0]), present(b.points[0])];
  if (a.points.length === 1 && b.points.length === 1) return distance(firstOfA, firstOfB) - radii;
  const [edgesOfA, edgesOfB] = [edgesOf(a), edgesOf(b)];
  spend(2 * edgesOfA.length * edgesOfB.length);
  const meet =
    encloses(edgesOfA, firstOfB) ||
    encloses(edgesOfB, firstOfA) ||
    edgesOfA.some((edge) => edgesOfB.some((other) => crosses(edge, other)));
  if (meet) return -radii;
  return Math.min(cornersToEdges(a.points, edgesOfB), cornersToEdges(b.points, edgesOfA)) - radii;
}

/** The ends of the shortest line from one polygon's outline to another's. */
export function shortestLine(from: Shape, to: Shape): Edge {
  const lines = [
    ...from.points.map((point): Edge => [point, nearestOnOutline(to, point)]),
    ...to.points.map((point): Edge => [nearestOnOutline(from, point), point]),
  ];
  return present(least(lines, ([a, b]) => distance(a, b))[0]);
}

/** The nearest point of a shape's outline, from outside it or, for a circle or polygon, from inside. */
export function nearestOnOutline(shape: Shape, from: Point): Point {
  const candidates = edgesOf(shape).map(([a, b]) => nearestOnSegment(from, a, b));
  const nearest = present(least(candidates, (point) => distance(point, from))[0]);
  return ahead(nearest, bearing(nearest, from), shape.radius);
}
