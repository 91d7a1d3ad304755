import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { Score } from '../general/modifiers.js';
import type { SpecialRule } from './special-rule.js';

const rule = book.rule('double-handed-weapons', 'SOURCED', {
  title: en`Double-handed Weapons`.ru`Двуручи`,
  statement: en`No save against them in melee is better than 5+.`.ru`Спасбросок от них в рукопашной не лучше 5+.`,
});

const bestSave = rule.setting('double-handed-best-save', Score, {
  default: 5,
  description: en`The best save against them.`.ru`Лучший возможный спасбросок.`,
});

export const doubleHandedWeapons: SpecialRule = { rule, enemySaveAtBest: ({ kind }) => kind === 'MELEE' && bestSave };
