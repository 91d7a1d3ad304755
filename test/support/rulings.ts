/** Rulings in-process for any game, with a few words for scripting dice and decisions. */
import { readFileSync } from 'node:fs';
import { referee } from '../../src/engine/referee.js';
import { BASE_RULES } from '../../src/engine/rulebook/ruleset.js';
import { parseYaml } from '../../src/platform/http/body-parsers.js';
import { projectPath } from '../../src/platform/project-root.js';
import { checkDocument } from '../../src/rulesets/documents/check.js';
import { compile } from '../../src/rulesets/documents/compile.js';
import { parseDocument } from '../../src/rulesets/documents/document.js';

/** Script items. `dice('lance-hit', 4, 5)` serves any piece, and `diceFor('agrippa', ...)` only that one. */
export const dice = (id, ...faces) => ({ rolls: [{ for: id, faces }] });
export const diceFor = (unit, id, ...faces) => ({ rolls: [{ for: id, unit, faces }] });
export const choose = (id, ...options) => ({ decisions: options.map((option) => ({ for: id, choose: option })) });
export const chooseFor = (unit, id, option) => ({ decisions: [{ for: id, unit, choose: option }] });

/** Script item: pause at a decision that has no answer. Otherwise it takes its default, so nobody braces. */
export const asking = { undecided: 'ASK' };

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

export const shippedDocument = (ref) => parseYaml(readFileSync(projectPath('rulesets', `${ref}.yaml`), 'utf8'));

/** `lists` names the board's lists of pieces, the main one first. */
export function refereeFor(system, lists) {
  const actionNamed = (id) => system.actions.find((action) => action.id === id);
  const piecesOf = (board) => lists.flatMap((list) => board[list] ?? []);

  function rulesetOf(ref, written) {
    const document = parseDocument(written);
    checkDocument(system.book, document, []);
    return compile(system.book, [{ ref, document }]);
  }

  /** A script item: rule under a shipped ruleset. */
  const shipped = (ref) => ({ ruleset: rulesetOf(ref, shippedDocument(ref)) });

  /** A script item: rule under one house rule, `house`, with these effects (`set`, `tables`, `modify`). */
  const houseRule = (effects) => ({
    ruleset: rulesetOf('test/rules@1', {
      system: system.id,
      title: 'Test',
      rules: [{ id: 'house', title: 'House', ...effects }],
    }),
  });

  /** The response to a whole request, as it would come over the wire. */
  function respond(id, request, ruleset = BASE_RULES) {
    const action = actionNamed(id);
    const circumstances = { ruleset, locale: 'en', freshSeed: () => 'fresh' };
    return JSON.parse(JSON.stringify(referee(action, action.parse(request), circumstances)));
  }

  /** Throws unless the board is valid input. Every game can `measure` from a piece to itself. */
  function checkBoard(board, ruleset) {
    const [{ id }] = piecesOf(board);
    const [from] = Object.keys(actionNamed('measure').request.properties.action.properties);
    respond('measure', { board, action: { [from]: id, target: id } }, ruleset);
  }

  /** Any ruling, whatever its status. `board` may be just a list of pieces. */
  function attempt(id, board, action, ...script) {
    const { ruleset, undecided = 'DEFAULT', locale, seed } = Object.assign({}, ...script);
    const request = {
      board: Array.isArray(board) ? { [lists[0]]: board } : board,
      action,
      dice: { seed, rolls: script.flatMap(({ rolls = [] }) => rolls) },
      decisions: script.flatMap(({ decisions = [] }) => decisions),
      undecided,
      locale,
    };
    const ruling = respond(id, request, ruleset);
    const sources = [...ruling.steps, ...(ruling.violations ?? [])].flatMap((step) => step.sources);
    return {
      ...ruling,
      piece: (name) => piecesOf(ruling.board).find((piece) => piece.id === name),
      /** The steps of a roll or a decision. */
      stepsFor: (name) => ruling.steps.filter((step) => step.for === name),
      /** The ids of the house rules that any step or violation names. */
      houseRules: [...new Set(sources.map((source) => source.houseRule))],
    };
  }

  /** A ruling that must resolve, use every scripted die and decision, and return a board that is valid input. */
  function rule(id, board, action, ...script) {
    const ruling = attempt(id, board, action, ...script);
    const { status, pending, violations, warnings } = ruling;
    expect({ status, pending, violations, warnings }).toEqual({ status: 'RESOLVED', warnings: [] });
    checkBoard(ruling.board, Object.assign({}, ...script).ruleset);
    return ruling;
  }

  /** The violations of a ruling that must be illegal. */
  function refusal(id, board, action, ...script) {
    const { status, violations } = attempt(id, board, action, ...script);
    expect(status).toBe('ILLEGAL');
    return violations;
  }

  return { system, actionNamed, piecesOf, rulesetOf, shipped, houseRule, respond, checkBoard, attempt, rule, refusal };
}
