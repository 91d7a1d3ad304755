/** The engine's marks, and those that this game makes of them. Rules import it as `show`. */
import { distance, type Point, type Pose } from '../../engine/geometry/points.js';
import { circle } from '../../engine/geometry/shapes.js';
import * as mark from '../../engine/picture/marks.js';
import type { Mark, Owner, Shown } from '../../engine/picture/marks.js';
import { BLOCKS_SIGHT, rangeOf } from '../../engine/picture/words.js';
import { en, listed, type Phrase } from '../../engine/text/phrase.js';
import type { Feature } from './battle/battle.js';
import type { Ship } from './battle/ship.js';
import { ARCS, cm, type Arc } from './model/vocabulary.js';
import { centreOf, HALF_ARC } from './rules/general/arcs.js';

export * from '../../engine/picture/marks.js';
export * from '../../engine/picture/words.js';

/** In base radii. */
const [TURN_RADIUS, ASPECT_RADIUS] = [2.2, 3];

export const standing = (ship: Ship, pose: Pose, label?: Phrase): Mark =>
  mark.ghost(ship, circle(pose, ship.radius), pose, label);

export const turning = (ship: Ship, from: Pose, angle: number, label?: Phrase): Shown => [
  { ...mark.arc(from, from.heading + angle / 2, Math.abs(angle) / 2, ship.radius * TURN_RADIUS), of: ship },
  mark.turn(ship, from, angle, ship.radius * TURN_RADIUS, label),
];

/** The first bears the label. */
export const arcs = (ship: Pose, which: readonly Arc[], reach: number, label?: Phrase): Shown =>
  which.map((arc, index) =>
    mark.arc(ship, centreOf(ship.heading, arc), HALF_ARC, reach, index === 0 ? label : undefined),
  );

export function fieldOfFire(ship: Ship, which: readonly Arc[], reach: number): Shown {
  const names = listed(which.map((arc) => ARCS[arc]));
  return arcs(ship, which, reach, en`${names} arc, ${cm(reach)}`.ru`${names} сектор, ${cm(reach)}`);
}

/** The arc that a ship shows to an attack. */
export const aspect = (ship: Ship, arc: Arc, label: Phrase): Shown =>
  arcs(ship, [arc], ship.radius * ASPECT_RADIUS, label);

export const apart = (from: Point, to: Point): Mark => mark.ruler(from, to, cm(distance(from, to)));

export const shot = (by: Owner & Point, to: Point, label = cm(distance(by, to))): Mark => mark.fire(by, by, to, label);

export const reach = (from: Point, length: number): Mark => mark.around(from, length, rangeOf(cm(length)));

export const blocker = (thing: Ship | Feature): Mark =>
  mark.culprit('base' in thing ? thing.base : thing.shape, BLOCKS_SIGHT);

/** Given the degrees from the middle of an arc. */
export const outsideBy = (offCentre: number): Phrase =>
  en`${offCentre - HALF_ARC}° outside`.ru`вне сектора на ${offCentre - HALF_ARC}°`;
