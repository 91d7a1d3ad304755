import {
  at,
  attempt,
  blue,
  box,
  codes,
  dice,
  houseRule,
  inPhase,
  issuesOf,
  red,
  refusal,
  rule,
} from '../support/ninth-age.js';

const U = (more = {}) => blue('U', 5, 2, 20, 10, 0, more);
const go = (path, more = {}) => ({ unit: 'U', path, ...more });
const march = (path, more = {}) => go(path, { march: true, ...more });
const texts = ({ steps }) => steps.map(({ text }) => text);
const verdict = ({ status, violations = [] }) => (status === 'ILLEGAL' ? codes(violations) : status);

describe('advancing and marching', () => {
  it.each([
    [[{ forward: 4 }], 'RESOLVED'],
    [[{ forward: 4.01 }], ['TOO_FAR']],
    [[{ sideways: -2 }], 'RESOLVED'],
    [[{ sideways: 2.01 }], ['TOO_FAR']],
    [[{ sideways: 1 }, { sideways: -1 }], ['BAD_PATH']],
    [[{ backward: 1 }, { wheel: 5 }], ['BAD_PATH']],
    [[{ pivot: 5 }], ['BAD_PATH']],
    [[{ files: 4 }], ['BAD_PATH']],
  ])('an advance of %j: %j', (path, expected) => {
    expect(verdict(attempt('move', [U()], go(path)))).toEqual(expected);
  });

  it('marches only forwards', () => {
    expect(codes(refusal('move', [U()], march([{ backward: 1 }])))).toEqual(['BAD_PATH']);
  });

  it('takes one thing in a leg', () => {
    expect(issuesOf(() => attempt('move', [U()], go([{ forward: 1, wheel: 5 }])))).toMatchObject([
      { pointer: '/action/path/0' },
    ]);
  });

  it('moves along an odd heading', () => {
    expect(rule('move', [U({ heading: -150 })], go([{ forward: 4 }])).piece('U')).toMatchObject(at(18, 6.5359, 210));
  });

  it('wheels about the inner front corner, and says what that cost', () => {
    const ruling = rule('move', [U()], march([{ wheel: -90 }]));
    // The corner at (17.5, 11) stays.
    expect(ruling.piece('U')).toMatchObject(at(18.5, 13.5, 270));
    expect(ruling.steps[0].measurement).toMatchObject({ of: 'wheel', value: expect.closeTo(7.071, 3) });
  });

  it('measures a wheel on real bases', () => {
    const units = [{ id: 'U', side: 'blue', profile: 'infantry', models: 20, x: 20, y: 10 }];
    expect(rule('move', units, go([{ wheel: 60 }], { march: true })).outcome.distance).toBeCloseTo(100 / 25.4, 3);
  });

  it('lets a lone model pivot for nothing', () => {
    const path = [{ pivot: 90 }, { forward: 3 }, { pivot: -90 }, { forward: 1 }, { pivot: 180 }];
    expect(rule('move', [blue('U', 1, 1, 20, 10)], go(path)).piece('U')).toMatchObject(at(23, 11, 180));
  });

  it('goes at the rate of its slowest model', () => {
    const slow = blue('H', 1, 1, 0, 0, 0, { profile: 'hero', joined: 'U', stats: { advance: 3 } });
    expect(refusal('move', [U(), slow], go([{ forward: 4 }]))).toMatchObject([
      { allowed: 3, text: expect.stringContaining('slowest') },
    ]);
  });

  it('explains half rate in both languages', () => {
    expect(texts(rule('move', [U()], go([{ backward: 2 }])))[0]).toContain('half of its Advance Rate');
    expect(texts(rule('move', [U()], go([{ backward: 2 }]), { locale: 'ru' }))[0]).toContain('вдвое меньше');
  });

  it("credits a change to a joined Character's rate", () => {
    const units = [U(), blue('H', 1, 1, 0, 0, 0, { profile: 'hero', joined: 'U' })];
    const house = houseRule({ tables: { profiles: { hero: { advance: 3 } } } });
    const ruling = attempt('move', units, go([{ forward: 4 }]), house);
    expect([verdict(ruling), ruling.houseRules]).toEqual([['TOO_FAR'], ['house']]);
  });

  it.each([{ shaken: true }, { fleeing: true }, { stats: { randomMovement: '2D6' } }])('is refused for %j', (more) => {
    expect(codes(refusal('move', [U(more)], go([{ forward: 1 }])))).toEqual(['CANNOT_MOVE']);
    expect(codes(refusal('reform', [U(more)], { unit: 'U', heading: 5 }))).toEqual(['CANNOT_MOVE']);
  });

  it('is refused for a unit that is engaged, though its coordinates are rounded', () => {
    expect(codes(refusal('move', [U(), red('N', 5, 2, 20, 12.01, 180)], go([{ backward: 2 }])))).toEqual([
      'CANNOT_MOVE',
    ]);
  });
});

