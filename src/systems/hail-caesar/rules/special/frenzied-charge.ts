import { integer } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import type { SpecialRule } from './special-rule.js';

const rule = book.rule('frenzied-charge', 'SOURCED', {
  title: en`Frenzied Charge`.ru`Безумная атака`,
  statement: en`It must be told to charge an enemy within three moves. Any passed order to charge, or a charge on initiative, gives it three moves.`
    .ru`Отряд обязан получить приказ атаковать врага в пределах трёх движений. Любой успешный приказ атаковать или атака по инициативе даёт ему три движения.`,
});

const leastMoves = rule.setting('frenzied-charge-moves', integer(1, 6), {
  default: 3,
  description: en`The fewest moves that its charge gets, if it gets any.`
    .ru`Наименьшее число движений в его атаке, если она вообще состоялась.`,
});

export const frenziedCharge: SpecialRule = {
  rule,
  mustChargeWithin: rule.setting('frenzied-charge-within', integer(0, 6), {
    default: 3,
    description: en`The moves within which it must charge.`.ru`В пределах скольких движений атака обязательна.`,
  }),
  moves: {
    setting: leastMoves,
    given: (moves, { charge, test }, fewest: number) =>
      charge && moves > 0 && test?.passed !== false ? Math.max(moves, fewest) : moves,
  },
};
