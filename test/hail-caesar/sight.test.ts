import { attempt, blue, codesOf, dice, houseRule, red, refusal, rule } from '../support/hail-caesar.js';

/** Its leader is at (30, 11), and its front corners at x = 27 and 33. */
const a = red('a', 'medium-archers', 30, 10);
/** Its front runs from x = 27 to 33 at y = 21. */
const b = blue('b', 'medium-infantry', 30, 22);
const shots = { shots: [{ shooter: 'a', target: 'b' }] };
const look = (board, ...script) => rule('measure', board, { unit: 'a', target: 'b' }, ...script).outcome;
const box = (kind, [left, right], [near, far]) => ({
  id: 'feature',
  kind,
  outline: [
    { x: left, y: near },
    { x: right, y: near },
    { x: right, y: far },
    { x: left, y: far },
  ],
});
const among = (...terrain) => ({ units: [a, b], terrain });
const CLEAR = { inSight: true, partlyHidden: false };
const PARTLY = { inSight: true, partlyHidden: true };
const HIDDEN = { inSight: false };

/** The same position, turned about (30, 22) and rounded as an app would. */
const turned = (units, degrees) => {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return units.map((unit) => ({
    ...unit,
    x: Number((30 + (unit.x - 30) * cos + (unit.y - 22) * sin).toFixed(2)),
    y: Number((22 - (unit.x - 30) * sin + (unit.y - 22) * cos).toFixed(2)),
    heading: unit.heading + degrees,
  }));
};

describe('the front quarter', () => {
  // The line from the corner (33, 11) passes through (40, 18), the far left corner of a target at (43, 17).
  it('takes in a target that touches the line from its corner', () => {
    expect(look([a, { ...b, x: 43, y: 17 }])).toMatchObject({ inArc: true, inSight: true });
    expect(codesOf(refusal('shoot', [a, { ...b, x: 43.01, y: 17 }], shots))).toEqual(['OUT_OF_ARC']);
  });

  it.each([17, 133, 251])('turns with the unit, to %i degrees', (degrees) => {
    expect(look(turned([a, { ...b, x: 42.9, y: 17 }], degrees)).inArc).toBe(true);
    expect(look(turned([a, { ...b, x: 43.1, y: 17 }], degrees)).inArc).toBe(false);
  });
});

describe('units', () => {
  const screen = (x, more = {}) => red('screen', 'warband', x, 16, more);

  it.each([{}, { side: 'blue' }, { profile: 'skirmishers' }])('hide what is behind them: %j', (more) => {
    expect(refusal('shoot', [a, b, screen(30, more)], shots)).toMatchObject([
      { code: 'NOT_IN_SIGHT', text: 'screen hides b from a.' },
    ]);
  });

  it('hide nothing once gone, or from behind the target', () => {
    expect(look([a, b, screen(30, { state: 'DESTROYED' })])).toMatchObject(CLEAR);
    expect(look([a, b, blue('reserve', 'warband', 30, 24)]).blockedBy).toBeUndefined();
  });

  it('partly hide a target by covering more than half of it', () => {
    expect(look([a, b, screen(33)])).toMatchObject({ ...CLEAR, blockedBy: 'screen' });
    expect(look([a, b, screen(32.9)])).toMatchObject(PARTLY);
  });

  it('or the share that a club sets', () => {
    const strict = houseRule({ set: { 'partly-hidden-share': 0.25 } });
    const ruling = rule('shoot', [a, b, screen(33)], shots, dice('to-hit', 4, 4, 4), strict);
    expect([ruling.stepsFor('to-hit')[0].needed, ruling.houseRules]).toEqual([5, ['house']]);
  });

  const pair = (gap) => [a, b, screen(27 - gap / 2), screen(33 + gap / 2, { id: 'other' })];

  it('are seen between, through a real gap', () => {
    expect(look(pair(0.5))).toMatchObject(PARTLY);
  });

  it.each([0, 17, 133, 251])('leave no crack where they touch, with coordinates rounded at %i degrees', (degrees) => {
    expect(look(turned(pair(0.01), degrees))).toMatchObject(HIDDEN);
  });

  it('are named by which hides most', () => {
    expect(look([a, b, screen(26), screen(32.5, { id: 'other' })]).blockedBy).toBe('other');
  });
});

describe('terrain', () => {
  it.each([
    ['WOODS', HIDDEN],
    ['HILL', HIDDEN],
    ['BUILDING', HIDDEN],
    ['ROUGH', CLEAR],
    ['OBSTACLE', CLEAR],
    ['FORTIFICATION', CLEAR],
    ['ROAD', CLEAR],
    ['IMPASSABLE', CLEAR],
  ])('%s between them gives %j', (kind, expected) => {
    expect(look(among(box(kind, [20, 40], [15, 17])))).toMatchObject(expected);
  });

  it('is seen out of, and into', () => {
    expect(look(among(box('WOODS', [20, 40], [8, 14])))).toMatchObject(CLEAR);
    expect(look(among(box('WOODS', [20, 40], [10.5, 14])))).toMatchObject(CLEAR);
    expect(look(among(box('WOODS', [20, 40], [18, 24])))).toMatchObject(PARTLY);
    expect(look(among(box('HILL', [20, 40], [18, 24])))).toMatchObject(CLEAR);
  });

  it('is not seen through by a unit that stands against it', () => {
    expect(look(among(box('WOODS', [20, 40], [11, 14])))).toMatchObject(HIDDEN);
    expect(look(among({ id: 'copse', kind: 'WOODS', circle: { x: 30, y: 14, radius: 3 } }))).toMatchObject(HIDDEN);
    expect(look(among({ id: 'copse', kind: 'WOODS', circle: { x: 30, y: 13.99, radius: 3 } }))).toMatchObject(HIDDEN);
  });

  it('nor by one that has only a corner in it', () => {
    expect(look(among({ id: 'copse', kind: 'WOODS', circle: { x: 33, y: 15.5, radius: 4.7 } }))).toMatchObject(HIDDEN);
  });

  it('partly hides a target that only reaches into it from behind', () => {
    expect(look(among(box('WOODS', [20, 40], [15, 21.2])))).toMatchObject(PARTLY);
  });

  it("follows a club's table, either way", () => {
    const ruled = (kind, blocksSight) =>
      attempt(
        'shoot',
        among(box(kind, [20, 40], [15, 17])),
        shots,
        dice('to-hit', 1, 1, 1),
        houseRule({ tables: { terrain: { [kind]: { blocksSight } } } }),
      );
    expect(ruled('HILL', false)).toMatchObject({ status: 'RESOLVED', houseRules: ['house'] });
    expect(ruled('ROUGH', true)).toMatchObject({ status: 'ILLEGAL', houseRules: ['house'] });
  });
});
