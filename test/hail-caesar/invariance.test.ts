import { asymmetriesOf, randomMotion, VAST_TABLE } from '../support/bot/symmetry.js';
import { playBattle, randomFrom, SCENARIOS } from '../support/hail-caesar-bot/index.js';
import { literally, referee } from '../support/hail-caesar.js';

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
  it.each(Object.keys(SCENARIOS))('changes no ruling of the %s scenario', (scenario) => {
    const seed = `${scenario} under ${rules}`;
    const random = randomFrom(`motions of ${seed}`);
    const exchanges = [];
    playBattle({ scenario, seed, ruleset, turns: 4, table: VAST_TABLE, watch: (exchange) => exchanges.push(exchange) });

    const asymmetries = exchanges.flatMap((exchange) => {
      const { id, request } = exchange;
      const motion = motionFor(random, exchange);
      const where = `${id}, seed ${request.dice.seed}, turned ${motion.angle}°`;
      return asymmetriesOf(referee, exchange, ruleset, motion).map((difference) => `${where}: ${difference}`);
    });

    expect(exchanges.length).toBeGreaterThan(30);
    expect(asymmetries).toEqual([]);
  });
});
