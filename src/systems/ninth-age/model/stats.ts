import { keysOf } from '../../../engine/collections.js';
import {
  choice,
  field,
  flag,
  id,
  integer,
  list,
  matching,
  model,
  number,
  optional,
  type Static,
} from '../../../engine/schema/builders.js';
import { ATTACK_ATTRIBUTES } from '../rules/special/attack-attributes.js';
import { SPECIAL_RULES } from '../rules/special/index.js';
import { HEIGHTS, UNIT_TYPES } from './vocabulary.js';

const Characteristic = integer(0, 10);
const Rate = number(0, 100);
const SaveScore = integer(2, 6);

export const Amount = matching('^([1-9]|[1-9]?D[36](\\+[1-9])?)$', 'a number or dice, such as "2", "D6" or "2D3+1"', 5);

export const SpecialRuleList = list(choice('NinthAgeSpecialRule', keysOf(SPECIAL_RULES)), 32);
export const AttributeList = list(choice('NinthAgeAttackAttribute', keysOf(ATTACK_ATTRIBUTES)), 16);

export const BaseSchema = model(
  'NinthAgeBase',
  "One model's base in millimetres: a `width` and `depth`, or a `diameter`.",
  {
    width: optional(number(10, 300)),
    depth: optional(number(10, 300)),
    diameter: optional(number(10, 300), 'Only a war machine has a round base.'),
  },
);

const force = { strength: Characteristic, armourPenetration: Characteristic };

const chargeGains = {
  attacks: optional(Characteristic),
  offensiveSkill: optional(Characteristic),
  strength: optional(Characteristic),
  armourPenetration: optional(Characteristic),
  agility: optional(Characteristic),
  specialRules: optional(AttributeList),
};

const Mount = model('NinthAgeMount', 'The harnessed part of a model. It uses no weapon and never supports.', {
  attacks: field(integer(0, 20), 'Of all its beasts together.'),
  offensiveSkill: Characteristic,
  ...force,
  agility: Characteristic,
  specialRules: optional(AttributeList),
  multipleWounds: optional(Amount, 'Of its close combat attacks.'),
  devastatingCharge: optional(model('NinthAgeMountCharge', 'What a mount gains while charging.', chargeGains)),
});

const DevastatingCharge = model(
  'NinthAgeDevastatingCharge',
  'What the rider, or a model on foot, gains while charging.',
  {
    advance: optional(integer(0, 10), 'Added to its charge range.'),
    ...chargeGains,
    extraRanks: optional(integer(0, 5), 'Instances of Fight in Extra Rank.'),
  },
);

const SaveBonus = model('NinthAgeSaveBonus', 'A special save given as "+X, max Y+".', {
  bonus: integer(1, 5),
  best: SaveScore,
});

export const statFields = {
  type: optional(choice('NinthAgeType', UNIT_TYPES), undefined, 'INFANTRY'),
  height: optional(choice('NinthAgeHeight', HEIGHTS), undefined, 'STANDARD'),
  advance: optional(Rate, undefined, 4),
  march: optional(Rate, undefined, 8),
  discipline: optional(Characteristic, undefined, 7),
  health: optional(integer(1, 20), 'Health Points of one model.', 1),
  defensiveSkill: optional(Characteristic, undefined, 3),
  resilience: optional(Characteristic, undefined, 3),
  armour: optional(integer(0, 6), "Innate, and the mount's.", 0),
  bodyArmour: optional(choice('NinthAgeBodyArmour', ['NONE', 'LIGHT', 'HEAVY', 'PLATE']), undefined, 'NONE'),
  shield: optional(flag(), undefined, false),
  aegis: optional(SaveScore),
  aegisBonus: optional(SaveBonus),
  fortitude: optional(SaveScore),
  fortitudeBonus: optional(SaveBonus),
  hardTarget: optional(integer(0, 5)),
  attacks: optional(integer(0, 20), undefined, 1),
  offensiveSkill: optional(Characteristic, undefined, 3),
  strength: optional(Characteristic, undefined, 3),
  armourPenetration: optional(Characteristic, undefined, 0),
  agility: optional(Characteristic, undefined, 3),
  weapon: optional(id(), 'A row of the `melee-weapons` table.', 'hand-weapon'),
  shootingWeapon: optional(id(), 'A row of the `shooting-weapons` table.'),
  aim: optional(SaveScore, undefined, 4),
  mount: optional(Mount),
  chassis: optional(model('NinthAgeChassis', "What a chariot's Impact Hits are made with.", force)),
  impactHits: optional(Amount),
  stompAttacks: optional(Amount, 'Absent: those that come with its Height.'),
  grindAttacks: optional(Amount),
  breathAttack: optional(
    model('NinthAgeBreath', 'A Breath Attack.', { ...force, specialRules: optional(AttributeList) }),
  ),
  multipleWounds: optional(Amount, 'Of its close combat attacks.'),
  devastatingCharge: optional(DevastatingCharge),
  extraRanks: optional(integer(0, 5), 'Instances of Fight in Extra Rank.'),
  fly: optional(model('NinthAgeFly', 'Its rates when flying.', { advance: Rate, march: Rate })),
  randomMovement: optional(Amount),
  engineer: optional(SaveScore, 'The Aim that it lends a war machine.'),
};

export const StatsSchema = model('NinthAgeStats', 'Overrides parts of the profile, or stands alone.', statFields);

export type WrittenStats = Static<typeof StatsSchema>;
export type Base = Static<typeof BaseSchema>;

const USUAL = {
  type: 'INFANTRY',
  height: 'STANDARD',
  advance: 4,
  march: 8,
  discipline: 7,
  health: 1,
  defensiveSkill: 3,
  resilience: 3,
  armour: 0,
  bodyArmour: 'NONE',
  shield: false,
  attacks: 1,
  offensiveSkill: 3,
  strength: 3,
  armourPenetration: 0,
  agility: 3,
  weapon: 'hand-weapon',
  aim: 4,
} satisfies WrittenStats;

export type Stats = Readonly<WrittenStats & Required<Pick<WrittenStats, keyof typeof USUAL>>>;

/** It lists every stat, so that all units' stats are objects of one shape, which are quick to copy and to read. */
const BLANK: Stats = Object.assign(Object.fromEntries(keysOf(statFields).map((name) => [name, undefined])), USUAL);

export const overridden = (stats: Stats, own: WrittenStats | undefined): Stats => Object.assign({ ...stats }, own);

export const completeStats = (written: WrittenStats | undefined): Stats => overridden(BLANK, written);

export const isWholeBase = ({ width, depth, diameter }: Base): boolean =>
  diameter === undefined ? width !== undefined && depth !== undefined : width === undefined && depth === undefined;
