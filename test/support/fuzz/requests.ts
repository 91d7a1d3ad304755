/** Mutants of valid requests, sent for a ruling, its odds or its picture. */
import { everyFieldOf } from '../../../bench/selection.js';
import { examplesOf } from '../../../src/discovery/examples.js';
import { boardOperationOf } from '../../../src/pictures/picture.dto.js';
import { capitalised } from '../../../src/engine/text/phrase.js';
import { isNested, mutate } from '../mutations.js';
import { change, wordsIn } from './values.js';
import { faultsOfPair } from './wire.js';

const NOT_A_NUMBER = /NaN|undefined|Infinity(?! Circuit)|\[object/;
const SAMPLES = 20;
/** Odds have a deadline, so on a loaded machine one transport's may be cut short. A real fault comes every time. */
const ODDS_TRIES = 4;

const vocabularies = new Map();

/** The texts that each field holds in the game's examples and declarations. */
export function vocabularyOf(system) {
  if (!vocabularies.has(system)) {
    const { rolls, decisions, tables } = system.book;
    const rowsOf = (id) => Object.keys(tables.get(id)?.rows ?? {});
    const declared = {
      profile: Object.keys(system.profiles.rows),
      for: [...rolls.keys(), ...decisions.keys()],
      choose: [...decisions.values()].flatMap(({ options = [] }) => options),
      measures: system.actions.flatMap(({ measures }) => measures.map(({ name }) => name)),
      weapon: rowsOf('melee-weapons'),
      shootingWeapon: rowsOf('shooting-weapons'),
    };
    const examples = examplesOf(system).map(({ request }) => request);
    vocabularies.set(system, wordsIn([declared, examples, Object.values(system.profiles.rows)]));
  }
  return vocabularies.get(system);
}

/** Without a seed or rolls, each transport would be given different dice. */
function withDice(request, seed) {
  const { dice } = request;
  const unset = dice == null || (isNested(dice) && !Array.isArray(dice) && dice.seed == null && dice.rolls == null);
  return unset ? { ...request, dice: { ...dice, seed } } : request;
}

export function mutantOf(game, request, schema, random) {
  const mutant = structuredClone(request);
  const own = wordsIn(request);
  const vocabulary = vocabularyOf(game.system);
  // A field that holds an id in the examples takes any id of this board.
  function wordsFor(key) {
    const usual = [...(vocabulary.get(key) ?? [])];
    if (/^(side|activeSide)$/.test(key)) return [...own.get('side'), 'third'];
    return usual.every((word) => vocabulary.get('id').has(word)) ? [...own.get('id')] : usual;
  }
  for (let left = random.pick([1, 1, 2, 2, 3, 5]); left > 0; left--) {
    const part = random.pick(['board', 'action', 'piece', 'any']);
    if (part === 'piece') mutate(mutant, [random.whole(2, 6), random.whole(0, 1e6), random.whole(0, 1e6)], game);
    else if (schema.properties[part]) change(mutant[part], schema.properties[part], { random, wordsFor });
    else change(mutant, schema, { random, wordsFor });
  }
  return mutant;
}

const selections = new Map();
const selectionOf = (type) => selections.get(type) ?? selections.set(type, everyFieldOf(type)).get(type);

const operation = (root, name, input, selection) =>
  `${root} ($request: ${input}Input!) { ${name}(request: $request) ${selection} }`;

/** GraphQL's specification reads a lone value, where a list belongs, as a list of one. */
function withLists(value, { items, properties }) {
  if (value == null) return value;
  if (items) return (Array.isArray(value) ? value : [value]).map((item) => withLists(item, items));
  if (!properties || !isNested(value) || Array.isArray(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key, withLists(inner, properties[key] ?? {})]),
  );
}

/** The answer over REST, and the faults of either. `same` turns a REST result into what GraphQL must give. */
async function overBoth(wire, { path, query, schema, same = undefined }, request) {
  const [rest, graphql] = await Promise.all([wire.post(path, request), wire.graphql(query, { request })]);
  const faults = faultsOfPair(rest, graphql, same);
  if (faults.length === 0 || rest.status !== 400) return { rest, faults };
  return { rest, faults: faultsOfPair(await wire.post(path, withLists(request, schema)), graphql, same) };
}

function dirtIn(value) {
  const text = JSON.stringify(value);
  const at = text.search(NOT_A_NUMBER);
  return at < 0 ? [] : [`Bad text: ${text.slice(Math.max(0, at - 60), at + 30)}`];
}

