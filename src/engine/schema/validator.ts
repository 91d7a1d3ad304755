import { _, Ajv, type CodeKeywordDefinition, type ErrorObject, type ValidateFunction } from 'ajv';
import { BadInput, pointerSegment, quote, unknownName, type Issue } from './bad-input.js';
import { nodeOf, type SchemaNode, type Static, type TSchema } from './builders.js';

const MOST_JSON_DEPTH = 16;

/** Near enough to the length as JSON, without writing it out. Infinite for what JSON could not carry back. */
function jsonLength(value: unknown, depth: number): number {
  if (typeof value === 'string') return value.length + 2;
  if (typeof value === 'number' && !Number.isFinite(value)) return Infinity;
  if (typeof value !== 'object' || value === null) return 4;
  if (depth === MOST_JSON_DEPTH) return Infinity;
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
    .addVocabulary(['note', 'expects'])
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
export function withoutNulls(value: unknown, { items, properties }: SchemaNode): unknown {
  if (items && Array.isArray(value)) return value.map((item) => withoutNulls(item, items));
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
      return `Must list at most ${limit}.`;
    case 'maxJsonLength':
      return `Must be JSON of about ${limit} characters and ${MOST_JSON_DEPTH} levels at most, with finite numbers.`;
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

export function issuesIn(schema: TSchema, value: unknown): Issue[] {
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

/** A parser that compiles on first use. Valid input without nulls takes one pass and is not copied. */
export function parserOf<T extends TSchema>(schema: T, code?: string): (value: unknown) => Static<T> {
  let check = compiled.get(schema);
  return (value) => {
    if (!check) compiled.set(schema, (check = quick.compile(inParts(nodeOf(schema)))));
    if (check(value)) return value;
    const cleaned = withoutNulls(value, nodeOf(schema));
    if (check(cleaned)) return cleaned;
    throw new BadInput(issuesIn(schema, cleaned), code);
  };
}
