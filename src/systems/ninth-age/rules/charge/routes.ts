/** The paths that a Charge Move allows: straight on, at most one wheel, and straight on again. */
import { clamp, present, unique } from '../../../../engine/collections.js';
import { frontCentre, seenFrom, type Block } from '../../../../engine/geometry/blocks.js';
import {
  distance,
  RADIANS,
  relativeTo,
  turnBetween,
  type Point,
  type Pose,
} from '../../../../engine/geometry/points.js';
import { atMost, JUST_BEYOND, NOISE, ranked } from '../../../../engine/geometry/precision.js';
import { meetsAfter, slide, swing, touchPoint, type Motion } from '../../../../engine/geometry/routes.js';
import type { Unit } from '../../battle/unit.js';
import { frontEdgeAt } from '../general/measuring.js';
import { MOST_WHEEL, wheel, wheelTowards } from '../movement/wheeling.js';
import type { Course, Lane } from './course.js';
import type { Placing } from './placings.js';
import { lastWheels, legsOf, searchLane, type Trial } from './wheels.js';

export interface Run {
  readonly route: readonly Motion[];
  /** Where it stands on first touching the target, and the point that touches. */
  readonly arrival: Pose;
  readonly contact: Point;
}

function routeOf(unit: Unit, from: Pose, before: number, degrees: number, after: number): Motion[] {
  const first = slide(from, before);
  if (Math.abs(degrees) < NOISE) return [first];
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
 * What `judge` accepts of the runs after which aligning about the point of contact leaves the unit at this placing.
 * The plainest come first: those that go straight, wheel first, need no aligning or wheel last.
 */
export function* runsTo<T extends object>(
  course: Course,
  frame: Block,
  { offset, pose, thorough }: Placing,
  judge: (run: Run) => Trial<T>,
): Generator<T> {
  const { charger } = course;
  const { unit, from } = charger;
  const half = unit.width / 2;
  const full = turnBetween(from.heading, pose.heading);
  const nearerFirst = ranked([-1, 1], (sense) => -sense * seenFrom(from, pose).right);
  const lanes = [-1, 1].map((end) => {
    const aside = clamp(offset + (end * frame.width) / 2, -half, half);
    const lane = { aside, point: relativeTo(pose, aside, unit.depth / 2) };
    const attempt = (degrees: number): Trial<T> => {
      const align = full - degrees;
      const legs = end * align >= -NOISE && atMost(Math.abs(align), MOST_WHEEL) && legsOf(charger, lane, degrees);
      if (!legs) return undefined;
      const route = routeOf(unit, from, legs.before, degrees, legs.after);
      return judge({ route, arrival: present(route.at(-1)).to, contact: lane.point });
    };
    const plain = [[0], [wheelTowards(unit, from, lane.point, aside)], [full], lastWheels(charger, lane, nearerFirst)];
    return { lane, attempt, plain, ends: [...plain.flat(), full - end * MOST_WHEEL] };
  });
  for (const family of present(lanes[0]).plain.keys()) {
    for (const { attempt, plain } of lanes) {
      for (const degrees of present(plain[family])) {
        const trial = attempt(degrees);
        if (typeof trial === 'object') yield trial;
      }
    }
  }
  if (thorough) for (const { lane, ends, attempt } of lanes) yield* searchLane(course, lane, ends, attempt);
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

/** What `judge` accepts of the runs that scrape past a corner. A narrow way through holds one of these. */
export function* scrapingRuns<T extends object>(course: Course, judge: (run: Run) => Trial<T>): Generator<T> {
  const { charger } = course;
  const { unit, from, target } = charger;
  const far = distance(from, target) + unit.reach + target.reach;
  const edge = unit.width / 2 + target.shape.radius - JUST_BEYOND;
  const clipping = target.shape.points.flatMap((point) => [-edge, edge].map((aside): Lane => ({ point, aside })));
  for (const lane of course.care === 'FINE' ? [...course.grazingLanes, ...clipping] : []) {
    const ends = [wheelTowards(unit, from, lane.point, lane.aside), ...lastWheels(charger, lane)];
    yield* searchLane(course, lane, ends, (degrees) => {
      const legs = legsOf(charger, lane, degrees);
      if (!legs) return undefined;
      course.spend(2);
      const run = runUntilTouch(unit, routeOf(unit, from, legs.before, degrees, far), target);
      return run ? judge(run) : 'wide';
    });
  }
}

/** The models of a unit's front that are opposite a round base, whose Centre lies so far to its right. */
export function modelsOpposite(unit: Unit, { width }: Unit, aside: number): number {
  return unit
    .exposed('FRONT')
    .filter(({ from, to }) => atMost(from, aside + width / 2) && atMost(aside - width / 2, to)).length;
}

/** How far to its right a charger would rather have the Centre of a target that it does not align with. */
export const wantedAside = (from: Pose, target: Unit, offset: number | undefined): number =>
  offset === undefined ? seenFrom(from, target).right : -offset;

const RUN_UPS = [0, 0.25, 0.5, 0.75];

/** Runs at a target that is not aligned with. On a round base, those that bring the most models opposite it come first. */
export function* runsAt(unit: Unit, from: Pose, target: Unit, offset?: number): Generator<Run> {
  const far = distance(from, target) + unit.reach + target.reach;
  const natural = wantedAside(from, target, offset);
  const edge = unit.width / 2 - JUST_BEYOND;
  const [front, radius] = [unit.exposed('FRONT'), target.width / 2];
  const spots = (target.isRound ? front : [])
    .flatMap(({ from: left, to }) => [to, (left + to) / 2, to + radius, left - radius])
    .filter((aside) => Math.abs(aside) < edge);
  const aimAt = (point: Point, asides: number[]): { point: Point; aside: number }[] =>
    ranked(asides, (aside) => Math.abs(aside - natural)).map((aside) => ({ point, aside }));
  const aims = [
    ...ranked(aimAt(target, [natural, ...spots]), ({ aside }) => -modelsOpposite(unit, target, aside)),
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
