/** Modifiers, saves, sixes and casualties. */
import {
  attempt,
  blue,
  commander,
  dice,
  diceFor,
  faces,
  having,
  houseRule,
  literally,
  red,
  rule,
} from '../support/hail-caesar.js';

const a = (profile = 'medium-archers', more = {}) => red('a', profile, 30, 10, more);
/** Its front is `inches` from the shooter's. */
const at = (inches, profile = 'medium-infantry', more = {}) => blue('b', profile, 30, 12 + inches, more);
const aAtB = { shots: [{ shooter: 'a', target: 'b' }] };
const both = { shots: [...aAtB.shots, { shooter: 'c', target: 'b' }] };
const shoot = (board, ...script) => rule('shoot', board, aAtB, ...script);
const needs = (ruling, roll) => ruling.stepsFor(roll).map(({ needed }) => needed);
const scores = (ruling) => ruling.stepsFor('break-test').map(({ total }) => total);
const holds = dice('break-test', 6, 6);
const set = (settings) => houseRule({ set: settings });
const strip = (kind, from, to) => ({
  id: 'feature',
  kind,
  outline: [
    { x: 20, y: from },
    { x: 40, y: from },
    { x: 40, y: to },
    { x: 20, y: to },
  ],
});

describe('to hit', () => {
  const misses = dice('to-hit', 1, 1, 1);
  const shakenAndDisordered = a('medium-archers', { casualties: 6, disordered: true });

  it.each([
    ['at 12"', 4, a(), at(12)],
    ['beyond 12"', 5, a(), at(12.01)],
    ['shaken', 5, a('medium-archers', { casualties: 6 }), at(10)],
    ['disordered', 5, a('medium-archers', { disordered: true }), at(10)],
    ['shaken and disordered', 5, shakenAndDisordered, at(10)],
    ['at open order', 5, a(), at(10, 'skirmishers')],
    ['at artillery', 5, a(), at(10, 'light-artillery')],
    ['at wagons', 5, a(), at(10, 'warband', { stats: { type: 'WAGONS' } })],
    ['at the front of heavy infantry', 5, a(), at(10, 'heavy-infantry')],
    ['at their flank', 4, a(), at(10, 'heavy-infantry', { heading: 90 })],
    ['at their rear', 4, a(), at(10, 'heavy-infantry', { heading: 0 })],
    ['at the rear of their square', 5, a(), at(10, 'heavy-infantry', { heading: 0, formation: 'SQUARE' })],
    ['at the rear of cataphracts', 5, a(), at(10, 'cataphracts', { heading: 0 })],
    ['at heavy cavalry', 4, a(), at(10, 'heavy-cavalry')],
    ['at three penalties, where a 6 still hits', 6, shakenAndDisordered, at(15, 'heavy-infantry')],
  ])('%s needs %i+', (_, needed, shooter, target) => {
    expect(needs(shoot([shooter, target], misses), 'to-hit')).toEqual([needed]);
  });

  it('open order in a wood is one penalty', () => {
    const board = { units: [a(), at(10, 'skirmishers')], terrain: [strip('WOODS', 20, 24)] };
    expect(shoot(board, misses).stepsFor('to-hit')).toMatchObject([
      { needed: 5, modifiers: [{ rule: 'hard-target', value: -1, text: 'Target in open order' }] },
    ]);
  });

  it('names what screens a target', () => {
    const ruling = shoot([a(), at(10), red('screen', 'warband', 32.5, 16)], misses);
    expect(ruling.stepsFor('to-hit')[0].text).toContain('5+ (-1 Target partly hidden by screen)');
  });

  it('the face struck is judged from the face that shoots', () => {
    // The enemy's flank quarter holds the square's front, at y = 14, and its front quarter the face at (34, 10).
    const square = a('medium-archers', { formation: 'SQUARE', frontage: 203.2, depth: 203.2 });
    const enemy = blue('b', 'heavy-infantry', 39, 3.5, { heading: 0 });
    expect(needs(shoot([square, enemy], dice('to-hit', 1)), 'to-hit')).toEqual([5]);
  });

  it.each([
    [{ 'hits-on': 3 }, 3, a(), at(10)],
    [{ 'hard-target-modifier': -2 }, 6, a(), at(10, 'skirmishers')],
    [{ 'long-shot-modifier': -2 }, 6, a(), at(15)],
    [{ 'long-shot-distance': 15 }, 4, a(), at(15)],
    [{ 'armoured-target-modifier': 0 }, 4, a(), at(10, 'cataphracts')],
    [{ 'heavy-infantry-front': 'BETTER_SAVE' }, 4, a(), at(10, 'heavy-infantry')],
    [{ 'shaken-or-disordered-modifier': -2 }, 6, shakenAndDisordered, at(10)],
    [{ 'natural-rolls': false }, 7, shakenAndDisordered, at(15, 'heavy-infantry')],
  ])('under %j needs %i+', (settings, needed, shooter, target) => {
    const ruling = shoot([shooter, target], misses, set(settings));
    expect([needs(ruling, 'to-hit'), ruling.houseRules]).toEqual([[needed], ['house']]);
  });
});

