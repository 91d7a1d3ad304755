import { at, attempt, blue, codes, dice, houseRule, inPhase, red, refusal, rule } from '../support/ninth-age.js';

const mm = (length) => expect.closeTo(length / 25.4, 3);
const troops = (profile, models, files, more = {}) => ({
  id: 'U',
  side: 'blue',
  profile,
  models,
  files,
  x: 20,
  y: 10,
  ...more,
});
const rider = (id, width, depth, more = {}) => ({
  id,
  side: 'blue',
  profile: 'hero',
  base: { width, depth },
  x: 0,
  y: 0,
  joined: 'U',
  ...more,
});
const measure = (units, ...script) => rule('measure', units, { unit: 'U', target: 'U' }, ...script).outcome;

describe('the Unit Boundary and Full Ranks', () => {
  it.each([
    ['infantry', 23, 5, 100, 100, 4],
    ['infantry', 12, 4, 80, 60, 0],
    ['infantry', 3, 5, 60, 20, 0],
    ['cavalry', 10, 5, 125, 100, 2],
    ['large-infantry', 8, 3, 120, 120, 2],
    ['monster', 1, 1, 50, 100, 1],
    ['cannon', 1, 1, 60, 60, 0],
    ['skirmishers', 10, 5, 150, 52.5, 0],
  ])('%s, %d models %d wide, are %d by %d mm with %d Full Ranks', (profile, models, files, width, depth, fullRanks) => {
    expect(measure([troops(profile, models, files)])).toMatchObject({ width: mm(width), depth: mm(depth), fullRanks });
  });

  it('counts a big matching base as the models that it displaces', () => {
    expect(measure([troops('infantry', 11, 5), rider('H', 40, 40)])).toMatchObject({
      width: mm(100),
      depth: mm(60),
      fullRanks: 3,
    });
  });

  it('puts a mismatching base at the side, where it completes no rank', () => {
    expect(measure([troops('infantry', 8, 4), rider('H', 25, 50)])).toMatchObject({
      width: mm(105),
      depth: mm(50),
      fullRanks: 0,
    });
  });

  it('takes any other size of base among skirmishers as mismatching', () => {
    expect(measure([troops('skirmishers', 10, 5), rider('H', 40, 40)]).width).toEqual(mm(202.5));
  });

  it('takes its Height from its biggest group', () => {
    const ogres = ['A', 'B', 'C'].map((id) => rider(id, 20, 20, { stats: { height: 'LARGE' } }));
    expect(measure([troops('infantry', 1, 4), ...ogres]).fullRanks).toBe(1);
  });

  it('counts Characters among the Light Troops that they have joined', () => {
    const heroes = ['A', 'B', 'C'].map((id) => rider(id, 20, 20));
    expect(measure([troops('infantry', 2, 5, { specialRules: ['LIGHT_TROOPS'] }), ...heroes]).fullRanks).toBe(0);
  });

  it("follows a club's table of Heights", () => {
    const house = houseRule({ tables: { heights: { STANDARD: { fullRank: 4 } } } });
    expect(measure([troops('infantry', 12, 4)], house).fullRanks).toBe(3);
  });

  it('gives the same ruling whatever the order of its special rules', () => {
    const specialRules = ['HATRED', 'FEARLESS', 'BATTLE_FOCUS', 'FEAR', 'POISON_ATTACKS'];
    const fight = (listed) =>
      attempt(
        'fight',
        [blue('U', 5, 2, 20, 10, 0, { specialRules: listed }), red('N', 5, 2, 20, 12, 180)],
        { unit: 'U' },
        { seed: 'a' },
      ).steps;
    expect(fight(specialRules.toReversed())).toEqual(fight(specialRules));
  });
});

