/** Each effect of a house rule as a sentence, from the words that its setting, table or roll declares. */
import { termFor } from '../../discovery/terms.js';
import { present } from '../../engine/collections.js';
import type { Roll, Table } from '../../engine/rulebook/parts.js';
import type { Reroll } from '../../engine/rulebook/ruleset.js';
import { nodeOf, type SchemaNode } from '../../engine/schema/builders.js';
import { isObject } from '../../engine/schema/validator.js';
import type { System } from '../../engine/system.js';
import { dice as countOfDice } from '../../engine/text/nouns.js';
import { en, listed, phrase, signed, type Part, type Phrase } from '../../engine/text/phrase.js';
import { conditionOf } from '../documents/conditions.js';
import { numberedRows } from '../documents/row-keys.js';
import type { EffectiveModifier } from '../views/effective.js';

export interface Change {
  readonly before?: unknown;
  readonly after?: unknown;
}

const REROLLED: Record<Reroll, Phrase> = {
  FAILURES: en`re-roll failures`.ru`перебрасываются неудачи`,
  SUCCESSES: en`re-roll successes`.ru`перебрасываются успехи`,
  ONES: en`re-roll ones`.ru`перебрасываются единицы`,
  SIXES: en`re-roll sixes`.ru`перебрасываются шестёрки`,
  LOWEST: en`re-roll the lowest die`.ru`перебрасывается наименьший кубик`,
  HIGHEST: en`re-roll the highest die`.ru`перебрасывается наибольший кубик`,
};

const NONE = en`none`.ru`нет`;

/** A ruling rounds what it measured, but players need a club's own figure in full. */
const figure = (value: number): Phrase => {
  const digits = String(Number(value.toFixed(6)));
  return en`${digits}`.ru`${digits.replace('.', ',')}`;
};

const withoutStop = (words: Phrase): Phrase => ({ in: (locale) => words.in(locale).replace(/\.$/, '') });

/** A description, with a value that it names, such as `LOCK_ON`, in words. */
const plainly = (system: System, description: Phrase, within: string): Phrase => ({
  in: (locale) =>
    description.in(locale).replace(/\b[A-Z][A-Z_]{2,}\b/g, (name) => {
      const term = termFor(system, name, within);
      return en`“${term}”`.ru`«${term}»`.in(locale);
    }),
});

/** A part is described in the context of its rule, so the rule is named first unless the description opens with it. */
const introduced = (system: System, { id, rule, description }: Pick<Roll, 'id' | 'rule' | 'description'>): Phrase => ({
  in: (locale) => {
    const [title, words] = [rule.title.in(locale), plainly(system, description, id).in(locale)];
    return words.startsWith(title) ? words : `${title}. ${words}`;
  },
});

/** A declared name is put into words, and a club's own text is left as it is. `holder` names what holds the value. */
function shown(system: System, value: unknown, schema: SchemaNode = {}, holder = ''): Part {
  const within = schema.title ?? holder;
  if (typeof value === 'string') return schema.enum ? termFor(system, value, within) : value;
  if (typeof value === 'number') return figure(value);
  if (typeof value === 'boolean') return value ? en`yes`.ru`да` : en`no`.ru`нет`;
  if (Array.isArray(value))
    return value.length > 0 ? listed(value.map((item) => shown(system, item, schema.items, within))) : NONE;
  if (!isObject(value)) return NONE;
  const fields = Object.entries(value).map(
    ([name, inner]) =>
      phrase`${termFor(system, name, within)}: ${shown(system, inner, schema.properties?.[name], name)}`,
  );
  return phrase`(${listed(fields)})`;
}

const rowName = (system: System, table: Table, key: string): Part =>
  Object.hasOwn(table.rows, key) ? termFor(system, key, table.id) : key;

function changed(system: System, { before, after }: Change, schema: SchemaNode | undefined, holder: string): Part {
  const [was, now] = [shown(system, before, schema, holder), shown(system, after, schema, holder)];
  if (before === undefined) return now;
  // Words are quoted, since Russian would otherwise have to decline them.
  return schema?.enum && typeof before === 'string' && typeof after === 'string'
    ? en`“${now}” instead of “${was}”`.ru`«${now}» вместо «${was}»`
    : en`${now} instead of ${was}`.ru`${now} вместо ${was}`;
}

