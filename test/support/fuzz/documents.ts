/** Ruleset documents made at random from a game's declarations, and mutants of them. */
import { stringify } from 'yaml';
import { everyFieldOf } from '../../../bench/selection.js';
import { examplesOf } from '../../../src/discovery/examples.js';
import { REROLLS } from '../../../src/engine/rulebook/ruleset.js';
import { DocumentSchema } from '../../../src/rulesets/documents/document.js';
import { shippedDocument } from '../rulings.js';
import { tryRuling, vocabularyOf } from './requests.js';
import { change, sampleOf, wordsIn } from './values.js';
import { differenceOf, faultsOfPair, problemFaults } from './wire.js';

const YAML_NOISE = [
  '\t',
  '\n',
  ': ',
  '- ',
  '"',
  '[',
  '{',
  '&a ',
  '*a',
  '!!binary ',
  '!x ',
  '<<: ',
  '? ',
  '\n---\n',
  '\u0000',
  '.inf',
  '~',
];

const anyOf = (random, index) => random.pick([...index.values()]);

function conditionOn({ type, options, rowsOf }, { tables }, random) {
  if (type === 'FLAG') return random.chance(0.5);
  if (type === 'NUMBER') return { [random.pick(['atLeast', 'atMost'])]: random.whole(0, 10) };
  return random.pick(options ?? (rowsOf ? Object.keys(tables.get(rowsOf).rows) : ['red', 'blue']));
}

const EFFECTS = [
  function set({ settings }, source) {
    const { id, schema } = anyOf(source.random, settings);
    return { set: { [id]: sampleOf(schema, source) } };
  },
  function tables(book, source) {
    const { random } = source;
    const { id, rows, schema } = anyOf(random, book.tables);
    const [column, cell] = random.pick(Object.entries(schema.properties));
    const keys = Object.keys(rows);
    const chosen = random.chance(0.5) ? keys : [random.pick(keys)];
    return {
      tables: { [id]: Object.fromEntries(chosen.map((key) => [key, { [column]: sampleOf(cell, source, column) }])) },
    };
  },
  function modify(book, { random }) {
    const { id, facts } = anyOf(random, book.rolls);
    const [name, fact] = random.pick(Object.entries(facts)) ?? [];
    const amount = random.pick([-20, -2, -1, 1, 2, 20]);
    const effect = random.pick([{ bonus: amount }, { dice: amount }, { reroll: random.pick(REROLLS) }]);
    const when = fact && random.chance(0.4) && { when: { [name]: conditionOn(fact, book, random) } };
    return { modify: [{ roll: id, ...effect, ...when }] };
  },
];

/** The `set`, `tables` or `modify` of one house rule. Most are valid, and few are sensible. */
export function randomEffect(system, random) {
  const wordsFor = (key) => [...(vocabularyOf(system).get(key) ?? ['D6', '2D6+1', 'word'])];
  return random.pick(EFFECTS)(system.book, { random, wordsFor });
}

export const documentOf = (system, effects) => ({
  system: system.id,
  title: 'Odd rules',
  rules: effects.map((effect, index) => ({ id: `rule-${index}`, title: { en: 'Odd', ru: 'Странное' }, ...effect })),
});

function mutantDocument({ system, shipped }, random) {
  const effects = Array.from({ length: random.whole(1, 4) }, () => randomEffect(system, random));
  const document = random.chance(0.25)
    ? shippedDocument(shipped.ref)
    : { ...documentOf(system, effects), ...(random.chance(0.3) && { extends: shipped.ref }) };
  const { rules, rolls } = system.book;
  const words = wordsIn([
    document,
    { restates: [...rules.keys()], roll: [...rolls.keys()], extends: [shipped.ref, 'base'] },
  ]);
  const wordsFor = (key) => [...(words.get(key) ?? words.get('id'))];
  for (let left = random.whole(0, 2); left > 0; left--) change(document, DocumentSchema, { random, wordsFor });
  return document;
}

function garbled(yaml, random) {
  const at = random.whole(0, yaml.length);
  return yaml.slice(0, at) + random.pick(YAML_NOISE) + yaml.slice(at + random.whole(0, 3));
}

const CHECK = `mutation ($club: String!, $name: String!, $document: JSON!) {
  checkRuleset(club: $club, name: $name, document: $document) ${everyFieldOf('RulesetCheck')}
}`;

/** Checks a mutant, publishes it, and if it is accepted, shows it and rules under it. `club` must be public. */
export async function tryDocument(wire, game, { slug, key }, name, random) {
  const document = mutantDocument(game, random);
  const path = `/v1/clubs/${slug}/rulesets/${name}`;
  const [rest, graphql, yaml] = await Promise.all([
    wire.post(`${path}/check`, document, key),
    wire.graphql(CHECK, { club: slug, name, document }, key),
    wire.send('POST', `${path}/check`, garbled(stringify(document), random), { key, type: 'application/yaml' }),
  ]);
  const published = await wire.post(`${path}/versions`, document, key);
  const faults = [...faultsOfPair(rest, graphql), ...problemFaults(yaml), ...problemFaults(published)];
  const accepted = published.status === 201;
  if (accepted !== (rest.status === 200 && rest.body.valid !== false)) faults.push('Checking and publishing disagree.');
  if (!accepted) return { request: document, status: 'REFUSED', faults };

  for (const view of ['', '/effective', '/sheet', '/sheet?locale=ru']) {
    const { status, body } = await wire.send('GET', `${path}/versions/1${view}`, undefined, { key });
    if (status !== 200) faults.push(`GET versions/1${view} gave ${status}.`);
    else if (view === '' && differenceOf(rest.body.document, body.document))
      faults.push('The document stored is not the one checked.');
  }
  for (const { id, action, request } of random.shuffled(examplesOf(game.system)).slice(0, 3)) {
    const underIt = {
      ...request,
      ruleset: published.body.ref,
      dice: { seed: name },
      decisions: [],
      undecided: 'DEFAULT',
    };
    const trial = await tryRuling(wire, game, game.referee.actionNamed(action), underIt);
    faults.push(...trial.faults.map((fault) => `${fault} (example ${id})`));
  }
  return { request: document, status: 'PUBLISHED', faults };
}

export async function publicClub(wire, slug) {
  return (await wire.post('/v1/clubs', { slug, name: slug, visibility: 'PUBLIC' })).body;
}
