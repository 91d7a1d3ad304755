import { flatMap, present, repeat } from '../../../../engine/collections.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import type { Ruling } from '../../../../engine/ruling/ruling.js';
import { integer, record } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';

export const gunneryRule = book.rule('gunnery', 'SOURCED', {
  title: en`Gunnery table`.ru`Артиллерийская таблица`,
  statement: en`Firepower and the target's column give the dice. Column A is for defences and ships that moved under 5 cm; a capital ship is B closing, C moving away and D abeam; an escort is one further right; ordnance is E. Shifts add up, and stop at A and E.`
    .ru`Число кубиков задают огневая мощь и столбец цели. Столбец A — станции и корабли, прошедшие меньше 5 см; крупный корабль — B навстречу, C при удалении и D бортом; эскорт — на столбец правее; орднанс — E. Сдвиги складываются и не выходят за A и E.`,
});

export const COLUMNS = ['A', 'B', 'C', 'D', 'E'] as const;
export const columnName = (column: number): (typeof COLUMNS)[number] => present(COLUMNS[column]);

const LAST_ROW = 20;
const Dice = integer(0, 60);

/** Each cell of the published table is this percentage of the firepower, rounded to the nearest. */
const diceAt = (firepower: number, percentage: number): number => Math.floor((firepower * percentage + 50) / 100);

const table = gunneryRule.table('gunnery', record({ A: Dice, B: Dice, C: Dice, D: Dice, E: Dice }), {
  description: en`Dice by firepower and column.`.ru`Число кубиков по огневой мощи и столбцу.`,
  rows: Object.fromEntries(
    repeat(LAST_ROW, (index) => index + 1).map((firepower) => [
      firepower,
      {
        A: diceAt(firepower, 90),
        B: diceAt(firepower, 70),
        C: diceAt(firepower, 50),
        D: diceAt(firepower, 35),
        E: diceAt(firepower, 20),
      },
    ]),
  ),
});

export interface GunneryDice {
  readonly dice: number;
  /** The rows that were added together. */
  readonly rows: readonly number[];
  readonly because: readonly Cause[];
}

export function gunneryDice(ruling: Ruling, firepower: number, column: number): GunneryDice {
  const name = columnName(column);
  const rows = repeat(Math.ceil(firepower / LAST_ROW), (index) => Math.min(LAST_ROW, firepower - index * LAST_ROW));
  const entries = rows.map((row) => ruling.row(table, row));
  return {
    dice: entries.reduce((dice, { row }) => dice + row[name], 0),
    rows,
    because: flatMap(entries, (entry) => entry.changedBy(name)),
  };
}
