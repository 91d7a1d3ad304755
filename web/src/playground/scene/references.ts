/** The fields, in boards and actions, whose values are ids of pieces. A schema cannot tell them from other text. */
import { fieldsOf, isFields, type Fields, type Schema } from '../../forms/schema';
import { entriesOf, type Piece } from './pieces';

const FIGHTERS = ['ships', 'units'];
const ANY = [...FIGHTERS, 'ordnance'];

/** By field, the lists whose pieces it can name. */
const REFERENCES = new Map<string, readonly string[]>([
  ...['ship', 'unit', 'shooter', 'charge', 'with', 'join', 'joined', 'parent', 'patrol', 'patrolling']
    .concat(['flagship', 'general', 'battleStandard', 'character', 'secondary', 'redirectedFrom', 'charged'])
    .concat(['hulksHit', 'firedOnBy'])
    .map((field) => [field, FIGHTERS] as const),
  ...['ordnance', 'recall', 'leavePatrol'].map((field) => [field, ['ordnance']] as const),
  ['commander', ['commanders']],
  ['target', ANY],
  ['towards', ANY],
]);

/** The fields that can also name a squadron. */
const OF_SQUADRONS = ['shooter', 'target', 'unit'];

/** The pieces that a field can name, or undefined if it names none. */
export function candidatesFor(field: string, pieces: readonly Piece[]): Piece[] | undefined {
  const lists = REFERENCES.get(field);
  return lists && pieces.filter(({ list }) => lists.includes(list));
}

function replaced(value: unknown, field: string, from: string, to: string): unknown {
  if (Array.isArray(value)) return value.map((entry) => replaced(entry, field, from, to));
  if (isFields(value) && field !== 'meta') return renamed(value, from, to);
  return value === from && (field === 'id' || REFERENCES.has(field)) ? to : value;
}

/** A board or an action, with a piece's id changed wherever it stands. */
export const renamed = (holder: Fields, from: string, to: string): Fields =>
  Object.fromEntries(Object.entries(holder).map(([field, value]) => [field, replaced(value, field, from, to)]));

/** A schema in which each text field that `optionsFor` knows is a choice. */
export function withOptions(
  schema: Schema,
  optionsFor: (field: string) => readonly string[] | undefined,
  field = '',
): Schema {
  const { items, properties } = schema;
  if (items) return { ...schema, items: withOptions(items, optionsFor, field) };
  if (!properties) return schema.type === 'string' && !schema.enum ? { ...schema, ids: optionsFor(field) } : schema;
  const fields = Object.entries(properties).map(
    ([name, inner]) => [name, withOptions(inner, optionsFor, name)] as const,
  );
  return { ...schema, properties: Object.fromEntries(fields) };
}

export function idsFor(field: string, pieces: readonly Piece[]): string[] | undefined {
  const ids = candidatesFor(field, pieces)?.map(({ id }) => id);
  const squadrons = OF_SQUADRONS.includes(field) ? pieces.map(({ fields }) => fields.squadron) : [];
  return ids && [...new Set([...ids, ...squadrons.filter((name) => typeof name === 'string')])];
}

/** The weapons of the ships that an action's shots are made by. A weapon's id is its mount and its kind. */
export function weaponsOf(input: Fields, pieces: readonly Piece[], profiles: ReadonlyMap<string, Fields>): string[] {
  const shooters = entriesOf(input.shots).map((shot) => fieldsOf(shot).shooter);
  const ids = pieces
    .filter(({ id, fields }) => shooters.includes(id) || shooters.includes(fields.squadron))
    .flatMap(({ fields }) => entriesOf(fieldsOf(fields.stats).weapons ?? profiles.get(String(fields.profile))?.weapons))
    .map(fieldsOf)
    .map(({ mount, kind }) => `${String(mount)}-${String(kind)}`.toLowerCase().replaceAll('_', '-'));
  return [...new Set(ids)];
}
