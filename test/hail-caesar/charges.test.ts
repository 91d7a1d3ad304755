import { blue, codesOf, dice, houseRule, red, refusal, rule } from '../support/hail-caesar.js';
import { at, led, moves, order, patch, refused, textsOf } from '../support/hail-caesar-movement.js';

const foot = (x, y, more) => red('a', 'medium-infantry', x, y, more);
const horse = (x, y, more) => red('a', 'medium-cavalry', x, y, more);
/** Its front is at 19, its rear at 21, and its flanks at 27 and 33. */
const enemy = blue('b', 'warband', 30, 20);
const charge = { charge: 'b' };
const onInitiative = { unit: 'a', ...charge };

describe('reach', () => {
  it.each([
    [12, 18, true],
    [11.99, 18, true],
    [11.9, 17.9, undefined],
  ])('one move from %d ends at %d', (from, y, charging) => {
    const { x, y: reached, charging: arrived } = order([foot(30, from), enemy], charge, moves(1)).piece('a');
    expect({ x, y: reached, arrived }).toEqual(at(30, y, { arrived: charging }));
  });

  it('must be enough on initiative', () => {
    expect(rule('initiative', [foot(30, 12), enemy], onInitiative).outcome.charged).toBe('b');
    expect(codesOf(refusal('initiative', [foot(30, 11), enemy], onInitiative))).toEqual(['TOO_FAR']);
  });

  it.each([8, 18])('a leg of %i" that runs into the target is the charge', (forward) => {
    const ruling = order([foot(35, 10), enemy], { path: [{ forward }], ...charge }, moves(3));
    expect(ruling.piece('a')).toMatchObject(at(30, 18, { heading: 0, charging: true }));
  });
});

describe('who may charge', () => {
  it.each([
    ['shaken', foot(30, 14, { casualties: 6 })],
    ['in square', foot(30, 14, { formation: 'SQUARE' })],
    ['artillery', red('a', 'light-artillery', 30, 14)],
    ['in open order', red('a', 'skirmishers', 30, 14)],
  ])('not a unit that is %s', (_, unit) => {
    expect(codesOf(refused([unit, enemy], charge))).toEqual(['CANNOT_CHARGE']);
  });

  it.each(['skirmishers', 'light-artillery'])('open order may charge %s', (profile) => {
    const board = [red('a', 'skirmishers', 30, 14), { ...enemy, profile }];
    expect(order(board, charge, moves(1)).piece('a').charging).toBe(true);
  });

  it('a column, once it has formed line', () => {
    const column = foot(30, 12, { formation: 'COLUMN', frontage: 38.1, depth: 203.2 });
    const move = { path: [{ formation: 'BATTLE_LINE' }], ...charge };
    expect(order([column, enemy], move, moves(2)).piece('a')).toMatchObject(at(30, 18, { charging: true }));
  });

  it('nobody, into terrain that bars them', () => {
    const board = {
      units: [horse(30, 10), { ...enemy, profile: 'skirmishers' }],
      terrain: [patch('WOODS', 20, 18, 40, 25)],
    };
    expect(codesOf(refused(board, charge))).toEqual(['TERRAIN_BARRED']);
  });
});

describe('the face struck', () => {
  it.each([
    ['front, from just inside its quarter', foot(38.9, 12), at(30, 18, { heading: 0 })],
    ['front, from the dividing line', foot(39, 12), at(30, 18, { heading: 0 })],
    ['left flank, from just outside', foot(39.1, 12), at(34, 18, { heading: 270 })],
    ['right flank', foot(20, 20, { heading: 90 }), at(26, 20, { heading: 90 })],
    ['rear', foot(31, 28, { heading: 200 }), at(30, 22, { heading: 180 })],
  ])('is the %s', (face, unit, place) => {
    const ruling = order([unit, enemy], charge, moves(3));
    expect(ruling.piece('a')).toMatchObject(place);
    expect(textsOf(ruling, 'charges')).toEqual([expect.stringContaining(`on the ${face.split(',')[0]} of b`)]);
  });

  it('is met flush at any angle', () => {
    const ruling = order([foot(25, 10), { ...enemy, heading: 210 }], charge, moves(3));
    expect(ruling.piece('a')).toMatchObject(at(29, 18.268, { heading: 30 }));
  });

  it('cannot be changed within the move that charges home', () => {
    const board = [horse(37, 13), { ...enemy, profile: 'heavy-pikemen' }];
    const round = { path: [{ forward: 4 }], ...charge };
    expect(refusal('initiative', board, { unit: 'a', ...round })).toMatchObject([{ code: 'TOO_FAR', rule: 'charges' }]);
    const short = order(board, round, moves(1));
    expect(short.piece('a')).toMatchObject(at(37, 17));
    expect(textsOf(short, 'charges')).toEqual([expect.stringContaining('did not begin this move off the left flank')]);
    expect(order(board, round, moves(2)).piece('a')).toMatchObject({ x: 34, heading: 270, charging: true });
  });
});

