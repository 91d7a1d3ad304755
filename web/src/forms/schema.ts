/** The part of JSON Schema that Umpire's OpenAPI document and listings use. */
export interface Schema {
  readonly $ref?: string;
  readonly anyOf?: readonly Schema[];
  readonly type?: string | readonly string[];
  readonly title?: string;
  readonly description?: string;
  /** In a listing, what a field says of itself. There, `description` is that of its type. */
  readonly note?: string;
  readonly default?: unknown;
  readonly enum?: readonly unknown[];
  /** The page's own addition to a text field: the ids to choose among, which are shown as they stand. */
  readonly ids?: readonly string[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly maxLength?: number;
  readonly pattern?: string;
  readonly items?: Schema;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
}

export type Fields = Readonly<Record<string, unknown>>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});

/** A name that the user chose, such as `constructor`, must not find what every object inherits. */
export const own = <Value>(from: Readonly<Record<string, Value>> | undefined, name: string): Value | undefined =>
  from && Object.hasOwn(from, name) ? from[name] : undefined;

/** A copy with one field changed in place, or dropped if its value is undefined. */
export const withField = <Holder extends object>(holder: Holder, name: string, value: unknown): Holder =>
  Object.fromEntries(Object.entries({ ...holder, [name]: value }).filter(([, kept]) => kept !== undefined)) as Holder;

/**
 * Follows `$ref` within `root`, and drops the `null` that an optional field allows. The result's `title` is the name of
 * its type, and its `note` is the field's help.
 */
export function resolve(schema: Schema, root?: unknown): Schema {
  const { $ref, anyOf, description, ...rest } = schema;
  const note = schema.note ?? (schema.title === undefined ? description : undefined);
  const use = { ...rest, ...(note !== undefined && { note }) };
  if ($ref !== undefined) {
    const path = $ref.split('/').slice(1);
    const target = path.reduce((node, name) => fieldsOf(node)[name], root);
    return { ...resolve({ ...fieldsOf(target), title: path.at(-1) }, root), ...use };
  }
  if (anyOf) {
    const [only, ...others] = anyOf.filter(({ type }) => type !== 'null');
    return only && others.length === 0 ? { ...resolve(only, root), ...use } : use;
  }
  const types = [schema.type ?? []].flat().filter((type) => type !== 'null');
  return { ...use, type: types.length === 1 ? types[0] : undefined };
}

export type Kind = 'object' | 'list' | 'choice' | 'number' | 'flag' | 'text' | 'json';

/** Of a resolved schema. */
export function kindOf({ type, properties, items, enum: options }: Schema): Kind {
  if (options) return 'choice';
  if (type === 'integer' || type === 'number') return 'number';
  if (type === 'boolean') return 'flag';
  if (type === 'string') return 'text';
  if (type === 'array' && items) return 'list';
  return type === 'object' && properties ? 'object' : 'json';
}

export const isCompound = (schema: Schema): boolean => ['object', 'list'].includes(kindOf(schema));

/** What a new value starts as: its required fields, and as many entries as a list must have. */
export function blankOf(unresolved: Schema, root?: unknown): unknown {
  const schema = resolve(unresolved, root);
  const { properties = {}, required = [], items = {}, minimum = 0, maximum = Infinity } = schema;
  const blanks: Record<Kind, () => unknown> = {
    object: () => Object.fromEntries(required.map((name) => [name, blankOf(properties[name] ?? {}, root)])),
    list: () => Array.from({ length: schema.minItems ?? 0 }, () => blankOf(items, root)),
    choice: () => schema.enum?.[0],
    number: () => Math.min(Math.max(0, minimum), maximum),
    flag: () => false,
    text: () => '',
    json: () => ({}),
  };
  return schema.default ?? blanks[kindOf(schema)]();
}
