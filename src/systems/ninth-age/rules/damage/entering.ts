/** Where along a move the losses to Dangerous Terrain fell. */
import { ahead, type Pose } from '../../../../engine/geometry/points.js';
import { ranked } from '../../../../engine/geometry/precision.js';
import { meetsAfter, poseAt, slide, swing, type Motion } from '../../../../engine/geometry/routes.js';
import type { Obstacle, Unit } from '../../battle/unit.js';

/** Where a unit came into the last feature that wounded it, by when all of its losses were due. */
export interface Entry {
  readonly feature: Obstacle;
  readonly motion: Motion;
  readonly pose: Pose;
}

function poseAfter(motion: Motion, after: number): Pose {
  if (motion.kind === 'SWING') return swing(motion.from, motion.pivot, Math.sign(motion.degrees) * after).to;
  return motion.kind === 'SLIDE' ? slide(motion.from, after).to : motion.to;
}

/** The pose that leaves a unit's front where it was at this one, when the unit was so deep. */
export const withFrontAsAt = (unit: Unit, pose: Pose, depth: number): Pose =>
  poseAt(ahead(pose, pose.heading, (depth - unit.depth) / 2), pose.heading);

/** For a unit that stands at the end of this route, and is yet to take its losses. */
export function lastEntry(
  unit: Unit,
  route: readonly Motion[],
  features: readonly Obstacle[],
  flying: boolean,
): Entry | undefined {
  const end = poseAt(unit, unit.heading);
  const legs = flying ? [slide(route[0]?.from ?? end, 0), slide(end, 0)] : route;
  const entries = features.flatMap((feature) => {
    for (const [leg, motion] of legs.entries()) {
      const after = meetsAfter((pose) => unit.shapeAt(pose), motion, feature.shape);
      if (after < Infinity) return [{ feature, leg, motion, after }];
    }
    return [];
  });
  const late = ranked(entries, ({ after }) => after);
  const last = ranked(late, ({ leg }) => leg).at(-1);
  return last && { feature: last.feature, motion: last.motion, pose: poseAfter(last.motion, last.after) };
}
