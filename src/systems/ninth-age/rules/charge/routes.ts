/** The paths that a Charge Move allows: straight on, at most one wheel, and straight on again. */
import { clamp, present, repeat, unique } from '../../../../engine/collections.js';
import { frontCentre, seenFrom, type Block } from '../../../../engine/geometry/blocks.js';
import {
  direction,
  distance,
  RADIANS,
  relativeTo,
  turnBetween,
  type Point,
  type Pose,
} from '../../../../engine/geometry/points.js';
import { atMost, exceeds, JUST_BEYOND, NOISE, ranked } from '../../../../engine/geometry/precision.js';
import { meetsAfter, slide, swing, touchPoint, type Motion } from '../../../../engine/geometry/routes.js';
import type { Unit } from '../../battle/unit.js';
import { frontEdgeAt } from '../general/measuring.js';
import { MOST_WHEEL, wheel, wheelTowards } from '../movement/wheeling.js';
import type { Placing } from './placings.js';

export interface Run {
  readonly route: readonly Motion[];
  /** Where it stands on first touching the target, and the point that touches. */
  readonly arrival: Pose;
  readonly contact: Point;
}

const WHEEL_STEP = 5;
const SOME_WHEELS = repeat(MOST_WHEEL / WHEEL_STEP, (index) => (index + 1) * WHEEL_STEP);

function routeOf(unit: Unit, from: Pose, before: number, degrees: number, after: number): Motion[] {
  const first = slide(from, before);
  if (degrees === 0) return [first];
  const turn = wheel(unit, first.to, degrees);
  return [first, turn, slide(turn.to, after)];
}

/** The offset along a facing at which a unit would end up by going straight on and aligning. */
export function straightOffset(unit: Unit, from: Pose, frame: Block): number {
  const skew = turnBetween(from.heading, frame.heading + 180);
  if (atMost(MOST_WHEEL, Math.abs(skew))) return seenFrom(frame, frontCentre(unit.at(from))).right;
  const sense = skew < 0 ? -1 : 1;
  const corner = seenFrom(from, relativeTo(frame, (-sense * frame.width) / 2, frame.depth / 2)).right;
  if (sense * corner <= unit.width / 2) return corner - (sense * frame.width) / 2;
  const own = seenFrom(frame, relativeTo(from, (sense * unit.width) / 2, unit.depth / 2));
  return own.right + (own.forward - frame.depth / 2) * Math.tan(skew * RADIANS) + (sense * unit.width) / 2;
}

/**
 * Runs after which aligning about the point of contact leaves the unit at this placing. The wheel's angle fixes the
 * rest, so those that go straight, wheel first, need no aligning or wheel last are solved for, and others are sampled.
 */
export function* runsTo(unit: Unit, from: Pose, frame: Block, { offset, pose, thorough }: Placing): Generator<Run> {
  const half = unit.width / 2;
  const full = turnBetween(from.heading, pose.heading);
  const ends = [-1, 1].map((end) => {
    const aside = clamp(offset + (end * frame.width) / 2, -half, half);
    return { end, aside, contact: relativeTo(pose, aside, unit.depth / 2) };
  });
  type End = (typeof ends)[number];
  const runWith = ({ end, aside, contact }: End, degrees: number): Run | undefined => {
    const align = full - degrees;
    if (exceeds(Math.abs(degrees), MOST_WHEEL) || end * align < -NOISE || exceeds(Math.abs(align), MOST_WHEEL))
      return undefined;
    const { right, forward } = seenFrom(from, contact);
    const straight = Math.abs(degrees) < NOISE;
    const pivot = straight ? 0 : Math.sign(degrees) * half;
    const { x: sin, y: cos } = direction(degrees);
    const drift = right - pivot - (aside - pivot) * cos;
    const after = straight ? 0 : drift / sin;
    const before = forward - unit.depth / 2 + (aside - pivot) * sin - after * cos;
    if ((straight && Math.abs(drift) > NOISE) || Math.min(before, after) < -10 * NOISE) return undefined;
    const route = routeOf(unit, from, Math.max(0, before), straight ? 0 : degrees, Math.max(0, after));
    return { route, arrival: present(route.at(-1)).to, contact };
  };
  const wheelingLast = ({ aside, contact }: End, sense: number): number =>
    (sense * Math.acos((seenFrom(from, contact).right - sense * half) / (aside - sense * half))) / RADIANS;
  const nearerFirst = ranked([-1, 1], (sense) => -sense * seenFrom(from, pose).right);
  const families: ((end: End) => number[])[] = [
    () => [0],
    ({ contact, aside }) => [wheelTowards(unit, from, contact, aside)],
    () => [full],
    (end) => nearerFirst.map((sense) => wheelingLast(end, sense)).filter(Number.isFinite),
    ...(thorough ? nearerFirst : []).map((sense) => () => SOME_WHEELS.map((degrees) => sense * degrees)),
  ];
  for (const family of families) {
    for (const end of ends) {
      for (const degrees of family(end)) {
        const run = runWith(end, degrees);
        if (run) yield run;
      }
    }
  }
}

/** Cuts a route short where the unit's front first touches the target, if it does. */
export function runUntilTouch(unit: Unit, route: readonly Motion[], target: Unit): Run | undefined {
  const made: Motion[] = [];
  for (const motion of route) {
    const after = meetsAfter((pose) => frontEdgeAt(unit, pose), motion, target.shape);
    if (after === Infinity) {
      made.push(motion);
      continue;
    }
    const last =
      motion.kind === 'SWING'
        ? swing(motion.from, motion.pivot, Math.sign(motion.degrees) * after)
        : slide(motion.from, after);
    return { route: [...made, last], arrival: last.to, contact: touchPoint(frontEdgeAt(unit, last.to), target.shape) };
  }
  return undefined;
}

const RUN_UPS = [0, 0.25, 0.5, 0.75];

/** Runs at a target that is not aligned with. On a round base, meeting it between two models comes first. */
export function* runsAt(unit: Unit, from: Pose, target: Unit): Generator<Run> {
  const far = distance(from, target) + unit.reach + target.reach;
  const natural = seenFrom(from, target).right;
  const edge = unit.width / 2 - JUST_BEYOND;
  const joints = unit
    .exposed('FRONT')
    .map(({ to }) => to)
    .filter((to) => to < edge);
  const aimAt = (point: Point, asides: number[]): { point: Point; aside: number }[] =>
    ranked(asides, (aside) => Math.abs(aside - natural)).map((aside) => ({ point, aside }));
  const aims = [
    ...(target.isRound ? aimAt(target, joints) : []),
    { point: target, aside: natural },
    ...unique([target, ...target.shape.points]).flatMap((point) => aimAt(point, [-edge, 0, edge])),
  ];
  for (const { point, aside } of aims) {
    for (const share of RUN_UPS) {
      const first = slide(from, share * Math.max(0, seenFrom(from, point).forward - unit.depth / 2));
      const turn = wheel(unit, first.to, wheelTowards(unit, first.to, point, aside));
      const run = runUntilTouch(unit, [first, turn, slide(turn.to, far)], target);
      if (run) yield run;
    }
  }
}
