import type { SchemaNode } from '../../engine/schema/builders.js';
import { isObject } from '../../engine/schema/validator.js';

/**
 * GraphQL builds its inputs as objects with no prototype, which V8 keeps as hash tables. Letting those into the engine
 * slows it for every caller, over REST too. A client's own JSON is left as it came.
 */
export function plainInput(value: unknown, { items, properties }: SchemaNode): unknown {
  if (items && Array.isArray(value)) return value.map((item) => plainInput(item, items));
  if (!properties || !isObject(value)) return value;
  const plain: Record<string, unknown> = {};
  for (const key in value) {
    const inner = value[key];
    if (inner !== null) plain[key] = typeof inner === 'object' ? plainInput(inner, properties[key] ?? {}) : inner;
  }
  return plain;
}
