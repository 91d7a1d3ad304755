import { LIMITS } from '../../../engine/limits.js';
import { turnFields } from '../../../engine/turns.js';
import { keysOf } from '../../../engine/collections.js';
import { clientFields, Coordinate, footprintFields, TableSchema, Tolerance } from '../../../engine/contract/board.js';
import {
  choice,
  flag,
  id,
  integer,
  limited,
  list,
  model,
  optional,
  type Static,
} from '../../../engine/schema/builders.js';
import { OrdnanceSchema } from './ordnance.js';
import { PhaseChoice, ShipSchema } from './ship.js';
import { EDGES, STAGES, TERRAIN_KINDS } from './vocabulary.js';

export const DEFAULT_TABLE = { width: 180, depth: 120 };

const BlastMarker = model('BfgBlastMarker', 'A blast marker, by its centre.', {
  id: id(),
  x: Coordinate,
  y: Coordinate,
  meta: clientFields.meta,
});

const Terrain = model('BfgTerrain', 'A celestial feature. A planet or a moon is a `circle`.', {
  id: id(),
  kind: choice('BfgTerrainKind', keysOf(TERRAIN_KINDS)),
  ...footprintFields,
  meta: clientFields.meta,
});

const Fleet = model('BfgFleet', 'What belongs to a side as a whole.', {
  side: id(),
  flagship: optional(id(), "The commander's ship."),
  leadership: optional(integer(1, 10), "The commander's, which replaces the flagship's."),
  rerolls: optional(integer(0, 20), 'Left to spend.', 0),
  ordersFailed: optional(flag(), 'A command check has failed this turn. Kept only on a board with a `turn`.'),
});

export const INNER_ZONES = ['FLARE_REGION', 'MERCURIAL_ZONE', 'INNER_BIOSPHERE'] as const;

const Sun = model('BfgSun', 'The nearest star.', {
  edge: optional(choice('BfgEdge', keysOf(EDGES)), 'The sunward table edge. `TOP` is at the greatest y.', 'TOP'),
  battlezone: optional(
    choice('BfgBattlezone', [...INNER_ZONES, 'PRIMARY_BIOSPHERE', 'OUTER_REACHES', 'DEEP_SPACE']),
    'The first three double range shifts when firing sunward.',
    'DEEP_SPACE',
  ),
  flares: optional(integer(0, 10), 'Dice rolled for a solar flare as each turn begins, until one comes.', 0),
  bursts: optional(integer(0, 10), 'Dice rolled for a radiation burst as each turn begins.', 0),
  flaring: optional(flag(), 'A flare came this turn.'),
  interference: optional(integer(0, 1000), "This turn's radiation burst, taken off every Leadership.", 0),
});

const Turn = model('BfgTurn', 'With this, the turn sequence and once-a-turn limits are enforced.', {
  ...turnFields(PhaseChoice, 'MOVEMENT'),
  stage: optional(choice('BfgStage', keysOf(STAGES)), 'How far the phase has got. Absent: its start.'),
});

export const BoardSchema = model('BfgBoard', 'The whole table. Distances are in centimetres.', {
  table: optional(TableSchema, undefined, DEFAULT_TABLE),
  tolerance: Tolerance,
  ships: limited(ShipSchema, LIMITS.pieces),
  blastMarkers: optional(limited(BlastMarker, LIMITS.blastMarkers)),
  ordnance: optional(limited(OrdnanceSchema, LIMITS.ordnance)),
  terrain: optional(limited(Terrain, LIMITS.terrain)),
  sun: optional(Sun),
  fleets: optional(list(Fleet, 16)),
  turn: optional(Turn),
});

export type Board = Static<typeof BoardSchema>;
export type BlastMarker = Static<typeof BlastMarker>;
export type Fleet = Static<typeof Fleet>;
export type Sun = Static<typeof Sun>;
export type Turn = Static<typeof Turn>;
export const TurnSchema = Turn;
