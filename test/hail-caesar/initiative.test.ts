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

  it('a square may change formation, so as to get away', () => {
    const order = { unit: 'a', path: [{ formation: 'COLUMN' }] };
    expect(rule('initiative', broken(a({ formation: 'SQUARE' }), foe(10)), order).piece('a').formation).toBe('COLUMN');
  });
});
