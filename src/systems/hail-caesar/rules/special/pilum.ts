import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { modifier, MODIFIES } from '../general/modifiers.js';
import type { SpecialRule } from './special-rule.js';

const rule = book.rule('pilum', 'SOURCED', {
  title: en`Pilum`.ru`Пилум`,
  statement: en`The enemy saves at -1 in the first round of each melee.`
    .ru`В первом раунде каждой рукопашной спасбросок врага ухудшается на 1.`,
});

const thrown = modifier(rule, 'pilum-save', -1, MODIFIES.enemySave);

export const pilum: SpecialRule = {
  rule,
  enemySave: ({ kind, unit }) => kind === 'MELEE' && unit.firstRound && thrown,
};
