import { flag, integer, list, oneOf, optional, record, type Static } from '../../../../engine/schema/builders.js';
import { en, phrase, type Phrase } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { UNIT_TYPES } from '../../model/vocabulary.js';

export const meleeWeaponsRule = book.rule('melee-weapons', 'SOURCED', {
  title: en`Close combat weapons`.ru`Оружие ближнего боя`,
  statement: en`A weapon changes its wielder's attacks. A lance counts only when charging to the front, and a spear is set in the First Round by a unit that is neither charging nor engaged in flank or rear.`
    .ru`Оружие меняет атаки владельца. Пика действует только при нападении и во фронт, а копьё упирают в первом раунде, если отряд не нападает и не связан с фланга или тыла.`,
});

const Bonus = optional(integer(-10, 10));

const MeleeWeapon = record({
  attacks: Bonus,
  offensiveSkill: Bonus,
  strength: Bonus,
  armourPenetration: Bonus,
  extraRanks: optional(integer(0, 5)),
  onCharge: optional(integer(0, 10), 'Added to Strength and Armour Penetration when charging, to the front.'),
  setAgility: optional(integer(-10, 10), 'Added in the First Round, unless charging or engaged in flank or rear.'),
  setArmourPenetration: optional(integer(-10, 10), 'Added whenever `setAgility` would be.'),
  twoHanded: optional(flag()),
  strikesLast: optional(flag()),
  parries: optional(flag(), 'On foot, with a shield.'),
  ignoresParry: optional(flag()),
  types: optional(list(oneOf(UNIT_TYPES), 4), 'Who may use it. Absent: anyone.'),
});

export type MeleeWeapon = Static<typeof MeleeWeapon>;

const riders = UNIT_TYPES.filter((type) => type !== 'INFANTRY');

const NAMES = new Map([
  ['hand-weapon', en`hand weapon`.ru`ручное оружие`],
  ['great-weapon', en`great weapon`.ru`двуручное оружие`],
  ['halberd', en`halberd`.ru`алебарда`],
  ['paired-weapons', en`paired weapons`.ru`парное оружие`],
  ['spear', en`spear`.ru`копьё`],
  ['lance', en`lance`.ru`пика`],
  ['light-lance', en`light lance`.ru`лёгкая пика`],
]);

/** A club's own weapon goes by its id. */
export const weaponName = (id: string): Phrase => NAMES.get(id) ?? phrase`${id}`;

export const meleeWeapons = meleeWeaponsRule.table('melee-weapons', MeleeWeapon, {
  description: en`The close combat weapons. A club may change one, or add its own.`
    .ru`Оружие ближнего боя. Клуб может изменить его или добавить своё.`,
  extensible: true,
  rows: {
    'hand-weapon': { parries: true },
    'great-weapon': { strength: 2, armourPenetration: 2, twoHanded: true, strikesLast: true },
    halberd: { strength: 1, armourPenetration: 1, twoHanded: true },
    'paired-weapons': { attacks: 1, offensiveSkill: 1, twoHanded: true, ignoresParry: true },
    spear: { armourPenetration: 1, extraRanks: 1, setAgility: 2, setArmourPenetration: 1, types: ['INFANTRY'] },
    lance: { onCharge: 2, types: riders },
    'light-lance': { onCharge: 1, types: riders },
  },
});
