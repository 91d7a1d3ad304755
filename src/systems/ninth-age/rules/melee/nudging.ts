import { clamp } from '../../../../engine/collections.js';
import { facing, isOnTable, seenFrom } from '../../../../engine/geometry/blocks.js';
import { bearing, distance, relativeTo, type Point, type Pose } from '../../../../engine/geometry/points.js';
import { atMost, JUST_BEYOND, ranked } from '../../../../engine/geometry/precision.js';
import { mayPassWithin, meetsAfter, poseAt, slide } from '../../../../engine/geometry/routes.js';
import { gap, type Shape } from '../../../../engine/geometry/shapes.js';
import { measured } from '../../../../engine/ruling/notes.js';
import { en, inches } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Obstacle, Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { isEngaged, reversed, type Contact } from '../general/contact.js';
import { isWithin } from '../general/measuring.js';
import { overlaps } from '../general/spacing.js';

const nudgeRule = book.rule('losing-contact', 'SOURCED', {
  title: en`Losing contact`.ru`Потеря контакта`,
  statement: en`When casualties part two units, the one that took none slides the least distance back into contact, or else the other does. A unit that touches another enemy never slides. If neither can, they drop out of combat.`
    .ru`Если из-за потерь отряды разошлись, тот, у кого потерь не было, сдвигается на наименьшее расстояние до контакта, а иначе сдвигается другой. Отряд, касающийся иного врага, не сдвигается. Если не может ни один, они выходят из боя.`,
});

/** The shortest slide that puts the enemy back against the unit's facing. */
function shortfall({ unit, facing: face, enemy, enemyFacing }: Contact): Point {
  const [frame, other] = [facing(unit, face), facing(enemy, enemyFacing)];
  const limit = (frame.width + (enemy.isRound ? 0 : other.width)) / 2;
  const to = relativeTo(frame, clamp(seenFrom(frame, enemy).right, -limit, limit), (frame.depth + other.depth) / 2);
  return { x: to.x - enemy.x, y: to.y - enemy.y };
}

/**
 * A nudge goes straight ahead or back and straight sideways, in either order, and never diagonally. It often runs along
 * a neighbour's edge, which rounded coordinates must not turn into a collision.
 */
function hasWayTo({ tolerance }: Battle, unit: Unit, to: Point, obstacles: readonly Obstacle[]): boolean {
  const { right, forward } = seenFrom(unit, to);
  const body = (pose: Pose): Shape => unit.shapeAt(pose, tolerance + JUST_BEYOND);
  const isClear = (start: Point, end: Point): boolean => {
    const motion = slide(poseAt(start, unit.heading), distance(start, end), bearing(start, end));
    return obstacles.every(
      (obstacle) =>
        !mayPassWithin(motion, obstacle, unit.reach + obstacle.reach) ||
        meetsAfter(body, motion, obstacle.shape) === Infinity,
    );
  };
  return [relativeTo(unit, 0, forward), relativeTo(unit, right, 0)].some(
    (corner) => isClear(unit, corner) && isClear(corner, to),
  );
}

function nudge(battle: Battle, contact: Contact): boolean {
  const { unit, enemy } = contact;
  if (isEngaged(battle, unit)) return false;
  const sense = enemy.isRound ? -1 : 1;
  const { x, y } = shortfall(enemy.isRound ? contact : reversed(contact));
  const flush = poseAt({ x: unit.x + sense * x, y: unit.y + sense * y }, unit.heading);
  const line = slide(unit, distance(unit, flush), bearing(unit, flush));
  const to = overlaps(unit, flush, enemy, battle.tolerance / 2)
    ? slide(
        unit,
        meetsAfter((pose) => unit.shapeAt(pose), line, enemy.shape),
        line.heading,
      ).to
    : flush;
  const obstacles = battle.obstaclesTo(unit).filter((obstacle) => obstacle !== enemy);
  const shape = unit.shapeAt(to);
  const meetsAnother = battle
    .enemiesOf(unit)
    .some((other) => other !== enemy && atMost(gap(shape, other.shape), battle.tolerance));
  if (meetsAnother || !isOnTable(shape, battle.table, battle.tolerance) || !hasWayTo(battle, unit, to, obstacles))
    return false;
  const { right, forward } = seenFrom(unit, to);
  const length = Math.abs(right) + Math.abs(forward);
  unit.moveTo(to);
  battle.ruling.say(nudgeRule, {
    by: unit,
    target: enemy,
    measurement: measured('distance', length),
    text: en`${unit} slides ${inches(length)} to stay in contact with ${enemy}.`
      .ru`${unit} сдвигается на ${inches(length)}, чтобы остаться в контакте с ${enemy}.`,
  });
  return true;
}

/** Given the contacts that there were before the `hurt` units took casualties. */
export function restoreContacts(battle: Battle, before: readonly Contact[], hurt: readonly Unit[]): void {
  const seen = new Map<Unit, Unit[]>();
  for (const contact of before) {
    const { unit, enemy } = contact;
    if (seen.get(enemy)?.includes(unit) || !unit.onTable || !enemy.onTable || isWithin(unit, enemy, battle.tolerance))
      continue;
    seen.set(unit, [...(seen.get(unit) ?? []), enemy]);
    const inOrder = ranked(
      [contact, reversed(contact)],
      (one) => 2 * Number(hurt.includes(one.unit)) + Number(one.unit.side !== battle.turn?.activeSide),
    );
    if (inOrder.some((one) => nudge(battle, one))) continue;
    battle.ruling.say(nudgeRule, {
      by: unit,
      target: enemy,
      text: en`${unit} and ${enemy} lose contact.`.ru`${unit} и ${enemy} теряют контакт.`,
    });
  }
}