describe('saves', () => {
  const saveOf = (board, count, ...script) =>
    attempt('shoot', board, aAtB, dice('to-hit', ...faces(count, 1)), { seed: 'any' }, ...script);

  it.each([
    ['in line', 5, a(), 3, at(10)],
    ['in square', 4, a(), 3, at(10, 'medium-infantry', { formation: 'SQUARE' })],
    ['in column', 6, a(), 3, at(10, 'heavy-infantry', { formation: 'COLUMN' })],
    ['against light artillery', 5, a('light-artillery'), 2, at(10, 'heavy-infantry')],
    ['against medium artillery', 6, a('medium-artillery'), 3, at(10, 'heavy-infantry')],
    ['against heavy artillery', 6, a('heavy-artillery'), 3, at(10, 'heavy-infantry')],
    ['in square, against crossbows', 5, a('medium-crossbowmen'), 3, at(10, 'heavy-infantry', { formation: 'SQUARE' })],
  ])('%s need %i+', (_, needed, shooter, count, target) => {
    expect(needs(saveOf([shooter, target], count), 'morale-save')).toEqual([needed]);
  });

  it.each([
    ['in a wood', 5, 4, strip('WOODS', 20, 24)],
    ['in a building', 5, 3, strip('BUILDING', 20, 24)],
    ['lining a wall', 5, 4, strip('OBSTACLE', 20.5, 21)],
    ['lining a rampart', 5, 3, strip('FORTIFICATION', 20.5, 20.99)],
    ['an inch behind a wall', 4, 5, strip('OBSTACLE', 19.5, 20)],
    ['with a wall at its back', 4, 5, strip('OBSTACLE', 23, 23.5)],
  ])('a target %s is hit on %i+ and saves on %i+', (_, hit, save, feature) => {
    const ruling = saveOf({ units: [a(), at(10)], terrain: [feature] }, 3);
    expect([needs(ruling, 'to-hit'), needs(ruling, 'morale-save')]).toEqual([[hit], [save]]);
  });

  it('are not thrown where 7 is needed, and cover gives a unit with none a 6', () => {
    const units = [a(), at(10, 'skirmishers')];
    expect(shoot(units, dice('to-hit', 5, 1, 1)).piece('b').casualties).toBe(1);
    const covered = { units, terrain: [strip('WOODS', 20, 24)] };
    expect(shoot(covered, dice('to-hit', 5, 5, 1), dice('morale-save', 6, 5)).piece('b').casualties).toBe(1);
  });

  it('fail on a 1, however good', () => {
    const board = { units: [a(), at(10, 'warband', { stats: { save: 2 } })], terrain: [strip('BUILDING', 20, 24)] };
    expect(shoot(board, dice('to-hit', 5, 5, 1), dice('morale-save', 1, 2)).piece('b').casualties).toBe(1);
  });

  it('are thrown apart for weapons that differ, and name the shooters', () => {
    const board = [a(), red('c', 'light-artillery', 37, 10), at(10)];
    const ruling = rule('shoot', board, both, dice('to-hit', 4, 4, 1, 4, 1), dice('morale-save', 5, 5, 5));
    expect(ruling.stepsFor('morale-save')).toMatchObject([
      { needed: 5, text: expect.stringContaining('2 hits from a') },
      { needed: 6, text: expect.stringContaining('1 hit from c') },
    ]);
    expect(ruling.outcome.volleys).toEqual([{ target: 'b', hits: 3, casualties: 1 }]);
  });

  it.each([
    ['HEAVY_ARTILLERY', 0, 5, 'heavy-artillery'],
    ['BOWS', -1, 6, 'medium-archers'],
  ])('follow a club that gives %s %i', (weapon, save, needed, profile) => {
    const ruling = saveOf([a(profile), at(10)], 3, houseRule({ tables: { weapons: { [weapon]: { save } } } }));
    expect(ruling.stepsFor('morale-save')).toMatchObject([{ needed, sources: [{ houseRule: 'house' }] }]);
  });
});

