/** A shape that turns about a point. Angles are degrees clockwise, and are solved, not stepped. */
import { spend } from '../work.js';
import { bearing, direction, distance, normalise, RADIANS, type Point } from './points.js';
import { atMost, NOISE } from './precision.js';
import { edgesOf, gap, type Shape } from './shapes.js';

export function turnedAbout({ x, y }: Point, pivot: Point, degrees: number): Point {
  const { x: sin, y: cos } = direction(degrees);
  const dx = x - pivot.x;
  const dy = y - pivot.y;
  return { x: pivot.x + dx * cos + dy * sin, y: pivot.y - dx * sin + dy * cos };
}

/** The bearings at which a circle about the pivot is `radius` from a corner or a side of a shape. */
function crossings(pivot: Point, orbit: number, shape: Shape, radius: number): number[] {
  const found: number[] = [];
  for (const [a, b] of edgesOf(shape)) {
    const length = distance(a, b);
    if (length === 0) continue;
    const ux = (b.x - a.x) / length;
    const uy = (b.y - a.y) / length;
    const dx = a.x - pivot.x;
    const dy = a.y - pivot.y;
    for (const offset of radius > 0 ? [radius, -radius] : [0]) {
      const height = dx * uy - dy * ux + offset;
      if (Math.abs(height) > orbit) continue;
      const half = Math.sqrt(orbit * orbit - height * height);
      for (const along of [half, -half]) {
        const fromA = along - dx * ux - dy * uy;
        if (fromA < -NOISE || fromA > length + NOISE) continue;
        found.push(Math.atan2(height * uy + along * ux, along * uy - height * ux) / RADIANS);
      }
    }
  }
  for (const corner of radius > 0 ? shape.points : []) {
    const away = distance(pivot, corner);
    const cos = (orbit * orbit + away * away - radius * radius) / (2 * orbit * away);
    if (away < NOISE || Math.abs(cos) > 1) continue;
    const towards = bearing(pivot, corner);
    const aside = Math.acos(cos) / RADIANS;
    found.push(towards - aside, towards + aside);
  }
  return found;
}

/** Every turn, from 0 up to 360, at which the gap between two shapes can pass through `clearance`. */
export function criticalTurns(moving: Shape, pivot: Point, still: Shape, clearance = 0): number[] {
  const radius = moving.radius + still.radius + clearance;
  const turns: number[] = [];
  spend(20 * moving.points.length * still.points.length);
  const orbiting = (corners: Shape, other: Shape, sense: number): void => {
    for (const corner of corners.points) {
      const orbit = distance(pivot, corner);
      if (orbit < NOISE) continue;
      for (const to of crossings(pivot, orbit, other, radius)) {
        turns.push(normalise(sense * (to - bearing(pivot, corner))));
      }
    }
  };
  orbiting(moving, still, 1);
  orbiting(still, moving, -1);
  return turns;
}

/** How many of these degrees a shape turns before it comes within `clearance` of another; Infinity if it never does. */
export function firstTurnTouch(moving: Shape, pivot: Point, degrees: number, still: Shape, clearance = 0): number {
  if (atMost(gap(moving, still), clearance)) return 0;
  let first = Infinity;
  for (const turn of criticalTurns(moving, pivot, still, clearance)) {
    first = Math.min(first, degrees < 0 ? normalise(-turn) : turn);
  }
  return atMost(first, Math.abs(degrees)) ? first : Infinity;
}
