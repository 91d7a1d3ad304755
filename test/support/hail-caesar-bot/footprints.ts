/** Units as rectangles, with none of the engine's geometry, so that it can be held to account. */
import { hailCaesar } from '../../../src/systems/hail-caesar/index.js';

export const MM_PER_INCH = 25.4;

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

function axesOf({ heading = 0 }) {
  const [sin, cos] = [Math.sin((heading * Math.PI) / 180), Math.cos((heading * Math.PI) / 180)];
  return [
    { x: cos, y: -sin },
    { x: sin, y: cos },
  ];
}

/** The point so far to the right of a pose, and so far ahead. */
export function beside(pose, right, forward) {
  const [across, along] = axesOf(pose);
  return { x: pose.x + across.x * right + along.x * forward, y: pose.y + across.y * right + along.y * forward };
}

export function cornersOf(unit) {
  const { width, depth } = sizeOf(unit);
  return [-width, width].flatMap((right) => [-depth, depth].map((forward) => beside(unit, right / 2, forward / 2)));
}

/** The inches that one must move to be clear of the other. Negative if there is a gap. */
export function overlapOf(a, b) {
  const corners = [a, b].map(cornersOf);
  const depths = [a, b].flatMap(axesOf).map((axis) => {
    const [first, second] = corners.map((points) => points.map(({ x, y }) => x * axis.x + y * axis.y));
    return Math.min(Math.max(...first) - Math.min(...second), Math.max(...second) - Math.min(...first));
  });
  return Math.min(...depths);
}

/** The inches by which its farthest corner is over the table's edge. */
export const overhangOf = (unit, { width, depth }) =>
  Math.max(...cornersOf(unit).flatMap(({ x, y }) => [-x, -y, x - width, y - depth]));
