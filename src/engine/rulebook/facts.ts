import { capitalised, type Phrase } from '../text/phrase.js';

export const FACT_TYPES = ['CHOICE', 'NUMBER', 'FLAG', 'TEXT'] as const;
export type FactValue = string | number | boolean;

/** Something about a roll that a house rule's `when` can test. It is read only if one does. */
export interface Fact<Subject> {
  readonly type: (typeof FACT_TYPES)[number];
  readonly description: Phrase;
  /** The values of a `CHOICE`. */
  readonly options?: readonly string[];
  /** The table whose rows are the values of a `TEXT`. */
  readonly rowsOf?: string;
  /** Set on a `NUMBER` that is never a fraction. None is ever negative. */
  readonly isWhole?: true;
  /** A list, such as tags, matches if any of its entries does. Undefined matches nothing. */
  readonly read: (subject: Subject) => FactValue | readonly FactValue[] | undefined;
}

export type Facts<Subject> = Readonly<Record<string, Fact<Subject>>>;

export const fact = {
  choice: <S>(
    description: Phrase,
    options: readonly string[],
    read: (subject: S) => string | readonly string[] | undefined,
  ): Fact<S> => ({ type: 'CHOICE', description, options, read }),
  number: <S>(description: Phrase, read: (subject: S) => number): Fact<S> => ({ type: 'NUMBER', description, read }),
  count: <S>(description: Phrase, read: (subject: S) => number): Fact<S> => ({
    ...fact.number(description, read),
    isWhole: true,
  }),
  flag: <S>(description: Phrase, read: (subject: S) => boolean): Fact<S> => ({ type: 'FLAG', description, read }),
  text: <S>(
    description: Phrase,
    read: (subject: S) => string | readonly string[] | undefined,
    rowsOf?: string,
  ): Fact<S> => ({ type: 'TEXT', description, read, rowsOf }),
};

/** The same facts about another piece: `side` becomes `targetSide`. */
export const prefixed = <S>(prefix: string, facts: Facts<S>): Facts<S> =>
  Object.fromEntries(Object.entries(facts).map(([name, read]) => [prefix + capitalised(name), read]));
