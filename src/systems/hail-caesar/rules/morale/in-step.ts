/** A fighter and its supports, moving as one body. */
import type { Travel } from '../../../../engine/geometry/sweep.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { barredOn, unitsCrossed } from '../movement/passages.js';

/** For each of the body that cannot go the whole way, what stops it. That may be another of them. */
export function hindrancesOf(
  battle: Battle,
  body: readonly Unit[],
  { heading, length }: Travel,
): Map<Unit, { id: string }> {
  const stuck = new Map<Unit, { id: string }>(
    body.filter((unit) => unit.trait('immobile')).map((unit) => [unit, unit]),
  );
  for (let known = -1; known < stuck.size;) {
    known = stuck.size;
    const still = battle.units.filter((unit) => unit.onTable && (!body.includes(unit) || stuck.has(unit)));
    for (const unit of body.filter((one) => !stuck.has(one))) {
      const slide = { from: unit.block, heading, length };
      const first = unitsCrossed(battle, slide, still)[0] ?? barredOn(battle, unit, slide)[0];
      if (first) stuck.set(unit, first.what);
    }
  }
  return stuck;
}
