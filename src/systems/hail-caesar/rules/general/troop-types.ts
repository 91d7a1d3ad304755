import { clamp } from '../../../../engine/collections.js';
import { tidy } from '../../../../engine/geometry/precision.js';
import type { HouseRuleSource } from '../../../../engine/rulebook/ruleset.js';
import type { Ruling } from '../../../../engine/ruling/ruling.js';
import { field, flag, list, number, oneOf, record, type Static } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { FORMATION_NAMES, type Formation, type TroopType } from '../../model/vocabulary.js';
import { scaled, type Reach } from './distances.js';

const troopTypesRule = book.rule('troop-types', 'SOURCED', {
  title: en`Troop types`.ru`Типы войск`,
  statement: en`A unit's type gives its move and the formations that it may adopt. The break-test columns of chariots, elephants, artillery and wagons, and who may turn to face, are unverified. The usual footprints are our own.`
    .ru`Тип отряда задаёт длину движения и доступные формации. Столбцы брейк-теста для колесниц, слонов, артиллерии и повозок и право развернуться к атаке не проверены. Обычные размеры отрядов выбраны нами.`,
});

const TroopSchema = record({
  move: field(number(0.1, 200), 'Inches in one move.'),
  openMove: field(number(0.1, 200), 'The same, in open order.'),
  formations: field(
    list(oneOf(FORMATION_NAMES), FORMATION_NAMES.length, 1),
    'Those it may adopt, its usual one first.',
  ),
  opensForTerrain: field(flag(), 'It may adopt open order near woods, rough ground or a building.'),
  independent: field(flag(), 'In open order it ignores the distance to its commander.'),
  closesRanks: flag(),
  turnsToFace: flag(),
  countsForDivision: flag(),
  breakTest: field(oneOf(['INFANTRY', 'CAVALRY', 'SKIRMISHERS']), 'Its column of the break table, when formed.'),
  frontage: field(number(10, 2000), 'Millimetres, for a standard unit in battle line.'),
  depth: number(10, 2000),
});

export type Troop = Static<typeof TroopSchema>;

const LINE: Formation[] = ['BATTLE_LINE', 'COLUMN'];
const LOOSE: Formation[] = ['OPEN_ORDER', 'COLUMN'];

const foot: Troop = {
  move: 6,
  openMove: 6,
  formations: [...LINE, 'WARBAND', 'PHALANX', 'SQUARE'],
  opensForTerrain: false,
  independent: false,
  closesRanks: false,
  turnsToFace: false,
  countsForDivision: true,
  breakTest: 'INFANTRY',
  frontage: 160,
  depth: 40,
};
const horse: Troop = {
  ...foot,
  move: 9,
  openMove: 9,
  formations: LINE,
  turnsToFace: true,
  breakTest: 'CAVALRY',
  depth: 50,
};
const chariots: Troop = { ...horse, turnsToFace: false, depth: 80 };
const train: Troop = { ...foot, formations: LINE, countsForDivision: false, frontage: 60, depth: 60 };

const rows: Record<TroopType, Troop> = {
  HEAVY_INFANTRY: { ...foot, opensForTerrain: true, closesRanks: true },
  MEDIUM_INFANTRY: { ...foot, opensForTerrain: true },
  LIGHT_INFANTRY: { ...foot, formations: [...foot.formations, 'OPEN_ORDER'] },
  SKIRMISHERS: { ...foot, formations: LOOSE, independent: true, countsForDivision: false, breakTest: 'SKIRMISHERS' },
  CATAPHRACTS: { ...horse, move: 6, openMove: 6 },
  HEAVY_CAVALRY: horse,
  MEDIUM_CAVALRY: horse,
  LIGHT_CAVALRY: { ...horse, openMove: 12, formations: [...LINE, 'OPEN_ORDER'], independent: true },
  HORSE_ARCHERS: { ...horse, move: 12, openMove: 12, formations: LOOSE, independent: true },
  LIGHT_CHARIOTS: { ...chariots, formations: [...LINE, 'OPEN_ORDER'] },
  HEAVY_CHARIOTS: { ...chariots, move: 6, openMove: 6 },
  ELEPHANTS: { ...foot, formations: LINE, frontage: 60, depth: 80 },
  ARTILLERY: train,
  WAGONS: { ...train, depth: 100 },
};

