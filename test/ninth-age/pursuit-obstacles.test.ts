import {
  asking,
  at,
  attempt,
  blue,
  box,
  choose,
  codes,
  dice,
  e,
  houseRule,
  inPhase,
  red,
  refusal,
  rule,
  thirdEdition,
  times,
} from '../support/ninth-age.js';

const calm = { specialRules: ['FEARLESS'] };
const P = (more = {}) => blue('P', 5, 2, 20, 20, 0, more);
const E = (more = {}) => red('E', 2, 2, 20, 22, 180, { broken: true, ...more });
/** P must pivot to heading 90, which puts its front on x = 21, from y = 17.5 to 22.5. */
const inFlank = red('E', 2, 2, 23.5, 20, 270, { broken: true });
const chase = { pursuits: [{ unit: 'P', target: 'E' }] };
const pursues = (...faces) => dice('pursuit-distance', ...faces);
const caught = dice('flee-distance', 1, 1);
const escapes = dice('flee-distance', 6, 6);
const step = (ruling, of) => ruling.steps.find(({ unit, measurement }) => unit === 'P' && measurement?.of === of);
const texts = (ruling) => ruling.steps.map(({ text }) => text);
const impassable = (id, ...corners) => ({ id, kind: 'IMPASSABLE', outline: corners.map(([x, y]) => ({ x, y })) });
const DEGREES = 180 / Math.PI;

describe('the lane', () => {
  it('on a 3-4-5 heading, stops an inch short of a needle that points at it', () => {
    const heading = Math.atan2(3, 4) * DEGREES;
    // The point is 8 ahead of the Centre and 1 to the right, so the front touches it after 7.
    const board = {
      units: [P({ heading }), E({ x: 21.2, y: 21.6, heading: heading + 180 })],
      terrain: [impassable('needle', [25.6, 25.8], [28.6, 29.8], [28.601, 29.8])],
    };
    const ruling = rule('pursue', board, chase, caught, pursues(6, 6));
    expect(ruling.piece('P')).toMatchObject(at(20 + 0.6 * (6 - e), 20 + 0.8 * (6 - e), heading));
    expect(step(ruling, 'first-obstacle')).toMatchObject({ target: 'needle', at: at(25.6, 25.8) });
    expect(step(ruling, 'rewind').measurement.value).toBeCloseTo(1 + e, 4);
  });

  it('may pass a thing by less than an inch, if it ends clear of it', () => {
    const board = { units: [P(), E()], terrain: [box('post', 'IMPASSABLE', 22.6, 23, 24, 24.1)] };
    expect(rule('pursue', board, chase, caught, pursues(4, 4)).piece('P')).toMatchObject(at(20, 28));
  });

  it('is rewound past one thing after another, to the first gap that it fits', () => {
    // Each tooth is 0.6 beside the lane, so it bars 0.8 before and behind. The gap between them is too short.
    const comb = impassable(
      'comb',
      [23.1, 25],
      [30, 25],
      [30, 29],
      [23.1, 29],
      [23.1, 28.9],
      [29, 28.9],
      [29, 25.4],
      [23.1, 25.4],
    );
    const ruling = rule('pursue', { units: [P(), E()], terrain: [comb] }, chase, caught, pursues(4, 5));
    expect(ruling.piece('P')).toMatchObject(at(20, 23.2 - e));
  });

  it('holds an enemy on its very side or end, but not one just beyond', () => {
    const result = (x, y) =>
      rule('pursue', [P(), E(), red('N', 2, 2, x, y, 180, calm)], chase, caught, pursues(3, 3)).outcome.pursuits[0]
        .result;
    expect([result(20, 28), result(20, 28.01), result(23.5, 27), result(23.51, 27)]).toEqual([
      'CHARGED',
      'MOVED',
      'CHARGED',
      'MOVED',
    ]);
  });

  it('prefers an enemy to an obstruction that is as near', () => {
    const board = {
      units: [P(), E(), red('N', 2, 2, 18, 27, 180, calm)],
      terrain: [box('rock', 'IMPASSABLE', 22, 24, 26, 28)],
    };
    expect(rule('pursue', board, chase, caught, pursues(3, 3)).outcome.pursuits).toMatchObject([
      { result: 'CHARGED', obstacle: 'N' },
    ]);
  });

  it('ends an inch behind the unit that got away', () => {
    const ruling = rule('pursue', [P(), E()], chase, dice('flee-distance', 3, 3), pursues(2, 3));
    expect(ruling.piece('P')).toMatchObject(at(20, 25 - e));
    expect(texts(ruling)).toContain('P is rewound 0.001", to be more than 1" from E. It ends 4.999" on.');
  });
});

