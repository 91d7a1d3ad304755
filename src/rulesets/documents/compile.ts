import { isDeepStrictEqual } from 'node:util';
import { present } from '../../engine/collections.js';
import type { Rulebook } from '../../engine/rulebook/rulebook.js';
import {
  BASE_RULES,
  type ChangedRow,
  type HouseModifier,
  type HouseRuleSource,
  type Ruleset,
} from '../../engine/rulebook/ruleset.js';
import { matcherOf } from './conditions.js';
import { toPhrase, type Layer, type RuleInForce } from './document.js';
import { effectsOf, wholeRow, type RowEffects, type Value } from './effects.js';

export const differsFromBase = ({ value, base }: Value): boolean => !isDeepStrictEqual(value, base);

/**
 * Folds a chain of checked documents, root first, into what rulings read. A value equal to the base's is credited to
 * nobody, since it changes no step.
 */
export function compile(book: Rulebook, layers: readonly Layer[]): Ruleset {
  const effects = effectsOf(book, layers);
  // A step lists each source once, and tells them apart by identity.
  const sources = new Map<RuleInForce, HouseRuleSource>();
  for (const by of effects.rules) {
    const { id: houseRule, reference, title } = by.rule;
    sources.set(by, { ruleset: by.ref, houseRule, reference, title: toPhrase(title) });
  }
  const sourceOf = ({ by }: { by: RuleInForce }): HouseRuleSource => present(sources.get(by));
  const changed = (values: ReadonlyMap<string, Value>): [string, Value][] =>
    [...values].filter(([, value]) => differsFromBase(value));
  const changedRow = (row: RowEffects): ChangedRow => ({
    row: wholeRow(row),
    sources: new Map(changed(row.cells).map(([column, cell]) => [column, sourceOf(cell)])),
  });

  const settings = new Map(
    changed(effects.settings).map(([id, setting]) => [id, { value: setting.value, source: sourceOf(setting) }]),
  );
  const tables = new Map<string, Map<string, ChangedRow>>();
  for (const row of effects.rows) {
    tables.set(row.table.id, (tables.get(row.table.id) ?? new Map<string, ChangedRow>()).set(row.key, changedRow(row)));
  }
  const modifiers = new Map<string, HouseModifier[]>();
  for (const entry of effects.modifications) {
    const { roll, when = {}, bonus = 0, dice = 0, reroll } = entry.modification;
    const applies = matcherOf(present(book.rolls.get(roll)), when);
    if (!modifiers.has(roll)) modifiers.set(roll, []);
    modifiers.get(roll)?.push({ source: sourceOf(entry), bonus, dice, reroll, applies });
  }
  return { ref: layers.at(-1)?.ref ?? BASE_RULES.ref, settings, tables, modifiers };
}
