import {
  asking,
  at,
  attempt,
  blue,
  box,
  choose,
  codes,
  dice,
  diceFor,
  e,
  houseRule,
  inPhase,
  red,
  refusal,
  respond,
  rule,
  thirdEdition,
} from '../support/ninth-age.js';

const P = (more = {}) => blue('P', 5, 2, 20, 20, 0, more);
const E = (more = {}) => red('E', 2, 2, 20, 22, 180, { broken: true, ...more });
const chase = { pursuits: [{ unit: 'P', target: 'E' }] };
const flees = (...faces) => dice('flee-distance', ...faces);
const pursues = (...faces) => dice('pursuit-distance', ...faces);
const measurement = (ruling, of) => ruling.steps.find((step) => step.measurement?.of === of);

it('the contract', () => {
  const base = { width: 25.4, depth: 25.4 };
  const { status, board } = respond('pursue', {
    board: {
      units: [
        { id: 'spears', side: 'empire', profile: 'infantry', models: 10, files: 5, base, x: 20, y: 20, heading: 0 },
        {
          id: 'raiders',
          side: 'orcs',
          profile: 'infantry',
          models: 4,
          files: 2,
          base,
          x: 20,
          y: 22,
          heading: 180,
          broken: true,
        },
      ],
    },
    action: { pursuits: [{ unit: 'spears', target: 'raiders' }] },
    dice: {
      rolls: [
        { for: 'flee-distance', faces: [4, 2] },
        { for: 'pursuit-distance', faces: [1, 2] },
      ],
    },
    undecided: 'DEFAULT',
  });
  expect(status).toBe('RESOLVED');
  expect(board.units).toMatchObject([
    { x: 20, y: 23, heading: 0 },
    { x: 20, y: 28, heading: 0, state: 'IN_PLAY' },
  ]);
});

describe('the figures', () => {
  // E is in P's right flank, so P must pivot to heading 90, which puts its front on x = 21, from y = 17.5 to 22.5.
  const inFlank = red('E', 2, 2, 23.5, 20, 270, { broken: true });

  it('A1, figure 16: the loser turns about and flees, and the winner follows', () => {
    const loser = red('E', 1, 1, 20, 21 + 25 / 25.4, 180, { broken: true, base: { width: 50, depth: 50 } });
    const ruling = rule('pursue', [blue('P', 6, 2, 20, 20), loser], chase, flees(4, 2), pursues(1, 2));
    expect(ruling.piece('E')).toMatchObject({ ...at(20, loser.y + 6, 0), fleeing: true });
    expect(ruling.piece('P')).toMatchObject(at(20, 23, 0));
  });

  it('A4, figure 17.1: a pivot on to a friend turns as far as spacing allows', () => {
    const ruling = rule('pursue', [P(), inFlank, blue('F', 6, 2, 20, 23.4)], chase, flees(6, 6), pursues(1, 2));
    // The front left corner rises to 1 inch below the friend: 2.5 sin t + cos t = 1.4.
    const turn = (Math.asin(1.4 / Math.hypot(2.5, 1)) - Math.atan2(1, 2.5)) * (180 / Math.PI);
    expect(ruling.piece('P')).toMatchObject(at(20, 20, turn));
    expect(ruling.outcome.pursuits).toMatchObject([{ result: 'PIVOTED', distance: 0, obstacle: 'F' }]);
  });

  it('A5, figure 17.2: a pivot on to an enemy is a charge, flush, with most models and least movement', () => {
    const ruling = rule('pursue', [P(), inFlank, red('N', 5, 2, 18.6, 23.4, 180)], chase, flees(6, 6), pursues(1, 2));
    // All ten models touch while the Centres are within a file of each other.
    expect(ruling.piece('P')).toMatchObject({ ...at(19.6, 21.4, 0), charging: true });
  });

  it('A6, figure 17.3: an enemy that clips the lane is charged in the ordinary way', () => {
    const ruling = rule('pursue', [P(), E(), red('N', 5, 2, 24.5, 30.5, 180)], chase, flees(1, 1), pursues(5, 4));
    expect(ruling.piece('P')).toMatchObject({ ...at(23.5, 28.5, 0), charging: true });
    expect(measurement(ruling, 'models-in-contact').measurement.value).toBe(10);
  });

  it('A7, figure 17.4: it goes up to the terrain, and rewinds until clear of the unit beside the lane', () => {
    const board = {
      units: [P(), E(), blue('S', 2, 2, 24.1, 28)],
      terrain: [box('rock', 'IMPASSABLE', 16, 21, 29, 32)],
    };
    const ruling = rule('pursue', board, chase, flees(1, 1), pursues(5, 4));
    // The corners are 0.6 apart across, so must be 0.8 apart along.
    expect(ruling.piece('P')).toMatchObject(at(20, 25.2 - e, 0));
    expect(measurement(ruling, 'first-obstacle')).toMatchObject({ target: 'rock', at: { x: 19.25, y: 29 } });
    expect(measurement(ruling, 'rewind')).toMatchObject({ target: 'S', measurement: { value: 2.801 } });
  });
});