export function settingSentence(system: System, id: string, change: Change): Phrase {
  const setting = present(system.book.settings.get(id));
  const [subject, values] = [introduced(system, setting), changed(system, change, nodeOf(setting.schema), id)];
  return en`${subject} Here: ${values}.`.ru`${subject} Здесь: ${values}.`;
}

export interface CellChange extends Change {
  readonly table: string;
  readonly row: string;
  readonly column: string;
}

function groups<Item>(items: readonly Item[], keyOf: (item: Item) => string): [key: string, items: Item[]][] {
  const found = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = found.get(key) ?? [];
    group.push(item);
    found.set(key, group);
  }
  return [...found];
}

/** Rows that change alike are named together. */
function rowSentences(system: System, table: Table, cells: readonly CellChange[]): Phrase[] {
  const { title = table.id, properties } = nodeOf(table.schema);
  const numbered = numberedRows(table) !== undefined;
  const rows = groups(cells, ({ row }) => row).map(([row, own]) => ({
    row: rowName(system, table, row),
    values: listed(
      own.map(
        ({ column, ...change }) =>
          phrase`${termFor(system, column, title)}: ${changed(system, change, properties?.[column], column)}`,
      ),
      '; ',
    ),
  }));
  return groups(rows, ({ values }) => values.in('en')).map(([, alike]) => {
    const noun = alike.length > 1 ? en`Rows `.ru`Строки ` : en`Row `.ru`Строка `;
    return phrase`${numbered ? noun : ''}${listed(alike.map(({ row }) => row))} — ${present(alike[0]).values}.`;
  });
}

/** One for each table. */
export const tableSentences = (system: System, cells: readonly CellChange[]): Phrase[] =>
  groups(cells, ({ table }) => table).map(([id, own]) => {
    const table = present(system.book.tables.get(id));
    // A catalogue's description is addressed to organisers.
    const subject = table.extensible ? phrase`${termFor(system, id)}.` : introduced(system, table);
    return listed([subject, ...rowSentences(system, table, own)], ' ');
  });

function conditionWords(system: System, roll: Roll, name: string, written: unknown): Phrase {
  const { description, options, rowsOf = '' } = present(roll.facts[name]);
  const table = system.book.tables.get(rowsOf);
  const valueWords = (value: unknown): Part =>
    table ? rowName(system, table, String(value)) : shown(system, value, { enum: options && [...options] }, name);
  const { oneOf, atLeast, atMost } = conditionOf(written);
  const alternatives: Phrase = {
    in: (locale) => listed((oneOf ?? []).map(valueWords), en` or `.ru` или `.in(locale)).in(locale),
  };
  const tests = [
    oneOf && alternatives,
    atLeast === undefined ? undefined : en`at least ${figure(atLeast)}`.ru`не меньше ${figure(atLeast)}`,
    atMost === undefined ? undefined : en`at most ${figure(atMost)}`.ru`не больше ${figure(atMost)}`,
  ].filter((test) => test !== undefined);
  return phrase`${withoutStop(plainly(system, description, name))} — ${listed(tests)}`;
}

export function modifierSentence(system: System, modifier: Omit<EffectiveModifier, 'source'>): Phrase {
  const { when = {}, bonus = 0, dice = 0, reroll } = modifier;
  const roll = present(system.book.rolls.get(modifier.roll));
  const pool = countOfDice(Math.abs(dice));
  const effects = [
    bonus === 0
      ? undefined
      : bonus > 0
        ? en`a bonus of ${signed(bonus)}`.ru`бонус ${signed(bonus)}`
        : en`a penalty of ${signed(bonus)}`.ru`штраф ${signed(bonus)}`,
    dice === 0
      ? undefined
      : dice > 0
        ? en`${pool} more`.ru`на ${pool} больше`
        : en`${pool} fewer`.ru`на ${pool} меньше`,
    reroll && REROLLED[reroll],
  ].filter((effect) => effect !== undefined);
  const conditions = Object.entries(when as object).map(([name, written]) =>
    conditionWords(system, roll, name, written),
  );
  const only =
    conditions.length > 0
      ? en` Only when: ${listed(conditions, '; ')}.`.ru` Только если: ${listed(conditions, '; ')}.`
      : '';
  return en`${introduced(system, roll)} Here: ${listed(effects)}.${only}`
    .ru`${introduced(system, roll)} Здесь: ${listed(effects)}.${only}`;
}
