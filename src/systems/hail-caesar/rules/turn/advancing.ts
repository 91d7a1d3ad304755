import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Turn } from '../../model/board.js';
import { linkedTo } from '../melee/combat.js';
import { fightRound } from '../melee/round.js';
import { checkArmies } from '../morale/divisions.js';
import { checkAllChargesOrdered } from '../orders/compulsory-charges.js';
import { withdrawBroken } from '../orders/withdrawing.js';
import { recover } from './recovery.js';
import { following, phaseOf, sequenceRule } from './sequence.js';

function endCommand(battle: Battle, side: string): void {
  checkAllChargesOrdered(battle, side);
  battle.ruling.proceed();
  withdrawBroken(battle, side);
  for (const unit of battle.unitsOf(side)) for (const { value } of unit.traits('asCommandEnds')) value(battle, unit);
}

function fightTheRest(battle: Battle): void {
  for (const unit of battle.units) {
    const combat = unit.did('FIGHT') ? [] : linkedTo(battle, [unit]);
    if (!combat.some((fighter) => fighter.unit.did('FIGHT'))) fightRound(battle, combat);
  }
}

/** A winner that has only now chosen to re-form needs an action of its own, which belongs to this phase. */
function waitsForReform(battle: Battle): boolean {
  const waiting = battle.units.filter((unit) => unit.onTable && unit.data.mayReform && !unit.before.mayReform);
  for (const unit of waiting) {
    const text = en`The phase stays open for ${unit} to re-form. Advance again to end it.`
      .ru`Фаза продолжается, чтобы ${unit} мог перестроиться. Затем завершите её ещё раз.`;
    battle.ruling.say(sequenceRule, { by: unit, text });
  }
  return waiting.length > 0;
}

function beginTurn(battle: Battle, side: string): void {
  for (const piece of [...battle.units, ...battle.commanders]) piece.forgetTurn();
  for (const unit of battle.units) {
    if (unit.data.moves || unit.data.mayReform) unit.change({ moves: undefined, mayReform: undefined });
  }
  checkArmies(battle);
  for (const unit of battle.unitsOf(side)) for (const { value } of unit.traits('asCommandBegins')) value(battle, unit);
}

/** Ends the phase, doing whatever is compulsory and needs no free choice, and begins the next. */
export function advanceTurn(battle: Battle, turn: Turn): Turn {
  const phase = phaseOf(turn);
  if (phase === 'COMMAND') endCommand(battle, turn.activeSide);
  if (phase === 'MELEE') {
    fightTheRest(battle);
    if (waitsForReform(battle)) return turn;
    for (const unit of battle.unitsOf(turn.activeSide)) recover(battle, unit);
  }
  const next = (battle.turn = following(battle, turn));
  if (phase === 'MELEE') beginTurn(battle, next.activeSide);
  return next;
}
