/** What a game lets a house rule change, read from its listings. */
import { createContext, useContext } from 'react';
import type * as listings from '../../../../src/discovery/listings';
import type { Fields, Schema } from '../../forms';
import { api } from '../../shell/api';

type Item<Listing> = Listing extends listings.Listing<infer Listed> ? Listed : never;

export type BaseRule = Item<typeof listings.rules>;
export type Setting = Omit<Item<typeof listings.settings>, 'schema'> & { readonly schema: Schema };
export type Table = Omit<Item<typeof listings.tables>, 'schema' | 'rows'> & {
  readonly schema: Schema;
  readonly rows: Readonly<Record<string, Fields>>;
};
export type Roll = Item<typeof listings.rolls>;
export type Fact = Roll['facts'][number];

export interface Book {
  readonly system: string;
  readonly rules: ReadonlyMap<string, BaseRule>;
  readonly settings: ReadonlyMap<string, Setting>;
  readonly tables: ReadonlyMap<string, Table>;
  readonly rolls: ReadonlyMap<string, Roll>;
}

export async function loadBook(system: string, signal: AbortSignal): Promise<Book> {
  const index = async <Part extends { id: string }>(name: string): Promise<Map<string, Part>> =>
    new Map((await api<Part[]>(`/v1/${system}/${name}`, { signal })).map((part) => [part.id, part]));
  const [rules, settings, tables, rolls] = await Promise.all([
    index<BaseRule>('rules'),
    index<Setting>('settings'),
    index<Table>('tables'),
    index<Roll>('rolls'),
  ]);
  return { system, rules, settings, tables, rolls };
}

export const BookContext = createContext<Book | undefined>(undefined);

export function useBook(): Book {
  const book = useContext(BookContext);
  if (!book) throw new Error('A ruleset must be inside a BookContext.');
  return book;
}
