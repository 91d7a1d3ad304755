import { along, belt, forward } from '../support/bfg-movement.js';
import { gunship, lances, shot, toStarboard } from '../support/bfg-gunnery.js';
import { referee, ship } from '../support/bfg.js';
import { chanceOf, oddsFor } from '../support/odds.js';

const chance = (odds, key) => chanceOf(odds.of(key), (value) => value > 0);
const lanceAt = (target) =>
  oddsFor(
    referee,
    'shoot',
    { ships: [gunship([lances(1)]), target] },
    { shots: [shot('gunship', target.id, 'starboard-lances')] },
  );

describe('the odds of harm', () => {
  it('count a ship lost in the warp as worse than crippled', () => {
    const board = { ships: [ship('lunar', 50, 20)], terrain: [belt('WARP_RIFT', 25)] };
    const odds = oddsFor(referee, 'move', board, along('lunar', forward(10)));
    // 35 of the 216 throws of 3D6 come to 7 or less.
    expect(chance(odds, 'destroyed lunar')).toBeCloseTo(181 / 216);
    expect(chance(odds, 'crippled lunar')).toBeCloseTo(181 / 216);
  });

  it('count the loss of a ship that was crippled already as worse than crippled', () => {
    const odds = lanceAt(toStarboard('lunar', 25, 'closing', { damage: 7, stats: { shields: 0 } }));
    expect(chance(odds, 'destroyed lunar')).toBeCloseTo(1 / 2);
    expect(chance(odds, 'crippled lunar')).toBeCloseTo(1 / 2);
  });

  it.each(['DRIFTING_HULK', 'BLAZING_HULK'])('count a %s as destroyed only if it explodes', (state) => {
    const odds = lanceAt(toStarboard('lunar', 25, 'closing', { damage: 8, state }));
    // A hit on 4+, and then 9 or more on 2D6.
    expect(chance(odds, 'destroyed lunar')).toBeCloseTo((1 / 2) * (10 / 36));
  });
});
