import { playBattle, randomFrom, SCENARIOS } from '../support/bfg-bot/index.js';
import { asymmetriesOf, randomMotion, VAST_TABLE } from '../support/bot/symmetry.js';
import { familiarFaces, referee } from '../support/bfg.js';

describe.each([
  ['the base rules', undefined],
  ['Familiar Faces', familiarFaces.ruleset],
])('turning and shifting the board under %s', (rules, ruleset) => {
  it.each(Object.keys(SCENARIOS))('changes no ruling of the %s scenario', (scenario) => {
    const seed = `${scenario} under ${rules}`;
    const random = randomFrom(`motions of ${seed}`);
    const exchanges = [];
    playBattle({ scenario, seed, ruleset, turns: 5, table: VAST_TABLE, watch: (exchange) => exchanges.push(exchange) });

    const asymmetries = exchanges.flatMap((exchange) => {
      const { id, request } = exchange;
      const motion = randomMotion(random, request.board);
      const where = `${id}, seed ${request.dice.seed}, turned ${motion.angle}°`;
      return asymmetriesOf(referee, exchange, ruleset, motion).map((difference) => `${where}: ${difference}`);
    });

    expect(exchanges.length).toBeGreaterThan(100);
    expect(asymmetries).toEqual([]);
  });
});
