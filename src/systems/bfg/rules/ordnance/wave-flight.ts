import { sum, without } from '../../../../engine/collections.js';
import { ahead, bearing, distance, type Point } from '../../../../engine/geometry/points.js';
import { exceeds } from '../../../../engine/geometry/precision.js';
import { leavesCircle } from '../../../../engine/geometry/sweep.js';
import { reject } from '../../../../engine/schema/bad-input.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { Ordnance } from '../../battle/ordnance.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { cm, type Craft } from '../../model/vocabulary.js';
import { touching } from '../general/contact.js';
import { craftRule, describeCraft, isFighter, speedOfWave, splitOff } from './craft.js';
import { Flight } from './flight.js';
import { shapesOf, touches, travelUntil } from './markers.js';
import { leavePatrol, patrolRule, startPatrol } from './patrols.js';
import { flySalvo } from './salvo-flight.js';

const torpedoBombersRule = book.rule('torpedo-bombers', 'SOURCED', {
  title: en`Torpedo bombers`.ru`Торпедоносцы`,
  statement: en`In any Ordnance Phase after the one they launched in, they may become a salvo of strength 2 each, which lasts that phase only.`
    .ru`В любой фазе орднанса после той, в которую запущены, они могут стать залпом силой 2 за каждого, живущим только эту фазу.`,
});

const TORPEDOES_EACH = 2;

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

/** Straight at a piece, until it touches or its speed runs out. */
export function pathTowards(battle: Battle, wave: Ordnance, goal: Ship | Ordnance): Point[] {
  const heading = bearing(wave, goal);
  const starts = wave.data.justLaunched ? (wave.data.origins ?? []) : [];
  const speed = speedOfWave(battle, wave.craft).value;
  const length = Math.min(
    speed,
    distance(wave, goal),
    ...starts.map((origin) => leavesCircle(wave, heading, origin, speed)),
  );
  const still = goal instanceof Ordnance ? shapesOf(battle, goal) : [goal.base];
  const contact = travelUntil(battle, shapesOf(battle, wave), { heading, length }, still);
  return contact === 0 ? [] : [ahead(wave, heading, Math.min(length, contact))];
}

function checkPatrol(battle: Battle, wave: Ordnance, path: readonly Point[], ship: Ship): void {
  const { x, y } = path.at(-1) ?? wave;
  const arrives = shapesOf(battle, wave, { x, y, heading: wave.heading }).some((shape) =>
    touching(battle, shape, ship.base),
  );
  if (arrives && wave.craft.every(isFighter) && ship.side === wave.side && ship.onTable) return;
  battle.ruling.object(patrolRule, 'CANNOT_PATROL', {
    by: wave,
    text: en`Only fighters go on patrol, and they must end touching a friendly ship. ${wave} and ${ship} do not qualify.`
      .ru`В патруль встают только истребители, закончив движение в контакте со своим кораблём. ${wave} и ${ship} не подходят.`,
  });
}

export function checkRelease(battle: Battle, wave: Ordnance): void {
  const { turn, ruling } = battle;
  if (!wave.data.patrolling || !turn || (turn.activeSide !== wave.side && !wave.did('OUTRUN'))) return;
  ruling.forbid(patrolRule, 'ON_PATROL', {
    by: wave,
    text: en`${wave} has moved with its ship, and cannot move in this phase.`
      .ru`${wave} уже двигался со своим кораблём и в этой фазе ходить не может.`,
  });
}

/** Returns the distance flown. An empty path holds the wave where it is, to meet whatever it touches there. */
export function flyWave(battle: Battle, wave: Ordnance, path: readonly Point[], guarded?: Ship): number {
  const { ruling } = battle;
  const speed = speedOfWave(battle, wave.craft);
  const measured = lengthOf(wave, path);
  if (exceeds(measured, speed.value)) {
    ruling.object(craftRule, 'TOO_FAR', {
      by: wave,
      limit: { measured, allowed: speed.value, scale: 'CENTIMETRES' },
      because: speed.because,
      text: en`The path is ${cm(measured)} long, and ${wave} can fly ${cm(speed.value)}.`
        .ru`Длина пути — ${cm(measured)}, а ${wave} может пролететь ${cm(speed.value)}.`,
    });
  }
  if (guarded) checkPatrol(battle, wave, path, guarded);
  ruling.proceed();

  if (wave.data.patrolling) leavePatrol(battle, wave);
  const flight = new Flight(battle, wave);
  if (measured > 0) flight.leaveLaunchers();
  if (path.length === 0) flight.fly({ heading: wave.heading, length: 0 });
  for (const point of path) flight.fly({ heading: bearing(wave, point), length: distance(wave, point) });
  flight.finish(speed.because);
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
  wave.change({ kind: 'TORPEDOES', craft: undefined, origins: undefined, strength });
  wave.moveTo(wave, heading);
  ruling.say(torpedoBombersRule, {
    by: wave,
    text: en`${wave} becomes a salvo of strength ${strength}.`.ru`${wave} становится залпом силой ${strength}.`,
  });
  const flown = flySalvo(battle, wave);
  if (wave.onTable) {
    wave.remove();
    ruling.say(torpedoBombersRule, { by: wave, text: en`${wave} runs out of fuel.`.ru`У ${wave} кончается топливо.` });
  }
  return flown;
}
