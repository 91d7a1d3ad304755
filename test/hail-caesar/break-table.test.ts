import {
  asking,
  attempt,
  blue,
  choose,
  dice,
  diceFor,
  faces,
  having,
  houseRule,
  red,
  rule,
} from '../support/hail-caesar.js';

/** Shot: infantry, cavalry, skirmishers. Melee: the same. B?x breaks if shaken, and C?x with any casualties. */
const TABLE = {
  12: 'H    H    H    H    H    H',
  11: 'H    H    H    H    H    H',
  10: 'H    H    H    H    H    H',
  9: ' H    H    R    H    G    GD',
  8: ' H    H    RD   H    G    B?GD',
  7: ' H    R    RD   G    GD   B',
  6: ' HD/R RD   RD   G    GD   B',
  5: ' HD/R RD   B?RD GD   B?GD B',
  4: ' RD   B?RD C?RD B?GD B?GD B',
  3: ' B?RD B?RD B    B?GD B    B',
  2: ' C?RD C?RD B    B    B    B',
};
const TROOPS = [
  ['medium-infantry', 6],
  ['medium-cavalry', 9],
  ['skirmishers', 6],
];

const stats = { clash: 1, save: 2, stamina: 6 };
const b = (profile, more = {}) => blue('b', profile, 30, 22, { stats, ...more });
const rolling = (total) => dice('break-test', Math.floor(total / 2), Math.ceil(total / 2));
const shots = { shots: [{ shooter: 'a', target: 'b' }] };
const archers = red('a', 'medium-archers', 30, 10);
/** Two sixes, both saved. */
const sixes = [dice('to-hit', 6, 6, 1), dice('morale-save', 6, 6)];
const shot = (target, score, ...script) => rule('shoot', [archers, target], shots, ...sixes, rolling(score), ...script);
/** It loses by one casualty. */
const beaten = (target, score, ...script) =>
  rule(
    'fight',
    [red('a', 'medium-infantry', 30, 20), target],
    { unit: 'a' },
    diceFor('a', 'to-hit', ...faces(6, 1)),
    diceFor('b', 'to-hit', 1),
    dice('morale-save', 1),
    rolling(score + 1),
    ...script,
  );

function fateBy(cell, casualties, move) {
  const [condition, result] = cell.includes('?') ? cell.split('?') : ['', cell];
  if (result === 'B' || (condition === 'B' && casualties >= 6) || (condition === 'C' && casualties > 0)) {
    return { state: 'DESTROYED' };
  }
  const back = { H: 0, R: move, G: 6 }[result[0]];
  return { state: 'IN_PLAY', y: 22 + back, heading: 180, disordered: result.includes('D') };
}

describe.each(Object.entries(TABLE))('a score of %s', (key, row) => {
  const [score, cells] = [Number(key), row.trim().split(/ +/)];

  describe.each(TROOPS.map((troops, index) => [...troops, index]))('for %s', (profile, move, index) => {
    it(`shot, is ${cells[index]}`, () => {
      for (const casualties of [0, 1, 5, 6]) {
        expect(shot(b(profile, { casualties }), score).piece('b')).toMatchObject(
          fateBy(cells[index], casualties, move),
        );
      }
    });

    // A beaten unit is at -1 or worse, so it never scores 12.
    if (score === 12) return;
    it(`in melee, is ${cells[index + 3]}`, () => {
      for (const casualties of [0, 4, 5]) {
        const expected = fateBy(cells[index + 3], casualties + 1, move);
        expect(beaten(b(profile, { casualties }), score).piece('b')).toMatchObject(expected);
      }
    });
  });
});

