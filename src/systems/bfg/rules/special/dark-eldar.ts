import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import type { SpecialRule } from './special-rule.js';

export const darkEldar: SpecialRule = {
  rule: book.rule('dark-eldar', 'SOURCED', {
    title: en`Dark Eldar`.ru`Тёмные эльдары`,
    statement: en`They come to a new heading without a check and cannot burn retros, and their cruisers need no minimum move or run-up. Their batteries and attack craft work as the Eldar's do, and turrets hit their ordnance on 6s. They raid at +1, board at +1 and then at −1, and have their own critical table.`
      .ru`Меняют курс без проверки, не могут тормозить, а их крейсерам не нужны минимальный ход и разбег. Батареи и авиация действуют как у эльдаров, а турели сбивают их орднанс на 6. Получают +1 в налётах, +1 в первом раунде абордажа и −1 в следующих, имеют свою таблицу критических повреждений.`,
  }),
  barredOrders: ['BURN_RETROS'],
  freeOrder: 'COME_TO_NEW_HEADING',
  startingLeadership: 1,
  agileCruiser: true,
  outrunsFlares: true,
  alwaysClosing: true,
  criticalTable: 'darkEldar',
  turretsNeed: 6,
  bombersRerollAttacks: true,
  resilientFighters: true,
  cannotBeSuppressed: true,
  crewBonus: (round) => (round === 1 ? 1 : -1),
  raidBonus: 1,
};
