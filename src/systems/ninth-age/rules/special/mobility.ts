import { en } from '../../../../engine/text/phrase.js';
import { modelRule } from './special-rule.js';

export const MOBILITY = {
  SWIFTSTRIDE: modelRule(
    'swiftstride',
    en`Swiftstride`.ru`Быстрый шаг`,
    en`If every model has it, charge, flee, pursuit and overrun rolls add a die and drop the lowest.`
      .ru`Если оно есть у всех моделей, к броскам нападения, бегства, преследования и прорыва добавляется кубик, а меньший отбрасывается.`,
    { swift: true },
  ),
  AMBUSH: modelRule(
    'ambush',
    en`Ambush`.ru`Засада`,
    en`It may wait off the table, and from its second turn arrives at any edge on 3+.`
      .ru`Может ждать вне стола и со второго своего хода выходит с любого края на 3+.`,
    { ambushes: true },
  ),
  FEIGNED_FLIGHT: modelRule(
    'feigned-flight',
    en`Feigned Flight`.ru`Притворное бегство`,
    en`If it chose to flee a charge and rallies in its next turn, it is not Shaken, and may move and shoot.`
      .ru`Если отряд сам бежал от нападения и собрался в свой следующий ход, он не потрясён и может двигаться и стрелять.`,
    { feignsFlight: true },
  ),
  LIGHT_TROOPS: modelRule(
    'light-troops',
    en`Light Troops`.ru`Лёгкие войска`,
    en`They move in any direction, reform freely in place of wheeling, and shoot after marching. They have no Full Ranks.`
      .ru`Двигаются в любую сторону, свободно перестраиваются вместо захождений и стреляют после марша. Полных рядов не имеют.`,
    { lightTroops: true },
  ),
  SKIRMISHER: modelRule(
    'skirmisher',
    en`Skirmisher`.ru`Застрельщик`,
    en`The models stand 12.5 mm apart, shoot from every rank, never block sight, and cross ruins safely.`
      .ru`Модели стоят через 12,5 мм, стреляют из всех рядов, не закрывают обзор и безопасно проходят руины.`,
    { skirmishes: true },
  ),
  STRIDER: modelRule(
    'strider',
    en`Strider`.ru`Ходок`,
    en`Terrain neither wounds it nor costs it Steadfast.`.ru`Ландшафт не ранит его и не лишает стойкости.`,
    { surefooted: true },
  ),
  CHARIOT: modelRule(
    'chariot',
    en`Chariot`.ru`Колесница`,
    en`It rolls one more die in Dangerous Terrain.`.ru`Бросает на один кубик больше на опасном ландшафте.`,
    { extraDangerDice: 1 },
  ),
  WAR_MACHINE: modelRule(
    'war-machine',
    en`War Machine`.ru`Боевая машина`,
    en`It never charges, pursues or flees. Panic leaves it Shaken until the next Player Turn ends, and breaking destroys it.`
      .ru`Не нападает, не преследует и не бежит. От паники она потрясена до конца следующего хода игрока, а при разгроме уничтожается.`,
    { warMachine: true },
  ),
  SCORING: modelRule(
    'scoring',
    en`Scoring`.ru`Захват целей`,
    en`It can hold objectives, except while fleeing, in the turn of a Post-Combat Reform, or after a late ambush.`
      .ru`Может удерживать цели, но не в бегстве, не в ход после-боевого реформирования и не после поздней засады.`,
    { scores: true },
  ),
};
