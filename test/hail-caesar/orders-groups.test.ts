/** Division orders, Follow Me, Rally, and the charges that must be ordered. */
import {
  blue,
  codesOf,
  commander,
  dice,
  having,
  houseRule,
  literally,
  red,
  refusal,
  rule,
} from '../support/hail-caesar.js';

const rolling = (...rolled) => dice('order-test', ...rolled);
const led = (...units) => ({ units, commanders: [commander(30, 16)] });
const forward = (inches, ...ids) => ({ units: ids.map((unit) => ({ unit, path: [{ forward: inches }] })) });
const a = (more, profile = 'heavy-infantry') => red('a', profile, 30, 20, more);

describe('a division order', () => {
  /** To the right of `a`, with this gap between them. */
  const beside = (gap, more, profile = 'heavy-infantry') => red('c', profile, 36 + gap, 20, more);

  it('gives each unit the same moves at its own pace', () => {
    const board = led(a(), beside(1, {}, 'medium-cavalry'));
    const ruling = rule('order', board, forward(18, 'a', 'c'), rolling(4, 4));
    expect([ruling.piece('a').y, ruling.piece('c').y]).toEqual([26, 29]);
  });

  it('takes in a chain with gaps of 6", and measures to its far end', () => {
    const board = led(a(), beside(6), red('d', 'warband', 54, 20));
    const ruling = rule('order', board, forward(6, 'a', 'd', 'c'), rolling(3, 4));
    expect([ruling.stepsFor('order-test')[0].needed, ruling.piece('d').y]).toEqual([7, 26]);
  });

  it('is refused for a wider gap, at the start or at the end', () => {
    const closing = { units: [...forward(6, 'a').units, { unit: 'c', path: [{ sideways: -3 }] }] };
    expect(refusal('order', led(a(), beside(6.1)), closing)).toMatchObject([
      { code: 'GROUP_TOO_SPREAD', unit: 'c', measured: 6.1, allowed: 6 },
    ]);
    const parting = { units: [...forward(12, 'a').units, ...forward(3, 'c').units] };
    expect(refusal('order', led(a(), beside(0)), parting)).toMatchObject([{ code: 'GROUP_TOO_SPREAD', measured: 7 }]);
  });

  it.each([{ 'division-order-spacing': 8 }, { 'distance-scale': 2 }])('may be wider under %j', (set) => {
    const ruling = rule('order', led(a(), beside(8)), forward(6, 'a', 'c'), rolling(4, 4), houseRule({ set }));
    expect([ruling.piece('c').y, ruling.houseRules]).toEqual([26, ['house']]);
  });

  it('ignores distance only if every unit does', () => {
    const neededWith = (more) => {
      const board = { units: [a(more), beside(1, having('MARAUDERS'))], commanders: [commander(30, 4)] };
      return rule('order', board, forward(6, 'a', 'c'), rolling(3, 3)).stepsFor('order-test')[0].needed;
    };
    expect([neededWith(having('MARAUDERS')), neededWith({})]).toEqual([8, 7]);
  });

  it('when it fails, moves only those with a free move', () => {
    const { outcome } = rule('order', led(a(), beside(1, having('DRILLED'))), forward(12, 'a', 'c'), rolling(5, 5));
    expect(outcome.units.map(({ moves }) => moves)).toEqual([0, 1]);
  });

  it('stops a unit short of a friend that did not move out of its way', () => {
    const board = led(a(), red('c', 'heavy-infantry', 30, 14, having('DRILLED')));
    const ruling = rule('order', board, forward(6, 'a', 'c'), rolling(5, 5));
    expect([ruling.piece('a').y, ruling.piece('c').y]).toEqual([20, 18]);
  });

  it('is refused whole if one unit is disordered', () => {
    const violations = refusal('order', led(a(), beside(1, { disordered: true })), forward(6, 'a', 'c'));
    expect(violations).toMatchObject([{ code: 'DISORDERED', unit: 'c' }]);
  });
});

/** The rear of `a` is `inches` from the commander. */
const from = (inches, more) => ({ units: [a(more)], commanders: [commander(30, 19 - inches)] });

describe('Follow Me', () => {
  const FOLLOW = { unit: 'a', path: [{ forward: 24 }] };

  it('gives three moves on a bare pass, with the commander, whose orders end', () => {
    const ruling = rule('follow-me', from(12), FOLLOW, rolling(4, 4));
    expect(ruling.outcome).toMatchObject({ passed: true, ordersEnded: true, units: [{ moves: 3 }] });
    expect([ruling.piece('a').y, ruling.piece('legate')]).toMatchObject([38, { joined: 'a', x: 30, y: 38 }]);
  });

  it('leaves him where he is on a failure or a blunder', () => {
    const failed = rule('follow-me', from(3), FOLLOW, rolling(4, 5));
    expect([failed.piece('a').y, failed.piece('legate').y]).toEqual([20, 16]);
    const blundered = rule('follow-me', from(3), FOLLOW, rolling(6, 6), dice('blunder', 5));
    expect([blundered.piece('a').y, blundered.piece('legate').joined]).toEqual([26, undefined]);
  });

  it('may be a charge', () => {
    const board = led(a(), blue('b', 'warband', 30, 40));
    const { outcome } = rule('follow-me', board, { unit: 'a', charge: 'b' }, rolling(4, 4));
    expect(outcome.units).toEqual([{ unit: 'a', moves: 3, charged: 'b' }]);
  });

  it('reaches 12"', () => {
    expect(refusal('follow-me', from(12.5), FOLLOW)).toMatchObject([
      { code: 'OUT_OF_RANGE', measured: 12.5, allowed: 12 },
    ]);
    expect(refusal('follow-me', from(7), FOLLOW, houseRule({ set: { 'distance-scale': 0.5 } }))[0].allowed).toBe(6);
  });

  it.each([
    [{ 'follow-me-moves': 2 }, 3, 32],
    [{ 'follow-me-distance': 18 }, 15, 38],
  ])('under %j, from %i", ends at y = %i', (set, inches, y) => {
    const ruling = rule('follow-me', from(inches), FOLLOW, rolling(3, 4), houseRule({ set }));
    expect([ruling.piece('a').y, ruling.houseRules]).toEqual([y, ['house']]);
  });
});

