/** One ship's move: whether it may, how far it must and can go, and then the voyage itself. */
import { exceeds, tidy } from '../../../../engine/geometry/precision.js';
import { inBrackets, type Cause, type Objection } from '../../../../engine/ruling/notes.js';
import { en, phrase, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ordnance } from '../../battle/ordnance.js';
import type { Ship } from '../../battle/ship.js';
import * as show from '../../marks.js';
import { CRITICALS } from '../../model/criticals.js';
import { cm } from '../../model/vocabulary.js';
import { markersOn } from '../general/blast-markers.js';
import { requireInPlay } from '../general/in-play.js';
import { bindTogether, movingUnit } from '../general/squadrons.js';
import { requireOrderedMoved } from '../orders/giving-orders.js';
import { ORDER_EFFECTS } from '../orders/special-orders.js';
import { enterOrdnanceStage } from '../ordnance/ordnance-phase.js';
import { leavePatrol, patrolRule } from '../ordnance/patrols.js';
import { isGrappled } from '../shooting/readiness.js';
import { enterStage, objectAgain, phaseOf } from '../turn/sequence.js';
import { boostOf, isAllAhead, rollExtraMove } from './all-ahead-full.js';
import { extended, firstObscured, follow, lengthOf, trackOf, type Leg } from './course.js';
import { wellsAround } from './gravity.js';
import { forgetAsteroids } from './hazards.js';
import { farthest, minimumOf, minimumRule, speedOf, speedRule, type Speed } from './speed.js';
import { checkTurns } from './turning.js';
import { Voyage, type Ramming } from './voyage.js';

export function whyImmobile(battle: Battle, ship: Ship): Phrase | undefined {
  if (ship.isFixed) return en`it is a fixed defence`.ru`это неподвижная станция`;
  if (ship.data.warpExit !== undefined)
    return en`it has yet to come out of a warp rift`.ru`он ещё не вышел из варп-разлома`;
  return ship.data.boarding !== undefined || isGrappled(battle, ship)
    ? en`it is in a boarding action`.ru`он занят абордажем`
    : undefined;
}

const isSecondMove = ({ turn }: Battle, ship: Ship): boolean =>
  turn !== undefined && phaseOf(turn) === 'ORDNANCE' && ship.trait('sails') !== undefined;

function whyNoSecondMove(ship: Ship): Phrase | undefined {
  if (ship.did('BOARD')) return en`it has spent this turn on a boarding action`.ru`этот ход он потратил на абордаж`;
  return ship.has('MAINSAIL_SHREDDED') ? CRITICALS.MAINSAIL_SHREDDED.name : undefined;
}

/** Objects to a ship that may not move now. */
export function beginMove(battle: Battle, ship: Ship): void {
  const second = isSecondMove(battle, ship);
  if (second) enterOrdnanceStage(battle, ship, 'SECOND_MOVES');
  else enterStage(battle, ship, 'MOVES');
  requireInPlay(battle, ship);
  const reason = whyImmobile(battle, ship) ?? (second ? whyNoSecondMove(ship) : undefined);
  if (reason)
    battle.ruling.forbid(speedRule, 'CANNOT_MOVE', {
      by: ship,
      text: en`${ship} cannot move: ${reason}.`.ru`${ship} не может двигаться: ${reason}.`,
    });
  if (ship.did(second ? 'SECOND_MOVE' : 'MOVE')) objectAgain(battle, ship, en`this move`.ru`это движение`);
  if (!second) requireOrderedMoved(battle, ship, false);
  const unit = movingUnit(battle, ship);
  bindTogether(unit);
  if (second && !unit.ships.some((member) => member.did('SECOND_MOVE'))) forgetAsteroids(unit);
}

export function releasePatrols(battle: Battle, ship: Ship, fighters: readonly Ordnance[]): void {
  for (const fighter of fighters) {
    if (!isSecondMove(battle, ship)) leavePatrol(battle, fighter);
    else
      battle.ruling.object(patrolRule, 'ON_PATROL', {
        by: fighter,
        text: en`${fighter} cannot leave its patrol as ${ship} makes its second move.`
          .ru`${fighter} не может покинуть патруль при втором ходе ${ship}.`,
      });
  }
}

interface Limits {
  readonly speed: Speed;
  readonly least: number;
  readonly most: number;
  readonly because: readonly Cause[];
}

