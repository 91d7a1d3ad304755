import { YES_OR_NO } from '../../../../engine/rulebook/parts.js';
import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { FOR_THE_UNIT } from '../../model/vocabulary.js';
import type { SpecialRule } from './special-rule.js';

const rule = book.rule('valiant', 'SOURCED', {
  title: en`Valiant`.ru`Доблесть`,
  statement: en`Once in a game it may re-roll a break test. The second result stands.`
    .ru`Один раз за игру отряд может перебросить брейк-тест. Второй результат окончателен.`,
});

const decision = rule.decision('valiant-reroll', {
  description: en`Whether to spend its re-roll on a break test that it has not simply passed.`
    .ru`Тратить ли переброс на брейк-тест, который не пройден чисто.`,
  madeFor: FOR_THE_UNIT,
  options: YES_OR_NO,
  byDefault: en`Yes if it would break, and otherwise no.`.ru`Да, если отряд был бы разбит, иначе нет.`,
});

export const valiant: SpecialRule = {
  rule,
  rerollsBreakTest: ({ ruling }, unit, wouldBreak) => {
    if (unit.hasSpent('VALIANT')) return false;
    const text = en`Does ${unit} spend its Valiant re-roll?`.ru`Тратит ли ${unit} свой переброс за Доблесть?`;
    const spends = ruling.confirm(decision, { by: unit, text, default: wouldBreak });
    if (spends) unit.spend('VALIANT');
    return spends;
  },
};
