import type { NonEmpty } from '../../../engine/collections.js';
import { rejectRepeats } from '../../../engine/schema/inputs.js';
import { reject } from '../../../engine/schema/bad-input.js';
import type { Battle } from '../battle/battle.js';
import type { Ordnance } from '../battle/ordnance.js';
import type { Ship } from '../battle/ship.js';

/** An action's `ship`, and then those in its `with`. */
export function shipAndOthers(
  battle: Battle,
  { ship, with: others = [] }: { ship: string; with?: string[] },
): NonEmpty<Ship> {
  rejectRepeats([ship, ...others], (index) => `/action/with/${index - 1}`);
  return [battle.ship(ship, '/action/ship'), ...others.map((id, index) => battle.ship(id, `/action/with/${index}`))];
}

/** The fighters in the `leavePatrol` of the object at this pointer. */
export function patrolsNamed(battle: Battle, ship: Ship, ids: readonly string[], at: string): Ordnance[] {
  const pointer = (index: number): string => `${at}/leavePatrol/${index}`;
  rejectRepeats(ids, pointer);
  return ids.map((id, index) => {
    const fighter = battle.ordnancePiece(id, pointer(index));
    return fighter.data.patrolling === ship.id
      ? fighter
      : reject(pointer(index), 'This is not on patrol over the ship.');
  });
}
