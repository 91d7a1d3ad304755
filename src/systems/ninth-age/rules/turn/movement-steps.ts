/** The order of a Movement Phase: rallies, Random Movement, ambush rolls and arrivals, and then other moves. */
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { mustArrive, mustRollAmbush, rollAmbush } from '../movement/arriving.js';
import { mustWander } from '../movement/random-movement.js';
import { mustRally } from '../psychology/rallying.js';
import { requireOwnTurn, requirePhase, sequenceRule } from './sequence.js';

type Step = 'RALLY' | 'RANDOM' | 'ARRIVE' | 'MOVE';

interface Duty {
  readonly step: Step;
  readonly code: string;
  readonly owed: (battle: Battle, unit: Unit) => boolean;
  readonly what: Phrase;
}

const DUTIES: readonly Duty[] = [
  {
    step: 'RALLY',
    code: 'RALLY_FIRST',
    owed: (_, unit) => mustRally(unit),
    what: en`try to rally`.ru`попытаться собраться`,
  },
  {
    step: 'RANDOM',
    code: 'RANDOM_MOVE_FIRST',
    owed: mustWander,
    what: en`make its Random Movement`.ru`сделать случайное движение`,
  },
  {
    step: 'ARRIVE',
    code: 'ARRIVE_FIRST',
    owed: (battle, unit) => mustArrive(unit) || mustRollAmbush(battle, unit),
    what: en`arrive`.ru`выйти на стол`,
  },
];

/** On the table or off it. */
export const unitsOf = (battle: Battle, side: string): Unit[] =>
  battle.pieces.filter((piece) => piece.side === side && !piece.host);

function owedBefore(battle: Battle, side: string, step: Step): { duty: Duty; unit: Unit } | undefined {
  const own = unitsOf(battle, side);
  for (const duty of DUTIES) {
    if (duty.step === step) break;
    const unit = own.find((one) => duty.owed(battle, one));
    if (unit) return { duty, unit };
  }
  return undefined;
}

export function requireMovementStep(battle: Battle, by: Unit, step: Step): void {
  requirePhase(battle, by, 'MOVEMENT');
  requireOwnTurn(battle, by);
  const first = battle.turn && owedBefore(battle, by.side, step);
  if (!first) return;
  const { duty, unit } = first;
  battle.ruling.forbid(sequenceRule, duty.code, {
    by,
    text: en`First ${unit} must ${duty.what}.`.ru`Сначала ${unit} должен ${duty.what}.`,
  });
}

/** Rolls for all the active side's ambushers, once no rally or Random Movement is left to come before them. */
export function rollAmbushesIfDue(battle: Battle): void {
  const side = battle.turn?.activeSide;
  if (side === undefined || owedBefore(battle, side, 'ARRIVE')) return;
  for (const unit of unitsOf(battle, side)) if (unit.state === 'IN_AMBUSH') rollAmbush(battle, unit);
}
