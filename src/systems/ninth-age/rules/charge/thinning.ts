/** A charger whose front has been narrowed by Dangerous Terrain, so that the move planned for it no longer fits. */
import { distance, turnBetween, type Pose } from '../../../../engine/geometry/points.js';
import { exceeds, JUST_BEYOND } from '../../../../engine/geometry/precision.js';
import { poseAt } from '../../../../engine/geometry/routes.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { withFrontAsAt, type Entry } from '../damage/entering.js';
import { firstApproach, groundFor, type Approach, type Charger } from './approach.js';
import { isWheel } from './course.js';

/** What is left of its move: all of it for one that is lifted or flies, and otherwise from the stretch that hurt it. */
function remainder({ charger, route }: Approach, { motion, pose }: Entry, depth: number): Partial<Charger> {
  const { unit, from, lifted, flying } = charger;
  const leg = route.indexOf(motion);
  if (leg < 0 || lifted === true || flying) return { from: withFrontAsAt(unit, from, depth) };
  return {
    from: motion.kind === 'SLIDE' ? pose : withFrontAsAt(unit, motion.from, depth),
    wheeled: route.slice(0, leg).some(isWheel),
  };
}

const differ = (a: Pose, b: Pose): boolean =>
  exceeds(distance(a, b), JUST_BEYOND) || exceeds(Math.abs(turnBetween(a.heading, b.heading)), 0);

/**
 * The best way in for the survivors of a unit that was so deep, if there is one and it ends somewhere else. Its
 * `fellows` have taken their places already, though they may have moved after it.
 */
export function resumed(
  battle: Battle,
  approach: Approach,
  entry: Entry,
  depth: number,
  fellows: readonly Unit[],
): Approach | undefined {
  const { unit, through = [] } = approach.charger;
  const charger = { ...approach.charger, ...remainder(approach, entry, depth), through: [...through, ...fellows] };
  const planned = poseAt(unit, unit.heading);
  unit.moveTo(charger.from, charger.from.heading);
  const found = firstApproach(battle, charger, groundFor(battle, charger));
  unit.moveTo(planned, planned.heading);
  return found && differ(found.end, planned) ? found : undefined;
}
