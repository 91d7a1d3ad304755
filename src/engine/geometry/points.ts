import { spend } from '../work.js';
import { NOISE, tidy } from './precision.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Headings and bearings are degrees clockwise from +y. */
export interface Pose extends Point {
  readonly heading: number;
}

export const RADIANS = Math.PI / 180;

/** Into 0 up to, but not including, 360. */
export function normalise(degrees: number): number {
  spend(3);
  const turned = tidy(degrees - 360 * Math.floor(degrees / 360));
  return turned === 360 ? 0 : turned;
}

/** The shorter turn from one heading to another: clockwise is positive, and a half turn is +180. */
export function turnBetween(from: number, to: number): number {
  const turn = normalise(to - from);
  if (Math.abs(turn - 180) <= NOISE) return 180;
  return turn > 180 ? turn - 360 : turn;
}

export function distance(a: Point, b: Point): number {
  spend(2);
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return Math.sqrt(dx * dx + dy * dy);
}

export const bearing = (from: Point, to: Point): number =>
  normalise(Math.atan2(to.x - from.x, to.y - from.y) / RADIANS);

export function direction(heading: number): Point {
  spend(4);
  return { x: Math.sin(heading * RADIANS), y: Math.cos(heading * RADIANS) };
}

export function ahead(from: Point, heading: number, length: number): Point {
  const { x, y } = direction(heading);
  return { x: from.x + x * length, y: from.y + y * length };
}

/** A point given in a piece's own terms. */
export function relativeTo(pose: Pose, right: number, forward: number): Point {
  const { x, y } = direction(pose.heading);
  return { x: pose.x + x * forward + y * right, y: pose.y + y * forward - x * right };
}

export const tidyPoint = ({ x, y }: Point): Point => ({ x: tidy(x), y: tidy(y) });

/** Where a segment that runs (dx, dy) from the origin is nearest to (x, y), from 0 at its start to 1 at its end. */
function shareAlong(x: number, y: number, dx: number, dy: number): number {
  const along = x * dx + y * dy;
  const squared = dx * dx + dy * dy;
  return along <= 0 ? 0 : along >= squared ? 1 : along / squared;
}

export function nearestOnSegment(point: Point, a: Point, b: Point): Point {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const share = shareAlong(point.x - a.x, point.y - a.y, dx, dy);
  return { x: a.x + dx * share, y: a.y + dy * share };
}

/** The square of `distanceToSegment`, in bare numbers, for an inner loop. */
export function squaredToSegment(x: number, y: number, ax: number, ay: number, bx: number, by: number): number {
  const share = shareAlong(x - ax, y - ay, bx - ax, by - ay);
  const dx = ax + (bx - ax) * share - x;
  const dy = ay + (by - ay) * share - y;
  return dx * dx + dy * dy;
}

export function distanceToSegment(point: Point, a: Point, b: Point): number {
  spend(3);
  return Math.sqrt(squaredToSegment(point.x, point.y, a.x, a.y, b.x, b.y));
}
