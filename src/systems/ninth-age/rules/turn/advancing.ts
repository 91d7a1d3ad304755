import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import type { BoardTurn } from '../../model/board.js';
import { completeCharge } from '../charge/completing.js';
import { closeDeclarations, openCharges } from '../charge/frenzy.js';
import { nextToCharge } from '../charge/ordering.js';
import { combatOf, isEngaged } from '../general/contact.js';
import { fightRound } from '../melee/round.js';
import { arrive, mustArrive } from '../movement/arriving.js';
import { mustWander, wander } from '../movement/random-movement.js';
import { settlePanic } from '../psychology/panic.js';
import { mustRally, rally } from '../psychology/rallying.js';
import { endManoeuvres, offerManoeuvres } from '../pursuit/post-combat.js';
import { mayOverrun } from '../pursuit/restraint.js';
import { roundOf, settleCombat } from '../pursuit/settling.js';
import { rollAmbushesIfDue, unitsOf } from './movement-steps.js';
import { following, phaseOf } from './sequence.js';

function finishCharges(battle: Battle): void {
  closeDeclarations(battle);
  // Each pass ends that unit's charge, one way or another, so the passes run out.
  for (let unit = nextToCharge(battle); unit; unit = nextToCharge(battle)) completeCharge(battle, unit);
}

function finishMovement(battle: Battle, side: string): void {
  const own = unitsOf(battle, side);
  for (const unit of own) if (mustRally(unit)) rally(battle, unit);
  for (const unit of own) if (mustWander(battle, unit)) wander(battle, unit, unit.heading);
  rollAmbushesIfDue(battle);
  for (const unit of own) if (mustArrive(unit)) arrive(battle, unit);
}

function settleBroken(battle: Battle): void {
  for (const unit of battle.units) if (unit.data.broken) settleCombat(battle, roundOf(battle, unit), []);
}

/** Each round marks a unit that had not fought, so the rounds run out. */
function finishMelee(battle: Battle): void {
  const due = (): Unit | undefined => battle.units.find((unit) => !unit.did('FIGHT') && isEngaged(battle, unit));
  settleBroken(battle);
  for (let unit = due(); unit; unit = due()) {
    fightRound(battle, combatOf(battle, unit));
    settleBroken(battle);
  }
  // A charge with nobody left to fight must not count in some later combat.
  for (const unit of battle.units) if (unit.charging && !isEngaged(battle, unit)) unit.clear('charging', 'charged');
}

function finishPhase(battle: Battle, turn: BoardTurn): void {
  const phase = phaseOf(turn);
  if (phase === 'CHARGE') finishCharges(battle);
  if (phase === 'MOVEMENT') finishMovement(battle, turn.activeSide);
  if (phase === 'MELEE') finishMelee(battle);
  settlePanic(battle);
  endManoeuvres(battle.pieces);
  for (const unit of battle.pieces) {
    const { phaseHealth, panicPassed } = unit.thisTurn;
    if (phaseHealth !== undefined || panicPassed)
      unit.remember({ phaseHealth: undefined, phaseLosses: undefined, panicPassed: undefined });
  }
}

function handOver(battle: Battle, from: string): void {
  for (const unit of battle.pieces) {
    const { shakenTurns = 0, jammedTurns = 0, noCharge, scoringLost } = unit.data;
    unit.forgetTurn();
    if (shakenTurns > 0) unit.change({ shakenTurns: shakenTurns - 1 });
    else unit.clear('shaken', 'shakenTurns');
    if (jammedTurns > 0) unit.change({ jammedTurns: jammedTurns - 1 });
    else unit.clear('jammedTurns');
    if (noCharge) unit.change({ noCharge: noCharge === 'NEXT_TURN' ? 'THIS_TURN' : undefined });
    if (scoringLost === 'THIS_TURN') unit.clear('scoringLost');
    if (unit.side === from) unit.clear('feigning', 'declaredCharge');
  }
}

function beginPhase(battle: Battle, { phase }: BoardTurn): void {
  if (phase === 'CHARGE') openCharges(battle);
  if (phase === 'MOVEMENT') rollAmbushesIfDue(battle);
  if (phase !== 'MELEE') {
    for (const unit of battle.units) if (isEngaged(battle, unit)) unit.mark('ENGAGED');
    return;
  }
  const released = battle.units.filter(
    (unit) => (unit.did('ENGAGED') || unit.charging) && !unit.did('MOVE') && !isEngaged(battle, unit),
  );
  offerManoeuvres(
    battle,
    released,
    released.filter((unit) => mayOverrun(battle, unit)),
  );
}

/** Ends the phase, doing whatever is compulsory and needs no free choice, and begins the next. */
export function advanceTurn(battle: Battle, turn: BoardTurn): BoardTurn {
  finishPhase(battle, turn);
  const next = following(battle, turn);
  if (next.activeSide !== turn.activeSide) handOver(battle, turn.activeSide);
  battle.turn = next;
  beginPhase(battle, next);
  return battle.turn;
}
