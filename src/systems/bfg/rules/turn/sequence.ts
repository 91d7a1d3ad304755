import { sequenceOf } from '../../../../engine/turns.js';
import { keysOf } from '../../../../engine/collections.js';
import { changed } from '../../../../engine/piece.js';
import type { Actor } from '../../../../engine/ruling/notes.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { book } from '../../book.js';
import { PHASES, STAGES, type Stage } from '../../model/vocabulary.js';

export const sequenceRule = book.rule('turn-sequence', 'SOURCED', {
  title: en`Turn sequence`.ru`Порядок хода`,
  statement: en`Each side in turn moves, shoots and then launches, sees both sides' ordnance move, its own first, and ends with assaults, repairs and the clearing of blast markers.`
    .ru`Каждая сторона по очереди двигается, стреляет и запускает орднанс; затем ходит орднанс обеих сторон, сначала свой; ход завершают абордажи, ремонт и снятие бласт-маркеров.`,
});

const ORDER = keysOf(STAGES);

export const { phaseOf, requirePhase, requireOwnTurn, objectAgain, following } = sequenceOf(sequenceRule, PHASES);

export const isPast = ({ turn }: Battle, stage: Stage): boolean =>
  turn?.stage !== undefined && ORDER.indexOf(turn.stage) > ORDER.indexOf(stage);

const TOO_LATE: Partial<Record<Stage, Phrase>> = {
  DIRECT_FIRE: en`Ordnance has been launched, which ends the direct fire.`
    .ru`Орднанс уже запущен, и стрельба окончена.`,
  ACTIVE_ORDNANCE: en`The active side's ordnance has had its move.`.ru`Орднанс активной стороны уже отходил.`,
  OTHER_ORDNANCE: en`Second moves have begun, which ends the moving of ordnance.`
    .ru`Начались вторые ходы, и движение орднанса окончено.`,
};

const REPAIRS_MADE = en`This turn's repairs have been made.`.ru`Ремонт этого хода уже проведён.`;

/** On a board with a turn, refuses an action out of its place, and otherwise moves the turn on to it. */
export function enterStage(battle: Battle, by: Actor, stage: Stage): void {
  if (!battle.turn) return;
  requirePhase(battle, by, STAGES[stage]);
  if (stage !== 'OTHER_ORDNANCE') requireOwnTurn(battle, by);
  if (isPast(battle, stage))
    battle.ruling.forbid(sequenceRule, 'TOO_LATE', { by, text: TOO_LATE[stage] ?? REPAIRS_MADE });
  battle.turn = changed(battle.turn, { stage });
}
