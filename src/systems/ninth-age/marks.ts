/** The engine's marks, and those that this game makes of them. Rules import it as `show`. */
import { edgeOf, frontCentre, type Face } from '../../engine/geometry/blocks.js';
import { bearing, distance, relativeTo, turnBetween, type Pose } from '../../engine/geometry/points.js';
import { poseAt, type Motion, type Slide, type Swing } from '../../engine/geometry/routes.js';
import * as mark from '../../engine/picture/marks.js';
import type { Mark, Shown } from '../../engine/picture/marks.js';
import { curve } from '../../engine/picture/lines.js';
import { BLOCKS_SIGHT, upTo, WOULD_END } from '../../engine/picture/words.js';
import { en, inches, type Phrase } from '../../engine/text/phrase.js';
import type { Battle } from './battle/battle.js';
import type { Obstacle, Unit } from './battle/unit.js';
import { FACINGS } from './model/vocabulary.js';

export * from '../../engine/picture/marks.js';
export * from '../../engine/picture/words.js';

/** How far outside a unit's corners the arrow of a pivot runs, and that of a pivot taken back. */
const [PIVOT_CLEAR, UNDONE_CLEAR] = [0.3, 0.8];

export const standing = (unit: Unit, pose: Pose, label?: Phrase): Mark =>
  mark.ghost(unit, unit.shapeAt(pose), pose, label);

/** Its path, and where it stood between one motion and the next. */
export const going = (unit: Unit, route: readonly Motion[], label?: Phrase): Shown => [
  route.slice(0, -1).map(({ to }) => standing(unit, to)),
  route.length > 0 && mark.path(unit, mark.trackOf(route), label),
];

/** A move that is refused. */
export const trying = (unit: Unit, route: readonly Motion[], label?: Phrase): Shown => [
  going(unit, route, label),
  standing(unit, route.at(-1)?.to ?? unit, WOULD_END),
];

export const pivoting = (unit: Unit, from: number, to: number, label?: Phrase): Shown =>
  Math.abs(turnBetween(from, to)) > 0.5 &&
  mark.turn(unit, poseAt(unit, from), turnBetween(from, to), unit.reach + PIVOT_CLEAR, label);

/** From the heading that it wanted back to the one that it has. */
export const unpivoting = (unit: Unit, wanted: number, label: Phrase): Mark =>
  mark.rewind(unit, curve(unit, unit.reach + UNDONE_CLEAR, wanted, turnBetween(wanted, unit.heading)), label);

/** Off the middle of its front, where the arrow of the run itself lies. */
export const rewinding = (unit: Unit, run: Slide, kept: Slide, label: Phrase): Mark =>
  mark.rewind(
    unit,
    [run.to, kept.to].map((pose) => relativeTo(pose, unit.width / 3, unit.depth / 2)),
    label,
  );

/** The way of the front corner that is farther from the pivot. */
export function wheeling(unit: Unit, { from, pivot, degrees }: Swing, label: Phrase): Mark {
  const [left, right] = edgeOf(unit.at(from), 'FRONT');
  const outer = degrees > 0 ? left : right;
  return mark.turn(unit, poseAt(pivot, bearing(pivot, outer)), degrees, distance(pivot, outer), label);
}

export const laneOf = (unit: Unit, from: Pose, length: number, label: Phrase): Mark =>
  mark.lane(unit, edgeOf(unit.at(from), 'FRONT'), from.heading, length, label);

export const frontOf = (unit: Unit, pose: Pose): Shown => !unit.isRound && mark.edge(edgeOf(unit.at(pose), 'FRONT'));

export const apart = (a: Obstacle, b: Obstacle, length: number): Mark => mark.between(a.shape, b.shape, inches(length));

export const spacing = (thing: Obstacle, wanted: number): Shown =>
  wanted > 0 && mark.range(thing.shape, wanted, en`keep ${inches(wanted)} clear`.ru`зазор ${inches(wanted)}`);

export const outOfReach = (unit: Unit, target: Obstacle, length: number, allowed: number): Shown => [
  mark.range(unit.shape, allowed, upTo(inches(allowed))),
  apart(unit, target, length),
];

export const frontArc = (unit: Unit, target: Unit): Shown =>
  !unit.isRound && { ...mark.quarter(unit, 'FRONT', target, en`front arc`.ru`передний сектор`), of: unit };

/** The target's arc that a unit is Located in. */
export const arcOf = (target: Unit, face: Face, unit: Unit): Shown =>
  !target.isRound && {
    ...mark.quarter(target, face, unit, en`${FACINGS[face]} arc of ${target}`.ru`${FACINGS[face]} ${target}`),
    of: target,
  };

/** The units and terrain with these ids. */
export const screens = ({ units, terrain }: Battle, ids: readonly string[], label = BLOCKS_SIGHT): Shown =>
  [...units, ...terrain].filter(({ id }) => ids.includes(id)).map(({ shape }) => mark.culprit(shape, label));

export const hidden = (battle: Battle, unit: Unit, target: Unit, by: readonly string[]): Shown => [
  frontArc(unit, target),
  mark.fire(unit, unit.isRound ? unit : frontCentre(unit), target),
  screens(battle, by),
];

/** Where a unit lies against this facing of an enemy. */
export const engaged = (unit: Unit, enemy: Unit, face: Face, label?: Phrase): Mark =>
  unit.isRound || enemy.isRound
    ? mark.touch(unit.shape, enemy.shape, label)
    : mark.seam(enemy, face, unit.shape, label);

export function noRoom(target: Unit, face: Face): Mark {
  const label = en`no room to align here`.ru`здесь не выровняться`;
  return target.isRound ? mark.culprit(target.shape, label) : mark.edge(edgeOf(target, face), label);
}
