import { YES_OR_NO } from '../../../../engine/rulebook/parts.js';
import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { FOR_THE_UNIT } from '../../model/vocabulary.js';
import type { SpecialRule } from './special-rule.js';

const rule = book.rule('valiant', 'SOURCED', {
  title: en`Valiant`.ru`Доблесть`,
  statement: en`Once in a game it may re-roll a break test. The second result stands. By our reading, not a test in which a die was already re-rolled.`
    .ru`Один раз за игру отряд может перебросить брейк-тест. Второй результат окончателен. В нашем прочтении нельзя перебросить тест, где кубик уже перебрасывался.`,
});

const decision = rule.decision('valiant-reroll', {
  description: en`Whether to spend its re-roll on a break test that it has not simply passed.`
    .ru`Тратить ли переброс на брейк-тест, который не пройден чисто.`,
  madeFor: FOR_THE_UNIT,
  options: YES_OR_NO,
  byDefault: en`Yes if it would break or be driven off the table, as things stand, and otherwise no.`
    .ru`Да, если в сложившемся положении отряд был бы разбит или вытеснен со стола, иначе нет.`,
});

export const valiant: SpecialRule = {
  rule,
  rerollsBreakTest: ({ ruling }, unit, wouldBreak) => {
    if (unit.hasSpent('VALIANT')) return false;
    const text = wouldBreak
      ? en`As things stand, ${unit} would be lost. Does it spend its Valiant re-roll?`
          .ru`В этом положении ${unit} будет потерян. Тратит ли он свой переброс за Доблесть?`
      : en`${unit} would be driven back or disordered. Does it spend its Valiant re-roll?`
          .ru`${unit} отойдёт или придёт в беспорядок. Тратит ли он свой переброс за Доблесть?`;
    const spends = ruling.confirm(decision, { by: unit, text, default: wouldBreak });
    if (spends) unit.spend('VALIANT');
    return spends;
  },
};
