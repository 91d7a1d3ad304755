/** What differs between two versions once each has its chain folded in. */
import { isDeepStrictEqual } from 'node:util';
import { present } from '../../engine/collections.js';
import { BASE_RULES } from '../../engine/rulebook/ruleset.js';
import { choice, field, json, model, optional, output, type Static } from '../../engine/schema/builders.js';
import type { System } from '../../engine/system.js';
import type { Locale } from '../../engine/text/phrase.js';
import { digestOf } from '../../platform/digest.js';
import type { Chain } from '../chain.js';
import { conditionOf } from '../documents/conditions.js';
import { effectsOf, type Effects, type Value } from '../documents/effects.js';
import { byId } from '../documents/shapes.js';
import { describeRule, EffectiveModifier, modifiersOf } from './effective.js';

const { text, list } = output;

const sides = {
  before: optional(json(), 'Absent where there was none.'),
  after: optional(json(), 'Absent where there is none.'),
};

export const Comparison = model('RulesetComparison', 'What differs between two versions, inherited rules included.', {
  from: text(),
  to: text(),
  fields: list(model('FieldChange', 'A change of `title`, `description` or `extends`.', { field: text(), ...sides })),
  rules: list(
    model('RuleChange', 'A house rule, as each version writes it.', {
      id: text(),
      title: text(),
      change: choice('RuleChangeKind', ['ADDED', 'REMOVED', 'CHANGED']),
      ...sides,
    }),
  ),
  settings: list(model('SettingChange', 'A setting with another value.', { id: text(), ...sides })),
  cells: list(
    model('CellChange', 'A cell with another value.', { table: text(), row: text(), column: text(), ...sides }),
  ),
  modifiersAdded: field(list(EffectiveModifier), 'An altered modifier is one removed and one added.'),
  modifiersRemoved: list(EffectiveModifier),
});

export type Comparison = Static<typeof Comparison>;

interface Pair<T> {
  readonly key: string;
  readonly before: T | undefined;
  readonly after: T | undefined;
}

const paired = <T>(from: ReadonlyMap<string, T>, to: ReadonlyMap<string, T>): Pair<T>[] =>
  [...new Set([...to.keys(), ...from.keys()])].map((key) => ({ key, before: from.get(key), after: to.get(key) }));

const differs = ({ before, after }: { before?: unknown; after?: unknown }): boolean =>
  !isDeepStrictEqual(before, after);

/** What one side does not give, it takes from the base. */
const changedValues = (
  from: ReadonlyMap<string, Value> = new Map(),
  to: ReadonlyMap<string, Value> = new Map(),
): Pair<unknown>[] =>
  paired(from, to)
    .map(({ key, before, after }) => ({
      key,
      before: before?.value ?? after?.base,
      after: after?.value ?? before?.base,
    }))
    .filter(differs);

function changedCells(from: Effects, to: Effects): Comparison['cells'] {
  const rowsOf = ({ rows }: Effects): Map<string, Effects['rows'][number]> =>
    new Map(rows.map((row) => [`${row.table.id} ${row.key}`, row]));
  return paired(rowsOf(from), rowsOf(to)).flatMap(({ before, after }) => {
    const { table, key: row } = present(after ?? before);
    return changedValues(before?.cells, after?.cells).map(({ key, ...values }) => ({
      table: table.id,
      row,
      column: key,
      ...values,
    }));
  });
}

function changedRules(from: Effects, to: Effects, locale: Locale): Comparison['rules'] {
  const rulesOf = ({ rules }: Effects): Map<string, Effects['rules'][number]> =>
    new Map(rules.map((entry) => [entry.rule.id, entry]));
  return paired(rulesOf(from), rulesOf(to))
    .map(({ key, before, after }): Comparison['rules'][number] => ({
      id: key,
      title: describeRule(present(after ?? before), locale).title,
      change: before ? (after ? 'CHANGED' : 'REMOVED') : 'ADDED',
      before: before?.rule,
      after: after?.rule,
    }))
    .filter(differs);
}

const effectOf = ({ roll, when = {}, bonus = 0, dice = 0, reroll }: EffectiveModifier): string =>
  digestOf({ roll, when: byId(Object.entries(when as object), conditionOf), bonus, dice, reroll });

/** Modifiers add up, so two that are alike count as two. */
function lackedBy(others: readonly EffectiveModifier[], modifiers: readonly EffectiveModifier[]): EffectiveModifier[] {
  const spare = new Map<string, number>();
  for (const effect of others.map(effectOf)) spare.set(effect, (spare.get(effect) ?? 0) + 1);
  return modifiers.filter((modifier) => {
    const effect = effectOf(modifier);
    const left = spare.get(effect) ?? 0;
    spare.set(effect, left - 1);
    return left <= 0;
  });
}

/** Undefined stands for the base rules. */
export function compare({ book }: System, from: Chain | undefined, to: Chain | undefined, locale: Locale): Comparison {
  const before = effectsOf(book, from?.layers ?? []);
  const after = effectsOf(book, to?.layers ?? []);
  return {
    from: from?.top.ref ?? BASE_RULES.ref,
    to: to?.top.ref ?? BASE_RULES.ref,
    fields: (['title', 'description', 'extends'] as const)
      .map((name) => ({ field: name, before: from?.top.document[name], after: to?.top.document[name] }))
      .filter(differs),
    rules: changedRules(before, after, locale),
    settings: changedValues(before.settings, after.settings).map(({ key, ...values }) => ({ id: key, ...values })),
    cells: changedCells(before, after),
    modifiersAdded: lackedBy(modifiersOf(before), modifiersOf(after)),
    modifiersRemoved: lackedBy(modifiersOf(after), modifiersOf(before)),
  };
}
