/** The catalogue, against the stat lines of players' army lists. */
import { profiles } from '../../src/systems/hail-caesar/profiles.js';
import { a, b, fight, hitting, misses, needs, saving, shoot, SHOTS } from '../support/hail-caesar-duel.js';
import { houseRule, issuesOf, red, refusal, rule } from '../support/hail-caesar.js';

/** Clash, sustained, short, long, save and stamina. `3/0` is three dice in support, and no missiles. */
const LINES = {
  'heavy-infantry': 'HEAVY_INFANTRY 7 7 3 0 4 6',
  'heavy-pikemen': 'HEAVY_INFANTRY 7 7 3/0 0 4 6 PIKES',
  'heavy-spearmen': 'HEAVY_INFANTRY 7 7 3/0 0 4 6 LONG_SPEARS',
  'heavy-axemen': 'HEAVY_INFANTRY 8 7 2/0 0 4 6 DOUBLE_HANDED_WEAPONS',
  'heavy-recruits': 'HEAVY_INFANTRY 6 6 3 0 4 6',
  'small-heavy-infantry': 'HEAVY_INFANTRY 5 5 2 0 4 4 SMALL',
  'medium-infantry': 'MEDIUM_INFANTRY 6 6 3 0 5 6',
  'medium-archers': 'MEDIUM_INFANTRY 5 5 3 3 5 6',
  'medium-crossbowmen': 'MEDIUM_INFANTRY 5 5 3 3 5 6 CROSSBOWS',
  warband: 'MEDIUM_INFANTRY 9 6 2 0 5 6',
  'large-warband': 'MEDIUM_INFANTRY 11 8 3 0 5 8 LARGE',
  'light-infantry': 'LIGHT_INFANTRY 5 5 3 0 6 6',
  'small-light-infantry': 'LIGHT_INFANTRY 3 3 2 0 6 4 SMALL',
  'light-archers': 'LIGHT_INFANTRY 4 4 3 3 6 6',
  'small-light-archers': 'LIGHT_INFANTRY 3 3 2 2 6 4 SMALL',
  skirmishers: 'SKIRMISHERS 3 2 2 0 0 4 SMALL',
  'skirmish-archers': 'SKIRMISHERS 2 2 2 2 0 4 SMALL',
  slingers: 'SKIRMISHERS 2 2 2 2 0 4 SMALL SLINGS',
  cataphracts: 'CATAPHRACTS 9 6 3/0 0 4 6 KONTOS',
  'javelin-cataphracts': 'CATAPHRACTS 9 6 3 0 4 6',
  'heavy-cavalry': 'HEAVY_CAVALRY 9 6 3 0 4 6',
  'heavy-lancers': 'HEAVY_CAVALRY 9 6 3/0 0 4 6 LANCE',
  'heavy-kontos-cavalry': 'HEAVY_CAVALRY 9 6 3/0 0 4 6 KONTOS',
  'medium-cavalry': 'MEDIUM_CAVALRY 8 5 3 0 5 6',
  'small-medium-cavalry': 'MEDIUM_CAVALRY 6 3 2 0 5 4 SMALL',
  'light-cavalry': 'LIGHT_CAVALRY 7 5 3 0 6 6',
  'small-light-cavalry': 'LIGHT_CAVALRY 5 3 2 0 6 4 SMALL',
  'small-bow-cavalry': 'LIGHT_CAVALRY 5 3 2 2 6 4 SMALL',
  'horse-archers': 'HORSE_ARCHERS 4 2 2 2 6 4 SMALL',
  'light-chariots': 'LIGHT_CHARIOTS 6 5 4 0 4 6',
  'light-spear-chariots': 'LIGHT_CHARIOTS 8 6 2 0 4 6',
  'heavy-chariots': 'HEAVY_CHARIOTS 9 5 3 3 4 6',
  elephant: 'ELEPHANTS 4 3 1 0 4 6',
  'archer-elephant': 'ELEPHANTS 4 3 1 1 4 6',
  'light-artillery': 'ARTILLERY 1 1 2 2 0 3 LIGHT_ARTILLERY',
  'medium-artillery': 'ARTILLERY 1 1 0 3 0 3 MEDIUM_ARTILLERY',
  'heavy-artillery': 'ARTILLERY 1 1 0 3 0 3 HEAVY_ARTILLERY',
  'tiny-unit': 'LIGHT_INFANTRY 1 1 1 0 4 1 TINY',
};

function lineOf({ type, clash, sustained, short, support, long, save, stamina, size, weapon, specialRules = [] }) {
  const extras = [size !== 'STANDARD' && size, weapon, ...specialRules].filter(Boolean);
  return [type, clash, sustained, support ? `${support}/${short}` : short, long, save, stamina, ...extras].join(' ');
}

it('has every stat line, and no other', () => {
  expect(Object.fromEntries(Object.entries(profiles.rows).map(([name, row]) => [name, lineOf(row)]))).toEqual(LINES);
});

it.each(Object.keys(LINES))('%s fights with its clash dice, and then its sustained dice', (name) => {
  const [, clash, sustained] = LINES[name].split(' ').map(Number);
  const first = fight([a(name), b('warband')], misses('a', clash), misses('b', 9));
  expect(fight(first.board, misses('a', sustained), misses('b', 6)).piece('a').roundsFought).toBe(2);
});

it('3/0 supports with three dice, and does not shoot', () => {
  const board = [a('warband'), b('warband'), red('c', 'heavy-pikemen', 30, 18)];
  expect(needs(fight(board, misses('a', 9), misses('c', 3), misses('b', 9)), 'c', 'to-hit')).toEqual([4]);
  expect(refusal('shoot', [a('heavy-pikemen'), b('warband', {}, 5)], SHOTS)).toHaveLength(1);
});

it.each([
  ['small-bow-cavalry', 2],
  ['archer-elephant', 1],
])('%s shoots %i dice at 18"', (name, count) => {
  expect(needs(shoot([a(name), b('warband', {}, 18)], misses('a', count)), 'a', 'to-hit')).toEqual([5]);
});

it('suggests the nearest name for an unknown profile or special rule', () => {
  const problem = (unit) => JSON.stringify(issuesOf(() => rule('measure', [unit], { unit: 'a', target: 'a' })));
  expect(problem(a('heavy-infantri'))).toContain('heavy-infantry');
  expect(problem(a('warband', { specialRules: ['PILLUM'] }))).toContain('PILUM');
});

describe('a club', () => {
  it("may change a profile, which a unit's own stats still override", () => {
    const tougher = houseRule({ tables: { profiles: { warband: { save: 4 } } } });
    const saveOf = (more) => {
      const ruling = shoot(
        [a('medium-archers'), b('warband', more, 10)],
        hitting('a', 5, 1, 1),
        saving('b', 6),
        tougher,
      );
      return [needs(ruling, 'b', 'morale-save'), ruling.houseRules];
    };
    expect([saveOf(), saveOf({ stats: { save: 6 } })]).toEqual([
      [[4], ['house']],
      [[6], []],
    ]);
  });

  it('may add one, with its special rules', () => {
    const scythed = {
      type: 'HEAVY_CHARIOTS',
      clash: 7,
      sustained: 0,
      save: 4,
      stamina: 3,
      specialRules: ['SCYTHED_CHARIOTS'],
    };
    const ruling = fight(
      [a('scythed'), b('warband')],
      misses('a', 7),
      misses('b', 9),
      houseRule({ tables: { profiles: { scythed } } }),
    );
    expect([ruling.piece('a').state, ruling.houseRules]).toEqual(['DESTROYED', ['house']]);
  });
});
