import { integer } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { declareCheck } from '../general/checks.js';
import type { SpecialRule } from './special-rule.js';

const rule = book.rule('scythed-chariots', 'SOURCED', {
  title: en`Scythed Chariots`.ru`Серпоносные колесницы`,
  statement: en`They must be told to charge an enemy within three moves. Drilled heavy infantry let them through on 4+. An enemy that they beat is disordered. They last one round, and neither give nor get support. By our reading, lanes open only as they charge, and only if every enemy that they touch opens them; the chariots are then removed with no fight.`
    .ru`Обязаны получить приказ атаковать врага в пределах трёх движений. Тяжёлая пехота с муштрой расступается на 4+. Побеждённый враг приходит в беспорядок. Колесницы живут один раунд, не поддерживают и не получают поддержки. В нашем прочтении расступаются только перед их атакой и только если это удалось всем, кого они касаются; тогда колесницы снимаются без боя.`,
});

const opensLanes = declareCheck(
  rule,
  'open-lanes',
  4,
  en`For Drilled heavy infantry to let scythed chariots through.`
    .ru`Тяжёлой пехоте с муштрой пропустить серпоносные колесницы.`,
);

export const scythedChariots: SpecialRule = {
  rule,
  mustChargeWithin: rule.setting('scythed-charge-within', integer(0, 6), {
    default: 3,
    description: en`The moves within which they must charge.`.ru`В пределах скольких движений атака обязательна.`,
  }),
  comesToNothing: (battle, unit, enemies) =>
    unit.charging &&
    enemies.every((enemy) => enemy.stats.type === 'HEAVY_INFANTRY' && enemy.has('DRILLED')) &&
    enemies.every((enemy) =>
      opensLanes(
        battle,
        enemy,
        en`${enemy} is Drilled, and tries to open lanes for ${unit}`
          .ru`${enemy} (Муштра) пытается расступиться перед ${unit}`,
      ),
    ),
  disordersBeaten: true,
  lastsOneRound: true,
  supportedBy: {},
  supports: () => false,
};
