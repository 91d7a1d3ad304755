import { keysOf } from '../../../engine/collections.js';
import { clientFields, footprintFields, TableSchema, Tolerance } from '../../../engine/contract/board.js';
import { LIMITS } from '../../../engine/limits.js';
import { choice, id, limited, list, model, optional, type Static } from '../../../engine/schema/builders.js';
import { turnFields } from '../../../engine/turns.js';
import { UnitSchema } from './unit.js';
import { PHASES, TERRAIN_KINDS } from './vocabulary.js';

export const DEFAULT_TABLE = { width: 72, depth: 48 };

export const PhaseChoice = choice('NinthAgePhase', keysOf(PHASES));

const Terrain = model('NinthAgeTerrain', 'A terrain feature.', {
  id: id(),
  kind: choice('NinthAgeTerrainKind', TERRAIN_KINDS),
  ...footprintFields,
  meta: clientFields.meta,
});

const Army = model('NinthAgeArmy', 'What belongs to a side as a whole.', {
  side: id(),
  general: optional(id(), 'The model with Commanding Presence.'),
  battleStandard: optional(id(), 'The Battle Standard Bearer.'),
});

export const TurnSchema = model('NinthAgeTurn', 'With this, the turn sequence and once-a-turn limits are enforced.', {
  ...turnFields(PhaseChoice, 'CHARGE'),
  stage: optional(
    choice('NinthAgeStage', ['DECLARING', 'MOVING_CHARGERS']),
    'How far the Charge Phase has got. Absent: its start, before any Frenzy Test.',
  ),
});

export const BoardSchema = model('NinthAgeBoard', 'The whole table. Distances are in inches.', {
  table: optional(TableSchema, undefined, DEFAULT_TABLE),
  tolerance: Tolerance,
  units: limited(UnitSchema, LIMITS.pieces),
  terrain: optional(limited(Terrain, LIMITS.terrain)),
  armies: optional(list(Army, 16)),
  turn: optional(TurnSchema),
});

export type Board = Static<typeof BoardSchema>;
export type Army = Static<typeof Army>;
export type BoardTurn = Static<typeof TurnSchema>;
