import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { modifier, MODIFIES } from '../general/modifiers.js';
import type { SpecialRule } from './special-rule.js';

const rule = book.rule('fanatic', 'SOURCED', {
  title: en`Fanatic`.ru`Фанатики`,
  statement: en`It saves at +1 until it is shaken. By our reading, that is judged before the saves of a volley or round.`
    .ru`+1 к спасброску, пока отряд не потрясён. В нашем прочтении это определяется до спасбросков залпа или раунда.`,
});

const heedless = modifier(rule, 'fanatic-save', 1, MODIFIES.save);

export const fanatic: SpecialRule = { rule, ownSave: ({ target }) => !target.shaken && heedless };