describe('Unit Spacing', () => {
  const ahead = { units: [U()], terrain: [box('rock', 'IMPASSABLE', 10, 30, 14, 15)] };
  const beside = (gap) => [U(), blue('F', 1, 1, 23 + gap, 14)];

  it('ends more than an inch away, and not exactly one', () => {
    expect(verdict(attempt('move', ahead, go([{ forward: 1.999 }])))).toBe('RESOLVED');
    expect(refusal('move', ahead, go([{ forward: 2 }]))).toMatchObject([{ code: 'TOO_CLOSE', measured: 1 }]);
  });

  it('never steps over a thin obstacle', () => {
    const board = { units: [U()], terrain: [box('fence', 'IMPASSABLE', 19, 19.01, 13, 13.01)] };
    expect(codes(refusal('move', board, march([{ forward: 8 }])))).toEqual(['PATH_BLOCKED']);
  });

  it('counts the rear corner that swings out in a wheel', () => {
    const board = { units: [blue('U', 2, 5, 20, 10)], terrain: [box('rock', 'IMPASSABLE', 16, 17.5, 7, 9)] };
    expect(codes(refusal('move', board, march([{ wheel: 45 }])))).toEqual(['PATH_BLOCKED']);
  });

  it('lets units that were left close stay so, but not return once they have parted', () => {
    const units = [U({ specialRules: ['LIGHT_TROOPS'] }), blue('F', 2, 8, 23.5, 10)];
    expect(rule('move', units, go([{ forward: 2 }])).piece('U')).toMatchObject(at(20, 12));
    expect(codes(refusal('move', units, go([{ sideways: -1.5 }, { sideways: 0.75 }])))).toEqual(['TOO_CLOSE']);
  });

  it('keeps the front on the table, and lets the rear overhang only on the way', () => {
    const units = [blue('U', 2, 4, 1.5, 10)];
    expect(verdict(attempt('move', units, march([{ wheel: 30 }])))).toEqual(['BAD_PLACE']);
    expect(verdict(attempt('move', units, march([{ wheel: 30 }, { forward: 4 }])))).toBe('RESOLVED');
    expect(verdict(attempt('move', [blue('U', 2, 1, 20, 47)], go([{ forward: 1 }, { wheel: 90 }])))).toEqual([
      'BAD_PLACE',
    ]);
  });

  it.each([
    ['unit-spacing', 2, ahead, go([{ forward: 1.5 }]), ['TOO_CLOSE']],
    ['unit-spacing', 0.5, ahead, go([{ forward: 2.25 }]), 'RESOLVED'],
    ['unit-spacing', 0, ahead, go([{ forward: 2.9 }]), 'RESOLVED'],
    ['passing-distance', 1, beside(0.75), march([{ forward: 8 }]), ['PATH_BLOCKED']],
    ['passing-distance', 0, beside(0.25), march([{ forward: 8 }]), 'RESOLVED'],
  ])('follows and credits %s of %d', (setting, value, board, action, expected) => {
    const ruling = attempt('move', board, action, houseRule({ set: { [setting]: value } }));
    expect([verdict(ruling), ruling.houseRules]).toEqual([expected, ['house']]);
    expect(verdict(attempt('move', board, action))).not.toEqual(expected);
  });
});