describe('other troops, shot to a score of 7', () => {
  it.each([
    ['elephant', {}, { y: 22, disordered: false }],
    ['light-artillery', {}, { y: 22, disordered: false }],
    ['light-infantry', {}, { y: 22, disordered: false }],
    ['light-infantry', { formation: 'OPEN_ORDER' }, { y: 28, disordered: true }],
    ['cataphracts', {}, { y: 28, disordered: false }],
    ['heavy-chariots', {}, { y: 28, disordered: false }],
    ['light-chariots', {}, { y: 31, disordered: false }],
    ['light-cavalry', {}, { y: 31, disordered: false }],
    ['light-cavalry', { formation: 'OPEN_ORDER' }, { y: 34, disordered: true }],
    ['horse-archers', {}, { y: 34, disordered: true }],
  ])('%s %j end as %j', (profile, more, expected) => {
    expect(shot(b(profile, more), 7).piece('b')).toMatchObject(expected);
  });
});

describe('hold or retreat', () => {
  const pendingFor = (target) => attempt('shoot', [archers, target], shots, ...sixes, rolling(6), asking).pending;

  it("is the owner's choice", () => {
    expect(pendingFor(b('warband'))).toMatchObject({ for: 'hold-or-retreat', side: 'blue', default: 'HOLD' });
    const ruling = shot(b('warband'), 6, choose('hold-or-retreat', 'RETREAT'));
    expect(ruling.piece('b')).toMatchObject({ y: 28, disordered: false });
  });

  it('is no choice for a square or artillery', () => {
    expect(pendingFor(b('warband', { formation: 'SQUARE' }))).toBeUndefined();
    expect(pendingFor(b('light-artillery'))).toBeUndefined();
  });
});

it('told to retreat, artillery breaks, and a square stays', () => {
  expect(shot(b('light-artillery'), 4).piece('b').state).toBe('DESTROYED');
  expect(shot(b('warband', { formation: 'SQUARE' }), 4).piece('b')).toMatchObject({ y: 22, disordered: true });
});

it('disorder is no modifier, and holding does not end it', () => {
  expect(shot(b('warband', { disordered: true }), 7).piece('b')).toMatchObject({ y: 22, disordered: true });
});

it('a Valiant re-roll stands, though it is worse', () => {
  const script = [choose('valiant-reroll', 'YES'), dice('break-test-reroll', 1, 1)];
  const ruling = shot(b('warband', { casualties: 1, ...having('VALIANT') }), 4, ...script);
  expect(ruling.piece('b').state).toBe('DESTROYED');
});

it.each([
  [6, 3, 'On a score of 3 for infantry, b breaks, as it is shaken.'],
  [5, 3, 'On a score of 3 for infantry, b retreats disordered, as it is not shaken.'],
  [1, 2, 'On a score of 2 for infantry, b breaks, as it has casualties.'],
])('with %i casualties, a score of %i is explained', (casualties, score, text) => {
  expect(shot(b('warband', { casualties }), score).steps.map((step) => step.text)).toContain(text);
});

describe('a club', () => {
  it.each([
    ['warband', { tables: { 'break-test': { 7: { shotInfantry: 'HOLD_DISORDERED' } } } }, { y: 22, disordered: true }],
    ['warband', { tables: { 'break-test': { 7: { shotInfantry: 'GIVE_GROUND' } } } }, { y: 28, disordered: false }],
    ['elephant', { tables: { 'troop-types': { ELEPHANTS: { breakTest: 'CAVALRY' } } } }, { y: 28 }],
    ['horse-archers', { set: { 'open-order-tests-as-skirmishers': false } }, { y: 34, disordered: false }],
    ['medium-cavalry', { modify: [{ roll: 'break-test', when: { cause: 'SHOOTING' }, bonus: 1 }] }, { y: 22 }],
  ])('changes a score of 7 for %s by %j', (profile, effects, expected) => {
    const ruling = shot(b(profile), 7, houseRule(effects));
    expect([ruling.piece('b'), ruling.houseRules]).toMatchObject([expected, ['house']]);
  });

  it('is not credited for a cell that was not read', () => {
    const other = houseRule({ tables: { 'break-test': { 7: { shotCavalry: 'HOLD' } } } });
    expect(shot(b('warband'), 7, other).houseRules).toEqual([]);
  });
});
