/** The engine's marks, and those that this game makes of them. Rules import it as `show`. */
import { facing, frontCentre, outlineOf, radiusOf, type Block, type Face } from '../../engine/geometry/blocks.js';
import { ahead, type Point } from '../../engine/geometry/points.js';
import { circle, gap, type Shape } from '../../engine/geometry/shapes.js';
import * as mark from '../../engine/picture/marks.js';
import type { Mark, Shown } from '../../engine/picture/marks.js';
import { IN_THE_WAY, upTo, WOULD_END } from '../../engine/picture/words.js';
import { en, inches, type Phrase } from '../../engine/text/phrase.js';
import type { Battle } from './battle/battle.js';
import type { Unit } from './battle/unit.js';
import { FACE_NAMES } from './model/vocabulary.js';

export * from '../../engine/picture/marks.js';
export * from '../../engine/picture/words.js';

interface Outlined {
  readonly outline: Shape;
}

/** How far outside a unit's corners the arrow of a turn runs. */
const TURN_CLEAR = 0.3;

export const standing = (unit: Unit, at: Block, label?: Phrase): Mark => mark.ghost(unit, outlineOf(at), at, label);

/** Of a unit that has just gone so far on a heading. */
export function came(unit: Unit, heading: number, length: number, label = inches(length)): Shown {
  const from = { ...unit.block, ...ahead(unit, heading, -length) };
  return [standing(unit, from), mark.path(unit, [from, unit], label)];
}

/** A move through these places that is refused, or cannot be made. */
export const trying = (unit: Unit, places: readonly Block[], label?: Phrase): Shown => [
  mark.path(unit, places, label),
  places.length > 1 && places.slice(-1).map((at) => standing(unit, at, WOULD_END)),
];

/** Of a unit that has just turned. */
export const turned = (unit: Unit, angle: number): Mark =>
  mark.turn(unit, { x: unit.x, y: unit.y, heading: unit.heading - angle }, angle, radiusOf(unit) + TURN_CLEAR);

export const apart = (a: Outlined, b: Outlined): Mark =>
  mark.between(a.outline, b.outline, inches(Math.max(0, gap(a.outline, b.outline))));

export const within = ({ outline }: Outlined, length: number, label = upTo(inches(length))): Mark =>
  mark.range(outline, length, label);

const eyeOf = (unit: Unit, face: Face): Point => frontCentre(facing(unit, face));

export const shot = (unit: Unit, face: Face, target: Unit, label: Phrase): Mark =>
  mark.fireBetween(unit, circle(eyeOf(unit, face), 0), target.outline, label);

export const reach = (unit: Unit, face: Face, length: number, label: Phrase): Mark =>
  mark.around(eyeOf(unit, face), length, label);

export const quarterOf = (unit: Unit, face: Face, other: Unit): Mark => ({
  ...mark.quarter(unit, face, other, en`${FACE_NAMES[face]} quarter of ${unit}`.ru`${FACE_NAMES[face]} ${unit}`),
  of: unit,
});

/** The unit or the terrain with this id. */
export function hindrance(
  { units, terrain }: Battle,
  thing: { readonly id: string } | undefined,
  label = IN_THE_WAY,
): Shown {
  const shape = units.find(({ id }) => id === thing?.id)?.outline ?? terrain.find(({ id }) => id === thing?.id)?.shape;
  return shape && mark.culprit(shape, label);
}
