/** A crowded start that no deployment gives: units of any kind, with any rules, touching at all angles and near the edges. */
import { SPECIAL_RULE_NAMES, TERRAIN_KINDS } from '../../../src/systems/hail-caesar/model/vocabulary.js';
import { anywhere, crowd } from '../bot/crowd.js';
import { MM_PER_INCH, oblong } from '../bot/footprints.js';
import { footprints, statsOf } from './footprints.js';
import { formationsOf, isTrain } from './game.js';
import { SCENARIOS } from './scenarios.js';

export const BRAWL_TABLE = { width: 24, depth: 24 };

const TROOPS = Object.values(SCENARIOS).flatMap(({ red, blue }) => [red, blue].flat(3));

function recruit(random, number, onGrid) {
  const side = number % 2 ? 'red' : 'blue';
  const unit = { ...random.pick(TROOPS), id: `unit-${number}`, side, division: `${side}-${random.whole(1, 2)}` };
  const rules = new Set([
    ...(unit.specialRules ?? []),
    random.pick(SPECIAL_RULE_NAMES),
    random.pick(SPECIAL_RULE_NAMES),
  ]);
  unit.specialRules = [...rules].filter((rule) => rule !== 'SUB_UNIT');
  return {
    ...unit,
    ...(!isTrain(unit) && random.chance(0.3) && { formation: random.pick(formationsOf(unit)) }),
    ...(onGrid && { frontage: 2 * MM_PER_INCH * random.whole(1, 3), depth: 2 * MM_PER_INCH }),
    casualties: random.chance(0.3) ? random.whole(0, statsOf(unit).stamina - 1) : 0,
    disordered: random.chance(0.1),
  };
}

export function scatter(random, table) {
  const onGrid = random.chance(0.5);
  const units = crowd(random, footprints, { table, onGrid, recruit: (number) => recruit(random, number, onGrid) });
  const divisions = new Map(units.map(({ division, side }) => [division, side]));
  const commanders = [...divisions].map(([division, side]) => ({
    id: `${division}-leader`,
    side,
    division,
    general: division.endsWith('1'),
    leadership: 9,
    ...anywhere(random, table, onGrid),
  }));
  const terrain = Array.from({ length: random.whole(0, 3) }, (_, number) => ({
    id: `feature-${number}`,
    kind: random.pick(TERRAIN_KINDS),
    outline: oblong(anywhere(random, table, onGrid), random.whole(2, 8), random.pick([0.4, 4])),
  }));
  return { table, units, commanders, terrain, turn: { number: 1, firstSide: 'red', activeSide: 'red' } };
}
