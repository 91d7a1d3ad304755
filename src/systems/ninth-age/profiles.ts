import { optional, record, type Static } from '../../engine/schema/builders.js';
import { en } from '../../engine/text/phrase.js';
import { book } from './book.js';
import { BaseSchema, isWholeBase, SpecialRuleList, statFields, type Base } from './model/stats.js';

const profilesRule = book.rule('profiles', 'OUR_READING', {
  title: en`Profiles`.ru`Профили`,
  statement: en`A few generic profiles, from no army book. A stat that a profile leaves out is that of plain infantry.`
    .ru`Несколько типовых профилей не из армейских книг. Неуказанная характеристика берётся как у простой пехоты.`,
});

const ProfileSchema = record({ ...statFields, base: BaseSchema, specialRules: optional(SpecialRuleList) });

export type Profile = Static<typeof ProfileSchema>;

const square = (size: number): Base => ({ width: size, depth: size });
const horse = { attacks: 1, offensiveSkill: 3, strength: 3, armourPenetration: 0, agility: 3 };
const onHorseback = { type: 'CAVALRY', base: { width: 25, depth: 50 }, advance: 8, march: 16, mount: horse } as const;
const veteran = { attacks: 3, offensiveSkill: 5, defensiveSkill: 5, strength: 4, armourPenetration: 1, agility: 5 };
const hero: Profile = {
  ...veteran,
  base: square(20),
  discipline: 9,
  health: 3,
  resilience: 4,
  bodyArmour: 'HEAVY',
  specialRules: ['CHARACTER'],
};

const machine = (shootingWeapon: string): Profile => ({
  type: 'CONSTRUCT',
  base: { diameter: 60 },
  march: 4,
  health: 5,
  defensiveSkill: 1,
  resilience: 4,
  attacks: 3,
  shootingWeapon,
  specialRules: ['WAR_MACHINE', 'MOVE_OR_FIRE'],
});

export const profiles = profilesRule.table('profiles', ProfileSchema, {
  description: en`The catalogue of profiles. A club may change one, or add its own.`
    .ru`Каталог профилей. Клуб может изменить профиль или добавить свой.`,
  extensible: true,
  refersTo: { weapon: 'melee-weapons', shootingWeapon: 'shooting-weapons' },
  faults: ({ base }) =>
    isWholeBase(base) ? [] : [{ pointer: '/base', message: 'Give a width and a depth, or a diameter.' }],
  rows: {
    infantry: { base: square(20), bodyArmour: 'LIGHT', specialRules: ['SCORING'] },
    archers: { base: square(20), shootingWeapon: 'bow', specialRules: ['SCORING'] },
    skirmishers: {
      base: square(20),
      shootingWeapon: 'bow',
      hardTarget: 1,
      specialRules: ['SKIRMISHER', 'LIGHT_TROOPS'],
    },
    'large-infantry': {
      height: 'LARGE',
      base: square(40),
      advance: 6,
      march: 12,
      health: 3,
      resilience: 4,
      attacks: 3,
      strength: 4,
      armourPenetration: 1,
      agility: 2,
      specialRules: ['SCORING'],
    },
    cavalry: {
      ...onHorseback,
      armour: 1,
      bodyArmour: 'HEAVY',
      shield: true,
      weapon: 'lance',
      specialRules: ['SCORING'],
    },
    chariot: {
      type: 'CONSTRUCT',
      height: 'LARGE',
      base: { width: 50, depth: 100 },
      advance: 8,
      march: 8,
      health: 4,
      resilience: 4,
      armour: 2,
      attacks: 2,
      mount: { ...horse, attacks: 2 },
      chassis: { strength: 5, armourPenetration: 2 },
      impactHits: 'D6',
      specialRules: ['SWIFTSTRIDE'],
    },
    monster: {
      type: 'BEAST',
      height: 'GIGANTIC',
      base: { width: 50, depth: 100 },
      advance: 6,
      march: 12,
      discipline: 8,
      health: 6,
      resilience: 5,
      armour: 3,
      attacks: 5,
      strength: 5,
      armourPenetration: 2,
    },
    hero,
    'mounted-hero': { ...hero, ...onHorseback, armour: 1 },
    cannon: machine('cannon'),
    catapult: machine('catapult'),
    flamethrower: machine('flamethrower'),
    'volley-gun': machine('volley-gun'),
  },
});
