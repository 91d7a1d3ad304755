import { keysOf } from '../../../engine/collections.js';
import { clientFields, footprintFields, TableSchema, Tolerance } from '../../../engine/contract/board.js';
import { LIMITS } from '../../../engine/limits.js';
import { choice, flag, id, limited, list, model, optional, type Static } from '../../../engine/schema/builders.js';
import { turnFields } from '../../../engine/turns.js';
import { CommanderSchema } from './commander.js';
import { UnitSchema } from './unit.js';
import { PHASES, STAGES, TERRAIN_KINDS } from './vocabulary.js';

export const DEFAULT_TABLE = { width: 72, depth: 48 };

export const PhaseChoice = choice('HailCaesarPhase', keysOf(PHASES));

const Terrain = model('HailCaesarTerrain', 'A feature. A wall or a hedge is a thin `OBSTACLE`.', {
  id: id(),
  kind: choice('HailCaesarTerrainKind', TERRAIN_KINDS),
  ...footprintFields,
  meta: clientFields.meta,
});

export const ArmySchema = model('HailCaesarArmy', 'What belongs to a side as a whole.', {
  side: id(),
  brokenDivisions: optional(list(id(), LIMITS.pieces.most), undefined, []),
  broken: optional(flag(), 'It has lost the battle.', false),
});

export const TurnSchema = model('HailCaesarTurn', 'With this, the turn sequence and once-a-turn limits are enforced.', {
  ...turnFields(PhaseChoice, 'COMMAND'),
  stage: optional(choice('HailCaesarStage', STAGES), 'How far the Command Phase has got. Absent: its start.'),
});

export const BoardSchema = model('HailCaesarBoard', 'The whole table. Distances are in inches.', {
  table: optional(TableSchema, undefined, DEFAULT_TABLE),
  tolerance: Tolerance,
  units: limited(UnitSchema, LIMITS.pieces),
  commanders: optional(limited(CommanderSchema, LIMITS.commanders)),
  terrain: optional(limited(Terrain, LIMITS.terrain)),
  armies: optional(list(ArmySchema, 2)),
  turn: optional(TurnSchema),
});

export type Board = Static<typeof BoardSchema>;
export type Army = Static<typeof ArmySchema>;
export type Turn = Static<typeof TurnSchema>;
