import { asymmetriesOf, quarterTurns, randomMotion, VAST_TABLE } from '../support/bot/symmetry.js';
import { BRAWL_TABLE, playBattle, playBrawl, randomFrom, SCENARIOS } from '../support/ninth-age-bot/index.js';
import { referee, thirdEdition } from '../support/ninth-age.js';

const BRAWLS = Number(process.env.BRAWLS ?? 1);

describe.each([
  ['the base rules', undefined, Object.keys(SCENARIOS)],
  ['third-edition pursuit', thirdEdition.ruleset, ['pitched']],
])('turning and shifting the board under %s', (rules, ruleset, scenarios) => {
  const seeds = Array.from({ length: BRAWLS }, (_, number) => `brawl ${number} under ${rules}`);

  function asymmetriesIn(play, options, motionFor = randomMotion) {
    const random = randomFrom(`motions of ${options.seed}`);
    const exchanges = [];
    play({ table: VAST_TABLE, ...options, ruleset, watch: (exchange) => exchanges.push(exchange) });
    expect(exchanges.length).toBeGreaterThan(5);

    return exchanges.flatMap((exchange) => {
      const { id, request } = exchange;
      const motion = motionFor(random, request.board);
      const where = `${id}, seed ${request.dice.seed}, turned ${motion.angle}°`;
      return asymmetriesOf(referee, exchange, ruleset, motion).map((difference) => `${where}: ${difference}`);
    });
  }

  // An ambusher would come on at an edge, which does not move with the board.
  it.each(scenarios)('changes no ruling of the %s scenario', (scenario) => {
    const options = { seed: `${scenario} under ${rules}`, scenario, turns: 2, ambushes: false };
    expect(asymmetriesIn(playBattle, options)).toEqual([]);
  });

  it('changes no ruling from a crowded start', () => {
    expect(seeds.flatMap((seed) => asymmetriesIn(playBrawl, { seed }))).toEqual([]);
  });

  it('changes no ruling near the edges, if the table turns too', () => {
    const turn = (random) => quarterTurns(BRAWL_TABLE, random.whole(1, 3));
    expect(seeds.flatMap((seed) => asymmetriesIn(playBrawl, { seed, table: BRAWL_TABLE }, turn))).toEqual([]);
  });
});
