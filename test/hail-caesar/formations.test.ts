import { codesOf, having, houseRule, red } from '../support/hail-caesar.js';
import { moves, order, patch, refused, textsOf, tried } from '../support/hail-caesar-movement.js';

const unit = (profile, more) => red('a', profile, 30, 20, more);
const foot = unit('heavy-infantry');
const ALL = ['BATTLE_LINE', 'WARBAND', 'PHALANX', 'COLUMN', 'SQUARE', 'OPEN_ORDER', 'TESTUDO', 'WEDGE', 'PIGS_HEAD'];
const CLOSE = ['BATTLE_LINE', 'WARBAND', 'PHALANX', 'COLUMN', 'SQUARE'];
const LINE = ['BATTLE_LINE', 'COLUMN'];

const adoptable = (one) => ALL.filter((formation) => tried([one], [{ formation }], moves(1)).status === 'RESOLVED');

describe('what each type may adopt', () => {
  it.each([
    ['heavy-infantry', CLOSE],
    ['medium-infantry', CLOSE],
    ['light-infantry', [...CLOSE, 'OPEN_ORDER']],
    ['skirmishers', ['COLUMN', 'OPEN_ORDER']],
    ['horse-archers', ['COLUMN', 'OPEN_ORDER']],
    ['light-cavalry', [...LINE, 'OPEN_ORDER']],
    ['light-chariots', [...LINE, 'OPEN_ORDER']],
    ['medium-cavalry', LINE],
    ['cataphracts', LINE],
    ['heavy-chariots', LINE],
    ['elephant', LINE],
    ['light-artillery', LINE],
  ])('%s: %j', (profile, formations) => {
    expect(adoptable(unit(profile))).toEqual(formations);
  });

  it.each(['TESTUDO', 'WEDGE', 'PIGS_HEAD'])('%s needs its special rule', (name) => {
    expect(adoptable(unit('heavy-infantry', having(name)))).toEqual([...CLOSE, name]);
  });

  it("is a club's to change", () => {
    const squares = houseRule({ tables: { 'troop-types': { ELEPHANTS: { formations: ['BATTLE_LINE', 'SQUARE'] } } } });
    expect(order([unit('elephant')], [{ formation: 'SQUARE' }], moves(1), squares).houseRules).toEqual(['house']);
  });
});

describe('heavy infantry in open order', () => {
  /** The wood is `inches` from the unit's front. */
  const near = (inches) => ({ units: [foot], terrain: [patch('WOODS', 20, 21 + inches, 40, 40)] });
  const open = { formation: 'OPEN_ORDER' };

  it('must be within a move of difficult terrain', () => {
    expect(order(near(6), [open], moves(1)).piece('a').formation).toBe('OPEN_ORDER');
    expect(codesOf(refused(near(6.1), [open]))).toEqual(['FORMATION_NOT_ALLOWED']);
    const lenient = houseRule({ set: { 'open-for-terrain-within-moves': 2 } });
    expect(order(near(12), [open], moves(1), lenient).houseRules).toEqual(['house']);
  });

  it.each([3, 15])('may not march %i" away from it', (inches) => {
    expect(codesOf(refused(near(6), [open, { forward: -inches }]))).toEqual(['FORMATION_NOT_ALLOWED']);
  });
});

describe('a change of formation', () => {
  const column = { formation: 'COLUMN' };

  it('takes a whole move of its own', () => {
    expect(order([foot], [column, { forward: 18 }], moves(2)).piece('a')).toMatchObject({ ...column, y: 26 });
    expect(order([foot], [{ forward: 1 }, column], moves(1)).piece('a').formation).toBeUndefined();
    expect(order([foot], [{ forward: 1 }, column, { forward: 9 }], moves(3)).piece('a').y).toBe(27);
  });

  it('takes what a club says', () => {
    const ruling = order(
      [foot],
      [column, { forward: 9 }],
      moves(1),
      houseRule({ set: { 'formation-change-moves': 0 } }),
    );
    expect([ruling.piece('a').y, ruling.houseRules]).toEqual([26, ['house']]);
  });

  it('changes the pace from then on', () => {
    expect(order([unit('light-cavalry')], [{ formation: 'OPEN_ORDER' }, { forward: 20 }], moves(2)).piece('a').y).toBe(
      32,
    );
  });

  it('reshapes the unit in proportion, and back again', () => {
    const ruling = order([foot], [column], moves(1));
    expect(ruling.piece('a')).toMatchObject({ frontage: 38.1, depth: 203.2 });
    expect(textsOf(ruling, 'changing-formation')).toEqual([
      'a spends 1 move to change formation: Column, 1.5" wide and 8" deep.',
    ]);
    const back = order([ruling.piece('a')], [{ formation: 'BATTLE_LINE' }], moves(1));
    expect(back.piece('a')).toMatchObject({ frontage: 152.4, depth: 50.8 });
  });

  it.each([
    [{ formations: { COLUMN: { frontage: 0.5 } } }, '3.15" wide'],
    [{ sizes: { STANDARD: { frontage: 1.27 } } }, '2" wide'],
    [{ 'troop-types': { HEAVY_INFANTRY: { depth: 25.4 } } }, '4" deep'],
  ])('follows the tables %j', (tables, size) => {
    const plain = { ...foot, frontage: undefined, depth: undefined };
    const ruling = order([plain], [column], moves(1), houseRule({ tables }));
    expect([textsOf(ruling, 'changing-formation'), ruling.houseRules]).toEqual([
      [expect.stringContaining(size)],
      ['house'],
    ]);
  });

  it("takes the player's own size, if no face goes out by more than a move", () => {
    expect(order([foot], [{ ...column, depth: 355.6 }], moves(1)).piece('a').depth).toBe(355.6);
    expect(codesOf(refused([foot], [{ ...column, depth: 360 }]))).toEqual(['TOO_FAR']);
  });

  it('needs room', () => {
    expect(codesOf(refused([foot, red('f', 'warband', 30, 17)], [column]))).toEqual(['BAD_PLACE']);
  });
});

it('a square neither moves nor turns until it has changed formation', () => {
  const square = [unit('heavy-infantry', { formation: 'SQUARE' })];
  expect(codesOf([...refused(square, [{ forward: 1 }]), ...refused(square, [{ turn: 10 }])])).toEqual([
    'CANNOT_MOVE',
    'CANNOT_MOVE',
  ]);
  expect(order(square, [{ formation: 'BATTLE_LINE' }, { forward: 9 }], moves(2)).piece('a').y).toBe(26);
});
