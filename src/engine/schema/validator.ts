import { _, Ajv, type CodeKeywordDefinition, type ErrorObject, type ValidateFunction } from 'ajv';
import { LIMITS, theLimit } from '../limits.js';
import { BadInput, pointerSegment, quote, unknownName, type Issue } from './bad-input.js';
import { nodeOf, type SchemaNode, type Static, type TSchema } from './builders.js';

/** Near enough to the length as JSON, without writing it out. Infinite for what JSON could not carry back. */
function jsonLength(value: unknown, depth: number): number {
  if (typeof value === 'string') return value.length + 2;
  if (typeof value === 'number' && !Number.isFinite(value)) return Infinity;
  if (typeof value !== 'object' || value === null) return 4;
  if (depth === LIMITS.metaDepth.most) return Infinity;
  let length = 2;
  const keyed = !Array.isArray(value);
  for (const key in value) {
    length += (keyed ? key.length + 4 : 1) + jsonLength((value as Record<string, unknown>)[key], depth + 1);
  }
  return length;
}

const codePoints = (text: string): number => Array.from(text).length;

/** A string has no more code points than its `length`, so they are counted only if that is over the limit. */
const maxLength: CodeKeywordDefinition = {
  keyword: 'maxLength',
  type: 'string',
  error: { message: 'is too long' },
  code: (context) => {
    const { gen, data, schemaCode: limit } = context;
    context.fail(_`${data}.length > ${limit} && ${gen.scopeValue('func', { ref: codePoints })}(${data}) > ${limit}`);
  },
};

const notEmpty: CodeKeywordDefinition = {
  keyword: 'minLength',
  type: 'string',
  error: { message: 'is too short' },
  code: (context) => {
    context.fail(_`${context.data}.length < ${context.schemaCode}`);
  },
};

const newAjv = (thorough: boolean): Ajv =>
  new Ajv({
    allErrors: thorough,
    verbose: thorough,
    messages: thorough,
    inlineRefs: false,
    strictTypes: false,
    validateSchema: false,
  })
    .addVocabulary(['note', 'expects', 'limitOn'])
    .addKeyword({
      keyword: 'maxJsonLength',
      error: { message: 'is too large' },
      code: (context) => {
        const measure = context.gen.scopeValue('func', { ref: jsonLength });
        context.fail(_`${measure}(${context.data}, 0) > ${context.schemaCode}`);
      },
    })
    // Ajv's own counts every string's code points twice over, which was most of the cost of a board.
    .removeKeyword('minLength')
    .removeKeyword('maxLength')
    .addKeyword(notEmpty)
    .addKeyword(maxLength);

const quick = newAjv(false);
const thorough = newAjv(true);

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** `null` means absent. The walk follows the schema, so a client's own JSON keeps its nulls. */
export function withoutNulls(value: unknown, { items, properties, maxItems = Infinity }: SchemaNode): unknown {
  if (items && Array.isArray(value))
    return value.length > maxItems ? value : value.map((item) => withoutNulls(item, items));
  if (!properties || !isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, inner]) => {
      const declared = Object.hasOwn(properties, key) ? properties[key] : undefined;
      if (!declared) return [[key, inner]];
      return inner === null ? [] : [[key, withoutNulls(inner, declared)]];
    }),
  );
}

const TYPE_NAMES: Readonly<Record<string, string>> = {
  array: 'a list',
  boolean: 'true or false',
  integer: 'a whole number',
  number: 'a number',
  object: 'an object',
  string: 'text',
};

const tooMany = ({ limitOn = 'entries here' }: SchemaNode, most: number, count: number): string =>
  `Must list at most ${most}, not ${count}: that is the limit on ${limitOn}.`;

