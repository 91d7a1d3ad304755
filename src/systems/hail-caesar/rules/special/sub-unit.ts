import { integer } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import type { SpecialRule } from './special-rule.js';

const rule = book.rule('sub-unit', 'SOURCED', {
  title: en`Sub-unit`.ru`Детачмент`,
  statement: en`It stays within one move of its parent. By our reading, once they are farther apart than that, neither may choose to widen the gap.`
    .ru`Отряд держится в пределах одного движения от главного. В нашем прочтении, если они дальше, ни один не может по своей воле увеличить разрыв.`,
});

export const subUnit: SpecialRule = {
  rule,
  staysWithinMoves: rule.setting('sub-unit-moves', integer(1, 20), {
    default: 1,
    description: en`How many of its moves it may be from its parent.`
      .ru`На сколько движений можно отойти от главного отряда.`,
  }),
};
