import { profiles } from '../../src/systems/ninth-age/profiles.js';
import { B, fight, misses, needed } from '../support/ninth-age-melee.js';
import { dice, houseRule, issuesOf } from '../support/ninth-age.js';

const fearless = B(7, 1, {}, { specialRules: ['UNBREAKABLE', 'FEARLESS'] });

function one(profile, more = {}, base = profiles.rows[profile].base) {
  return { id: 'A', side: 'blue', profile, x: 20, y: 21 - (base.depth ?? base.diameter) / 25.4 / 2, ...more };
}

const blows = (unit) =>
  fight([unit, { ...fearless, stats: { ...fearless.stats, health: 20 } }], { seed: 'profiles' })
    .steps.filter((step) => ['allocating-attacks', 'special-attacks'].includes(step.rule) && step.measurement)
    .map(({ measurement: { of, value } }) => (of === 'attacks' ? value : of));

const EXPECTED = {
  infantry: [1],
  archers: [1],
  skirmishers: [1],
  'large-infantry': [3, 'hits'],
  cavalry: [1, 1],
  chariot: [2, 2],
  monster: [5, 'hits'],
  hero: [3],
  'mounted-hero': [3, 1],
  cannon: [3],
  catapult: [3],
  flamethrower: [3],
  'volley-gun': [3],
};

it.each(Object.keys(profiles.rows))('%s fights as it is listed', (profile) => {
  expect(blows(one(profile))).toEqual(EXPECTED[profile]);
});

it.each([
  ['infantry', 6],
  ['cavalry', 3],
  ['hero', 5],
  ['monster', 4],
])('%s saves on %d+', (profile, score) => {
  const foe = { ...fearless, models: 1, stats: { attacks: 1, agility: 10, health: 20 } };
  const ruling = fight([one(profile), foe], dice('to-hit', 6), dice('to-wound', 6), { seed: 'saves' });
  expect(needed(ruling, 'armour-save')[0]).toBe(score);
});

describe("a club's catalogue", () => {
  const club = (rows) => houseRule({ tables: { profiles: rows } });

  it('changes a profile and is credited, unless the unit has that stat of its own', () => {
    const keen = club({ infantry: { attacks: 2 } });
    expect(fight([one('infantry'), fearless], misses(2), keen).houseRules).toEqual(['house']);
    expect(fight([one('infantry', { stats: { attacks: 1 } }), fearless], misses(1), keen).houseRules).toEqual([]);
  });

  it('is credited for Agility and for a weapon', () => {
    for (const infantry of [{ agility: 6 }, { weapon: 'halberd' }])
      expect(fight([one('infantry'), fearless], misses(1), club({ infantry })).houseRules).toEqual(['house']);
  });

  it('adds a profile, which needs a whole base', () => {
    const base = { width: 25, depth: 25 };
    fight([one('orcs', {}, base), fearless], misses(2), club({ orcs: { base, weapon: 'paired-weapons' } }));
    expect(issuesOf(() => club({ orcs: { base: { width: 25 } } }))).toHaveLength(1);
  });

  it.each([
    ['weapon', 'halbert', 'halberd'],
    ['shootingWeapon', 'lonbow', 'longbow'],
  ])('is refused for a misspelt %s', (column, typed, meant) => {
    expect(issuesOf(() => club({ infantry: { [column]: typed } }))).toEqual([
      { pointer: `/rules/0/tables/profiles/infantry/${column}`, message: expect.stringContaining(`"${meant}"?`) },
    ]);
  });
});

it.each([
  [{ profile: 'infantri' }, /infantry/],
  [{ stats: { weapon: 'lance' } }, /INFANTRY cannot use/],
  [{ stats: { weapon: 'halbert' } }, /halberd/],
  [{ specialRules: ['HATRID'] }, /HATRED/],
])('%j is malformed', (more, message) => {
  expect(issuesOf(() => fight([one('infantry', more), fearless]))[0].message).toMatch(message);
});
