/** House rules and special rules, where one part of the game meets another. */
import {
  asking,
  attempt,
  blue,
  commander,
  dice,
  having,
  houseRule,
  issuesOf,
  literally,
  red,
  referee,
  refusal,
  rule,
} from '../support/hail-caesar.js';
import { a, b, box, fight, friend, suffers, throws } from '../support/hail-caesar-melee.js';

it('artillery that a club lets fall back may choose to retreat', () => {
  const board = [red('a', 'medium-archers', 30, 10), blue('b', 'light-artillery', 30, 22)];
  const shots = { shots: [{ shooter: 'a', target: 'b' }] };
  const script = [dice('to-hit', 6, 1, 1), dice('break-test', 3, 3), asking];
  const mobile = houseRule({ set: { 'guns-and-wagons-break': false } });
  expect(attempt('shoot', board, shots, ...script).status).toBe('RESOLVED');
  expect(attempt('shoot', board, shots, ...script, mobile).pending).toMatchObject({ for: 'hold-or-retreat' });
});

it('open order that tests as infantry takes its supports back with it', () => {
  const board = [a('light-infantry', { formation: 'OPEN_ORDER' }), b(), friend('left', 24, 20)];
  const script = [throws('a', 5), throws('left', 3), throws('b', 6, 1), suffers('a', 1), dice('break-test', 4, 4)];
  const ruling = fight(board, ...script, houseRule({ set: { 'open-order-tests-as-skirmishers': false } }));
  expect([ruling.piece('a').y, ruling.piece('left').y]).toEqual([14, 14]);
});

describe('an order', () => {
  const boardOf = (more) => ({
    units: [a('warband', more), blue('b', 'warband', 30, 39)],
    commanders: [commander(30, 16)],
  });

  it('to follow a commander into a charge is a charge, to a house rule', () => {
    const bold = houseRule({ modify: [{ roll: 'order-test', when: { order: 'CHARGE' }, bonus: 1 }] });
    const passes = (move) =>
      rule('follow-me', boardOf(), { unit: 'a', ...move }, dice('order-test', 4, 5), bold).outcome.passed;
    expect([passes({ charge: 'b' }), passes({ path: [{ forward: 6 }] })]).toEqual([true, false]);
  });

  it.each([
    ['MILITIA', 'EAGER'],
    ['EAGER', 'MILITIA'],
  ])('gives the same moves whether %s is listed before %s or not', (...rules) => {
    const ruling = rule('order', boardOf(having(...rules)), { units: [{ unit: 'a', charge: 'b' }] }, literally);
    expect(ruling.piece('a').y).toBe(26);
  });
});

it('credits the house rule that gave a profile its special rule', () => {
  const armed = houseRule({ tables: { profiles: { 'medium-infantry': { specialRules: ['PILUM'] } } } });
  const ruling = fight([a(), b('warband')], throws('a', 6, 1), throws('b', 9), dice('morale-save', 6), armed);
  expect([ruling.stepsFor('morale-save')[0].needed, ruling.houseRules]).toEqual([6, ['house']]);
});

it('a winner cannot gain ground by re-forming to a great depth', () => {
  const deep = { unit: 'a', formation: 'PHALANX', depth: 900 };
  expect(refusal('reform', [a('medium-infantry', { mayReform: true })], deep)).toMatchObject([{ code: 'TOO_FAR' }]);
});

it('a move on initiative that terrain cuts short is refused for that reason', () => {
  const board = { units: [a(), blue('b', 'warband', 30, 33)], terrain: [box('wall', 'OBSTACLE', 20, 23, 40, 23.5)] };
  const [{ code, text }] = refusal('initiative', board, { unit: 'a', path: [{ forward: 5 }] });
  expect([code, text]).toEqual(['TOO_FAR', expect.stringContaining('wall')]);
});

describe('a charger', () => {
  const charge = { units: [{ unit: 'a', charge: 'b' }] };
  const lineUp = (...units) =>
    rule('order', { units, commanders: [commander(20, 12)] }, charge, dice('order-test', 1, 1)).piece('a');

  it('lines up on the table, though it overhung the edge as it turned', () => {
    const charger = red('a', 'medium-cavalry', 20, 2, { heading: 180 });
    expect(lineUp(charger, blue('b', 'medium-infantry', 10, 2, { heading: 90, frontage: 50.8 })).y).toBeCloseTo(3, 6);
  });

  it('is set exactly beside a neighbour, and not within the tolerance of it', () => {
    const target = blue('b', 'large-warband', 22, 26, { frontage: 304.8 });
    expect(lineUp(red('a', 'warband', 20, 16), target, friend('beside', 25.99, 23)).x).toBeCloseTo(19.99, 6);
  });
});

it('skirmishers in testudo open into a formation that they can hold', () => {
  const board = [a('skirmishers', { formation: 'TESTUDO', ...having('TESTUDO') }), blue('b', 'skirmishers', 30, 25)];
  expect(rule('initiative', board, { unit: 'a', charge: 'b' }).piece('a').formation).toBe('OPEN_ORDER');
});

it('a commander cannot be with a unit that is far from him', () => {
  const board = { units: [a()], commanders: [commander(30, 1, { joined: 'a' })] };
  expect(issuesOf(() => referee.checkBoard(board))).toMatchObject([{ pointer: '/board/commanders/0/joined' }]);
});

it("checking one side's divisions leaves the other's record alone", () => {
  const board = {
    units: [a('warband', { casualties: 6 }), blue('b', 'warband', 30, 40, { casualties: 6 })],
    armies: [{ side: 'blue' }],
  };
  expect(rule('check-divisions', board, { side: 'red' }).board.armies).toEqual([
    { side: 'blue' },
    { side: 'red', brokenDivisions: ['red'], broken: true },
  ]);
});
