import { at, blue, box, codes, dice, red, refusal, rule, times } from '../support/ninth-age.js';
import { charge, N, on, range, results, U } from '../support/ninth-age-charges.js';

const flier = (more = {}) => U({ stats: { height: 'LARGE', fly: { advance: 8, march: 16 } }, ...more });

describe('Dangerous Terrain', () => {
  const ruins = (right = 25) => box('ruins', 'RUINS', 15, right, 12.5, 14);
  const danger = (ones, count) => dice('dangerous-terrain', ...times(ones, 1), ...times(count - ones, 2));

  it('tests only the files that cross it', () => {
    const ruling = rule('charge', on(ruins(19), U(), N(8)), charge, range(6, 6), danger(1, 4));
    expect(ruling.piece('U')).toMatchObject({ ...at(20, 18), models: 9, charging: true });
  });

  it('leaves the survivors in contact', () => {
    const ruling = rule('charge', on(ruins(), U(), N(8)), charge, range(6, 6), danger(7, 10), dice('panic-test', 1, 1));
    expect(ruling.piece('U')).toMatchObject({ ...at(20, 18.5), models: 3, charging: true });
  });

  // Both ranks touch the ruins as it turns to flee, and so test again.
  const panicking = [range(6, 6), danger(3, 10), dice('panic-test', 6, 6), dice('flee-distance', 2, 2), danger(0, 7)];

  it('may panic the charger, which flees from where it met it', () => {
    // Its front is on y = 12.5 as it enters, and so its Centre on 11.5.
    const ruling = rule('charge', on(ruins(), U(), N(8)), charge, ...panicking);
    expect(results(ruling)).toEqual({ U: 'FAILED' });
    expect(ruling.piece('U')).toMatchObject({ ...at(20, 7.5, 180), fleeing: true });
    expect(ruling.piece('U').charging).toBeUndefined();
  });

  it.each([
    ['a field that it then crosses', box('field', 'FIELD', 15, 25, 16, 17)],
    ['the hill that its target stands on', box('hill', 'HILL', 15, 25, 19, 25)],
  ])('panics it in the ruins, and not at %s', (_, harmless) => {
    const ruling = rule('charge', on([ruins(), harmless], U(), N(8)), charge, ...panicking);
    expect(ruling.piece('U')).toMatchObject({ ...at(20, 7.5, 180), fleeing: true });
  });

  it('saves a fleeing unit from a charger that it panics', () => {
    const units = [U({ declaredCharge: { target: 'N', facing: 'REAR' } }), N(8, { heading: 0, fleeing: true })];
    const ruling = rule('charge', on(ruins(), ...units), { unit: 'U' }, ...panicking);
    expect([results(ruling), ruling.piece('N').state]).toEqual([{ U: 'FAILED' }, 'IN_PLAY']);
  });

  it('does not panic a flier that is engaged as it lands in it', () => {
    const ruling = rule(
      'charge',
      on(box('wood', 'FOREST', 15, 25, 18.2, 25), flier(), N(8)),
      charge,
      range(1, 1),
      danger(3, 10),
    );
    expect(ruling.piece('U')).toMatchObject({ models: 7, charging: true });
  });

  it('may destroy the charger, which then catches nobody', () => {
    const units = [U({ declaredCharge: { target: 'N', facing: 'REAR' } }), N(8, { heading: 0, fleeing: true })];
    const ruling = rule('charge', on(ruins(), ...units), { unit: 'U' }, range(6, 6), danger(10, 10));
    expect([results(ruling), ruling.piece('N').state]).toEqual([{ U: 'DESTROYED' }, 'IN_PLAY']);
  });

  it('tests the rank that a failed charge takes into it', () => {
    expect(rule('charge', on(ruins(), U(), N(12)), charge, range(2, 1), danger(1, 5)).piece('U').models).toBe(9);
  });

  it('tests a flier only where it takes off and lands', () => {
    expect(rule('charge', on(ruins(), flier(), N(8)), charge, range(1, 1)).stepsFor('dangerous-terrain')).toEqual([]);
    const wood = box('wood', 'FOREST', 15, 25, 18.2, 25);
    expect(rule('charge', on(wood, flier(), N(8)), charge, range(1, 1), danger(1, 10)).piece('U').models).toBe(9);
  });
});

