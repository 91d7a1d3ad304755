import { integer } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { FOR_THE_UNIT } from '../../model/vocabulary.js';
import { isShot } from '../general/attack.js';
import { declareCheck } from '../general/checks.js';
import { disordersOn } from '../general/disorder.js';
import { scaled } from '../general/distances.js';
import { unitFacts } from '../general/facts.js';
import { modifier } from '../general/modifiers.js';
import { standsIn } from '../general/terrain.js';
import type { Impact, OrderGiven, SpecialRule } from './special-rule.js';

const rule = book.rule('elephants', 'SOURCED', {
  title: en`Elephants`.ru`Слоны`,
  statement: en`A unit that they beat re-rolls a break-test die. Open order hits them at +1. Cavalry that charges them loses its bonus and may be disordered. They do not support cavalry, have a free move on a road, in column or with a division in column, and stampede on a 1 when they give ground, so that whoever they trample tests. Unverified: the die re-rolled is the higher, and a stampede ends in their removal. By our reading it goes straight back.`
    .ru`Побеждённый ими отряд перебрасывает кубик брейк-теста. Открытая формация попадает по ним с +1. Атакующая их кавалерия теряет бонус и может прийти в беспорядок. Они не поддерживают кавалерию, получают свободное движение на дороге, в колонне или с дивизией в колоннах, а сдавая позицию, на 1 впадают в бешенство, и все потоптанные проходят тест. Не проверено: перебрасывается больший кубик, а взбесившийся слон снимается со стола. В нашем прочтении он бежит прямо назад.`,
});

const harried = modifier(
  rule,
  'open-order-against-elephants',
  1,
  en`Added to open order's rolls to hit them in melee.`
    .ru`Прибавляется к броскам открытой формации по слонам в рукопашной.`,
);

const scaresHorses = disordersOn(rule, 'elephants-disorder-on');

const keepsCalm = declareCheck(rule, 'stampede-test', 2, en`Not to stampede.`.ru`Не впасть в бешенство.`);

const stampedeDice = rule.setting('stampede-dice', integer(0, 10), {
  default: 3,
  description: en`The dice thrown for a stampede's distance.`.ru`Число кубиков на дальность бегства.`,
});

const stampedeDistance = rule.total('stampede-distance', {
  description: en`How far a stampede goes, in inches.`.ru`Дальность бегства в дюймах.`,
  madeFor: FOR_THE_UNIT,
  facts: unitFacts,
});

const isInMarchingDivision = ({ battle, unit }: OrderGiven): boolean => {
  const rest = battle
    .unitsOf(unit.side)
    .filter((other) => other.division === unit.division && other.arm !== 'ELEPHANTS');
  return rest.length > 0 && rest.every(({ formation }) => formation === 'COLUMN');
};

const isCavalryCharge = ({ charger, charged }: Impact): boolean => charged && charger.arm === 'CAVALRY';

export const elephants: SpecialRule = {
  rule,
  freeMove: (order) =>
    order.unit.formation === 'COLUMN' || standsIn(order.battle, order.unit, 'ROAD') || isInMarchingDivision(order),
  enemyToHit: (attack) => !isShot(attack) && attack.unit.openOrder && harried,
  supports: ({ arm }) => arm !== 'CAVALRY',
  deniesChargeBonus: isCavalryCharge,
  disordersCharger: (impact) => isCavalryCharge(impact) && scaresHorses,
  beatenRerollsHighest: true,
  stampedes: (battle, unit) => {
    const { ruling } = battle;
    if (keepsCalm(battle, unit, en`${unit} tests not to stampede`.ru`${unit} проверяет, не взбесится ли`))
      return undefined;
    const length = ruling.total(stampedeDistance, {
      by: unit,
      subject: { unit },
      dice: ruling.setting(stampedeDice),
      because: [stampedeDice],
      text: en`${unit} stampedes`.ru`${unit} в бешенстве бежит`,
    });
    return scaled(ruling, length);
  },
};