describe('several pursuers', () => {
  const D = red('D', 6, 2, 20, 22, 180, { broken: true });
  const winners = [
    blue('A', 3, 2, 18.5, 20),
    blue('B', 3, 2, 21.5, 20),
    blue('C', 2, 2, 24, 22, 270, { specialRules: ['SWIFTSTRIDE'] }),
  ];
  const all = { pursuits: ['C', 'A', 'B'].map((unit) => ({ unit, target: 'D' })) };
  const rolls = [
    choose('flee-from', 'A'),
    flees(5, 2),
    diceFor('A', 'pursuit-distance', 3, 3),
    diceFor('B', 'pursuit-distance', 6, 1),
    diceFor('C', 'pursuit-distance', 2, 2, 3),
  ];

  it('A2: a tie catches', () => {
    const ruling = rule('pursue', [...winners, D], all, ...rolls);
    expect(ruling.outcome.flights).toEqual([{ unit: 'D', roll: 7, caught: true }]);
    expect(ruling.outcome.pursuits.map(({ roll }) => roll)).toEqual([5, 6, 7]);
    expect(ruling.piece('D').state).toBe('DESTROYED');
  });

  it('A3: chargers move first and both get in, and the other then pivots and goes on', () => {
    const units = [
      blue('A', 3, 2, 18.5, 20),
      blue('B', 3, 2, 21.5, 20),
      blue('C', 2, 2, 32, 22, 270, { specialRules: ['SWIFTSTRIDE'] }),
    ];
    const wide = red('D', 14, 2, 24, 22, 180, { broken: true });
    const ruling = rule(
      'pursue',
      [...units, wide, red('N', 2, 2, 20, 28, 180)],
      all,
      ...rolls,
      dice('panic-test', 1, 1),
    );
    expect(ruling.outcome.pursuits.map(({ unit, result }) => `${unit} ${result}`)).toEqual([
      'A CHARGED',
      'B CHARGED',
      'C MOVED',
    ]);
    expect([ruling.piece('A').y, ruling.piece('B').y]).toEqual([26, 26]);
    expect(ruling.piece('C')).toMatchObject(at(32, 27, 0));
  });

  it('A8: two winners may pursue different units', () => {
    const units = [
      blue('A', 4, 2, 18, 20),
      blue('B', 4, 2, 25, 20),
      red('X', 6, 2, 18.5, 22, 180, { broken: true }),
      red('Y', 6, 2, 24.5, 22, 180, { broken: true }),
    ];
    const action = {
      pursuits: [
        { unit: 'A', target: 'X' },
        { unit: 'B', target: 'Y' },
      ],
    };
    units[0].x = 19.5;
    const ruling = rule('pursue', units, action, flees(2, 2, 6, 6), pursues(2, 2, 1, 2));
    expect(ruling.outcome.flights.map(({ caught }) => caught)).toEqual([true, false]);
  });

  it('friends from the combat count for spacing, unless a club lets those that began close stay so', () => {
    const units = [...winners.slice(0, 2), D];
    const action = { pursuits: ['A', 'B'].map((unit) => ({ unit, target: 'D' })) };
    const after = (...script) => rule('pursue', units, action, flees(1, 1), ...script).board.units.slice(0, 2);
    expect(after(pursues(5, 5, 4, 5))).toMatchObject([at(18.5, 30), at(21.5, 27 - e)]);
    expect(after(pursues(1, 1, 1, 1))).toMatchObject([at(18.5, 20), at(21.5, 20)]);
    expect(after(pursues(1, 1, 1, 1), houseRule({ set: { 'pursuers-stay-close': true } }))).toMatchObject([
      at(18.5, 22),
      at(21.5, 22),
    ]);
  });
});

