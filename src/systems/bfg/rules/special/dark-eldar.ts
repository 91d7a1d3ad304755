import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import type { SpecialRule } from './special-rule.js';

export const darkEldar: SpecialRule = {
  rule: book.rule('dark-eldar', 'SOURCED', {
    title: en`Dark Eldar`.ru`Тёмные эльдары`,
    statement: en`They come to a new heading without a check and cannot burn retros, and their cruisers need no minimum move or run-up. Their batteries and ordnance work as the Eldar's do. They raid at +1, board at +1 and then at −1, and have their own critical table.`
      .ru`Меняют курс без проверки, не могут тормозить, а их крейсерам не нужны минимальный ход и разбег. Батареи и орднанс действуют как у эльдаров. Получают +1 в налётах, +1 в первом раунде абордажа и −1 в следующих, имеют свою таблицу критических повреждений.`,
  }),
  barredOrders: ['BURN_RETROS'],
  freeOrder: 'COME_TO_NEW_HEADING',
  startingLeadership: 1,
  agileCruiser: true,
  dodgesPhenomena: true,
  alwaysClosing: true,
  criticalTable: 'darkEldar',
  turretsNeed: 6,
  torpedoesRerollMisses: true,
  bombersRerollAttacks: true,
  resilientFighters: true,
  cannotBeSuppressed: true,
  crewBonus: (round) => (round === 1 ? 1 : -1),
  raidBonus: 1,
};
