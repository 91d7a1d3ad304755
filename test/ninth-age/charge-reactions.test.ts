import {
  asking,
  at,
  attempt,
  blue,
  choose,
  chooseFor,
  codes,
  dice,
  diceFor,
  inPhase,
  red,
  refusal,
  rule,
  times,
} from '../support/ninth-age.js';
import { charge, declared, N, range, results, U } from '../support/ninth-age-charges.js';

const archers = (gap, more = {}) => N(gap, { profile: 'archers', ...more });
const [shoots, flees] = [choose('charge-reaction', 'STAND_AND_SHOOT'), choose('charge-reaction', 'FLEE')];
const flight = (...faces) => dice('flee-distance', ...faces);
const misses = (count) => dice('to-hit', ...times(count, 1));

/** The reactions that are offered, or the only one that there is. */
function reactions(board, ...script) {
  const { pending, outcome } = attempt('declare-charge', board, charge, asking, ...script);
  return pending ? pending.options.map(({ id }) => id) : [outcome.reaction];
}

describe('Hold', () => {
  it('is the default, and changes nothing', () => {
    const ruling = rule('declare-charge', [U(), archers(8)], charge);
    expect(ruling.outcome).toMatchObject({ facing: 'FRONT', range: 8, reaction: 'HOLD' });
    expect(ruling.piece('N')).toMatchObject(at(20, 20, 180));
  });

  it('is all that is open to the engaged and the Undead', () => {
    expect(reactions([U(), archers(8), blue('B', 1, 1, 20, 21.5, 180)])).toEqual(['HOLD']);
    expect(reactions([U(), archers(8, { specialRules: ['UNDEAD'] })])).toEqual(['HOLD']);
  });

  it('is all that is open to a cannon', () => {
    expect(reactions([U(), { id: 'N', side: 'red', profile: 'cannon', x: 20, y: 20 }])).toEqual(['HOLD']);
  });
});

describe('Stand and Shoot', () => {
  const all = ['HOLD', 'STAND_AND_SHOOT', 'FLEE'];

  it('needs the charger to be farther off than its Advance Rate, the flying one if it flies', () => {
    expect(reactions([U(), archers(4)])).toEqual(['HOLD', 'FLEE']);
    expect(reactions([U(), archers(4.01)])).toEqual(all);
    const flier = U({ stats: { fly: { advance: 8, march: 16 } } });
    expect(reactions([flier, archers(8)])).toEqual(['HOLD', 'FLEE']);
    expect(
      rule('declare-charge', [flier, archers(8)], { ...charge, onFoot: true }, shoots, misses(10)).outcome.reaction,
    ).toBe('STAND_AND_SHOOT');
  });

  it('needs the charger in the front arc, a weapon, and steady nerves', () => {
    expect(reactions([U(), archers(8, { heading: 90 })])).toEqual(['HOLD', 'FLEE']);
    expect(reactions([U(), N(8)])).toEqual(['HOLD', 'FLEE']);
    expect(reactions([U(), archers(8, { shaken: true })])).toEqual(['HOLD', 'FLEE']);
  });

  it('is at -1, and is made once a turn', () => {
    const first = rule(
      'declare-charge',
      inPhase('CHARGE', [U(), archers(8), blue('B', 1, 1, 25, 10)]),
      { unit: 'B', target: 'N' },
      shoots,
      misses(10),
    );
    expect(first.stepsFor('to-hit')).toMatchObject([{ needed: 5 }]);
    expect(reactions(first.board)).toEqual(['HOLD', 'FLEE']);
  });

  it('reaches beyond the range of the weapon, as long range', () => {
    const ruling = rule(
      'declare-charge',
      [U(), N(14, { stats: { shootingWeapon: 'pistol' } })],
      charge,
      shoots,
      misses(10),
    );
    expect(ruling.stepsFor('to-hit')).toMatchObject([{ needed: 6 }]);
  });

  const volley = [
    shoots,
    dice('to-hit', 6, 6, 6, ...times(7, 1)),
    dice('to-wound', 6, 6, 6),
    dice('armour-save', 1, 1, 1),
  ];

  it('ends the charge of a unit that it panics', () => {
    const ruling = rule('charge', [U(), archers(8)], charge, ...volley, dice('panic-test', 6, 6), flight(2, 2));
    expect(ruling.outcome.charges).toEqual([]);
    expect(ruling.piece('U')).toMatchObject({ ...at(20, 6, 180), models: 7, fleeing: true });
    expect(ruling.piece('U').declaredCharge).toBeUndefined();
  });

  it('leaves the rest to charge on, if they do not panic', () => {
    const ruling = rule('charge', [U(), archers(8)], charge, ...volley, dice('panic-test', 1, 1), range(2, 2));
    expect(ruling.piece('U')).toMatchObject({ ...at(20, 18, 0), models: 7, charging: true });
  });
});