describe('reforming', () => {
  const archers = (more = {}) => inPhase('MOVEMENT', [U({ profile: 'archers', ...more }), red('N', 5, 2, 20, 25, 180)]);
  const mayShoot = (board) =>
    attempt('shoot', rule('advance', board, {}).board, { shots: [{ shooter: 'U', target: 'N' }] }).status !== 'ILLEGAL';

  it('keeps the Centre', () => {
    expect(rule('reform', [U()], { unit: 'U', files: 2, heading: 90 }).piece('U')).toMatchObject({
      ...at(20, 10, 90),
      files: 2,
    });
  });

  it('turns a wide unit about, as each model may turn where it stands', () => {
    expect(rule('reform', [blue('U', 12, 2, 20, 10)], { unit: 'U', heading: 180 }).piece('U').heading).toBe(180);
  });

  it('finds the least that the farthest model must move', () => {
    // From (x, 0) to (0, y), each -7 to 7. The end of the line must go at least 7, and to the middle of the file it does,
    // but two ends cannot share that place: the second goes one along.
    const units = [blue('U', 15, 1, 20, 20, 0, { stats: { march: 7 } })];
    expect(refusal('reform', units, { unit: 'U', files: 1 })).toMatchObject([
      { code: 'MODEL_TOO_FAR', measured: expect.closeTo(Math.hypot(7, 1), 2) },
    ]);
  });

  it('is no wider than its models, and obeys Unit Spacing', () => {
    expect(codes(refusal('reform', [U()], { unit: 'U', files: 11 }))).toEqual(['BAD_FORMATION']);
    expect(codes(refusal('reform', [U(), blue('F', 1, 1, 26.5, 10)], { unit: 'U', files: 10 }))).toEqual(['TOO_CLOSE']);
  });

  it('forbids shooting, unless a musician or Light Troops make it swift', () => {
    const after = (more, files = 4) => mayShoot(rule('reform', archers(more), { unit: 'U', files }).board);
    expect([after({}), after({ specialRules: ['MUSICIAN'] }), after({ specialRules: ['LIGHT_TROOPS'] })]).toEqual([
      false,
      true,
      true,
    ]);
    // A lone file's ends are 3.5 inches from any old place, which is beyond an advance of 3.
    expect(after({ specialRules: ['LIGHT_TROOPS'], stats: { advance: 3 } }, 1)).toBe(false);
  });

  it('ends a charge that has nobody left to fight', () => {
    expect(rule('reform', [U({ charging: true })], { unit: 'U', heading: 5 }).piece('U').charging).toBeUndefined();
  });

  it('is swift only with a musician, and is followed only by an advance', () => {
    const swift = go([{ forward: 4 }], { swiftReform: { heading: 90 } });
    const drummed = [U({ specialRules: ['MUSICIAN'] })];
    expect(rule('move', drummed, swift).piece('U')).toMatchObject(at(24, 10, 90));
    expect(codes(refusal('move', [U()], swift))).toEqual(['CANNOT_MOVE']);
    expect(codes(refusal('move', drummed, { ...swift, march: true }))).toEqual(['CANNOT_MARCH']);
  });

  it('keeps a swiftly reformed model within its March Rate of where it began', () => {
    // The leftmost models, at x = 18, end no nearer than x = 23.5.
    const units = [U({ specialRules: ['MUSICIAN'], stats: { march: 5 } })];
    expect(codes(refusal('move', units, go([{ forward: 4 }], { swiftReform: { heading: 90 } })))).toEqual([
      'MODEL_TOO_FAR',
    ]);
  });
});

