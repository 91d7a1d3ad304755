import { keysOf } from '../../../../engine/collections.js';
import { oneOf, record, type Static } from '../../../../engine/schema/builders.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';

export const breakTestRule = book.rule('break-tests', 'SOURCED', {
  title: en`Break tests`.ru`Брейк-тест`,
  statement: en`Two dice are read on the break table, less the casualties above its stamina after shooting, or less the margin of defeat in melee. The table comes from a single fan source. Unverified: a unit tests once for all the shots at it, and casualties just taken count towards its being shaken.`
    .ru`Два кубика читаются по таблице: после стрельбы за вычетом потерь сверх стойкости, в рукопашной за вычетом разницы потерь. Таблица взята из единственного любительского источника. Не проверено: на все выстрелы по отряду приходится один тест, а только что понесённые потери уже могут сделать его потрясённым.`,
});

export interface Verdict {
  readonly result: 'HOLD' | 'RETREAT' | 'GIVE_GROUND' | 'BREAK';
  readonly disordered: boolean;
}

const meaning = (result: Verdict['result'], disordered: boolean, text: Phrase): Verdict & { text: Phrase } => ({
  result,
  disordered,
  text,
});

export const RESULTS = {
  HOLD: meaning('HOLD', false, en`holds`.ru`держит позицию`),
  HOLD_DISORDERED: meaning('HOLD', true, en`holds, disordered`.ru`держит позицию в беспорядке`),
  HOLD_DISORDERED_OR_RETREAT: meaning(
    'HOLD',
    true,
    en`holds disordered, or retreats in good order`.ru`держит позицию в беспорядке либо отступает в порядке`,
  ),
  RETREAT: meaning('RETREAT', false, en`retreats in good order`.ru`отступает в порядке`),
  RETREAT_DISORDERED: meaning('RETREAT', true, en`retreats disordered`.ru`отступает в беспорядке`),
  GIVE_GROUND: meaning('GIVE_GROUND', false, en`gives ground in good order`.ru`сдаёт позицию в порядке`),
  GIVE_GROUND_DISORDERED: meaning('GIVE_GROUND', true, en`gives ground disordered`.ru`сдаёт позицию в беспорядке`),
  BREAK: meaning('BREAK', false, en`breaks`.ru`разбит`),
};
type Result = keyof typeof RESULTS;

const [IF_SHAKEN, IF_HURT] = ['BREAK_IF_SHAKEN_ELSE_', 'BREAK_IF_ANY_CASUALTIES_ELSE_'] as const;
type Cell = Result | `${typeof IF_SHAKEN | typeof IF_HURT}${Exclude<Result, 'BREAK'>}`;

const survivals = keysOf(RESULTS).filter((result) => result !== 'BREAK');
const CellChoice = oneOf<Cell>([
  ...keysOf(RESULTS),
  ...[IF_SHAKEN, IF_HURT].flatMap((condition) => survivals.map((result): Cell => `${condition}${result}`)),
]);

const Row = record({
  shotInfantry: CellChoice,
  shotCavalry: CellChoice,
  shotSkirmishers: CellChoice,
  meleeInfantry: CellChoice,
  meleeCavalry: CellChoice,
  meleeSkirmishers: CellChoice,
});
export type BreakColumn = keyof Static<typeof Row>;

const row = (
  ...[shotInfantry, shotCavalry, shotSkirmishers, meleeInfantry, meleeCavalry, meleeSkirmishers]: [
    Cell,
    Cell,
    Cell,
    Cell,
    Cell,
    Cell,
  ]
): Static<typeof Row> => ({
  shotInfantry,
  shotCavalry,
  shotSkirmishers,
  meleeInfantry,
  meleeCavalry,
  meleeSkirmishers,
});

const [H, HR, R, RD] = ['HOLD', 'HOLD_DISORDERED_OR_RETREAT', 'RETREAT', 'RETREAT_DISORDERED'] as const;
const [G, GD, B] = ['GIVE_GROUND', 'GIVE_GROUND_DISORDERED', 'BREAK'] as const;
const [SHAKEN_RD, SHAKEN_GD, HURT_RD] = [`${IF_SHAKEN}${RD}`, `${IF_SHAKEN}${GD}`, `${IF_HURT}${RD}`] as const;
const allHold = row(H, H, H, H, H, H);

export const breakTable = breakTestRule.table('break-test', Row, {
  description: en`Results by score. Row 2 serves for any less, and row 12 for any more.`
    .ru`Результаты по итогу броска. Строка 2 действует и ниже, строка 12 и выше.`,
  rows: {
    2: row(HURT_RD, HURT_RD, B, B, B, B),
    3: row(SHAKEN_RD, SHAKEN_RD, B, SHAKEN_GD, B, B),
    4: row(RD, SHAKEN_RD, HURT_RD, SHAKEN_GD, SHAKEN_GD, B),
    5: row(HR, RD, SHAKEN_RD, GD, SHAKEN_GD, B),
    6: row(HR, RD, RD, G, GD, B),
    7: row(H, R, RD, G, GD, B),
    8: row(H, H, RD, H, G, SHAKEN_GD),
    9: row(H, H, R, H, G, GD),
    10: allHold,
    11: allHold,
    12: allHold,
  },
});

/** What a cell comes to for this unit, as it now stands. */
export function resultFor(cell: Cell, unit: Unit): Result {
  const breaks = (cell.startsWith(IF_SHAKEN) && unit.shaken) || (cell.startsWith(IF_HURT) && unit.casualties > 0);
  return breaks ? 'BREAK' : (cell.replace(IF_SHAKEN, '').replace(IF_HURT, '') as Result);
}

/** Why a cell with a condition came to what it did. */
export function reasonFor(cell: Cell, unit: Unit): Phrase | string {
  if (cell.startsWith(IF_SHAKEN)) {
    return unit.shaken
      ? en`, as it is shaken`.ru`, так как потрясён`
      : en`, as it is not shaken`.ru`, так как не потрясён`;
  }
  if (!cell.startsWith(IF_HURT)) return '';
  return unit.casualties > 0
    ? en`, as it has casualties`.ru`, так как у него есть потери`
    : en`, as it has no casualties`.ru`, так как у него нет потерь`;
}
