import {
  attempt,
  blue,
  box,
  choose,
  codes,
  dice,
  houseRule,
  inPhase,
  red,
  refusal,
  rule,
} from '../support/ninth-age.js';

const shot = (more = {}) => ({ shots: [{ shooter: 'S', target: 'N', ...more }] });
const bows = (files, ranks, more = {}) =>
  blue('S', files, ranks, 20, 10 - ranks / 2, 0, { profile: 'archers', ...more });
const armed = (shootingWeapon, specialRules = []) => bows(1, 1, { stats: { shootingWeapon }, specialRules });
const foeAt = (range, more = {}) => red('N', 10, 2, 20, 11 + range, 180, more);
const fire = (board, more, ...script) => rule('shoot', board, shot(more), { seed: 'shots' }, ...script);
const needed = (ruling) => ruling.stepsFor('to-hit').map((step) => step.needed);
const shots = (ruling) => ruling.outcome.volleys.map((volley) => volley.dice);
const having = (...done) => ({ thisTurn: { done } });

it.each([
  ['bow', 24, 3, 5],
  ['longbow', 30, 3, 5],
  ['crossbow', 30, 4, 5],
  ['handgun', 24, 4, 5],
  ['pistol', 12, 4, 5],
  ['throwing-weapons', 8, 3, 4],
])('a %s reaches %d inches at Strength %d, needing %d beyond half', (weapon, range, strength, far) => {
  const at = (inches) => [armed(weapon), foeAt(inches)];
  expect([range / 2, range / 2 + 0.01, range].flatMap((inches) => needed(fire(at(inches))))).toEqual([4, far, far]);
  expect(refusal('shoot', at(range + 0.01), shot())).toMatchObject([{ code: 'OUT_OF_RANGE', allowed: range }]);
  const hit = fire(at(3), {}, dice('to-hit', 6));
  expect(hit.stepsFor('to-wound')).toMatchObject([{ needed: 7 - strength }]);
});

it.each([
  ['bow', [], 5],
  ['pistol', [], 4],
  ['handgun', [], 6],
  ['handgun', ['QUICK_TO_FIRE'], 5],
])('after moving, a %s with %j needs %d', (weapon, rules, need) => {
  expect(needed(fire([armed(weapon, rules), foeAt(5)], { moved: true }))).toEqual([need]);
});

it('a shot that needs 8 throws no die', () => {
  const ruling = rule('shoot', [armed('handgun'), foeAt(20, { stats: { hardTarget: 1 } })], shot({ moved: true }));
  expect(ruling.steps.map(({ text }) => text)).toContain('The shot needs 8, so it cannot hit.');
});

it('two ranks shoot, each model at its own range', () => {
  const ruling = fire([bows(5, 3), foeAt(12)]);
  expect([shots(ruling), needed(ruling)]).toEqual([
    [5, 5],
    [4, 5],
  ]);
});

it('a line of bows shoots with a third rank until it moves, and skirmishers with every rank', () => {
  expect(shots(fire([bows(8, 4), foeAt(5)]))).toEqual([24]);
  expect(shots(fire([bows(8, 4), foeAt(5)], { moved: true }))).toEqual([16]);
  expect(shots(fire([bows(2, 4, { y: 5, specialRules: ['SKIRMISHER'] }), foeAt(2)]))).toEqual([8]);
});

it('Volley Fire ignores a screen once one model sees', () => {
  const others = [red('X', 10, 1, 20, 13, 180, { specialRules: ['SKIRMISHER'] }), foeAt(6)];
  expect(['bow', 'handgun'].flatMap((weapon) => needed(fire([armed(weapon), ...others])))).toEqual([4, 5]);
});

it.each([
  [['MOVE', 'MARCH'], [], 'ILLEGAL'],
  [['MOVE', 'MARCH'], ['MARCH_AND_SHOOT'], 'RESOLVED'],
  [['MOVE', 'MARCH'], ['LIGHT_TROOPS'], 'RESOLVED'],
  [['MOVE', 'REFORM'], [], 'ILLEGAL'],
  [['MOVE'], [], 'RESOLVED'],
  [['MOVE'], ['MOVE_OR_FIRE'], 'ILLEGAL'],
  [['ENGAGED'], [], 'ILLEGAL'],
  [['SHOOT'], [], 'ILLEGAL'],
])('after %j, with %j, a shot is %s', (done, specialRules, status) => {
  const board = inPhase('SHOOTING', [bows(2, 1, { ...having(...done), specialRules }), foeAt(5)]);
  expect(attempt('shoot', board, shot(), { seed: 'shots' }).status).toBe(status);
});

it('a Character who walks into a unit that has marched still shoots', () => {
  const hero = blue('H', 1, 1, 0, 0, 0, {
    profile: 'hero',
    joined: 'S',
    stats: { shootingWeapon: 'bow' },
    ...having('MOVE'),
  });
  const ruling = fire(inPhase('SHOOTING', [bows(5, 1, having('MOVE', 'MARCH')), hero, foeAt(5)]));
  expect(ruling.outcome.volleys).toMatchObject([{ shooter: 'H', dice: 1 }]);
});

it('refuses a target that is engaged, behind it or hidden', () => {
  const why = (units, terrain) => codes(refusal('shoot', { units: [bows(1, 1), ...units], terrain }, shot()));
  expect(why([foeAt(5), blue('F', 2, 1, 20, 17.5, 180)])).toEqual(['TARGET_ENGAGED']);
  expect(why([foeAt(-8)])).toEqual(['OUT_OF_ARC']);
  expect(why([foeAt(8)], [box('hill', 'HILL', 5, 35, 12, 14)])).toEqual(['NOT_IN_SIGHT']);
});

describe('breath', () => {
  const dragon = blue('S', 1, 1, 20, 9.5, 0, { stats: { breathAttack: { strength: 4, armourPenetration: 1 } } });

  it('hits 2D6 times within 6 inches, once a game', () => {
    const ruling = fire([dragon, foeAt(6)], { breath: true }, dice('breath-hits', 1, 2));
    expect(ruling.outcome.volleys).toMatchObject([{ hits: 3 }]);
    expect(codes(refusal('shoot', [ruling.piece('S'), foeAt(6)], shot({ breath: true })))).toEqual(['NO_SUCH_WEAPON']);
    expect(codes(refusal('shoot', [dragon, foeAt(6.1)], shot({ breath: true })))).toEqual(['OUT_OF_RANGE']);
  });

  it('reaches a farther charger in a Stand and Shoot', () => {
    const script = [choose('charge-reaction', 'STAND_AND_SHOOT'), dice('breath-hits', 1, 1), dice('to-wound', 1, 1)];
    rule('declare-charge', [dragon, foeAt(10)], { unit: 'N', target: 'S' }, ...script);
  });
});

it('credits a house rule for the ranks that shoot, a modifier and a range', () => {
  const ranks = fire([bows(5, 3), foeAt(5)], {}, houseRule({ set: { 'shooting-ranks': 3 } }));
  expect([shots(ranks), ranks.houseRules]).toEqual([[15], ['house']]);
  const far = fire(
    [bows(1, 1), foeAt(20)],
    {},
    houseRule({ tables: { 'shooting-modifiers': { LONG_RANGE: { modifier: -2 } } } }),
  );
  expect([needed(far), far.houseRules]).toEqual([[6], ['house']]);
  const short = attempt(
    'shoot',
    [bows(1, 1), foeAt(20)],
    shot(),
    houseRule({ tables: { 'shooting-weapons': { bow: { range: 18 } } } }),
  );
  expect([short.status, short.houseRules]).toEqual(['ILLEGAL', ['house']]);
});
