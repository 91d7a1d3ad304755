import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { isShot } from '../general/attack.js';
import { modifier, MODIFIES } from '../general/modifiers.js';
import type { SpecialRule } from '../special/special-rule.js';

export const openOrderRule = book.rule('open-order', 'SOURCED', {
  title: en`Open order`.ru`Открытая формация`,
  statement: en`It is harder to shoot, and charges only open order, wagons and artillery. Unverified: it shoots all round, hits at -1 in melee, may evade, and takes break tests as skirmishers do.`
    .ru`По такому отряду труднее попасть, а атакует он только открытую формацию, повозки и артиллерию. Не проверено: круговая стрельба, -1 в рукопашной, уклонение и брейк-тест как у застрельщиков.`,
});

const scattered = modifier(openOrderRule, 'open-order-melee', -1, MODIFIES.melee, 'UNVERIFIED');

export const openOrder: SpecialRule = {
  rule: openOrderRule,
  shootsAllRound: true,
  ownToHit: (attack) => !isShot(attack) && scattered,
};
