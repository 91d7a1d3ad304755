/** A game's page under docs/reference: all that a house rule can name, from the same listings that the API serves. */
import { stringify } from 'yaml';
import type { SchemaNode } from '../engine/schema/builders.js';
import type { System } from '../engine/system.js';
import { rolls, rules, settings, tables } from './listings.js';

type Bounded = SchemaNode & { readonly minimum?: number; readonly maximum?: number };
type Row = Record<string, unknown>;

/** A table with more columns than this lists each row's own cells instead. */
const MOST_COLUMNS = 12;

const code = (text: unknown): string => `\`${String(text)}\``;

const written = (value: unknown): string =>
  value === undefined
    ? ''
    : code(stringify(value, { collectionStyle: 'flow', lineWidth: 0, aliasDuplicateObjects: false }).trim());

function grid(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
}

function allowed({ type, enum: values, items, properties, minimum, maximum }: Bounded): string {
  if (values) return values.map(code).join(', ');
  if (items) return items.properties ? 'a list of entries' : `a list of: ${allowed(items)}`;
  if (properties) return 'an entry';
  if (type === 'boolean') return '`true`, `false`';
  if (type !== 'integer' && type !== 'number') return 'text';
  const range = minimum === undefined || maximum === undefined ? '' : ` from ${minimum} to ${maximum}`;
  return `a ${type === 'integer' ? 'whole ' : ''}number${range}`;
}

/** With the fields of a nested entry after it, as `weapons.range`. */
const columnsOf = ({ properties = {}, required = [] }: SchemaNode, under = ''): string[][] =>
  Object.entries(properties).flatMap(([name, column]) => [
    [
      code(under + name),
      allowed(column),
      required.includes(name) ? 'yes' : '',
      column.note ?? column.description ?? '',
    ],
    ...columnsOf(column.items ?? column, `${under}${name}.`),
  ]);

function baseRows({ properties = {} }: SchemaNode, byKey: Record<string, Row>): string {
  const columns = Object.keys(properties);
  const rows = Object.entries(byKey);
  if (columns.length > MOST_COLUMNS)
    return grid(
      ['Row', 'Cells'],
      rows.map(([key, row]) => [code(key), written(row)]),
    );
  return grid(
    ['Row', ...columns.map(code)],
    rows.map(([key, row]) => [code(key), ...columns.map((column) => written(row[column]))]),
  );
}

const settingsPart = (system: System): string[] => [
  '## Settings',
  'A house rule gives these values under `set`.',
  grid(
    ['Setting', 'Meaning', 'Values', 'Base value'],
    settings
      .list(system, 'en')
      .map((it) => [code(it.id), it.description, allowed(it.schema as Bounded), written(it.default)]),
  ),
];

const tablesPart = (system: System): string[] => [
  '## Tables',
  'A house rule changes cells under `tables`, by table, row and column.',
  ...tables
    .list(system, 'en')
    .flatMap(({ id, description, extensible, schema, rows }) => [
      `### Table ${code(id)}`,
      extensible ? `${description} A new row must give each required column.` : description,
      grid(['Column', 'Values', 'Required', 'Notes'], columnsOf(schema as SchemaNode)),
      baseRows(schema as SchemaNode, rows as Record<string, Row>),
    ]),
];

function rollsPart(system: System): string[] {
  const factSets: string[] = [];
  const rows = rolls.list(system, 'en').map(({ id, description, sides, unit, bonus, facts }) => {
    const set = grid(
      ['Fact', 'Meaning', 'Values'],
      facts.map(({ name, description: meaning, type, options }) => [
        code(name),
        meaning,
        options?.map(code).join(', ') ?? (type === 'FLAG' ? '`true`, `false`' : type.toLowerCase()),
      ]),
    );
    if (facts.length > 0 && !factSets.includes(set)) factSets.push(set);
    const number = factSets.indexOf(set) + 1;
    return [
      code(id),
      description,
      `D${sides}`,
      unit,
      bonus,
      facts.length > 0 ? `[Set ${number}](#fact-set-${number})` : 'None',
    ];
  });
  return [
    '## Rolls',
    'A house rule changes these under `modify`, `when` their facts match.',
    grid(['Roll', 'Meaning', 'Die', 'Made for', 'A bonus', 'Facts'], rows),
    '## Facts',
    ...factSets.flatMap((set, index) => [`### Fact set ${index + 1}`, set]),
  ];
}

const rulesPart = (system: System): string[] => [
  '## Base rules',
  'A house rule names one of these under `restates`.',
  grid(
    ['Rule', 'Title', 'Basis'],
    rules.list(system, 'en').map(({ id, title, basis }) => [code(id), title, code(basis)]),
  ),
];

export const referenceOf = (system: System): string =>
  `${[
    `# ${system.title.in('en')}: reference for house rules`,
    `What a ruleset with ${code(`system: ${system.id}`)} can change. The [organiser's guide](../organisers-guide.md) shows how.\n` +
      'This page is written by `npm run specs`, from the declarations in the code.',
    ...[settingsPart, tablesPart, rollsPart, rulesPart].flatMap((part) => part(system)),
  ].join('\n\n')}\n`;
