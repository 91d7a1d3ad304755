/** Makes values cross into and out of the engine as they would cross the wire. */
import { toJson } from '../client/json.js';
import { BadInput } from '../engine/schema/bad-input.js';

/** Reads a request as it stands or, failing that, as JSON would carry it: without what is `undefined`. */
export function readPlain<Read>(body: unknown, read: (body: unknown) => Read): Read {
  try {
    return read(body);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return read(JSON.parse(toJson(body)));
  }
}

/**
 * What a JSON round trip would give, in a fraction of its time. A result shares parts with the request and with the
 * engine's own defaults, which a caller must not be able to change.
 */
export function detached(value: unknown): unknown {
  // JSON has no -0.
  if (typeof value !== 'object' || value === null) return value === 0 ? 0 : value;
  if (Array.isArray(value)) return value.map(detached);
  // Only `meta` can hold a date, or a key that an assignment would not make.
  if ('toJSON' in value || Object.hasOwn(value, '__proto__')) return JSON.parse(JSON.stringify(value));
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) {
    const member = copy[key];
    if (member === undefined) Reflect.deleteProperty(copy, key);
    else if (typeof member === 'object' || member === 0) copy[key] = detached(member);
  }
  return copy;
}
