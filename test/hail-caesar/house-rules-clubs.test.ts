/** Rules that real clubs play, each written as data. */
import { a, ADVANCE, b, CHARGE, hitting, led, needs, saving, shoot, SHOTS } from '../support/hail-caesar-duel.js';
import { attempt, codesOf, commander, dice, houseRule, rule, shipped } from '../support/hail-caesar.js';

const scale = (factor) => houseRule({ set: { 'distance-scale': factor } });
const neededFor = (board, order, ...script) =>
  needs(rule('order', board, order, dice('order-test', 5, 6), ...script), 'a', 'order-test')[0];
const going = (leg) => ({ units: [{ unit: 'a', path: [leg] }] });

describe.each([
  ['inches read as centimetres', shipped('starter/hail-caesar-centimetres@1'), 'centimetres', 18 / 2.54],
  ['half distances', shipped('starter/hail-caesar-half-scale@1'), 'half-scale', 9],
  ['2.5 cm to the inch', scale(2.5 / 2.54), 'house', 45 / 2.54],
  ['two-thirds distances', scale(2 / 3), 'house', 12],
])('%s', (_, ruleset, credited, eighteen) => {
  const archersAt = (inches) => [a('medium-archers'), b('warband', {}, inches)];

  it('shortens three moves of infantry, and leaves their base alone', () => {
    const ruling = rule('order', led(a('heavy-infantry')), ADVANCE, dice('order-test', 1, 1), ruleset);
    expect(ruling.piece('a')).toMatchObject({ y: expect.closeTo(20 + eighteen, 3), frontage: 152.4 });
    expect(ruling.houseRules).toEqual([credited]);
  });

  it('shortens a bow as much', () => {
    expect(shoot(archersAt(eighteen), hitting('a', 1, 1, 1), ruleset).houseRules).toEqual([credited]);
    const ruling = attempt('shoot', archersAt(eighteen + 0.01), SHOTS, ruleset);
    expect([codesOf(ruling.violations), ruling.houseRules]).toEqual([['OUT_OF_RANGE'], [credited]]);
  });

  it('shortens a commander\'s 12", and a retreat\'s 6"', () => {
    const from = (inches) => ({ units: [a('warband')], commanders: [commander(30, 19 - inches)] });
    const twelve = (eighteen * 2) / 3;
    expect([twelve, twelve + 0.01].map((inches) => neededFor(from(inches), ADVANCE, ruleset))).toEqual([8, 7]);
    const ruling = shoot(archersAt(2), hitting('a', 6, 1, 1), saving('b', 6), dice('break-test', 2, 2), ruleset);
    expect(ruling.piece('b').y).toBeCloseTo(24 + eighteen / 3, 3);
  });
});

describe('barbarians advance readily, and levies prefer safety', () => {
  // The club adds to the dice, where less is better, so each sign is reversed.
  const mutford = houseRule({
    modify: [
      { roll: 'order-test', when: { tags: 'barbarian', direction: 'ADVANCE' }, bonus: 1 },
      { roll: 'order-test', when: { tags: 'barbarian', direction: ['RETIRE', 'NEITHER'] }, bonus: -1 },
      { roll: 'order-test', when: { specialRules: 'LEVY', direction: 'ADVANCE' }, bonus: -1 },
      { roll: 'order-test', when: { specialRules: 'LEVY', direction: 'RETIRE' }, bonus: 1 },
    ],
  });
  const orders = [going({ forward: 6 }), CHARGE, going({ forward: -2 }), going({ formation: 'PHALANX', depth: 50.8 })];
  const board = (more) => led(a('warband', more), b('heavy-infantry', {}, 15));

  it.each([
    [{ tags: ['barbarian'] }, [9, 9, 7, 7]],
    [{ specialRules: ['LEVY'] }, [7, 7, 9, 8]],
    [{}, [8, 8, 8, 8]],
  ])('%j advance, charge, retire and re-form on %j', (more, needed) => {
    expect(orders.map((order) => neededFor(board(more), order, mutford))).toEqual(needed);
  });

  it('turns a failed 9 into one move, is credited, and leaves a natural 12 a blunder', () => {
    const barbarians = board({ tags: ['barbarian'] });
    const ruling = rule('order', barbarians, orders[0], dice('order-test', 4, 5), mutford);
    expect([ruling.piece('a').y, ruling.houseRules]).toEqual([26, ['house']]);
    expect(
      rule('order', barbarians, orders[0], dice('order-test', 6, 6), dice('blunder', 3), mutford).outcome.blunder,
    ).toBe(3);
  });
});

it('Gallic commanders are 9 when they order a charge, and 7 otherwise', () => {
  const gallic = houseRule({
    modify: [
      { roll: 'order-test', when: { commanderTags: 'gallic', order: 'CHARGE' }, bonus: 1 },
      { roll: 'order-test', when: { commanderTags: 'gallic', order: ['MOVE', 'FOLLOW_ME', 'RALLY'] }, bonus: -1 },
    ],
  });
  const under = (...tags) => ({
    units: [a('warband', { casualties: 2 }), b('heavy-infantry', {}, 15)],
    commanders: [commander(30, 16, { tags })],
  });
  const step = going({ forward: 1 });
  expect([CHARGE, step].map((order) => neededFor(under('gallic'), order, gallic))).toEqual([9, 7]);
  expect([CHARGE, step].map((order) => neededFor(under('roman'), order, gallic))).toEqual([8, 8]);
  const rally = rule('rally', under('gallic'), { unit: 'a' }, dice('order-test', 4, 4), gallic);
  expect([rally.outcome.passed, rally.houseRules]).toEqual([false, ['house']]);
});

describe('a break table that is kinder to unshaken infantry under fire, and harsher on skirmishers', () => {
  const chart = houseRule({
    tables: {
      'break-test': {
        '2-4': { shotInfantry: 'BREAK_IF_SHAKEN_ELSE_HOLD_DISORDERED', shotSkirmishers: 'BREAK' },
        '5-7': { shotInfantry: 'HOLD', shotSkirmishers: 'BREAK' },
      },
    },
  });
  const tested = (target, rolled, ...script) =>
    shoot(
      [a('medium-archers'), target],
      hitting('a', 6, 6, 1),
      saving('b', 6, 6),
      dice('break-test', ...rolled),
      ...script,
    );
  const skirmishers = b('skirmishers', { stats: { save: 6 } }, 10);
  const infantry = (casualties) => b('medium-infantry', { casualties }, 10);

  it.each([
    [infantry(1), [1, 1], { state: 'DESTROYED' }, { state: 'IN_PLAY', y: 32, disordered: true }],
    [infantry(1), [3, 3], { disordered: true }, { disordered: false }],
    [infantry(6), [2, 2], { state: 'IN_PLAY', y: 38 }, { state: 'DESTROYED' }],
    [skirmishers, [3, 4], { state: 'IN_PLAY', y: 38 }, { state: 'DESTROYED' }],
  ])('changes result %#', (target, rolled, base, changed) => {
    expect(tested(target, rolled).piece('b')).toMatchObject(base);
    const ruling = tested(target, rolled, chart);
    expect([ruling.piece('b'), ruling.houseRules]).toMatchObject([changed, ['house']]);
  });

  it('leaves the other cells alone', () => {
    const ruling = tested(b('medium-cavalry', {}, 10), [3, 4], chart);
    expect([ruling.piece('b').y, ruling.houseRules]).toEqual([41, []]);
  });
});
