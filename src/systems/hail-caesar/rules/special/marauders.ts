import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import type { SpecialRule } from './special-rule.js';

export const marauders: SpecialRule = {
  rule: book.rule('marauders', 'SOURCED', {
    title: en`Marauders`.ru`Мародёры`,
    statement: en`Its orders ignore the distance to its commander. In a group, all must be able to ignore it.`
      .ru`Приказы отряду не получают штрафа за расстояние до командира. В группе такое право должно быть у всех.`,
  }),
  ignoresDistance: true,
};