describe('Characters', () => {
  const U = (more = {}) => blue('U', 5, 2, 20, 10, 0, more);
  const hero = (id, x, y, more = {}) => blue(id, 1, 1, x, y, 0, { profile: 'hero', ...more });
  const inside = (id, file, more = {}) => hero(id, 0, 0, { joined: 'U', file, ...more });
  /** One and a half inches square. */
  const odd = { base: { width: 38.1, depth: 38.1 } };
  const join = (more = {}) => ({ unit: 'H', join: { unit: 'U', ...more } });

  it('join at the nearest free place, and the front stays where it was', () => {
    const { piece } = rule('move', [U(), hero('H', 25.5, 10.5)], join());
    expect([piece('U'), piece('H')]).toMatchObject([at(20, 9.5), { ...at(22, 10.5), file: 5 }]);
  });

  it('must reach the place that is asked for, which must exist', () => {
    expect(codes(refusal('move', [U(), hero('H', 25.5, 10.5)], join({ file: 4 })))).toEqual(['TOO_FAR']);
    expect(codes(refusal('move', [U(), hero('H', 25.5, 10.5)], join({ file: 6 })))).toEqual(['CANNOT_JOIN']);
  });

  it('displace another Character only when asked to, and then as little as possible', () => {
    const units = [U(), inside('A', 5), hero('H', 24.5, 11)];
    expect(rule('move', units, join()).board.units).toMatchObject([{}, at(22, 11), at(21, 11)]);
    expect(rule('move', units, join({ file: 5 })).board.units).toMatchObject([{}, at(21, 11), at(22, 11)]);
  });

  it('go to the second rank when the first is all leaders', () => {
    const units = [blue('U', 2, 2, 20, 10), inside('A', 1), inside('B', 2), hero('H', 20, 7)];
    expect(rule('move', units, join()).piece('H').y).toBeCloseTo(10);
  });

  it('may widen a lone rank, and no deeper unit', () => {
    const { board } = rule('move', [blue('U', 5, 1, 20, 10), hero('H', 20, 7)], join({ widen: true }));
    expect(measure(board)).toMatchObject({ width: 6, depth: 1 });
    expect(codes(refusal('move', [U(), hero('H', 20, 7)], join({ widen: true })))).toEqual(['CANNOT_JOIN']);
  });

  it('on a mismatching base come and go at the nearer side, and no troops move', () => {
    const joined = rule('move', [U(), hero('H', 26, 10.25, odd)], join());
    // The troops still cover x 17.5 to 22.5.
    expect(joined.board.units).toMatchObject([at(20.75, 10), at(23.25, 10.25)]);
    const left = rule('move', joined.board, { unit: 'H', path: [{ forward: 4 }] });
    expect(left.board.units).toMatchObject([at(20, 10), at(23.25, 14.25)]);
  });

  it('on mismatching bases keep to their side when the other leaves', () => {
    const units = [U(), inside('H', undefined, odd), inside('B', undefined, odd)];
    expect(rule('move', units, { unit: 'H', path: [{ forward: 4 }] }).piece('B')).toMatchObject(at(23.25, 10.25));
  });

  it('on a mismatching base change sides with no troops moving', () => {
    const units = [U({ x: 20.75 }), inside('H', 2, odd)];
    const { board } = rule('move', units, { unit: 'U', march: true, frontRank: [{ unit: 'H', file: 1 }] });
    expect(board.units).toMatchObject([at(19.25, 10), at(16.75, 10.25)]);
  });

  it('on mismatching bases stand one to a side', () => {
    const units = [U(), inside('A', 1, odd), inside('B', 2, odd)];
    const frontRank = ['A', 'B'].map((unit) => ({ unit, file: 2 }));
    expect(codes(refusal('reform', units, { unit: 'U', frontRank }))).toEqual(['BAD_FORMATION']);
    expect(codes(refusal('move', [...units, hero('H', 20, 6, odd)], join()))).toEqual(['CANNOT_JOIN']);
  });

  it.each([[['A', 'B']], [['B', 'A']]])("take each other's places, listed as %j", (ids) => {
    const units = [U(), ...ids.map((id) => inside(id, id === 'A' ? 1 : 5))];
    const { piece } = rule('reform', units, { unit: 'U', frontRank: [{ unit: 'A', file: 5 }] });
    expect([piece('A').x, piece('B').x]).toEqual([22, 21]);
  });

  it("count a change of file towards their unit's advance", () => {
    const action = (forward) => ({ unit: 'U', path: [{ forward }], frontRank: [{ unit: 'H', file: 3 }] });
    expect(attempt('move', [U(), inside('H', 1)], action(3)).status).toBe('RESOLVED');
    expect(codes(refusal('move', [U(), inside('H', 1)], action(4)))).toEqual(['MODEL_TOO_FAR']);
  });

  it('keep their unit as wide as themselves', () => {
    const units = [U(), inside('H', 1, { base: { width: 50.8, depth: 50.8 } })];
    expect(codes(refusal('reform', units, { unit: 'U', files: 1 }))).toContain('BAD_FORMATION');
  });

  it.each([
    [{ fleeing: true }, {}],
    [{ specialRules: ['UNBREAKABLE'] }, {}],
    [{}, { specialRules: ['UNDEAD'] }],
    [{}, { specialRules: ['TOWERING_PRESENCE'] }],
    [{}, { specialRules: ['CHARIOT'] }],
    [{ specialRules: ['SKIRMISHER'] }, { stats: { type: 'CAVALRY' } }],
    [{ side: 'red' }, {}],
  ])('cannot join a unit with %j, having %j', (unit, character) => {
    expect(codes(refusal('move', [U(unit), hero('H', 20, 7, character)], join()))).toEqual(['CANNOT_JOIN']);
  });

  it('leave only by getting more than an inch clear', () => {
    const leave = (forward) => attempt('move', [U(), inside('H', 3)], { unit: 'H', path: [{ forward }] });
    expect(codes(leave(2).violations)).toEqual(['TOO_CLOSE']);
    expect(leave(2.1).piece('H').joined).toBeUndefined();
  });

  it('leave before their unit moves, and stop a unit that they join', () => {
    const far = red('N', 1, 1, 60, 40);
    const board = inPhase('MOVEMENT', [U(), inside('H', 3), far]);
    const [unitMove, heroMove] = [
      { unit: 'U', path: [{ backward: 1 }] },
      { unit: 'H', path: [{ forward: 4 }] },
    ];
    rule('move', rule('move', board, heroMove).board, unitMove);
    expect(codes(refusal('move', rule('move', board, unitMove).board, heroMove))).toEqual(['CANNOT_MOVE']);
    const joined = rule('move', inPhase('MOVEMENT', [U(), hero('H', 20, 7), far]), join());
    expect(codes(refusal('move', joined.board, unitMove))).toEqual(['CANNOT_MOVE']);
  });

  it('share one March Test with the unit that they leave', () => {
    const board = inPhase('MOVEMENT', [U(), inside('H', 3), red('N', 1, 1, 30, 10)]);
    const out = { unit: 'H', march: true, path: [{ forward: 8 }] };
    const follow = { unit: 'U', march: true, path: [{ forward: 5 }] };
    rule('move', rule('move', board, out, dice('march-test', 4, 5)).board, follow);
    const failed = rule('move', board, out, dice('march-test', 5, 5));
    expect(failed.piece('H')).toMatchObject({ joined: 'U', ...at(20, 11) });
    expect(codes(refusal('move', failed.board, follow))).toEqual(['CANNOT_MARCH']);
  });
});
