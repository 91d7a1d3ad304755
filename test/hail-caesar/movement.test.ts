import { blue, codesOf, dice, diceFor, having, houseRule, red, refusal, rule } from '../support/hail-caesar.js';
import { at, led, moves, order, refused, textsOf } from '../support/hail-caesar-movement.js';

const foot = red('a', 'medium-infantry', 30, 10);
const ahead = [{ forward: 36 }];

describe('distances', () => {
  it.each([
    ['heavy-infantry', undefined, 6],
    ['skirmishers', undefined, 6],
    ['elephant', undefined, 6],
    ['light-artillery', undefined, 6],
    ['cataphracts', undefined, 6],
    ['heavy-chariots', undefined, 6],
    ['heavy-cavalry', undefined, 9],
    ['light-cavalry', undefined, 9],
    ['light-chariots', 'OPEN_ORDER', 9],
    ['light-cavalry', 'OPEN_ORDER', 12],
    ['horse-archers', undefined, 12],
  ])('%s in %s go %i" a move', (profile, formation, pace) => {
    expect(order([red('a', profile, 30, 10, { formation })], ahead, moves(2)).piece('a').y).toBe(10 + 2 * pace);
  });

  it.each([
    [{ set: { 'distance-scale': 0.5 } }, 13],
    [{ tables: { 'troop-types': { MEDIUM_INFANTRY: { move: 8 } } } }, 18],
  ])('follow the house rule %j', (effects, y) => {
    const ruling = order([foot], ahead, moves(1), houseRule(effects));
    expect(ruling.piece('a').y).toBe(y);
    expect(ruling.steps.find((step) => step.rule === 'moving').sources).toHaveLength(1);
  });

  it('are counted in whole moves, on a board with a turn only', () => {
    const units = [foot, blue('b', 'warband', 60, 44)];
    expect(order({ units, turn: { activeSide: 'red' } }, [{ forward: 6.5 }], moves(3)).piece('a').moves).toBe(2);
    expect(order(units, [{ forward: 6.5 }], moves(3)).piece('a').moves).toBeUndefined();
  });
});

describe('legs', () => {
  it('share the moves, and the path is cut where they end', () => {
    const ruling = order([foot], [{ forward: 4 }, { sideways: -5 }, { forward: -9 }], moves(2));
    expect(ruling.piece('a')).toMatchObject(at(25, 11));
    expect(textsOf(ruling, 'moving')).toEqual([
      'a goes 4" forwards, at 6" a move.',
      'a goes 5" to its left, at 6" a move.',
      'a goes 3" back, at 6" a move.',
      'a has no move left to go farther.',
    ]);
  });

  it('follow an odd heading', () => {
    expect(order([{ ...foot, heading: 30 }], ahead, moves(1)).piece('a')).toMatchObject(at(33, 15.196));
  });

  it('pay for a turn by the corner that goes farthest: the root of 20 for a right angle', () => {
    const ruling = order([foot], [{ turn: 90 }, ...ahead], moves(1), { locale: 'ru' });
    expect(ruling.piece('a')).toMatchObject(at(36 - Math.sqrt(20), 10, { heading: 90 }));
    expect(textsOf(ruling, 'moving')[0]).toBe('a поворачивает на 90° направо и тратит на это 4,47" движения.');
  });

  it('pay one move at most for a turn, or what a club says', () => {
    const path = [{ turn: 180 }, { forward: 6 }];
    expect(order([foot], path, moves(2)).piece('a')).toMatchObject(at(30, 4, { heading: 180 }));
    const free = order([foot], path, moves(1), houseRule({ set: { 'turn-costs-at-most': 0 } }));
    expect([free.piece('a').y, free.houseRules]).toEqual([4, ['house']]);
  });

  it('make a turn whole or not at all', () => {
    expect(order([foot], [{ forward: 3 }, { turn: 90 }], moves(1)).piece('a')).toMatchObject(
      at(30, 13, { heading: 0 }),
    );
  });

  it('go straight to a place', () => {
    const path = [{ to: { x: 36, y: 18 } }];
    expect(order([foot], path, moves(2)).piece('a')).toMatchObject(at(36, 18));
    expect(order([foot], path, moves(1)).piece('a')).toMatchObject(at(33.6, 14.8));
  });

  it('take a commander who has joined along', () => {
    const board = led([foot]);
    board.commanders[0].joined = 'a';
    expect(order(board, ahead, moves(1)).piece('legate')).toMatchObject(at(30, 16));
  });
});

