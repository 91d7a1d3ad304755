/** The steps that tell of a pursuer's pivot, and of what its front meets. */
import { edgeOf } from '../../../../engine/geometry/blocks.js';
import { ahead, normalise, turnBetween, type Point, type Pose } from '../../../../engine/geometry/points.js';
import { atMost, ranked } from '../../../../engine/geometry/precision.js';
import { poseAt, slide, touchPoint } from '../../../../engine/geometry/routes.js';
import { polygon, type Shape } from '../../../../engine/geometry/shapes.js';
import { measured } from '../../../../engine/ruling/notes.js';
import { en, inches } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Obstacle, Unit } from '../../battle/unit.js';
import * as show from '../../marks.js';
import { inDegrees } from '../../model/vocabulary.js';
import { partsOn } from '../general/terrain.js';
import { pivoted, pursuitRule, type Chase, type Sighting } from './looking-ahead.js';

export function sayPivot({ ruling }: Battle, { unit, heading, pivots }: Chase): void {
  const turn = Math.abs(turnBetween(unit.heading, heading));
  if (!pivots || atMost(turn, 0)) return;
  ruling.say(pursuitRule, {
    by: unit,
    measurement: measured('pivot', turn, 'DEGREES'),
    text: en`${unit} must pivot ${inDegrees(turn)}, to heading ${inDegrees(normalise(heading))}.`
      .ru`${unit} должен развернуться на ${inDegrees(turn)}, на курс ${inDegrees(normalise(heading))}.`,
    marks: () => [
      show.pivoting(
        unit,
        unit.heading,
        heading,
        en`must pivot ${inDegrees(turn)}`.ru`нужен разворот на ${inDegrees(turn)}`,
      ),
      show.standing(unit, poseAt(unit, heading)),
    ],
  });
}

/** A point that the front edge shares with a shape that it touches or lies across. */
export function frontMeets(unit: Unit, pose: Pose, shape: Shape): Point {
  const edge = edgeOf(unit.at(pose), 'FRONT');
  const [part] = ranked(partsOn(edge, shape), ({ from, to }) => from - to);
  if (!part) return touchPoint(polygon(edge), shape);
  return ahead(edge[0], pose.heading + 90, (unit.width * (part.from + part.to)) / 2);
}

export function sayMeeting(
  { ruling }: Battle,
  chase: Chase,
  { onPivot, after, because }: Sighting,
  thing: Obstacle | undefined,
  at: Point,
): void {
  const { unit, roll } = chase;
  const what = thing ?? en`the table edge`.ru`край стола`;
  ruling.say(pursuitRule, {
    by: unit,
    target: thing,
    at,
    because,
    measurement: measured('first-obstacle', after),
    marks: () => [
      !onPivot && show.laneOf(unit, pivoted(chase), roll, en`its lane of ${inches(roll)}`.ru`полоса в ${inches(roll)}`),
      onPivot && show.standing(unit, pivoted(chase), en`if fully pivoted`.ru`при полном развороте`),
      show.frontOf(unit, slide(pivoted(chase), after).to),
      show.contact(
        at,
        onPivot
          ? en`pivot puts its front on ${what}`.ru`разворот: фронт задевает ${what}`
          : en`first obstacle: ${what}`.ru`первое препятствие: ${what}`,
      ),
    ],
    text: onPivot
      ? en`The pivot puts the front of ${unit} on ${what}.`.ru`После разворота фронт ${unit} задевает ${what}.`
      : en`The first obstacle in the ${inches(roll)} ahead of ${unit} is ${what}, after ${inches(after)}.`
          .ru`Первое препятствие в ${inches(roll)} перед ${unit}: ${what}, через ${inches(after)}.`,
  });
}
