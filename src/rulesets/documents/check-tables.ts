import { closest } from 'fastest-levenshtein';
import { LIMITS, theLimit } from '../../engine/limits.js';
import type { Table } from '../../engine/rulebook/parts.js';
import type { Rulebook } from '../../engine/rulebook/rulebook.js';
import { pointerSegment, quote, unknownName, type Issue } from '../../engine/schema/bad-input.js';
import { slug } from '../../engine/schema/builders.js';
import { issuesIn } from '../../engine/schema/validator.js';
import type { RowsOf } from './conditions.js';
import type { HouseRule, Layer } from './document.js';
import { effectsOf, wholeRow } from './effects.js';
import type { Findings } from './findings.js';
import { numberedRows, rowKeys } from './row-keys.js';

const NewRowKey = slug();

function noSuchRow(table: Table, run: string, stranger: string): string {
  const keys = numberedRows(table);
  if (!keys) return unknownName(`row of "${table.id}"`, stranger, Object.keys(table.rows));
  const [first = '', last = ''] = [keys[0], keys.at(-1)];
  const valid =
    Number(first) < 0 ? `${first} to ${last}, or a run of those from 0 up` : `${first}-${last}, or a run of them`;
  return `Unknown row of "${table.id}" ${quote(run)}. Name one of the rows ${valid}, lowest first.`;
}

/** A misspelt name makes a new row, whose gaps are then the only sign of the mistake. */
function gapIn(table: Table, key: string, column: string): string {
  const gap = `The row has a gap: "${column}" is required.`;
  const keys = Object.keys(table.rows);
  if (keys.length === 0 || keys.includes(key)) return gap;
  return `${gap} ${quote(key)} is not in the base table, where the nearest row is ${quote(closest(key, keys))}.`;
}

/** The cells that name a row which another table lacks. */
const strangersIn = ({ refersTo = {} }: Table, row: Record<string, unknown>, rowsOf: RowsOf): Issue[] =>
  Object.entries(refersTo).flatMap(([column, table]) => {
    const [name, known] = [row[column], rowsOf(table)];
    if (typeof name !== 'string' || !known || known.has(name)) return [];
    return [{ pointer: pointerSegment(column), message: unknownName(`row of "${table}"`, name, known) }];
  });

/** Checks the `tables` of a document's rules, and then the rows that they leave. */
export class TableChecker {
  /** Where the document first changes each row, by table and row. */
  private readonly rowPointers = new Map<string, string>();
  private readonly tablePointers = new Map<Table, string>();

  constructor(
    private readonly book: Rulebook,
    private readonly findings: Findings,
  ) {}

  checkRule(rule: HouseRule, at: string): void {
    const { book, findings } = this;
    for (const [id, rows] of Object.entries(rule.tables ?? {})) {
      const pointer = `${at}/tables${pointerSegment(id)}`;
      const table = book.tables.get(id);
      if (!table) {
        findings.add(pointer, () => unknownName('table', id, book.tables.keys()));
        continue;
      }
      if (Object.keys(rows).length === 0) findings.add(pointer, 'Give at least one row: this changes nothing.');
      for (const [run, cells] of Object.entries(rows)) {
        if (!findings.full) this.checkRow(rule, table, run, cells, pointer + pointerSegment(run));
      }
      this.tablePointers.set(table, pointer);
    }
  }

  /** Most of a numbered table, from its first row to its last, looks like a rewrite that has missed a row. */
  warnOfGaps(): void {
    for (const [table, at] of this.tablePointers) {
      const keys = numberedRows(table) ?? [];
      const gaps = keys.filter((key) => !this.rowPointers.has(`${table.id} ${key}`));
      const reachesBothEnds = gaps[0] !== keys[0] && gaps.at(-1) !== keys.at(-1);
      const given = keys.length - gaps.length;
      if (gaps.length === 0 || !reachesBothEnds || given <= 2 * gaps.length) continue;
      const rows = `${gaps.length > 1 ? 'rows' : 'row'} ${gaps.join(', ')}`;
      this.findings.warnings.push({
        pointer: at,
        message: `This changes "${table.id}" from end to end, but leaves a gap at ${rows}. What is left out stays as it was.`,
      });
    }
  }

  /** A row is built up from the base and from every layer, and a repeal can take part of it away. */
  checkWholeRows(layers: readonly Layer[], mostRows: number, rowsOf: RowsOf): void {
    const { findings } = this;
    if (findings.full) return;
    const { rows } = effectsOf(this.book, layers);
    if (rows.length > mostRows) {
      findings.add('/rules', `This would pass ${theLimit({ ...LIMITS.rows, most: mostRows })}.`);
      return;
    }
    for (const effects of rows) {
      const { table, key } = effects;
      const at = this.rowPointers.get(`${table.id} ${key}`);
      const isRow =
        Object.hasOwn(table.rows, key) || (table.extensible === true && issuesIn(NewRowKey, key).length === 0);
      if (!isRow) continue;
      const row = wholeRow(effects);
      const gaps = table.schema.required?.filter((column) => !Object.hasOwn(row, column)) ?? [];
      const sound = gaps.length === 0 && issuesIn(table.schema, row).length === 0;
      const faults = sound
        ? [...(table.faults?.(row) ?? []), ...strangersIn(table, row, rowsOf)]
        : gaps.map((column) => ({ pointer: `/${column}`, message: gapIn(table, key, column) }));
      for (const { pointer, message } of faults) {
        if (at === undefined)
          findings.addAnother('/repeal', `This leaves row "${key}" of "${table.id}" broken. ${message}`);
        else findings.add(at + pointer, message);
      }
    }
  }

  private checkRow(rule: HouseRule, table: Table, run: string, cells: Record<string, unknown>, at: string): void {
    const { findings } = this;
    const keys = rowKeys(table, run);
    const stranger = keys.find((key) => !Object.hasOwn(table.rows, key));
    if (stranger !== undefined) {
      if (table.extensible) findings.addAll(issuesIn(NewRowKey, stranger), at);
      else findings.add(at, () => noSuchRow(table, run, stranger));
    }
    if (Object.keys(cells).length === 0) findings.add(at, 'Give at least one cell: this changes nothing.');
    const columns = table.schema.properties;
    for (const [column, value] of Object.entries(cells)) {
      const pointer = at + pointerSegment(column);
      const schema = Object.hasOwn(columns, column) ? columns[column] : undefined;
      if (!schema) findings.add(pointer, () => unknownName('column', column, Object.keys(columns)));
      else if (value === null)
        findings.add(pointer, 'The row has a gap: this cell is blank. Give a value, or leave it out.');
      else findings.addAll(issuesIn(schema, value), pointer);
      for (const key of keys)
        findings.claim(`${quote(column)} in row ${quote(key)} of "${table.id}"`, rule.id, value, pointer);
    }
    for (const key of keys) {
      if (!this.rowPointers.has(`${table.id} ${key}`)) this.rowPointers.set(`${table.id} ${key}`, at);
    }
  }
}
