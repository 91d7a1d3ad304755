import type { NonEmpty } from '../../../engine/collections.js';
import { quote, reject } from '../../../engine/schema/bad-input.js';
import type { Battle } from '../battle/battle.js';
import type { Ship } from '../battle/ship.js';

export function rejectRepeats(ids: readonly string[], pointer: (index: number) => string): void {
  const repeat = ids.findIndex((id, index) => ids.indexOf(id) < index);
  if (repeat >= 0) reject(pointer(repeat), `${quote(ids[repeat])} is named twice.`);
}

/** An action's `ship`, and then those in its `with`. */
export function shipAndOthers(
  battle: Battle,
  { ship, with: others = [] }: { ship: string; with?: string[] },
): NonEmpty<Ship> {
  rejectRepeats([ship, ...others], (index) => `/action/with/${index - 1}`);
  return [battle.ship(ship, '/action/ship'), ...others.map((id, index) => battle.ship(id, `/action/with/${index}`))];
}

/** At most one of these fields may be given. */
export function rejectTogether<Action extends object>(action: Action, ...names: (keyof Action & string)[]): void {
  const [first, second] = names.filter((name) => action[name] !== undefined);
  if (first && second) reject(`/action/${second}`, `Give "${first}" or "${second}", not both.`);
}
