import {
  at,
  attempt,
  blue,
  box,
  choose,
  codes,
  dice,
  inPhase,
  red,
  refusal,
  rule,
  times,
} from '../support/ninth-age.js';
import { charge, declared, N, on, range, results, U } from '../support/ninth-age-charges.js';

const inContact = (board, unit, target) => rule('measure', board, { unit, target }).outcome.modelsInContact;
const cannon = (x, y) => ({ id: 'N', side: 'red', profile: 'cannon', base: { diameter: 50.8 }, x, y });

describe('range', () => {
  it('is enough when it equals the distance', () => {
    expect(results(rule('charge', [U(), N(9)], charge, range(2, 3)))).toEqual({ U: 'CHARGED' });
    expect(results(rule('charge', [U(), N(9.01)], charge, range(2, 3)))).toEqual({ U: 'FAILED' });
  });

  it('takes the slowest model, and Swiftstride only if all have it', () => {
    const hero = blue('H', 1, 1, 0, 0, 0, { profile: 'hero', joined: 'U', file: 3, stats: { advance: 3 } });
    const ruling = rule('charge', [U({ models: 9, specialRules: ['SWIFTSTRIDE'] }), hero, N(8)], charge, range(2, 3));
    expect(ruling.outcome.charges).toMatchObject([{ range: 8, result: 'CHARGED' }]);
  });

  it("fails by the highest of Swiftstride's three dice, and by the real die with a Champion", () => {
    expect(rule('charge', [U({ specialRules: ['SWIFTSTRIDE'] }), N(14)], charge, range(2, 1, 5)).piece('U').y).toBe(15);
    const ruling = rule('charge', [U({ specialRules: ['CHAMPION'] }), N(9)], charge, range(1, 1));
    expect([ruling.outcome.charges[0].range, ruling.piece('U').y]).toEqual([8, 11]);
  });

  const hill = box('hill', 'HILL', 15, 25, 5, 12);

  it('is rolled again down a hill if it fails, and the second roll stands', () => {
    expect(
      results(rule('charge', on(hill, U(), N(10)), charge, range(1, 2), dice('charge-range-reroll', 3, 3))),
    ).toEqual({ U: 'CHARGED' });
    expect(
      rule('charge', on(hill, U(), N(10)), charge, range(4, 1), dice('charge-range-reroll', 2, 1)).piece('U').y,
    ).toBe(12);
  });

  it("is not rolled again after a success, even one that is the Champion's doing", () => {
    expect(results(rule('charge', on(hill, U({ specialRules: ['CHAMPION'] }), N(8)), charge, range(1, 1)))).toEqual({
      U: 'CHARGED',
    });
  });

  it('is not rolled again at a unit on a hill, or with only half of the models on one', () => {
    const other = box('other', 'HILL', 15, 25, 20, 25);
    expect(rule('charge', on([hill, other], U(), N(10)), charge, range(1, 2)).piece('U').y).toBe(12);
    expect(rule('charge', on(box('hill', 'HILL', 15, 25, 5, 10), U(), N(10)), charge, range(1, 2)).piece('U').y).toBe(
      12,
    );
  });
});

describe('the Charge Move', () => {
  // On a flank 2 long, half an inch aside brings a fourth model in, corner to corner. On the rear, the offset decides.
  it.each([
    ['FLANK', 90, 0.5, 16.5],
    ['FLANK', 270, 0.5, 16.5],
    ['REAR', 0, 0.1, 18],
  ])('meets the %s of a unit on heading %s', (_, heading, aside, y) => {
    const ruling = rule('charge', [U(), N(8, { heading })], { ...charge, offset: 0.1 }, range(6, 6));
    expect(ruling.piece('U')).toMatchObject(at(20 + aside, y, 0));
  });

  it.each([150, 167.5, 200, 215])('ends flush with a target on heading %s, with every model in contact', (heading) => {
    const { board, piece } = rule('charge', [U(), N(8, { heading })], charge, range(6, 6));
    expect(piece('U').heading).toBeCloseTo((heading + 180) % 360, 1);
    expect(piece('N')).toMatchObject(at(20, 20, heading));
    expect([inContact(board, 'U', 'N'), inContact(board, 'N', 'U')]).toEqual([5, 5]);
  });

  it('shifts no more than it must to bring all in, corner to corner', () => {
    expect(rule('charge', [U(), N(8, { x: 24 })], charge, range(6, 6)).piece('U')).toMatchObject(at(23, 18, 0));
  });

  // U fills this lane up to y = 18.5, so it can neither wheel nor align.
  const lane = [box('west', 'IMPASSABLE', 10, 17.5, 5, 18.5), box('east', 'IMPASSABLE', 22.5, 30, 5, 18.5)];
  const askew = red('N', 3, 1, 20, 19, 200);

  it('turns the target all the way where the charger cannot turn at all', () => {
    const { piece } = rule('charge', on(lane, U(), askew), charge, range(6, 6));
    expect([piece('U').x, piece('U').heading, piece('N').heading]).toEqual([20, 0, 180]);
  });

  it('leaves the target as it stood if Dangerous Terrain kills the charger on the way', () => {
    const board = on([...lane, box('ruins', 'RUINS', 15, 25, 12, 13)], U(), askew);
    const ruling = rule('charge', board, charge, range(6, 6), dice('dangerous-terrain', ...Array(10).fill(1)));
    expect(ruling.piece('N')).toMatchObject(at(askew.x, askew.y, askew.heading));
  });

  it('never turns a target that is engaged', () => {
    const behind = blue('B', 1, 1, 20 + Math.sin(Math.PI / 9), 19 + Math.cos(Math.PI / 9), 200);
    expect(codes(refusal('charge', on(lane, U(), askew, behind), charge))).toEqual(['NO_ROOM']);
  });
});

