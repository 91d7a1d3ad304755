/** The six blunders, carried out on the table. */
import {
  asking,
  attempt,
  blue,
  commander,
  dice,
  diceFor,
  having,
  houseRule,
  red,
  rule,
} from '../support/hail-caesar.js';

const a = (more, profile = 'heavy-infantry') => red('a', profile, 30, 24, more);
const CREEP = [{ forward: -0.5 }];

/** `a`, with `c` if it is there, is told to edge back, and the order is blundered. */
function blunder(face, units, ...script) {
  const order = {
    units: units.filter(({ id }) => id === 'a' || id === 'c').map(({ id }) => ({ unit: id, path: CREEP })),
  };
  const board = { units, commanders: [commander(30, 20)] };
  return rule('order', board, order, dice('order-test', 6, 6), dice('blunder', face), ...script);
}

describe('in the open', () => {
  it.each([
    [1, { x: 30, y: 12, heading: 180, casualties: 1 }],
    [2, { x: 30, y: 18, heading: 0, casualties: 0 }],
    [3, { x: 24, y: 24, heading: 0 }],
    [4, { x: 36, y: 24, heading: 0 }],
    [5, { x: 30, y: 30, heading: 0 }],
    [6, { x: 30, y: 42, heading: 0 }],
  ])('%i leaves infantry at %j', (face, expected) => {
    const ruling = blunder(face, [a()]);
    expect(ruling.piece('a')).toMatchObject(expected);
    expect(ruling.outcome).toMatchObject({ passed: false, blunder: face, ordersEnded: true });
  });

  it.each([
    [1, 21, 8.412, 210],
    [3, 22.206, 28.5, 30],
    [4, 37.794, 19.5, 30],
    [5, 34.5, 31.794, 30],
  ])('%i takes cavalry on a heading of 30 to (%d, %d)', (face, x, y, heading) => {
    const unit = blunder(face, [a({ heading: 30 }, 'medium-cavalry')]).piece('a');
    expect(unit).toMatchObject({ x: expect.closeTo(x, 2), y: expect.closeTo(y, 2), heading });
  });

  it('asks for the die', () => {
    const board = { units: [a()], commanders: [commander(30, 20)] };
    const { pending } = attempt('order', board, { units: [{ unit: 'a', path: CREEP }] }, dice('order-test', 6, 6));
    expect(pending).toMatchObject({ kind: 'ROLL', for: 'blunder', count: 1 });
  });

  it.each([
    [{ tables: { blunders: { 6: { moves: 2 } } } }, { x: 30, y: 36 }],
    [{ tables: { blunders: { 6: { direction: 'LEFT', casualties: 2 } } } }, { x: 12, y: 24, casualties: 2 }],
    [{ set: { 'distance-scale': 0.5 } }, { x: 30, y: 33 }],
  ])('under %j a 6 ends at %j', (effects, expected) => {
    const ruling = blunder(6, [a()], houseRule(effects));
    expect([ruling.piece('a'), ruling.houseRules]).toMatchObject([expected, ['house']]);
  });
});

describe('the casualty of a 1', () => {
  it('may shake a unit, with no test, and is dropped if it was shaken already', () => {
    expect(blunder(1, [a({ casualties: 5 })]).outcome.effects).toMatchObject([{ casualties: 1, shaken: true }]);
    expect(blunder(1, [a({ casualties: 6 })]).piece('a')).toMatchObject({ casualties: 6, y: 12 });
  });

  it('shatters a shaken tiny unit', () => {
    expect(blunder(1, [a({ casualties: 1 }, 'tiny-unit')]).piece('a').state).toBe('DESTROYED');
  });
});

