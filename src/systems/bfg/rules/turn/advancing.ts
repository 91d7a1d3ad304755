import type { Battle } from '../../battle/battle.js';
import type { Turn } from '../../model/board.js';
import { settleWrecks } from '../damage/catastrophic.js';
import { runEndPhase } from '../end/end-phase.js';
import { expireBrace } from '../orders/brace-expiry.js';
import { finishOrdnance } from '../ordnance/ordnance-phase.js';
import { endMovement, requireOutOfRifts } from './end-of-movement.js';
import { following, phaseOf } from './sequence.js';
import { rollWeather } from './weather.js';

function finishPhase(battle: Battle, turn: Turn): void {
  const { activeSide } = turn;
  const phase = phaseOf(turn);
  requireOutOfRifts(battle);
  if (phase === 'MOVEMENT') endMovement(battle, activeSide);
  battle.ruling.proceed();
  if (phase === 'ORDNANCE') finishOrdnance(battle, activeSide);
  if (phase === 'END' && turn.stage !== 'REPAIRED') runEndPhase(battle, activeSide);
  settleWrecks(battle);
  expireBrace(battle, activeSide, phase);
  for (const ship of battle.ships) if (ship.thisTurn.turrets) ship.remember({ turrets: undefined });
  for (const piece of battle.ordnance) piece.forget('MOVE', 'SAVE');
}

/** Orders last through the enemy's turn, since they give him his +1. */
function handOver(battle: Battle, from: string, to: string): void {
  for (const ship of battle.ships) {
    ship.forgetTurn();
    if (!ship.braced && ship.data.replacedOrder) ship.change({ replacedOrder: undefined });
    if (ship.side === from && ship.data.terrified) ship.change({ terrified: undefined });
    if (ship.side === to && ship.order)
      ship.change({ order: ship.braced ? ship.order : undefined, replacedOrder: undefined, extraMove: undefined });
  }
  for (const piece of battle.liveOrdnance) {
    const attacked = piece.data.attacked?.filter(({ during = to }) => during !== to);
    if (attacked) piece.change({ attacked: attacked.length > 0 ? attacked : undefined });
    piece.forget('CARRIED');
    if (piece.side === to) piece.forget('OUTRUN');
  }
  if (battle.fleet(from).ordersFailed) battle.changeFleet(from, { ordersFailed: undefined });
}

/** Ends the phase, doing whatever is compulsory and needs no free choice, and begins the next. */
export function advance(battle: Battle, turn: Turn): Turn {
  finishPhase(battle, turn);
  const next = following(battle, turn);
  const newTurn = next.activeSide !== turn.activeSide;
  if (newTurn) handOver(battle, turn.activeSide, next.activeSide);
  battle.turn = next;
  if (newTurn) rollWeather(battle, next.activeSide);
  return next;
}
