/** It is models that are Shaken, and a unit need not be all of one mind. */
import { blue, codes, dice, inPhase, red, refusal, rule } from '../support/ninth-age.js';

const inch = { width: 25.4, depth: 25.4 };
const hero = (more) => ({ id: 'H', side: 'blue', profile: 'hero', base: inch, x: 20, y: 20, ...more });
const archers = (more) => blue('U', 3, 1, 20, 20, 0, { profile: 'archers', files: 4, ...more });
const bowman = { stats: { shootingWeapon: 'bow' } };
const N = red('N', 5, 2, 20, 30, 180);
const shot = { shots: [{ shooter: 'U', target: 'N' }] };
const shooters = ({ outcome }) => outcome.volleys.map(({ shooter }) => shooter);

it('a Character that joins Shaken troops may shoot, and they may not', () => {
  const board = inPhase('MOVEMENT', [archers({ shaken: true }), hero({ ...bowman, x: 23.5 }), N]);
  const joined = rule('move', board, { unit: 'H', path: [], join: { unit: 'U' } }).board;
  expect(shooters(rule('shoot', rule('advance', joined, {}).board, shot, dice('to-hit', 1)))).toEqual(['H']);
});

it('a Character that was in the unit all along is Shaken with it', () => {
  const board = inPhase('SHOOTING', [archers({ shaken: true }), hero({ ...bowman, joined: 'U' }), N]);
  expect(codes(refusal('shoot', board, shot))).toEqual(['CANNOT_FIRE']);
});

describe('one Shaken Character', () => {
  const board = [archers(), hero({ ...bowman, joined: 'U', shaken: true }), N];

  it('keeps its unit from moving and charging', () => {
    expect(codes(refusal('move', board, { unit: 'U', path: [{ forward: 1 }] }))).toEqual(['CANNOT_MOVE']);
    expect(codes(refusal('declare-charge', board, { unit: 'U', target: 'N' }))).toEqual(['CANNOT_CHARGE']);
  });

  it('does not keep the troops from shooting', () => {
    expect(shooters(rule('shoot', board, shot, dice('to-hit', 1, 1, 1)))).toEqual(['U']);
  });
});

describe('a Fearless Character in a unit that failed its Fear Test', () => {
  const board = (models) => [
    blue('U', 2, 1, 20, 20, 0, { models, startingModels: 10, afraid: true }),
    hero({ joined: 'U', specialRules: ['FEARLESS'] }),
    red('E', 1, 1, 20, 21, 180, { broken: true }),
  ];
  const pursuit = { pursuits: [{ unit: 'U', target: 'E' }] };

  it('is held back by the troops', () => {
    expect(codes(refusal('pursue', board(1), pursuit))).toEqual(['CANNOT_PURSUE']);
  });

  it('pursues once they have all fallen', () => {
    const ruling = rule('pursue', board(0), pursuit, dice('flee-distance', 1, 1), dice('pursuit-distance', 2, 2));
    expect(ruling.outcome.pursuits).toMatchObject([{ result: 'MOVED', distance: 4 }]);
  });
});
