import { blue, choose, codesOf, dice, diceFor, faces, houseRule, red, rule } from '../support/hail-caesar.js';
import { moves, order, patch, refused, textsOf } from '../support/hail-caesar-movement.js';

/** The unit's front is at 11. */
const over = (feature, profile = 'medium-infantry', more = {}) => ({
  units: [red('a', profile, 30, 10, more)],
  terrain: [feature],
});
const band = (kind, from, to) => patch(kind, 20, from, 40, to);
const ahead = [{ forward: 30 }];
const yAfter = (board, count, path = ahead) => order(board, path, moves(count)).piece('a').y;

it.each([
  ['WOODS', 'heavy-infantry', 'a cannot enter woods as it is formed.'],
  ['WOODS', 'light-cavalry', 'a cannot enter woods.'],
  ['ROUGH', 'light-chariots', 'a cannot enter rough.'],
  ['IMPASSABLE', 'skirmishers', 'a cannot enter impassable.'],
])('%s blames the formation of %s only if another would get in', (kind, profile, text) => {
  expect(refused(over(band(kind, 14, 20), profile), [{ forward: 4 }])).toMatchObject([{ text }]);
});

it.each([
  ['WOODS', 'heavy-infantry'],
  ['WOODS', 'horse-archers'],
  ['WOODS', 'elephant'],
  ['ROUGH', 'light-chariots'],
  ['ROUGH', 'light-artillery'],
  ['OBSTACLE', 'heavy-chariots'],
  ['BUILDING', 'medium-cavalry'],
  ['IMPASSABLE', 'skirmishers'],
])('%s bars %s, who may go up to it', (kind, profile) => {
  const board = over(band(kind, 14, 20), profile);
  expect(codesOf(refused(board, [{ forward: 3.1 }]))).toEqual(['TERRAIN_BARRED']);
  expect(yAfter(board, 1, [{ forward: 3 }])).toBe(13);
});

it.each([
  ['WOODS', 'skirmishers', 28],
  ['ROUGH', 'horse-archers', 40],
  ['OBSTACLE', 'skirmishers', 28],
  ['HILL', 'heavy-chariots', 28],
  ['ROAD', 'heavy-infantry', 28],
])('%s does not slow %s', (kind, profile, y) => {
  expect(yAfter(over(band(kind, 14, 20), profile), 3)).toBe(y);
});

describe('woods', () => {
  it('admit formed infantry once they have opened up, who may not close again inside', () => {
    const board = over(band('WOODS', 14, 30));
    const open = { formation: 'OPEN_ORDER' };
    expect(yAfter(board, 3, [open, ...ahead])).toBe(22);
    expect(codesOf(refused(board, [open, { forward: 6 }, { formation: 'BATTLE_LINE' }]))).toEqual(['TERRAIN_BARRED']);
  });

  it('may be round', () => {
    const copse = (x) => ({ id: 'copse', kind: 'WOODS', circle: { x, y: 20, radius: 3 } });
    expect(yAfter(over(copse(36)), 3)).toBe(28);
    expect(codesOf(refused(over(copse(35.9)), ahead))).toEqual(['TERRAIN_BARRED']);
  });

  it('let out a unit that a board shows clipping them, but not through', () => {
    const board = over(band('WOODS', 10.5, 14));
    expect(yAfter(board, 1, [{ forward: -4 }])).toBe(6);
    expect(codesOf(refused(board, ahead))).toEqual(['TERRAIN_BARRED']);
  });

  it('are opened by a house rule, which is credited', () => {
    const open = houseRule({ tables: { terrain: { WOODS: { foot: 'FREE' } } } });
    const ruling = order(over(band('WOODS', 14, 20)), ahead, moves(3), open);
    expect([ruling.piece('a').y, ruling.houseRules]).toEqual([28, ['house']]);
  });
});

describe('rough ground', () => {
  it.each([
    ['starts in it', 8, 16],
    ['enters it in its first move', 14, 16],
    ['reaches it in its second', 20, 19],
  ])('holds a formed unit that %s', (_, from, y) => {
    expect(yAfter(over(band('ROUGH', from, 30)), 3)).toBe(y);
  });

  it('counts a change of formation as the one move', () => {
    const ruling = order(over(band('ROUGH', 2, 30)), [{ formation: 'COLUMN' }, { formation: 'SQUARE' }], moves(3));
    expect(ruling.piece('a').formation).toBe('COLUMN');
  });

  it('holds a charger whose target evades', () => {
    const units = [red('a', 'medium-cavalry', 30, 10), blue('b', 'skirmishers', 30, 19)];
    const evades = [choose('charge-reaction', 'EVADE'), dice('order-test', 4, 4)];
    const board = { units, terrain: [band('ROUGH', 8, 10)] };
    expect(order(board, { path: [{ forward: 3 }], charge: 'b' }, moves(3), ...evades).piece('a').y).toBe(19);
  });
});

