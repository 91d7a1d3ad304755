/** The odds of whatever the bots attempt. A rule that reads its dice in a way that odds cannot follow throws here. */
import * as gothicBot from '../support/bfg-bot/index.js';
import * as gothic from '../support/bfg.js';
import * as caesarBot from '../support/hail-caesar-bot/index.js';
import * as caesar from '../support/hail-caesar.js';
import * as ninthBot from '../support/ninth-age-bot/index.js';
import * as ninth from '../support/ninth-age.js';
import { asked, oddsFor } from '../support/odds.js';

const GAMES = Number(process.env.ODDS_GAMES ?? 1);

const scenarios = Object.keys(gothicBot.SCENARIOS);
const fleetAction = (options, number) =>
  gothicBot.playBattle({ ...options, scenario: scenarios[number % scenarios.length], turns: 2 });

/** The measures that a ruling's effects give too. */
const HARM = {
  bfg: ({ damage, criticals }) => ({ damage, criticals: criticals.length }),
  'hail-caesar': ({ state }) => ({ destroyed: Number(state === 'DESTROYED') }),
  'ninth-age': ({ damage, casualties }) => ({ damage, casualties }),
};

it.each([
  ['Battlefleet Gothic', gothic, fleetAction],
  ['Hail Caesar', caesar, caesarBot.playBrawl],
  ['The Ninth Age', ninth, ninthBot.playBrawl],
])(
  '%s: each distribution is whole, and an exact one holds what really happened',
  (_, { referee }, play) => {
    const methods = new Set();

    function watch({ id, request, ruling }) {
      if (ruling.status !== 'RESOLVED' || !ruling.steps.some(({ faces }) => faces)) return;
      const under = (...script) =>
        oddsFor(referee, id, request.board, request.action, asked({ samples: 10 }), ...script);
      const isDefault = (request.decisions ?? []).length === 0;
      const odds = under({ exactRuns: 60 });
      methods.add(odds.method);
      for (const { distribution } of odds.measures)
        expect(distribution.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 9);
      if (odds.method !== 'EXACT' || !isDefault || odds.warnings.length > 0) return;
      for (const effect of ruling.outcome.effects) {
        for (const [name, value] of Object.entries(HARM[referee.system.id](effect))) {
          const possible = odds.of(`${name} ${effect.unit}`)?.distribution.map((one) => one.value) ?? [0];
          expect([id, name, possible]).toEqual([id, name, expect.arrayContaining([value])]);
        }
      }
    }

    for (let number = 0; number < GAMES; number++) play({ seed: `odds ${number}`, watch }, number);
    expect([...methods].sort()).toEqual(['EXACT', 'SAMPLED']);
  },
  60_000 * GAMES,
);