describe('a lone rank that ruins narrow on its way in', () => {
  const rank = (files) => blue('U', files, 1, 20, 10.5, 0, { specialRules: ['FEARLESS'] });
  const ruins = box('ruins', 'RUINS', 5, 35, 16, 17);
  const losing = (lost, of) => dice('dangerous-terrain', ...times(lost, 1), ...times(of - lost, 2));

  it('wheels, if it has not yet, to bring the most models into contact', () => {
    // Two models touch four only where their files line up, half an inch off the middle.
    const ruling = rule('charge', on(ruins, rank(5), N(8)), charge, range(6, 6), losing(3, 5));
    expect(Math.abs(ruling.piece('U').x - 20)).toBeCloseTo(0.5);
    expect(ruling.piece('U')).toMatchObject({ models: 2, charging: true });
  });

  describe('after it has wheeled to meet a lone model with its wing', () => {
    const declaredCharge = { target: 'N', facing: 'FRONT' };
    const charging = (more) =>
      rule(
        'charge',
        on(ruins, { ...rank(9), declaredCharge }, red('N', 1, 1, 26, 19, 180, more)),
        { unit: 'U' },
        range(2, 2),
        losing(6, 9),
      );

    it('fails from where it began, and the target is not slid to meet it', () => {
      const ruling = charging();
      expect(results(ruling)).toEqual({ U: 'FAILED' });
      expect(ruling.piece('N')).toMatchObject(at(26, 19, 180));
      expect(ruling.piece('U')).toMatchObject({ models: 3, shaken: true });
      expect([ruling.piece('U').charging, ruling.piece('U').y < 12.5]).toEqual([undefined, true]);
    });

    it('does not catch it in flight', () => {
      const ruling = charging({ fleeing: true });
      expect([results(ruling), ruling.piece('N').state]).toEqual([{ U: 'FAILED' }, 'IN_PLAY']);
    });
  });
});

describe('a flier', () => {
  it('reaches its flying rate and 12 inches, unless it goes on foot', () => {
    expect(results(rule('charge', [flier(), N(20)], charge, range(6, 6)))).toEqual({ U: 'CHARGED' });
    expect(codes(refusal('charge', [flier(), N(20)], { ...charge, onFoot: true }))).toEqual(['OUT_OF_RANGE']);
  });

  it('needs room to land', () => {
    const friend = blue('F', 20, 1, 20, 17.4);
    expect(codes(refusal('charge', [flier(), N(8), friend, blue('B', 1, 1, 20, 21.5, 180)], charge))).toEqual([
      'NO_ROOM',
    ]);
  });

  it('fails over a unit if it can clear it, and otherwise lands short', () => {
    const units = [flier(), N(18), blue('F', 20, 1, 20, 13.5)];
    expect(rule('charge', units, charge, range(6, 1)).piece('U')).toMatchObject(at(20, 16));
    expect(rule('charge', units, charge, range(4, 1)).piece('U').y).toBeLessThanOrEqual(12);
  });
});

describe('a pursuer whose left-hand model stands in ruins, and pivots out of them', () => {
  const ruins = box('ruins', 'RUINS', 16, 18, 19.6, 20.4);
  const fresh = (x, y) => red('N', 2, 2, x, y, 270, { specialRules: ['FEARLESS'] });

  it.each([
    ['meets nobody', fresh(50, 20), 'MOVED'],
    ['charges an enemy ahead', fresh(30, 20), 'CHARGED'],
    ['is put down on an enemy', fresh(21, 23), 'CHARGED'],
  ])('tests for that model when it %s', (_, enemy, result) => {
    const board = on(ruins, blue('P', 5, 1, 20, 20), red('E', 1, 1, 23, 20, 270, { broken: true }), enemy);
    const script = [dice('flee-distance', 1, 1), dice('pursuit-distance', 6, 6), dice('dangerous-terrain', 1)];
    const ruling = rule('pursue', board, { pursuits: [{ unit: 'P', target: 'E' }] }, ...script);
    expect([ruling.outcome.pursuits[0].result, ruling.piece('P').models]).toEqual([result, 4]);
  });
});
