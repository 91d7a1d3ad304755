/** Who may shoot at what, and with how many dice. */
import { attempt, blue, codesOf, dice, faces, having, houseRule, red, refusal, rule } from '../support/hail-caesar.js';

/** Its leader is at (30, 11). */
const a = (profile = 'medium-archers', more = {}) => red('a', profile, 30, 10, more);
/** Its front is `inches` from that leader. */
const at = (inches, profile = 'medium-infantry', more = {}) => blue('b', profile, 30, 12 + inches, more);
const shots = (...pairs) => ({ shots: pairs.map(([shooter, target]) => ({ shooter, target })) });
const aAtB = shots(['a', 'b']);
const misses = (count) => dice('to-hit', ...faces(count));
const deep = (...units) => ({ table: { width: 72, depth: 72 }, units });
const refused = (board, action = aAtB, ...script) => codesOf(refusal('shoot', board, action, ...script));
const thrown = (board, count, ...script) => rule('shoot', board, aAtB, misses(count), ...script);

describe('range', () => {
  it.each([
    ['heavy-infantry', {}, 6, 3],
    ['slingers', {}, 12, 2],
    ['medium-archers', {}, 18, 3],
    ['medium-crossbowmen', {}, 18, 3],
    ['slingers', { stats: { weapon: 'STAFF_SLINGS' } }, 18, 2],
    ['light-artillery', {}, 24, 2],
    ['medium-artillery', {}, 36, 3],
    ['heavy-artillery', {}, 48, 3],
  ])('%s %j reach %i" with %i dice, and no farther', (profile, more, reach, count) => {
    thrown(deep(a(profile, more), at(reach)), count);
    expect(refusal('shoot', deep(a(profile, more), at(reach + 0.01)), aAtB)).toMatchObject([
      { code: 'OUT_OF_RANGE', measured: reach + 0.01, allowed: reach },
    ]);
  });

  it('runs from the leader to the nearest point of the target', () => {
    // The near corner is 8 across and 15 ahead.
    const ruling = thrown([a(), blue('b', 'warband', 41, 27)], 3);
    expect(ruling.steps[0].measurement).toEqual({ of: 'range', value: 17, scale: 'INCHES' });
  });

  it('takes short dice up to 6", and long dice beyond', () => {
    const uneven = a('medium-archers', { stats: { short: 4, long: 2 } });
    thrown([uneven, at(6)], 4);
    thrown([uneven, at(6.01)], 2);
    expect(thrown([uneven, at(8)], 4, houseRule({ set: { 'short-range': 8 } })).houseRules).toEqual(['house']);
  });

  it('leaves heavy artillery no dice at short range', () => {
    expect(refusal('shoot', [a('heavy-artillery'), at(6)], aAtB)).toMatchObject([
      { code: 'CANNOT_FIRE', text: 'b is 6" from a, which has no dice within 6".' },
    ]);
  });

  it.each([3, 10])('tells pikemen at %i" that they have no missiles', (inches) => {
    expect(refusal('shoot', [a('heavy-pikemen'), at(inches)], aAtB)).toMatchObject([
      { code: 'CANNOT_FIRE', text: 'a has no missiles.' },
    ]);
  });

  it("follows a club's table of weapons", () => {
    const longbows = houseRule({ tables: { weapons: { BOWS: { range: 24 } } } });
    expect(thrown([a(), at(24)], 3, longbows).houseRules).toEqual(['house']);
  });

  it('is halved at half scale, with short range and the long shot', () => {
    const half = houseRule({ set: { 'distance-scale': 0.5 } });
    const uneven = a('medium-archers', { stats: { short: 4 } });
    thrown([uneven, at(3)], 4, half);
    expect(thrown([uneven, at(6)], 3, half).stepsFor('to-hit')).toMatchObject([{ needed: 4 }]);
    expect(thrown([uneven, at(9)], 3, half).stepsFor('to-hit')).toMatchObject([{ needed: 5 }]);
    expect(attempt('shoot', [uneven, at(9.1)], aAtB, half)).toMatchObject({
      violations: [{ code: 'OUT_OF_RANGE', allowed: 9 }],
      houseRules: ['house'],
    });
  });
});

describe('after moving', () => {
  it('bows shoot after three moves, and light artillery after one', () => {
    thrown([a('medium-archers', { moves: 3 }), at(10)], 3);
    thrown([a('light-artillery', { moves: 1 }), at(10)], 2);
  });

  it('heavier artillery does not, unless a club says so', () => {
    const board = [a('heavy-artillery', { moves: 1 }), at(10)];
    expect(refusal('shoot', board, aAtB)).toMatchObject([
      { code: 'CANNOT_FIRE', text: 'a has made 1 move, and shoots only if it has not moved.' },
    ]);
    const nimble = houseRule({ tables: { weapons: { HEAVY_ARTILLERY: { mostMoves: 1 } } } });
    expect(thrown(board, 3, nimble).houseRules).toEqual(['house']);
  });
});

