import { ahead, direction, distance, RADIANS, type Point } from '../../../../engine/geometry/points.js';
import { atMost, exceeds } from '../../../../engine/geometry/precision.js';
import { oneOf } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ordnance } from '../../battle/ordnance.js';
import type { Ship } from '../../battle/ship.js';
import * as show from '../../marks.js';
import { cm } from '../../model/vocabulary.js';
import { Flight } from './flight.js';
import { boardingTorpedoesRule } from './launch-torpedoes.js';
import { halfWidthOf, touches, widenedBy } from './markers.js';
import { runOf, speedOf } from './salvo-aim.js';
import { forgetPartedTargets, hasAttacked, torpedoesRule } from './salvoes.js';

const salvoOnBase = torpedoesRule.setting('salvo-ending-on-base', oneOf(['STAYS', 'TO_EDGE']), {
  default: 'STAYS',
  basis: 'OUR_READING',
  description: en`TO_EDGE moves a salvo that ends on a base to its far edge if the stem was nearer than the salvo's speed, and otherwise to its near edge.`
    .ru`TO_EDGE переносит залп, остановившийся на базе, к её дальнему краю, если до пина было меньше его скорости, и иначе — к ближнему.`,
});

const MOST_TURN = 45;
const TURN_SHOWN_AT = 4;

function moveToEdge(battle: Battle, salvo: Ordnance, ship: Ship, start: Point, speed: number): void {
  const way = direction(salvo.heading);
  const [dx, dy] = [ship.x - salvo.x, ship.y - salvo.y];
  const aside = Math.max(0, Math.abs(dx * way.y - dy * way.x) - halfWidthOf(battle, salvo));
  const depth = Math.sqrt(Math.max(0, ship.radius ** 2 - aside ** 2));
  const range = distance(start, ship);
  const far = exceeds(speed, range);
  salvo.moveTo(battle.onTable(ahead(salvo, salvo.heading, dx * way.x + dy * way.y + (far ? depth : -depth))));
  const edge = far ? en`far`.ru`дальнему` : en`near`.ru`ближнему`;
  battle.ruling.say(torpedoesRule, {
    by: salvo,
    target: ship,
    measurement: { of: 'range', value: range, scale: 'CENTIMETRES' },
    because: [salvoOnBase],
    text: en`${salvo} ends on ${ship}, whose stem was ${cm(range)} from its start, and goes to the ${edge} edge.`
      .ru`${salvo} остановился на ${ship}, до пина которого было ${cm(range)}, и кладётся к ${edge} краю.`,
  });
}

/** The run that leaves the outer end of a turning salvo exactly its speed from where it began. */
function runAfter(battle: Battle, salvo: Ordnance, turn: number): number {
  const half = halfWidthOf(battle, salvo);
  const [along, across] = [half * Math.sin(Math.abs(turn) * RADIANS), half * (1 - Math.cos(turn * RADIANS))];
  return Math.max(0, Math.sqrt(Math.max(0, speedOf(salvo) ** 2 - across ** 2)) - along);
}

/** Returns how far the salvo then runs. */
export function steer(battle: Battle, salvo: Ordnance, turn: number): number {
  if (turn === 0) return runOf(salvo);
  const { ruling } = battle;
  const guided = salvo.data.kind === 'BOARDING_TORPEDOES';
  const [measured, allowed] = [Math.abs(turn), guided && !salvo.data.justLaunched ? MOST_TURN : 0];
  if (exceeds(measured, allowed)) {
    ruling.forbid(guided ? boardingTorpedoesRule : torpedoesRule, 'TURN_TOO_SHARP', {
      by: salvo,
      limit: { measured, allowed, scale: 'DEGREES' },
      marks: () => show.turn(salvo, salvo, turn, TURN_SHOWN_AT),
      text: en`${salvo} can turn ${allowed}° now, not ${measured}°.`
        .ru`Сейчас ${salvo} может повернуть на ${allowed}°, а не на ${measured}°.`,
    });
  }
  salvo.moveTo(salvo, salvo.heading + turn);
  const run = runAfter(battle, salvo, turn);
  ruling.say(boardingTorpedoesRule, {
    by: salvo,
    because: widenedBy(battle, salvo),
    text: en`${salvo} turns to heading ${salvo.heading}°, and the swing of its outer edge leaves it ${cm(run)} to run.`
      .ru`${salvo} поворачивает на курс ${salvo.heading}°, и после захода внешнего края ему остаётся пройти ${cm(run)}.`,
  });
  return run;
}

/** Returns the distance flown. */
export function flySalvo(
  battle: Battle,
  salvo: Ordnance,
  length = runOf(salvo),
  passes: readonly Ordnance[] = [],
): number {
  const speed = speedOf(salvo);
  const start = { x: salvo.x, y: salvo.y };
  forgetPartedTargets(battle, salvo);
  const flight = new Flight(battle, salvo);
  flight.ignore(passes);
  flight.leaveLaunchers();
  flight.fly({ heading: salvo.heading, length });
  flight.finish();
  if (salvo.onTable && battle.ruling.setting(salvoOnBase) === 'TO_EDGE') {
    const under = battle.ships.filter(
      (ship) => ship.onTable && touches(battle, salvo, ship.base, 0) && !atMost(distance(start, ship), 0),
    );
    const ship = under.findLast((one) => hasAttacked(salvo, one)) ?? under[0];
    if (ship) moveToEdge(battle, salvo, ship, start, speed);
  }
  forgetPartedTargets(battle, salvo);
  return flight.flown;
}
