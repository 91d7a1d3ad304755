import { asking, attempt, blue, choose, codes, dice, houseRule, red, refusal, rule } from '../support/ninth-age.js';

const march = { unit: 'U', march: true, path: [{ forward: 1 }] };
const U = (more = {}) => blue('U', 2, 2, 30, 10, 0, more);
/** So many inches to the right of U, and to its left. */
const enemy = (gap, more = {}) => red('N', 2, 2, 32 + gap, 10, 0, more);
const leader = (gap, more = {}) => blue('L', 1, 1, 28.5 - gap, 10, 0, { profile: 'hero', ...more });
const army = (role, ...units) => ({ units: [U(), enemy(5), ...units], armies: [{ side: 'blue', [role]: 'L' }] });
const needed = (board, ...script) =>
  attempt('move', board, march, dice('march-test', 1, 1), ...script).stepsFor('march-test')[0]?.needed;

describe('the March Test', () => {
  it('is forced from 8 inches, by an enemy that is not fleeing', () => {
    expect([enemy(8), enemy(8.01), enemy(5, { fleeing: true })].map((one) => needed([U(), one]))).toEqual([
      7,
      undefined,
      undefined,
    ]);
  });

  it('passes on its Discipline exactly, and has no automatic pass', () => {
    const moved = (more, ...faces) =>
      rule('move', [U(more), enemy(5)], march, dice('march-test', ...faces)).outcome.moved;
    expect([moved({}, 3, 4), moved({}, 4, 4), moved({ stats: { discipline: 1 } }, 1, 1)]).toEqual([true, false, false]);
  });

  it('is at -1 near an enemy musician, unless it has its own', () => {
    const musician = { specialRules: ['MUSICIAN'] };
    expect([needed([U(), enemy(5, musician)]), needed([U(musician), enemy(5, musician)])]).toEqual([6, 7]);
  });

  it('is not rolled for an illegal march', () => {
    const ruling = attempt('move', [U(), enemy(5)], { ...march, path: [{ forward: 9 }] });
    expect([codes(ruling.violations), ruling.steps]).toEqual([['TOO_FAR'], []]);
  });

  it.each([
    [12, 10, 7],
    [4, 5, undefined],
  ])('follows and credits a range of %d', (range, gap, expected) => {
    const [units, house] = [[U(), enemy(gap)], houseRule({ set: { 'march-test-range': range } })];
    expect(needed(units, house)).toBe(expected);
    expect(attempt('move', units, march, dice('march-test', 1, 1), house).houseRules).toEqual(['house']);
  });

  it('never needs more than 10', () => {
    expect(needed([U(), enemy(5)], houseRule({ modify: [{ roll: 'march-test', bonus: 5 }] }))).toBe(10);
  });

  it("uses a joined Character's Discipline", () => {
    expect(needed([U(), enemy(5), leader(0, { joined: 'U' })])).toBe(9);
  });
});

describe('the General', () => {
  it.each([
    [12, {}, 9],
    [12.01, {}, 7],
    [18, { specialRules: ['TOWERING_PRESENCE'] }, 9],
    [18.01, { specialRules: ['TOWERING_PRESENCE'] }, 7],
    [5, { fleeing: true }, 7],
    [5, { state: 'DESTROYED', models: 0 }, 7],
    [5, { state: 'IN_AMBUSH', specialRules: ['AMBUSH'] }, 7],
    [5, { stats: { discipline: 6 } }, 7],
  ])('at %d inches with %j leaves a test needing %d', (gap, more, expected) => {
    expect(needed(army('general', leader(gap, more)))).toBe(expected);
  });

  it('is measured from his own base, not from his unit', () => {
    const guard = blue('G', 5, 1, 16.5, 10);
    expect([5, 1].map((file) => needed(army('general', guard, leader(0, { joined: 'G', file }))))).toEqual([9, 7]);
  });

  it('passes on the Fear that he faces', () => {
    expect(needed(army('general', leader(5), red('F', 1, 1, 23.5, 11, 180, { specialRules: ['FEAR'] })))).toBe(8);
  });

  it('is named with his distance', () => {
    const { steps } = rule('move', army('general', leader(10)), march, dice('march-test', 4, 5));
    expect(steps[0]).toMatchObject({ rule: 'commanding-presence', measurement: { value: 10 } });
  });

  it.each([
    [18, 15, 9],
    [6, 10, 7],
  ])('follows and credits a range of %d', (range, gap, expected) => {
    const [board, house] = [army('general', leader(gap)), houseRule({ set: { 'general-range': range } })];
    expect(needed(board, house)).toBe(expected);
    expect(rule('move', board, march, dice('march-test', 1, 1), house).houseRules).toEqual(['house']);
  });

  it('lets the Undead march', () => {
    const board = (gap) => ({
      units: [U({ specialRules: ['UNDEAD'] }), leader(gap)],
      armies: [{ side: 'blue', general: 'L' }],
    });
    rule('move', board(12), march);
    expect(codes(refusal('move', board(13), march))).toEqual(['CANNOT_MARCH']);
    expect(rule('move', board(13), march, houseRule({ set: { 'general-range': 18 } })).houseRules).toEqual(['house']);
  });
});

describe('the Battle Standard', () => {
  const fail = dice('march-test', 6, 6);
  const near = (gap, more = {}) => army('battleStandard', leader(gap, more));

  it('re-rolls a failure once, and lends no Discipline', () => {
    const again = (...faces) => rule('move', near(12), march, fail, dice('march-test-reroll', ...faces)).outcome.moved;
    expect([again(3, 4), again(4, 4)]).toEqual([true, false]);
  });

  it('does nothing from too far, or while fleeing', () => {
    for (const board of [near(12.01), near(5, { fleeing: true })])
      expect(rule('move', board, march, fail).outcome.moved).toBe(false);
  });

  it('is a choice, offered only after a failure', () => {
    expect(attempt('move', near(5), march, fail, asking).pending).toMatchObject({
      for: 'battle-standard-reroll',
      side: 'blue',
    });
    expect(rule('move', near(5), march, fail, choose('battle-standard-reroll', 'NO')).outcome.moved).toBe(false);
    rule('move', near(5), march, dice('march-test', 1, 1), asking);
  });

  it('follows and credits its range', () => {
    const range = (value) => houseRule({ set: { 'battle-standard-range': value } });
    expect(rule('move', near(15), march, fail, dice('march-test-reroll', 1, 1), range(18)).houseRules).toEqual([
      'house',
    ]);
    expect(rule('move', near(10), march, fail, range(6)).houseRules).toEqual(['house']);
  });
});