describe('Rally', () => {
  const RALLY = { unit: 'a' };

  it('removes one casualty however good the roll, and the unit stays', () => {
    const ruling = rule('rally', from(12, { casualties: 4 }), RALLY, rolling(1, 1));
    expect([ruling.piece('a'), ruling.piece('legate')]).toMatchObject([
      { casualties: 3, y: 20 },
      { joined: 'a', y: 20 },
    ]);
  });

  it('does nothing on a failure, and may be blundered', () => {
    const failed = rule('rally', from(3, { casualties: 4, ...having('DRILLED') }), RALLY, rolling(4, 5));
    expect([failed.piece('a'), failed.piece('legate')]).toMatchObject([{ casualties: 4, y: 20 }, { y: 16 }]);
    const blundered = rule('rally', from(3, { casualties: 4 }), RALLY, rolling(6, 6), dice('blunder', 1));
    expect(blundered.piece('a')).toMatchObject({ casualties: 5, y: 8 });
  });

  it.each([
    [3, { casualties: 1 }, 'NOTHING_TO_RALLY'],
    [3, { casualties: 3, disordered: true }, 'DISORDERED'],
    [13, { casualties: 3 }, 'OUT_OF_RANGE'],
  ])('from %i", for a unit with %j, is %s', (inches, more, code) => {
    expect(codesOf(refusal('rally', from(inches, more), RALLY))).toEqual([code]);
  });

  it('is not for an engaged unit', () => {
    expect(codesOf(refusal('rally', led(a({ casualties: 3 }), blue('b', 'warband', 30, 22)), RALLY))).toEqual([
      'ENGAGED',
    ]);
  });

  it.each([
    [{ 'rally-leaves': 0 }, 3, 1],
    [{ 'rally-distance': 18 }, 15, 2],
  ])('under %j works from %i" on %i casualties', (set, inches, casualties) => {
    const ruling = rule('rally', from(inches, { casualties }), RALLY, rolling(3, 4), houseRule({ set }));
    expect([ruling.piece('a').casualties, ruling.houseRules]).toEqual([casualties - 1, ['house']]);
  });
});

describe('a compulsory charge', () => {
  /** A frenzied warband `inches` from the enemy, and a steady friend. */
  const frenzy = (inches, more, turn = { activeSide: 'red' }) => ({
    ...led(
      a({ ...having('FRENZIED_CHARGE'), ...more }, 'warband'),
      red('c', 'warband', 20, 12, { casualties: 3 }),
      blue('b', 'warband', 30, 22 + inches),
    ),
    turn,
  });
  const RIDE = { commander: 'legate', to: { x: 30, y: 10 } };

  it('bars any other order to the unit, and all that would end the orders', () => {
    const board = frenzy(18);
    const refusals = [
      refusal('order', board, forward(6, 'a')),
      refusal('rally', board, { unit: 'c' }),
      refusal('follow-me', board, { unit: 'c', path: [{ forward: 3 }] }),
      refusal('move-commander', board, RIDE),
      refusal('advance', board, {}),
    ];
    for (const violations of refusals) expect(violations).toMatchObject([{ code: 'MUST_CHARGE', unit: 'a' }]);
  });

  it.each([
    [18.1, {}],
    [10, { casualties: 6 }],
    [10, { disordered: true }],
    [10, { formation: 'COLUMN' }],
  ])('is not due at %d" with %j', (inches, more) => {
    rule('advance', frenzy(inches, more), {});
  });

  it.each([
    ['it', { units: [{ unit: 'a', charge: 'b' }] }],
    ['another', forward(3, 'c')],
  ])('lapses when an order to %s fails', (_, order) => {
    rule('advance', rule('order', frenzy(18), order, rolling(5, 5)).board, {});
  });

  it('is not due where no order could deliver it', () => {
    rule('advance', frenzy(15, having('FRENZIED_CHARGE', 'MILITIA')), {}, literally);
  });

  it('is due at three moves for the frenzied, though a club gives two at most', () => {
    const club = houseRule({ tables: { 'order-moves': { 3: { moves: 2 } } } });
    expect(codesOf(refusal('advance', frenzy(18), {}, club))).toEqual(['MUST_CHARGE']);
  });

  it('is not raised out of its phase, or its turn', () => {
    const codesIn = (turn) => codesOf(refusal('move-commander', frenzy(10, {}, turn), RIDE));
    expect(codesIn({ activeSide: 'red', phase: 'SHOOTING' })).toEqual(['WRONG_PHASE']);
    expect(codesIn({ activeSide: 'blue' })).toEqual(['WRONG_SIDE']);
  });
});
