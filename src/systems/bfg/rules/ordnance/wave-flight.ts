import { sum, without } from '../../../../engine/collections.js';
import { ahead, bearing, distance, type Point } from '../../../../engine/geometry/points.js';
import { exceeds } from '../../../../engine/geometry/precision.js';
import { leavesCircle } from '../../../../engine/geometry/sweep.js';
import { reject } from '../../../../engine/schema/bad-input.js';
import { oneOf } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ordnance } from '../../battle/ordnance.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { cm, type Craft } from '../../model/vocabulary.js';
import { touching } from '../general/contact.js';
import { isGrappled } from '../shooting/readiness.js';
import { craftRule, describeCraft, isFighter, speedOfWave, splitOff } from './craft.js';
import { Flight } from './flight.js';
import { halfDepthOf, shapesOf, touches, outlineOf } from './markers.js';
import { leavePatrol, patrolRule, startPatrol } from './patrols.js';
import { runOf } from './salvo-aim.js';
import { flySalvo } from './salvo-flight.js';

const torpedoBombersRule = book.rule('torpedo-bombers', 'SOURCED', {
  title: en`Torpedo bombers`.ru`Торпедоносцы`,
  statement: en`In any Ordnance Phase after the one they launched in, they may become a salvo of strength 2 each, which passes the friendly craft that they touched and lasts that phase only.`
    .ru`В любой фазе орднанса после той, в которую запущены, они могут стать залпом силой 2 за каждого; он минует свою авиацию, которой они касались, и живёт только эту фазу.`,
});

const launchMeasure = craftRule.setting('craft-launch-measured-to', oneOf(['FRONT', 'MIDDLE']), {
  default: 'FRONT',
  basis: 'OUR_READING',
  description: en`Whether a wave's first move is measured from its carrier's stem to its front, or only to its middle.`
    .ru`Меряется ли первое движение волны от пина носителя до её переднего края или только до её середины.`,
});

const TORPEDOES_EACH = 2;

/** A new wave stands with its middle on the stem, so its front has come this far already. */
const headStart = ({ ruling }: Battle, wave: Ordnance, measure = ruling.setting(launchMeasure)): number =>
  wave.data.justLaunched && measure === 'FRONT' ? halfDepthOf(wave) : 0;

export function leaveBehind(battle: Battle, wave: Ordnance, craft: readonly Craft[]): void {
  if (craft.length === 0) return;
  if (!without(wave.craft, craft)?.length)
    reject('/action/leave', `These must be some, but not all, of the wave's craft: ${wave.craft.join(', ')}.`);
  const rest = splitOff(battle, wave, craft);
  battle.ruling.say(craftRule, {
    by: wave,
    text: en`${wave} leaves behind ${rest}: ${describeCraft(craft)}.`
      .ru`${wave} оставляет ${rest}: ${describeCraft(craft)}.`,
  });
}

/** A combined wave's first stretch is measured from its farthest launcher. */
function lengthOf(wave: Ordnance, path: readonly Point[]): number {
  const starts: readonly Point[] = [wave, ...(wave.data.justLaunched ? (wave.data.origins ?? []) : [])];
  return sum(
    path.map((point, index) =>
      Math.max(...(index === 0 ? starts : path.slice(index - 1, index)).map((from) => distance(from, point))),
    ),
  );
}

/** Straight at a piece. Losses on the way shrink the wave, so the flight itself finds where it touches. */
function pathTowards(battle: Battle, wave: Ordnance, goal: Ship | Ordnance): Point[] {
  const heading = bearing(wave, goal);
  const starts = wave.data.justLaunched ? (wave.data.origins ?? []) : [];
  const speed = Math.max(0, speedOfWave(battle, wave.craft).value - headStart(battle, wave));
  const length = Math.min(
    speed,
    distance(wave, goal),
    ...starts.map((origin) => leavesCircle(wave, heading, origin, speed)),
  );
  const still = outlineOf(battle, goal);
  return still.some((shape) => touches(battle, wave, shape)) ? [] : [ahead(wave, heading, length)];
}

function checkPatrol(battle: Battle, wave: Ordnance, path: readonly Point[], ship: Ship): void {
  const { x, y } = path.at(-1) ?? wave;
  const arrives = shapesOf(battle, wave, { x, y, heading: wave.heading }).some((shape) =>
    touching(battle, shape, ship.base),
  );
  if (arrives && wave.craft.every(isFighter) && ship.side === wave.side && ship.onTable) return;
  battle.ruling.object(patrolRule, 'CANNOT_PATROL', {
    by: wave,
    marks: () => [show.path(wave, [wave, ...path]), show.culprit(ship.base)],
    text: en`Only fighters go on patrol, and they must end touching a friendly ship. ${wave} and ${ship} do not qualify.`
      .ru`В патруль встают только истребители, закончив движение в контакте со своим кораблём. ${wave} и ${ship} не подходят.`,
  });
}

