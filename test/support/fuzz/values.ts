/** Makes and changes values by their schema, so that most changes get past validation and reach the rules. */
import { isNested, ODD_VALUES } from '../mutations.js';

const ODD_TEXTS = ['constructor', '__proto__', ' ', '<b>&"\'', 'a/b~c', 'Ёж 🚀', '\u0000', '\ud800', 'x'.repeat(100)];
const MISFITS = [...ODD_VALUES, ...ODD_TEXTS, -1e9, 2 ** 31, 1e308, 5e-324, 2.5, '1', [[]], [null], { a: null }];

function sampleNumber({ type, minimum = -1000, maximum = 1000 }, random) {
  const raw = random.pick([
    minimum,
    maximum,
    random.between(minimum, maximum),
    ...[4, 12, 60].map((most) => random.whole(0, most)),
  ]);
  const within = Math.min(maximum, Math.max(minimum, raw));
  return type === 'integer' ? Math.round(within) : within;
}

/** A value that mostly fits the schema. `wordsFor(key)` lists texts that are likely to mean something in that field. */
export function sampleOf(schema, source, key = '') {
  const { random, wordsFor } = source;
  const union = schema.oneOf ?? schema.anyOf;
  if (union) return sampleOf(random.pick(union), source, key);
  if (schema.enum) return random.pick(schema.enum);
  switch (Array.isArray(schema.type) ? random.pick(schema.type) : schema.type) {
    case 'boolean':
      return random.chance(0.7);
    case 'integer':
    case 'number':
      return sampleNumber(schema, random);
    case 'string':
      return random.pick(random.chance(0.9) ? wordsFor(key) : ODD_TEXTS);
    case 'array': {
      const length = Math.min(schema.maxItems ?? Infinity, (schema.minItems ?? 0) + random.whole(0, 2));
      return Array.from({ length }, () => sampleOf(schema.items ?? {}, source, key));
    }
    case 'object': {
      const fields = Object.entries(schema.properties ?? {});
      const given = fields.filter(([name]) => schema.required?.includes(name) || random.chance(1.5 / fields.length));
      return Object.fromEntries(given.map(([name, inner]) => [name, sampleOf(inner, source, name)]));
    }
    default:
      return structuredClone(random.pick(MISFITS));
  }
}

/** Every field and item that a value has, and every field that its schema would allow it. */
function placesIn(parent, schema, outerKey = '') {
  if (!isNested(parent)) return [];
  const isList = Array.isArray(parent);
  return Object.keys(isList ? parent : { ...schema.properties, ...parent }).flatMap((key) => {
    const inner = (isList ? schema.items : schema.properties?.[key]) ?? {};
    const name = isList ? outerKey : key;
    const given = Object.hasOwn(parent, key);
    return [{ parent, key, name, given, schema: inner }, ...(given ? placesIn(parent[key], inner, name) : [])];
  });
}

/** Defined, so that `__proto__` is a key like any other. */
const put = (parent, key, value) =>
  Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true });

const anywhere = () => true;
const given = (place) => place.given;

/** Each is where it applies, and what it does there. */
const CHANGES = {
  resample: [anywhere, ({ parent, key, name, schema }, source) => put(parent, key, sampleOf(schema, source, name))],
  nudge: [
    ({ parent, key }) => typeof parent[key] === 'number',
    ({ parent, key, schema }, { random }) => {
      const steps = schema.type === 'integer' ? [1, 2] : [1e-9, 0.001, 0.02, 1, 5, 90];
      parent[key] += random.pick([-1, 1]) * random.pick(steps);
    },
  ],
  remove: [given, ({ parent, key }) => (Array.isArray(parent) ? parent.splice(Number(key), 1) : delete parent[key])],
  repeat: [
    ({ parent }) => Array.isArray(parent),
    ({ parent, key }) => {
      const copy = structuredClone(parent[key]);
      parent.push(typeof copy?.id === 'string' ? { ...copy, id: `${copy.id}-again` } : copy);
    },
  ],
  misfit: [anywhere, ({ parent, key }, { random }) => put(parent, key, structuredClone(random.pick(MISFITS)))],
  wrap: [
    given,
    ({ parent, key }) => put(parent, key, Array.isArray(parent[key]) ? (parent[key][0] ?? null) : [parent[key]]),
  ],
  stray: [
    ({ parent }) => !Array.isArray(parent),
    ({ parent, key }, { random }) => put(parent, random.pick([`${key}s`, ...ODD_TEXTS]), random.pick([1, null, {}])),
  ],
};

const ODDS = Object.entries({ resample: 10, nudge: 5, remove: 2, repeat: 1, misfit: 2, wrap: 1, stray: 1 }).flatMap(
  ([name, weight]) => Array(weight).fill(CHANGES[name]),
);

/** Makes one change to a value, in place. */
export function change(value, schema, source) {
  const [applies, apply] = source.random.pick(ODDS);
  const place = source.random.pick(placesIn(value, schema).filter(applies));
  if (place) apply(place, source);
}

/** The texts in a value, by the name of the field that holds them. */
export function wordsIn(value, words = new Map(), name = '') {
  if (typeof value === 'string') words.set(name, (words.get(name) ?? new Set()).add(value));
  else if (isNested(value))
    for (const [key, inner] of Object.entries(value)) wordsIn(inner, words, Array.isArray(value) ? name : key);
  return words;
}
