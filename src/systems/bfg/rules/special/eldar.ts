import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import type { SpecialRule } from './special-rule.js';

export const eldar: SpecialRule = {
  rule: book.rule('eldar', 'SOURCED', {
    title: en`Eldar`.ru`Эльдары`,
    statement: en`They sail twice a turn, turning freely first, at a speed set by the sun. Their batteries count every ship as closing, and their ordnance is hard to hit and accurate. They take criticals on 4+, on their own table.`
      .ru`Ходят дважды за ход, сначала свободно поворачивая, со скоростью, зависящей от солнца. Их батареи считают любой корабль идущим навстречу, а орднанс точен и трудно сбивается. Получают критические повреждения на 4+ по своей таблице.`,
  }),
  barredOrders: ['ALL_AHEAD_FULL', 'BURN_RETROS', 'COME_TO_NEW_HEADING'],
  startingLeadership: 1,
  sails: true,
  dodgesPhenomena: true,
  alwaysClosing: true,
  criticalTable: 'eldar',
  criticalOn: 4,
  turretsNeed: 6,
  torpedoesRerollMisses: true,
  bombersRerollAttacks: true,
  resilientFighters: true,
  cannotBeSuppressed: true,
};