export function checkRelease(battle: Battle, wave: Ordnance): void {
  const { turn, ruling } = battle;
  if (!turn) return;
  const ship = battle.findShip(wave.data.patrolling);
  // A ship that cannot move has no `move` in which to release its patrol.
  const held = ship !== undefined && !ship.isFixed && !isGrappled(battle, ship);
  const grounded = turn.activeSide === wave.side ? held || wave.did('CARRIED') : wave.did('OUTRUN');
  if (!grounded) return;
  ruling.forbid(patrolRule, 'ON_PATROL', {
    by: wave,
    text: en`${wave} has moved with its ship, and cannot move in this phase.`
      .ru`${wave} уже двигался со своим кораблём и в этой фазе ходить не может.`,
  });
}

export interface Course {
  readonly path?: readonly Point[];
  /** With no path, what to fly straight at. */
  readonly goal?: Ship | Ordnance;
  readonly guarded?: Ship;
}

/** Returns the distance flown. With no course the wave holds, to meet whatever it touches where it is. */
export function flyWave(battle: Battle, wave: Ordnance, course: Course = {}): number {
  const { ruling } = battle;
  const { guarded } = course;
  const goal = course.path ? undefined : course.goal;
  const path = course.path ?? (goal ? pathTowards(battle, wave, goal) : []);
  const speed = speedOfWave(battle, wave.craft);
  const length = lengthOf(wave, path);
  const front = length > 0 ? headStart(battle, wave) : 0;
  const measured = length + front;
  const because = [...speed.because, ...ruling.ifChanged(launchMeasure, (measure) => headStart(battle, wave, measure))];
  const first = path.find((point) => exceeds(distance(wave, point), 0));
  if (wave.data.justLaunched && first) wave.moveTo(wave, bearing(wave, first));
  if (exceeds(measured, speed.value)) {
    const note = front > 0 ? en`, from the stem to the wave's front`.ru`, от пина до переднего края волны` : '';
    ruling.object(craftRule, 'TOO_FAR', {
      by: wave,
      limit: { measured, allowed: speed.value, scale: 'CENTIMETRES' },
      because,
      marks: () => [
        show.path(wave, [wave, ...path], cm(measured)),
        show.milestone([wave, ...path], speed.value - front, show.upTo(cm(speed.value))),
      ],
      text: en`The path is ${cm(measured)} long${note}, and ${wave} can fly ${cm(speed.value)}.`
        .ru`Длина пути — ${cm(measured)}${note}, а ${wave} может пролететь ${cm(speed.value)}.`,
    });
  }
  if (guarded) checkPatrol(battle, wave, path, guarded);
  ruling.proceed();

  if (wave.data.patrolling) leavePatrol(battle, wave);
  const flight = new Flight(battle, wave, goal);
  if (measured > 0) flight.leaveLaunchers();
  if (path.length === 0) flight.fly({ heading: wave.heading, length: 0 });
  for (const point of path) flight.fly({ heading: bearing(wave, point), length: distance(wave, point) });
  flight.finish(because);
  if (guarded?.onTable && wave.onTable && touches(battle, wave, guarded.base)) startPatrol(battle, wave, guarded);
  return flight.flown;
}

export function releaseTorpedoes(battle: Battle, wave: Ordnance, heading: number): number {
  const { ruling } = battle;
  if (wave.data.justLaunched === true || wave.craft.some((craft) => craft !== 'TORPEDO_BOMBER')) {
    ruling.forbid(torpedoBombersRule, 'CANNOT_RELEASE', {
      by: wave,
      text: en`Only a wave of torpedo bombers alone releases, and not in the phase of its launch.`
        .ru`Сбрасывает торпеды только волна из одних торпедоносцев и не в фазу своего запуска.`,
    });
  }
  const strength = wave.craft.length * TORPEDOES_EACH;
  const escorts = battle.liveOrdnance.filter(
    (other) =>
      other.side === wave.side &&
      !other.isSalvo &&
      shapesOf(battle, other).some((shape) => touches(battle, wave, shape)),
  );
  wave.change({ kind: 'TORPEDOES', craft: undefined, origins: undefined, strength });
  wave.moveTo(wave, heading);
  ruling.say(torpedoBombersRule, {
    by: wave,
    text: en`${wave} becomes a salvo of strength ${strength}.`.ru`${wave} становится залпом силой ${strength}.`,
  });
  const flown = flySalvo(battle, wave, runOf(wave), escorts);
  if (wave.onTable) {
    wave.remove();
    ruling.say(torpedoBombersRule, { by: wave, text: en`${wave} runs out of fuel.`.ru`У ${wave} кончается топливо.` });
  }
  return flown;
}
