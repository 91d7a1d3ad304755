import {
  GONE,
  poseOf,
  turnCalled,
  whichever,
  type Figure,
  type Landmark,
  type Scene,
} from '../../engine/picture/scene.js';
import { en } from '../../engine/text/phrase.js';
import type { Battle } from './battle/battle.js';
import type { Unit } from './battle/unit.js';
import { modelCount, PHASES, type TerrainKind } from './model/vocabulary.js';

const TERRAIN: Record<TerrainKind, Pick<Landmark, 'surface' | 'name'>> = {
  IMPASSABLE: { surface: 'ROCK', name: en`impassable`.ru`непроходимо` },
  HILL: { surface: 'HILL', name: en`hill`.ru`холм` },
  FOREST: { surface: 'WOODS', name: en`forest`.ru`лес` },
  WALL: { surface: 'WALL', name: en`wall`.ru`стена` },
  RUINS: { surface: 'ROUGH', name: en`ruins`.ru`руины` },
  FIELD: { surface: 'FIELD', name: en`field`.ru`поле` },
  WATER: { surface: 'WATER', name: en`water`.ru`вода` },
};

function figureOf(unit: Unit): Figure {
  const { data, models, stats, ownHealth } = unit;
  const full = (data.startingModels ?? models) * stats.health;
  const pose = poseOf(unit);
  return {
    id: unit.id,
    side: unit.side,
    look: unit.host ? 'CHARACTER' : 'TROOPS',
    pose,
    outline: [unit.shape],
    models: unit.headcount > 1 ? () => unit.layout.stands.map((stand) => unit.shapeOf(stand, pose)) : undefined,
    gone: unit.state === 'IN_AMBUSH' ? en`in ambush`.ru`в засаде` : GONE[unit.state],
    carried: unit.host !== undefined,
    strength: { left: ownHealth, full },
    status: whichever(
      (data.startingModels ?? models) > 1 && modelCount(models),
      ownHealth < models * stats.health &&
        en`${ownHealth}/${models * stats.health} HP`.ru`${ownHealth}/${models * stats.health} ОЗ`,
      data.broken ? en`broken`.ru`разгромлен` : unit.fleeing && en`fleeing`.ru`бежит`,
      (data.shaken === true || data.afraid) && en`shaken`.ru`потрясён`,
      data.declaredCharge && en`charges ${data.declaredCharge.target}`.ru`нападает на ${data.declaredCharge.target}`,
      data.charging && en`charging`.ru`нападает`,
    ),
  };
}

export const sceneOf = ({ table, terrain, pieces, turn }: Battle): Scene => ({
  backdrop: 'LAND',
  table,
  terrain: terrain.map(({ id, kind, shape }) => ({ id, shape, ...TERRAIN[kind] })),
  markers: [],
  figures: [...pieces.filter(({ host }) => !host), ...pieces.filter(({ host }) => host)].map(figureOf),
  turn: turn && turnCalled(turn.number, turn.activeSide, PHASES[turn.phase ?? 'CHARGE']),
});
