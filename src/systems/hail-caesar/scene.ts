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
import type { Commander } from './battle/commander.js';
import type { Unit } from './battle/unit.js';
import { casualties, PHASES, type TerrainKind } from './model/vocabulary.js';
import { FORMATIONS } from './rules/formations/index.js';

const TERRAIN: Record<TerrainKind, Pick<Landmark, 'surface' | 'name'>> = {
  WOODS: { surface: 'WOODS', name: en`woods`.ru`лес` },
  ROUGH: { surface: 'ROUGH', name: en`rough ground`.ru`пересечённая местность` },
  OBSTACLE: { surface: 'WALL', name: en`obstacle`.ru`препятствие` },
  FORTIFICATION: { surface: 'WALL', name: en`fortification`.ru`укрепление` },
  BUILDING: { surface: 'BUILDING', name: en`building`.ru`здание` },
  HILL: { surface: 'HILL', name: en`hill`.ru`холм` },
  ROAD: { surface: 'ROAD', name: en`road`.ru`дорога` },
  IMPASSABLE: { surface: 'ROCK', name: en`impassable`.ru`непроходимо` },
};

const unitFigure = (battle: Battle, unit: Unit): Figure => ({
  id: unit.id,
  side: unit.side,
  look: 'TROOPS',
  pose: poseOf(unit),
  outline: [unit.outline],
  gone: GONE[unit.state],
  strength: { left: unit.stats.stamina - unit.casualties, full: unit.stats.stamina },
  status: whichever(
    unit.formation !== 'BATTLE_LINE' && FORMATIONS[unit.formation].rule.title,
    unit.casualties > 0 && casualties(unit.casualties),
    unit.shaken && en`shaken`.ru`потрясён`,
    unit.disordered && en`disordered`.ru`в беспорядке`,
    battle.inBrokenDivision(unit) && en`broken division`.ru`разбитая дивизия`,
    unit.charging && en`charging`.ru`атакует`,
  ),
});

const commanderFigure = (commander: Commander): Figure => ({
  id: commander.id,
  side: commander.side,
  look: 'COMMANDER',
  pose: poseOf(commander),
  outline: [commander.outline],
  gone: commander.state === 'CAPTURED' ? en`captured`.ru`в плену` : GONE[commander.state],
  carried: commander.data.joined !== undefined,
  status: whichever(commander.data.general && en`general`.ru`генерал`, commander.wounded && en`wounded`.ru`ранен`),
});

export function sceneOf(battle: Battle): Scene {
  const { table, terrain, units, commanders, turn } = battle;
  return {
    backdrop: 'LAND',
    table,
    terrain: terrain.map(({ id, kind, shape }) => ({ id, shape, ...TERRAIN[kind] })),
    markers: [],
    figures: [...units.map((unit) => unitFigure(battle, unit)), ...commanders.map(commanderFigure)],
    turn: turn && turnCalled(turn.number, turn.activeSide, PHASES[turn.phase ?? 'COMMAND']),
  };
}
