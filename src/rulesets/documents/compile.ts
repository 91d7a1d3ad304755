import { isDeepStrictEqual } from 'node:util';
import { present } from '../../engine/collections.js';
import type { Table } from '../../engine/rulebook/parts.js';
import type { Rulebook } from '../../engine/rulebook/rulebook.js';
import type { HouseModifier, HouseRuleSource, Ruleset } from '../../engine/rulebook/ruleset.js';
import { matcherOf } from './conditions.js';
import { rulesInForce, toPhrase, type Layer } from './document.js';
import { rowKeys } from './row-keys.js';

type Cells = Record<string, unknown>;
type Rows = Map<string, { row: Cells; sources: Map<string, HouseRuleSource> }>;

function changeRow(rows: Rows, table: Table, key: string, cells: Cells, source: HouseRuleSource): void {
  const base = (Object.hasOwn(table.rows, key) ? table.rows[key] : {}) as Cells;
  const { row, sources } = rows.get(key) ?? { row: base, sources: new Map<string, HouseRuleSource>() };
  for (const [column, value] of Object.entries(cells)) {
    if (isDeepStrictEqual(value, base[column])) sources.delete(column);
    else sources.set(column, source);
  }
  rows.set(key, { row: { ...row, ...cells }, sources });
}

/**
 * Folds a chain of checked documents, root first, into what rulings read. A value equal to the base's is credited to
 * nobody, since it changes no step.
 */
export function compile(book: Rulebook, layers: readonly Layer[]): Ruleset {
  const settings = new Map<string, { value: unknown; source: HouseRuleSource }>();
  const tables = new Map<string, Rows>();
  const modifiers = new Map<string, HouseModifier[]>();

  for (const { ref, rule } of rulesInForce(layers)) {
    const source = { ruleset: ref, houseRule: rule.id, reference: rule.reference, title: toPhrase(rule.title) };
    for (const [id, value] of Object.entries(rule.set ?? {})) {
      if (value === present(book.settings.get(id)).default) settings.delete(id);
      else settings.set(id, { value, source });
    }
    for (const [id, written] of Object.entries(rule.tables ?? {})) {
      const table = present(book.tables.get(id));
      const rows = tables.get(id) ?? (new Map() as Rows);
      tables.set(id, rows);
      for (const [run, cells] of Object.entries(written)) {
        for (const key of rowKeys(table, run)) changeRow(rows, table, key, cells, source);
      }
    }
    for (const { roll, when = {}, bonus = 0, dice = 0, reroll } of rule.modify ?? []) {
      const applies = matcherOf(present(book.rolls.get(roll)), when);
      modifiers.set(roll, [...(modifiers.get(roll) ?? []), { source, bonus, dice, reroll, applies }]);
    }
  }
  return { ref: present(layers.at(-1)).ref, settings, tables, modifiers };
}