describe('the edge of the table', () => {
  it('may be touched, and not crossed', () => {
    expect(order([foot], [{ forward: -9 }], moves(2)).piece('a').y).toBe(1);
    expect(codesOf(refused([foot], [{ forward: -9.1 }]))).toEqual(['BAD_PLACE']);
  });

  it('leaves no room for a turn', () => {
    expect(refused([{ ...foot, y: 1 }], [{ turn: 90 }])).toMatchObject([{ text: 'a would end partly off the table.' }]);
  });

  it.each([
    [7, 'IN_PLAY'],
    [6.9, 'OFF_TABLE'],
  ])('a unit at %d that blunders 6" back is %s', (y, state) => {
    expect(order([{ ...foot, y }], ahead, dice('order-test', 6, 6), dice('blunder', 2)).piece('a').state).toBe(state);
  });
});

describe('enemies', () => {
  const board = [foot, blue('b', 'warband', 30, 20)];

  it('are touched only by charging, and never passed through', () => {
    expect(order(board, [{ forward: 7.9 }], moves(2)).piece('a').y).toBe(17.9);
    expect(refused(board, [{ forward: 8 }])).toMatchObject([
      { code: 'BAD_PLACE', text: 'a may come into contact with b only by charging.' },
    ]);
    expect(codesOf(refused(board, [{ forward: 14 }]))).toEqual(['PATH_BLOCKED']);
  });

  it('stop a unit that cannot charge 1" short, or as a club says', () => {
    const blunder = [
      [{ ...foot, casualties: 6 }, board[1]],
      [{ forward: 1 }],
      dice('order-test', 6, 6),
      dice('blunder', 6),
    ];
    expect(order(...blunder).piece('a').y).toBe(17);
    const wary = order(...blunder, houseRule({ set: { 'stand-off': 3 } }));
    expect([wary.piece('a').y, wary.houseRules]).toEqual([15, ['house']]);
  });

  it('hold a unit that they have engaged', () => {
    const engaged = [foot, blue('b', 'warband', 30, 12.01)];
    expect(codesOf(refusal('initiative', engaged, { unit: 'a', path: [{ forward: -3 }] }))).toEqual(['ENGAGED']);
  });
});

describe('proximity', () => {
  /** The enemy's front is `inches` from the unit's. */
  const facing = (inches, profile = 'warband') => [foot, blue('b', profile, 30, 12 + inches)];
  const aside = [{ sideways: 3 }];

  it('pins at 12", and not beyond', () => {
    expect(codesOf(refused(facing(12), aside))).toEqual(['PINNED']);
    expect(order(facing(12.01), aside, moves(1)).piece('a').x).toBe(33);
  });

  it('allows the front and rear quarters, up to their edges', () => {
    expect(order(facing(8), [{ to: { x: 33, y: 13 } }], moves(1)).piece('a').x).toBe(33);
    expect(order(facing(8), [{ to: { x: 27, y: 7 } }], moves(1)).piece('a').x).toBe(27);
    expect(codesOf(refused(facing(8), [{ to: { x: 33.1, y: 13 } }]))).toEqual(['PINNED']);
  });

  it('begins on the way', () => {
    expect(codesOf(refused(facing(14), [{ forward: 3 }, ...aside]))).toEqual(['PINNED']);
  });

  it('allows a turn towards the enemy, and none away', () => {
    const flanked = [foot, blue('b', 'warband', 42, 10, { heading: 270 })];
    expect(order(flanked, [{ turn: 90 }], moves(1)).piece('a').heading).toBe(90);
    expect(codesOf(refused(flanked, [{ turn: -20 }]))).toEqual(['PINNED']);
  });

  it('allows squaring up to a line that overlaps its front', () => {
    const board = [{ ...foot, heading: 10 }, blue('b', 'warband', 35, 14)];
    expect(order(board, [{ turn: -10 }], moves(1)).piece('a').heading).toBe(0);
  });

  it('forbids turning away to charge a distant enemy, but not a near one', () => {
    const withOther = (x) => [...facing(8), blue('c', 'skirmishers', x, 10, { heading: 270 })];
    expect(codesOf(refused(withOther(47), { charge: 'c' }))).toEqual(['PINNED']);
    expect(order(withOther(42), { charge: 'c' }, moves(3)).piece('a').charging).toBe(true);
  });

  it.each(['skirmishers', 'light-artillery'])('is not exerted on formed troops by %s', (profile) => {
    expect(order(facing(4, profile), aside, moves(1)).piece('a').x).toBe(33);
  });

  it.each([[{ 'proximity-distance': 0 }], [{ 'distance-scale': 0.5 }]])('shrinks under %j', (set) => {
    const ruling = order(facing(8), aside, moves(1), houseRule({ set }));
    expect([ruling.piece('a').x, ruling.houseRules]).toEqual([33, ['house']]);
  });
});