describe('sight', () => {
  const screen = red('f', 'skirmishers', 30, 14, { frontage: 254 });

  it('is needed as the last move begins, so an enemy behind takes two', () => {
    const board = [horse(30, 16, { heading: 180 }), enemy];
    expect(codesOf(refusal('initiative', board, onInitiative))).toEqual(['TOO_FAR']);
    expect(order(board, charge, moves(1)).piece('a')).toMatchObject(at(30, 16, { heading: 0 }));
    expect(order(board, charge, moves(2)).piece('a')).toMatchObject(at(30, 18, { charging: true }));
  });

  it('is blocked by a friend, until a move has taken the charger past', () => {
    const board = [horse(30, 11), enemy, screen];
    const past = { path: [{ forward: 5 }], ...charge };
    expect(codesOf(refused(board, charge))).toEqual(['NOT_IN_SIGHT']);
    expect(order(board, past, moves(1)).piece('a').y).toBe(16);
    expect(order(board, past, moves(2)).piece('a').y).toBe(18);
  });

  it('is not needed sooner', () => {
    const board = { units: [foot(30, 2), enemy], terrain: [patch('HILL', 20, 5, 40, 9)] };
    expect(order(board, charge, moves(3)).piece('a').charging).toBe(true);
  });

  it('is not needed afresh after a small wheel', () => {
    const move = { unit: 'a', path: [{ turn: -10 }], ...charge };
    expect(rule('initiative', [foot(30, 14, { heading: 10 }), enemy], move).piece('a')).toMatchObject(at(30, 18));
  });
});

describe('lining up', () => {
  it('goes no farther along a wide enemy than the widest contact needs', () => {
    const wide = { ...enemy, frontage: 304.8 };
    expect(order([foot(32, 12), wide], charge, moves(1)).piece('a').x).toBe(32);
    expect(order([foot(35, 12), wide], charge, moves(1)).piece('a').x).toBe(33);
  });

  it('stops at a friend, at barred terrain and at the edge of the table', () => {
    const unit = foot(34, 12);
    expect(order([unit, enemy, red('f', 'warband', 26, 17)], charge, moves(1)).piece('a').x).toBe(32);
    const board = { units: [unit, enemy], terrain: [patch('IMPASSABLE', 20, 16, 28, 18)] };
    expect(order(board, charge, moves(1)).piece('a').x).toBe(31);
    expect(order([foot(4, 12), { ...enemy, x: 1.5, frontage: 76.2 }], charge, moves(1)).piece('a').x).toBe(3);
  });

  it('engages a neighbour that it overlaps, and not one at its corner', () => {
    const narrow = [foot(30, 12), { ...enemy, frontage: 76.2 }, blue('c', 'warband', 34.5, 20)];
    expect(textsOf(order(narrow, charge, moves(1)), 'charges')[0]).toMatch('It also engages c.');
    const level = [foot(32, 12), enemy, blue('c', 'warband', 36, 20)];
    expect(textsOf(order(level, charge, moves(1)), 'charges')).toEqual([
      'a charges home, and lines up on the front of b.',
    ]);
  });

  it('is not called off by disorder on the way', () => {
    const board = [foot(30, 4), enemy, red('f', 'warband', 30, 7)];
    const ruling = order(board, charge, moves(3), dice('disorder-test', 1, 6));
    expect(ruling.piece('a')).toMatchObject({ y: 18, disordered: true, charging: true });
  });
});

describe('room on a face', () => {
  const both = { units: ['a', 'f'].map((unit) => ({ unit, ...charge })) };
  const pair = (profile, frontage, target) => {
    const aside = frontage / 50.8;
    return led([
      red('a', profile, 30 - aside, 12, { frontage }),
      red('f', profile, 30 + aside, 12, { frontage }),
      target,
    ]);
  };
  const charged = (ruling) => ruling.outcome.units.map((unit) => unit.charged);

  it('holds two small units, or two standard ones against a large', () => {
    expect(charged(rule('order', pair('small-heavy-infantry', 76.2, enemy), both, moves(1)))).toEqual(['b', 'b']);
    const large = { ...enemy, profile: 'large-warband', frontage: 304.8 };
    expect(charged(rule('order', pair('heavy-infantry', 152.4, large), both, moves(1)))).toEqual(['b', 'b']);
  });

  it('holds one standard unit, or what a club says', () => {
    const board = pair('heavy-infantry', 76.2, enemy);
    expect(refusal('order', board, both)).toMatchObject([{ code: 'NO_ROOM', unit: 'f' }]);
    const ruling = rule('order', board, both, moves(1), houseRule({ set: { 'chargers-per-face': 2 } }));
    expect([charged(ruling), ruling.houseRules]).toEqual([['b', 'b'], ['house']]);
  });

  it('is left on the flank of an engaged enemy, whose combat goes on', () => {
    const fought = { roundsFought: 2 };
    const board = [foot(22, 20, { heading: 90 }), { ...enemy, ...fought }, red('f', 'warband', 30, 18, fought)];
    const ruling = order(board, charge, moves(1));
    expect([ruling.piece('a'), ruling.piece('b')]).toMatchObject([at(26, 20, { charging: true }), fought]);
  });
});
