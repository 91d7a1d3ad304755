import {
  at,
  blue,
  box,
  choose,
  codes,
  dice,
  diceFor,
  houseRule,
  red,
  refusal,
  rule,
  times,
} from '../support/ninth-age.js';

const fight = (board, ...script) => rule('fight', board, { unit: 'A' }, ...script);
const harmless = { attacks: 0, bodyArmour: 'NONE' };
const inch = { width: 25.4, depth: 25.4 };
const one = (stats, more = {}) => blue('A', 1, 1, 20, 20.5, 0, { stats, ...more });
const dummy = (stats = {}, more = {}) =>
  red('B', 1, 1, 20, 21.5, 180, { stats: { ...harmless, ...stats }, specialRules: ['UNBREAKABLE'], ...more });
const needed = (ruling, roll) => ruling.stepsFor(roll).map((step) => step.needed);

describe('C1: a full round', () => {
  const kit = { specialRules: ['STANDARD_BEARER'] };
  const units = [
    blue('A', 5, 4, 20, 19, 0, { ...kit, charging: true, stats: { shield: true, weapon: 'halberd' } }),
    red('B', 5, 5, 20, 23.5, 180, { ...kit, stats: { shield: true } }),
  ];
  const script = [
    diceFor('A', 'to-hit', 1, 2, 3, 3, 4, 4, 5, 5, 6, 6),
    diceFor('A', 'to-wound', 1, 2, 3, 4, 5, 6),
    diceFor('B', 'armour-save', 6, 5, 2, 1),
    diceFor('B', 'to-hit', 1, 1, 2, 2, 3, 3, 4, 4, 5, 6),
    diceFor('B', 'to-wound', 2, 3, 4, 5),
    diceFor('A', 'armour-save', 3, 4),
    dice('break-test', 3, 4),
  ];

  it('is lost by one, and held by a Steadfast unit', () => {
    const ruling = fight(units, ...script);
    expect(ruling.board.units.map(({ models }) => models)).toEqual([18, 22]);
    expect(ruling.outcome).toMatchObject({ scores: [{ score: 7 }, { score: 6 }], winner: 'blue', broken: [] });
  });

  it('breaks it in a forest', () => {
    expect(fight({ units, terrain: [box('wood', 'FOREST', 10, 30, 21, 30)] }, ...script).outcome.broken).toEqual(['B']);
  });

  it('lets the loser test to reform, keeping its contact', () => {
    const { board } = fight(units, ...script);
    const wider = { unit: 'B', files: 7, to: { x: 20, y: 23 } };
    expect(rule('combat-reform', board, wider, dice('combat-reform-test', 3, 4)).piece('B').files).toBe(7);
    expect(codes(refusal('combat-reform', board, { unit: 'B', to: { x: 23, y: 23.5 } }))).toEqual(['CANNOT_REFORM']);
  });
});

it('A22: paired weapons add an attack, and attacks may be split', () => {
  const hero = {
    id: 'H',
    side: 'red',
    profile: 'hero',
    base: inch,
    joined: 'B',
    x: 0,
    y: 0,
    stats: { attacks: 0, defensiveSkill: 8 },
  };
  const units = [
    one({ attacks: 2, weapon: 'paired-weapons' }),
    red('B', 2, 1, 20, 21.5, 180, { models: 1, stats: { ...harmless, defensiveSkill: 2 } }),
    hero,
  ];
  const ruling = fight(units, choose('allocate-attacks', 'SPLIT', 'B', 'B', 'H'), dice('to-hit', 1, 1, 1));
  expect(ruling.stepsFor('to-hit')).toMatchObject([
    { faces: [1, 1], needed: 3 },
    { faces: [1], needed: 5 },
  ]);
});

it('A24: a score that is set is then modified', () => {
  const set = houseRule({ tables: { 'to-hit': { '-5': { need: 4 } } } });
  const units = [one({}, { specialRules: ['LIGHTNING_REFLEXES'] }), dummy({ defensiveSkill: 8 })];
  expect(needed(fight(units, dice('to-hit', 1), set), 'to-hit')).toEqual([3]);
});

const wounding = [dice('to-hit', 6), dice('to-wound', 6)];

it('A25: armour adds up', () => {
  const knight = dummy({ armour: 2, bodyArmour: 'HEAVY', shield: true });
  const ruling = fight([one({ armourPenetration: 1 }), knight], ...wounding, dice('armour-save', 3));
  expect(ruling.stepsFor('armour-save')).toMatchObject([{ needed: 3, text: expect.stringContaining('Armour 5') }]);
});

