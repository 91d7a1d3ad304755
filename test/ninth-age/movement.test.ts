import {
  at,
  attempt,
  blue,
  box,
  choose,
  chooseFor,
  codes,
  dice,
  diceFor,
  e,
  inPhase,
  red,
  refusal,
  rule,
} from '../support/ninth-age.js';

const wheelOf = (cost, width) => (2 * Math.asin(cost / (2 * width)) * 180) / Math.PI;
const range = (...faces) => dice('charge-range', ...faces);

describe('moving', () => {
  const marcher = (march, ranks = 1) => [blue('U', 5, ranks, 20, 10, 0, { stats: { march } })];

  it('A11: backwards is at half rate', () => {
    const units = [blue('U', 5, 2, 20, 20, 0, { stats: { advance: 5 } })];
    expect(rule('move', units, { unit: 'U', path: [{ backward: 2.5 }] }).piece('U')).toMatchObject(at(20, 17.5));
    expect(refusal('move', units, { unit: 'U', path: [{ backward: 2.6 }] })).toMatchObject([
      { code: 'TOO_FAR', allowed: 2.5 },
    ]);
  });

  it('A12: a wheel counts towards the march', () => {
    const path = [{ forward: 3 }, { wheel: wheelOf(6, 5) }, { forward: 2 }];
    expect(rule('move', marcher(12), { unit: 'U', march: true, path }).outcome.distance).toBeCloseTo(11);
  });

  it('A13: no model may end beyond the rate, however little was spent', () => {
    const path = [{ forward: 3 }, { wheel: wheelOf(5, 5) }];
    expect(codes(refusal('move', marcher(10, 9), { unit: 'U', march: true, path }))).toEqual(['MODEL_TOO_FAR']);
  });

  it('A14: only where the models end matters', () => {
    const turn = wheelOf(4, 5);
    const path = [{ forward: 2 }, { wheel: turn }, { wheel: -turn }, { forward: 4 }, { wheel: wheelOf(1.5, 5) }];
    expect(rule('move', marcher(16, 4), { unit: 'U', march: true, path }).outcome.distance).toBeCloseTo(15.5);
  });

  it.each([
    [60, 5],
    [90, 7.071],
  ])('B8: a wheel of %d degrees costs %d inches', (wheel, cost) => {
    expect(rule('move', marcher(8), { unit: 'U', march: true, path: [{ wheel }] }).outcome.distance).toBeCloseTo(
      cost,
      3,
    );
  });

  it('passes at half an inch, but ends beyond one', () => {
    const go = (x, forward) =>
      attempt('move', [...marcher(8), blue('F', 1, 1, x, 13)], { unit: 'U', march: true, path: [{ forward }] });
    expect(go(23.5, 8).status).toBe('RESOLVED');
    expect(codes(go(23.4, 8).violations)).toEqual(['PATH_BLOCKED']);
    expect(codes(go(24, 3).violations)).toEqual(['TOO_CLOSE']);
  });

  it('may still advance after failing a March Test', () => {
    const board = inPhase('MOVEMENT', [...marcher(8), red('N', 2, 2, 28, 10)]);
    const failed = rule('move', board, { unit: 'U', march: true, path: [{ forward: 8 }] }, dice('march-test', 6, 6));
    expect(failed.piece('U')).toMatchObject(at(20, 10));
    expect(codes(refusal('move', failed.board, { unit: 'U', march: true }))).toEqual(['CANNOT_MARCH']);
    expect(rule('move', failed.board, { unit: 'U', path: [{ forward: 4 }] }).piece('U')).toMatchObject(at(20, 14));
  });

  it('tests only the models that cross Dangerous Terrain', () => {
    const board = { units: marcher(8, 2), terrain: [box('ruin', 'RUINS', 21, 30, 13, 14)] };
    const ruling = rule(
      'move',
      board,
      { unit: 'U', march: true, path: [{ forward: 8 }] },
      dice('dangerous-terrain', 1, 2, 3, 1),
    );
    expect(ruling.piece('U').models).toBe(8);
  });

  it('lets a Character march into a unit, and out again', () => {
    const hero = { id: 'H', side: 'blue', profile: 'hero', base: { width: 25.4, depth: 25.4 }, x: 20, y: 5 };
    const joined = rule('move', [...marcher(8), hero], { unit: 'H', march: true, join: { unit: 'U' } });
    expect(joined.board.units).toMatchObject([at(20, 9.5), { ...at(20, 10), joined: 'U' }]);
    const left = rule('move', joined.board, { unit: 'H', march: true, path: [{ forward: 5 }] });
    expect(left.board.units).toMatchObject([at(20, 10), at(20, 15)]);
  });

  it('brings an ambusher on from its second turn, which cannot then march', () => {
    const units = [blue('U', 5, 2, 0, 0, 0, { state: 'IN_AMBUSH', specialRules: ['AMBUSH'] }), red('N', 2, 2, 40, 40)];
    const action = { unit: 'U', at: { x: 0, y: 20 } };
    expect(codes(refusal('arrive', inPhase('MOVEMENT', units), action))).toEqual(['CANNOT_ARRIVE']);
    const { board, piece } = rule('arrive', inPhase('MOVEMENT', units, 'blue', 2), action, dice('ambush', 3));
    expect(piece('U')).toMatchObject(at(1, 20, 90));
    expect(codes(refusal('move', board, { unit: 'U', march: true }))).toEqual(['CANNOT_MARCH']);
  });
});

