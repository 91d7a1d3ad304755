import { clamp } from '../../../../engine/collections.js';
import { turnBetween } from '../../../../engine/geometry/points.js';
import { JUST_BEYOND } from '../../../../engine/geometry/precision.js';
import { slide, type Motion, type Slide } from '../../../../engine/geometry/routes.js';
import { en, inches } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { book } from '../../book.js';
import { inDegrees, measured } from '../../model/vocabulary.js';
import { standDown } from '../damage/casualties.js';
import { crossTerrain } from '../damage/dangerous-terrain.js';
import {
  barredAlong,
  crowding,
  entersAfter,
  fitsOnTable,
  keepsFrontOnTable,
  nearestFree,
  toTableEdge,
  unitSpacing,
} from '../general/spacing.js';
import { wheel, wheelCost, wheelFor, wheelTowards } from '../movement/wheeling.js';
import { shake } from '../psychology/shaken.js';
import type { Charger } from './approach.js';
import { keptOff, TURN_MARGIN } from './forcing.js';

const failedChargeRule = book.rule('failed-charge', 'SOURCED', {
  title: en`Failed charge`.ru`Неудачное нападение`,
  statement: en`The unit moves its highest die in inches, first wheeling towards the target's Centre, and stops short of anything in its way. It is then Shaken.`
    .ru`Отряд проходит столько дюймов, сколько на старшем кубике, сначала заходя к центру цели, и останавливается перед любой помехой. Затем он потрясён.`,
});

const HALVINGS = 8;

function stumble(battle: Battle, { unit, flying }: Charger, length: number, wanted: number): [Motion, Slide] {
  const obstacles = flying ? [] : keptOff(battle, unit, battle.obstaclesTo(unit));
  const free = entersAfter(battle, unit, wheel(unit, unit, wanted), obstacles) - TURN_MARGIN;
  const degrees = Math.sign(wanted) * clamp(free, 0, Math.abs(wanted));
  const turn = wheel(unit, unit, degrees);
  const left = Math.max(0, Math.min(length - wheelCost(unit, degrees), toTableEdge(battle, unit, turn.to)));
  const run = slide(
    turn.to,
    clamp(entersAfter(battle, unit, slide(turn.to, left), obstacles, unit) - JUST_BEYOND, 0, left),
  );
  if (!flying || !battle.obstaclesTo(unit).some((obstacle) => crowding(battle, unit, run.to, [obstacle], 0).length > 0))
    return [turn, run];
  const { at } = nearestFree(barredAlong(battle, unit, run, battle.ruling.setting(unitSpacing)), run.length, -1);
  return at < 0 ? [wheel(unit, unit, 0), slide(unit, 0)] : [turn, slide(turn.to, at)];
}

export function failCharge(battle: Battle, charger: Charger, length: number): void {
  const { unit, target, flying } = charger;
  const towards = wheelTowards(unit, unit, target);
  const wanted = Math.sign(towards) * Math.min(Math.abs(towards), wheelFor(unit, length));
  let route = stumble(battle, charger, length, wanted);
  // Beside the table edge the wheel is cut down until the unit ends on the table.
  for (let tries = 1; tries <= HALVINGS; tries++) {
    if (keepsFrontOnTable(battle, unit, route[0]) && fitsOnTable(battle, unit, route[1].to)) break;
    route = stumble(battle, charger, length, tries === HALVINGS ? 0 : wanted / 2 ** tries);
  }
  const [, run] = route;
  const degrees = Math.abs(turnBetween(unit.heading, run.to.heading));
  const moved = wheelCost(unit, degrees) + run.length;
  standDown(unit);
  unit.moveTo(run.to, run.to.heading);
  battle.ruling.say(failedChargeRule, {
    by: unit,
    target,
    measurement: measured('distance', moved),
    text: en`The charge fails. Of its highest die's ${inches(length)}, ${unit} moves ${inches(moved)}, wheeling ${inDegrees(degrees)}.`
      .ru`Нападение не удалось. Из ${inches(length)} по старшему кубику ${unit} проходит ${inches(moved)}, с захождением на ${inDegrees(degrees)}.`,
  });
  shake(battle, unit);
  crossTerrain(battle, unit, route, { flying });
}