describe('formations and buildings', () => {
  const house = { id: 'villa', kind: 'BUILDING', circle: { x: 30, y: 10, radius: 4 } };
  const behind = blue('c', 'warband', 30, 2);
  const square = a('medium-archers', { formation: 'SQUARE' });

  it.each([
    ['COLUMN', 'column'],
    ['TESTUDO', 'testudo'],
  ])('a %s does not shoot, even from a building', (formation, ruleId) => {
    const units = [a('heavy-infantry', { formation, ...having('TESTUDO') }), at(5)];
    for (const terrain of [[], [house]]) {
      expect(refusal('shoot', { units, terrain }, aAtB)).toMatchObject([{ code: 'CANNOT_FIRE', rule: ruleId }]);
    }
  });

  it('a wedge shoots one die', () => {
    thrown([a('heavy-infantry', { formation: 'WEDGE', ...having('WEDGE') }), at(5)], 1);
  });

  it('a square shoots one die from each face, and once from each', () => {
    rule('shoot', [square, at(10), behind], shots(['a', 'b'], ['a', 'c']), misses(2));
    expect(refusal('shoot', [square, at(10)], shots(['a', 'b'], ['a', 'b']))).toMatchObject([
      { code: 'ALREADY_DONE', text: expect.stringContaining('shooting from its front') },
    ]);
  });

  it('a building gives two dice to each face', () => {
    const board = { units: [a(), at(10), behind], terrain: [house] };
    rule('shoot', board, shots(['a', 'b'], ['a', 'c']), misses(4));
    expect(thrown(board, 3, houseRule({ set: { 'building-shooting-dice': 3 } })).houseRules).toEqual(['house']);
  });

  it('open order shoots all round, but only once, and a line only to its front', () => {
    const loose = a('skirmish-archers');
    rule('shoot', [loose, behind], shots(['a', 'c']), misses(2));
    expect(refused([loose, at(6), behind], shots(['a', 'b'], ['a', 'c']))).toEqual(['ALREADY_DONE']);
    expect(refused([a(), behind], shots(['a', 'c']))).toEqual(['OUT_OF_ARC']);
  });

  it('open order throws from whichever face is nearest', () => {
    // This wide enemy has its centre off the flank, and its end 5" ahead of the leader.
    thrown([a('skirmishers'), blue('b', 'large-warband', 42, 17, { frontage: 609.6 })], 2);
  });
});

describe('the nearest target', () => {
  /** Its near corner is 6 across and 8 ahead of the leader, so 10" off. */
  const near = (profile = 'warband', more = {}) => blue('near', profile, 39, 20, more);

  it('must be shot', () => {
    expect(refusal('shoot', [a(), at(12), near()], aAtB)).toMatchObject([
      { code: 'NOT_NEAREST_TARGET', measured: 12, allowed: 10 },
    ]);
  });

  it('may be either of two that tie, though coordinates are rounded', () => {
    thrown([a(), at(10), near()], 3);
    thrown([a(), at(10.01), near()], 3);
  });

  it.each([
    ['in open order', { units: [near('skirmishers')] }],
    ['artillery', { units: [near('light-artillery')] }],
    ['in a wood', { units: [near()], terrain: [{ id: 'wood', kind: 'WOODS', circle: { x: 39, y: 20, radius: 2 } }] }],
    ['engaged', { units: [near(), red('friend', 'warband', 39, 22, { heading: 180 })] }],
    ['off the flank', { units: [blue('near', 'warband', 40, 10)] }],
    ['destroyed', { units: [near('warband', { state: 'DESTROYED' })] }],
  ])('may be passed over if it is %s', (_, { units, ...rest }) => {
    thrown({ units: [a(), at(12), ...units], ...rest }, 3);
  });

  it('is not one inside the least range of heavy artillery', () => {
    thrown([a('heavy-artillery'), at(12), blue('near', 'warband', 36, 15)], 3);
  });

  it('binds only its own face of a square', () => {
    thrown([a('medium-archers', { formation: 'SQUARE' }), at(12), blue('near', 'warband', 30, 4)], 1);
  });

  it('is a free choice where a club says so', () => {
    const free = houseRule({ set: { 'shoot-nearest': false } });
    expect(thrown([a(), at(12), near()], 3, free).houseRules).toEqual(['house']);
    expect(thrown([a(), at(12)], 3, free).houseRules).toEqual([]);
  });
});

describe('who shoots', () => {
  it('not an engaged unit, and nobody at one', () => {
    expect(refused([a(), at(10), blue('c', 'warband', 30, 8, { heading: 0 })])).toEqual(['CANNOT_FIRE']);
    expect(refused([a(), at(10), red('c', 'warband', 30, 24, { heading: 180 })])).toEqual(['TARGET_ENGAGED']);
  });

  it('not the dead, nor at friends or the dead', () => {
    expect(refused([a('medium-archers', { state: 'DESTROYED' }), at(10)])).toEqual(['NOT_IN_PLAY']);
    expect(refused([a(), at(10, 'warband', { side: 'red' })])).toEqual(['FRIENDLY_TARGET']);
    expect(refused([a(), at(10, 'warband', { state: 'OFF_TABLE' })])).toEqual(['TARGET_NOT_ON_TABLE']);
  });

  it('one side only, even with no turn', () => {
    expect(refused([a(), at(10, 'medium-archers')], shots(['a', 'b'], ['b', 'a']))).toEqual(['WRONG_SIDE']);
  });
});

describe('with a turn', () => {
  const units = [a(), red('c', 'medium-archers', 37, 10), at(10)];
  const during = (phase, activeSide = 'red') => ({ units, turn: { activeSide, phase } });

  it('shooting keeps to its own phase and side', () => {
    expect(refused(during('COMMAND'))).toEqual(['WRONG_PHASE']);
    expect(refused(during('SHOOTING', 'blue'))).toEqual(['WRONG_SIDE']);
  });

  it('a unit shoots once, and all shots at a target come together', () => {
    const { board } = thrown(during('SHOOTING'), 3);
    expect(refused(board)).toEqual(['TOO_LATE', 'ALREADY_DONE']);
    expect(refused(board, shots(['c', 'b']))).toEqual(['TOO_LATE']);
  });

  it('and without one, nothing is remembered', () => {
    const { board } = thrown(units, 3);
    expect(board.units.map(({ thisTurn }) => thisTurn)).toEqual([undefined, undefined, undefined]);
    thrown(board, 3);
  });
});
