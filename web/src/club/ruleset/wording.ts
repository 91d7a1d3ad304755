/** The parts of a document in a game's own words. A name that the game no longer has is shown as it stands. */
import { useTerms, type Schema } from '../../forms';
import { fieldsOf, own } from '../../forms/schema';
import { texts } from '../../shell/text';
import { useBook, type Fact } from './book';
import { conditionOf, rowsOfRun, type HouseRule, type Modification } from './document';

export type Reroll = NonNullable<Modification['reroll']>;

export const useRerolls = texts<Record<Reroll, string>>({
  en: {
    FAILURES: 'Failures',
    SUCCESSES: 'Successes',
    ONES: 'Ones',
    SIXES: 'Sixes',
    LOWEST: 'The lowest die',
    HIGHEST: 'The highest die',
  },
  ru: {
    FAILURES: 'Неудачи',
    SUCCESSES: 'Успехи',
    ONES: 'Единицы',
    SIXES: 'Шестёрки',
    LOWEST: 'Наименьший кубик',
    HIGHEST: 'Наибольший кубик',
  },
});

const useText = texts({
  en: {
    quoted: (words: string) => `“${words}”`,
    bonus: 'bonus',
    dice: 'dice',
    reroll: 're-roll',
    when: 'Only when',
    or: ' or ',
    atLeast: 'at least',
    atMost: 'at most',
    row: 'row',
  },
  ru: {
    quoted: (words) => `«${words}»`,
    bonus: 'бонус',
    dice: 'кубики',
    reroll: 'переброс',
    when: 'Только если',
    or: ' или ',
    atLeast: 'не меньше',
    atMost: 'не больше',
    row: 'строка',
  },
});

export interface Wording {
  /** A listing's description, with a value such as `LOCK_ON` in words. */
  readonly prose: (description: string, within: string) => string;
  /** The title of the base rule that a setting belongs to, or the name of a table or a roll. */
  readonly title: (kind: 'settings' | 'tables' | 'rolls', id: string) => string;
  readonly about: (kind: 'settings' | 'tables' | 'rolls', id: string) => string;
  readonly settingValue: (id: string, value: unknown) => string;
  readonly row: (table: string, key: string) => string;
  readonly column: (table: string, column: string) => string;
  readonly cellValue: (table: string, column: string, value: unknown) => string;
  readonly modifier: (modification: Omit<Modification, 'when'> & { when?: unknown }) => string;
  /** One line for each thing that a rule changes. */
  readonly effects: (rule: HouseRule) => string[];
}

export const factLabel = ({ description }: Fact): string => description.replace(/\.$/, '');

const signed = (amount: number): string => (amount > 0 ? `+${amount}` : String(amount).replace('-', '−'));

export function useWording(): Wording {
  const book = useBook();
  const terms = useTerms(book.system);
  const text = useText();
  const rerolls = useRerolls();

  const prose: Wording['prose'] = (description, within) =>
    description.replace(/\b[A-Z][A-Z_]{2,}\b/g, (name) => text.quoted(terms.title(name, within)));
  const title: Wording['title'] = (kind, id) =>
    kind === 'settings' ? (book.rules.get(book.settings.get(id)?.rule ?? '')?.title ?? id) : terms.title(id, kind);
  const about: Wording['about'] = (kind, id) => prose(book[kind].get(id)?.description ?? '', id);
  const settingValue: Wording['settingValue'] = (id, value) =>
    terms.show(value, book.settings.get(id)?.schema ?? {}, id);
  const row: Wording['row'] = (table, key) => {
    const { rows, extensible } = book.tables.get(table) ?? {};
    if (own(rows, key)) return terms.title(key, table);
    return !extensible && rowsOfRun(key).length > 1 ? key.replace('-', '–') : key;
  };
  const column: Wording['column'] = (table, name) => terms.title(name, book.tables.get(table)?.schema.title ?? table);
  const cellValue: Wording['cellValue'] = (table, name, value) =>
    terms.show(value, own(book.tables.get(table)?.schema.properties, name) ?? {}, name);

  function condition(roll: string, name: string, written: unknown): string {
    const fact = book.rolls.get(roll)?.facts.find((one) => one.name === name);
    const schema: Schema = { enum: fact?.options };
    const show = (value: unknown): string =>
      fact?.table && typeof value === 'string' ? row(fact.table, value) : terms.show(value, schema, name);
    const { oneOf, atLeast, atMost } = conditionOf(written);
    const tests = [
      oneOf?.map(show).join(text.or),
      atLeast !== undefined && `${text.atLeast} ${show(atLeast)}`,
      atMost !== undefined && `${text.atMost} ${show(atMost)}`,
    ];
    return `${fact ? factLabel(fact) : name} — ${tests.filter(Boolean).join(', ')}`;
  }

  const modifier: Wording['modifier'] = ({ roll, when, bonus, dice, reroll }) => {
    const changes = [
      bonus && `${text.bonus} ${signed(bonus)}`,
      dice && `${text.dice} ${signed(dice)}`,
      reroll && `${text.reroll}: ${rerolls[reroll].toLowerCase()}`,
    ];
    const conditions = Object.entries(fieldsOf(when)).map(([name, written]) => condition(roll, name, written));
    const only = conditions.length > 0 ? `. ${text.when}: ${conditions.join('; ')}` : '';
    return `${title('rolls', roll)}: ${changes.filter(Boolean).join(', ') || '—'}${only}`;
  };

  const effects: Wording['effects'] = ({ set = {}, tables = {}, modify = [] }) => [
    ...Object.entries(set).map(
      ([id, value]) =>
        `${title('settings', id)}. ${about('settings', id).replace(/\.$/, '')}: ${settingValue(id, value)}`,
    ),
    ...Object.entries(tables).flatMap(([table, rows]) =>
      Object.entries(rows).map(([key, cells]) => {
        const values = Object.entries(cells).map(
          ([name, value]) => `${column(table, name)}: ${cellValue(table, name, value)}`,
        );
        return `${title('tables', table)}, ${/^-?\d/.test(key) ? `${text.row} ` : ''}${row(table, key)} — ${values.join('; ')}`;
      }),
    ),
    ...modify.map(modifier),
  ];
  return { prose, title, about, settingValue, row, column, cellValue, modifier, effects };
}