describe('a wall', () => {
  it.each([
    [1, 13],
    [2, 15.5],
    [3, 21.5],
  ])('3" ahead: %i moves end at %d', (count, y) => {
    expect(yAfter(over(band('OBSTACLE', 14, 14.5)), count)).toBe(y);
  });

  it('that a unit touches is crossed in one move, which is explained', () => {
    const ruling = order(over(band('OBSTACLE', 11, 11.5)), [{ forward: 8 }], moves(2));
    expect([ruling.piece('a').y, textsOf(ruling, 'terrain')]).toEqual([
      18,
      ['obstacle takes a a whole move to cross.'],
    ]);
  });

  it('does not slow a unit that moves along it', () => {
    expect(order(over(band('OBSTACLE', 10.99, 11.5)), [{ sideways: 12 }], moves(2)).piece('a').x).toBe(42);
  });

  it('costs a charger its whole move, even if the target then evades', () => {
    const units = [red('a', 'medium-infantry', 30, 10), blue('b', 'skirmishers', 30, 20.5)];
    const evades = [choose('charge-reaction', 'EVADE'), dice('order-test', 4, 4)];
    const board = { units, terrain: [band('OBSTACLE', 11, 11.5)] };
    expect(order(board, { charge: 'b' }, moves(2), ...evades).piece('a').y).toBeCloseTo(18.5);
  });
});

describe('a building', () => {
  it('takes a move to enter, and another to leave', () => {
    const board = over(band('BUILDING', 11, 14));
    expect([1, 2, 3].map((count) => yAfter(board, count))).toEqual([12.5, 15, 21]);
  });

  it('takes a move to leave', () => {
    expect(yAfter(over(band('BUILDING', 8, 12)), 2)).toBe(19);
  });
});

describe('cover', () => {
  const savesOf = (ruling) =>
    Object.fromEntries(ruling.stepsFor('morale-save').map((step) => [step.unit, step.needed]));
  const shotAt = (feature, ...script) =>
    rule(
      'shoot',
      { units: [red('a', 'medium-archers', 30, 10), blue('b', 'light-infantry', 30, 20)], terrain: [feature] },
      { shots: [{ shooter: 'a', target: 'b' }] },
      dice('to-hit', 5, 1, 1),
      dice('morale-save', 6),
      ...script,
    );

  it.each([
    ['WOODS', 18, 24, 5],
    ['BUILDING', 18, 24, 4],
    ['OBSTACLE', 18.5, 19, 5],
    ['FORTIFICATION', 18.5, 19, 4],
    ['OBSTACLE', 17, 17.5, 6],
    ['OBSTACLE', 21, 21.5, 6],
  ])('%s from %d to %d makes a save of 6 into %i', (kind, from, to, needed) => {
    expect(savesOf(shotAt(band(kind, from, to)))).toEqual({ b: needed });
  });

  it("is a club's to change", () => {
    const ruling = shotAt(band('WOODS', 18, 24), houseRule({ tables: { terrain: { WOODS: { cover: 2 } } } }));
    expect([savesOf(ruling), ruling.houseRules]).toEqual([{ b: 4 }, ['house']]);
  });

  it.each([
    ['FORTIFICATION', 20.5, 21, 6],
    ['BUILDING', 20.5, 24, 2],
  ])('of a %s is not shared with its attacker in later rounds', (kind, from, to, defenders) => {
    const fought = { roundsFought: 1 };
    const units = [red('a', 'medium-infantry', 30, 20, fought), blue('b', 'medium-infantry', 30, 22, fought)];
    const ruling = rule(
      'fight',
      { units, terrain: [band(kind, from, to)] },
      { unit: 'a' },
      diceFor('a', 'to-hit', ...faces(6, 1)),
      diceFor('b', 'to-hit', ...faces(defenders, 1)),
      dice('morale-save', 6, 6),
    );
    expect(savesOf(ruling)).toEqual({ a: 5, b: 3 });
  });
});
