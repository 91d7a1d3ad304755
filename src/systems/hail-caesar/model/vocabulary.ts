/** The game's closed sets of names, each with its words. */
import { noun } from '../../../engine/text/nouns.js';
import { en } from '../../../engine/text/phrase.js';

export const PHASES = {
  COMMAND: en`Command Phase`.ru`фаза командования`,
  SHOOTING: en`Shooting Phase`.ru`фаза стрельбы`,
  MELEE: en`Melee Phase`.ru`фаза рукопашной`,
};
export type Phase = keyof typeof PHASES;

/** The parts of the Command Phase, in order. */
export const STAGES = ['INITIATIVE', 'ORDERS', 'COMMANDERS'] as const;
export type Stage = (typeof STAGES)[number];

export const FACE_NAMES = {
  FRONT: en`front`.ru`фронт`,
  RIGHT: en`right flank`.ru`правый фланг`,
  REAR: en`rear`.ru`тыл`,
  LEFT: en`left flank`.ru`левый фланг`,
};

/** Each troop type, with the arm that it belongs to. */
export const ARMS = {
  HEAVY_INFANTRY: 'INFANTRY',
  MEDIUM_INFANTRY: 'INFANTRY',
  LIGHT_INFANTRY: 'INFANTRY',
  SKIRMISHERS: 'INFANTRY',
  CATAPHRACTS: 'CAVALRY',
  HEAVY_CAVALRY: 'CAVALRY',
  MEDIUM_CAVALRY: 'CAVALRY',
  LIGHT_CAVALRY: 'CAVALRY',
  HORSE_ARCHERS: 'CAVALRY',
  LIGHT_CHARIOTS: 'CHARIOTS',
  HEAVY_CHARIOTS: 'CHARIOTS',
  ELEPHANTS: 'ELEPHANTS',
  ARTILLERY: 'ARTILLERY',
  WAGONS: 'WAGONS',
} as const;
export type TroopType = keyof typeof ARMS;
export type Arm = (typeof ARMS)[TroopType];

export const SIZES = ['TINY', 'SMALL', 'STANDARD', 'LARGE'] as const;

export const FORMATION_NAMES = [
  'BATTLE_LINE',
  'WARBAND',
  'PHALANX',
  'COLUMN',
  'SQUARE',
  'OPEN_ORDER',
  'TESTUDO',
  'WEDGE',
  'PIGS_HEAD',
] as const;
export type Formation = (typeof FORMATION_NAMES)[number];

export const WEAPON_NAMES = [
  'JAVELINS',
  'SLINGS',
  'BOWS',
  'CROSSBOWS',
  'STAFF_SLINGS',
  'LIGHT_ARTILLERY',
  'MEDIUM_ARTILLERY',
  'HEAVY_ARTILLERY',
] as const;
export type WeaponName = (typeof WEAPON_NAMES)[number];

export const SPECIAL_RULE_NAMES = [
  'BRAVE',
  'CROSSBOWS',
  'DOUBLE_HANDED_WEAPONS',
  'DRILLED',
  'EAGER',
  'ELEPHANTS',
  'ELITE',
  'FANATIC',
  'FEIGNED_FLIGHT',
  'FRENZIED_CHARGE',
  'FRESHLY_RAISED',
  'KONTOS',
  'LANCE',
  'LEVY',
  'LONG_SPEARS',
  'MARAUDERS',
  'MARKSMEN',
  'MILITIA',
  'PARTHIAN_SHOT',
  'PHALANX',
  'PIGS_HEAD',
  'PIKES',
  'PILUM',
  'SCYTHED_CHARIOTS',
  'SLINGS',
  'STEADY',
  'STUBBORN',
  'SUB_UNIT',
  'TESTUDO',
  'TOUGH_FIGHTERS',
  'VALIANT',
  'WAVERING',
  'WEDGE',
  'WILD_FIGHTERS',
] as const;
export type SpecialRuleName = (typeof SPECIAL_RULE_NAMES)[number];

export const TERRAIN_KINDS = [
  'WOODS',
  'ROUGH',
  'OBSTACLE',
  'FORTIFICATION',
  'BUILDING',
  'HILL',
  'ROAD',
  'IMPASSABLE',
] as const;
export type TerrainKind = (typeof TERRAIN_KINDS)[number];

export const ATTACK_KINDS = ['SHOOTING', 'CLOSING_SHOTS', 'TRAVERSING_SHOTS', 'MELEE', 'SUPPORT'] as const;
export type AttackKind = (typeof ATTACK_KINDS)[number];

export const casualties = noun(['casualty', 'casualties'], ['потеря', 'потери', 'потерь']);
export const moveCount = noun(['move', 'moves'], ['движение', 'движения', 'движений']);
export const successes = noun(['success', 'successes'], ['успех', 'успеха', 'успехов']);

export const FOR_THE_UNIT = en`The unit.`.ru`Отряд.`;
export const FOR_THE_COMMANDER = en`The commander.`.ru`Командир.`;
