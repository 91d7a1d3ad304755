import { groupBy, type NonEmpty } from '../../../../engine/collections.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { pastField } from '../damage/field-saves.js';
import { strike } from '../damage/strike.js';
import { directionOf } from '../general/arcs.js';
import type { Hit } from './to-hit.js';

/** The hits that a ship's field lets through, in their order. */
export function pastFields<H extends Hit>(battle: Battle, ship: Ship, hits: Readonly<NonEmpty<H>>): H[] {
  const lances = hits.filter(({ facesFields }) => facesFields);
  const saved = lances.slice(pastField(battle, ship, lances.length, directionOf(ship, hits[0].from)));
  return hits.filter((hit) => !saved.includes(hit));
}

/** For hits that can fall on nothing else, and so are dealt with all at once. */
export function hitShip(battle: Battle, ship: Ship, hits: Readonly<NonEmpty<Hit>>): void {
  const blows = groupBy(pastFields(battle, ship, hits), ({ criticalOn }) => criticalOn).map((alike) => ({
    hits: alike.length,
    criticalOn: alike[0].criticalOn,
  }));
  strike(battle, ship, blows, directionOf(ship, hits[0].from));
}