describe('arcs and sight', () => {
  const P = blue('P', 5, 2, 20, 20);
  const measure = (units, unit, target) => rule('measure', units, { unit, target }).outcome;

  it.each([
    [25, 'FRONT'],
    [25.5, 'RIGHT'],
    [26, 'RIGHT'],
  ])('B9: a front centred on (%d, 24) is Located in %s', (x, facing) => {
    expect(measure([P, red('N', 2, 2, x, 25, 180)], 'N', 'P').facing).toBe(facing);
  });

  it('A18: a unit across two arcs is Located where the middle of its front is', () => {
    const units = [P, red('N', 6, 2, 26, 25, 180)];
    expect([measure(units, 'P', 'N').arcs, measure(units, 'N', 'P').facing]).toEqual([['FRONT', 'RIGHT'], 'RIGHT']);
  });

  it('A19: an empty corner of the Boundary is enough to see', () => {
    // The wall hides all but the right end of the target's rear rank, where nobody stands.
    const units = [blue('P', 1, 1, 22.2, 10), red('N', 5, 2, 20, 20, 0, { models: 6 })];
    const behind = (right) =>
      measure({ units, terrain: [box('wall', 'IMPASSABLE', 10, right, 17, 17.9)] }, 'P', 'N').inSight;
    expect([behind(22.4), behind(23)]).toEqual([true, false]);
  });

  it('A20: a corner on the dividing line is in both arcs', () => {
    expect(measure([P, red('N', 2, 2, 26.5, 23)], 'P', 'N')).toMatchObject({
      arcs: ['FRONT', 'RIGHT'],
      inSight: true,
    });
  });
});

