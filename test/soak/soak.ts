/** One game's share of `npm run soak`. */
import { setImmediate } from 'node:timers/promises';
import { examplesOf } from '../../src/discovery/examples.js';
import { randomFrom } from '../support/bot/random.js';
import { publicClub, tryDocument } from '../support/fuzz/documents.js';
import { GAMES } from '../support/fuzz/games.js';
import { TRIALS } from '../support/fuzz/requests.js';
import { useWire } from '../support/fuzz/wire.js';
import { playGame } from './battles.js';
import { Findings } from './findings.js';

const { SOAK_SEED = 'soak', SOAK_GAMES = '1000', SOAK_REQUESTS = '100000' } = process.env;

/** Of each hundred mutants. */
const MIX = { ruling: 92, odds: 1, picture: 4, 'picture of a board': 1, document: 2 };

/** How many of the bots' requests for each action are kept, to be mutated. */
const KEPT = 200;

function shareOf(total, game) {
  if (!/^\d+$/.test(total)) throw new Error(`SOAK_GAMES and SOAK_REQUESTS must be whole numbers, not "${total}".`);
  return Math.ceil((Number(total) - GAMES.indexOf(game)) / GAMES.length);
}

/** A rule has fired if a ruling names it: in a step, a modifier or a violation. */
function rulesIn({ steps, violations = [] }) {
  const modifiers = steps.flatMap(({ modifiers = [] }) => modifiers).filter(({ ruleset }) => !ruleset);
  return [...steps, ...modifiers, ...violations].map(({ rule }) => rule);
}

export function soak(id) {
  const game = GAMES.find((one) => one.id === id);
  const [games, requests] = [shareOf(SOAK_GAMES, game), shareOf(SOAK_REQUESTS, game)];
  const wire = useWire();
  const say = (text) => process.stderr.write(`${id}: ${text}\n`);
  const unfired = new Set(game.system.book.rules.keys());
  const noteFired = (ruling) => rulesIn(ruling).forEach((rule) => unfired.delete(rule));
  const played = new Map(game.system.actions.map((action) => [action.id, []]));

  it(`${games} bot games have every ruling sound`, async () => {
    const findings = new Findings(`${id}-games`);
    let rulings = 0;
    for (let number = 0; number < games; number++) {
      const seed = `${SOAK_SEED} ${id} game ${number}`;
      const random = randomFrom(`choices of ${seed}`);
      function watch({ id: action, request, ruling }, { shipped }) {
        rulings++;
        noteFired(ruling);
        if (!shipped || ruling.status !== 'RESOLVED') return;
        const kept = played.get(action);
        kept[Math.min(kept.length, random.whole(0, KEPT - 1))] = { ...request, ruleset: ruling.replay.ruleset };
      }
      playGame(game, number, random, { seed, watch, report: (...fault) => findings.add(...fault) });
      if ((number + 1) % 50 === 0) say(`${number + 1} of ${games} games`);
      await setImmediate();
    }
    say(`${games} games took ${rulings} rulings.`);
    expect(findings.list()).toEqual([]);
  });

  it(`${requests} mutated requests get no 500, and the same answer over REST and GraphQL`, async () => {
    const findings = new Findings(`${id}-requests`);
    const club = await publicClub(wire, 'soak');
    const examples = examplesOf(game.system);

    async function attempt(kind, number, random) {
      if (kind === 'document') return { where: kind, ...(await tryDocument(wire, game, club, `n${number}`, random)) };
      const example = random.pick(examples.filter(({ action }) => kind !== 'odds' || hasOdds(action)));
      const action = game.referee.actionNamed(example.action);
      const request = (random.chance(0.3) && random.pick(played.get(action.id))) || example.request;
      return { where: `${action.id}, ${kind}`, ...(await TRIALS[kind](wire, game, action, request, random)) };
    }
    const hasOdds = (action) => game.referee.actionNamed(action).measures.length > 0;

    /** The kinds go side by side, since the server makes odds wait for everything else. */
    async function send([kind, share]) {
      const count = Math.ceil((requests * share) / 100);
      const statuses = {};
      for (let number = 0; number < count; number++) {
        const random = randomFrom(`${SOAK_SEED} ${id} ${kind} ${number}`);
        const { where, request, status, faults, ruling } = await attempt(kind, number, random);
        statuses[status] = (statuses[status] ?? 0) + 1;
        if (ruling) noteFired(ruling);
        for (const fault of faults) findings.add(where, fault, { request, log: wire.log().slice(-2) });
        if ((number + 1) % 5000 === 0) say(`${kind}: ${number + 1} of ${count} mutants`);
      }
      say(`${kind}: ${count} mutants gave ${JSON.stringify(statuses)}`);
    }

    await Promise.all(Object.entries(MIX).map(send));
    expect(findings.list()).toEqual([]);
  });

  afterAll(() => {
    const all = game.system.book.rules.size;
    say(
      unfired.size > 0
        ? `${unfired.size} of ${all} rules never fired: ${[...unfired].join(', ')}`
        : `All ${all} rules fired.`,
    );
  });
}
