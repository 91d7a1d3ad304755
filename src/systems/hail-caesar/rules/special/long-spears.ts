import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { disordersOn } from '../general/disorder.js';
import { meetsPoints } from './points.js';
import type { Impact, SpecialRule } from './special-rule.js';

const rule = book.rule('long-spears', 'SOURCED', {
  title: en`Long Spears`.ru`Длинные копья`,
  statement: en`A charger with no long spears, pikes or kontos loses its bonus, and cavalry or chariots with no kontos may be disordered. That this holds only to the front of a formed unit is unverified.`
    .ru`Атакующий без длинных копий, пик или контосов теряет бонус, а кавалерия и колесницы без контосов могут прийти в беспорядок. То, что это действует лишь с фронта и в строю, не проверено.`,
});

const unhorses = disordersOn(rule, 'long-spears-disorder-on');

const bristles = (impact: Impact): boolean => meetsPoints(impact) && !impact.charger.has('KONTOS');

export const longSpears: SpecialRule = {
  rule,
  deniesChargeBonus: (impact) => bristles(impact) && !impact.charger.has('LONG_SPEARS') && !impact.charger.has('PIKES'),
  disordersCharger: (impact) => bristles(impact) && impact.charger.mounted && unhorses,
};
