import { outlineOf, type Block } from '../../../../engine/geometry/blocks.js';
import type { Point } from '../../../../engine/geometry/points.js';
import { atMost, JUST_BEYOND, least } from '../../../../engine/geometry/precision.js';
import { circle, gap, segment } from '../../../../engine/geometry/shapes.js';
import type { Cause, NamedModifier } from '../../../../engine/ruling/notes.js';
import { field, flag, integer, oneOf, record, type Static } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle, Feature } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import type { TerrainKind } from '../../model/vocabulary.js';

export const terrainRule = book.rule('terrain', 'UNVERIFIED', {
  title: en`Terrain`.ru`Местность`,
  statement: en`Woods admit only infantry in open order. Rough ground holds formed units to one move a turn. An obstacle or a building takes a whole move to cross, enter or leave. A unit is in a feature that holds its centre.`
    .ru`В лес входит только пехота в открытой формации. По трудной местности строй делает одно движение за ход. Препятствие или здание отнимает целое движение. Отряд находится там, где его центр.`,
});

const GoingChoice = oneOf(['FREE', 'ONE_MOVE', 'WHOLE_MOVE', 'BARRED']);
export type Going = Static<typeof GoingChoice>;

const TerrainRow = record({
  foot: GoingChoice,
  openFoot: GoingChoice,
  mounted: field(GoingChoice, 'Cavalry and elephants.'),
  openMounted: GoingChoice,
  wheeled: field(GoingChoice, 'Chariots, artillery and wagons.'),
  cover: field(integer(0, 6), 'Added to morale saves.'),
  blocksSight: field(flag(), 'It can be seen into and out of, but not through.'),
});
type TerrainRow = Static<typeof TerrainRow>;

const everyone = (going: Going): TerrainRow => ({
  foot: going,
  openFoot: going,
  mounted: going,
  openMounted: going,
  wheeled: going,
  cover: 0,
  blocksSight: false,
});
const obstacle: TerrainRow = {
  ...everyone('FREE'),
  foot: 'WHOLE_MOVE',
  mounted: 'WHOLE_MOVE',
  wheeled: 'BARRED',
  cover: 1,
};

const rows: Record<TerrainKind, TerrainRow> = {
  WOODS: { ...everyone('BARRED'), openFoot: 'FREE', cover: 1, blocksSight: true },
  ROUGH: { ...everyone('FREE'), foot: 'ONE_MOVE', mounted: 'ONE_MOVE', wheeled: 'BARRED' },
  OBSTACLE: obstacle,
  FORTIFICATION: { ...obstacle, cover: 2 },
  BUILDING: { ...everyone('BARRED'), foot: 'WHOLE_MOVE', openFoot: 'WHOLE_MOVE', cover: 2, blocksSight: true },
  HILL: { ...everyone('FREE'), blocksSight: true },
  ROAD: everyone('FREE'),
  IMPASSABLE: everyone('BARRED'),
};

export const terrainTable = terrainRule.table('terrain', TerrainRow, {
  description: en`Who can cross each kind of terrain, and what shelter it gives.`
    .ru`Кто проходит каждый вид местности и какое укрытие она даёт.`,
  rows,
});

function columnOf({ arm, openOrder }: Unit): 'foot' | 'openFoot' | 'mounted' | 'openMounted' | 'wheeled' {
  if (arm === 'INFANTRY') return openOrder ? 'openFoot' : 'foot';
  if (arm === 'CAVALRY' || arm === 'ELEPHANTS') return openOrder ? 'openMounted' : 'mounted';
  return 'wheeled';
}

export function goingOf({ ruling }: Battle, unit: Unit, { kind }: Feature): { going: Going; because: Cause[] } {
  const [entry, column] = [ruling.row(terrainTable, kind), columnOf(unit)];
  return { going: entry.row[column], because: entry.changedBy(column) };
}

export const holds = ({ shape }: Feature, point: Point): boolean => atMost(gap(circle(point, 0), shape), 0);

export const standsIn = ({ terrain }: Battle, unit: Unit, kind: TerrainKind): boolean =>
  terrain.some((feature) => feature.kind === kind && holds(feature, unit));

/** Whether a block is in a feature by more than the board's tolerance. */
export const intrudes = ({ tolerance }: Battle, block: Block, { shape }: Feature): boolean =>
  atMost(gap(outlineOf(block, tolerance + JUST_BEYOND), shape), 0);

export const barredAt = (battle: Battle, unit: Unit, at: Block): Feature[] =>
  battle.terrain.filter(
    (feature) => goingOf(battle, unit, feature).going === 'BARRED' && intrudes(battle, at, feature),
  );

const coverRule = book.rule('cover', 'UNVERIFIED', {
  title: en`Cover`.ru`Укрытие`,
  statement: en`A unit saves better in cover, or against an enemy beyond cover that it touches. A charging unit has none.`
    .ru`Спасбросок лучше в укрытии и против врага по ту сторону укрытия, которого отряд касается. У атакующего отряда укрытия нет.`,
});

/** The best that a unit has against an enemy. */
export function coverOf(battle: Battle, unit: Unit, enemy: Unit): NamedModifier | undefined {
  if (unit.charging) return undefined;
  const shelters = (feature: Feature): boolean =>
    holds(feature, unit) ||
    (atMost(gap(unit.outline, feature.shape), battle.tolerance) && atMost(gap(segment(enemy, unit), feature.shape), 0));
  const covers = battle.terrain
    .map((feature) => ({ feature, entry: battle.ruling.row(terrainTable, feature.kind) }))
    .filter(({ feature, entry }) => entry.row.cover > 0 && shelters(feature))
    .map(({ entry }) => ({ rule: coverRule, value: entry.row.cover, because: entry.changedBy('cover') }));
  return least(covers, ({ value }) => -value)[0];
}
