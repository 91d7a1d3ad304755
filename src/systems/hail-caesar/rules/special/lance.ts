import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { modifier, MODIFIES } from '../general/modifiers.js';
import type { SpecialRule } from './special-rule.js';

const rule = book.rule('lance', 'SOURCED', {
  title: en`Lance`.ru`Лэнс`,
  statement: en`The enemy saves at -1 in a round in which it charged or countercharged.`
    .ru`В раунде атаки или контратаки спасбросок врага ухудшается на 1.`,
});

const couched = modifier(rule, 'lance-save', -1, MODIFIES.enemySave);

export const lance: SpecialRule = { rule, enemySave: ({ kind, unit }) => kind === 'MELEE' && unit.charging && couched };
