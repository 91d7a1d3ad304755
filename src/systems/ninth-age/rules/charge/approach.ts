import { groupBy, sum } from '../../../../engine/collections.js';
import { seenFrom, type Block, type Face } from '../../../../engine/geometry/blocks.js';
import { distance, turnBetween, type Point, type Pose } from '../../../../engine/geometry/points.js';
import { exceeds, NOISE, ranked } from '../../../../engine/geometry/precision.js';
import { lift, swing, touchPoint, type Motion, type Swing } from '../../../../engine/geometry/routes.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Stand } from '../../battle/formation.js';
import type { Obstacle, Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { standsInContact } from '../general/contact.js';
import { frontEdgeAt, mayReach } from '../general/measuring.js';
import { crowding, fitsOnTable, GRAZE, isEnemyOf, overlaps } from '../general/spacing.js';
import { MOST_WHEEL } from '../movement/wheeling.js';
import { Course } from './course.js';
import { frameOf, placingAt, placingsOf, type Meeting, type Placing } from './placings.js';
import { runsAt, runsTo, scrapingRuns, straightOffset, type Run } from './routes.js';
import type { Trial } from './wheels.js';

export const chargeMoveRule = book.rule('charge-move', 'SOURCED', {
  title: en`Charge Move`.ru`Движение нападения`,
  statement: en`A charger goes forward any distance, with one wheel of up to 90 degrees, meets the facing that it is Located in, and turns flush about the point of contact. It must touch the fewest other enemies, let the most chargers in, turn the target least, and then bring the most models into contact.`
    .ru`Нападающий идёт вперёд на любое расстояние с одним захождением до 90 градусов, касается стороны, в секторе которой стоит, и выравнивается вокруг точки контакта. По старшинству: задеть меньше других врагов, вместить больше нападающих, меньше повернуть цель, ввести в контакт больше моделей.`,
});

/** How many placings are still tried once a ruling's work is spent. */
const FEWEST_TRIED = 3;

export interface Charger {
  readonly unit: Unit;
  readonly from: Pose;
  readonly target: Unit;
  readonly facing: Face;
  readonly flying?: boolean;
  /** It makes a charge that it declared, and no Pursuit Move. */
  readonly declared?: boolean;
  /** It is picked up and put down flush, as a pursuer is whose pivot meets an enemy. */
  readonly lifted?: boolean;
  /** It is part of the way in, and has made its one wheel. */
  readonly wheeled?: boolean;
  /** Terrain that it has tested for in this move already. */
  readonly tested?: Set<Obstacle>;
  /** Units that it may pass through, though not end on. */
  readonly through?: readonly Obstacle[];
  /** Other enemies that it may touch if it must. */
  readonly mayTouch: (enemy: Obstacle) => boolean;
  /** It was declared as a Blocked Path, and goes straight ahead no farther than this. */
  readonly blockedRange?: number;
  /** Where it would rather end, among equals: so far to its right of the middle of the facing. */
  readonly offset?: number;
}

export interface Approach {
  readonly charger: Charger;
  readonly route: readonly Motion[];
  readonly end: Pose;
  readonly contact: Point;
  readonly placing?: Placing;
  /** The other enemies that it touches. */
  readonly others: readonly Obstacle[];
  /** Where the target must move to. */
  readonly targetEnd?: Pose;
  readonly blockedPath?: boolean;
}

/** What a charge must find room among. */
export interface Ground {
  /** Neither the charger nor the target. */
  readonly obstacles: readonly Obstacle[];
  /** The target's models that are in contact already. */
  readonly taken?: ReadonlySet<Stand>;
  readonly edgeless?: boolean;
  /** It is one of many that are being compared, so narrow gaps are not looked for. */
  readonly hasty?: boolean;
}

export function groundFor(battle: Battle, { unit, from, target }: Charger): Ground {
  const reach = Math.SQRT2 * distance(from, target) + 4 * (unit.reach + target.reach) + battle.tolerance;
  return {
    obstacles: battle.obstaclesTo(unit).filter((obstacle) => obstacle !== target && mayReach(from, reach, obstacle)),
    taken: standsInContact(battle, target),
  };
}

/** The enemies that a unit would touch at this pose; undefined if there is no room for it there. */
export function roomAt(
  battle: Battle,
  unit: Unit,
  pose: Pose,
  { obstacles, edgeless }: Ground,
): Obstacle[] | undefined {
  if (!edgeless && !fitsOnTable(battle, unit, pose)) return undefined;
  const touching = crowding(battle, unit, pose, obstacles, 0);
  const inset = (obstacle: Obstacle): number => GRAZE + (overlaps(unit, unit, obstacle) ? battle.tolerance : 0);
  if (touching.some((obstacle) => overlaps(unit, pose, obstacle, inset(obstacle)))) return undefined;
  return touching.filter((obstacle) => isEnemyOf(unit, obstacle));
}

export function meetingOf(charger: Charger, { obstacles, taken }: Ground): Meeting {
  const { unit, from, target, facing: otherFacing, lifted, offset } = charger;
  const frame = frameOf(target, otherFacing, from.heading);
  const natural = lifted ? seenFrom(frame, from).right : straightOffset(unit, from, frame);
  return {
    unit,
    facing: 'FRONT',
    other: target,
    otherFacing,
    frame,
    obstacles,
    taken,
    natural,
    preferred: offset === undefined ? natural : -offset,
  };
}

export const aligning = ({ arrival, contact }: Run, { heading }: Pose): Swing =>
  swing(arrival, contact, turnBetween(arrival.heading, heading));

/** The offset at which aligning leaves a run; undefined if it has met some other facing. */
export function offsetAfter(unit: Unit, frame: Block, run: Run): number | undefined {
  const align = aligning(run, { x: frame.x, y: frame.y, heading: frame.heading + 180 });
  const { right, forward } = seenFrom(frame, align.to);
  const flush = Math.abs(forward - (frame.depth + unit.depth) / 2) < GRAZE;
  return flush && !exceeds(Math.abs(align.degrees), MOST_WHEEL) ? right : undefined;
}

function alignedRun(course: Course, run: Run, placing: Placing, others: readonly Obstacle[]): Trial<Approach> {
  const { charger } = course;
  const end = placing.pose;
  const align = aligning(run, end);
  const hitch = course.hitchOn(run.route, others);
  if (hitch) return hitch;
  if (Math.abs(align.degrees) < NOISE) {
    const contact = touchPoint(frontEdgeAt(charger.unit, end), charger.target.shape);
    return { charger, route: run.route, end, contact, placing, others };
  }
  const blocker = course.blocker(align, others);
  if (blocker) return `align ${blocker.id}`;
  return { charger, route: [...run.route, align], end, contact: run.contact, placing, others };
}

function reach(course: Course, frame: Block, placing: Placing, others: readonly Obstacle[]): Approach | undefined {
  const { charger } = course;
  if (charger.lifted) {
    const end = placing.pose;
    const contact = touchPoint(frontEdgeAt(charger.unit, end), charger.target.shape);
    return { charger, route: [lift(charger.from, end)], end, contact, placing, others };
  }
  const [approach] = runsTo(course, frame, placing, (run) => alignedRun(course, run, placing, others));
  return approach;
}

/** A narrow way may lead only to offsets between those that `placingsOf` lists. */
function scrapingApproaches(battle: Battle, charger: Charger, ground: Ground, meeting: Meeting): Approach[] {
  const course = new Course(battle, charger, ground);
  const found = scrapingRuns(course, (run) => {
    const offset = offsetAfter(charger.unit, meeting.frame, run);
    if (offset === undefined) return 'facing';
    const placing = placingAt(meeting, offset);
    const others = othersAt(course, placing.pose);
    return others ? alignedRun(course, run, placing, others) : 'room';
  });
  return ranked([...found], ({ placing }) => placing?.astray ?? 0);
}

/** The other enemies that a charger would touch at this pose; undefined if it may not end there. */
export function othersAt(course: Course, pose: Pose): Obstacle[] | undefined {
  const { battle, charger, ground } = course;
  const near = ground.obstacles.filter((obstacle) => mayReach(pose, charger.unit.reach, obstacle));
  course.spend(ground.obstacles.length / 50 + sum(near.map(({ shape }) => shape.points.length / 4)));
  const others = roomAt(battle, charger.unit, pose, ground);
  return others?.every(charger.mayTouch) ? others : undefined;
}

/** At a fleeing unit or a round base. */
function* unalignedApproaches(course: Course): Generator<Approach> {
  const { charger } = course;
  const judge = ({ route, arrival: end, contact }: Run): Trial<Approach> =>
    course.hitchOn(route) ??
    (othersAt(course, end)?.length === 0 ? { charger, route, end, contact, others: [] } : 'room');
  for (const run of runsAt(charger.unit, charger.from, charger.target, charger.offset)) {
    course.spend(2);
    const trial = judge(run);
    if (typeof trial === 'object') yield trial;
    if (course.exhausted) return;
  }
  yield* scrapingRuns(course, judge);
}

interface Search {
  readonly course: Course;
  readonly meeting: Meeting;
  /** How many other enemies are touched, by each placing tried that touches any. */
  readonly crowded: Set<number>;
  scraping?: Approach[];
}

/** Of the placings with as many models in contact, those that touch so many other enemies. */
function* among(search: Search, equals: readonly Placing[], touched: number): Generator<Approach> {
  const { course, meeting, crowded } = search;
  let roomy = false;
  let reached = false;
  for (const placing of course.exhausted ? equals.slice(0, FEWEST_TRIED) : equals) {
    const others = othersAt(course, placing.pose);
    if (others && others.length > 0) crowded.add(others.length);
    if (others?.length !== touched) continue;
    const approach = reach(course, meeting.frame, placing, others);
    if (approach) yield approach;
    roomy = true;
    reached ||= approach !== undefined;
    if (course.exhausted) return;
  }
  if (reached || !roomy || course.ground.hasty) return;
  search.scraping ??= scrapingApproaches(course.battle, course.charger, course.ground, meeting);
  yield* search.scraping.filter(
    ({ placing, others }) => placing?.models === equals[0]?.models && others.length === touched,
  );
}

/** The Charge Moves that leave the target where it is, best first. */
export function* approachesOf(battle: Battle, charger: Charger, ground: Ground): Generator<Approach> {
  const course = new Course(battle, charger, ground);
  if (!charger.lifted && (charger.target.isRound || charger.target.fleeing)) {
    yield* unalignedApproaches(course);
    return;
  }
  const meeting = meetingOf(charger, ground);
  const placings = placingsOf(battle, meeting);
  course.spend(placings.length);
  const search: Search = { course, meeting, crowded: new Set() };
  const tiers = groupBy(placings, ({ models }) => models);
  for (const tier of course.exhausted ? tiers.slice(0, FEWEST_TRIED) : tiers) yield* among(search, tier, 0);
  for (const touched of ranked([...search.crowded], (count) => count)) {
    for (const tier of tiers) if (!course.exhausted) yield* among(search, tier, touched);
  }
}

export function firstApproach(battle: Battle, charger: Charger, ground: Ground): Approach | undefined {
  const [best] = approachesOf(battle, charger, ground);
  return best;
}
