import { oneOf } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import type { SpecialRule } from './special-rule.js';

const rule = book.rule('stubborn', 'SOURCED', {
  title: en`Stubborn`.ru`Упорство`,
  statement: en`It re-rolls one failed morale save in each volley or round.`
    .ru`В каждом залпе или раунде отряд перебрасывает один проваленный спасбросок.`,
});

const rerolled = rule.setting('stubborn-reroll', oneOf(['ONE_SAVE', 'BREAK_TEST']), {
  default: 'ONE_SAVE',
  description: en`It re-rolls one failed save, or any break test that would break it or drive it off the table.`
    .ru`Перебрасывается один проваленный спасбросок либо брейк-тест, который разбил бы отряд или вытеснил его со стола.`,
});

export const stubborn: SpecialRule = {
  rule,
  rerollsSaves: (ruling) => ruling.setting(rerolled) === 'ONE_SAVE' && { count: 1 },
  rerollsBreakTest: ({ ruling }, unit, wouldBreak) => {
    if (!wouldBreak || ruling.setting(rerolled) !== 'BREAK_TEST') return false;
    const text = en`${unit} is Stubborn, and tests again.`.ru`${unit} (Упорство) проходит тест заново.`;
    ruling.say(rule, { by: unit, because: [rerolled], text });
    return true;
  },
};
