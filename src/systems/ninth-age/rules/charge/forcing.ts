/** Charges that can be completed only by moving the target. */
import { seenFrom } from '../../../../engine/geometry/blocks.js';
import { atMost, exceeds, JUST_BEYOND } from '../../../../engine/geometry/precision.js';
import { slide, swing } from '../../../../engine/geometry/routes.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Obstacle, Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { isEngaged } from '../general/contact.js';
import { entersAfter, isEnemyOf } from '../general/spacing.js';
import {
  aligning,
  firstApproach,
  isOpen,
  meetingOf,
  roomAt,
  type Approach,
  type Charger,
  type Ground,
} from './approach.js';
import { placingsOf } from './placings.js';
import { runsTo, runUntilTouch } from './routes.js';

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
  obstacles.map((obstacle) => {
    if (!isEnemyOf(unit, obstacle)) return obstacle;
    const { id, side, x, y, shape, reach } = obstacle;
    const margin = tolerance + JUST_BEYOND;
    return { id, side, x, y, reach: reach + margin, shape: { points: shape.points, radius: shape.radius + margin } };
  });

const canBeMoved = (battle: Battle, target: Unit): boolean =>
  !target.isRound && !target.fleeing && !isEngaged(battle, target);

/** The charger aligns as far as it can, and the target turns the rest of the way. */
export function turningTarget(battle: Battle, charger: Charger, ground: Ground): Approach | undefined {
  const { unit, from, target } = charger;
  if (charger.lifted || !canBeMoved(battle, target)) return undefined;
  const meeting = meetingOf(charger, ground);
  const [forCharger, forTarget] = [keptOff(battle, unit, ground.obstacles), keptOff(battle, target, ground.obstacles)];
  const placings = placingsOf(battle, meeting);
  const stride = Math.ceil(placings.length / MOST_PLACINGS_TRIED);
  let best: { approach: Approach; turn: number } | undefined;
  for (const [index, placing] of placings.entries()) {
    if (index % stride !== 0 && exceeds(Math.abs(placing.offset - meeting.preferred), 0)) continue;
    for (const run of runsTo(unit, from, meeting.frame, placing)) {
      if (!isOpen(battle, charger, ground, run.route)) continue;
      const align = aligning(run, placing.pose);
      const free = Math.max(0, entersAfter(battle, unit, align, forCharger, run.arrival) - TURN_MARGIN);
      const turn = Math.abs(align.degrees) - free;
      if (atMost(turn, 0) || (best && atMost(best.turn, turn))) continue;
      const own = swing(run.arrival, run.contact, Math.sign(align.degrees) * free);
      const theirs = swing(target, run.contact, -Math.sign(align.degrees) * turn);
      if (roomAt(battle, unit, own.to, ground)?.length !== 0 || roomAt(battle, target, theirs.to, ground)?.length !== 0)
        continue;
      if (entersAfter(battle, target, theirs, forTarget) < Infinity) continue;
      const route = [...run.route, own];
      best = {
        turn,
        approach: { charger, route, end: own.to, contact: run.contact, placing, others: [], targetEnd: theirs.to },
      };
    }
  }
  return best?.approach;
}

export function blockedPath(battle: Battle, charger: Charger, ground: Ground, range: number): Approach | undefined {
  const { unit, from, target, facing: face } = charger;
  const run = canBeMoved(battle, target) ? runUntilTouch(unit, [slide(from, range)], target) : undefined;
  if (!run || !isOpen(battle, charger, ground, run.route) || roomAt(battle, unit, run.arrival, ground)?.length !== 0)
    return undefined;
  const loose: Obstacle[] = battle.enemiesOf(unit).filter((enemy) => !isEngaged(battle, enemy));
  const obstacles = ground.obstacles.filter((obstacle) => !loose.includes(obstacle));
  if (!firstApproach(battle, charger, { obstacles, edgeless: true })) return undefined;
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
