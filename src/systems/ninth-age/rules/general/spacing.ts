import { edgeOf, isOnTable } from '../../../../engine/geometry/blocks.js';
import type { Pose } from '../../../../engine/geometry/points.js';
import { atMost, JUST_BEYOND, ranked } from '../../../../engine/geometry/precision.js';
import { extremesOf, mayPassWithin, meetsAfter, type Motion, type Slide } from '../../../../engine/geometry/routes.js';
import { areWithin, circle, gap, type Shape } from '../../../../engine/geometry/shapes.js';
import { spansWithin, type Span } from '../../../../engine/geometry/spans.js';
import { leavesTable } from '../../../../engine/geometry/sweep.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { number } from '../../../../engine/schema/builders.js';
import { en, inches } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Obstacle, Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { frontEdgeAt, mayReach, rangeBetween } from './measuring.js';

export const spacingRule = book.rule('unit-spacing', 'SOURCED', {
  title: en`Unit Spacing`.ru`Расстояние между подразделениями`,
  statement: en`A unit ends a move wholly on the table, and more than 1 inch from other units and impassable terrain, passing no nearer than half an inch. A charge may go closer, and units left so may stay so until they part.`
    .ru`Отряд заканчивает движение целиком на столе и дальше 1 дюйма от других отрядов и непроходимого ландшафта, проходя не ближе половины дюйма. При нападении можно подойти ближе и оставаться так, пока отряды не разойдутся.`,
});

export const unitSpacing = spacingRule.setting('unit-spacing', number(0, 6), {
  default: 1,
  description: en`A move ends more than this many inches from other things.`
    .ru`Движение заканчивается дальше стольких дюймов от всего прочего.`,
});

export const passingDistance = spacingRule.setting('passing-distance', number(0, 6), {
  default: 0.5,
  description: en`How near to other things a move may pass, in inches. It may always pass as near as it may end.`
    .ru`Как близко можно пройти мимо, в дюймах. Там, где можно остановиться, можно и пройти.`,
});

/** A boundary is drawn in by this much where it may touch a thing but not enter it. */
export const GRAZE = 1e-4;

export const isEnemyOf = (unit: Unit, { side }: Obstacle): boolean => side !== undefined && side !== unit.side;

/** However small a gap the rules ask for, an enemy must not be left to read as in contact. */
export const clearanceFrom = (battle: Battle, unit: Unit, obstacle: Obstacle, wanted: number): number =>
  isEnemyOf(unit, obstacle) ? Math.max(wanted, battle.tolerance) : wanted;

export const fitsOnTable = (battle: Battle, unit: Unit, pose: Pose): boolean =>
  isOnTable(unit.shapeAt(pose), battle.table, isOnTable(unit.shape, battle.table) ? 0 : battle.tolerance);

/** The things that a unit at this pose would be no more than `wanted` from. */
export function crowding(
  battle: Battle,
  unit: Unit,
  pose: Pose,
  obstacles: readonly Obstacle[],
  wanted: number,
): Obstacle[] {
  const shape = unit.shapeAt(pose);
  return obstacles.filter((obstacle) => {
    const clearance = clearanceFrom(battle, unit, obstacle, wanted);
    return mayReach(pose, unit.reach + clearance, obstacle) && areWithin(shape, obstacle.shape, clearance);
  });
}

export const overlaps = (unit: Unit, pose: Pose, obstacle: Obstacle, inset = GRAZE): boolean =>
  mayReach(pose, unit.reach, obstacle) && atMost(gap(unit.shapeAt(pose, inset), obstacle.shape), 0);

/** A stretch of a line on which a unit would be too near something. */
export interface Barred extends Span {
  readonly obstacle: Obstacle;
}

export function barredAlong(battle: Battle, unit: Unit, line: Slide, wanted: number): Barred[] {
  const shape = unit.shapeAt(line.from);
  const barred: Barred[] = [];
  for (const obstacle of battle.obstaclesTo(unit)) {
    const clearance = clearanceFrom(battle, unit, obstacle, wanted);
    if (!mayPassWithin(line, obstacle, unit.reach + obstacle.reach + clearance)) continue;
    for (const { from, to } of spansWithin(shape, line.heading, obstacle.shape, clearance))
      barred.push({ from, to, obstacle });
  }
  return barred;
}

/** The nearest free point from `start`, forwards (1) or backwards (-1), with the last thing that it had to clear. */
export function nearestFree(
  barred: readonly Barred[],
  start: number,
  sense: 1 | -1,
): { at: number; cleared?: Obstacle } {
  let found: { at: number; cleared?: Obstacle } = { at: start };
  for (const { from, to, obstacle } of ranked(barred, (span) => (sense > 0 ? span.from : -span.to))) {
    if (!atMost(from, found.at) || !atMost(found.at, to)) continue;
    found = { at: sense > 0 ? to + JUST_BEYOND : from - JUST_BEYOND, cleared: obstacle };
  }
  return found;
}

