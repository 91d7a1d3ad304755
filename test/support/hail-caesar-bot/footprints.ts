import { hailCaesar } from '../../../src/systems/hail-caesar/index.js';
import { footprintsBy, MM_PER_INCH } from '../bot/footprints.js';

const rowOf = (table, key) => hailCaesar.book.tables.get(table).rows[key];

export const statsOf = (unit) => ({ size: 'STANDARD', ...rowOf('profiles', unit.profile), ...unit.stats });
export const troopOf = (unit) => rowOf('troop-types', statsOf(unit).type);
export const formationOf = (unit) => unit.formation ?? troopOf(unit).formations[0];

/** In inches. */
export function sizeOf(unit) {
  const [troop, shape] = [troopOf(unit), rowOf('formations', formationOf(unit))];
  const frontage = unit.frontage ?? troop.frontage * rowOf('sizes', statsOf(unit).size).frontage * shape.frontage;
  const depth = unit.depth ?? troop.depth * shape.depth;
  return { width: Math.max(10, frontage) / MM_PER_INCH, depth: Math.max(10, depth) / MM_PER_INCH };
}

export const footprints = footprintsBy(sizeOf);

export const { overlapOf, overhangOf } = footprints;
