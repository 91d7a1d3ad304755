import { asking, attempt, blue, box, dice, houseRule, red, refusal, rule, times } from '../support/ninth-age.js';

const shot = { shots: [{ shooter: 'S', target: 'N' }] };
const gun = (profile) => ({ id: 'S', side: 'blue', profile, x: 20, y: 10 });
const foe = (y = 30, more = {}) => red('N', 5, 4, 20, y, 180, more);
const fire = (board, ...script) => rule('shoot', board, shot, ...script);
const engineer = (x = 25) => blue('E', 1, 1, x, 10, 0, { profile: 'hero', stats: { engineer: 3 } });
const needed = (ruling, roll = 'to-hit') => ruling.stepsFor(roll).map((step) => step.needed);

it('a cannon ignores cover, and has +1 against a Gigantic target only without it', () => {
  const wood = [box('wood', 'FOREST', 10, 30, 15, 18)];
  const giant = red('N', 1, 1, 20, 30, 180, { profile: 'monster' });
  const need = (target, terrain) => needed(fire({ units: [gun('cannon'), target], terrain }, dice('to-hit', 2)));
  expect([need(foe(), wood), need(giant, []), need(giant, wood)]).toEqual([[4], [3], [4]]);
});

it('a catapult needs some of its target beyond 12 inches, and its second roll cannot misfire', () => {
  expect(refusal('shoot', [gun('catapult'), foe(20)], shot)).toMatchObject([{ code: 'OUT_OF_RANGE', allowed: 12 }]);
  expect(fire([gun('catapult'), foe(22)], dice('to-hit', 2, 1)).outcome.volleys[0].misfire).toBeUndefined();
});

it.each([
  [1, 'BREAKDOWN', { brokenDown: true }],
  [2, 'BREAKDOWN', { brokenDown: true }],
  [3, 'JAMMED', { shaken: true }],
  [4, 'JAMMED', { shaken: true }],
  [5, 'MALFUNCTION', { damage: 1 }],
  [6, 'MALFUNCTION', { damage: 1 }],
])('a misfire of %d is %s', (face, misfire, state) => {
  const ruling = fire([gun('cannon'), foe()], dice('to-hit', 1), dice('misfire-table', face));
  expect([ruling.outcome.volleys[0], ruling.piece('S')]).toMatchObject([{ misfire }, state]);
});

it('an explosion under a house table hits each model in reach, and is credited', () => {
  // The base reaches x = 21.18, so 3 inches takes in the models that begin at 23 and 24.
  const ruling = fire(
    [gun('cannon'), foe(), blue('F', 10, 1, 28, 10)],
    houseRule({ tables: { misfire: { 6: { result: 'EXPLOSION' } } } }),
    dice('to-hit', 1),
    dice('misfire-table', 6),
    dice('explosion-range', 3),
    dice('to-wound', 1, 2),
    dice('panic-test', 1, 1),
  );
  expect([ruling.piece('S').state, ruling.piece('F').models, ruling.houseRules]).toEqual(['DESTROYED', 9, ['house']]);
});

it.each([
  [20, 2],
  [26, 3],
])('a flamethrower at a unit centred on y = %d wounds on %d', (y, need) => {
  const script = [dice('flamethrower-test', 2), dice('flamethrower-hits', 1), dice('flamethrower-rank-hits', 1, 1, 1)];
  expect(needed(fire([gun('flamethrower'), foe(y)], ...script, dice('to-wound', 1, 1, 1, 1)), 'to-wound')).toEqual([
    need,
  ]);
});

it('each model of a battery rolls its own shots, so two single sixes do not misfire', () => {
  const battery = blue('S', 2, 1, 20, 10, 0, { stats: { shootingWeapon: 'volley-gun' } });
  const ruling = fire([battery, foe(20)], dice('shots', 6, 1, 1, 6, 1, 1), dice('to-hit', ...times(32, 4)));
  expect(needed(ruling)).toEqual([5, 5]);
});

it('a weapon cannot have columns that its rules would not read', () => {
  expect(() => houseRule({ tables: { 'shooting-weapons': { bow: { heavy: { strength: 6 } } } } })).toThrow();
});

describe('an Engineer', () => {
  it('lends his Aim within 6 inches, if he chooses to', () => {
    const need = (x) => needed(fire([gun('cannon'), foe(), engineer(x)], dice('to-hit', 2)));
    expect([need(27.6), need(27.8)]).toEqual([[3], [4]]);
    expect(attempt('shoot', [gun('cannon'), foe(), engineer()], shot, asking).pending).toMatchObject({
      for: 'engineer',
      unit: 'E',
    });
  });

  it('helps one machine a phase', () => {
    const both = { shots: ['S', 'T'].map((shooter) => ({ shooter, target: 'N' })) };
    const units = [gun('cannon'), { ...gun('cannon'), id: 'T', x: 30 }, foe(), engineer()];
    expect(needed(rule('shoot', units, both, dice('to-hit', 2, 2)))).toEqual([3, 4]);
  });

  it('re-rolls a breakdown', () => {
    const script = [dice('to-hit', 1), dice('misfire-table', 1), dice('misfire-table-reroll', 5)];
    expect(fire([gun('cannon'), foe(), engineer()], ...script).outcome.volleys[0].misfire).toBe('MALFUNCTION');
  });

  it("re-rolls all of a flamethrower's hit dice", () => {
    const ruling = fire(
      [gun('flamethrower'), foe(26), engineer()],
      dice('flamethrower-test', 2),
      dice('flamethrower-hits', 1),
      dice('flamethrower-rank-hits', 1, 1, 1),
      dice('flamethrower-hits-reroll', 4),
      dice('flamethrower-rank-hits-reroll', 1, 3, 5),
      dice('to-wound', ...times(10, 1)),
    );
    expect(ruling.outcome.volleys).toMatchObject([{ hits: 10 }]);
  });
});

describe.each(['cannon', 'catapult'])('a %s that needs 8', (profile) => {
  const board = [gun(profile), foe(30, { stats: { hardTarget: 4 } })];

  it('still misfires on a natural 1', () => {
    const ruling = fire(board, dice('to-hit', 1), dice('misfire-table', 5));
    expect([ruling.outcome.volleys[0].misfire, ruling.piece('S').damage]).toEqual(['MALFUNCTION', 1]);
  });

  it('misses on a 6, and rolls no more', () => {
    expect(fire(board, dice('to-hit', 6)).outcome.volleys).toMatchObject([{ hits: 0 }]);
  });
});
