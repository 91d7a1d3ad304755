import { optional, record, type Static } from '../../engine/schema/builders.js';
import { en } from '../../engine/text/phrase.js';
import { book } from './book.js';
import { SpecialRuleList } from './model/ship.js';
import { statFaults, statFields } from './model/stats.js';

const ProfileSchema = record({ ...statFields, specialRules: optional(SpecialRuleList) });

export type Profile = Static<typeof ProfileSchema>;
type Weapon = NonNullable<Profile['weapons']>[number];
type Armament = Omit<Weapon, 'mount'>;

const batteries = (range: number, strength: number): Armament => ({ kind: 'BATTERIES', range, strength });
const lances = (range: number, strength: number): Armament => ({ kind: 'LANCES', range, strength });
const torpedoes = (strength: number): Armament => ({ kind: 'TORPEDOES', speed: 30, strength });
const bays = (strength: number, ...craft: NonNullable<Weapon['craft']>): Armament => ({
  kind: 'LAUNCH_BAYS',
  strength,
  craft,
});
const novaCannon: Armament = { kind: 'NOVA_CANNON' };

const eachSide = (...armament: Armament[]): Weapon[] =>
  (['PORT', 'STARBOARD'] as const).flatMap((mount) => armament.map((weapon) => ({ mount, ...weapon })));
const prow = (weapon: Armament): Weapon => ({ mount: 'PROW', ...weapon });
const wideProw = (weapon: Armament): Weapon => ({ ...prow(weapon), arcs: ['LEFT', 'FRONT', 'RIGHT'] });
const keel = (weapon: Armament): Weapon => ({ mount: 'KEEL', ...weapon });

const imperial: Profile = {
  type: 'CRUISER',
  hits: 8,
  speed: 20,
  turn: 45,
  shields: 2,
  armour: 5,
  frontArmour: 6,
  turrets: 2,
};
const chaos: Profile = {
  type: 'CRUISER',
  hits: 8,
  speed: 25,
  turn: 45,
  shields: 2,
  armour: 5,
  turrets: 2,
  specialRules: ['CHAOS'],
};
const escort = { type: 'ESCORT', hits: 1, turn: 90, shields: 1 } as const;
const eldar: Profile = {
  type: 'CRUISER',
  hits: 6,
  sailSpeeds: { front: 10, rear: 20, side: 25 },
  armour: 4,
  leadership: 8,
  specialRules: ['ELDAR', 'HOLOFIELD'],
};
const lunarBroadsides = eachSide(lances(30, 2), batteries(30, 6));

const rule = book.rule('profiles', 'SOURCED', {
  title: en`Ship profiles`.ru`Профили кораблей`,
  statement: en`A ship takes its figures from its class, and its own stats override them.`
    .ru`Корабль берёт характеристики своего класса, а его собственные stats заменяют их.`,
});

export const profiles = rule.table('profiles', ProfileSchema, {
  description: en`The catalogue of classes. A club may change one, or add its own.`
    .ru`Каталог классов. Клуб может изменить класс или добавить свой.`,
  extensible: true,
  faults: ({ specialRules = [], ...stats }) =>
    statFaults(stats, { sails: specialRules.includes('ELDAR'), inertialess: specialRules.includes('NECRON') }),
  rows: {
    lunar: { ...imperial, points: 180, weapons: [...lunarBroadsides, prow(torpedoes(6))] },
    'lunar-nova-cannon': { ...imperial, points: 200, weapons: [...lunarBroadsides, prow(novaCannon)] },
    gothic: { ...imperial, points: 180, weapons: [...eachSide(lances(30, 4)), prow(torpedoes(6))] },
    dictator: {
      ...imperial,
      points: 220,
      turrets: 3,
      weapons: [...eachSide(bays(2, 'FIGHTER', 'BOMBER'), batteries(30, 6)), prow(torpedoes(6))],
    },
    dominator: { ...imperial, points: 190, weapons: [...eachSide(batteries(30, 12)), prow(novaCannon)] },
    dauntless: {
      type: 'CRUISER',
      hits: 6,
      speed: 25,
      turn: 90,
      shields: 1,
      armour: 5,
      turrets: 1,
      allAheadFullDice: 5,
      points: 110,
      weapons: [...eachSide(batteries(30, 4)), prow(lances(30, 3))],
    },
    sword: { ...escort, speed: 25, armour: 5, turrets: 2, points: 35, weapons: [wideProw(batteries(30, 4))] },
    cobra: {
      ...escort,
      speed: 30,
      armour: 4,
      turrets: 1,
      points: 30,
      weapons: [wideProw(batteries(30, 1)), prow(torpedoes(2))],
    },
    carnage: {
      ...chaos,
      points: 180,
      weapons: [...eachSide(batteries(45, 6), batteries(60, 4)), wideProw(batteries(60, 6))],
    },
    murder: { ...chaos, points: 170, weapons: [...eachSide(batteries(45, 10)), prow(lances(60, 2))] },
    devastation: {
      ...chaos,
      points: 190,
      turrets: 3,
      weapons: [...eachSide(bays(2, 'FIGHTER', 'BOMBER', 'ASSAULT_BOAT'), lances(60, 2)), wideProw(batteries(30, 6))],
    },
    shadow: { ...eldar, points: 210, weapons: [prow(batteries(30, 12)), keel(torpedoes(4))] },
    eclipse: {
      ...eldar,
      points: 250,
      weapons: [prow({ ...lances(30, 2), traits: ['PULSAR'] }), keel(bays(4, 'FIGHTER', 'BOMBER'))],
    },
    torture: {
      type: 'CRUISER',
      hits: 6,
      speed: 35,
      turn: 90,
      armour: 5,
      leadership: 8,
      points: 210,
      specialRules: ['DARK_ELDAR', 'SHADOWFIELD'],
      weapons: [prow(batteries(30, 12))],
    },
  },
});
