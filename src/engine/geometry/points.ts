import { clamp } from '../collections.js';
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
  spend(2);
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
  spend(1);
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

export function nearestOnSegment(point: Point, a: Point, b: Point): Point {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const squared = dx * dx + dy * dy;
  if (squared === 0) return a;
  const share = clamp(((point.x - a.x) * dx + (point.y - a.y) * dy) / squared, 0, 1);
  return { x: a.x + dx * share, y: a.y + dy * share };
}

export const distanceToSegment = (point: Point, a: Point, b: Point): number =>
  distance(point, nearestOnSegment(point, a, b));
