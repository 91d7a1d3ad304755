/** How to read each part of a typed document, from a game's declarations. */
import type { Fact } from '../../engine/rulebook/facts.js';
import type { Table } from '../../engine/rulebook/parts.js';
import type { Rulebook } from '../../engine/rulebook/rulebook.js';
import { nodeOf, slug } from '../../engine/schema/builders.js';
import { isObject } from '../../engine/schema/validator.js';
import { nameAmong, type Shape } from '../../platform/input/forgive.js';
import { SYSTEMS } from '../../systems/index.js';
import { formOf, formsOf } from './conditions.js';
import { DocumentSchema, HouseRuleSchema, ModificationSchema } from './document.js';
import { spellRun } from './row-keys.js';

export const byId = <Part, Made>(parts: Iterable<[string, Part]>, make: (part: Part) => Made): Record<string, Made> =>
  Object.fromEntries([...parts].map(([id, part]) => [id, make(part)]));

const namesOf = (index: ReadonlyMap<string, unknown>): Shape => ({ type: 'string', enum: [...index.keys()] });

/** The entry of an index that one field of an object names, however either is spelt. */
function namedBy<Part>(value: unknown, field: string, index: ReadonlyMap<string, Part>): Part | undefined {
  const [, typed] = Object.entries(isObject(value) ? value : {}).find(([key]) => nameAmong(key, [field])) ?? [];
  return typeof typed === 'string' ? index.get(nameAmong(typed, [...index.keys()]) ?? '') : undefined;
}

function conditionShape(book: Rulebook, fact: Fact<never>): Shape {
  const forms = formsOf(fact);
  const table = book.tables.get(fact.rowsOf ?? '');
  if (!table) return { shapeFor: (written) => nodeOf(forms[formOf(written)]) };
  const value = { type: 'string', enum: Object.keys(table.rows) };
  const rows = { value, values: { items: value }, object: { properties: { oneOf: { items: value } } } };
  return { shapeFor: (written) => rows[formOf(written)] };
}

function modificationShape(book: Rulebook, written: unknown): Shape {
  const facts = namedBy(written, 'roll', book.rolls)?.facts ?? {};
  const when = { properties: byId(Object.entries(facts), (fact) => conditionShape(book, fact)) };
  return { properties: { ...nodeOf(ModificationSchema).properties, roll: namesOf(book.rolls), when } };
}

const tableShape = ({ rows, schema }: Table): Shape => ({
  properties: byId(Object.entries(rows), () => nodeOf(schema)),
  additionalProperties: nodeOf(schema),
  spell: spellRun,
});

const ruleShape = (book: Rulebook): Shape => ({
  properties: {
    ...nodeOf(HouseRuleSchema).properties,
    restates: namesOf(book.rules),
    set: { properties: byId(book.settings, ({ schema }) => nodeOf(schema)) },
    tables: { properties: byId(book.tables, tableShape) },
    modify: { items: { shapeFor: (written) => modificationShape(book, written) } },
  },
});

export function documentShape(written: unknown): Shape {
  const system = namedBy(written, 'system', SYSTEMS);
  const rules = system && { rules: { items: ruleShape(system.book) } };
  const repeal = { items: nodeOf(slug()) };
  return { properties: { ...nodeOf(DocumentSchema).properties, system: namesOf(SYSTEMS), repeal, ...rules } };
}
