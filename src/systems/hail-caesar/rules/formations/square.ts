import { flag } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { isShot } from '../general/attack.js';
import { modifier, MODIFIES, waivedBy } from '../general/modifiers.js';
import type { SpecialRule } from '../special/special-rule.js';
import { meleeDice, shootingDice } from './dice-limits.js';

const rule = book.rule('square', 'SOURCED', {
  title: en`Square`.ru`Каре`,
  statement: en`A square neither moves nor charges, saves at +1, and holds on any melee result short of a break. Unverified: it has no flanks, and its few dice are for each face.`
    .ru`Каре не двигается и не атакует, получает +1 к спасброску и в рукопашной держит позицию при любом результате, кроме разгрома. Не проверено: у него нет флангов, а кубики считаются на каждую сторону.`,
});

const huddled = modifier(rule, 'square-save', 1, MODIFIES.save);

const savesInMelee = rule.setting('square-save-in-melee', flag(), {
  default: true,
  basis: 'UNVERIFIED',
  description: en`The better save counts in melee, as well as against missiles.`
    .ru`Лучший спасбросок действует не только от стрельбы, но и в рукопашной.`,
});

export const square: SpecialRule = {
  rule,
  immobile: true,
  cannotCharge: true,
  noFlanks: true,
  actsByFace: true,
  frontAllRoundToMissiles: true,
  shootingDice: shootingDice(rule, 1),
  meleeDice: meleeDice(rule, 2, 'UNVERIFIED'),
  ownSave: (attack) =>
    isShot(attack) || attack.battle.ruling.setting(savesInMelee) ? huddled : waivedBy(huddled, savesInMelee),
  holdsInMelee: true,
};
