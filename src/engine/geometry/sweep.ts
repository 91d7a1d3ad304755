import { spend } from '../work.js';
import { direction, distance, type Point } from './points.js';
import { atMost, NOISE } from './precision.js';
import { edgesOf, gap, passesWide, shifted, type Shape } from './shapes.js';

function rayToCircle(from: Point, way: Point, centre: Point, radius: number): number {
  const along = (centre.x - from.x) * way.x + (centre.y - from.y) * way.y;
  const off = Math.abs((centre.x - from.x) * way.y - (centre.y - from.y) * way.x);
  if (along < 0 || !atMost(off, radius)) return Infinity;
  // A graze is given its exact point: the square root would magnify noise a thousandfold.
  return atMost(radius, off) ? along : along - Math.sqrt(radius * radius - off * off);
}

/** Where a ray from any of these corners first comes within `radius` of the straight part of an edge. */
function raysToSide(corners: readonly Point[], way: Point, a: Point, b: Point, radius: number): number {
  const length = distance(a, b);
  if (length === 0) return Infinity;
  const unit = { x: (b.x - a.x) / length, y: (b.y - a.y) / length };
  let first = Infinity;
  for (const from of corners) {
    const height = (from.x - a.x) * unit.y - (from.y - a.y) * unit.x;
    const approach = -Math.sign(height) * (way.x * unit.y - way.y * unit.x);
    if (approach < 1e-9 || Math.abs(height) < radius) continue;
    const travel = (Math.abs(height) - radius) / approach;
    const along = (from.x + way.x * travel - a.x) * unit.x + (from.y + way.y * travel - a.y) * unit.y;
    if (along >= -NOISE && atMost(along, length)) first = Math.min(first, travel);
  }
  return first;
}

function cornersAgainst(moving: Shape, way: Point, still: Shape): number {
  spend(moving.points.length * still.points.length);
  const radius = moving.radius + still.radius;
  let first = Infinity;
  for (const corner of moving.points) {
    for (const point of still.points) first = Math.min(first, rayToCircle(corner, way, point, radius));
  }
  for (const edge of edgesOf(still)) first = Math.min(first, raysToSide(moving.points, way, edge[0], edge[1], radius));
  return first;
}

export interface Travel {
  readonly heading: number;
  readonly length: number;
}

/**
 * How far a shape travels before it touches another; Infinity if it does not within the length. It is solved, not
 * stepped, so nothing is too thin to be met. `tolerance` applies where the shape rests: at the start and the end.
 */
export function firstTouch(moving: Shape, { heading, length }: Travel, still: Shape, tolerance = 0): number {
  const way = direction(heading);
  if (passesWide(moving, way, still, Math.max(0, tolerance))) return Infinity;
  const clear = gap(moving, still);
  if (atMost(clear, tolerance)) return 0;
  if (!atMost(clear, length + tolerance)) return Infinity;
  const first = Math.min(cornersAgainst(moving, way, still), cornersAgainst(still, { x: -way.x, y: -way.y }, moving));
  if (atMost(first, length)) return Math.min(first, length);
  return atMost(gap(shifted(moving, heading, length), still), tolerance) ? length : Infinity;
}

/** How far a point travels before it leaves a circle that it is in, or passes through; 0 if it never is inside. */
export function leavesCircle(from: Point, heading: number, centre: Point, radius: number): number {
  const way = direction(heading);
  const along = (centre.x - from.x) * way.x + (centre.y - from.y) * way.y;
  const off = (centre.x - from.x) * way.y - (centre.y - from.y) * way.x;
  return Math.abs(off) > radius ? 0 : Math.max(0, along + Math.sqrt(radius * radius - off * off));
}

/** How far a point travels before it reaches the edge of a table that it is on. */
export function leavesTable(from: Point, heading: number, table: { width: number; depth: number }): number {
  const way = direction(heading);
  const toEdge = (position: number, speed: number, size: number): number =>
    Math.abs(speed) < 1e-9 ? Infinity : ((speed > 0 ? size : 0) - position) / speed;
  return Math.max(0, Math.min(toEdge(from.x, way.x, table.width), toEdge(from.y, way.y, table.depth)));
}
