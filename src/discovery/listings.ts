/** What a client can ask about a game. Each listing is one REST route and one GraphQL query. */
import { FACT_TYPES } from '../engine/rulebook/facts.js';
import { BASES, REROLL_SUFFIX, ROLL_KINDS, type Roll } from '../engine/rulebook/parts.js';
import {
  choice,
  field,
  flag,
  json,
  model,
  optional,
  output,
  type Static,
  type TObject,
} from '../engine/schema/builders.js';
import type { System } from '../engine/system.js';
import { en, type Locale, type Phrase } from '../engine/text/phrase.js';
import { Example, examplesOf } from './examples.js';
import { Term, termsOf } from './terms.js';

const { text, integer, list } = output;

export interface Listing<Item = unknown> {
  readonly name: string;
  readonly item: TObject;
  list(system: System, locale: Locale): Item[];
}

const listing = <Item extends TObject>(
  name: string,
  item: Item,
  items: (system: System, locale: Locale) => Static<Item>[],
): Listing<Static<Item>> => ({ name, item, list: items });

const byId = <T extends { id: string }>(index: ReadonlyMap<string, T>): T[] =>
  [...index.values()].sort((a, b) => (a.id < b.id ? -1 : 1));

const Basis = choice('Basis', BASES);
const part = { id: text(), rule: field(text(), 'The rule that declares it.'), description: text() };

const describe = (
  { id, rule, description }: { id: string; rule: { id: string }; description: Phrase },
  locale: Locale,
): Static<TObject<typeof part>> => ({ id, rule: rule.id, description: description.in(locale) });

const actions = listing(
  'actions',
  model('ActionInfo', 'Something that a player can attempt.', {
    id: text(),
    summary: text(),
    path: text(),
    mutation: text(),
    measures: field(
      list(model('MeasureInfo', 'Something that odds are given for.', { name: text(), text: text() })),
      'Empty for an action that has no odds.',
    ),
  }),
  (system, locale) =>
    system.actions.map(({ id, summary, operation, measures }) => ({
      id,
      summary: summary.in(locale),
      path: `/v1/${system.id}/${id}`,
      mutation: operation,
      measures: measures.map((measure) => ({ name: measure.name, text: measure.text.in(locale) })),
    })),
);

export const rules = listing(
  'rules',
  model('RuleInfo', 'A base rule, as steps and violations name it.', {
    id: text(),
    title: text(),
    statement: text(),
    basis: Basis,
  }),
  ({ book }, locale) =>
    byId(book.rules).map(({ id, title, statement, basis }) => ({
      id,
      title: title.in(locale),
      statement: statement.in(locale),
      basis,
    })),
);

export const settings = listing(
  'settings',
  model('SettingInfo', 'A value that a house rule can `set`.', {
    ...part,
    basis: Basis,
    schema: field(json(), 'JSON Schema of the value.'),
    default: json(),
  }),
  ({ book }, locale) =>
    byId(book.settings).map((setting) => ({
      ...describe(setting, locale),
      basis: setting.basis,
      schema: setting.schema,
      default: setting.default,
    })),
);

export const tables = listing(
  'tables',
  model('TableInfo', 'A table whose cells a house rule can change.', {
    ...part,
    schema: field(json(), 'JSON Schema of a row.'),
    rows: field(json(), 'The base rows, by key.'),
    extensible: field(flag(), 'Whether a house rule may add rows.'),
  }),
  ({ book }, locale) =>
    byId(book.tables).map((table) => ({
      ...describe(table, locale),
      schema: table.schema,
      rows: table.rows,
      extensible: table.extensible ?? false,
    })),
);

function bonusMeaning(roll: Roll): Phrase {
  if (roll.kind === 'TOTAL') return en`Adds to the total.`.ru`Прибавляется к итогу.`;
  if (roll.kind === 'TEST') return en`Makes a pass likelier.`.ru`Повышает шанс пройти проверку.`;
  return en`Makes each die likelier to be a success: ${roll.success.singular}.`
    .ru`Повышает шанс успеха каждого кубика: ${roll.success.singular}.`;
}

const FactInfo = model('FactInfo', "Something that a house rule's `when` can test.", {
  name: text(),
  type: choice('FactType', FACT_TYPES),
  description: text(),
  options: optional(list(text())),
  table: optional(text(), 'The table whose rows are its values.'),
});

export const rolls = listing(
  'rolls',
  model('RollInfo', 'A roll that a request can script and a house rule can `modify`.', {
    ...part,
    kind: choice('RollKind', ROLL_KINDS),
    sides: integer(),
    unit: field(text(), 'Which piece it is made for.'),
    reroll: field(text(), 'The id of its re-roll.'),
    bonus: field(text(), 'What a positive `bonus` does.'),
    facts: list(FactInfo),
  }),
  ({ book }, locale) =>
    byId(book.rolls).map((roll) => ({
      ...describe(roll, locale),
      kind: roll.kind,
      sides: roll.sides,
      unit: roll.madeFor.in(locale),
      reroll: roll.id + REROLL_SUFFIX,
      bonus: bonusMeaning(roll).in(locale),
      facts: Object.entries(roll.facts).map(([name, { type, description, options, rowsOf }]) => ({
        name,
        type,
        description: description.in(locale),
        options: options && [...options],
        table: rowsOf,
      })),
    })),
);

const decisions = listing(
  'decisions',
  model('DecisionInfo', 'A choice that a ruling may ask for.', {
    ...part,
    unit: field(text(), 'Which piece it is made for.'),
    options: optional(list(text()), 'Absent where they depend on the board.'),
    default: field(text(), 'What `undecided: DEFAULT` takes.'),
    pauses: field(flag(), 'False if it takes its default unless answered.'),
  }),
  ({ book }, locale) =>
    byId(book.decisions).map((decision) => ({
      ...describe(decision, locale),
      unit: decision.madeFor.in(locale),
      options: decision.options && [...decision.options],
      default: decision.byDefault.in(locale),
      pauses: !decision.neverPauses,
    })),
);

const profiles = listing(
  'profiles',
  model('ProfileInfo', "A stat line from the game's catalogue.", { id: text(), stats: json() }),
  (system) => Object.entries(system.profiles.rows).map(([id, stats]) => ({ id, stats })),
);

export const LISTINGS: readonly Listing[] = [
  actions,
  rules,
  settings,
  tables,
  rolls,
  decisions,
  profiles,
  listing('examples', Example, examplesOf),
  listing('terms', Term, termsOf),
];