export const troopTypes = troopTypesRule.table('troop-types', TroopSchema, {
  description: en`What each troop type can do.`.ru`Возможности каждого типа войск.`,
  rows,
});

const Share = number(0.05, 20);

export const sizes = troopTypesRule.table('sizes', record({ frontage: Share, countsForDivision: flag() }), {
  description: en`Each size's frontage, as a multiple of a standard unit's.`
    .ru`Ширина фронта каждого размера в долях от стандартного отряда.`,
  rows: {
    TINY: { frontage: 0.25, countsForDivision: false },
    SMALL: { frontage: 0.5, countsForDivision: true },
    STANDARD: { frontage: 1, countsForDivision: true },
    LARGE: { frontage: 2, countsForDivision: true },
  },
});

const asLine = { frontage: 1, depth: 1 };
const shapes: Record<Formation, typeof asLine> = {
  BATTLE_LINE: asLine,
  WARBAND: { frontage: 1, depth: 2 },
  PHALANX: { frontage: 1, depth: 2 },
  COLUMN: { frontage: 0.25, depth: 4 },
  SQUARE: { frontage: 0.5, depth: 2 },
  OPEN_ORDER: asLine,
  TESTUDO: asLine,
  WEDGE: { frontage: 0.5, depth: 2 },
  PIGS_HEAD: asLine,
};

const formationShapes = troopTypesRule.table('formations', record({ frontage: Share, depth: Share }), {
  description: en`Each formation's usual footprint, as multiples of the battle line's.`
    .ru`Обычные размеры каждой формации в долях от боевой линии.`,
  rows: shapes,
});

/** In millimetres, and within what a board may hold. */
export const footprintSide = (millimetres: number): number => tidy(clamp(millimetres, 10, 2000));

export function usualFootprint(ruling: Ruling, unit: Unit, formation: Formation): { frontage: number; depth: number } {
  const { frontage, depth } = unit.troop.row;
  const shape = ruling.row(formationShapes, formation).row;
  return {
    frontage: footprintSide(frontage * ruling.row(sizes, unit.size).row.frontage * shape.frontage),
    depth: footprintSide(depth * shape.depth),
  };
}

/** The house rules behind its size in its present formation. */
export function footprintChangedBy(ruling: Ruling, unit: Unit): HouseRuleSource[] {
  const { frontage, depth } = unit.data;
  return [
    ...ruling.row(formationShapes, unit.formation).changedBy(),
    ...(frontage ? [] : [...unit.troop.changedBy('frontage'), ...ruling.row(sizes, unit.size).changedBy('frontage')]),
    ...(depth ? [] : unit.troop.changedBy('depth')),
  ];
}

/** The length of one move. */
export function paceOf(ruling: Ruling, { troop, openOrder }: Unit): Reach {
  const column = openOrder ? 'openMove' : 'move';
  return scaled(ruling, troop.row[column], troop.changedBy(column));
}

const BY_SPECIAL_RULE: readonly Formation[] = ['TESTUDO', 'WEDGE', 'PIGS_HEAD'];

/** Whether a board may show it so. To adopt a formation is stricter. */
export function canStandIn({ troop, isTrain }: Unit, formation: Formation): boolean {
  const { formations, opensForTerrain } = troop.row;
  if (formations.includes(formation)) return true;
  return formation === 'OPEN_ORDER' ? opensForTerrain : BY_SPECIAL_RULE.includes(formation) && !isTrain;
}

/** Changes a formation's name and nothing else, for a unit that has no room to change its shape. */
export function formWhereItStands({ ruling }: Battle, unit: Unit, formation: Formation): void {
  const [was, now] = [usualFootprint(ruling, unit, unit.formation), usualFootprint(ruling, unit, formation)];
  const { frontage, depth } = unit.data;
  unit.change({
    formation,
    frontage: frontage ?? (was.frontage === now.frontage ? undefined : was.frontage),
    depth: depth ?? (was.depth === now.depth ? undefined : was.depth),
  });
}