describe('with coordinates', () => {
  it('B1: not caught', () => {
    const ruling = rule('pursue', [P(), E()], chase, flees(4, 2), pursues(1, 2));
    expect(ruling.board.units).toMatchObject([at(20, 23), at(20, 28, 0)]);
  });

  it('B2: caught, and the pursuer still moves', () => {
    const ruling = rule('pursue', [P(), E()], chase, flees(3, 4), pursues(5, 2));
    expect(ruling.board.units).toMatchObject([at(20, 27), { state: 'DESTROYED' }]);
  });

  it('B3: it touches a friend and rewinds', () => {
    const units = [P(), E(), blue('F', 5, 2, 24.5, 27)];
    const ruling = rule('pursue', units, chase, flees(5, 5), pursues(4, 4));
    expect(ruling.board.units.slice(0, 2)).toMatchObject([at(20, 24 - e), at(20, 32)]);
    const third = rule('pursue', units, chase, flees(5, 5), pursues(4, 4), thirdEdition);
    expect(third.piece('P')).toMatchObject(at(20, 25 - e));
    expect(third.houseRules).toContain('close-pursuit');
  });

  const fresh = red('N', 5, 2, 20, 28, 180);

  it('B4: it charges a fresh enemy, and fights in the next Melee Phase as charging', () => {
    const ruling = rule(
      'pursue',
      inPhase('MELEE', [P(), E(), fresh]),
      chase,
      flees(2, 2),
      pursues(3, 4),
      dice('panic-test', 1, 1),
    );
    expect(ruling.piece('P')).toMatchObject({ ...at(20, 26, 0), charging: true });
    expect(codes(refusal('fight', ruling.board, { unit: 'N' }))).toEqual(['ALREADY_DONE']);
    expect(rule('advance', ruling.board, {}).piece('P').charging).toBe(true);
  });

  it('B5: after a Post-Combat Reform the enemy is an obstruction', () => {
    const ruling = rule(
      'pursue',
      [P({ noCharge: 'THIS_TURN' }), E(), fresh],
      chase,
      flees(2, 2),
      pursues(3, 4),
      dice('panic-test', 1, 1),
    );
    expect(ruling.piece('P')).toMatchObject(at(20, 25 - e));
    expect(ruling.piece('P').charging).toBeUndefined();
  });

  it('B6: a charger that wipes out its foe may overrun, and needs no test to stay', () => {
    const units = [P({ charging: true }), red('E', 1, 1, 20, 21.5, 180)];
    const { board } = rule(
      'fight',
      units,
      { unit: 'P' },
      dice('to-hit', 6, 1, 1, 1, 1, 1),
      dice('to-wound', 6),
      dice('armour-save', 1),
    );
    expect(rule('pursue', board, { pursuits: [{ unit: 'P' }] }, pursues(2, 6)).piece('P')).toMatchObject(at(20, 28));
    expect(rule('post-combat-pivot', board, { unit: 'P', heading: 90 }).piece('P').heading).toBe(90);
  });

  it('B7: a flight is extended through a friend, who tests for panic', () => {
    const units = [blue('U', 5, 2, 20, 20, 0, { fleeing: true }), blue('F', 10, 3, 20, 25.5)];
    const script = [dice('rally-test', 6, 6), flees(2, 3), dice('panic-test', 1, 1)];
    expect(rule('rally', units, { unit: 'U' }, ...script).piece('U')).toMatchObject(at(20, 29 + e));
    expect(rule('rally', units, { unit: 'U' }, ...script, thirdEdition).piece('U')).toMatchObject(at(20, 28));
  });

  it('never steps over a thin obstacle, and may enter the hollow of a concave one', () => {
    const thin = { units: [P(), E()], terrain: [box('wire', 'IMPASSABLE', 22.4, 22.41, 25, 25.001)] };
    expect(rule('pursue', thin, chase, flees(1, 1), pursues(6, 6)).piece('P')).toMatchObject(at(20, 23 - e));
    const outline = [
      [15, 24],
      [16, 24],
      [16, 30],
      [24, 30],
      [24, 24],
      [25, 24],
      [25, 31],
      [15, 31],
    ].map(([x, y]) => ({ x, y }));
    const bay = { units: [P(), E()], terrain: [{ id: 'bay', kind: 'IMPASSABLE', outline }] };
    expect(rule('pursue', bay, chase, flees(1, 1), pursues(6, 6)).piece('P')).toMatchObject(at(20, 28 - e));
  });
});

