/** One game's ruleset document as plain JSON Schema, from which an editor completes names and marks mistakes. */
import type { Fact } from '../../engine/rulebook/facts.js';
import type { Roll, Table } from '../../engine/rulebook/parts.js';
import type { SchemaNode } from '../../engine/schema/builders.js';
import type { System } from '../../engine/system.js';
import type { Locale } from '../../engine/text/phrase.js';
import { formsOf } from './conditions.js';
import { DocumentSchema, HouseRuleSchema, ModificationSchema } from './document.js';
import { byId } from './shapes.js';

type Json = Record<string, unknown>;

/** Without the keywords that only Umpire knows. */
function plain({ title, note, expects, limitOn, items, properties, ...keywords }: SchemaNode): Json {
  return {
    ...keywords,
    ...(note !== undefined && { description: note }),
    ...(items && { items: plain(items) }),
    ...(properties && { properties: byId(Object.entries(properties), plain) }),
  };
}

function refined(node: SchemaNode, refinements: Record<string, Json>): Json {
  const fields = Object.entries(node.properties ?? {}).map(([name, field]) => [
    name,
    { ...plain(field), ...refinements[name] },
  ]);
  return { ...plain(node), properties: Object.fromEntries(fields) as Json };
}

const only = (properties: Json): Json => ({ type: 'object', properties, additionalProperties: false });

const rowOf = ({ schema }: Table): Json => ({
  ...only(byId(Object.entries(schema.properties), plain)),
  minProperties: 1,
});

function tableOf(table: Table, locale: Locale): Json {
  const row = { $ref: `#/definitions/${table.id}` };
  return {
    ...only(byId(Object.entries(table.rows), () => row)),
    description: table.description.in(locale),
    ...(table.extensible ? { additionalProperties: row } : { patternProperties: { '^\\d+-\\d+$': row } }),
  };
}

function factsOf({ id, facts }: Roll, locale: Locale): Json {
  const conditionOf = (fact: Fact<never>): Json => ({
    description: fact.description.in(locale),
    anyOf: Object.values(formsOf(fact)).map(plain),
  });
  return {
    if: { properties: { roll: { const: id } }, required: ['roll'] },
    then: { properties: { when: only(byId(Object.entries(facts), conditionOf)) } },
  };
}

export function editorSchema({ id, title, book }: System, locale: Locale): Json {
  const modification = {
    ...refined(ModificationSchema, { roll: { enum: [...book.rolls.keys()].sort() } }),
    allOf: [...book.rolls.values()].map((roll) => factsOf(roll, locale)),
  };
  const rule = refined(HouseRuleSchema, {
    restates: { enum: [...book.rules.keys()].sort() },
    set: only(
      byId(book.settings, (setting) => ({
        ...plain(setting.schema),
        description: setting.description.in(locale),
        default: setting.default,
      })),
    ),
    tables: only(byId(book.tables, (table) => tableOf(table, locale))),
    modify: { items: modification },
  });
  const document = refined(DocumentSchema, { system: { const: id }, rules: { items: rule } });
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: title.in(locale),
    ...document,
    properties: { $schema: { type: 'string' }, ...(document.properties as Json) },
    definitions: byId(book.tables, rowOf),
  };
}
