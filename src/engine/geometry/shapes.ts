import { present, repeat } from '../collections.js';
import { spend } from '../work.js';
import {
  ahead,
  bearing,
  direction,
  distance,
  nearestOnSegment,
  squaredToSegment,
  type Point,
  type Pose,
} from './points.js';
import { atMost, least, NOISE } from './precision.js';

/** Everything within `radius` of a point, a segment or a filled polygon, which may be concave. */
export interface Shape {
  readonly points: readonly Point[];
  readonly radius: number;
}

type Outline = Shape['points'];

export type Edge = readonly [Point, Point];

/**
 * Make every shape through this class. Once V8 has met a fractional radius, code that it optimised earlier may go on
 * making object literals in the old layout, and converting each of those halves the speed of a ruling.
 */
class Solid implements Shape {
  constructor(
    readonly points: Outline,
    readonly radius: number,
  ) {}
}

export const solid = (points: Outline, radius: number): Shape => new Solid(points, radius);

export const circle = ({ x, y }: Point, radius: number): Shape => solid([{ x, y }], radius);

export const polygon = (points: Outline): Shape => solid(points, 0);

export const widened = ({ points, radius }: Shape, margin: number): Shape => solid(points, radius + margin);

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

export const shifted = ({ points, radius }: Shape, heading: number, length: number): Shape =>
  solid(
    points.map((point) => ahead(point, heading, length)),
    radius,
  );

/** A point is an edge of no length, and a segment has one edge. */
const edgeCount = ({ length }: Outline): number => (length === 2 ? 1 : length);

/** Counted round and round. Edge `index` runs from this corner to the next. */
const cornerOf = (outline: Outline, index: number): Point => present(outline[index < outline.length ? index : 0]);

export function edgesOf({ points }: Shape): Edge[] {
  spend(4 + 2 * points.length);
  return repeat(edgeCount(points), (index) => [cornerOf(points, index), cornerOf(points, index + 1)]);
}

const side = (a: Point, b: Point, point: Point): number =>
  (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);

// The margin keeps noise from making collinear edges cross; edges that only touch are at distance 0 anyway.
function straddles(a: Point, b: Point, c: Point, d: Point): boolean {
  const first = side(a, b, c);
  const second = side(a, b, d);
  return Math.min(first, second) < -1e-9 && Math.max(first, second) > 1e-9;
}

export const crosses = ([a, b]: Edge, [c, d]: Edge): boolean => straddles(a, b, c, d) && straddles(c, d, a, b);

// Nearly every rule comes down to `gap`, so what follows walks an outline in place, and makes no list of its edges.

function outlinesCross(one: Outline, other: Outline): boolean {
  for (let own = 0; own < edgeCount(one); own++) {
    const a = cornerOf(one, own);
    const b = cornerOf(one, own + 1);
    for (let index = 0; index < edgeCount(other); index++) {
      const c = cornerOf(other, index);
      const d = cornerOf(other, index + 1);
      if (straddles(a, b, c, d) && straddles(c, d, a, b)) return true;
    }
  }
  return false;
}

function encloses(outline: Outline, { x, y }: Point): boolean {
  if (outline.length < 3) return false;
  let inside = false;
  for (let index = 0; index < outline.length; index++) {
    const a = cornerOf(outline, index);
    const b = cornerOf(outline, index + 1);
    if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside;
  }
  return inside;
}

/** The least distance, or else one that is no more than `enough`. */
function cornersToEdges(corners: Outline, outline: Outline, enough = 0): number {
  let nearest = Infinity;
  for (let index = 0; index < edgeCount(outline) && nearest > enough * enough; index++) {
    const a = cornerOf(outline, index);
    const b = cornerOf(outline, index + 1);
    for (const corner of corners) {
      const squared = squaredToSegment(corner.x, corner.y, a.x, a.y, b.x, b.y);
      if (squared < nearest) nearest = squared;
    }
  }
  return Math.sqrt(nearest);
}

interface Box {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

function boxAround(outline: Outline): Box {
  let left = Infinity;
  let right = -Infinity;
  let bottom = Infinity;
  let top = -Infinity;
  for (const { x, y } of outline) {
    if (x < left) left = x;
    if (x > right) right = x;
    if (y < bottom) bottom = y;
    if (y > top) top = y;
  }
  return { left, right, bottom, top };
}

/** Two outlines are at least this far apart. */
function betweenBoxes(one: Outline, other: Outline): number {
  spend(one.length + other.length);
  const a = boxAround(one);
  const b = boxAround(other);
  return Math.max(a.left - b.right, b.left - a.right, a.bottom - b.top, b.bottom - a.top);
}

const outlinesMeet = (a: Outline, b: Outline): boolean =>
  betweenBoxes(a, b) <= NOISE && (encloses(a, cornerOf(b, 0)) || encloses(b, cornerOf(a, 0)) || outlinesCross(a, b));

/** The clear space between two shapes: zero or less when they touch or overlap. */
export function gap({ points: a, radius }: Shape, { points: b, radius: otherRadius }: Shape): number {
  const radii = radius + otherRadius;
  if (a.length === 1 && b.length === 1) return distance(cornerOf(a, 0), cornerOf(b, 0)) - radii;
  spend(8 + 2 * a.length * b.length);
  return outlinesMeet(a, b) ? -radii : Math.min(cornersToEdges(a, b), cornersToEdges(b, a)) - radii;
}

/** Whether the `gap` is no more than this. Shapes that are plainly farther apart are not measured. */
export function areWithin(a: Shape, b: Shape, clearance: number): boolean {
  const reach = clearance + a.radius + b.radius;
  if (!atMost(betweenBoxes(a.points, b.points), reach + NOISE)) return false;
  spend(8 + 2 * a.points.length * b.points.length);
  const isNear = (corners: Outline, outline: Outline): boolean =>
    atMost(cornersToEdges(corners, outline, reach), reach);
  return (
    isNear(a.points, b.points) || (atMost(0, reach) && outlinesMeet(a.points, b.points)) || isNear(b.points, a.points)
  );
}

/** Well beyond any noise, so that passing over what misses by this much changes no answer. */
export const PLAINLY = 1000 * NOISE;

/** Whether a shape that goes this way, or back, plainly passes to one side of another, more than `clearance` from it. */
export function passesWide(moving: Shape, way: Point, still: Shape, clearance: number): boolean {
  spend(moving.points.length + still.points.length);
  const own = sidewaysExtent(moving.points, way);
  const other = sidewaysExtent(still.points, way);
  return Math.max(own.left - other.right, other.left - own.right) > moving.radius + still.radius + clearance + PLAINLY;
}

function sidewaysExtent(outline: Outline, way: Point): Pick<Box, 'left' | 'right'> {
  let left = Infinity;
  let right = -Infinity;
  for (const { x, y } of outline) {
    const aside = x * way.y - y * way.x;
    if (aside < left) left = aside;
    if (aside > right) right = aside;
  }
  return { left, right };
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
