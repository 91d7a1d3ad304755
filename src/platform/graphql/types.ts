import { Field, Float, InputType, Int, ObjectType, registerEnumType, type ReturnTypeFuncValue } from '@nestjs/graphql';
import { GraphQLJSON } from 'graphql-type-json';
import { present } from '../../engine/collections.js';
import { nodeOf, type SchemaNode, type TSchema } from '../../engine/schema/builders.js';
import { parserOf } from '../../engine/schema/validator.js';

type Direction = 'input' | 'output';

const SCALARS: Readonly<Record<string, object>> = { string: String, integer: Int, number: Float, boolean: Boolean };

const made = new Map<string, { readonly from: unknown; readonly type: object }>();

function once(name: string, from: unknown, make: () => object): object {
  const known = made.get(name) ?? { from, type: make() };
  if (known.from !== from) throw new Error(`Two different types are named ${name}.`);
  made.set(name, known);
  return known.type;
}

function enumOf(name: string, values: readonly unknown[]): object {
  const members = Object.fromEntries(values.map((value) => [String(value), value]));
  registerEnumType(members, { name });
  return members;
}

function describe({ note, default: fallback }: SchemaNode): string | undefined {
  if (fallback === undefined) return note;
  return [note, `Default: ${JSON.stringify(fallback)}.`].filter(Boolean).join(' ');
}

export function declareFields(owner: new () => object, node: SchemaNode, direction: Direction): void {
  for (const [key, field] of Object.entries(node.properties ?? {})) {
    const type = typeOf(field, direction);
    const nullable = !node.required?.includes(key);
    Field(() => type, { nullable, description: describe(field) })(owner.prototype as object, key);
  }
}

function classOf(name: string, node: SchemaNode, direction: Direction): object {
  class Declared {}
  Object.defineProperty(Declared, 'name', { value: name });
  declareFields(Declared, node, direction);
  (direction === 'input' ? InputType : ObjectType)(name, { description: node.description })(Declared);
  return Declared;
}

function typeOf(node: SchemaNode, direction: Direction): ReturnTypeFuncValue {
  const { title, items, properties, enum: values, type = '' } = node;
  if (items) return [typeOf(items, direction)];
  if (title !== undefined && values) return once(title, values, () => enumOf(title, values));
  if (title === undefined || !properties) return SCALARS[type] ?? GraphQLJSON;
  const name = direction === 'input' ? `${title}Input` : title;
  if (direction === 'input') {
    inputSchemas.set(name, node as TSchema);
    inputReaders.set(name, (value) => parserOf(node as TSchema)(value));
  }
  return once(name, properties, () => classOf(name, node, direction));
}

/** What validates each input type, by its GraphQL name. */
export const inputReaders = new Map<string, (value: unknown) => unknown>();

/** The schemas of those that are declared by one. */
export const inputSchemas = new Map<string, TSchema>();

export function inputType(schema: TSchema): () => ReturnTypeFuncValue {
  const type = typeOf(nodeOf(schema), 'input');
  return () => type;
}

export function outputType(schema: TSchema): () => ReturnTypeFuncValue {
  const type = typeOf(nodeOf(schema), 'output');
  return () => type;
}

export const titleOf = (schema: TSchema): string => present(nodeOf(schema).title);
