import { repeat } from '../../engine/collections.js';
import type { Table } from '../../engine/rulebook/parts.js';

/** A run as a rulebook prints it, `2–6` or `2 - 6`, becomes `2-6`. */
export const spellRun = (key: string): string => key.replace(/^(\d+)\s*[-–—]\s*(\d+)$/, '$1-$2');

/** The rows that a document's key names: itself, or each number of a run such as `2-6`. */
export function rowKeys(table: Table, key: string): string[] {
  const [, first, last] = /^(\d{1,2})-(\d{1,2})$/.exec(key)?.map(Number) ?? [];
  if (table.extensible || first === undefined || last === undefined || first > last) return [key];
  return repeat(last - first + 1, (index) => String(first + index));
}