it('A26: a bonus grants an Aegis save where there was none', () => {
  const ruling = fight([one({}), dummy({ aegisBonus: { bonus: 2, best: 4 } })], ...wounding, dice('aegis-save', 5));
  expect(needed(ruling, 'aegis-save')).toEqual([5]);
});

it('A27: whole models are removed, and the remainder is carried', () => {
  const trolls = red('B', 5, 2, 20, 22, 180, { stats: { ...harmless, health: 3 }, specialRules: ['UNBREAKABLE'] });
  const first = fight([one({ attacks: 7 }), trolls], dice('to-hit', ...times(7, 6)), dice('to-wound', ...times(7, 6)));
  expect(first.piece('B')).toMatchObject({ models: 8, damage: 1 });
  const second = fight(first.board, dice('to-hit', 6, 6, ...times(5, 1)), dice('to-wound', 6, 6));
  expect(second.piece('B')).toMatchObject({ models: 7, damage: 0 });
});

it.each([0, 2])('A28: Multiple Wounds stop at the profile, with %d damage carried', (damage) => {
  const trolls = dummy({ health: 3 }, { models: 3, files: 3, damage });
  const ruling = fight([one({ multipleWounds: 'D6' }), trolls], ...wounding, dice('multiple-wounds', 5));
  expect(ruling.outcome.effects).toMatchObject([{ unit: 'B', damage: 3 }]);
});

it.each([
  [[2, 3], []],
  [[3, 3], ['B']],
])('A33: losing by 3 on Discipline 8, %j breaks %j', (faces, broken) => {
  const loser = dummy({ discipline: 8, health: 5 }, { specialRules: [] });
  const ruling = fight(
    [one({ attacks: 3 }), loser],
    dice('to-hit', 6, 6, 6),
    dice('to-wound', 6, 6, 6),
    dice('break-test', ...faces),
  );
  expect(ruling.outcome.broken).toEqual(broken);
});

it('A34: a Decimated unit rallies on half, unless a Character lifts it', () => {
  const remnant = blue('U', 5, 2, 20, 20, 0, {
    models: 9,
    startingModels: 40,
    fleeing: true,
    stats: { discipline: 8 },
  });
  const hero = {
    id: 'H',
    side: 'blue',
    profile: 'hero',
    base: inch,
    joined: 'U',
    x: 0,
    y: 0,
    stats: { health: 2, discipline: 8 },
  };
  const score = (units) => needed(rule('rally', units, { unit: 'U' }, dice('rally-test', 1, 1)), 'rally-test');
  expect([score([remnant]), score([remnant, hero])]).toEqual([[4], [8]]);
});

it('C10: Stubborn and the Battle Standard lessen the losses of the Undead', () => {
  const undead = red('B', 5, 6, 20, 24, 180, { stats: harmless, specialRules: ['UNDEAD', 'STUBBORN'], models: 26 });
  const bearer = { id: 'H', side: 'red', profile: 'hero', x: 30, y: 24 };
  const board = { units: [one({ attacks: 11 }), undead, bearer], armies: [{ side: 'red', battleStandard: 'H' }] };
  // Eleven wounds leave three Full Ranks, and so a Rank Bonus of 2 and a defeat by 9.
  const ruling = fight(board, dice('to-hit', ...times(11, 6)), dice('to-wound', ...times(11, 6)));
  expect(ruling.piece('B').models).toBe(26 - 11 - 3);
});

it('a chariot strikes first with Impact Hits, and a monster stomps last', () => {
  const foe = red('B', 5, 2, 20, 22, 180, { stats: harmless, specialRules: ['UNBREAKABLE', 'FEARLESS'] });
  const rolls = (profile) =>
    fight([{ id: 'A', side: 'blue', profile, x: 20, y: 21 - 50 / 25.4, charging: true }, foe], { seed: 'x' })
      .steps.map((step) => step.for)
      .filter((id) => /hit/.test(id ?? ''));
  expect(rolls('chariot')).toEqual(['impact-hits', 'to-hit', 'to-hit']);
  expect(rolls('monster')).toEqual(['to-hit', 'stomp-hits']);
});

it('slides an attacker back into contact when the rear rank falls', () => {
  const units = [
    blue('A', 1, 1, 20, 23.5, 180),
    red('B', 3, 2, 20, 22, 180, { models: 4, stats: harmless, specialRules: ['UNBREAKABLE'] }),
  ];
  expect(fight(units, ...wounding).piece('A')).toMatchObject(at(20, 22.5));
});
