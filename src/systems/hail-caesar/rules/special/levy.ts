import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { declareCheck } from '../general/checks.js';
import type { SpecialRule } from './special-rule.js';

const rule = book.rule('levy', 'SOURCED', {
  title: en`Levy`.ru`Ополченцы`,
  statement: en`It sheds disorder at the end of its turn only on 4+.`
    .ru`В конце своего хода отряд снимает беспорядок только на 4+.`,
});

const recovers = declareCheck(rule, 'levy-recovery', 4, en`To shed disorder.`.ru`Снять беспорядок.`);

export const levy: SpecialRule = {
  rule,
  regainsOrder: (battle, unit) =>
    recovers(
      battle,
      unit,
      en`${unit} is Levy, and tries to regain its order`.ru`${unit} (Ополченцы) пытается восстановить порядок`,
    ),
};