describe('Flee', () => {
  it('goes along the line between the Centres', () => {
    // The line is 3 across for 4 up, so 5 inches are (3, 4).
    const ruling = rule('declare-charge', [U(), red('N', 2, 2, 26, 18, 180)], charge, flees, flight(2, 3));
    expect(ruling.piece('N')).toMatchObject({ ...at(29, 22, 36.87), fleeing: true });
  });

  it('is all that is open to a unit that is fleeing, even a Fearless one', () => {
    expect(reactions([U(), archers(8, { fleeing: true, specialRules: ['FEARLESS'] })], flight(1, 1))).toEqual(['FLEE']);
  });

  it('is not open to a unit that is mostly Fearless', () => {
    expect(reactions([U(), archers(8, { specialRules: ['FEARLESS'] })])).toEqual(['HOLD', 'STAND_AND_SHOOT']);
    const hero = red('H', 1, 1, 0, 0, 0, { profile: 'hero', joined: 'N', file: 3, specialRules: ['FEARLESS'] });
    expect(reactions([U(), N(8, { models: 9 }), hero])).toEqual(['HOLD', 'FLEE']);
  });

  it('into another unit that has declared on it is the end of it', () => {
    const board = declared([U(), N(6), blue('B', 5, 1, 20, 26, 180)], ['B', 'N']);
    expect(rule('declare-charge', board, charge, flees, flight(3, 4)).piece('N').state).toBe('DESTROYED');
    // Its front goes from y = 19 to 25, half an inch short, but it may not stop so near.
    expect(rule('declare-charge', board, charge, flees, flight(3, 3)).piece('N').state).toBe('DESTROYED');
    expect(rule('declare-charge', board, charge, flees, flight(2, 3)).piece('N')).toMatchObject(at(20, 23, 0));
  });

  it('off the table leaves the charger a failed charge', () => {
    const units = [blue('U', 5, 2, 20, 36), red('N', 5, 2, 20, 44, 180)];
    const ruling = rule('charge', units, charge, flees, flight(2, 2), range(6, 5));
    expect(results(ruling)).toEqual({ U: 'FAILED' });
    expect(ruling.piece('U')).toMatchObject({ ...at(20, 42, 0), shaken: true });
  });
});

describe('Terror', () => {
  const terrible = U({ specialRules: ['TERROR'] });

  it('leaves every reaction open to a unit that passes', () => {
    expect(reactions([terrible, archers(8)], dice('panic-test', 3, 4))).toEqual(['HOLD', 'STAND_AND_SHOOT', 'FLEE']);
  });

  it.each([
    ['causes Terror itself', [N(8, { specialRules: ['TERROR'] })]],
    ['is Fearless', [N(8, { specialRules: ['FEARLESS'] })]],
    ['is engaged', [N(8), blue('B', 1, 1, 20, 21.5, 180)]],
  ])('does not test a unit that %s', (_, others) => {
    const ruling = rule('declare-charge', [terrible, ...others], charge);
    expect([ruling.stepsFor('panic-test'), ruling.outcome.reaction]).toEqual([[], 'HOLD']);
  });

  it('leaves a war machine Shaken where it is', () => {
    const cannon = { id: 'N', side: 'red', profile: 'cannon', x: 20, y: 20 };
    const ruling = rule('declare-charge', [terrible, cannon], charge, dice('panic-test', 6, 6));
    expect(ruling.piece('N')).toMatchObject({ ...at(20, 20), shaken: true, shakenTurns: 1 });
  });

  it('makes a flight that is not feigned', () => {
    const feigner = N(8, { specialRules: ['FEIGNED_FLIGHT'] });
    expect(rule('declare-charge', [U(), feigner], charge, flees, flight(1, 1)).piece('N').feigning).toBe(true);
    const ruling = rule('declare-charge', [terrible, feigner], charge, dice('panic-test', 6, 6), flight(1, 1));
    expect(ruling.piece('N').feigning).toBeUndefined();
  });
});

