import { oneOf } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import type { SpecialRule } from './special-rule.js';

const rule = book.rule('militia', 'SOURCED', {
  title: en`Militia`.ru`Милиция`,
  statement: en`It does not move when the order roll equals the commander's modified leadership. That he may then go on giving orders is unverified.`
    .ru`Отряд не двигается, если бросок приказа равен рейтингу командира с модификаторами. То, что командир после этого продолжает приказы, не проверено.`,
});

const reading = rule.setting('militia-orders', oneOf(['STALL_ON_EQUAL', 'ALWAYS_ONE_MOVE']), {
  default: 'STALL_ON_EQUAL',
  description: en`No move on an equal roll; or no roll, and always the one move that an equal roll gives.`
    .ru`Нет движения при равном броске; либо броска нет, и отряд всегда делает одно движение, как при равном.`,
});

export const militia: SpecialRule = {
  rule,
  needsNoOrderTest: (ruling) => ruling.setting(reading) === 'ALWAYS_ONE_MOVE',
  moves: {
    setting: reading,
    given: (moves, { test }, how) => {
      if (!test) return moves;
      if (how === 'ALWAYS_ONE_MOVE') return 1;
      return test.passed && test.total === test.needed ? 0 : moves;
    },
  },
};
