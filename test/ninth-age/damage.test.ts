import { at, blue, choose, dice, houseRule, red, rule, times } from '../support/ninth-age.js';

const shot = { shots: [{ shooter: 'S', target: 'N' }] };
const bows = (files, stats = {}, ranks = 1) => blue('S', files, ranks, 20, 10, 0, { profile: 'archers', stats });
const foe = (stats = {}, more = {}) =>
  red('N', 5, 4, 20, 20, 180, { stats: { bodyArmour: 'NONE', ...stats }, ...more });
const hero = (more = {}) => red('H', 1, 1, 0, 0, 0, { profile: 'hero', joined: 'N', ...more });
const fire = (units, ...script) => rule('shoot', units, shot, { seed: 'damage' }, ...script);
const wounds = (count) => [dice('to-hit', ...times(count, 6)), dice('to-wound', ...times(count, 6))];
const needed = (ruling, roll) => ruling.stepsFor(roll).map((step) => step.needed);
const wounded = (ruling) => ruling.stepsFor('to-wound').map(({ target, faces }) => [target, faces.length]);
const fearless = { specialRules: ['FEARLESS'] };

it.each([
  [0, 2],
  [1, 2],
  [2, 3],
  [3, 4],
  [4, 5],
  [5, 6],
  [10, 6],
])('Strength 3 wounds Resilience %d on %d', (resilience, need) => {
  expect(needed(fire([bows(1), foe({ resilience })], dice('to-hit', 6)), 'to-wound')).toEqual([need]);
});

it.each([
  [{ bodyArmour: 'LIGHT' }, 'bow', [6]],
  [{ bodyArmour: 'LIGHT' }, 'crossbow', []],
  [{ bodyArmour: 'PLATE', shield: true, weapon: 'halberd' }, 'bow', [3]],
  [{ armour: 2, bodyArmour: 'HEAVY', shield: true }, 'bow', [2]],
  [{ armour: 6, bodyArmour: 'PLATE' }, 'handgun', [3]],
])('%j saves against a %s on %j', (stats, shootingWeapon, need) => {
  expect(needed(fire([bows(1, { shootingWeapon }), foe(stats)], ...wounds(1)), 'armour-save')).toEqual(need);
});

it.each([
  [{ aegisBonus: { bonus: 2, best: 4 } }, [5], []],
  [{ aegis: 5, aegisBonus: { bonus: 2, best: 4 } }, [4], []],
  [{ aegis: 3, aegisBonus: { bonus: 2, best: 4 } }, [3], []],
  [{ aegis: 5, fortitude: 4 }, [], [4]],
])('%j takes an Aegis of %j or a Fortitude of %j', (stats, aegis, fortitude) => {
  const ruling = fire([bows(1), foe(stats)], ...wounds(1));
  expect([needed(ruling, 'aegis-save'), needed(ruling, 'fortitude-save')]).toEqual([aegis, fortitude]);
});

it.each([
  [{ side: 'red' }, 5],
  [{ side: 'blue' }, 6],
  [{ attackerSide: 'blue', weapon: 'bow' }, 5],
])('a house bonus to saves when %j leaves light armour on %d', (when, need) => {
  const house = houseRule({ modify: [{ roll: 'armour-save', when, bonus: 1 }] });
  expect(needed(fire([bows(1), foe({ bodyArmour: 'LIGHT' })], ...wounds(1), house), 'armour-save')).toEqual([need]);
});

it('credits house tables, even one that takes a save away', () => {
  for (const tables of [{ armour: { LIGHT: { armour: 0 } } }, { 'to-wound': { 0: { need: 6 } } }]) {
    expect(fire([bows(1), foe({ bodyArmour: 'LIGHT' })], ...wounds(1), houseRule({ tables })).houseRules).toEqual([
      'house',
    ]);
  }
});

it('A27: whole models are removed, and the rest is carried', () => {
  const first = fire([bows(7), foe({ health: 3 }, { models: 10, ...fearless })], ...wounds(7)).piece('N');
  expect(first).toMatchObject({ models: 8, damage: 1 });
  expect(fire([bows(2), first], ...wounds(2)).piece('N')).toMatchObject({ models: 7, damage: 0 });
});

it('A28: Multiple Wounds stop at the Health Points of the profile', () => {
  const house = houseRule({ tables: { 'shooting-weapons': { bow: { multipleWounds: 'D6' } } } });
  const ruling = fire([bows(1), foe({ health: 3 }, { damage: 2 })], ...wounds(1), dice('multiple-wounds', 5), house);
  expect(ruling.piece('N')).toMatchObject({ models: 19, damage: 2 });
});

describe('sharing out hits', () => {
  it('five troops shield a Character, unless a house rule asks for more', () => {
    const units = [bows(6), foe({}, { models: 5 }), hero()];
    expect(wounded(fire(units, ...wounds(6)))).toEqual([['N', 6]]);
    const ruling = fire(units, ...wounds(6), houseRule({ set: { 'troops-to-shield-characters': 6 } }));
    expect([wounded(ruling), ruling.houseRules]).toEqual([
      [
        ['N', 5],
        ['H', 1],
      ],
      ['house'],
    ]);
  });

  it('hits at long and short range are shared evenly together', () => {
    const units = [bows(1, {}, 2), foe({}, { models: 1, y: 23.5 }), hero()];
    expect(wounded(fire(units, ...wounds(2), choose('distribute-hit', 'H')))).toEqual([
      ['H', 1],
      ['N', 1],
    ]);
  });

  it('a Champion takes none while a Character can', () => {
    const units = [bows(2), foe({}, { models: 1, specialRules: ['CHAMPION'] }), hero()];
    expect(wounded(fire(units, ...wounds(2)))).toEqual([['H', 2]]);
  });
});

describe('where the survivors stand', () => {
  it('a lone rank shortens from both ends', () => {
    expect(fire([bows(2), foe({}, { models: 5, ...fearless })], ...wounds(2)).piece('N')).toMatchObject(at(20, 20));
  });

  it.each([
    [1, 19.25],
    [2, 20.75],
  ])('the troops stay put when a Character beside them, in file %d, falls', (file, x) => {
    const rider = hero({
      file,
      base: { width: 38.1, depth: 25.4 },
      stats: { health: 1, height: 'LARGE', bodyArmour: 'NONE' },
    });
    const ruling = fire([bows(1), foe(), rider], ...wounds(1), choose('distribute-hit', 'H'));
    expect(ruling.piece('N')).toMatchObject(at(x, 20));
  });
});
