import { asymmetriesOf, randomMotion, VAST_TABLE } from '../support/bot/symmetry.js';
import { playBattle, playBrawl, randomFrom, SCENARIOS } from '../support/hail-caesar-bot/index.js';
import { literally, referee } from '../support/hail-caesar.js';

const BRAWLS = Number(process.env.BRAWLS ?? 5);

/** Disordered open order may run for the nearest edge, however far off, so then the table turns with the board. */
function motionFor(random, { id, request: { board, action } }) {
  const motion = randomMotion(random, board);
  const mayRun = id === 'initiative' && board.units.find((unit) => unit.id === action.unit).disordered;
  return mayRun ? { from: motion.from, to: motion.from, angle: 90 } : motion;
}

describe.each([
  ['the base rules', undefined],
  ['the summary', literally.ruleset],
])('turning and shifting the board under %s', (rules, ruleset) => {
  function asymmetriesIn(play, seed, options) {
    const random = randomFrom(`motions of ${seed}`);
    const exchanges = [];
    play({ ...options, seed, ruleset, table: VAST_TABLE, watch: (exchange) => exchanges.push(exchange) });
    expect(exchanges.length).toBeGreaterThan(5);

    return exchanges.flatMap((exchange) => {
      const { id, request } = exchange;
      const motion = motionFor(random, exchange);
      const where = `${id}, seed ${request.dice.seed}, turned ${motion.angle}°`;
      return asymmetriesOf(referee, exchange, ruleset, motion).map((difference) => `${where}: ${difference}`);
    });
  }

  it.each(Object.keys(SCENARIOS))('changes no ruling of the %s scenario', (scenario) => {
    expect(asymmetriesIn(playBattle, `${scenario} under ${rules}`, { scenario, turns: 4 })).toEqual([]);
  });

  it('changes no ruling from a crowded start', () => {
    const seeds = Array.from({ length: BRAWLS }, (_, number) => `brawl ${number} under ${rules}`);
    expect(seeds.flatMap((seed) => asymmetriesIn(playBrawl, seed))).toEqual([]);
  });
});
