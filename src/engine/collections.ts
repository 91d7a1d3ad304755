import { spend } from './work.js';

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Among this many different values, a search is quicker than making a set. */
const FEW = 12;

export function unique<T>(values: readonly T[]): T[] {
  const found: T[] = [];
  for (const value of values) {
    if (!found.includes(value) && found.push(value) > FEW) return [...new Set(values)];
  }
  return found;
}

/** As an array's own `flatMap`, which V8 does not optimise: that takes ten times as long. */
export function flatMap<T, U>(values: readonly T[], listOf: (value: T, index: number) => readonly U[]): U[] {
  const all: U[] = [];
  let index = 0;
  for (const value of values) for (const one of listOf(value, index++)) all.push(one);
  return all;
}

/** As `{ ...record, ...more }`. Where a spread goes on to add a field, Node 20 takes a microsecond or more over it. */
export const withFields = <T extends object, More extends object>(record: T, more: More): T & More =>
  Object.assign({}, record, more);

export function repeat<T>(count: number, make: (index: number) => T): T[] {
  const values: T[] = [];
  for (let index = 0; index < count; index++) values.push(make(index));
  return values;
}

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

export type NonEmpty<T> = [T, ...T[]];

export const isNonEmpty = <T>(values: readonly T[]): values is NonEmpty<T> => values.length > 0;

/** For values that earlier checks guarantee: a miss is a fault in Umpire, not in the request. */
export function present<T>(value: T | undefined): T {
  if (value === undefined) throw new Error('A value that must exist is missing.');
  return value;
}

/** Groups in order of first appearance. */
export function groupBy<T>(values: readonly T[], keyOf: (value: T) => unknown): NonEmpty<T>[] {
  const keys: unknown[] = [];
  const groups: NonEmpty<T>[] = [];
  for (const value of values) {
    const key = keyOf(value);
    spend(keys.length >> 2);
    const group = keys.includes(key) ? groups[keys.indexOf(key)] : undefined;
    if (group) group.push(value);
    else {
      keys.push(key);
      groups.push([value]);
    }
  }
  return groups;
}

/** Takes one copy of each of `taken` out of `values`; undefined if one is not there. */
export function without<T>(values: readonly T[], taken: readonly T[]): T[] | undefined {
  const left = [...values];
  for (const value of taken) {
    const index = left.indexOf(value);
    if (index < 0) return undefined;
    left.splice(index, 1);
  }
  return left;
}

export const keysOf = <Key extends string>(names: Readonly<Partial<Record<Key, unknown>>>): Key[] =>
  Object.keys(names) as Key[];
