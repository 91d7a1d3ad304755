import { repeat } from '../../engine/collections.js';
import type { Table } from '../../engine/rulebook/parts.js';

/** Rows as a rulebook prints them: `2–6` or `2 - 6` becomes `2-6`, `−1` becomes `-1`, and `+1` becomes `1`. */
export const spellRun = (key: string): string =>
  key
    .replace(/^(\d+)\s*[-–—]\s*(\d+)$/, '$1-$2')
    .replace(/^[−–](?=\d+$)/, '-')
    .replace(/^\+(?=\d+$)/, '');

/** A table's rows, lowest first, if each is a number. */
export function numberedRows(table: Table): string[] | undefined {
  const keys = Object.keys(table.rows);
  const isNumbered = !table.extensible && keys.every((key) => /^-?\d+$/.test(key));
  return isNumbered ? keys.sort((a, b) => Number(a) - Number(b)) : undefined;
}

/** The rows that a document's key names: itself, or each number of a run such as `2-6`. */
export function rowKeys(table: Table, key: string): string[] {
  const [, first, last] = /^(\d{1,2})-(\d{1,2})$/.exec(key)?.map(Number) ?? [];
  if (table.extensible || first === undefined || last === undefined || first > last) return [key];
  return repeat(last - first + 1, (index) => String(first + index));
}
