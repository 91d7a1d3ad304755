import {
  asking,
  at,
  attempt,
  blue,
  choose,
  codes,
  dice,
  houseRule,
  inPhase,
  red,
  refusal,
  rule,
  times,
} from '../support/ninth-age.js';

const range = (...faces) => dice('charge-range', ...faces);
const charge = { unit: 'U', target: 'N' };
const U = (more = {}) => blue('U', 5, 2, 20, 10, 0, more);
const N = (gap, more = {}) => red('N', 5, 2, 20, 12 + gap, 180, more);
const declared = (units, ...pairs) =>
  pairs.reduce((board, [unit, target]) => rule('declare-charge', board, { unit, target }).board, units);

describe('declaring', () => {
  it('reaches Advance 4 and 12 inches, and no farther', () => {
    expect(rule('declare-charge', [U(), N(16)], charge).outcome).toMatchObject({ facing: 'FRONT', range: 16 });
    expect(codes(refusal('declare-charge', [U(), N(16.01)], charge))).toEqual(['OUT_OF_RANGE']);
  });

  it('credits a house rule that shortens the best range', () => {
    const slow = houseRule({ modify: [{ roll: 'charge-range', bonus: -1 }] });
    expect(attempt('declare-charge', [U(), N(16)], charge, slow)).toMatchObject({
      status: 'ILLEGAL',
      houseRules: ['house'],
    });
  });

  it('counts Devastating Charge in the distance that Stand and Shoot needs', () => {
    const reactions = (gap) =>
      attempt(
        'declare-charge',
        [U({ stats: { devastatingCharge: { advance: 2 } } }), N(gap, { profile: 'archers' })],
        charge,
        asking,
      ).pending.options.map(({ id }) => id);
    expect(reactions(6)).toEqual(['HOLD', 'FLEE']);
    expect(reactions(6.1)).toEqual(['HOLD', 'STAND_AND_SHOOT', 'FLEE']);
  });

  it('makes the target of Terror flee if it panics', () => {
    const ruling = rule(
      'declare-charge',
      [U({ specialRules: ['TERROR'] }), N(6)],
      charge,
      dice('panic-test', 6, 6),
      dice('flee-distance', 2, 2),
    );
    expect(ruling.piece('N')).toMatchObject({ ...at(20, 22, 0), fleeing: true });
  });

  it('lets the charger pick which of two neighbours it must also charge', () => {
    const units = [
      blue('U', 8, 1, 20, 10),
      red('N', 2, 1, 20, 18, 180),
      red('W', 2, 1, 16.5, 18, 180),
      red('X', 2, 1, 23.5, 18, 180),
      blue('B', 1, 1, 20, 19, 180),
    ];
    for (const other of ['W', 'X']) {
      const ruling = rule('charge', units, charge, choose('secondary-target', other), range(6, 6));
      expect(ruling.piece('U').charged).toEqual(['N', other]);
    }
  });

  it('tests for Frenzy at the reach that a club sets', () => {
    const board = inPhase('MELEE', [U({ specialRules: ['FRENZY'] }), N(12)], 'red');
    expect(rule('advance', board, {}).stepsFor('frenzy-test')).toEqual([]);
    const ruling = rule('advance', board, {}, houseRule({ set: { 'frenzy-reach': 8 } }), dice('frenzy-test', 1, 1, 1));
    expect(ruling.houseRules).toEqual(['house']);
  });
});

describe('a narrow way', () => {
  // The front right corner is (21, 10.5). It goes 1.3, wheels about (21, 11.8), and has the lane from -2 to 0 on its left.
  const along = (degrees) => (right, forward) => {
    const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
    return { x: 21 + right * cos + forward * sin, y: 11.8 - right * sin + forward * cos };
  };
  const alley = (degrees, slack, more = {}) => {
    const point = along(degrees);
    const wall = (id, left, right) => ({
      id,
      kind: 'IMPASSABLE',
      outline: [point(left, 2), point(right, 2), point(right, 7), point(left, 7)],
    });
    const { x, y } = point(-0.8, 11);
    return {
      units: [blue('U', 2, 1, 20, 10), red('N', 5, 1, x, y, 190 + degrees, more)],
      terrain: [wall('west', -9, -2 - slack), wall('east', slack, 7)],
    };
  };

  it.each([7.4, 12.6, 17.3])('is found at %s degrees, with a five-hundredth of an inch to spare', (degrees) => {
    const ruling = rule('charge', alley(degrees, 0.001), charge, range(6, 6));
    expect(ruling.piece('U').heading).toBeCloseTo(degrees + 10, 1);
    expect(ruling.piece('N').heading).toBeCloseTo(degrees + 190, 1);
  });

  it('is no way if it is a fiftieth too narrow', () => {
    expect(codes(refusal('charge', alley(12.6, -0.01), charge))).toEqual(['NO_ROOM']);
  });

  it('leads to a fleeing unit too', () => {
    const board = alley(12.6, 0.001, { fleeing: true });
    board.units[0].declaredCharge = { target: 'N', facing: 'FRONT' };
    const ruling = rule('charge', board, { unit: 'U' }, range(6, 6), dice('pivot-test', 6, 6));
    expect(ruling.outcome.charges).toMatchObject([{ result: 'CAUGHT' }]);
    expect(ruling.piece('U').heading).toBeCloseTo(12.6, 1);
  });

  it('may brush past friends, but not past enemies', () => {
    const between = (side) => [
      U({ stats: { height: 'LARGE' } }),
      N(12),
      side('A', 14, 1, 10.5, 15),
      side('B', 14, 1, 29.5, 15),
    ];
    expect(rule('charge', between(blue), charge, range(6, 6)).piece('U')).toMatchObject(at(20, 22, 0));
    expect(codes(refusal('charge', between(red), charge))).toEqual(['NO_ROOM']);
  });
});

