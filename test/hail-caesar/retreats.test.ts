import { blue, commander, dice, houseRule, red, rule } from '../support/hail-caesar.js';

const archers = red('a', 'medium-archers', 30, 10);
/** Cavalry, whose move is 9". */
const b = (more = {}) => blue('b', 'medium-cavalry', 30, 22, more);
const friend = (y, profile = 'warband') => blue('friend', profile, 30, y);
const shots = { shots: [{ shooter: 'a', target: 'b' }] };
/** A saved 6, and a score of 7: cavalry retreat in good order. */
const retreating = [dice('to-hit', 6, 1, 1), dice('morale-save', 6), dice('break-test', 3, 4)];
const drive = (units, rest = {}, ...script) =>
  rule('shoot', { units: [archers, ...units], ...rest }, shots, ...retreating, ...script);
const set = (settings) => houseRule({ set: settings });
const deep = (depth) => ({ table: { width: 72, depth } });

describe('the way', () => {
  it.each([180, 0, 90, 270])('is away from the shooter, keeping a heading of %i', (heading) => {
    expect(drive([b({ heading })]).piece('b')).toMatchObject({ x: 30, y: 31, heading, disordered: false });
  });

  it('is square to the face that was shot', () => {
    const { x, y } = drive([b({ heading: 210 })]).piece('b');
    expect(x).toBeCloseTo(34.5);
    expect(y).toBeCloseTo(22 + 4.5 * Math.sqrt(3));
  });

  it.each([[['a', 'c']], [['c', 'a']]])('is from the nearest of several shooters, listed as %j', (shooters) => {
    const board = [archers, b(), red('c', 'medium-archers', 20, 22, { heading: 90 })];
    const volley = { shots: shooters.map((shooter) => ({ shooter, target: 'b' })) };
    const ruling = rule('shoot', board, volley, ...retreating, dice('to-hit', 1, 1, 1));
    expect(ruling.piece('b')).toMatchObject({ x: 39, y: 22 });
  });

  it('shrinks with the scale', () => {
    const ruling = drive([b({ y: 17 })], {}, set({ 'distance-scale': 0.5 }));
    expect([ruling.piece('b').y, ruling.houseRules]).toEqual([21.5, ['house']]);
  });
});

describe('friends', () => {
  const disorderIn = (ruling) => [ruling.piece('b').disordered, ruling.piece('friend').disordered];

  it('that it passes through are disordered with it, with no test', () => {
    const ruling = drive([b(), friend(26)]);
    expect([ruling.piece('b').y, disorderIn(ruling)]).toEqual([31, [true, true]]);
  });

  it.each([
    ['backs up against', friend(33)],
    ['rubs past', blue('friend', 'warband', 35.99, 26)],
  ])('that it only %s are not', (_, other) => {
    const ruling = drive([b(), other]);
    expect([ruling.piece('b').y, disorderIn(ruling)]).toEqual([31, [false, false]]);
  });

  it('where it would stop cost it a second move', () => {
    const ruling = drive([b(), friend(32.9)]);
    expect([ruling.piece('b').y, disorderIn(ruling)]).toEqual([40, [true, true]]);
  });

  const crowd = [b(), friend(31), blue('reserve', 'warband', 30, 40)];

  it('at the end of both moves break it where it stands', () => {
    const ruling = drive(crowd);
    expect(ruling.piece('b')).toMatchObject({ state: 'DESTROYED', y: 22 });
    expect(ruling.piece('friend').disordered).toBe(false);
  });

  it('unless a club allows a third', () => {
    const ruling = drive(crowd, deep(60), set({ 'retreat-most-moves': 3 }));
    expect([ruling.piece('b').y, ruling.houseRules]).toEqual([49, ['house']]);
  });

  it.each([
    ['RETREATING_UNIT', 'warband', [true, false]],
    ['BOTH_IF_FORMED', 'warband', [true, true]],
    ['BOTH_IF_FORMED', 'skirmishers', [false, false]],
  ])('under %s, passing through %s disorders %j', (who, profile, expected) => {
    const ruling = drive([b(), friend(26, profile)], {}, set({ 'retreat-disorders': who }));
    expect([disorderIn(ruling), ruling.houseRules]).toEqual([expected, ['house']]);
  });
});

describe('enemies and terrain', () => {
  it.each([26, 33])('an enemy behind it at y = %i breaks it', (y) => {
    expect(drive([b(), red('foe', 'warband', 30, y, { heading: 180 })]).piece('b').state).toBe('DESTROYED');
  });

  it('an enemy beyond its move does not', () => {
    expect(drive([b(), red('foe', 'warband', 30, 33.1, { heading: 180 })]).piece('b').y).toBe(31);
  });

  it.each([
    ['IMPASSABLE', 'DESTROYED'],
    ['WOODS', 'DESTROYED'],
    ['ROUGH', 'IN_PLAY'],
    ['OBSTACLE', 'IN_PLAY'],
  ])('%s behind it leaves it %s', (kind, state) => {
    expect(
      drive([b()], { terrain: [{ id: 'feature', kind, circle: { x: 30, y: 27, radius: 2 } }] }).piece('b').state,
    ).toBe(state);
  });
});

describe("the table's edge", () => {
  it('may be reached, and a unit that would cross it is lost', () => {
    expect(drive([b()], deep(32)).piece('b')).toMatchObject({ state: 'IN_PLAY', y: 31 });
    expect(drive([b()], deep(31.9)).outcome.effects).toMatchObject([{ unit: 'b', state: 'OFF_TABLE' }]);
  });

  it('takes a unit on its second move too', () => {
    const ruling = drive([b(), friend(31)], deep(36));
    expect([ruling.piece('b').state, ruling.piece('friend').disordered]).toEqual(['OFF_TABLE', true]);
  });
});

describe('a commander with it', () => {
  const led = { commanders: [commander(30, 22, { side: 'blue', joined: 'b' })] };

  it('goes along', () => {
    expect(drive([b()], led).piece('legate')).toMatchObject({ y: 31, joined: 'b' });
  });

  it('stays on the table that it leaves', () => {
    const left = drive([b()], { ...led, ...deep(28) }).piece('legate');
    expect([left.state, left.y, left.joined]).toEqual(['IN_PLAY', 27, undefined]);
  });

  it('runs his risk if it breaks, and flees to another unit', () => {
    const units = [b(), red('foe', 'warband', 30, 26), blue('friend', 'warband', 50, 22)];
    expect(drive(units, led, dice('commander-risk', 3, 3)).piece('legate')).toMatchObject({ x: 50, joined: 'friend' });
  });
});
