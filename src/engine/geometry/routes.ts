/** A move as a run of slides, swings and lifts, and what a shape meets on the way. */
import { present } from '../collections.js';
import { ahead, bearing, distance, distanceToSegment, normalise, type Point, type Pose } from './points.js';
import { atMost, JUST_BEYOND, least, ranked } from './precision.js';
import { circle, gap, nearestOnOutline, solid, widened, type Shape } from './shapes.js';
import { firstTouch } from './sweep.js';
import { firstTurnTouch, turnedAbout } from './turning.js';

export type Motion = { readonly from: Pose; readonly to: Pose } & (
  | { readonly kind: 'SLIDE'; readonly heading: number; readonly length: number }
  | { readonly kind: 'SWING'; readonly pivot: Point; readonly degrees: number }
  | { readonly kind: 'LIFT' }
);

export type Slide = Extract<Motion, { kind: 'SLIDE' }>;
export type Swing = Extract<Motion, { kind: 'SWING' }>;

export const poseAt = ({ x, y }: Point, heading: number): Pose => ({ x, y, heading });

export const slide = (from: Pose, length: number, heading = from.heading): Slide => ({
  kind: 'SLIDE',
  from: poseAt(from, from.heading),
  to: poseAt(ahead(from, heading, length), from.heading),
  heading,
  length,
});

export const swing = (from: Pose, pivot: Point, degrees: number): Swing => ({
  kind: 'SWING',
  from: poseAt(from, from.heading),
  to: poseAt(turnedAbout(from, pivot, degrees), from.heading + degrees),
  pivot,
  degrees,
});

/** Picked up and put down, meeting nothing between. */
export const lift = (from: Pose, to: Pose): Motion => ({
  kind: 'LIFT',
  from: poseAt(from, from.heading),
  to: poseAt(to, to.heading),
});

/** The length or the degrees that a shape covers before it is within `clearance` of another; Infinity if it never is. */
export function meetsAfter(shapeAt: (pose: Pose) => Shape, motion: Motion, still: Shape, clearance = 0): number {
  if (motion.kind === 'LIFT') return atMost(gap(shapeAt(motion.to), still), clearance) ? 0 : Infinity;
  const moving = shapeAt(motion.from);
  return motion.kind === 'SWING'
    ? firstTurnTouch(moving, motion.pivot, motion.degrees, still, clearance)
    : firstTouch(widened(moving, clearance), motion, still);
}

/** False only where a piece's centre certainly never comes within `reach` of the point. */
export function mayPassWithin(motion: Motion, point: Point, reach: number): boolean {
  if (motion.kind === 'LIFT') return atMost(distance(motion.to, point), reach);
  if (motion.kind === 'SLIDE') return atMost(distanceToSegment(point, motion.from, motion.to), reach);
  return atMost(distance(motion.pivot, point), reach + distance(motion.pivot, motion.from));
}

/** Where the corners of a shape are at the end of a motion, and wherever they reach farthest along either axis. */
export function extremesOf(shapeAt: (pose: Pose) => Shape, motion: Motion): Shape {
  const end = shapeAt(motion.to);
  if (motion.kind !== 'SWING') return end;
  const { pivot, degrees } = motion;
  const points = [...end.points];
  for (const corner of shapeAt(motion.from).points) {
    for (const axis of [0, 90, 180, 270]) {
      if (normalise(Math.sign(degrees) * (axis - bearing(pivot, corner))) >= Math.abs(degrees)) continue;
      points.push(ahead(pivot, axis, distance(pivot, corner)));
    }
  }
  return solid(points, end.radius);
}

/** The point at which two shapes touch: the middle, where they touch along a line. */
export function touchPoint(a: Shape, b: Shape): Point {
  const pairs = [
    ...a.points.map((corner) => ({ corner, other: b, inset: a.radius })),
    ...b.points.map((corner) => ({ corner, other: a, inset: b.radius })),
  ].map(({ corner, other, inset }) => {
    const at = nearestOnOutline(other, corner);
    return { at, apart: Math.abs(distance(at, corner) - inset) };
  });
  const touching = least(pairs, ({ apart }) => apart).map(({ at }) => at);
  const first = present(touching[0]);
  const last = present(ranked(touching, (point) => -distance(point, first))[0]);
  const middle = { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2 };
  return atMost(Math.max(gap(circle(middle, 0), a), gap(circle(middle, 0), b)), JUST_BEYOND) ? middle : first;
}
