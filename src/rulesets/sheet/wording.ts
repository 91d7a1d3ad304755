/** Each effect of a house rule as a sentence, from the words that its setting, table or roll declares. */
import { present } from '../../engine/collections.js';
import type { Roll } from '../../engine/rulebook/parts.js';
import type { Rulebook } from '../../engine/rulebook/rulebook.js';
import type { Reroll } from '../../engine/rulebook/ruleset.js';
import { isObject } from '../../engine/schema/validator.js';
import { dice as countOfDice } from '../../engine/text/nouns.js';
import { en, listed, phrase, signed, type Part, type Phrase } from '../../engine/text/phrase.js';
import { conditionOf } from '../documents/conditions.js';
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

const withoutStop = (words: Phrase): Phrase => ({ in: (locale) => words.in(locale).replace(/\.$/, '') });

/** A part is described in the context of its rule, so the rule is named first unless the description opens with it. */
const introduced = ({ rule, description }: Pick<Roll, 'rule' | 'description'>): Phrase => ({
  in: (locale) => {
    const [title, words] = [rule.title.in(locale), description.in(locale)];
    return words.startsWith(title) ? words : `${title}. ${words}`;
  },
});

function shown(value: unknown): Part {
  if (typeof value === 'string' || typeof value === 'number') return value;
  if (typeof value === 'boolean') return value ? en`yes`.ru`да` : en`no`.ru`нет`;
  if (Array.isArray(value)) return value.length > 0 ? listed(value.map(shown)) : NONE;
  if (!isObject(value)) return NONE;
  return phrase`(${listed(Object.entries(value).map(([name, inner]) => phrase`${name} ${shown(inner)}`))})`;
}

function changed({ before, after }: Change): Part {
  if (before === undefined) return shown(after);
  return en`${shown(after)} instead of ${shown(before)}`.ru`${shown(after)} вместо ${shown(before)}`;
}

export function settingSentence(book: Rulebook, id: string, change: Change): Phrase {
  const subject = introduced(present(book.settings.get(id)));
  return en`${subject} Here: ${changed(change)}.`.ru`${subject} Здесь: ${changed(change)}.`;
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
function rowSentences(cells: readonly CellChange[]): Phrase[] {
  const rows = groups(cells, ({ row }) => row).map(([row, own]) => ({
    row,
    values: listed(
      own.map((cell) => phrase`${cell.column}: ${changed(cell)}`),
      '; ',
    ),
  }));
  return groups(rows, ({ values }) => values.in('en')).map(([, alike]) => {
    const noun = alike.length > 1 ? en`Rows`.ru`Строки` : en`Row`.ru`Строка`;
    return phrase`${noun} ${listed(alike.map(({ row }) => row))} — ${present(alike[0]).values}.`;
  });
}

/** One for each table. */
export const tableSentences = (book: Rulebook, cells: readonly CellChange[]): Phrase[] =>
  groups(cells, ({ table }) => table).map(([table, own]) =>
    listed([introduced(present(book.tables.get(table))), ...rowSentences(own)], ' '),
  );

function conditionWords(roll: Roll, name: string, written: unknown): Phrase {
  const { oneOf, atLeast, atMost } = conditionOf(written);
  const alternatives: Phrase = {
    in: (locale) => listed((oneOf ?? []).map(shown), en` or `.ru` или `.in(locale)).in(locale),
  };
  const tests = [
    oneOf && alternatives,
    atLeast === undefined ? undefined : en`at least ${atLeast}`.ru`не меньше ${atLeast}`,
    atMost === undefined ? undefined : en`at most ${atMost}`.ru`не больше ${atMost}`,
  ].filter((test) => test !== undefined);
  return phrase`${withoutStop(present(roll.facts[name]).description)} — ${listed(tests)}`;
}

export function modifierSentence(book: Rulebook, modifier: Omit<EffectiveModifier, 'source'>): Phrase {
  const { when = {}, bonus = 0, dice = 0, reroll } = modifier;
  const roll = present(book.rolls.get(modifier.roll));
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
  const conditions = Object.entries(when as object).map(([name, written]) => conditionWords(roll, name, written));
  const only =
    conditions.length > 0
      ? en` Only when: ${listed(conditions, '; ')}.`.ru` Только если: ${listed(conditions, '; ')}.`
      : '';
  return en`${introduced(roll)} Here: ${listed(effects)}.${only}`
    .ru`${introduced(roll)} Здесь: ${listed(effects)}.${only}`;
}
