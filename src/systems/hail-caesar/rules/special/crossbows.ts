import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { isShot } from '../general/attack.js';
import { Score } from '../general/modifiers.js';
import type { SpecialRule } from './special-rule.js';

const rule = book.rule('crossbows', 'SOURCED', {
  title: en`Crossbows`.ru`Арбалеты`,
  statement: en`No save against their bolts is better than 5+. They make no closing or traversing shots.`
    .ru`Спасбросок от болтов не лучше 5+. Стрелять по атакующему или пробегающему врагу нельзя.`,
});

const bestSave = rule.setting('crossbows-best-save', Score, {
  default: 5,
  description: en`The best save against them.`.ru`Лучший возможный спасбросок.`,
});

export const crossbows: SpecialRule = {
  rule,
  noReactionShots: true,
  enemySaveAtBest: (attack) => isShot(attack) && bestSave,
};