describe('sixes', () => {
  const saved = (count) => dice('morale-save', ...Array(count).fill(6));
  const [on5, on6] = [at(15), at(15, 'heavy-infantry')];

  it('one forces a test where 5 or less hits', () => {
    expect(scores(shoot([a(), on5], dice('to-hit', 6, 1, 1), saved(1), holds))).toEqual([12]);
  });

  it('two are needed where only a 6 hits', () => {
    expect(scores(shoot([a(), on6], dice('to-hit', 6, 1, 1), saved(1)))).toEqual([]);
    expect(scores(shoot([a(), on6], dice('to-hit', 6, 6, 1), saved(2), holds))).toEqual([12]);
  });

  it('add up over the shooters, for one test', () => {
    const board = [a(), red('c', 'medium-archers', 37, 10), on6];
    const ruling = rule('shoot', board, both, dice('to-hit', 6, 1, 1, 6, 1, 1), saved(2), holds);
    expect(scores(ruling)).toEqual([12]);
  });

  it('by the literal summary, one is enough only where more than 6 is needed', () => {
    const one = [dice('to-hit', 6, 1, 1), saved(1), literally];
    const easy = shoot([a(), at(10)], ...one);
    expect([scores(easy), easy.houseRules]).toEqual([[], ['sixes']]);
    const hopeless = [a('medium-archers', { disordered: true }), at(15, 'cataphracts')];
    expect(scores(shoot(hopeless, ...one, holds))).toEqual([12]);
  });

  it('a second 6 makes Steady troops test', () => {
    const steady = at(10, 'medium-infantry', having('STEADY'));
    expect(scores(shoot([a(), steady], dice('to-hit', 6, 6, 1), saved(2), holds))).toEqual([12]);
  });

  it('a modified 5 is no six', () => {
    const keen = houseRule({ modify: [{ roll: 'to-hit', bonus: 1 }] });
    expect(scores(shoot([a(), at(10)], dice('to-hit', 5, 1, 1), saved(1), keen))).toEqual([]);
  });
});

describe('casualties', () => {
  const losing = (count) => [dice('to-hit', ...faces(3, count)), dice('morale-save', ...faces(count))];
  const hurt = (casualties) => [a(), at(10, 'medium-infantry', { casualties })];

  it('short of stamina cause no test, and reaching it an unmodified one', () => {
    expect(scores(shoot(hurt(2), ...losing(3)))).toEqual([]);
    expect(scores(shoot(hurt(3), ...losing(3), holds))).toEqual([12]);
  });

  it('a shaken unit tests for a new one, and not for a saved hit', () => {
    const ruling = shoot(hurt(6), ...losing(1), holds);
    expect([scores(ruling), ruling.piece('b').casualties]).toEqual([[11], 6]);
    expect(scores(shoot(hurt(6), dice('to-hit', 5, 1, 1), dice('morale-save', 5)))).toEqual([]);
  });

  describe('at twice its stamina', () => {
    const board = [a(), at(10, 'medium-infantry', { casualties: 3, stats: { stamina: 3 } })];

    it('shatter a unit with no test', () => {
      expect(shoot(board, ...losing(2), holds).piece('b').state).toBe('IN_PLAY');
      expect(shoot(board, ...losing(3)).piece('b')).toMatchObject({ state: 'DESTROYED', casualties: 6 });
    });

    it.each([{ 'shattered-at': 3 }, { 'shooting-shatters': false }])('leave it to test under %j', (settings) => {
      const ruling = shoot(board, ...losing(3), holds, set(settings));
      expect([scores(ruling), ruling.piece('b').casualties, ruling.houseRules]).toEqual([[9], 3, ['house']]);
    });
  });

  it('put a commander at risk as his unit becomes shaken, and not again', () => {
    const led = (casualties) => ({
      units: hurt(casualties),
      commanders: [commander(30, 22, { side: 'blue', joined: 'b' })],
    });
    const ruling = shoot(led(5), ...losing(1), dice('commander-risk', 6, 6), dice('commander-fate', 4), holds);
    expect(ruling.piece('legate').wounded).toBe(true);
    shoot(led(6), ...losing(1), holds);
  });
});

it('asks each side for its dice in turn', () => {
  const pendingAfter = (...script) => attempt('shoot', [a(), at(10)], aAtB, ...script).pending;
  const [hit, save] = [diceFor('a', 'to-hit', 6, 4, 1), diceFor('b', 'morale-save', 1, 1)];
  expect(pendingAfter()).toMatchObject({ for: 'to-hit', unit: 'a', side: 'red', count: 3 });
  expect(pendingAfter(hit)).toMatchObject({ for: 'morale-save', unit: 'b', side: 'blue', count: 2 });
  expect(pendingAfter(hit, save)).toMatchObject({ for: 'break-test', unit: 'b', side: 'blue', count: 2 });
});