describe('a Blocked Path', () => {
  // N's corner juts into the lane between W and X, where U cannot align. W stops N from turning.
  const units = (side) => [
    blue('U', 3, 3, 20, 10),
    red('N', 3, 3, 20.5, 20, 210),
    side('W', 4, 15, 16.4, 11.4, 180),
    side('X', 4, 14, 23.6, 11, 180),
  ];

  it('goes straight ahead, and the target reforms to meet it', () => {
    const ruling = rule('charge', units(red), charge, range(6, 6));
    expect(ruling.piece('U')).toMatchObject({ x: 20, heading: 0, charging: true });
    expect(ruling.piece('N').heading).toBe(180);
    expect([inContact(ruling.board, 'U', 'N'), inContact(ruling.board, 'N', 'U')]).toEqual([3, 3]);
    expect(declared(units(red), ['U', 'N']).units[0].declaredCharge.blockedPath).toBe(true);
  });

  it("is not open where the charger's own friends are in the way", () => {
    expect(codes(refusal('charge', units(blue), charge))).toEqual(['NO_ROOM']);
  });
});

describe('a failed charge', () => {
  it('wheels until it faces the Centre, and goes on with the rest', () => {
    // Wheeling 36.87 degrees about (20.5, 10.5) costs 0.632 and puts its front on (20.1, 10.8), facing (29.1, 22.8).
    const ruling = rule('charge', [blue('U', 1, 1, 20, 10), red('N', 1, 1, 29.1, 22.8, 217)], charge, range(4, 1));
    expect(ruling.piece('U')).toMatchObject(at(19.8 + 0.6 * 3.3675, 10.4 + 0.8 * 3.3675, 36.87));
  });

  it('goes right up to impassable terrain', () => {
    const board = on(
      box('rock', 'IMPASSABLE', 22, 24, 14, 15),
      U({ declaredCharge: { target: 'N', facing: 'FRONT' } }),
      N(14),
    );
    expect(rule('charge', board, { unit: 'U' }, range(6, 1)).piece('U').y).toBeCloseTo(13, 2);
  });

  it('stops short of touching an enemy', () => {
    const units = [U({ declaredCharge: { target: 'N', facing: 'FRONT' } }), N(14), red('X', 1, 1, 22, 14.5)];
    const { board, piece } = rule('charge', units, { unit: 'U' }, range(6, 1));
    expect(piece('U').y).toBeCloseTo(13, 1);
    expect(inContact(board, 'U', 'X')).toBe(0);
  });

  it('stays on the table', () => {
    const units = [blue('U', 5, 2, 20, 43), red('N', 1, 1, 20, 47, 180)];
    const ruling = rule(
      'charge',
      units,
      charge,
      choose('charge-reaction', 'FLEE'),
      dice('flee-distance', 1, 1),
      range(6, 1),
    );
    expect(ruling.piece('U')).toMatchObject({ ...at(20, 47, 0), shaken: true });
  });

  it('does not end with its rear swung over the edge', () => {
    const { piece } = rule('charge', [blue('U', 2, 6, 1, 10), red('N', 1, 1, 9, 24, 210)], charge, range(1, 1));
    const turn = (piece('U').heading * Math.PI) / 180;
    expect(piece('U').x - Math.cos(turn) - 3 * Math.sin(turn)).toBeGreaterThan(-0.002);
  });
});

