/** The order of the charges that are left when the phase ends, for which the player has named none. */
import { groupBy, present } from '../../../../engine/collections.js';
import type { Battle } from '../../battle/battle.js';
import type { Obstacle, Unit } from '../../battle/unit.js';
import { firstApproach, groundFor, type Charger, type Ground } from './approach.js';
import { chargerIn, standingApart } from './charging-out.js';
import { chargerFor } from './completing.js';
import { blockedPath, turningTarget } from './forcing.js';
import { bestRange } from './range.js';

/** 0 if a charger can get in as it is, 1 if only by moving its target or touching others, and 2 if not at all. */
function hindrance(battle: Battle, charger: Charger, ground: Ground): number {
  const direct = firstApproach(battle, charger, ground);
  if (direct?.others.length === 0) return 0;
  if (direct ?? turningTarget(battle, charger, ground)) return 1;
  const { blockedPath: blocked } = present(charger.unit.data.declaredCharge);
  return blocked && blockedPath(battle, charger, ground, bestRange(battle, charger).allowed) ? 1 : 2;
}

/** Whether a charger would do better once the chargers of other targets had gone. Its `fellows` move with it. */
function isHeldUp(battle: Battle, unit: Unit, fellows: readonly Obstacle[], all: readonly Obstacle[]): boolean {
  const target = present(battle.find(unit.data.declaredCharge?.target));
  if (!target.onTable) return false;
  const charger = chargerFor(battle, unit, target);
  const { obstacles, taken } = groundFor(battle, charger);
  const without = (gone: readonly Obstacle[]): Ground => ({
    obstacles: obstacles.filter((obstacle) => !gone.includes(obstacle)),
    taken,
    hasty: true,
  });
  const [now, later] = [without(fellows), without(all)];
  if (now.obstacles.length === later.obstacles.length) return false;
  const hindered = hindrance(battle, charger, now);
  return hindered > 0 && hindrance(battle, charger, later) < hindered;
}

/** The first unit on the board that holds a charge, passing over those whose target must wait for friends to move. */
export function nextToCharge(battle: Battle): Unit | undefined {
  const holders = battle.units.filter(({ data }) => data.declaredCharge);
  const chargers = holders.map(chargerIn);
  const ready = standingApart(chargers, () =>
    groupBy(chargers, ({ data }) => data.declaredCharge?.target).find(
      (group, _, groups) => groups.length === 1 || !group.some((unit) => isHeldUp(battle, unit, group, chargers)),
    ),
  );
  return holders.find((holder) => chargerIn(holder) === ready?.[0]) ?? holders[0];
}