describe('the pivot', () => {
  it('is taken back when no point of the path is legal', () => {
    // The front is clear, but the left flank would run along the wall, 0.5 below it.
    const board = { units: [P(), inFlank], terrain: [box('wall', 'IMPASSABLE', 10, 40, 23, 24)] };
    const turn = (Math.asin(2 / Math.hypot(2.5, 1)) - Math.atan2(1, 2.5)) * DEGREES;
    const ruling = rule('pursue', board, chase, caught, pursues(2, 2));
    expect(ruling.piece('P')).toMatchObject(at(20, 20, turn));
    expect(ruling.outcome.pursuits).toMatchObject([{ result: 'PIVOTED', rewound: 4 }]);
  });

  it('asks which way, where two headings are equally near', () => {
    const board = {
      units: [P(), inFlank],
      terrain: [box('north', 'IMPASSABLE', 10, 30, 22.4, 24), box('south', 'IMPASSABLE', 10, 30, 16, 17.6)],
    };
    const turn = (Math.asin(1.4 / Math.hypot(2.5, 1)) - Math.atan2(1, 2.5)) * DEGREES;
    const script = [caught, pursues(2, 2)];
    expect(attempt('pursue', board, chase, ...script, asking).pending).toMatchObject({
      for: 'pivot-direction',
      side: 'blue',
      default: 'LEFT',
    });
    expect(rule('pursue', board, chase, ...script, choose('pivot-direction', 'RIGHT')).piece('P')).toMatchObject(
      at(20, 20, 180 - turn),
    );
  });

  it('does not turn away from its quarry to get clear of a thing that a charge left it against', () => {
    const board = { units: [P(), E()], terrain: [box('rock', 'IMPASSABLE', 22.5, 24, 21, 23)] };
    expect(rule('pursue', board, chase, caught, pursues(2, 2)).piece('P')).toMatchObject(at(20, 20, 0));
  });

  it('tests for Dangerous Terrain though it goes nowhere', () => {
    const board = {
      units: [P(), inFlank, blue('F', 6, 2, 20, 23.4)],
      terrain: [box('ruins', 'RUINS', 15, 22.4, 15, 22.3)],
    };
    const ruling = rule('pursue', board, chase, caught, pursues(1, 2), dice('dangerous-terrain', 1, ...times(9, 2)));
    expect(ruling.piece('P').models).toBe(9);
  });

  it('leaves the table before it charges, and the other way about in the third edition', () => {
    // After the pivot its front runs from y = 43.5 to 48.5.
    const units = [P({ y: 46 }), { ...inFlank, y: 46 }, red('N', 5, 1, 20, 43.4, 0, calm)];
    expect(rule('pursue', units, chase, caught, pursues(1, 1)).piece('P').exit).toEqual({ edge: 'TOP', x: 21, y: 48 });
    const ruling = rule('pursue', units, chase, caught, pursues(1, 1), thirdEdition);
    expect(ruling.piece('P')).toMatchObject({ ...at(20, 44.9, 180), charging: true });
    expect(ruling.houseRules).toContain('stop-at-the-edge');
  });
});

describe('a fresh enemy', () => {
  const pair = [red('M', 2, 2, 17, 27, 180, calm), red('N', 2, 2, 23, 27, 180, calm)];

  it('is picked by the pursuer among equals, unless it may charge none', () => {
    const script = [caught, pursues(3, 3), asking];
    expect(attempt('pursue', [P(), E(), ...pair], chase, ...script).pending.for).toBe('charge-target');
    expect(rule('pursue', [P({ noCharge: 'THIS_TURN' }), E(), ...pair], chase, ...script).piece('P')).toMatchObject(
      at(20, 24 - e),
    );
  });

  it('is met on the facing that the pursuer was Located in before its pivot', () => {
    // N's corner is (21, 22.4), so P's front was in its front arc, at (20, 21). All five files must touch.
    const ruling = rule('pursue', [P(), inFlank, red('N', 4, 2, 23, 23.4, 180, calm)], chase, caught, pursues(1, 1));
    expect(ruling.piece('P')).toMatchObject({ ...at(22.5, 21.4, 0), charging: true });
  });

  it('is an obstruction where there is no room against it', () => {
    const board = {
      units: [P(), E(), red('N', 2, 2, 20, 28, 180, calm)],
      terrain: [box('west', 'IMPASSABLE', 10, 18.9, 26.5, 30), box('east', 'IMPASSABLE', 21.1, 30, 26.5, 30)],
    };
    expect(rule('pursue', board, chase, caught, pursues(6, 6)).piece('P')).toMatchObject(at(20, 24.5 - e));
  });

  it('is an obstruction if its friends cover the facing, as a Blocked Path is only for the Charge Phase', () => {
    // P is Located in N's flank, which M covers.
    const units = [P(), E(), red('N', 2, 2, 23.4, 24, 180, calm), red('M', 1, 3, 21.8, 24.6, 180, calm)];
    const ruling = rule('pursue', units, chase, caught, pursues(6, 6));
    expect(ruling.piece('P')).toMatchObject(at(20, 21 - e, 0));
  });

  it('is destroyed if it is fleeing, and the pursuer is Shaken', () => {
    const units = [P(), E(), red('N', 2, 2, 20, 27, 0, { fleeing: true })];
    const ruling = rule('pursue', units, chase, caught, pursues(3, 3), dice('pivot-test', 1, 1));
    expect(ruling.piece('N').state).toBe('DESTROYED');
    expect(ruling.piece('P')).toMatchObject({ ...at(20, 25), shaken: true, postCombat: ['PIVOT'] });
  });

  it('is fought again at once, if its own combat is still to be fought', () => {
    const units = [P(), E(), red('N', 5, 2, 20, 28, 0), blue('F', 5, 2, 20, 30, 180)];
    const { board } = rule('pursue', inPhase('MELEE', units), chase, caught, pursues(3, 3));
    expect(attempt('fight', board, { unit: 'P' }).status).toBe('PENDING');
  });
});

