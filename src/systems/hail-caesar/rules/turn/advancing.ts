import { bearing } from '../../../../engine/geometry/points.js';
import { ranked } from '../../../../engine/geometry/precision.js';
import { flag } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import type { Turn } from '../../model/board.js';
import { isEngaged } from '../general/contact.js';
import { regainOrder } from '../general/disorder.js';
import { apart, nearestOf } from '../general/distances.js';
import { paceOf } from '../general/troop-types.js';
import { linkedTo } from '../melee/combat.js';
import { fightRound } from '../melee/round.js';
import { checkArmies, divisionsRule } from '../morale/divisions.js';
import { makeForcedMove } from '../movement/making-a-move.js';
import { checkChargesOrdered } from '../orders/compulsory-charges.js';
import { following, phaseOf } from './sequence.js';

const recoveryRule = book.rule('recovery', 'UNVERIFIED', {
  title: en`Recovering from disorder`.ru`Выход из беспорядка`,
  statement: en`At the end of its own turn a unit sheds disorder, unless it is engaged or became disordered in that turn.`
    .ru`В конце своего хода отряд снимает беспорядок, если не связан боем и не получил его в этом же ходу.`,
});

const freshDisorderLasts = recoveryRule.setting('fresh-disorder-lasts', flag(), {
  default: true,
  description: en`Disorder from a unit's own turn lasts until the end of its next.`
    .ru`Беспорядок, полученный в свой ход, держится до конца следующего своего хода.`,
});

/** Each unit of a broken division that has not moved goes a move straight away from the nearest enemy. */
function withdrawBroken(battle: Battle, side: string): void {
  const enemies = battle.enemiesOf({ side });
  const leaving = battle.unitsOf(side).flatMap((unit) => {
    const enemy = battle.inBrokenDivision(unit) && !unit.did('ORDER') ? nearestOf(enemies, unit) : undefined;
    return enemy && !unit.trait('immobile') ? [{ unit, enemy }] : [];
  });
  for (const { unit, enemy } of ranked(leaving, (one) => -apart(one.unit, one.enemy))) {
    if (!unit.onTable || isEngaged(battle, unit)) continue;
    const text = en`${unit} is of a broken division, and withdraws from ${enemy}.`
      .ru`${unit} из разбитой дивизии отходит от ${enemy}.`;
    battle.ruling.say(divisionsRule, { by: unit, target: enemy, text });
    makeForcedMove(battle, unit, { heading: bearing(enemy, unit), length: paceOf(battle.ruling, unit).length }, 1);
  }
}

function endCommand(battle: Battle, side: string): void {
  for (const commander of battle.commanders) {
    if (commander.side === side && commander.onTable) checkChargesOrdered(battle, commander);
  }
  battle.ruling.proceed();
  withdrawBroken(battle, side);
  for (const unit of battle.unitsOf(side)) for (const { value } of unit.traits('asCommandEnds')) value(battle, unit);
}

function recover(battle: Battle, unit: Unit): void {
  const fresh = unit.did('DISORDERED');
  if (!unit.disordered || (fresh && battle.ruling.setting(freshDisorderLasts)) || isEngaged(battle, unit)) return;
  if (unit.trait('regainsOrder')?.value(battle, unit) ?? true)
    regainOrder(battle, unit, recoveryRule, fresh ? [freshDisorderLasts] : []);
}

function endMelee(battle: Battle, side: string): void {
  for (const unit of battle.units) {
    const combat = unit.did('FIGHT') ? [] : linkedTo(battle, [unit]);
    if (!combat.some((fighter) => fighter.unit.did('FIGHT'))) fightRound(battle, combat);
  }
  for (const unit of battle.unitsOf(side)) recover(battle, unit);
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
  if (phase === 'MELEE') endMelee(battle, turn.activeSide);
  const next = (battle.turn = following(battle, turn));
  if (phase === 'MELEE') beginTurn(battle, next.activeSide);
  return next;
}
