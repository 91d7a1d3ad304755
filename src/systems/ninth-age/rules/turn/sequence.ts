import { en } from '../../../../engine/text/phrase.js';
import { sequenceOf } from '../../../../engine/turns.js';
import { book } from '../../book.js';
import { PHASES } from '../../model/vocabulary.js';

export const sequenceRule = book.rule('turn-sequence', 'SOURCED', {
  title: en`Turn sequence`.ru`Порядок хода`,
  statement: en`Each side in turn charges, moves and shoots, and then every combat is fought. The Magic Phase is left to the players.`
    .ru`Каждая сторона по очереди нападает, двигается и стреляет, затем разыгрываются все бои. Фазу магии игроки ведут сами.`,
});

export const { phaseOf, requirePhase, requireOwnTurn, objectAgain, following } = sequenceOf(sequenceRule, PHASES);
