/** Rulings in-process, with a few words for drawing a position and scripting its dice. */
import { readFileSync } from 'node:fs';
import { referee } from '../../src/engine/referee.js';
import { BASE_RULES } from '../../src/engine/rulebook/ruleset.js';
import { parseYaml } from '../../src/platform/http/body-parsers.js';
import { projectPath } from '../../src/platform/project-root.js';
import { checkDocument } from '../../src/rulesets/documents/check.js';
import { compile } from '../../src/rulesets/documents/compile.js';
import { parseDocument } from '../../src/rulesets/documents/document.js';
import { bfg } from '../../src/systems/bfg/index.js';

export const actionNamed = (id) => bfg.actions.find((action) => action.id === id);

function rulesetOf(ref, written) {
  const document = parseDocument(written);
  checkDocument(bfg.book, document, []);
  return compile(bfg.book, [{ ref, document }]);
}

export const familiarFacesDocument = parseYaml(readFileSync(projectPath('rulesets/familiar-faces/bfg@1.yaml'), 'utf8'));

/** A script item: rule under the Familiar Faces club's ruleset. */
export const familiarFaces = { ruleset: rulesetOf('familiar-faces/bfg@1', familiarFacesDocument) };

/** A script item: rule under one house rule, `house`, with these effects (`set`, `tables`, `modify`). */
export const houseRule = (effects) => ({
  ruleset: rulesetOf('test/rules@1', {
    system: 'bfg',
    title: 'Test',
    rules: [{ id: 'house', title: 'House', ...effects }],
  }),
});

/** Script items. `dice('lance-hit', 4, 5)` serves any piece, and `diceFor('agrippa', ...)` only that one. */
export const dice = (id, ...faces) => ({ rolls: [{ for: id, faces }] });
export const diceFor = (unit, id, ...faces) => ({ rolls: [{ for: id, unit, faces }] });
export const choose = (id, ...options) => ({ decisions: options.map((option) => ({ for: id, choose: option })) });
export const chooseFor = (unit, id, option) => ({ decisions: [{ for: id, unit, choose: option }] });

/** Script item: pause at a decision that has no answer. Otherwise it takes its default, so nobody braces. */
export const asking = { undecided: 'ASK' };

const CHAOS = ['murder', 'carnage', 'devastation'];
const ELDAR = ['shadow', 'eclipse', 'torture'];

/** A ship named for its class, on its fleet's side, unless `more` says otherwise. */
export const ship = (profile, x, y, heading = 0, more = {}) => ({
  id: profile,
  side: CHAOS.includes(profile) ? 'chaos' : ELDAR.includes(profile) ? 'eldar' : 'imperial',
  profile,
  x,
  y,
  heading,
  ...more,
});

/** The response to a whole request, as it would come over the wire. */
export function respond(id, request, ruleset = BASE_RULES) {
  const action = actionNamed(id);
  const circumstances = { ruleset, locale: 'en', freshSeed: () => 'fresh' };
  return JSON.parse(JSON.stringify(referee(action, action.parse(request), circumstances)));
}

/** Any ruling, whatever its status. `board` may be just a list of ships. */
export function attempt(id, board, action, ...script) {
  const { ruleset, undecided = 'DEFAULT', locale } = Object.assign({}, ...script);
  const request = {
    board: Array.isArray(board) ? { ships: board } : board,
    action,
    dice: { rolls: script.flatMap(({ rolls = [] }) => rolls) },
    decisions: script.flatMap(({ decisions = [] }) => decisions),
    undecided,
    locale,
  };
  const ruling = respond(id, request, ruleset);
  return {
    ...ruling,
    piece: (name) => [...ruling.board.ships, ...(ruling.board.ordnance ?? [])].find((piece) => piece.id === name),
    /** The steps of a roll or a decision. */
    stepsFor: (name) => ruling.steps.filter((step) => step.for === name),
    /** The ids of the house rules that any step or violation names. */
    houseRules: [
      ...new Set(
        [...ruling.steps, ...(ruling.violations ?? [])].flatMap(({ sources }) =>
          sources.map((source) => source.houseRule),
        ),
      ),
    ],
  };
}

/** A ruling that must resolve, use every scripted die and decision, and return a board that is valid input. */
export function rule(id, board, action, ...script) {
  const ruling = attempt(id, board, action, ...script);
  const { status, pending, violations, warnings } = ruling;
  expect({ status, pending, violations, warnings }).toEqual({ status: 'RESOLVED', warnings: [] });
  const [{ id: first }] = ruling.board.ships;
  respond(
    'measure',
    { board: ruling.board, action: { ship: first, target: first } },
    Object.assign({}, ...script).ruleset,
  );
  return ruling;
}

/** The violations of a ruling that must be illegal. */
export function refusal(id, board, action, ...script) {
  const { status, violations } = attempt(id, board, action, ...script);
  expect(status).toBe('ILLEGAL');
  return violations;
}

/** The issues of a request that must be malformed. */
export function issuesOf(run) {
  try {
    run();
  } catch (error) {
    if (error.issues) return error.issues;
    throw error;
  }
  throw new Error('The input was accepted.');
}
