import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import type { SpecialRule } from './special-rule.js';

export const parthianShot: SpecialRule = {
  rule: book.rule('parthian-shot', 'SOURCED', {
    title: en`Parthian Shot`.ru`Парфянский выстрел`,
    statement: en`It may both make closing shots and evade. By our reading, it shoots first.`
      .ru`Отряд может и дать встречный залп, и уклониться. В нашем прочтении сначала он стреляет.`,
  }),
  shootsAsItEvades: true,
};
