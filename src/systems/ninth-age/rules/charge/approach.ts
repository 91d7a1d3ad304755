import { seenFrom, type Block, type Face } from '../../../../engine/geometry/blocks.js';
import { turnBetween, type Point, type Pose } from '../../../../engine/geometry/points.js';
import { NOISE, ranked } from '../../../../engine/geometry/precision.js';
import { lift, swing, touchPoint, type Motion, type Swing } from '../../../../engine/geometry/routes.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Stand } from '../../battle/formation.js';
import type { Obstacle, Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { standsInContact } from '../general/contact.js';
import { frontEdgeAt } from '../general/measuring.js';
import {
  crowding,
  entersAfter,
  fitsOnTable,
  GRAZE,
  isEnemyOf,
  keepsFrontOnTable,
  overlaps,
} from '../general/spacing.js';
import { frameOf, placingsOf, type Meeting, type Placing } from './placings.js';
import { runsAt, runsTo, straightOffset, type Run } from './routes.js';

export const chargeMoveRule = book.rule('charge-move', 'SOURCED', {
  title: en`Charge Move`.ru`Движение нападения`,
  statement: en`A charger goes forward any distance, with one wheel of up to 90 degrees, meets the facing that it is Located in, and turns flush about the point of contact. It must touch the fewest other enemies, let the most chargers in, turn the target least, and then bring the most models into contact.`
    .ru`Нападающий идёт вперёд на любое расстояние с одним захождением до 90 градусов, касается стороны, в секторе которой стоит, и выравнивается вокруг точки контакта. По старшинству: задеть меньше других врагов, вместить больше нападающих, меньше повернуть цель, ввести в контакт больше моделей.`,
});

export interface Charger {
  readonly unit: Unit;
  readonly from: Pose;
  readonly target: Unit;
  readonly facing: Face;
  readonly flying?: boolean;
  /** It is picked up and put down flush, as a pursuer is whose pivot meets an enemy. */
  readonly lifted?: boolean;
  /** Units that it may pass through, though not end on. */
  readonly through?: readonly Obstacle[];
  /** Other enemies that it may touch if it must. */
  readonly mayTouch: (enemy: Obstacle) => boolean;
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
  /** Counts the routes tried, for a search that must bound its work. */
  readonly effort?: { routes: number };
}

export const groundFor = (battle: Battle, { unit, target }: Charger): Ground => ({
  obstacles: battle.obstaclesTo(unit).filter((obstacle) => obstacle !== target),
  taken: standsInContact(battle, target),
});

export function inTheWay({ flying, through }: Charger, { obstacles }: Ground): readonly Obstacle[] {
  if (flying) return [];
  return through ? obstacles.filter((obstacle) => !through.some(({ id }) => id === obstacle.id)) : obstacles;
}

export function isOpen(battle: Battle, charger: Charger, ground: Ground, route: readonly Motion[]): boolean {
  const { unit, from, target } = charger;
  const obstacles = [target, ...inTheWay(charger, ground)];
  if (ground.effort) ground.effort.routes++;
  return route.every(
    (motion) =>
      (ground.edgeless ?? keepsFrontOnTable(battle, unit, motion)) &&
      entersAfter(battle, unit, motion, obstacles, from) === Infinity,
  );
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
    preferred: offset === undefined ? natural : -offset,
  };
}

export const aligning = ({ arrival, contact }: Run, { heading }: Pose): Swing =>
  swing(arrival, contact, turnBetween(arrival.heading, heading));

function reach(
  battle: Battle,
  charger: Charger,
  ground: Ground,
  frame: Block,
  placing: Placing,
  others: Obstacle[],
): Approach | undefined {
  const { unit, from, target } = charger;
  const end = placing.pose;
  if (charger.lifted) {
    return {
      charger,
      route: [lift(from, end)],
      end,
      contact: touchPoint(frontEdgeAt(unit, end), target.shape),
      placing,
      others,
    };
  }
  for (const run of runsTo(unit, from, frame, placing)) {
    const align = aligning(run, end);
    const flush = Math.abs(align.degrees) < NOISE;
    if (!isOpen(battle, charger, ground, run.route)) continue;
    if (!flush && entersAfter(battle, unit, align, inTheWay(charger, ground), from) < Infinity) continue;
    const contact = flush ? touchPoint(frontEdgeAt(unit, end), target.shape) : run.contact;
    return { charger, route: flush ? run.route : [...run.route, align], end, contact, placing, others };
  }
  return undefined;
}

/** The Charge Moves that leave the target where it is, best first. */
export function* approachesOf(battle: Battle, charger: Charger, ground: Ground): Generator<Approach> {
  const { unit, from, target, mayTouch } = charger;
  if (!charger.lifted && (target.isRound || target.fleeing)) {
    for (const { route, arrival: end, contact } of runsAt(unit, from, target)) {
      if (roomAt(battle, unit, end, ground)?.length !== 0 || !isOpen(battle, charger, ground, route)) continue;
      yield { charger, route, end, contact, others: [] };
    }
    return;
  }
  const meeting = meetingOf(charger, ground);
  const crowded: { placing: Placing; others: Obstacle[] }[] = [];
  for (const placing of placingsOf(battle, meeting)) {
    const others = roomAt(battle, unit, placing.pose, ground);
    if (others?.length && others.every(mayTouch)) crowded.push({ placing, others });
    const approach = others?.length === 0 && reach(battle, charger, ground, meeting.frame, placing, others);
    if (approach) yield approach;
  }
  for (const { placing, others } of ranked(crowded, (one) => one.others.length)) {
    const approach = reach(battle, charger, ground, meeting.frame, placing, others);
    if (approach) yield approach;
  }
}

export function firstApproach(battle: Battle, charger: Charger, ground: Ground): Approach | undefined {
  const [best] = approachesOf(battle, charger, ground);
  return best;
}