describe('a combined charge', () => {
  it('makes room for a flank charger between wide ones at the front and the rear', () => {
    const units = [
      blue('A', 7, 1, 20, 12),
      blue('B', 7, 1, 20, 28, 180),
      blue('C', 5, 1, 30, 20, 270),
      red('N', 5, 2, 20, 20, 180),
    ];
    const board = declared(units, ['A', 'N'], ['B', 'N'], ['C', 'N']);
    const ruling = rule('charge', board, { unit: 'A' }, range(...times(6, 6)));
    expect(ruling.outcome.charges.map(({ result }) => result)).toEqual(times(3, 'CHARGED'));
  });
});

describe('a failed charge', () => {
  it('spends its move on wheeling first', () => {
    // A wheel of 3 inches turns a front of 5 by 2 asin(0.3).
    const ruling = rule('charge', [U(), red('N', 5, 2, 32, 22, 225)], charge, range(3, 1));
    expect(ruling.piece('U').heading).toBeCloseTo(34.92, 1);
  });
});

describe('a Character that charges out', () => {
  const hero = {
    id: 'H',
    side: 'blue',
    profile: 'hero',
    base: { width: 25.4, depth: 25.4 },
    x: 0,
    y: 0,
    joined: 'U',
    file: 3,
  };
  const party = (gap, more = {}) => [U({ models: 9, ...more }), { ...hero, stats: { advance: 6 } }, N(gap)];
  const alone = { unit: 'H', target: 'N' };

  it('uses its own Advance Rate, and leaves its unit behind', () => {
    const ruling = rule('charge', party(17), alone, range(5, 6));
    expect(ruling.piece('H')).toMatchObject({ ...at(20, 27.5, 0), charging: true });
    expect(ruling.piece('H').joined).toBeUndefined();
    expect(ruling.piece('U')).toMatchObject(at(20, 10));
  });

  it('bars its unit from charging, and is moved when the phase ends', () => {
    const board = declared(inPhase('CHARGE', party(8)), ['H', 'N']);
    expect(board.units[0].declaredCharge).toMatchObject({ target: 'N', character: 'H' });
    expect(refusal('charge', board, charge)).toHaveLength(1);
    expect(rule('advance', board, {}, range(1, 1)).piece('H')).toMatchObject(at(20, 18.5));
  });

  it('stays if it fails and ends within an inch, and the unit is Shaken', () => {
    const ruling = rule('charge', party(12), alone, range(2, 2));
    expect(ruling.piece('H')).toMatchObject({ ...at(20, 10.5), joined: 'U' });
    expect(ruling.piece('U').shaken).toBe(true);
  });

  it('is Shaken alone if it fails and gets clear', () => {
    const ruling = rule('charge', party(12), alone, range(3, 2));
    expect(ruling.piece('H')).toMatchObject({ ...at(20, 13.5), shaken: true });
    expect(ruling.piece('U').shaken).toBeUndefined();
  });

  it('lends its unit no Discipline for the Panic Test that its own death causes', () => {
    const [host, one] = party(8);
    const board = [host, { ...one, damage: 2 }, red('N', 1, 1, 20, 19, 180, { profile: 'archers' })];
    const death = [dice('to-hit', 6), dice('to-wound', 6), dice('armour-save', 1)];
    const shot = [choose('charge-reaction', 'STAND_AND_SHOOT'), ...death];
    const ruling = rule('declare-charge', board, alone, ...shot, dice('panic-test', 4, 4), dice('flee-distance', 2, 3));
    expect(ruling.stepsFor('panic-test')).toMatchObject([{ unit: 'U', needed: 7 }]);
    expect(ruling.piece('U')).toMatchObject({ ...at(20, 5, 180), fleeing: true });
  });

  it('takes every hit of a Stand and Shoot', () => {
    const [host, one] = party(8);
    const ruling = rule(
      'declare-charge',
      [
        host,
        { ...one, damage: 2, stats: { bodyArmour: 'NONE', resilience: 1 } },
        N(8, { profile: 'archers', models: 60, files: 30 }),
      ],
      alone,
      choose('charge-reaction', 'STAND_AND_SHOOT'),
      { seed: 'arrows' },
    );
    expect(ruling.piece('H').state).toBe('DESTROYED');
    expect(ruling.piece('U').models).toBe(9);
    expect(ruling.piece('U').declaredCharge).toBeUndefined();
  });

  it('is kept in by a failed Frenzy Test', () => {
    const board = inPhase('CHARGE', party(8, { specialRules: ['FRENZY'] }));
    expect(rule('declare-charge', board, alone, dice('frenzy-test', 6, 6, 6)).outcome.reaction).toBeUndefined();
  });
});
