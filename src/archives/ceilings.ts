/** What one release stored, every other must import, so an import is not held to the limits of the day. */
import { LIMITS } from '../engine/limits.js';
import { nodeOf, type SchemaNode, type TSchema } from '../engine/schema/builders.js';
import { isObject } from '../engine/schema/validator.js';

/** They bound the work of checking a document. Each may rise and must never fall, and no limit may pass its ceiling. */
export const CEILINGS = {
  houseRules: 400,
  modifications: 40,
  keys: 1000,
  rows: 10_000,
  layers: 16,
  jsonMib: 4,
} as const;

const byWording = new Map(
  Object.entries(CEILINGS).map(([name, most]) => [LIMITS[name as keyof typeof LIMITS].of, most]),
);

/** Actions share their game's board, and its check is compiled once only if they share its fields. */
const loosenedFields = new WeakMap<object, Record<string, SchemaNode>>();

function fieldsOf(properties: Readonly<Record<string, SchemaNode>>): Record<string, SchemaNode> {
  const fields =
    loosenedFields.get(properties) ??
    Object.fromEntries(Object.entries(properties).map(([name, field]) => [name, loosen(field)]));
  loosenedFields.set(properties, fields);
  return fields;
}

function loosen(node: SchemaNode): SchemaNode {
  const { maxJsonLength, ...loose } = node as Record<string, unknown>;
  if (node.items) loose.items = loosen(node.items);
  if (node.properties) loose.properties = fieldsOf(node.properties);
  if (isObject(loose.additionalProperties)) loose.additionalProperties = loosen(loose.additionalProperties);
  if (node.limitOn !== undefined) {
    loose[node.items ? 'maxItems' : 'maxProperties'] = byWording.get(node.limitOn) ?? Number.MAX_SAFE_INTEGER;
  }
  return loose;
}

/** With each limit raised to its ceiling. One with none is lifted: a recorded request is only stored, never run. */
export const asStored = <T extends TSchema>(schema: T): T => loosen(nodeOf(schema)) as T;
