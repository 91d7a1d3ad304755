/** A crowded start that no deployment gives: units of any kind, with any rules, touching at all angles and near the edges. */
import { SPECIAL_RULE_NAMES, TERRAIN_KINDS } from '../../../src/systems/hail-caesar/model/vocabulary.js';
import { oblong } from './armies.js';
import { beside, MM_PER_INCH, overhangOf, overlapOf, sizeOf, statsOf } from './footprints.js';
import { formationsOf, isTrain } from './game.js';
import { SCENARIOS } from './scenarios.js';

export const BRAWL_TABLE = { width: 24, depth: 24 };

const UNITS = 12;
const ROUNDING_OVERLAP = 0.015;

const TROOPS = Object.values(SCENARIOS).flatMap(({ red, blue }) => [red, blue].flat(3));

/** On a grid, distances and angles fall exactly on the rules' boundaries. */
function poseOf(random, table, onGrid) {
  const between = onGrid ? random.whole : random.between;
  const near = (middle) => middle + between(-11, 11);
  return { x: near(table.width / 2), y: near(table.depth / 2), heading: 90 * between(0, 4) };
}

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

/** Touching any face of another unit: in step with a friend, and mostly facing an enemy. Rounded, as an app sends it. */
function against(random, unit, other) {
  const face = random.whole(0, 3);
  const quarters = other.side === unit.side ? (4 - face) % 4 : random.pick([2, 2, 2, 2, 1, 0]);
  const outwards = { ...other, heading: other.heading + 90 * face };
  const thickness = (one, turns) => sizeOf(one)[turns % 2 ? 'width' : 'depth'];
  const along = random.pick([0, random.whole(-3, 3)]);
  const place = beside(outwards, along, (thickness(other, face) + thickness(unit, quarters)) / 2);
  const pose = { ...place, heading: outwards.heading + 90 * quarters };
  return Object.fromEntries(Object.entries(pose).map(([key, value]) => [key, Math.round(value * 100) / 100]));
}

export function scatter(random, table) {
  const onGrid = random.chance(0.5);
  const anywhere = () => poseOf(random, table, onGrid);
  const units = [];
  for (let tries = 0; tries < 300 && units.length < UNITS; tries++) {
    const raw = recruit(random, units.length, onGrid);
    const unit = {
      ...raw,
      ...(units.length > 0 && random.chance(0.6) ? against(random, raw, random.pick(units)) : anywhere()),
    };
    if (overhangOf(unit, table) <= 0 && units.every((other) => overlapOf(unit, other) <= ROUNDING_OVERLAP))
      units.push(unit);
  }
  const divisions = new Map(units.map(({ division, side }) => [division, side]));
  const commanders = [...divisions].map(([division, side]) => ({
    id: `${division}-leader`,
    side,
    division,
    general: division.endsWith('1'),
    leadership: 9,
    ...anywhere(),
  }));
  const terrain = Array.from({ length: random.whole(0, 3) }, (_, number) => ({
    id: `feature-${number}`,
    kind: random.pick(TERRAIN_KINDS),
    outline: oblong(anywhere(), random.whole(2, 8), random.pick([0.4, 4])),
  }));
  return { table, units, commanders, terrain, turn: { number: 1, firstSide: 'red', activeSide: 'red' } };
}
