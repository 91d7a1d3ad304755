/** Moves made with no order. */
import { blue, codesOf, having, houseRule, red, refusal, rule } from '../support/hail-caesar.js';

const a = (more, profile = 'heavy-infantry') => red('a', profile, 30, 20, more);
/** Its front is `inches` from that of `a`. */
const foe = (inches) => blue('b', 'warband', 30, 22 + inches);
const going = (forward) => ({ unit: 'a', path: [{ forward }] });
const CHARGE = { unit: 'a', charge: 'b' };

describe('near the enemy', () => {
  it('a unit within 12" makes one move, with no die and no commander', () => {
    const ruling = rule('initiative', [a(), foe(12)], going(6));
    expect([ruling.piece('a').y, ruling.outcome.moves, ruling.steps[0].measurement.value]).toEqual([26, 1, 12]);
  });

  it('beyond that it needs an order', () => {
    expect(refusal('initiative', [a(), foe(12.01)], going(6))).toMatchObject([
      { code: 'NO_ENEMY_NEAR', measured: 12.01, allowed: 12 },
    ]);
    expect(codesOf(refusal('initiative', [a(), { ...foe(5), state: 'DESTROYED' }], going(1)))).toEqual([
      'NO_ENEMY_NEAR',
    ]);
  });

  it.each([{ 'initiative-distance': 18 }, { 'distance-scale': 1.5 }])('under %j, 18" is near enough', (set) => {
    expect(rule('initiative', [a(), foe(18)], going(6), houseRule({ set })).houseRules).toEqual(['house']);
  });

  it('more than one move is refused', () => {
    expect(refusal('initiative', [a(), foe(12)], going(6.5))).toMatchObject([
      { code: 'TOO_FAR', measured: 6.5, allowed: 6 },
    ]);
    const reformAndGo = { unit: 'a', path: [{ formation: 'COLUMN' }, { forward: 1 }] };
    expect(codesOf(refusal('initiative', [a(), foe(12)], reformAndGo))).toEqual(['TOO_FAR']);
  });

  it('a charge must arrive in that move, give or take rounding', () => {
    expect(rule('initiative', [a(), foe(6.01)], CHARGE).outcome.charged).toBe('b');
    expect(refusal('initiative', [a(), foe(7)], CHARGE)).toMatchObject([{ code: 'TOO_FAR', measured: 7 }]);
  });

  it('a Frenzied Charge has three moves, and is all that the unit may do', () => {
    const board = [a(having('FRENZIED_CHARGE')), foe(12)];
    expect(rule('initiative', board, CHARGE).outcome).toMatchObject({ moves: 3, charged: 'b' });
    expect(codesOf(refusal('initiative', board, going(-3)))).toEqual(['MUST_CHARGE']);
  });

  it('a shaken unit moves, and does not charge', () => {
    const board = [a({ casualties: 6 }), foe(5)];
    expect(rule('initiative', board, going(-6)).piece('a').y).toBe(14);
    expect(codesOf(refusal('initiative', board, CHARGE))).toEqual(['CANNOT_CHARGE']);
  });

  it('an engaged unit leaves only by Feigned Flight, and not in disorder', () => {
    const feigning = having('FEIGNED_FLIGHT');
    expect(codesOf(refusal('initiative', [a(), foe(0)], going(-6)))).toEqual(['ENGAGED']);
    expect(rule('initiative', [a(feigning), foe(0)], going(-6)).piece('a').y).toBe(14);
    const disordered = a({ ...feigning, disordered: true }, 'skirmishers');
    expect(codesOf(refusal('initiative', [disordered, foe(0)], going(-6)))).toEqual(['DISORDERED']);
  });
});

describe('in disorder', () => {
  const skirmishers = (more) => a({ disordered: true, ...more }, 'skirmishers');

  it('a formed unit does not move', () => {
    expect(codesOf(refusal('initiative', [a({ disordered: true }), foe(8)], going(-6)))).toEqual(['DISORDERED']);
  });

  it('open order withdraws, and stays disordered', () => {
    expect(rule('initiative', [skirmishers(), foe(8)], going(-6)).piece('a')).toMatchObject({
      y: 14,
      disordered: true,
    });
    expect(codesOf(refusal('initiative', [skirmishers(), foe(8)], going(3)))).toEqual(['MUST_WITHDRAW']);
  });

  it('making for an edge is no excuse to close with the enemy', () => {
    expect(codesOf(refusal('initiative', [skirmishers({ y: 32 }), foe(20)], going(3)))).toEqual(['MUST_WITHDRAW']);
  });

  it("it may slip along the enemy's flank towards an edge", () => {
    const board = [skirmishers({ y: 10 }), blue('b', 'warband', 40, 10, { heading: 270 })];
    expect(rule('initiative', board, going(-3)).piece('a').y).toBe(7);
  });
});

