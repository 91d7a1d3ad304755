import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { isShot } from '../general/attack.js';
import type { SpecialRule } from './special-rule.js';

export const toughFighters: SpecialRule = {
  rule: book.rule('tough-fighters', 'SOURCED', {
    title: en`Tough Fighters`.ru`Упорные бойцы`,
    statement: en`It re-rolls one miss in each round of melee. By our reading, it does so in support too.`
      .ru`В каждом раунде рукопашной отряд перебрасывает один промах. В нашем прочтении и в поддержке тоже.`,
  }),
  rerollsMisses: (attack) => !isShot(attack) && { count: 1 },
};
