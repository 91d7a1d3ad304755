/** Panic from Dangerous Terrain on the way in, which comes before the charger is engaged. */
import { blockAt, outlineOf } from '../../../../engine/geometry/blocks.js';
import { ahead, type Pose } from '../../../../engine/geometry/points.js';
import { ranked } from '../../../../engine/geometry/precision.js';
import { lift, meetsAfter, poseAt, slide, swing, type Motion } from '../../../../engine/geometry/routes.js';
import type { Shape } from '../../../../engine/geometry/shapes.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Obstacle } from '../../battle/unit.js';
import { crossTerrain } from '../damage/dangerous-terrain.js';
import { isEngaged } from '../general/contact.js';
import { panicRule } from '../psychology/alarms.js';
import { flee, headingAway } from '../psychology/flight.js';
import { panics } from '../psychology/panic.js';
import { chargeMoveRule, type Approach } from './approach.js';

interface Entry {
  readonly feature: Obstacle;
  readonly leg: number;
  readonly after: number;
  readonly pose: Pose;
}

function poseAfter(motion: Motion, after: number): Pose {
  if (motion.kind === 'SWING') return swing(motion.from, motion.pivot, Math.sign(motion.degrees) * after).to;
  return motion.kind === 'SLIDE' ? slide(motion.from, after).to : motion.to;
}

/** Where a charger came into the last of these features, by when all of its losses were due. */
function lastEntry(
  features: readonly Obstacle[],
  { charger, route, end }: Approach,
  shapeAt: (pose: Pose) => Shape,
): Entry | undefined {
  const legs = charger.flying ? [slide(charger.from, 0), slide(end, 0)] : route;
  const entries = features.flatMap((feature): Entry[] => {
    for (const [leg, motion] of legs.entries()) {
      const after = meetsAfter(shapeAt, motion, feature.shape);
      if (after < Infinity) return [{ feature, leg, after, pose: poseAfter(motion, after) }];
    }
    return [];
  });
  const late = ranked(entries, ({ after }) => after);
  return ranked(late, ({ leg }) => leg).at(-1);
}

/** A target that was moved to meet a charger goes back if none has reached it. */
function turnBack(battle: Battle, { charger: { unit, target } }: Approach, stood: Pose): void {
  const moved = target.x !== stood.x || target.y !== stood.y || target.heading !== stood.heading;
  if (!moved || isEngaged(battle, target)) return;
  target.moveTo(stood, stood.heading);
  battle.ruling.say(chargeMoveRule, {
    by: target,
    text: en`${unit} never reaches ${target}, which stays as it stood.`
      .ru`${unit} не доходит до ${target}, и тот остаётся как стоял.`,
  });
}

/** Tests a charger that has made this move for Dangerous Terrain, and then for panic, as from where it met it. */
export function crossOnCharge(battle: Battle, approach: Approach, stood: Pose, targetStood: Pose): void {
  const { unit, target, flying, declared } = approach.charger;
  const size = { width: unit.width, depth: unit.depth };
  // A pursuer's route begins after its pivot, and the ground where it stood before that counts too.
  const wounding = crossTerrain(battle, unit, declared ? approach.route : [lift(stood, stood), ...approach.route], {
    flying,
  });
  if (!unit.onTable) turnBack(battle, approach, targetStood);
  const alarm = declared && battle.alarms.find((one) => one.unit === unit);
  const entry = alarm && lastEntry(wounding, approach, (pose) => outlineOf(blockAt(pose, pose.heading, size)));
  if (!alarm || !entry || !unit.onTable) return;
  const { pose, feature } = entry;
  const arrived = poseAt(unit, unit.heading);
  unit.moveTo(ahead(pose, pose.heading, (size.depth - unit.depth) / 2), pose.heading);
  if (!panics(battle, alarm)) {
    unit.moveTo(arrived, arrived.heading);
    return;
  }
  if (!isEngaged(battle, target)) target.moveTo(targetStood, targetStood.heading);
  battle.ruling.say(panicRule, {
    by: unit,
    target,
    text: en`${unit} panics on its way in, so it never reaches ${target}, and flees from where it entered ${feature}.`
      .ru`${unit} паникует по пути, поэтому не доходит до ${target} и бежит с того места, где вошёл в ${feature}.`,
  });
  flee(battle, unit, headingAway(battle, unit));
}
