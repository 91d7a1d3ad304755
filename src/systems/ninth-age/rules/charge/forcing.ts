/** Charges that can be completed only by moving the target. */
import { sum } from '../../../../engine/collections.js';
import { seenFrom } from '../../../../engine/geometry/blocks.js';
import type { Pose } from '../../../../engine/geometry/points.js';
import { atMost, exceeds, JUST_BEYOND } from '../../../../engine/geometry/precision.js';
import { slide, swing } from '../../../../engine/geometry/routes.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Obstacle, Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { isEngaged } from '../general/contact.js';
import { mayReach } from '../general/measuring.js';
import { entersAfter, isEnemyOf } from '../general/spacing.js';
import {
  aligning,
  firstApproach,
  meetingOf,
  offsetAfter,
  roomAt,
  type Approach,
  type Charger,
  type Ground,
} from './approach.js';
import { Course, swollen } from './course.js';
import { placingAt, placingsOf, type Placing } from './placings.js';
import { runsTo, runUntilTouch, scrapingRuns, type Run } from './routes.js';
import type { Trial } from './wheels.js';

export const blockedPathRule = book.rule('blocked-path', 'SOURCED', {
  title: en`Blocked Path`.ru`Перекрытый путь`,
  statement: en`If only unengaged enemies or the table edge prevent a charge, the charger may go straight ahead within its range, and the target reforms to meet it.`
    .ru`Если нападению мешают только несвязанные боем враги или край стола, нападающий может идти прямо в пределах своей дальности, а цель перестраивается ему навстречу.`,
});

/** A turn that something stops ends this many degrees short of it. */
export const TURN_MARGIN = 0.02;

const MOST_PLACINGS_TRIED = 24;

/** With each enemy swollen, so that stopping against it does not read as contact. */
export const keptOff = ({ tolerance }: Battle, unit: Unit, obstacles: readonly Obstacle[]): Obstacle[] =>
  obstacles.map((obstacle) => (isEnemyOf(unit, obstacle) ? swollen(obstacle, tolerance + JUST_BEYOND) : obstacle));

const canBeMoved = (battle: Battle, target: Unit): boolean =>
  !target.isRound && !target.fleeing && !isEngaged(battle, target);

interface Turning {
  readonly approach: Approach;
  readonly turn: number;
}

/** The charger aligns as far as it can, and the target turns the rest of the way, which is as little as will do. */
export function turningTarget(battle: Battle, charger: Charger, ground: Ground): Approach | undefined {
  const { unit, target } = charger;
  const course = new Course(battle, charger, ground);
  if (charger.lifted || !canBeMoved(battle, target)) return undefined;
  const meeting = meetingOf(charger, ground);
  const [forCharger, forTarget] = [keptOff(battle, unit, ground.obstacles), keptOff(battle, target, ground.obstacles)];
  const near = ground.obstacles.filter((obstacle) => mayReach(target, 3 * (unit.reach + target.reach), obstacle));
  const cost = ground.obstacles.length / 25 + sum(near.map(({ shape }) => shape.points.length / 8));
  let best: Turning | undefined;
  const judge = (search: Course, run: Run, placing: Placing): Trial<Turning> => {
    const hitch = search.hitchOn(run.route);
    if (hitch) return hitch;
    search.spend(cost);
    const align = aligning(run, placing.pose);
    const free = Math.max(0, entersAfter(battle, unit, align, forCharger, run.arrival) - TURN_MARGIN);
    const turn = Math.abs(align.degrees) - free;
    if (atMost(turn, 0) || (best && atMost(best.turn - TURN_MARGIN, turn))) return undefined;
    const own = swing(run.arrival, run.contact, Math.sign(align.degrees) * free);
    const theirs = swing(target, run.contact, -Math.sign(align.degrees) * turn);
    const fits = (one: Unit, pose: Pose): boolean => roomAt(battle, one, pose, ground)?.length === 0;
    search.spend(cost);
    if (!fits(unit, own.to) || !fits(target, theirs.to) || entersAfter(battle, target, theirs, forTarget) < Infinity)
      return 'room';
    const route = [...run.route, own];
    return {
      turn,
      approach: { charger, route, end: own.to, contact: run.contact, placing, others: [], targetEnd: theirs.to },
    };
  };
  const placings = placingsOf(battle, meeting);
  const stride = Math.ceil(placings.length / MOST_PLACINGS_TRIED);
  for (const [index, placing] of placings.entries()) {
    if (course.exhausted) break;
    if (index % stride !== 0 && exceeds(Math.abs(placing.offset - meeting.preferred), 0)) continue;
    for (const better of runsTo(course, meeting.frame, placing, (run) => judge(course, run, placing))) best = better;
  }
  const scraping = new Course(battle, charger, ground);
  const scrapes = scrapingRuns(scraping, (run) => {
    const offset = offsetAfter(unit, meeting.frame, run);
    return offset === undefined ? 'facing' : judge(scraping, run, placingAt(meeting, offset));
  });
  for (const better of scrapes) best = better;
  return best?.approach;
}

export function blockedPath(battle: Battle, charger: Charger, ground: Ground, range: number): Approach | undefined {
  const { unit, from, target, facing: face } = charger;
  const run = canBeMoved(battle, target) ? runUntilTouch(unit, [slide(from, range)], target) : undefined;
  if (!run || new Course(battle, charger, ground).hitchOn(run.route)) return undefined;
  if (roomAt(battle, unit, run.arrival, ground)?.length !== 0) return undefined;
  const loose: Obstacle[] = battle.enemiesOf(unit).filter((enemy) => !isEngaged(battle, enemy));
  const obstacles = ground.obstacles.filter((obstacle) => !loose.includes(obstacle));
  const cleared = { obstacles, edgeless: true };
  if (!firstApproach(battle, charger, cleared) && !turningTarget(battle, charger, cleared)) return undefined;
  const frame = unit.at(run.arrival);
  const placing = placingsOf(battle, {
    unit: target,
    facing: face,
    other: unit,
    otherFacing: 'FRONT',
    frame,
    preferred: seenFrom(frame, target).right,
    obstacles: ground.obstacles,
  }).find(({ pose }) => roomAt(battle, target, pose, ground)?.length === 0);
  return (
    placing && {
      charger,
      route: run.route,
      end: run.arrival,
      contact: run.contact,
      others: [],
      targetEnd: placing.pose,
      blockedPath: true,
    }
  );
}