function causeOf({ keyword, data, schema, parentSchema, message }: ErrorObject): string {
  const node = parentSchema as SchemaNode;
  const limit = typeof schema === 'number' ? schema : 0;
  switch (keyword) {
    case 'type':
      return `Must be ${node.expects ?? TYPE_NAMES[node.type ?? ''] ?? 'another type'}, not ${quote(data)}.`;
    case 'enum':
      return typeof data === 'string'
        ? unknownName('value', data, node.enum?.map(String) ?? [])
        : `Must be one of ${node.enum?.join(', ') ?? ''}, not ${quote(data)}.`;
    case 'pattern':
      return `Must be ${node.expects ?? 'in another form'}, not ${quote(data)}.`;
    case 'minimum':
      return `Must be at least ${limit}, not ${quote(data)}.`;
    case 'maximum':
      return `Must be at most ${limit}, not ${quote(data)}.`;
    case 'minLength':
      return 'Must not be empty.';
    case 'maxLength':
      return `Must be at most ${limit} characters long.`;
    case 'minItems':
      return `Must list at least ${limit}.`;
    case 'maxItems':
    case 'maxProperties':
      return tooMany(node, limit, Object.keys(data as object).length);
    case 'maxJsonLength':
      return `Must be within ${theLimit(LIMITS.meta)} and ${theLimit(LIMITS.metaDepth)}, with finite numbers.`;
    default:
      return `It ${message ?? 'is not valid'}.`;
  }
}

function toIssue(error: ErrorObject): Issue {
  const { instancePath, params, parentSchema } = error;
  const { additionalProperty: extra, missingProperty: missing } = params as Record<string, string | undefined>;
  if (extra !== undefined) {
    const known = Object.keys((parentSchema as SchemaNode).properties ?? {});
    return { pointer: instancePath + pointerSegment(extra), message: unknownName('field', extra, known) };
  }
  if (missing !== undefined) {
    return { pointer: instancePath + pointerSegment(missing), message: `The field "${missing}" is required.` };
  }
  return { pointer: instancePath, message: causeOf(error) };
}

const MOST_ERRORS = 50;

function findLongLists(value: unknown, node: SchemaNode, pointer: string, found: Issue[]): void {
  const { items, properties, maxItems = Infinity } = node;
  if (items && Array.isArray(value)) {
    if (value.length > maxItems) found.push({ pointer, message: tooMany(node, maxItems, value.length) });
    else if (items.properties ?? items.items) {
      for (const [index, item] of value.entries()) findLongLists(item, items, `${pointer}/${index}`, found);
    }
  } else if (properties && isObject(value)) {
    for (const [key, field] of Object.entries(properties)) {
      if (typeof value[key] === 'object') findLongLists(value[key], field, pointer + pointerSegment(key), found);
    }
  }
}

export function issuesIn(schema: TSchema, value: unknown): Issue[] {
  // The thorough check would go through every entry of a list, however far past its limit.
  const long: Issue[] = [];
  findLongLists(value, nodeOf(schema), '', long);
  if (long.length > 0) return long.slice(0, MOST_ERRORS);
  const check = thorough.compile(schema);
  if (check(value)) return [];
  const issues = (check.errors ?? []).slice(0, MOST_ERRORS).map(toIssue);
  // One wrong value can break several keywords, and the first says enough.
  return issues.filter(({ pointer }, index) => issues.findIndex((other) => other.pointer === pointer) === index);
}

const compiled = new WeakMap<TSchema, ValidateFunction>();
const parts = new Map<object, string>();

/** Makes each object of a schema a function of its own. Compiled whole, a board's is too long for V8 to optimise. */
function inParts(node: SchemaNode): object {
  const { items, properties } = node;
  if (items) return { ...node, items: inParts(items) };
  if (!properties) return node;
  let key = parts.get(properties);
  if (key === undefined) {
    parts.set(properties, (key = `part-${parts.size}`));
    const fields = Object.entries(properties).map(([name, field]) => [name, inParts(field)] as const);
    quick.addSchema({ ...node, properties: Object.fromEntries(fields) }, key);
  }
  return { $ref: key };
}

/** It compiles on first use. */
export function checkerOf(schema: TSchema): (value: unknown) => boolean {
  let check = compiled.get(schema);
  return (value) => {
    if (!check) compiled.set(schema, (check = quick.compile(inParts(nodeOf(schema)))));
    return check(value);
  };
}

/** Valid input without nulls takes one pass and is not copied. */
export function parserOf<T extends TSchema>(schema: T, code?: string): (value: unknown) => Static<T> {
  const check = checkerOf(schema);
  return (value) => {
    if (check(value)) return value;
    const cleaned = withoutNulls(value, nodeOf(schema));
    if (check(cleaned)) return cleaned;
    throw new BadInput(issuesIn(schema, cleaned), code);
  };
}
