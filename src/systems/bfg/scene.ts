import { groupBy } from '../../engine/collections.js';
import { circle } from '../../engine/geometry/shapes.js';
import {
  GONE,
  poseOf,
  turnCalled,
  whichever,
  type Figure,
  type Scene,
  type Surface,
} from '../../engine/picture/scene.js';
import { en, phrase, type Phrase } from '../../engine/text/phrase.js';
import type { Battle } from './battle/battle.js';
import type { Ordnance } from './battle/ordnance.js';
import type { Ship } from './battle/ship.js';
import { CRITICALS } from './model/criticals.js';
import { CRAFT, EDGES, ORDERS, PHASES, TERRAIN_KINDS, type ShipState, type TerrainKind } from './model/vocabulary.js';
import { markerRadius } from './rules/general/blast-markers.js';
import { shapesOf } from './rules/ordnance/markers.js';

const SURFACES: Record<TerrainKind, Surface> = {
  GAS_CLOUD: 'GAS',
  ASTEROID_FIELD: 'ASTEROIDS',
  WARP_RIFT: 'RIFT',
  PLANET: 'PLANET',
  MOON: 'MOON',
};

const ABSENCES: Partial<Record<ShipState, Phrase>> = { ...GONE, LOST_IN_WARP: en`lost in the warp`.ru`пропал в варпе` };

const tally = <T>(values: readonly T[], name: (value: T) => Phrase): Phrase[] =>
  groupBy(values, (value) => value).map((same) =>
    same.length > 1 ? phrase`${name(same[0])} ×${same.length}` : name(same[0]),
  );

function statusOf(ship: Ship): Phrase[] {
  if (ship.state === 'DRIFTING_HULK') return [en`drifting hulk`.ru`дрейфующий остов`];
  if (ship.state === 'BLAZING_HULK') return [en`blazing hulk`.ru`горящий остов`];
  const { boarding, warpExit, leadership } = ship.data;
  return whichever(
    ship.stats.hits > 1 && phrase`${ship.hitsLeft}/${ship.stats.hits}`,
    leadership !== undefined && en`Ld ${leadership}`.ru`Лд ${leadership}`,
    ship.crippled && en`crippled`.ru`искалечен`,
    ship.order && ORDERS[ship.order],
    boarding && en`boarding ${boarding.target}`.ru`абордаж ${boarding.target}`,
    warpExit !== undefined && en`in the rift`.ru`в разломе`,
    ...tally(ship.criticals, (critical) => CRITICALS[critical].name),
  );
}

const shipFigure = (ship: Ship): Figure => ({
  id: ship.id,
  side: ship.side,
  look: ship.isHulk ? 'HULK' : ship.isFixed ? 'STATION' : 'SHIP',
  pose: poseOf(ship),
  outline: [ship.base],
  gone: ABSENCES[ship.state],
  strength: { left: ship.hitsLeft, full: ship.stats.hits },
  status: statusOf(ship),
});

function ordnanceFigure(battle: Battle, piece: Ordnance): Figure {
  const { strength, data } = piece;
  const salvo =
    data.kind === 'BOARDING_TORPEDOES'
      ? en`boarding torpedoes ×${strength}`.ru`абордажные торпеды ×${strength}`
      : en`torpedoes ×${strength}`.ru`торпеды ×${strength}`;
  return {
    id: piece.id,
    side: piece.side,
    look: piece.isSalvo ? 'SALVO' : 'CRAFT',
    pose: poseOf(piece),
    outline: piece.isSalvo || piece.craft.length > 0 ? shapesOf(battle, piece) : [circle(piece, 1)],
    gone: piece.state === 'DESTROYED' ? en`removed`.ru`убран` : GONE[piece.state],
    carried: data.patrolling !== undefined,
    status: whichever(
      ...(piece.isSalvo ? [salvo] : tally(piece.craft, (craft) => CRAFT[craft])),
      data.patrolling !== undefined && en`on patrol`.ru`в патруле`,
    ),
  };
}

export function sceneOf(battle: Battle): Scene {
  const { turn, sun } = battle;
  const radius = markerRadius(battle);
  return {
    backdrop: 'SPACE',
    table: battle.table,
    terrain: battle.terrain.map(({ id, kind, shape }) => ({
      id,
      shape,
      surface: SURFACES[kind],
      name: TERRAIN_KINDS[kind],
    })),
    markers: battle.blastMarkers.map((marker) => ({ id: marker.id, shape: circle(marker, radius) })),
    figures: [...battle.ships.map(shipFigure), ...battle.ordnance.map((piece) => ordnanceFigure(battle, piece))],
    sunward: sun && EDGES[sun.edge ?? 'TOP'],
    turn: turn && turnCalled(turn.number, turn.activeSide, PHASES[turn.phase ?? 'MOVEMENT']),
  };
}
