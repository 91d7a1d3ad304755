import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import type { SpecialRule } from './special-rule.js';

export const necron: SpecialRule = {
  rule: book.rule('necron', 'SOURCED', {
    title: en`Necrons`.ru`Некроны`,
    statement: en`Braced, they save on 2+ but have armour 4+. They repair on 4+, have their own critical table, shrug off blast markers and the sun, fade out without a test, and may attack their own hulks. On All Ahead Full they add D6×10 cm and may turn after every 20 cm.`
      .ru`На приказе «Приготовиться к удару» спасаются на 2+, но имеют броню 4+. Чинятся на 4+, имеют свою таблицу критических повреждений, не боятся бласт-маркеров и солнца, выходят из боя без проверки и могут атаковать свои остовы. На полном ходу добавляют D6×10 см и могут поворачивать через каждые 20 см.`,
  }),
  inertialess: true,
  fadesOut: true,
  weatherproof: true,
  criticalTable: 'necron',
  whenBraced: { save: 2, armour: 4 },
  repairsOn: 4,
  scuttles: true,
  pulseProof: true,
};
