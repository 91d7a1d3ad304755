import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import type { SpecialRule } from './special-rule.js';

export const steady: SpecialRule = {
  rule: book.rule('steady', 'SOURCED', {
    title: en`Steady`.ru`Упрямство`,
    statement: en`The first 6 shot at it in each turn does not count towards a break test. It still hits.`
      .ru`Первая шестёрка стрельбы по отряду за ход не вызывает брейк-тест. Попаданием она остаётся.`,
  }),
  ignoresFirstSix: true,
};
