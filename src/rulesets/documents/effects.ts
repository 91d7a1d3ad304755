/** What a chain of documents comes to. Compiling, checking, comparing and the sheet all read this one fold. */
import type { Table } from '../../engine/rulebook/parts.js';
import type { Rulebook } from '../../engine/rulebook/rulebook.js';
import { rulesInForce, type Layer, type Modification, type RuleInForce } from './document.js';
import { rowKeys } from './row-keys.js';

type Cells = Record<string, unknown>;

/** A setting or a cell that a house rule gives. */
export interface Value {
  readonly value: unknown;
  /** Undefined for a cell that the base leaves out. */
  readonly base: unknown;
  readonly by: RuleInForce;
}

export interface RowEffects {
  readonly table: Table;
  readonly key: string;
  readonly cells: Map<string, Value>;
}

export interface Effects {
  readonly rules: readonly RuleInForce[];
  readonly settings: ReadonlyMap<string, Value>;
  readonly rows: readonly RowEffects[];
  readonly modifications: readonly { readonly modification: Modification; readonly by: RuleInForce }[];
}

const baseRow = (table: Table, key: string): Cells => (Object.hasOwn(table.rows, key) ? table.rows[key] : {}) as Cells;

export const wholeRow = ({ table, key, cells }: RowEffects): Cells => ({
  ...baseRow(table, key),
  ...Object.fromEntries([...cells].map(([column, { value }]) => [column, value])),
});

/** From layers given root first. An unknown setting or table is passed over, so that a draft can be folded too. */
export function effectsOf(book: Rulebook, layers: readonly Layer[]): Effects {
  const rules = rulesInForce(layers);
  const settings = new Map<string, Value>();
  const rows = new Map<string, RowEffects>();

  const changeRow = (table: Table, key: string, cells: Cells, by: RuleInForce): void => {
    const row = rows.get(`${table.id} ${key}`) ?? { table, key, cells: new Map<string, Value>() };
    rows.set(`${table.id} ${key}`, row);
    const base = baseRow(table, key);
    for (const [column, value] of Object.entries(cells)) row.cells.set(column, { value, base: base[column], by });
  };

  for (const by of rules) {
    for (const [id, value] of Object.entries(by.rule.set ?? {})) {
      const setting = book.settings.get(id);
      if (setting) settings.set(id, { value, base: setting.default, by });
    }
    for (const [id, written] of Object.entries(by.rule.tables ?? {})) {
      const table = book.tables.get(id);
      if (!table) continue;
      for (const [run, cells] of Object.entries(written)) {
        for (const key of rowKeys(table, run)) changeRow(table, key, cells, by);
      }
    }
  }
  const modifications = rules.flatMap((by) => (by.rule.modify ?? []).map((modification) => ({ modification, by })));
  return { rules, settings, rows: [...rows.values()], modifications };
}
