/** Losses to Dangerous Terrain on the way to an enemy or the table edge, which may keep a unit from getting there. */
import { blockAt, outlineOf } from '../../../../engine/geometry/blocks.js';
import { ahead, type Pose } from '../../../../engine/geometry/points.js';
import { ranked } from '../../../../engine/geometry/precision.js';
import { meetsAfter, poseAt, slide, swing, type Motion } from '../../../../engine/geometry/routes.js';
import type { Shape } from '../../../../engine/geometry/shapes.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Obstacle, Unit } from '../../battle/unit.js';
import { crossTerrain, type Crossing } from '../damage/dangerous-terrain.js';
import { panicRule } from '../psychology/alarms.js';
import { flee, headingAway } from '../psychology/flight.js';
import { panics } from '../psychology/panic.js';

/** Where a unit came into the last feature that wounded it, by when all of its losses were due. */
export interface Entry {
  readonly feature: Obstacle;
  readonly motion: Motion;
  /** Of the survivors, with their front where it then was. */
  readonly pose: Pose;
}

function poseAfter(motion: Motion, after: number): Pose {
  if (motion.kind === 'SWING') return swing(motion.from, motion.pivot, Math.sign(motion.degrees) * after).to;
  return motion.kind === 'SLIDE' ? slide(motion.from, after).to : motion.to;
}

/** The pose that leaves a unit's front where it was at this one, when the unit was so deep. */
export const withFrontAsAt = (unit: Unit, pose: Pose, depth: number): Pose =>
  poseAt(ahead(pose, pose.heading, (depth - unit.depth) / 2), pose.heading);

/** Tests a unit that has made this move. It has an entry if it was wounded and is still there. */
export function crossOnTheWay(
  battle: Battle,
  unit: Unit,
  route: readonly Motion[],
  crossing: Crossing = {},
): Entry | undefined {
  const size = { width: unit.width, depth: unit.depth };
  const shapeAt = (pose: Pose): Shape => outlineOf(blockAt(pose, pose.heading, size));
  const end = poseAt(unit, unit.heading);
  const legs = crossing.flying ? [slide(route[0]?.from ?? end, 0), slide(end, 0)] : route;
  const entries = crossTerrain(battle, unit, route, crossing).flatMap((feature) => {
    for (const [leg, motion] of legs.entries()) {
      const after = meetsAfter(shapeAt, motion, feature.shape);
      if (after < Infinity) return [{ feature, leg, motion, after }];
    }
    return [];
  });
  const late = ranked(entries, ({ after }) => after);
  const last = ranked(late, ({ leg }) => leg).at(-1);
  if (!last || !unit.onTable) return undefined;
  const { feature, motion, after } = last;
  return { feature, motion, pose: withFrontAsAt(unit, poseAfter(motion, after), size.depth) };
}

/** Takes any Panic Test that the unit owes as from its entry. True if it fails, and it is then left there. */
export function panicsAt(battle: Battle, unit: Unit, { pose }: Entry): boolean {
  const alarm = battle.alarms.find((one) => one.unit === unit);
  if (!alarm) return false;
  const arrived = poseAt(unit, unit.heading);
  unit.moveTo(pose, pose.heading);
  if (panics(battle, alarm)) return true;
  unit.moveTo(arrived, arrived.heading);
  return false;
}

export function fleeShortOf(battle: Battle, unit: Unit, { feature }: Entry, target?: Unit): void {
  const goal: Unit | Phrase = target ?? en`the table edge`.ru`края стола`;
  battle.ruling.say(panicRule, {
    by: unit,
    target,
    text: en`${unit} panics on its way, so it never reaches ${goal}, and flees from where it entered ${feature}.`
      .ru`${unit} паникует по пути, поэтому не доходит до ${goal} и бежит с того места, где вошёл в ${feature}.`,
  });
  flee(battle, unit, headingAway(battle, unit));
}
