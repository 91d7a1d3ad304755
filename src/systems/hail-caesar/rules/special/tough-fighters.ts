import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { isShot } from '../general/attack.js';
import type { SpecialRule } from './special-rule.js';

export const toughFighters: SpecialRule = {
  rule: book.rule('tough-fighters', 'SOURCED', {
    title: en`Tough Fighters`.ru`Упорные бойцы`,
    statement: en`It re-rolls one miss in each round of melee.`
      .ru`В каждом раунде рукопашной отряд перебрасывает один промах.`,
  }),
  rerollsMisses: (attack) => !isShot(attack) && { count: 1 },
};