async function nextBoardFaults(wire, { system, referee }, { board, replay }) {
  const [piece] = referee.piecesOf(board);
  if (!piece) return [];
  const [from] = Object.keys(referee.actionNamed('measure').request.properties.action.properties);
  const next = { board, action: { [from]: piece.id, target: piece.id }, ruleset: replay.ruleset };
  const { status, body } = await wire.post(`/v1/${system.id}/measure`, next);
  const refused = status >= 500 || body.errors?.some(({ pointer }) => pointer.startsWith('/board'));
  return refused ? [`The returned board is not valid input: ${JSON.stringify(body.errors)}`] : [];
}

export async function tryRuling(wire, game, action, unseeded) {
  const request = withDice(unseeded, 'mutant');
  const query = operation('mutation', action.operation, action.request.title, selectionOf(action.response.title));
  const same = (ruling) => ({ ...ruling, boardJson: ruling.board });
  const { rest, faults } = await overBoth(
    wire,
    { path: `/v1/${game.id}/${action.id}`, query, schema: action.request, same },
    request,
  );
  if (rest.status !== 200) return { request, status: 'REFUSED', faults };
  const { status, steps, violations, pending, outcome } = rest.body;
  if (!NOT_A_NUMBER.test(JSON.stringify(request))) faults.push(...dirtIn([steps, violations, pending, outcome]));
  if (status === 'RESOLVED') faults.push(...(await nextBoardFaults(wire, game, rest.body)));
  return { request, status, faults, ruling: rest.body };
}

function distributionFaults({ name, distribution }) {
  const total = distribution.reduce((sum, { probability }) => sum + probability, 0);
  return Math.abs(total - 1) < 1e-6 ? [] : [`The chances of ${name} come to ${total}.`];
}

async function tryOdds(wire, game, action, mutant, tries = ODDS_TRIES) {
  // Many samples would take long and find nothing more.
  const request = mutant.samples == null || mutant.samples > SAMPLES ? { ...mutant, samples: SAMPLES } : mutant;
  const query = operation('query', `${action.operation}Odds`, action.oddsRequest.title, selectionOf('Odds'));
  const { rest, faults } = await overBoth(
    wire,
    { path: `/v1/${game.id}/${action.id}/odds`, query, schema: action.oddsRequest },
    request,
  );
  if (faults.length > 0 && tries > 1) return tryOdds(wire, game, action, mutant, tries - 1);
  if (rest.status !== 200) return { request, status: 'REFUSED', faults };
  return { request, status: rest.body.status, faults: [...faults, ...rest.body.measures.flatMap(distributionFaults)] };
}

async function tryPicture(wire, path, name, schema, request) {
  const query = operation('query', name, schema.title, '{ data }');
  const { rest, faults } = await overBoth(wire, { path, query, schema, same: (data) => ({ data }) }, request);
  if (rest.status !== 200) return { request, status: 'REFUSED', faults };
  // A label's lines are joined, or the Eldar's Infinity Circuit could look like a number.
  const svg = rest.body.replace(/Infinity<\/text><text[^>]*>/g, 'Infinity ');
  return { request, status: 'DRAWN', faults: [...faults, ...dirtIn(svg)] };
}

/** Each mutates a valid request for `action`, sends it, and returns `{ request, status, faults }`. */
export const TRIALS = {
  ruling(wire, game, action, request, random) {
    // Scripted dice mostly stop a changed request at its first roll.
    const seeded = random.chance(0.8) && {
      dice: { seed: `${random.whole(0, 1e9)}` },
      decisions: [],
      undecided: 'DEFAULT',
    };
    return tryRuling(wire, game, action, mutantOf(game, { ...request, ...seeded }, action.request, random));
  },

  odds(wire, game, action, { board, action: attempt, ruleset = 'base' }, random) {
    const request = { board, action: attempt, ruleset, exact: random.chance(0.25) };
    return tryOdds(wire, game, action, mutantOf(game, request, action.oddsRequest, random));
  },

  picture(wire, game, action, request, random) {
    const mutant = withDice(mutantOf(game, request, action.request, random), 'mutant');
    return tryPicture(
      wire,
      `/v1/${game.id}/${action.id}/picture`,
      `${action.operation}Picture`,
      action.request,
      mutant,
    );
  },

  'picture of a board'(wire, game, _, { board }, random) {
    const name = boardOperationOf(game.system);
    const schema = { title: `${capitalised(name)}Request`, properties: { board: game.system.board } };
    return tryPicture(wire, `/v1/${game.id}/picture`, name, schema, mutantOf(game, { board }, schema, random));
  },
};