describe('passing through friends', () => {
  const friend = (x, more) => red('f', 'medium-infantry', x, 14, more);
  const through = [{ forward: 10 }];

  it('across a leader, each tests, and 1 to 3 disorders', () => {
    const tests = [diceFor('a', 'disorder-test', 3), diceFor('f', 'disorder-test', 4)];
    const ruling = order([foot, friend(32.9)], through, moves(2), ...tests);
    expect([ruling.piece('a'), ruling.piece('f')]).toMatchObject([{ y: 20, disordered: true }, { disordered: false }]);
  });

  it.each([
    [foot, friend(33), 'neither leader is crossed'],
    [foot, friend(30, { profile: 'skirmishers' }), 'open order lets others by'],
    [{ ...foot, ...having('DRILLED') }, friend(30, having('DRILLED')), 'both have the rule Drilled'],
  ])('says why there is no test (%#)', (unit, other, why) => {
    const ruling = order([unit, other], [{ forward: 3 }, { forward: 7 }], moves(2));
    expect(textsOf(ruling, 'passing-through')).toEqual([`a passes through f, with no test: ${why}.`]);
  });

  it("takes a club's score", () => {
    const lenient = houseRule({ set: { 'passing-disorder-on': 2 } });
    const ruling = order([foot, friend(30)], through, moves(2), dice('disorder-test', 3, 3), lenient);
    expect([ruling.outcome.effects, ruling.houseRules]).toEqual([[], ['house']]);
  });

  it('is not rubbing past a neighbour on rounded coordinates', () => {
    expect(textsOf(order([foot, friend(35.99)], through, moves(2)), 'passing-through')).toEqual([]);
  });

  it('must end clear, and stops short if the moves rolled do not get it clear', () => {
    expect(codesOf(refused([foot, friend(30)], [{ forward: 5 }]))).toEqual(['BAD_PLACE']);
    const ruling = order([foot, friend(30, { y: 15 })], through, moves(1));
    expect(ruling.piece('a').y).toBe(13);
    expect(textsOf(ruling, 'moving').at(-1)).toMatch('It stops short: a may not end its move on top of f.');
  });

  it('is barred by a friend in melee', () => {
    const board = [foot, friend(26), blue('b', 'warband', 23, 16)];
    expect(refusal('initiative', board, { unit: 'a', path: [{ forward: 6 }] })).toMatchObject([
      { code: 'PATH_BLOCKED' },
    ]);
  });

  it('is not needed where those in front are listed first', () => {
    const units = ['f', 'a'].map((unit) => ({ unit, path: [{ forward: 6 }] }));
    const ruling = rule('order', led([foot, friend(30, { y: 12 })]), { units }, moves(1));
    expect([ruling.piece('f').y, ruling.piece('a').y]).toEqual([18, 16]);
  });
});
