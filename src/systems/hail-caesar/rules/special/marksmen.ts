import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { isShot } from '../general/attack.js';
import type { SpecialRule } from './special-rule.js';

export const marksmen: SpecialRule = {
  rule: book.rule('marksmen', 'SOURCED', {
    title: en`Marksmen`.ru`Марксмены`,
    statement: en`It re-rolls one missed shot each time that it shoots. By our reading, a 6 on the re-roll counts towards a break test.`
      .ru`При каждой стрельбе отряд перебрасывает один промах. В нашем прочтении шестёрка на перебросе тоже вызывает брейк-тест.`,
  }),
  rerollsMisses: (attack) => isShot(attack) && { count: 1 },
};
