/** A fighter and its supports, moving as one body. */
import type { Travel } from '../../../../engine/geometry/sweep.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { contactsOf, isEngaged } from '../general/contact.js';
import { after, barredOn, edgeOn, overlapping, unitsCrossed, type Slide } from '../movement/passages.js';

export interface InStep extends Travel {
  /** The enemies that it may end up touching, since it fights them already. */
  readonly foes: readonly Unit[];
  /** It may pass through friends that are not engaged, if it ends clear of them. */
  readonly filters?: boolean;
}

/** Squares, artillery and wagons stay behind when their friend moves. */
export const keepsStep = (unit: Unit): boolean => unit.onTable && !unit.trait('immobile') && !unit.isTrain;

function hindranceOf(
  battle: Battle,
  unit: Unit,
  { heading, length, foes, filters }: InStep,
  still: readonly Unit[],
): { id: string } | undefined {
  const slide: Slide = { from: unit.block, heading, length };
  const end = edgeOn(battle, slide) === Infinity ? after(slide, length) : undefined;
  const letsThrough = (other: Unit): boolean =>
    other.side === unit.side && !isEngaged(battle, other) && !(end && overlapping(battle, end, [other]).length > 0);
  const crossed = unitsCrossed(battle, slide, still).find(({ what }) => !(filters && letsThrough(what)));
  // Only a charge starts a fight, so to end against a new enemy is to be blocked by it.
  const met = end && contactsOf(battle, unit, end).find(({ other }) => !foes.includes(other));
  return (crossed ?? barredOn(battle, unit, slide)[0])?.what ?? met?.other;
}

/** For each of the body that cannot go the whole way, what stops it. That may be another of them. */
export function hindrancesOf(battle: Battle, body: readonly Unit[], way: InStep): Map<Unit, { id: string }> {
  const stuck = new Map<Unit, { id: string }>();
  for (let known = -1; known < stuck.size;) {
    known = stuck.size;
    const still = battle.units.filter((unit) => unit.onTable && (!body.includes(unit) || stuck.has(unit)));
    for (const unit of body.filter((one) => !stuck.has(one))) {
      const hindrance = hindranceOf(battle, unit, way, still);
      if (hindrance) stuck.set(unit, hindrance);
    }
  }
  return stuck;
}
