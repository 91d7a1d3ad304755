/** A crowded start, with units of any kind that have any rules, in any phase. */
import { TERRAIN_KINDS } from '../../../src/systems/ninth-age/model/vocabulary.js';
import { SPECIAL_RULES } from '../../../src/systems/ninth-age/rules/special/index.js';
import { anywhere, crowd } from '../bot/crowd.js';
import { MM_PER_INCH } from '../bot/footprints.js';
import { enlist, featuresOf, muster, siteOf } from './armies.js';
import { footprints, has } from './footprints.js';
import { SCENARIOS } from './scenarios.js';

export const BRAWL_TABLE = { width: 24, depth: 24 };

const TROOPS = Object.values(SCENARIOS).flatMap(({ red, blue }) => [...red, ...blue]);
const EXTRA_RULES = Object.keys(SPECIAL_RULES).filter((rule) => !['CHARACTER', 'WAR_MACHINE'].includes(rule));

function recruit(random, number, onGrid) {
  const unit = enlist(random.pick(TROOPS), number % 2 ? 'red' : 'blue', `unit-${number}`);
  // Some rules keep Characters out of a unit, or move them within it.
  if (unit.characters.length > 0) return { ...unit, models: random.whole(1, unit.models), startingModels: unit.models };
  const specialRules = [...new Set([...unit.specialRules, random.pick(EXTRA_RULES), random.pick(EXTRA_RULES)])];
  if (has(unit, 'WAR_MACHINE')) return { ...unit, specialRules };
  return {
    ...unit,
    specialRules,
    models: random.whole(1, unit.models),
    startingModels: unit.models,
    ...(onGrid && { base: { width: MM_PER_INCH, depth: MM_PER_INCH * random.whole(1, 2) } }),
  };
}

export function scatter(random, table) {
  const onGrid = random.chance(0.5);
  const placed = crowd(random, footprints, { table, onGrid, recruit: (number) => recruit(random, number, onGrid) });
  const sites = Array.from({ length: random.whole(0, 3) }, () =>
    siteOf(random, random.pick(TERRAIN_KINDS), anywhere(random, table, onGrid)),
  );
  return {
    table,
    ...muster(placed),
    terrain: featuresOf(sites, placed),
    turn: { number: 1, firstSide: 'red', activeSide: 'red', phase: random.pick(['CHARGE', 'MOVEMENT', 'MELEE']) },
  };
}