/**
 * The shape with which a unit that starts at `from` must keep out of a thing. Rounded coordinates may have it a hair
 * inside already, and a pursuer's pivot well inside, in which case only its front edge counts.
 */
function bodyAgainst({ tolerance }: Battle, unit: Unit, from: Pose, obstacle: Obstacle): (pose: Pose) => Shape {
  const inset = [0, 1 / 8, 1 / 4, 1 / 2, 0.7, 1]
    .map((share) => GRAZE + share * tolerance)
    .find((depth) => !overlaps(unit, from, obstacle, depth));
  return inset === undefined ? (pose) => frontEdgeAt(unit, pose, GRAZE) : (pose) => unit.shapeAt(pose, inset);
}

/** The length or the degrees of a motion after which the unit would enter one of these things; Infinity if never. */
export function entersAfter(
  battle: Battle,
  unit: Unit,
  motion: Motion,
  obstacles: readonly Obstacle[],
  start = motion.from,
): number {
  let first = Infinity;
  for (const obstacle of obstacles) {
    if (!mayPassWithin(motion, obstacle, unit.reach + obstacle.reach)) continue;
    first = Math.min(first, meetsAfter(bodyAgainst(battle, unit, start, obstacle), motion, obstacle.shape));
  }
  return first;
}

export const keepsFrontOnTable = ({ table, tolerance }: Battle, unit: Unit, motion: Motion): boolean =>
  isOnTable(circle(motion.to, 3 * unit.reach), table) ||
  isOnTable(
    extremesOf((pose) => frontEdgeAt(unit, pose), motion),
    table,
    tolerance,
  );

/** How far a unit at this pose goes before its front touches the table edge. */
export const toTableEdge = ({ table }: Battle, unit: Unit, pose: Pose): number =>
  Math.min(...edgeOf(unit.at(pose), 'FRONT').map((corner) => leavesTable(corner, pose.heading, table)));

/** What a unit is within Unit Spacing of already, and so may stay near. To be asked before it moves or reforms. */
export const closeTo = (battle: Battle, unit: Unit): Obstacle[] =>
  crowding(battle, unit, unit, battle.obstaclesTo(unit), battle.ruling.setting(unitSpacing));

/** The house rule, if any, without which the unit could not have ended a move where it now stands. */
export const placeAllowedBy = (battle: Battle, unit: Unit, close: readonly Obstacle[]): Cause[] =>
  battle.ruling.ifChanged(unitSpacing, (wanted) =>
    crowding(battle, unit, unit, battle.obstaclesTo(unit), wanted).every((obstacle) => close.includes(obstacle)),
  );

/** Objects unless the unit may end a move where it now stands. It may touch none of its enemies but `foes`. */
export function checkPlace(
  battle: Battle,
  unit: Unit,
  close: readonly Obstacle[],
  foes: readonly Obstacle[] = [],
): void {
  const { ruling, tolerance } = battle;
  const spacing = ruling.setting(unitSpacing);
  if (!isOnTable(unit.shape, battle.table, tolerance)) {
    ruling.object(spacingRule, 'BAD_PLACE', {
      by: unit,
      marks: () => show.standing(unit, unit, show.WOULD_END),
      text: en`${unit} would end partly off the table.`.ru`${unit} оказался бы частично вне стола.`,
    });
  }
  for (const obstacle of crowding(battle, unit, unit, battle.obstaclesTo(unit), spacing)) {
    const apart = rangeBetween(unit, obstacle);
    const touchesEnemy = isEnemyOf(unit, obstacle) && !foes.includes(obstacle) && atMost(apart, tolerance);
    const inside = overlaps(unit, unit, obstacle, tolerance + GRAZE);
    if (close.includes(obstacle) && !touchesEnemy && !inside) continue;
    const text = inside
      ? en`${unit} would end on top of ${obstacle}.`.ru`${unit} оказался бы поверх ${obstacle}.`
      : touchesEnemy
        ? en`${unit} would end in contact with ${obstacle}, which takes a charge.`
            .ru`${unit} оказался бы в контакте с ${obstacle}, а для этого нужно нападение.`
        : en`${unit} would end ${inches(apart)} from ${obstacle}, and must be more than ${inches(spacing)} away.`
            .ru`${unit} оказался бы в ${inches(apart)} от ${obstacle}, а нужно дальше ${inches(spacing)}.`;
    ruling.object(spacingRule, 'TOO_CLOSE', {
      by: unit,
      because: [unitSpacing],
      limit: { measured: apart, allowed: spacing, scale: 'INCHES' },
      marks: () => [
        show.standing(unit, unit, show.WOULD_END),
        inside || touchesEnemy
          ? show.culprit(obstacle.shape)
          : [show.spacing(obstacle, spacing), show.apart(unit, obstacle, apart)],
      ],
      text,
    });
  }
}