describe('in a broken division', () => {
  const broken = (...units) => ({ units, armies: [{ side: 'red', brokenDivisions: ['red'] }] });

  it('a unit withdraws at any distance, even in disorder', () => {
    expect(rule('initiative', broken(a({ disordered: true }), foe(20)), going(-6)).piece('a').y).toBe(14);
  });

  it('it neither advances nor charges', () => {
    expect(codesOf(refusal('initiative', broken(a(), foe(5)), going(1)))).toEqual(['MUST_WITHDRAW']);
    expect(codesOf(refusal('initiative', broken(a(), foe(5)), CHARGE))).toEqual(['CANNOT_CHARGE']);
  });

  it.each([
    ['a token step', [{ forward: -0.1 }]],
    ['most of a move', [{ forward: -5.5 }]],
    ['a move that doubles back', [{ forward: -3.5 }, { forward: 2.5 }]],
    ['a move that is mostly sideways', [{ forward: -1 }, { sideways: 5 }]],
  ])('%s is no withdrawal', (_, path) => {
    expect(codesOf(refusal('initiative', broken(a(), foe(20)), { unit: 'a', path }))).toEqual(['MUST_WITHDRAW']);
  });

  it('it may steer its whole move', () => {
    const slanting = { unit: 'a', path: [{ to: { x: 33.6, y: 15.2 } }] };
    expect(rule('initiative', broken(a(), foe(20)), slanting).piece('a')).toMatchObject({ x: 33.6, y: 15.2 });
  });

  it('it need go no farther than a friend behind it allows', () => {
    // The friend's front is 4" behind it, and a whole move would end on top of the friend.
    const board = broken(a(), foe(20), red('c', 'warband', 30, 14));
    expect(rule('initiative', board, going(-4)).piece('a').y).toBe(16);
    expect(codesOf(refusal('initiative', board, going(-3)))).toEqual(['MUST_WITHDRAW']);
  });

  it('the edge of the table is no excuse for a short step', () => {
    expect(codesOf(refusal('initiative', broken(a({ y: 2 }), foe(0)), going(-1)))).toEqual(['MUST_WITHDRAW']);
  });

  it('a whole move is 3" at half scale', () => {
    const half = houseRule({ set: { 'distance-scale': 0.5 } });
    expect(rule('initiative', broken(a(), foe(20)), going(-3), half).piece('a').y).toBe(17);
  });

  it('a sub-unit withdraws, though that takes it away from its parent', () => {
    const board = broken(a({ parent: 'c', ...having('SUB_UNIT') }), foe(20), red('c', 'warband', 42, 20));
    expect(rule('initiative', board, going(-6)).piece('a').y).toBe(14);
  });

  it('a club may ask for less ground, or leave it to the player', () => {
    const crabwise = { unit: 'a', path: [{ forward: -1 }, { sideways: 5 }] };
    const less = houseRule({ set: { 'withdrawal-least-share': 0.1 } });
    expect(rule('initiative', broken(a(), foe(20)), crabwise, less).houseRules).toEqual(['house']);
    const free = houseRule({ set: { 'broken-divisions-withdraw': false } });
    expect(rule('initiative', broken(a(), foe(20)), going(-1), free).houseRules).toEqual(['house']);
    const stays = rule('advance', { ...broken(a(), foe(20)), turn: { activeSide: 'red' } }, {}, free);
    expect([stays.piece('a').y, stays.houseRules]).toEqual([20, ['house']]);
  });

  it('a square may change formation, so as to get away', () => {
    const order = { unit: 'a', path: [{ formation: 'COLUMN' }] };
    expect(rule('initiative', broken(a({ formation: 'SQUARE' }), foe(10)), order).piece('a').formation).toBe('COLUMN');
  });
});
