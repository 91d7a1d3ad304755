import { examplesOf } from '../../src/discovery/examples.js';
import { randomFrom } from '../support/bot/random.js';
import { publicClub, tryDocument } from '../support/fuzz/documents.js';
import { GAMES } from '../support/fuzz/games.js';
import { TRIALS } from '../support/fuzz/requests.js';
import { useWire } from '../support/fuzz/wire.js';

const wire = useWire();

/** The statuses seen. A failure shows what was sent. */
async function statusesOf(inputs, attempt) {
  const statuses = new Set();
  for (const [number, input] of inputs.entries()) {
    const { request, status, faults } = await attempt(input, number);
    expect(faults.map((fault) => `${fault} ${JSON.stringify(request)}`)).toEqual([]);
    statuses.add(status);
  }
  return [...statuses];
}

describe.each(GAMES)('in $id, REST and GraphQL agree, with no 500 and no hang, on mutants of', (game) => {
  const examples = examplesOf(game.system).map(({ action, request }) => [game.referee.actionNamed(action), request]);

  it.each([
    ['ruling', 12, ['RESOLVED', 'ILLEGAL', 'REFUSED']],
    ['odds', 2, ['RESOLVED', 'REFUSED']],
    ['picture', 2, ['DRAWN', 'REFUSED']],
    ['picture of a board', 1, ['DRAWN', 'REFUSED']],
  ])("every example's %s", async (kind, each, expected) => {
    const offered = examples.filter(([action]) => kind !== 'odds' || action.measures.length > 0);
    const statuses = await statusesOf(
      offered.flatMap((example) => Array(each).fill(example)),
      ([action, request], number) => TRIALS[kind](wire, game, action, request, randomFrom(`${kind} ${number}`)),
    );
    expect(statuses).toEqual(expect.arrayContaining(expected));
  });

  it('ruleset documents', async () => {
    const club = await publicClub(wire, `${game.id}-club`);
    const names = Array.from({ length: 25 }, (_, number) => `mutant-${number}`);
    const statuses = await statusesOf(names, (name) => tryDocument(wire, game, club, name, randomFrom(name)));
    expect(statuses.sort()).toEqual(['PUBLISHED', 'REFUSED']);
  });
});
