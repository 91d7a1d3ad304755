import { present, repeat } from '../../../../engine/collections.js';
import { frontCentre, partInQuarter, quartersHolding, type Face } from '../../../../engine/geometry/blocks.js';
import { ahead, bearing, distance, type Point, type Pose } from '../../../../engine/geometry/points.js';
import { least, NOISE } from '../../../../engine/geometry/precision.js';
import { areWithin, edgesOf, gap, polygon, type Edge, type Shape } from '../../../../engine/geometry/shapes.js';
import { isEmpty } from '../../../../engine/geometry/spans.js';
import { en } from '../../../../engine/text/phrase.js';
import { spend } from '../../../../engine/work.js';
import type { Obstacle, Unit } from '../../battle/unit.js';
import { book } from '../../book.js';

export const measuringRule = book.rule('pre-measuring', 'SOURCED', {
  title: en`Measuring`.ru`Замеры`,
  statement: en`Anything may be measured at any time, between the nearest points of Unit Boundaries. A unit is Located in the arc that holds the middle of its front, and on a dividing line that is the flank.`
    .ru`Измерять можно что угодно и когда угодно, между ближайшими точками контуров. Отряд находится в том секторе, где середина его фронта; на границе секторов это фланг.`,
});

export const rangeBetween = (a: Obstacle, b: Obstacle): number => Math.max(0, gap(a.shape, b.shape));

/** Spares most pairs an exact measurement. */
export function mayReach(from: Point, reach: number, other: Obstacle): boolean {
  spend(1);
  const within = reach + other.reach + NOISE;
  const dx = other.x - from.x;
  const dy = other.y - from.y;
  return within >= 0 && dx * dx + dy * dy <= within * within;
}

export const isWithin = (a: Obstacle, b: Obstacle, range: number): boolean =>
  mayReach(a, a.reach + range, b) && areWithin(a.shape, b.shape, range);

/** A Character that others have joined has the Boundary of them all, but a range from it starts at its own base. */
export function modelOf(piece: Unit): Obstacle {
  if (piece.characters.length === 0 || !piece.trait('character')) return piece;
  const stand = present(piece.layout.stands.find(({ pool }) => pool.piece === piece));
  const { x, y } = piece.blockOf(stand);
  return { id: piece.id, side: piece.side, x, y, reach: piece.reach, shape: piece.shapeOf(stand) };
}

/** All that tie for the nearest. */
export function nearestTo<T extends Obstacle>(from: Obstacle, things: readonly T[]): T[] {
  const [likeliest] = least(things, (thing) => distance(from, thing));
  const farthest = likeliest ? rangeBetween(from, likeliest) + 2 * NOISE : 0;
  const near = things.filter((thing) => thing === likeliest || isWithin(from, thing, farthest));
  return near.length === 1 ? near : least(near, (thing) => rangeBetween(from, thing));
}

export const arcHolding = (target: Unit, point: Point): Face =>
  target.isRound ? 'FRONT' : present(quartersHolding(target, point).at(-1));

/** The target's arc that a unit is Located in. */
export const locatedIn = (unit: Unit, target: Unit): Face =>
  arcHolding(target, unit.isRound ? unit : frontCentre(unit));

export function reachesFrontArc(unit: Unit, other: Unit): boolean {
  if (unit.isRound) return true;
  return edgesFacing(other, unit).some((edge) => !isEmpty(partInQuarter(unit, 'FRONT', edge)));
}

const ROUND_SIDES = 72;

/** A round base is read as a polygon of many sides, with a corner towards the onlooker. */
export function edgesFacing(unit: Unit, onlooker: Point): Edge[] {
  if (!unit.isRound) return edgesOf(unit.shape);
  const towards = bearing(unit, onlooker);
  return edgesOf(
    polygon(repeat(ROUND_SIDES, (index) => ahead(unit, towards + (360 * index) / ROUND_SIDES, unit.width / 2))),
  );
}

export const frontEdgeAt = (unit: Unit, pose: Pose, inset = 0): Shape =>
  unit.isRound ? unit.shapeAt(pose, inset) : polygon(unit.shapeAt(pose, inset).points.slice(0, 2));

/** Centre to Centre. Where they coincide, it keeps its heading. */
export const awayFrom = (enemy: Point, unit: Unit): number =>
  distance(enemy, unit) < NOISE ? unit.heading : bearing(enemy, unit);
