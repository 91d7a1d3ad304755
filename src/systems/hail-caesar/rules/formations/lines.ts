import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import type { SpecialRule } from '../special/special-rule.js';

export const battleLine: SpecialRule = {
  rule: book.rule('battle-line', 'SOURCED', {
    title: en`Battle line`.ru`Боевая линия`,
    statement: en`The basic formation, with no modifiers.`.ru`Основная формация, без модификаторов.`,
  }),
};

const statement = en`A deeper battle line, which plays the same.`.ru`Более глубокая боевая линия с теми же правилами.`;

export const warbandFormation: SpecialRule = {
  rule: book.rule('warband-formation', 'SOURCED', { title: en`Warband`.ru`Варбанда`, statement }),
};

export const phalanxFormation: SpecialRule = {
  rule: book.rule('phalanx-formation', 'SOURCED', { title: en`Phalanx formation`.ru`Строй фаланги`, statement }),
};