describe('charging a fleeing unit', () => {
  const running = (...script) =>
    rule(
      'charge',
      inPhase('CHARGE', [U(), N(4)]),
      charge,
      choose('charge-reaction', 'FLEE'),
      dice('flee-distance', 2, 3),
      ...script,
    );

  it('measures to where it has fled', () => {
    expect(results(running(range(2, 2)))).toEqual({ U: 'FAILED' });
  });

  it('destroys it, and a passed test allows one pivot', () => {
    const { board, piece } = running(range(2, 3), dice('pivot-test', 3, 4));
    expect(piece('U')).toMatchObject({ ...at(20, 19, 0), shaken: true });
    expect([piece('N').state, piece('U').charging]).toEqual(['DESTROYED', undefined]);
    const turned = rule('post-combat-pivot', board, { unit: 'U', heading: 90 });
    expect(turned.piece('U')).toMatchObject(at(20, 19, 90));
    expect(codes(refusal('post-combat-pivot', turned.board, { unit: 'U', heading: 0 }))).toEqual(['CANNOT_PIVOT']);
    expect(codes(refusal('post-combat-reform', board, { unit: 'U', heading: 90 }))).toEqual(['CANNOT_REFORM']);
  });

  it('allows none if the test is failed', () => {
    const { board } = running(range(2, 3), dice('pivot-test', 4, 4));
    expect(codes(refusal('post-combat-pivot', board, { unit: 'U', heading: 90 }))).toEqual(['CANNOT_PIVOT']);
  });

  it('does not align', () => {
    // The corner of a 2 by 2 on heading 45 is 1.414 below its Centre.
    const units = [
      U({ declaredCharge: { target: 'N', facing: 'REAR' } }),
      red('N', 2, 2, 20, 20, 45, { fleeing: true }),
    ];
    expect(rule('charge', units, { unit: 'U' }, range(6, 6), dice('pivot-test', 6, 6)).piece('U')).toMatchObject(
      at(20, 17.586, 0),
    );
  });

  it('leaves a second charger to fail', () => {
    const declaredCharge = { target: 'N', facing: 'REAR' };
    const units = [
      U({ declaredCharge }),
      blue('B', 1, 1, 30, 20, 270, { declaredCharge }),
      N(8, { heading: 0, fleeing: true }),
    ];
    const ruling = rule('charge', units, { unit: 'U' }, range(6, 6, 3, 3), dice('pivot-test', 6, 6));
    expect(results(ruling)).toEqual({ U: 'CAUGHT', B: 'FAILED' });
    expect(ruling.piece('B')).toMatchObject({ ...at(27, 20, 270), shaken: true });
  });
});

describe('a round war machine', () => {
  it('is met with no aligning, whichever way it points', () => {
    const ruling = rule('charge', [U(), { ...cannon(20.5, 20), heading: 37 }], charge, range(6, 6));
    expect(ruling.outcome.charges).toMatchObject([{ result: 'CHARGED' }]);
    expect(ruling.piece('U')).toMatchObject(at(20, 18, 0));
    expect(ruling.piece('N')).toMatchObject(at(20.5, 20, 37));
  });

  it('is met straight on by a single model', () => {
    // A front from 19.5 to 20.5 has the nearest point of the circle ahead of it.
    expect(rule('charge', [blue('U', 1, 1, 20, 10), cannon(20.3, 20)], charge, range(6, 6)).piece('U')).toMatchObject(
      at(20, 18.5, 0),
    );
  });

  it('is reached by a wheel, and measured to its rim', () => {
    const units = [U(), cannon(28.5, 19)];
    expect(rule('declare-charge', units, charge).outcome.range).toBe(9);
    expect(inContact(rule('charge', units, charge, range(2, 3)).board, 'U', 'N')).toBeGreaterThanOrEqual(3);
  });

  it('has room for four chargers from four sides', () => {
    const around = [
      blue('A', 5, 1, 20, 10),
      blue('B', 5, 1, 10, 20, 90),
      blue('C', 5, 1, 20, 30, 180),
      blue('D', 5, 1, 30, 20, 270),
    ];
    const board = declared([...around, cannon(20, 20)], ...around.map(({ id }) => [id, 'N']));
    expect(Object.values(results(rule('charge', board, { unit: 'A' }, range(...times(8, 6)))))).toEqual(
      times(4, 'CHARGED'),
    );
  });

  it('takes two chargers that come from one side', () => {
    const board = declared([blue('A', 5, 1, 17, 10), blue('B', 5, 1, 23, 10), cannon(20, 20)], ['A', 'N'], ['B', 'N']);
    expect(results(rule('charge', board, { unit: 'A' }, range(...times(4, 6))))).toEqual({
      A: 'CHARGED',
      B: 'CHARGED',
    });
  });
});

it('a charge is told in Russian', () => {
  const { steps } = attempt('charge', [U(), N(8, { heading: 200 })], charge, range(6, 6), { locale: 'ru' });
  expect(steps.filter(({ text }) => /[a-z]{3}/.test(text))).toEqual([]);
});