describe('near the enemy', () => {
  const foe = (inches, profile = 'warband') => blue('foe', profile, 30, 26 + inches);

  it.each([
    [5, 6, true],
    [5, 7, undefined],
    [6, 18, true],
  ])('%i with an enemy %i" ahead leaves charging %s', (face, inches, charging) => {
    const unit = blunder(face, [a(), foe(inches)]).piece('a');
    expect([unit.y, unit.charging]).toEqual([face === 5 ? 30 : 42, charging]);
  });

  it.each([
    ['a shaken unit', a({ casualties: 6 }), foe(10)],
    ['a column', a({ formation: 'COLUMN' }), foe(10)],
    ['skirmishers', a({}, 'skirmishers'), foe(10)],
    ['cavalry before pikes', a({}, 'medium-cavalry'), foe(10, 'heavy-pikemen')],
  ])('%s may not charge, and stops 1" short', (_, unit, enemy) => {
    const after = blunder(6, [unit, enemy]).piece('a');
    expect([after.y, after.charging]).toEqual([33, undefined]);
  });

  it('the enemy responds to a blundered charge', () => {
    const board = { units: [a(), foe(5)], commanders: [commander(30, 20)] };
    const script = [dice('order-test', 6, 6), dice('blunder', 5)];
    const { pending } = attempt('order', board, { units: [{ unit: 'a', path: CREEP }] }, ...script, asking);
    expect(pending).toMatchObject({ for: 'charge-reaction', unit: 'foe', side: 'blue' });
  });

  it('a unit drifts sideways, though it could not have been ordered to', () => {
    expect(blunder(3, [a(), foe(8, 'heavy-spearmen')]).piece('a').x).toBe(24);
  });

  it('a unit that flees into an enemy does not charge it', () => {
    const unit = blunder(1, [a(), blue('foe', 'warband', 30, 14, { heading: 0 })]).piece('a');
    expect([unit.y, unit.charging]).toEqual([17, undefined]);
  });

  it('a unit does not turn about into an enemy that touches its rear', () => {
    const board = { units: [a(), blue('foe', 'warband', 30, 22)], commanders: [commander(30, 28)] };
    const order = { units: [{ unit: 'a', path: [{ forward: 6 }] }] };
    const ruling = rule('order', board, order, dice('order-test', 6, 6), dice('blunder', 1));
    expect(ruling.piece('a')).toMatchObject({ y: 24, heading: 0, casualties: 1 });
  });

  it('Eager count a blundered order to charge as a 6, with no die', () => {
    const board = { units: [a(having('EAGER')), foe(15)], commanders: [commander(30, 20)] };
    const { outcome } = rule('order', board, { units: [{ unit: 'a', charge: 'foe' }] }, dice('order-test', 6, 6));
    expect(outcome).toMatchObject({ blunder: 6, units: [{ charged: 'foe' }] });
  });
});

describe('among friends', () => {
  it.each([
    [3, [24, 30]],
    [4, [36, 42]],
  ])('a line that shares a %i slides along together', (face, xs) => {
    const ruling = blunder(face, [a(), red('c', 'warband', 36, 24)]);
    expect([ruling.piece('a').x, ruling.piece('c').x]).toEqual(xs);
  });

  it.each([
    [1, [12, 10]],
    [2, [18, 16]],
    [5, [30, 28]],
  ])('two ranks that share a %i do not pass through each other', (face, ys) => {
    const board = { units: [a(), red('c', 'warband', 30, 22)], commanders: [commander(30, 20)] };
    const order = { units: ['a', 'c'].map((unit) => ({ unit, path: [{ forward: 6 }] })) };
    const ruling = rule('order', board, order, dice('order-test', 6, 6), dice('blunder', face));
    expect([ruling.piece('a').y, ruling.piece('c').y]).toEqual(ys);
  });

  it('a unit passes through a friend, and both test', () => {
    const script = [diceFor('a', 'disorder-test', 4), diceFor('friend', 'disorder-test', 3)];
    const ruling = blunder(2, [a(), red('friend', 'warband', 30, 21)], ...script);
    expect([ruling.piece('a'), ruling.piece('friend')]).toMatchObject([
      { y: 18, disordered: false },
      { disordered: true },
    ]);
  });

  it('a unit stops at a friend that it cannot clear', () => {
    expect(blunder(4, [a(), red('friend', 'warband', 38, 24)]).piece('a').x).toBe(32);
  });
});

describe('with nowhere to go', () => {
  it('a square stays', () => {
    const board = { units: [a({ formation: 'SQUARE' })], commanders: [commander(30, 20)] };
    const order = { units: [{ unit: 'a', path: [{ formation: 'BATTLE_LINE' }] }] };
    const ruling = rule('order', board, order, dice('order-test', 6, 6), dice('blunder', 6));
    expect(ruling.piece('a')).toMatchObject({ y: 24, formation: 'SQUARE' });
  });

  it.each([
    [7, 'IN_PLAY'],
    [6.9, 'OFF_TABLE'],
  ])('a move back from y = %d leaves a unit %s', (y, state) => {
    const board = { units: [a({ y })], commanders: [commander(30, y, { joined: 'a' })] };
    const script = [dice('order-test', 6, 6), dice('blunder', 2)];
    const ruling = rule('order', board, { units: [{ unit: 'a', path: CREEP }] }, ...script);
    expect([ruling.piece('a').state, ruling.piece('legate').state]).toEqual([state, 'IN_PLAY']);
  });
});
