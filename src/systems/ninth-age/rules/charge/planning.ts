/** Which chargers of one target get in, and how, in the order of priorities of the Charge Move. */
import { sum } from '../../../../engine/collections.js';
import { poseAt } from '../../../../engine/geometry/routes.js';
import type { Battle } from '../../battle/battle.js';
import { groundFor, type Approach, type Charger } from './approach.js';
import { arrange, type Plan } from './combined.js';
import { blockedPath, turningTarget } from './forcing.js';

const MOST_FORCING = 3;

const othersIn = (plan: Plan): number => sum(plan.map(({ others }) => others.length));

/** Only the first to move may move the target. The rest then meet it where it has gone. */
function leading(battle: Battle, first: Approach, rest: readonly Charger[]): Plan {
  if (rest.length === 0) return [first];
  const { unit, from, target } = first.charger;
  const stood = poseAt(target, target.heading);
  const { end, targetEnd = stood } = first;
  unit.moveTo(end, end.heading);
  target.moveTo(targetEnd, targetEnd.heading);
  const plan = [first, ...arrange(battle, rest)];
  unit.moveTo(from, from.heading);
  target.moveTo(stood, stood.heading);
  return plan;
}

/** The target is moved only to let more chargers in, or to spare other enemies. */
export function planCharges(battle: Battle, chargers: readonly Charger[]): Plan {
  let best = arrange(battle, chargers);
  const hindered = chargers.filter(
    (charger) => !best.some((one) => one.charger === charger && one.others.length === 0),
  );
  for (const charger of hindered.slice(0, MOST_FORCING)) {
    const ground = groundFor(battle, charger);
    const { blockedRange } = charger;
    const first =
      turningTarget(battle, charger, ground) ??
      (blockedRange === undefined ? undefined : blockedPath(battle, charger, ground, blockedRange));
    if (!first) continue;
    const plan = leading(
      battle,
      first,
      chargers.filter((other) => other !== charger),
    );
    if ((plan.length - best.length || othersIn(best) - othersIn(plan)) > 0) best = plan;
  }
  return best;
}