describe('charging', () => {
  const charge = { unit: 'U', target: 'N' };
  const U = (more = {}) => blue('U', 5, 2, 20, 10, 0, more);
  const N = (gap, more = {}) => red('N', 5, 2, 20, 12 + gap, 180, more);
  const inContact = (board, unit, target) => rule('measure', board, { unit, target }).outcome.modelsInContact;

  it('A15: with a Champion the dice count as 4', () => {
    const ruling = rule(
      'charge',
      [U({ stats: { advance: 7 }, specialRules: ['CHAMPION'] }), N(11)],
      charge,
      range(1, 1),
    );
    expect(ruling.outcome.charges).toMatchObject([{ range: 11, result: 'CHARGED' }]);
  });

  it('C2: a failed charge moves the higher die', () => {
    expect(rule('charge', [U(), N(10)], charge, range(2, 3)).piece('U')).toMatchObject({
      ...at(20, 13, 0),
      shaken: true,
    });
  });

  it('C3: Swiftstride keeps the best two', () => {
    const ruling = rule(
      'charge',
      [U({ stats: { advance: 8 }, specialRules: ['SWIFTSTRIDE'] }), N(17)],
      charge,
      range(1, 4, 5),
    );
    expect(ruling.piece('U')).toMatchObject({ ...at(20, 27), charging: true });
  });

  it('wheels once and aligns with a target at an angle', () => {
    const { board, piece } = rule('charge', [U(), red('N', 5, 2, 25, 20, 210)], charge, range(6, 6));
    expect(piece('U').heading).toBeCloseTo(30);
    expect(inContact(board, 'U', 'N') + inContact(board, 'N', 'U')).toBe(10);
  });

  it('A16: fewer models in contact beat turning the target', () => {
    const units = [blue('U', 6, 2, 18, 10), red('N', 6, 2, 20, 20, 180)];
    const { board, piece } = rule(
      'charge',
      { units, terrain: [box('rock', 'IMPASSABLE', 21.5, 24, 17, 17.9)] },
      charge,
      range(6, 6),
    );
    expect(piece('N')).toMatchObject(at(20, 20, 180));
    expect(piece('U').x).toBeLessThanOrEqual(18.5);
    expect(inContact(board, 'U', 'N') + inContact(board, 'N', 'U')).toBe(10);
  });

  it('turns the target only where the charger has no room to align', () => {
    const terrain = [box('west', 'IMPASSABLE', 10, 17.5, 5, 18.6), box('east', 'IMPASSABLE', 22.5, 30, 5, 17)];
    const { piece, board } = rule(
      'charge',
      { units: [U(), red('N', 3, 1, 20, 19, 200)], terrain },
      charge,
      range(6, 6),
    );
    expect(piece('N').heading).toBeLessThan(199);
    expect(piece('N').heading - piece('U').heading).toBeCloseTo(180);
    expect(inContact(board, 'N', 'U')).toBe(3);
  });

  it('A17: a combined charge gets the most chargers in, and then the most models', () => {
    const chargers = [14, 18, 22, 26].map((x, index) => blue(`U${index}`, 2, 1, x, 10));
    let board = { units: [...chargers, red('N', 4, 2, 20, 20, 180)] };
    for (const { id } of chargers) board = rule('declare-charge', board, { unit: id, target: 'N' }).board;
    const ruling = rule('charge', board, { unit: 'U1' }, range(6, 6, 6, 6, 6, 6, 6, 6));
    expect(ruling.outcome.charges.map(({ result }) => result)).toEqual(Array(4).fill('CHARGED'));
    expect(chargers.map(({ id }) => inContact(ruling.board, id, 'N'))).toEqual([1, 2, 2, 1]);
  });

  it('A9: a friend that is fled through twice in a phase tests once', () => {
    const units = [
      blue('A', 2, 1, 20, 10),
      blue('B', 2, 1, 20, 30, 180, { stats: { advance: 8 } }),
      red('E', 2, 1, 20, 14, 180),
      red('F', 6, 2, 20, 19),
    ];
    const first = rule(
      'declare-charge',
      inPhase('CHARGE', units),
      { unit: 'A', target: 'E' },
      choose('charge-reaction', 'FLEE'),
      dice('flee-distance', 2, 3),
      dice('panic-test', 1, 1),
    );
    expect(first.piece('E')).toMatchObject(at(20, 21.5 + e, 0));
    const second = rule('declare-charge', first.board, { unit: 'B', target: 'E' }, dice('flee-distance', 1, 2));
    expect(second.piece('E')).toMatchObject(at(20, 16.5 - e, 180));
  });

  it('A10: one charger redirects, and the other runs the fleeing unit down', () => {
    const units = [
      blue('A', 2, 1, 20, 10),
      blue('B', 2, 1, 25, 10),
      red('E', 2, 1, 20, 15, 180),
      red('F', 2, 1, 29, 19, 180),
    ];
    const declared = rule('declare-charge', inPhase('CHARGE', units), { unit: 'B', target: 'E' }).board;
    const fled = rule(
      'declare-charge',
      declared,
      { unit: 'A', target: 'E' },
      chooseFor('E', 'charge-reaction', 'FLEE'),
      dice('flee-distance', 1, 2),
      choose('redirect-charge', 'YES', 'YES'),
      diceFor('A', 'redirect-test', 6, 6),
      diceFor('B', 'redirect-test', 1, 1),
    );
    expect(fled.piece('B').declaredCharge.target).toBe('F');
    const caught = rule('charge', fled.board, { unit: 'A' }, range(2, 2), dice('pivot-test', 1, 1));
    expect(caught.piece('E').state).toBe('DESTROYED');
    expect(caught.piece('A')).toMatchObject({ ...at(20, 17, 0), shaken: true, postCombat: ['PIVOT'] });
  });

  it('A21: Frenzy reaches from the flying rate, and compels the charge', () => {
    const flier = U({ specialRules: ['FRENZY'], stats: { advance: 2, fly: { advance: 8, march: 16 } } });
    expect(rule('advance', inPhase('MELEE', [flier, N(15.1)], 'red'), {}).stepsFor('frenzy-test')).toEqual([]);
    const { board } = rule('advance', inPhase('MELEE', [flier, N(15)], 'red'), {}, dice('frenzy-test', 1, 4, 4));
    expect(rule('advance', board, {}, range(4, 3)).piece('U').charging).toBe(true);
  });

  it('charges a second enemy that it cannot avoid, which reacts too', () => {
    const units = [
      blue('U', 8, 1, 20, 10),
      red('N', 2, 1, 20, 18, 180),
      red('W', 2, 1, 16.5, 18, 180),
      red('X', 2, 1, 23.5, 18, 180),
    ];
    // N is engaged from behind, and so cannot be turned to make room.
    const ruling = rule('charge', [...units, blue('B', 1, 1, 20, 19, 180)], charge, range(6, 6));
    expect(ruling.stepsFor('charge-reaction')).toMatchObject([{ unit: expect.stringMatching(/W|X/) }]);
    expect(ruling.piece('U').charged).toHaveLength(2);
  });

  it('meets a round base with as many models behind its width as can be', () => {
    const ruling = rule(
      'charge',
      [U(), { id: 'N', side: 'red', profile: 'cannon', x: 20.2, y: 20 }],
      charge,
      range(6, 6),
    );
    expect(inContact(ruling.board, 'U', 'N')).toBe(4);
  });

  it('flies over what would block it on foot', () => {
    const flier = U({ stats: { height: 'LARGE', fly: { advance: 8, march: 16 } } });
    const units = [flier, N(8), blue('F', 30, 1, 20, 15)];
    expect(rule('charge', units, charge, range(1, 1)).piece('U')).toMatchObject(at(20, 18));
    expect(codes(refusal('charge', units, { ...charge, onFoot: true }))).toEqual(['NO_ROOM']);
  });

  it('stops a failed charge short of another enemy', () => {
    const ruling = rule('charge', [U(), N(15), red('X', 1, 1, 22.9, 14)], charge, range(6, 1));
    expect(ruling.piece('U').y).toBeCloseTo(12.5, 1);
    expect(rule('measure', ruling.board, { unit: 'U', target: 'X' }).outcome.inContact).toBe(false);
  });

  it('is refused where there is no room', () => {
    const terrain = [box('rock', 'IMPASSABLE', 10, 21, 14, 15), box('crag', 'IMPASSABLE', 23, 40, 14, 15)];
    expect(codes(refusal('charge', { units: [U(), N(8)], terrain }, charge))).toEqual(['NO_ROOM']);
  });
});