describe('Light Troops and fliers', () => {
  const light = [U({ specialRules: ['LIGHT_TROOPS'] })];
  const flier = U({ stats: { fly: { advance: 9, march: 18 } } });

  it('Light Troops march in any direction, and never wheel', () => {
    expect(rule('move', light, march([{ backward: 5 }, { sideways: 3 }])).piece('U')).toMatchObject(at(23, 5));
    expect(codes(refusal('move', light, go([{ wheel: 10 }])))).toEqual(['BAD_PATH']);
  });

  it('Light Troops turn about and go their whole rate', () => {
    expect(rule('move', light, go([{ pivot: 180 }, { forward: 4 }])).piece('U')).toMatchObject(at(20, 6, 180));
  });

  it('Light Troops still keep each model within the rate', () => {
    expect(codes(refusal('move', light, go([{ files: 2 }, { forward: 4 }])))).toEqual(['MODEL_TOO_FAR']);
  });

  it('Light Troops close up to pass through a gap', () => {
    const terrain = [box('west', 'IMPASSABLE', 5, 18, 14, 15), box('east', 'IMPASSABLE', 22, 30, 14, 15)];
    const units = [U({ specialRules: ['LIGHT_TROOPS'], stats: { march: 12 } })];
    const path = [{ files: 2 }, { forward: 8.5 }, { files: 5 }];
    expect(rule('move', { units, terrain }, march(path)).piece('U')).toMatchObject({ ...at(20, 18.5), files: 5 });
  });

  it.each([
    ['INFANTRY', 'RESOLVED'],
    ['BEAST', ['TOO_FAR']],
  ])('a Character on foot who has joined light %s: %j', (type, expected) => {
    const hero = blue('H', 1, 1, 0, 0, 0, { profile: 'hero', joined: 'U' });
    const units = [U({ specialRules: ['LIGHT_TROOPS'], stats: { type } }), hero];
    expect(verdict(attempt('move', units, go([{ backward: 4 }])))).toEqual(expected);
  });

  it('a flier passes over anything, and lands clear', () => {
    const units = [flier, blue('F', 10, 1, 20, 15)];
    expect(rule('move', units, go([{ forward: 9 }], { fly: true })).piece('U')).toMatchObject(at(20, 19));
    expect(codes(refusal('move', units, go([{ forward: 5 }], { fly: true })))).toEqual(['TOO_CLOSE']);
    expect(codes(refusal('move', units, march([{ forward: 8 }])))).toEqual(['PATH_BLOCKED']);
  });

  it('a Character on foot grounds it', () => {
    const units = [flier, blue('H', 1, 1, 0, 0, 0, { profile: 'hero', joined: 'U' })];
    expect(codes(refusal('move', units, go([{ forward: 1 }], { fly: true })))).toEqual(['CANNOT_MOVE']);
  });
});

describe('Random Movement', () => {
  const wanderer = (more = {}) => blue('U', 2, 2, 20, 10, 0, { stats: { randomMovement: '3D6' }, ...more });
  const roll = dice('random-movement', 1, 2, 4);

  it('goes its whole roll on the chosen heading, with no Swiftstride or Dangerous Terrain', () => {
    const board = {
      units: [wanderer({ specialRules: ['SWIFTSTRIDE'] })],
      terrain: [box('ruin', 'RUINS', 22, 24, 5, 15)],
    };
    expect(rule('random-move', board, { unit: 'U', heading: 90 }, roll).piece('U')).toMatchObject(at(27, 10, 90));
  });

  it('stops at the table edge', () => {
    const ruling = rule('random-move', [wanderer({ y: 5 })], { unit: 'U', heading: 180 }, roll);
    expect(ruling.piece('U')).toMatchObject({ ...at(20, 1, 180), state: 'IN_PLAY' });
  });

  it('charges an enemy in its way', () => {
    const ruling = rule('random-move', [wanderer(), red('N', 2, 2, 20, 19, 180)], { unit: 'U' }, roll);
    expect(ruling.piece('U')).toMatchObject({ ...at(20, 17), charging: true });
  });

  it('is only for a unit with the rule', () => {
    expect(codes(refusal('random-move', [U()], { unit: 'U' }))).toEqual(['CANNOT_MOVE']);
  });
});
