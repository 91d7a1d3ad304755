import type { Actor } from '../../../../engine/ruling/notes.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import { sequenceOf } from '../../../../engine/turns.js';
import type { Battle } from '../../battle/battle.js';
import { book } from '../../book.js';
import { PHASES, STAGES, type Stage } from '../../model/vocabulary.js';

export const sequenceRule = book.rule('turn-sequence', 'SOURCED', {
  title: en`Turn sequence`.ru`Порядок хода`,
  statement: en`Each side in turn commands and shoots, and then every melee is fought. Unverified: initiative moves come first, then one commander's orders at a time, and then the commanders' own moves; and a unit has one order or initiative move a turn.`
    .ru`Каждая сторона по очереди командует и стреляет, затем разыгрываются все рукопашные. Не проверено: сначала идут движения по инициативе, затем приказы командиров по одному, затем движение самих командиров; отряд получает за ход один приказ или одно движение по инициативе.`,
});

export const { phaseOf, requirePhase, requireOwnTurn, objectAgain, following } = sequenceOf(sequenceRule, PHASES);

const OVER: Record<Stage, Phrase | undefined> = {
  INITIATIVE: en`Initiative moves come before any order or commander's move.`
    .ru`Движения по инициативе делаются до приказов и движения командиров.`,
  ORDERS: en`Commanders have begun to move, which ends the orders.`.ru`Командиры начали двигаться, и приказы окончены.`,
  COMMANDERS: undefined,
};

/** On a board with a turn, refuses an action out of its place, and otherwise moves the turn on to it. */
export function enterStage(battle: Battle, by: Actor, stage: Stage): void {
  const { turn } = battle;
  if (!turn) return;
  requirePhase(battle, by, 'COMMAND');
  requireOwnTurn(battle, by);
  const text = turn.stage && STAGES.indexOf(turn.stage) > STAGES.indexOf(stage) && OVER[stage];
  if (text) battle.ruling.forbid(sequenceRule, 'TOO_LATE', { by, text });
  battle.turn = { ...turn, stage };
}
