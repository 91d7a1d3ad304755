import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { disordersOn } from '../general/disorder.js';
import { meetsPoints } from './points.js';
import type { SpecialRule } from './special-rule.js';

const rule = book.rule('pikes', 'SOURCED', {
  title: en`Pikes`.ru`Пики`,
  statement: en`Cavalry and chariots, unless scythed, may charge them only when the pikes are disordered, and may then be disordered too. A charger with no pikes loses its bonus. They have the Phalanx rule. That this holds only to the front of a formed unit is unverified.`
    .ru`Кавалерия и колесницы, кроме серпоносных, атакуют пики, только когда те в беспорядке, и сами могут прийти в беспорядок. Атакующий без пик теряет бонус. Действует правило фаланги. То, что это верно лишь с фронта и в строю, не проверено.`,
});

const unhorses = disordersOn(rule, 'pikes-disorder-on');

export const pikes: SpecialRule = {
  rule,
  cannotBeCharged: (impact) =>
    meetsPoints(impact) &&
    impact.charger.mounted &&
    !impact.defender.disordered &&
    !impact.charger.has('SCYTHED_CHARIOTS'),
  deniesChargeBonus: (impact) => meetsPoints(impact) && !impact.charger.has('PIKES'),
  disordersCharger: (impact) => meetsPoints(impact) && impact.charger.mounted && unhorses,
};
