import type { Actor } from '../../../../engine/ruling/notes.js';
import { en, listed } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ordnance } from '../../battle/ordnance.js';
import { requireInPlay } from '../general/in-play.js';
import { enterStage, objectAgain, sequenceRule } from '../turn/sequence.js';
import { riskAsteroids } from './hazards.js';
import { shapesOf, touches, travelUntil } from './markers.js';
import { speedOf } from './salvo-aim.js';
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

const isDue = (piece: Ordnance): boolean => piece.onTable && !piece.did('MOVE');

/** As a player would, flies first any friendly salvo that this one would otherwise run into. */
function flyInTurn(battle: Battle, salvo: Ordnance, waiting: Set<Ordnance>): void {
  waiting.add(salvo);
  const own = shapesOf(battle, salvo);
  const run = { heading: salvo.heading, length: speedOf(salvo) };
  for (const other of battle.ordnance) {
    if (other.side !== salvo.side || !other.isSalvo || !isDue(other) || waiting.has(other)) continue;
    if (travelUntil(battle, own, run, shapesOf(battle, other)) < Infinity) flyInTurn(battle, other, waiting);
  }
  if (isDue(salvo)) flySalvo(battle, salvo);
}

function holdPatrol(battle: Battle, fighter: Ordnance): void {
  for (const { shape } of battle.features('ASTEROID_FIELD'))
    if (fighter.onTable && touches(battle, fighter, shape)) riskAsteroids(battle, fighter);
}

/** Flies the salvoes that have not moved, and holds the waves, the active side's first. */
export function finishOrdnance(battle: Battle, activeSide: string): void {
  for (const own of [true, false]) {
    const pieces = battle.ordnance.filter(({ side }) => (side === activeSide) === own);
    // Salvoes first, or fighters that hold on their carrier would be in the way of its torpedoes.
    for (const piece of pieces) if (piece.isSalvo && isDue(piece)) flyInTurn(battle, piece, new Set());
    for (const wave of pieces) {
      if (!isDue(wave)) continue;
      if (wave.data.patrolling) holdPatrol(battle, wave);
      else flyWave(battle, wave);
    }
  }
}
