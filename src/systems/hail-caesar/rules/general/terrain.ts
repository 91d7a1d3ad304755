import { outlineOf, type Block } from '../../../../engine/geometry/blocks.js';
import type { Point } from '../../../../engine/geometry/points.js';
import { atMost, JUST_BEYOND, least } from '../../../../engine/geometry/precision.js';
import { areWithin, circle, gap, segment } from '../../../../engine/geometry/shapes.js';
import type { Cause, NamedModifier } from '../../../../engine/ruling/notes.js';
import { field, flag, integer, oneOf, record, type Static } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle, Feature } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import type { TerrainKind } from '../../model/vocabulary.js';
import { canStandIn } from './troop-types.js';

export const terrainRule = book.rule('terrain', 'UNVERIFIED', {
  title: en`Terrain`.ru`Местность`,
  statement: en`Woods admit only infantry in open order. Rough ground holds formed units to one move a turn. An obstacle takes a formed unit a whole move to cross. A building admits only infantry, and takes a move to enter and a move to leave. Chariots, artillery and wagons cross none of these. By our reading, a unit is slowed by what any part of it enters, and stands in the feature that holds its centre.`
    .ru`В лес входит только пехота в открытой формации. По неровной местности строй делает одно движение за ход. Препятствие отнимает у строя целое движение. В здание входит только пехота: движение на вход и движение на выход. Колесницы, артиллерия и повозки там не проходят. В нашем прочтении отряд замедляет всё, куда он зашёл хотя бы краем, а находится он там, где его центр.`,
});

const GoingChoice = oneOf(['FREE', 'ONE_MOVE', 'WHOLE_MOVE', 'MOVE_IN_AND_OUT', 'BARRED']);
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
  BUILDING: {
    ...everyone('BARRED'),
    foot: 'MOVE_IN_AND_OUT',
    openFoot: 'MOVE_IN_AND_OUT',
    cover: 2,
    blocksSight: true,
  },
  HILL: { ...everyone('FREE'), blocksSight: true },
  ROAD: everyone('FREE'),
  IMPASSABLE: everyone('BARRED'),
};

export const terrainTable = terrainRule.table('terrain', TerrainRow, {
  description: en`Who can cross each kind of terrain, and what shelter it gives.`
    .ru`Кто проходит каждый вид местности и какое укрытие она даёт.`,
  rows,
});

function columnOf({
  arm,
  openOrder,
}: Pick<Unit, 'arm' | 'openOrder'>): 'foot' | 'openFoot' | 'mounted' | 'openMounted' | 'wheeled' {
  if (arm === 'INFANTRY') return openOrder ? 'openFoot' : 'foot';
  if (arm === 'CAVALRY' || arm === 'ELEPHANTS') return openOrder ? 'openMounted' : 'mounted';
  return 'wheeled';
}

export function goingOf({ ruling }: Battle, unit: Unit, { kind }: Feature): { going: Going; because: Cause[] } {
  const [entry, column] = [ruling.row(terrainTable, kind), columnOf(unit)];
  return { going: entry.row[column], because: entry.changedBy(column) };
}

/** For a feature that bars the unit: whether opening or closing its order would let it in. */
export function barsFormation({ ruling }: Battle, unit: Unit, { kind }: Feature): boolean {
  const { row } = ruling.row(terrainTable, kind);
  const other = row[columnOf({ arm: unit.arm, openOrder: !unit.openOrder })];
  return other !== 'BARRED' && canStandIn(unit, unit.openOrder ? 'COLUMN' : 'OPEN_ORDER');
}

export const holds = ({ shape }: Feature, point: Point): boolean => areWithin(circle(point, 0), shape, 0);

export const standsIn = ({ terrain }: Battle, unit: Unit, kind: TerrainKind): boolean =>
  terrain.some((feature) => feature.kind === kind && holds(feature, unit));

/** Whether a block is in a feature by more than the board's tolerance. */
export const intrudes = ({ tolerance }: Battle, block: Block, { shape }: Feature): boolean =>
  atMost(gap(outlineOf(block, tolerance + JUST_BEYOND), shape), 0);

export const barredAt = (battle: Battle, unit: Unit, at: Block): Feature[] =>
  battle.terrain.filter(
    (feature) => goingOf(battle, unit, feature).going === 'BARRED' && intrudes(battle, at, feature),
  );

export function explainGoing(battle: Battle, unit: Unit, feature: Feature): void {
  const { going, because } = goingOf(battle, unit, feature);
  if (going === 'FREE' && because.length === 0) return;
  const text = {
    FREE: en`${feature} does not hinder ${unit}.`.ru`${feature} не мешает ${unit}.`,
    ONE_MOVE: en`${feature} holds ${unit} to one move this turn.`
      .ru`Из-за ${feature} у ${unit} одно движение в этом ходу.`,
    WHOLE_MOVE: en`${feature} takes ${unit} a whole move to cross.`.ru`На ${feature} у ${unit} уходит целое движение.`,
    MOVE_IN_AND_OUT: en`${feature} takes ${unit} a whole move to enter or to leave.`
      .ru`На вход в ${feature} или выход у ${unit} уходит целое движение.`,
    BARRED: en`${unit} could not enter ${feature}, but may make its way out.`
      .ru`${unit} не смог бы войти в ${feature}, но выбраться может.`,
  }[going];
  battle.ruling.say(terrainRule, { by: unit, because, text });
}

const coverRule = book.rule('cover', 'UNVERIFIED', {
  title: en`Cover`.ru`Укрытие`,
  statement: en`A unit saves better in cover, or against an enemy beyond cover that it touches. A charger has none against closing shots or in the round that follows, and nor has a unit that is attacking into or over the cover.`
    .ru`Спасбросок лучше в укрытии и против врага по ту сторону укрытия, которого отряд касается. Укрытия нет у атакующего отряда (от встречного залпа и в первом раунде) и у того, кто сам это укрытие штурмует.`,
});

/** The best that a unit has against an enemy. */
export function coverOf(battle: Battle, unit: Unit, enemy: Unit): NamedModifier | undefined {
  if (unit.charging) return undefined;
  const touches = (one: Unit, { shape }: Feature): boolean => areWithin(one.outline, shape, battle.tolerance);
  // Bases meet flush, so the unit that came to fight over a wall is the one standing on it.
  const isEnemys = (feature: Feature): boolean =>
    holds(feature, enemy) ||
    (touches(enemy, feature) && !intrudes(battle, enemy, feature) && intrudes(battle, unit, feature));
  const shelters = (feature: Feature): boolean =>
    holds(feature, unit) ||
    (touches(unit, feature) && atMost(gap(segment(enemy, unit), feature.shape), 0) && !isEnemys(feature));
  const covers = battle.terrain
    .map((feature) => ({ feature, entry: battle.ruling.row(terrainTable, feature.kind) }))
    .filter(({ feature, entry }) => entry.row.cover > 0 && shelters(feature))
    .map(({ entry }) => ({ rule: coverRule, value: entry.row.cover, because: entry.changedBy('cover') }));
  return least(covers, ({ value }) => -value)[0];
}