describe('redirecting', () => {
  const units = [U(), N(4), red('X', 2, 2, 29, 19, 225)];
  const away = [chooseFor('N', 'charge-reaction', 'FLEE'), diceFor('N', 'flee-distance', 3, 3)];
  const tries = (...faces) => [...away, choose('redirect-charge', 'YES'), dice('redirect-test', ...faces)];

  it('is not offered with nobody else to charge', () => {
    expect(rule('declare-charge', [U(), N(4)], charge, ...away, asking).piece('U').declaredCharge.target).toBe('N');
  });

  it('keeps the first target if the test is failed', () => {
    expect(rule('declare-charge', units, charge, ...tries(4, 4)).piece('U').declaredCharge).toEqual({
      target: 'N',
      facing: 'FRONT',
    });
  });

  it('charges the new target, which reacts, if it is passed', () => {
    expect(attempt('charge', units, charge, ...tries(3, 4), asking).pending).toMatchObject({ unit: 'X' });
    const ruling = rule('charge', units, charge, ...tries(3, 4), range(6, 6));
    expect(ruling.outcome.charges).toMatchObject([{ target: 'X', result: 'CHARGED' }]);
  });

  it.each(['N', 'X'])('is done once, and if both flee the charger may pick %s', (target) => {
    const third = red('Y', 2, 2, 12, 19, 135);
    const both = [
      ...tries(1, 1),
      choose('charge-target', 'X'),
      chooseFor('X', 'charge-reaction', 'FLEE'),
      diceFor('X', 'flee-distance', 1, 1),
    ];
    const { board } = rule('declare-charge', [...units, third], charge, ...both, asking);
    const ruling = rule(
      'charge',
      board,
      { unit: 'U' },
      choose('charge-target', target),
      range(6, 6),
      dice('pivot-test', 6, 6),
      { seed: 'nerves' },
    );
    expect(ruling.outcome.charges).toMatchObject([{ target, result: 'CAUGHT' }]);
  });

  it('may wait until the target flees again', () => {
    const first = rule('declare-charge', [...units, blue('B', 1, 1, 13, 14, 45)], charge, ...away);
    const again = [flight(1, 1), chooseFor('U', 'redirect-charge', 'YES'), dice('redirect-test', 1, 1)];
    expect(
      rule('declare-charge', first.board, { unit: 'B', target: 'N' }, ...again).piece('U').declaredCharge.target,
    ).toBe('X');
  });
});

describe('Frenzy', () => {
  const frenzied = U({ specialRules: ['FRENZY'] });
  const opening = (...units) => inPhase('MELEE', units, 'red');

  it('tests on the two highest of three dice, and a pass leaves it free', () => {
    const { board } = rule('advance', opening(frenzied, N(11)), {}, dice('frenzy-test', 1, 3, 4));
    expect(rule('advance', board, {}).piece('U')).toMatchObject(at(20, 10));
  });

  it('binds a flier that fails to its higher Advance Rate', () => {
    const flier = { ...frenzied, stats: { advance: 2, fly: { advance: 8, march: 16 } } };
    const [onFoot, fails] = [{ ...charge, onFoot: true }, dice('frenzy-test', 6, 6, 6)];
    const { board } = rule('advance', opening(flier, N(10)), {}, fails);
    expect(codes(refusal('charge', board, onFoot))).toEqual(['CANNOT_CHARGE']);
    const untested = rule('charge', inPhase('CHARGE', [flier, N(10)]), onFoot, fails, range(3, 3));
    expect(untested.outcome.charges).toMatchObject([{ range: 14, result: 'CHARGED' }]);
  });

  it('does not test for an enemy behind it', () => {
    expect(rule('advance', opening(frenzied, red('N', 5, 2, 20, 4)), {}).stepsFor('frenzy-test')).toEqual([]);
  });

  it('may be met by a charge on any enemy', () => {
    const { board } = rule(
      'advance',
      opening(frenzied, N(6), red('X', 2, 2, 30, 20, 225)),
      {},
      dice('frenzy-test', 6, 6, 6),
    );
    expect(rule('advance', declared(board, ['U', 'X']), {}, range(6, 6)).piece('U').charged).toEqual(['X']);
  });

  it('declares before anybody else moves, and then it is too late for others', () => {
    const others = [blue('B', 2, 2, 40, 10), red('X', 2, 2, 40, 18, 180), blue('C', 2, 2, 45, 10)];
    const { board } = rule('advance', opening(frenzied, N(6), ...others), {}, dice('frenzy-test', 6, 6, 6));
    const ruling = rule('charge', board, { unit: 'B', target: 'X' }, range(6, 6));
    expect(ruling.piece('U').declaredCharge.target).toBe('N');
    expect(codes(refusal('declare-charge', ruling.board, { unit: 'C', target: 'X' }))).toEqual(['TOO_LATE']);
  });
});
