import type { TArray, TOptional, TString } from '@sinclair/typebox';
import { reject } from '../engine/schema/bad-input.js';
import { id, integer, model, optional, output, type Static, type TObject } from '../engine/schema/builders.js';

export const PAGE_SIZE = 50;

export const pageParameters = {
  limit: optional(integer(1, 200), 'The most items to return.', PAGE_SIZE),
  cursor: optional(id(), 'The `nextCursor` of the page before.'),
};

export type PageRequest = Static<TObject<typeof pageParameters>>;

export interface Page<Item> {
  readonly items: Item[];
  readonly nextCursor?: string;
}

export const pageSchema = <Item extends TObject>(
  title: string,
  item: Item,
): TObject<{ items: TArray<Item>; nextCursor: TOptional<TString> }> =>
  model(title, 'One page, newest first.', {
    items: output.list(item),
    nextCursor: optional(output.text(), 'Absent on the last page.'),
  });

const PAST_THE_NEWEST = 2 ** 31 - 1;

export const cursorBelow = (bound: number): string => Buffer.from(`below ${bound}`).toString('base64url');

/** A page holds the rows numbered below this, so rows added or deleted meanwhile do not shift it. */
export function boundOf(cursor: string | undefined): number {
  if (cursor === undefined) return PAST_THE_NEWEST;
  const bound = /^below (\d{1,9})$/.exec(Buffer.from(cursor, 'base64url').toString())?.[1];
  return bound === undefined ? reject('/cursor', 'This is not the `nextCursor` of any page.') : Number(bound);
}

/** From rows fetched newest first, and one more than `limit` if there are that many. */
export function pageOf<Row>(rows: readonly Row[], limit: number, numberOf: (row: Row) => number): Page<Row> {
  const items = rows.slice(0, limit);
  const last = rows.length > limit ? items.at(-1) : undefined;
  return { items, nextCursor: last && cursorBelow(numberOf(last)) };
}