describe('restraint', () => {
  it('C4: Frenzy keeps the highest dice, and the unit must pursue', () => {
    const units = [P({ specialRules: ['FRENZY'], stats: { discipline: 8 } }), E()];
    const ruling = rule('pursue', units, {}, dice('restraint-test', 2, 4, 5), flees(6, 6), pursues(1, 2));
    expect(ruling.stepsFor('restraint-test')).toMatchObject([{ total: 9, passed: false }]);
    expect(ruling.piece('P')).toMatchObject(at(20, 23));
  });

  it('frees a unit for one manoeuvre, and a reform costs Scoring and the next charge', () => {
    const freed = rule('pursue', inPhase('MELEE', [P(), E()], 'red'), {}, dice('restraint-test', 1, 1), flees(4, 4));
    expect(freed.outcome.freed).toEqual(['P']);
    const { board } = rule('post-combat-reform', freed.board, { unit: 'P', files: 2 });
    expect(rule('measure', board, { unit: 'P', target: 'E' }).outcome.scoring).toBe(false);
    expect(codes(refusal('post-combat-pivot', board, { unit: 'P' }))).toEqual(['CANNOT_PIVOT']);
    const next = rule('advance', board, {}).board;
    expect(rule('measure', next, { unit: 'P', target: 'E' }).outcome.scoring).toBe(true);
    expect(codes(refusal('declare-charge', next, { unit: 'P', target: 'E' }))).toEqual(['CANNOT_CHARGE']);
  });

  it('is a free choice after the flee roll in the third edition, which has no reform', () => {
    expect(attempt('pursue', [P(), E()], {}, flees(4, 4), thirdEdition, asking).pending.for).toBe('pursue');
    const { board } = rule('pursue', [P(), E()], {}, flees(4, 4), thirdEdition);
    expect(codes(refusal('post-combat-reform', board, { unit: 'P' }, thirdEdition))).toEqual(['CANNOT_REFORM']);
    expect(rule('post-combat-pivot', board, { unit: 'P', heading: 10 }, thirdEdition).piece('P').noCharge).toBe(
      'NEXT_TURN',
    );
  });

  it('is refused to a unit that still touches an unbroken enemy', () => {
    expect(codes(refusal('pursue', [P(), E(), red('N', 2, 2, 20, 18)], chase))).toEqual(['CANNOT_PURSUE']);
  });
});

describe('the table edge', () => {
  const general = {
    id: 'lord',
    side: 'blue',
    profile: 'hero',
    base: { width: 25.4, depth: 25.4 },
    joined: 'P',
    x: 0,
    y: 0,
  };
  const board = {
    units: [P({ y: 42, models: 9 }), E({ y: 44 }), general, blue('F', 5, 2, 30, 42, 0, { fleeing: true })],
    armies: [{ side: 'blue', general: 'lord' }],
  };
  const away = () => rule('pursue', board, chase, flees(1, 1), pursues(3, 3));

  it('takes a pursuer off, with its General', () => {
    const ruling = away();
    expect(ruling.piece('P')).toMatchObject({ state: 'OFF_TABLE', exit: { edge: 'TOP', x: 20, y: 48 } });
    expect(rule('rally', ruling.board, { unit: 'F' }, dice('rally-test', 1, 1)).stepsFor('rally-test')[0].needed).toBe(
      7,
    );
  });

  it('gives it back where it left, or at the nearest legal spot', () => {
    const { board: left } = away();
    expect(rule('arrive', left, { unit: 'P' }).piece('P')).toMatchObject({ ...at(20, 47, 180), state: 'IN_PLAY' });
    const taken = { ...left, units: [...left.units, red('N', 2, 2, 19, 46.5)] };
    expect(rule('arrive', taken, { unit: 'P' }).piece('P')).toMatchObject(at(23.5 + e, 47, 180));
  });

  it('stops it in the third edition', () => {
    const ruling = rule('pursue', board, chase, flees(1, 1), pursues(3, 3), thirdEdition);
    expect(ruling.piece('P')).toMatchObject({ ...at(20, 47, 0), postCombat: ['PIVOT'] });
  });
});
