/** The game's closed sets of names, each with its words. */
import { noun } from '../../../engine/text/nouns.js';
import { en, type Phrase } from '../../../engine/text/phrase.js';

export const ORDERS = {
  ALL_AHEAD_FULL: en`All Ahead Full`.ru`«Полный вперёд»`,
  COME_TO_NEW_HEADING: en`Come To New Heading`.ru`«Новый курс»`,
  BURN_RETROS: en`Burn Retros`.ru`«Торможение»`,
  LOCK_ON: en`Lock On`.ru`«Захват цели»`,
  RELOAD_ORDNANCE: en`Reload Ordnance`.ru`«Перезарядка»`,
  BRACE_FOR_IMPACT: en`Brace For Impact`.ru`«Приготовиться к удару»`,
};
export type Order = keyof typeof ORDERS;

/** Clockwise from the bow. */
export const ARCS = {
  FRONT: en`front`.ru`носовой`,
  RIGHT: en`right`.ru`правый`,
  REAR: en`rear`.ru`кормовой`,
  LEFT: en`left`.ru`левый`,
};
export type Arc = keyof typeof ARCS;

export const ASPECTS = {
  CLOSING: en`closing`.ru`идёт навстречу`,
  MOVING_AWAY: en`moving away`.ru`удаляется`,
  ABEAM: en`abeam`.ru`идёт бортом`,
};
export type Aspect = keyof typeof ASPECTS;

/** Smallest first. */
export const SHIP_TYPES = ['ESCORT', 'CRUISER', 'BATTLESHIP', 'DEFENCE'] as const;
export type ShipType = (typeof SHIP_TYPES)[number];

export const SHIP_STATES = [
  'IN_PLAY',
  'DRIFTING_HULK',
  'BLAZING_HULK',
  'DESTROYED',
  'OFF_TABLE',
  'LOST_IN_WARP',
] as const;
export type ShipState = (typeof SHIP_STATES)[number];

export const MOUNTS = ['PROW', 'PORT', 'STARBOARD', 'DORSAL', 'KEEL', 'AFT', 'HULL'] as const;
export type Mount = (typeof MOUNTS)[number];

export const WEAPON_KINDS = {
  BATTERIES: en`batteries`.ru`батареи`,
  LANCES: en`lances`.ru`лэнсы`,
  BOMBARDMENT_CANNON: en`bombardment cannon`.ru`бомбардировочные орудия`,
  NOVA_CANNON: en`nova cannon`.ru`нова-пушка`,
  TORPEDOES: en`torpedoes`.ru`торпеды`,
  LAUNCH_BAYS: en`launch bays`.ru`ангары`,
  STAR_PULSE_GENERATOR: en`Star Pulse Generator`.ru`генератор звёздного импульса`,
  SEPULCHRE: en`Sepulchre`.ru`Сепулькра`,
};
export type WeaponKind = keyof typeof WEAPON_KINDS;

export const CRAFT = {
  FIGHTER: en`fighter`.ru`истребитель`,
  THUNDERHAWK: en`Thunderhawk`.ru`«Громовой ястреб»`,
  ASSAULT_BOAT: en`assault boat`.ru`штурмовой бот`,
  TORPEDO_BOMBER: en`torpedo bomber`.ru`торпедоносец`,
  BOMBER: en`bomber`.ru`бомбардировщик`,
};
export type Craft = keyof typeof CRAFT;

export const PHASES = {
  MOVEMENT: en`Movement Phase`.ru`фаза движения`,
  SHOOTING: en`Shooting Phase`.ru`фаза стрельбы`,
  ORDNANCE: en`Ordnance Phase`.ru`фаза орднанса`,
  END: en`End Phase`.ru`заключительная фаза`,
};
export type Phase = keyof typeof PHASES;

/** The parts of the phases, in order. An action moves the turn on to its own stage, and there is no going back. */
export const STAGES = {
  ORDERS: 'MOVEMENT',
  MOVES: 'MOVEMENT',
  DIRECT_FIRE: 'SHOOTING',
  LAUNCHES: 'SHOOTING',
  ACTIVE_ORDNANCE: 'ORDNANCE',
  OTHER_ORDNANCE: 'ORDNANCE',
  SECOND_MOVES: 'ORDNANCE',
  ASSAULTS: 'END',
  REPAIRED: 'END',
} as const satisfies Record<string, Phase>;
export type Stage = keyof typeof STAGES;

export const TERRAIN_KINDS = {
  GAS_CLOUD: en`gas cloud`.ru`газовое облако`,
  ASTEROID_FIELD: en`asteroid field`.ru`поле астероидов`,
  WARP_RIFT: en`warp rift`.ru`варп-разлом`,
  PLANET: en`planet`.ru`планета`,
  MOON: en`moon`.ru`луна`,
};
export type TerrainKind = keyof typeof TERRAIN_KINDS;

/** The heading of each table edge. */
export const EDGES = { TOP: 0, RIGHT: 90, BOTTOM: 180, LEFT: 270 };

export const cm = (length: number): Phrase => en`${length} cm`.ru`${length} см`;

export const blastMarkers = noun(
  ['blast marker', 'blast markers'],
  ['бласт-маркер', 'бласт-маркера', 'бласт-маркеров'],
);
export const criticalHits = noun(
  ['critical hit', 'critical hits'],
  ['критическое повреждение', 'критических повреждения', 'критических повреждений'],
);
export const damagePoints = noun(['point of damage', 'points of damage'], ['очко урона', 'очка урона', 'очков урона']);
export const losses = noun(['loss', 'losses'], ['потеря', 'потери', 'потерь']);

/** Whose id a roll or a decision carries. */
export const MADE_FOR = {
  ship: en`The ship.`.ru`Корабль.`,
  unit: en`The ship, or its squadron if it is in one.`.ru`Корабль или его отряд, если он в отряде.`,
  shooter: en`The shot's shooter, as the action names it.`.ru`Стреляющий, как он назван в действии.`,
  firer: en`The ship that fires.`.ru`Стреляющий корабль.`,
  victim: en`The ship that is hit.`.ru`Корабль, по которому попали.`,
  ordnance: en`The salvo or wave.`.ru`Залп или волна.`,
  side: en`No piece: the active side.`.ru`Без фигуры: активная сторона.`,
};

/** Halving rounds up. */
export const halved = (value: number, times = 1): number => Math.ceil(value / 2 ** times);
