import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import type { SpecialRule } from './special-rule.js';

export const feignedFlight: SpecialRule = {
  rule: book.rule('feigned-flight', 'SOURCED', {
    title: en`Feigned Flight`.ru`Бегство из боя`,
    statement: en`It may leave a melee by order or on initiative. By our reading it leaves to its rear, and not when disordered.`
      .ru`Отряд может выйти из рукопашной по приказу или по инициативе. В нашем прочтении он уходит назад и только не в беспорядке.`,
  }),
  leavesCombat: true,
};
