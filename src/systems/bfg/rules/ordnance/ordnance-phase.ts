import type { Actor } from '../../../../engine/ruling/notes.js';
import { en, listed } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ordnance } from '../../battle/ordnance.js';
import { requireInPlay } from '../general/in-play.js';
import { enterStage, objectAgain, sequenceRule } from '../turn/sequence.js';
import { flySalvo } from './salvo-flight.js';
import { flyWave } from './wave-flight.js';

type OrdnanceStage = 'ACTIVE_ORDNANCE' | 'OTHER_ORDNANCE' | 'SECOND_MOVES';

/** Salvoes have no choice but to move, so a later stage waits for those of the earlier ones. */
export function enterOrdnanceStage(battle: Battle, by: Actor, stage: OrdnanceStage): void {
  const { turn } = battle;
  enterStage(battle, by, stage);
  if (!turn || stage === 'ACTIVE_ORDNANCE') return;
  const waiting = battle.liveOrdnance.filter(
    (piece) => piece.isSalvo && !piece.did('MOVE') && (stage === 'SECOND_MOVES' || piece.side === turn.activeSide),
  );
  if (waiting.length === 0) return;
  battle.ruling.object(sequenceRule, 'SALVOES_MOVE_FIRST', {
    by,
    text: en`These salvoes must move first: ${listed(waiting)}.`
      .ru`Сначала должны сходить эти залпы: ${listed(waiting)}.`,
  });
}

export function beginOrdnanceMove(battle: Battle, piece: Ordnance): void {
  enterOrdnanceStage(battle, piece, battle.turn?.activeSide === piece.side ? 'ACTIVE_ORDNANCE' : 'OTHER_ORDNANCE');
  requireInPlay(battle, piece);
  if (piece.did('MOVE')) objectAgain(battle, piece, en`this move`.ru`это движение`);
  battle.ruling.proceed();
}

/** Flies the salvoes that have not moved, and holds the waves, the active side's first. */
export function finishOrdnance(battle: Battle, activeSide: string): void {
  const due = (piece: Ordnance): boolean => piece.onTable && !piece.did('MOVE') && !piece.data.patrolling;
  for (const own of [true, false]) {
    for (const piece of battle.ordnance.filter(({ side }) => (side === activeSide) === own)) {
      if (!due(piece)) continue;
      if (piece.isSalvo) flySalvo(battle, piece);
      else flyWave(battle, piece, []);
    }
  }
}
