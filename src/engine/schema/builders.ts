/**
 * A field is declared once, here, as JSON Schema. Its TypeScript type, its validation, its OpenAPI entry and its
 * GraphQL type all derive from that. A `title` names a type in the last two.
 */
import {
  Type,
  type TArray,
  type TBoolean,
  type TInteger,
  type TNumber,
  type TObject,
  type TOptional,
  type TProperties,
  type TSchema,
  type TString,
  type TUnknown,
  type TUnsafe,
} from '@sinclair/typebox';
import type { Limit } from '../limits.js';

export type { Static, TObject, TSchema } from '@sinclair/typebox';

/** The keywords that the builders use, for code that walks a schema. */
export interface SchemaNode {
  readonly type?: string;
  readonly title?: string;
  readonly description?: string;
  /** What a field says of itself, as opposed to what its named type says. */
  readonly note?: string;
  /** Words for a `pattern` or a union, in error messages. */
  readonly expects?: string;
  /** What the bound on a list or a map counts, where it is one of `LIMITS`. */
  readonly limitOn?: string;
  readonly maxItems?: number;
  readonly default?: unknown;
  readonly enum?: readonly unknown[];
  readonly items?: SchemaNode;
  readonly oneOf?: readonly SchemaNode[];
  readonly properties?: Readonly<Record<string, SchemaNode>>;
  readonly required?: readonly string[];
}

export const nodeOf = (schema: TSchema): SchemaNode => schema;

export const model = <P extends TProperties>(title: string, description: string, properties: P): TObject<P> =>
  Type.Object(properties, { title, description, additionalProperties: false });

/** An object that never appears in GraphQL, such as a table's row, and so needs no name. */
export const record = <P extends TProperties>(properties: P): TObject<P> =>
  Type.Object(properties, { additionalProperties: false });

export const choice = <const V extends string>(title: string, values: readonly V[]): TUnsafe<V> =>
  Type.Unsafe<V>({ type: 'string', enum: values, title });

export const oneOf = <const V extends string | number>(values: readonly V[]): TUnsafe<V> =>
  Type.Unsafe<V>({ enum: values });

export const integer = (minimum: number, maximum: number): TInteger => Type.Integer({ minimum, maximum });

export const number = (minimum: number, maximum: number): TNumber => Type.Number({ minimum, maximum });

export const flag = (): TBoolean => Type.Boolean();

export const matching = (pattern: string, expects: string, maxLength: number): TString =>
  Type.String({ pattern, expects, maxLength });

/** What people type. PostgreSQL can store neither NUL nor half of a surrogate pair. */
export const text = (maxLength: number): TString =>
  matching('^[^\\u0000\\ud800-\\udfff]+$', 'text that is not empty and has no NUL or broken character', maxLength);

export const KEBAB_CASE = '^[a-z0-9]+(-[a-z0-9]+)*$';

export const slug = (): TString => matching(KEBAB_CASE, 'lower-case Latin letters and digits, joined by hyphens', 64);

export const id = (): TString => Type.String({ minLength: 1, maxLength: 100 });

export const list = <T extends TSchema>(items: T, maxItems: number, minItems = 0): TArray<T> =>
  Type.Array(items, minItems > 0 ? { minItems, maxItems } : { maxItems });

/** A list whose refusal names the limit. */
export const limited = <T extends TSchema>(items: T, { most, of }: Limit, minItems = 0): TArray<T> => ({
  ...list(items, most, minItems),
  limitOn: of,
});

export const json = (): TUnknown => Type.Unknown();

/** Any JSON value of about this many characters at most. */
export const smallJson = (maxJsonLength: number): TUnknown => Type.Unknown({ maxJsonLength });

/** Values that Umpire writes and never reads need no bounds. */
export const output = {
  text: (): TString => Type.String(),
  integer: (): TInteger => Type.Integer(),
  number: (): TNumber => Type.Number(),
  list: <T extends TSchema>(items: T): TArray<T> => Type.Array(items),
};

export const field = <T extends TSchema>(schema: T, note: string): T => ({ ...schema, note });

export const optional = <T extends TSchema>(schema: T, note?: string, fallback?: unknown): TOptional<T> =>
  Type.Optional({
    ...schema,
    ...(note !== undefined && { note }),
    ...(fallback !== undefined && { default: fallback }),
  }) as TOptional<T>;
