import type { Face } from '../../../engine/geometry/blocks.js';
import { noun } from '../../../engine/text/nouns.js';
import { en, phrase, type Phrase } from '../../../engine/text/phrase.js';

export const PHASES = {
  CHARGE: en`Charge Phase`.ru`фаза нападений`,
  MOVEMENT: en`Movement Phase`.ru`фаза движения`,
  SHOOTING: en`Shooting Phase`.ru`фаза стрельбы`,
  MELEE: en`Melee Phase`.ru`фаза ближнего боя`,
};

export const FACINGS: Readonly<Record<Face, Phrase>> = {
  FRONT: en`front`.ru`фронт`,
  RIGHT: en`right flank`.ru`правый фланг`,
  REAR: en`rear`.ru`тыл`,
  LEFT: en`left flank`.ru`левый фланг`,
};

export const UNIT_STATES = ['IN_PLAY', 'DESTROYED', 'OFF_TABLE', 'IN_AMBUSH'] as const;
export const UNIT_TYPES = ['INFANTRY', 'BEAST', 'CAVALRY', 'CONSTRUCT'] as const;
/** Lowest first. */
export const HEIGHTS = ['STANDARD', 'LARGE', 'GIGANTIC'] as const;
export const TERRAIN_KINDS = ['IMPASSABLE', 'HILL', 'FOREST', 'WALL', 'RUINS', 'FIELD', 'WATER'] as const;
/** Each with the heading that leads on to the table from it. */
export const TABLE_EDGES = { BOTTOM: 0, LEFT: 90, TOP: 180, RIGHT: 270 };

export type UnitState = (typeof UNIT_STATES)[number];
export type Height = (typeof HEIGHTS)[number];
export type TerrainKind = (typeof TERRAIN_KINDS)[number];
export type TableEdge = keyof typeof TABLE_EDGES;

export const isFlank = (face: Face): boolean => face === 'LEFT' || face === 'RIGHT';

export const inDegrees = (angle: number): Phrase => phrase`${angle}°`;

export const modelCount = noun(['model', 'models'], ['модель', 'модели', 'моделей']);
export const attackCount = noun(['attack', 'attacks'], ['атака', 'атаки', 'атак']);
export const woundCount = noun(['wound', 'wounds'], ['ранение', 'ранения', 'ранений']);
export const healthPoints = noun(
  ['Health Point', 'Health Points'],
  ['очко здоровья', 'очка здоровья', 'очков здоровья'],
);
