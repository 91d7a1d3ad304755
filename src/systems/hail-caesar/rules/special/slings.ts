import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { isShot } from '../general/attack.js';
import { modifier, MODIFIES } from '../general/modifiers.js';
import type { SpecialRule } from './special-rule.js';

const rule = book.rule('slings', 'SOURCED', {
  title: en`Slings`.ru`Пращи`,
  statement: en`The enemy saves at -1 against them at short range. By our reading, staff slings count.`
    .ru`На ближней дистанции спасбросок врага от пращей ухудшается на 1. В нашем прочтении это верно и для пращей на древке.`,
});

const bruising = modifier(rule, 'slings-save', -1, MODIFIES.enemySave);

export const slings: SpecialRule = { rule, enemySave: (attack) => isShot(attack) && attack.atShortRange && bruising };
