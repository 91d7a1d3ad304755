/** Plain operations on a ruleset's document. Each leaves alone whatever it is not asked to change. */
import { stringify } from 'safe-stable-stringify';
import type { HouseRule, Modification, RulesetDocument, Words } from '../../../../src/rulesets/documents/document';
import { withField, type Fields } from '../../forms/schema';
import type { Locale } from '../../shell/text';

export type { HouseRule, Modification, RulesetDocument, Words };

/** Whatever the order of their fields. */
export const alike = (a: unknown, b: unknown): boolean => stringify(a) === stringify(b);

export const wordsIn = (words: Words | undefined, locale: Locale): string =>
  typeof words === 'object' ? words[locale] || words.en || words.ru : (words ?? '');

/** As `withField`, and also drops a list or an object that has nothing left in it. */
export const withPart = <Holder extends object>(holder: Holder, name: string, part: object): Holder =>
  withField(holder, name, Object.keys(part).length > 0 ? part : undefined);

export const valueAt = (document: unknown, pointer: string): unknown =>
  pointer
    .split('/')
    .slice(1)
    .reduce((node, name) => (node as Fields | undefined)?.[name.replaceAll('~1', '/').replaceAll('~0', '~')], document);

export const hasEffect = ({ set = {}, tables = {}, modify = [] }: HouseRule): boolean =>
  Object.keys(set).length + Object.keys(tables).length + modify.length > 0;

/** The rows of a numbered table that a key names: itself, or each number of a run such as `2-6`. */
export function rowsOfRun(key: string): string[] {
  const [, first, last] = /^(\d{1,2})-(\d{1,2})$/.exec(key)?.map(Number) ?? [];
  if (first === undefined || last === undefined || first > last) return [key];
  return Array.from({ length: last - first + 1 }, (_, index) => String(first + index));
}

export interface Condition {
  readonly oneOf?: readonly unknown[];
  readonly atLeast?: unknown;
  readonly atMost?: unknown;
}

/** A condition may be written as a value, a list or an object. */
export function conditionOf(written: unknown): Condition {
  if (Array.isArray(written)) return { oneOf: written };
  return typeof written === 'object' && written !== null ? written : { oneOf: [written] };
}

export function shortestForm(condition: Condition): unknown {
  const { oneOf, ...bounds } = condition;
  if (!oneOf || Object.keys(bounds).length > 0) return condition;
  return oneOf.length === 1 ? oneOf[0] : oneOf;
}
