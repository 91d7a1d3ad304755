import type { NonEmpty } from '../../../engine/collections.js';
import { rejectRepeats } from '../../../engine/schema/inputs.js';
import type { Battle } from '../battle/battle.js';
import type { Ship } from '../battle/ship.js';

/** An action's `ship`, and then those in its `with`. */
export function shipAndOthers(
  battle: Battle,
  { ship, with: others = [] }: { ship: string; with?: string[] },
): NonEmpty<Ship> {
  rejectRepeats([ship, ...others], (index) => `/action/with/${index - 1}`);
  return [battle.ship(ship, '/action/ship'), ...others.map((id, index) => battle.ship(id, `/action/with/${index}`))];
}