describe('several units', () => {
  const wide = red('E', 10, 2, 23, 22, 180, { broken: true });
  const Q = blue('Q', 3, 2, 27, 20);

  it('asks for the order when one failed to restrain', () => {
    const script = [dice('restraint-test', 6, 6), choose('flee-from', 'P'), escapes, pursues(2, 2, 3, 3)];
    expect(attempt('pursue', [P(), Q, wide], chase, ...script, asking).pending).toMatchObject({
      for: 'pursuit-order',
      side: 'blue',
    });
    const { outcome } = rule('pursue', [P(), Q, wide], chase, ...script, choose('pursuit-order', 'Q'));
    expect(outcome.pursuits).toMatchObject([
      { unit: 'Q', distance: 6 },
      { unit: 'P', distance: 4 },
    ]);
  });

  it('goes through a friend from the combat, but does not end near it', () => {
    const units = [P(), E(), blue('Q', 2, 2, 20, 24, 180)];
    const ends = (...faces) =>
      rule('pursue', units, chase, dice('restraint-test', 1, 1), caught, pursues(...faces)).piece('P');
    expect(ends(4, 4)).toMatchObject(at(20, 28));
    expect(ends(3, 4)).toMatchObject(at(20, 21 - e));
  });

  it('lets two overrun in one action, and not one that did not charge', () => {
    const overruns = { pursuits: [{ unit: 'P' }, { unit: 'Q' }] };
    const ruling = rule('pursue', [P({ charging: true }), { ...Q, charging: true }], overruns, pursues(1, 1, 2, 2));
    expect(ruling.board.units).toMatchObject([at(20, 22), at(27, 24)]);
    expect(codes(refusal('pursue', [P({ charging: true }), Q], overruns))).toEqual(['CANNOT_OVERRUN']);
  });

  it('holds an overrunner that the other side has charged first', () => {
    const units = [
      P({ combat: 'P' }),
      E({ combat: 'P' }),
      red('N', 5, 2, 20, 28, 0, { ...calm, combat: 'P', postCombat: ['OVERRUN'] }),
    ];
    const ruling = rule('pursue', units, { pursuits: [...chase.pursuits, { unit: 'N' }] }, caught, pursues(3, 3, 6, 6));
    expect([ruling.piece('P'), ruling.piece('N')]).toMatchObject([at(20, 26), at(20, 28)]);
  });

  it('runs down a fleeing unit once, whatever facings its chargers are in', () => {
    const units = [P(), blue('Q', 3, 2, 25.2, 20), wide, red('N', 4, 2, 23, 27, 130, { fleeing: true })];
    const both = { pursuits: ['P', 'Q'].map((unit) => ({ unit, target: 'E' })) };
    const ruling = rule('pursue', units, both, caught, pursues(6, 6, 6, 6), dice('pivot-test', 6, 6));
    expect(ruling.outcome.pursuits.map(({ result }) => result)).toEqual(['CHARGED', 'MOVED']);
  });
});

describe('house rules', () => {
  it('credits a gap that spared a rewind', () => {
    const units = [P(), E(), blue('F', 2, 2, 24, 26)];
    const ruling = rule('pursue', units, chase, caught, pursues(3, 3), houseRule({ set: { 'pursuit-gap': 0.25 } }));
    expect(ruling.piece('P')).toMatchObject(at(20, 26));
    expect(ruling.houseRules).toEqual(['house']);
  });

  it('lets a friend that began close stay so, on the path and in a blocked pivot', () => {
    const close = houseRule({ set: { 'pursuers-stay-close': true } });
    const beside = rule('pursue', [P(), E(), blue('F', 2, 8, 24, 22)], chase, caught, pursues(1, 2), close);
    expect(beside.piece('P')).toMatchObject(at(20, 23));
    expect(beside.houseRules).toEqual(['house']);
    const turn = (Math.asin(1.5 / Math.hypot(2.5, 1)) - Math.atan2(1, 2.5)) * DEGREES;
    const blocked = rule('pursue', [P(), inFlank, blue('F', 6, 2, 20, 22.5)], chase, caught, pursues(1, 2), close);
    expect(blocked.piece('P')).toMatchObject(at(20, 20, turn));
  });

  it('makes Frenzy pursue where restraint is free', () => {
    const ruling = rule(
      'pursue',
      [P({ specialRules: ['FRENZY'] }), E()],
      {},
      escapes,
      pursues(1, 2),
      thirdEdition,
      asking,
    );
    expect(ruling.piece('P')).toMatchObject(at(20, 23));
    expect(ruling.houseRules).toContain('no-restraint-test');
  });
});
