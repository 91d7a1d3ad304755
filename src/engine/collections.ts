export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const unique = <T>(values: readonly T[]): T[] => (values.length < 2 ? values.slice() : [...new Set(values)]);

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

export const keysOf = <Key extends string>(names: Readonly<Record<Key, unknown>>): Key[] => Object.keys(names) as Key[];
