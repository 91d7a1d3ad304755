/** A crowded start that no deployment gives: units touching at all angles, and near the edges. */
import { beside } from './footprints.js';

const UNITS = 12;
const TRIES = 300;
const ROUNDING_OVERLAP = 0.015;

/** On a grid, distances and angles fall exactly on the rules' boundaries. */
export function anywhere(random, table, onGrid) {
  const between = onGrid ? random.whole : random.between;
  const near = (middle) => middle + between(-11, 11);
  return { x: near(table.width / 2), y: near(table.depth / 2), heading: 90 * between(0, 4) };
}

/** Touching any face of another unit: in step with a friend, and mostly facing an enemy. Rounded, as an app sends it. */
function against(random, sizeOf, unit, other) {
  const face = random.whole(0, 3);
  const quarters = other.side === unit.side ? (4 - face) % 4 : random.pick([2, 2, 2, 2, 1, 0]);
  const outwards = { ...other, heading: other.heading + 90 * face };
  const thickness = (one, turns) => sizeOf(one)[turns % 2 ? 'width' : 'depth'];
  const along = random.pick([0, random.whole(-3, 3)]);
  const place = beside(outwards, along, (thickness(other, face) + thickness(unit, quarters)) / 2);
  const pose = { ...place, heading: outwards.heading + 90 * quarters };
  return Object.fromEntries(Object.entries(pose).map(([key, value]) => [key, Math.round(value * 100) / 100]));
}

/** Places as many as will fit of the units that `recruit(number)` gives. */
export function crowd(random, { sizeOf, overlapOf, overhangOf }, { table, onGrid, recruit }) {
  const units = [];
  for (let tries = 0; tries < TRIES && units.length < UNITS; tries++) {
    const raw = recruit(units.length);
    const touching = units.length > 0 && random.chance(0.6);
    const pose = touching ? against(random, sizeOf, raw, random.pick(units)) : anywhere(random, table, onGrid);
    const unit = { ...raw, ...pose };
    if (overhangOf(unit, table) <= 0 && units.every((other) => overlapOf(unit, other) <= ROUNDING_OVERLAP))
      units.push(unit);
  }
  return units;
}
