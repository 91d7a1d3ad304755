import { codesOf } from '../support/bfg-ordnance.js';
import { refusal, rule, ship } from '../support/bfg.js';

describe('the halves of a split salvo', () => {
  const launcher = ship('lunar', 50, 20, 0, {
    stats: { weapons: [{ mount: 'PROW', kind: 'TORPEDOES', strength: 8 }] },
  });
  const split = (...headings) => ({ ship: 'lunar', salvoes: headings.map((heading) => ({ strength: 4, heading })) });
  const launched = (board, action) => rule('launch-torpedoes', board, action).outcome.launched;

  // At 20 cm, 5° is 1.7 cm aside and 10° is 3.5. A salvo touches a small base up to 2.85 cm from its line.
  it('may not both reach one enemy ship', () => {
    const board = [launcher, ship('murder', 50, 40)];
    expect(codesOf(refusal('launch-torpedoes', board, split(-5, 5)))).toEqual(['SPLIT_AT_ONE_TARGET']);
    expect(launched(board, split(0, 10))).toHaveLength(2);
  });

  it('may point at a ship that neither reaches before it moves', () => {
    expect(launched([launcher, ship('murder', 50, 55)], split(-2, 2))).toHaveLength(2);
  });

  it('may point at a ship that a moon shelters', () => {
    const terrain = [{ id: 'moon', kind: 'MOON', circle: { x: 50, y: 30, radius: 2 } }];
    expect(launched({ ships: [launcher, ship('murder', 50, 40)], terrain }, split(-5, 5))).toHaveLength(2);
  });
});
