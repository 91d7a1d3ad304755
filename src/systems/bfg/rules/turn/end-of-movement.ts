import { exceeds } from '../../../../engine/geometry/precision.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { cm } from '../../model/vocabulary.js';
import { squadronsRule, unitOf } from '../general/squadrons.js';
import { isAllAhead } from '../movement/all-ahead-full.js';
import { disengageRule, leavingUnit, whyMustLeave } from '../movement/disengaging.js';
import { drift } from '../movement/drifting.js';
import { fallFromOrbit } from '../movement/gravity.js';
import { riftRule } from '../movement/hazards.js';
import { limitsOf, whyImmobile } from '../movement/moving.js';
import { minimumRule } from '../movement/speed.js';

export function requireOutOfRifts({ ruling, ships }: Battle): void {
  for (const ship of ships.filter(({ data, fighting }) => fighting && data.warpExit !== undefined)) {
    ruling.object(riftRule, 'STILL_IN_RIFT', {
      by: ship,
      text: en`${ship} has yet to come out of its warp rift.`.ru`${ship} ещё не вышел из варп-разлома.`,
    });
  }
}

function checkDuties(battle: Battle, ship: Ship): void {
  const { ruling } = battle;
  if (whyImmobile(battle, ship)) return;
  const allowed = ship.did('MOVE') ? 0 : limitsOf(battle, ship, []).least;
  if (exceeds(allowed, 0) || (isAllAhead(ship) && !ship.did('MOVE'))) {
    ruling.object(minimumRule, 'MUST_MOVE', {
      by: ship,
      limit: { measured: 0, allowed, scale: 'CENTIMETRES' },
      text: en`${ship} has yet to move, and must go at least ${cm(allowed)}.`
        .ru`${ship} ещё не ходил, а обязан пройти не меньше ${cm(allowed)}.`,
    });
    return;
  }
  // Escorts leave together, so none is obliged to while one of them may not try.
  const held = (member: Ship): boolean => member.did('DISENGAGE_FAILED') || whyImmobile(battle, member) !== undefined;
  if (leavingUnit(battle, ship).ships.some(held)) return;
  const reason = whyMustLeave(battle, ship);
  if (reason)
    ruling.object(disengageRule, 'MUST_DISENGAGE', {
      by: ship,
      text: en`${ship} must try to disengage: ${reason}.`.ru`${ship} обязан попытаться выйти из боя: ${reason}.`,
    });
}

/** Of the orders, only Lock On still has anything to give once the moving is over. */
function noteStray(battle: Battle, ship: Ship): void {
  const { squadron } = ship.data;
  if (squadron === undefined || !ship.fighting || unitOf(battle, ship).id === squadron) return;
  if (ship.did('SQUADRON_ORDER') && ship.order === 'LOCK_ON') ship.change({ order: undefined });
  battle.ruling.say(squadronsRule, {
    by: ship,
    text: en`${ship} is out of formation. It gains nothing from the orders of ${squadron}, and must return as soon as it can.`
      .ru`${ship} вне строя. Приказы ${squadron} ему ничего не дают, и он должен вернуться как можно скорее.`,
  });
}

export function endMovement(battle: Battle, side: string): void {
  const fleet = battle.ships.filter((ship) => ship.side === side);
  for (const ship of fleet) if (ship.fighting) checkDuties(battle, ship);
  battle.ruling.proceed();
  for (const ship of fleet) {
    if (ship.isHulk && !ship.did('MOVE')) drift(battle, ship);
    if (!ship.fighting) continue;
    if (!ship.did('MOVE')) ship.change({ moved: 0 });
    fallFromOrbit(battle, ship);
  }
  for (const ship of fleet) noteStray(battle, ship);
}