/** How far a ship must and may go on this path, carried straight on if it is short. */
export function limitsOf(battle: Battle, ship: Ship, legs: readonly Leg[]): Limits {
  const firstRun = legs.findIndex(({ kind }) => kind === 'forward');
  const { heading } = follow(ship, firstRun < 0 ? legs : legs.slice(0, firstRun));
  const speed = speedOf(battle, ship, heading, isAllAhead(ship) ? boostOf(ship) : undefined);
  const most = farthest(speed, firstObscured(battle, ship, extended(legs, speed.clear)));
  const because = [...speed.because, ...markersOn(battle, ship).because];
  if (isAllAhead(ship)) return { speed, least: most, most, because };
  const inOrbit = lengthOf(legs) === 0 && wellsAround(battle, ship).length > 0;
  const minimum = inOrbit ? { value: 0, because: [] } : minimumOf(battle, ship, speed, most);
  return { speed, least: minimum.value, most, because: [...because, ...minimum.because] };
}

function explainLimits({ ruling }: Battle, ship: Ship, { speed, least, most, because }: Limits): void {
  const slowed = exceeds(speed.clear, most)
    ? en` Blast markers on its path hold it to ${cm(most)}.`.ru` Бласт-маркеры на пути оставляют ${cm(most)}.`
    : '';
  const base = speed.modifiers.length > 0 ? phrase`${speed.profile}${inBrackets(speed.modifiers)} = ` : '';
  ruling.say(ship.trait('sails')?.rule ?? speedRule, {
    by: ship,
    measurement: { of: 'speed', value: speed.clear, scale: 'CENTIMETRES' },
    modifiers: speed.modifiers,
    because,
    text: en`${ship} has speed ${base}${cm(speed.clear)}.${slowed} It must move at least ${cm(least)}.`
      .ru`Скорость ${ship}: ${base}${cm(speed.clear)}.${slowed} Он обязан пройти не меньше ${cm(least)}.`,
  });
}

function checkLength({ ruling }: Battle, ship: Ship, legs: readonly Leg[], { least, most, because }: Limits): void {
  const measured = lengthOf(legs);
  const objection = (allowed: number, text: Phrase): Objection => ({
    by: ship,
    limit: { measured, allowed, scale: 'CENTIMETRES' },
    because,
    marks: () => [
      show.path(ship, trackOf(ship, legs), cm(measured)),
      show.standing(ship, follow(ship, legs)),
      show.milestone(
        trackOf(ship, extended(legs, allowed)),
        allowed,
        (allowed < measured ? show.upTo : show.atLeast)(cm(allowed)),
      ),
    ],
    text,
  });
  if (exceeds(measured, most)) {
    const text = en`The path is ${cm(measured)} long, and ${ship} can move ${cm(most)}.`
      .ru`Длина пути — ${cm(measured)}, а ${ship} может пройти ${cm(most)}.`;
    ruling.object(speedRule, 'TOO_FAR', objection(most, text));
  } else if (exceeds(least, measured)) {
    const text = en`The path is ${cm(measured)} long, and ${ship} must move ${cm(least)}.`
      .ru`Длина пути — ${cm(measured)}, а ${ship} обязан пройти ${cm(least)}.`;
    ruling.object(
      isAllAhead(ship) ? ORDER_EFFECTS.ALL_AHEAD_FULL.rule : minimumRule,
      'TOO_SHORT',
      objection(least, text),
    );
  }
}

/** For a ship that has passed `beginMove`. On All Ahead Full, a path with no length, or any before the roll, is fitted to the distance. */
export function makeMove(battle: Battle, ship: Ship, legs: readonly Leg[], ram?: Ramming): Voyage {
  const fitted = isAllAhead(ship) && (ship.data.extraMove === undefined || lengthOf(legs) === 0);
  checkTurns(battle, ship, legs, !fitted);
  if (fitted) {
    battle.ruling.proceed();
    rollExtraMove(battle, ship);
  }
  const limits = limitsOf(battle, ship, legs);
  const { speed } = limits;
  explainLimits(battle, ship, limits);
  if (!fitted) checkLength(battle, ship, legs, limits);
  battle.ruling.proceed();

  const second = isSecondMove(battle, ship);
  ship.mark(second ? 'SECOND_MOVE' : 'MOVE');
  const earlier = second ? (ship.data.moved ?? 0) : 0;
  const plan = { legs: fitted ? extended(legs, speed.clear) : legs, clear: speed.clear, slowed: speed.slowed, ram };
  const voyage = new Voyage(battle, ship, plan).make();
  ship.change({ moved: tidy(earlier + voyage.travelled), extraMove: undefined });
  return voyage;
}
