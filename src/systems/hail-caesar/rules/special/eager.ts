import { integer, oneOf } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import type { SpecialRule } from './special-rule.js';

const rule = book.rule('eager', 'SOURCED', {
  title: en`Eager`.ru`Порывистость`,
  statement: en`When an order to charge an enemy within its reach fails, it makes one move anyway. If that order is a blunder, the result is 6.`
    .ru`Если приказ атаковать досягаемого врага провален, отряд всё равно делает одно движение. При ошибке командира в таком приказе результат равен 6.`,
});

const gain = rule.setting('eager-move', oneOf(['FREE_MOVE', 'EXTRA_MOVE']), {
  default: 'FREE_MOVE',
  description: en`A free move on a failed charge order, or an extra move on any charge order.`
    .ru`Свободное движение при провале приказа атаковать либо дополнительное движение при любом таком приказе.`,
});

export const eager: SpecialRule = {
  rule,
  freeMove: ({ battle: { ruling }, unit, charge }) => {
    if (!charge || ruling.setting(gain) !== 'FREE_MOVE') return false;
    if (charge.inReach) return true;
    const text = en`${unit} is Eager, but gains nothing, as even its most moves would not reach that enemy.`
      .ru`${unit} (Порывистость) ничего не получает: до этого врага не хватило бы и всех движений.`;
    ruling.say(rule, { by: unit, text });
    return false;
  },
  moves: {
    setting: gain,
    given: (moves, { charge, test }, gained) =>
      charge && test && gained === 'EXTRA_MOVE' ? (test.passed ? moves : 0) + 1 : moves,
  },
  blundersInto: rule.setting('eager-blunder', integer(1, 6), {
    default: 6,
    description: en`Its blunder result on an order to charge.`.ru`Результат ошибки командира при приказе атаковать.`,
  }),
};
