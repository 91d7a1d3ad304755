import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import type { SpecialRule } from './special-rule.js';

export const drilled: SpecialRule = {
  rule: book.rule('drilled', 'SOURCED', {
    title: en`Drilled`.ru`Муштра`,
    statement: en`It makes one move when its order fails, short of a blunder. Two Drilled units pass through each other with no disorder test.`
      .ru`При провале приказа (но не при ошибке командира) отряд делает одно движение. Два таких отряда проходят друг сквозь друга без теста на беспорядок.`,
  }),
  freeMove: () => true,
  passesThroughItsKind: true,
};
