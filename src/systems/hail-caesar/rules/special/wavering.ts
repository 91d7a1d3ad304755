import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import type { SpecialRule } from './special-rule.js';

export const wavering: SpecialRule = {
  rule: book.rule('wavering', 'SOURCED', {
    title: en`Wavering`.ru`Нестойкие`,
    statement: en`It takes a break test after any volley or round that costs it a casualty, even one that it won.`
      .ru`Отряд проходит брейк-тест после любого залпа или раунда, в котором понёс потерю, даже выиграв его.`,
  }),
  testsOnAnyCasualty: true,
};
