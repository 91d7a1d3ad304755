/** Broken divisions and armies. */
import { blue, codesOf, commander, houseRule, red, refusal, rule } from '../support/hail-caesar.js';

const FATES = { o: {}, s: { casualties: 6 }, x: { state: 'DESTROYED' }, t: { state: 'OFF_TABLE' } };

/** A letter for each warband: o is in good heart, s shaken, x destroyed, and t off the table. */
const division = (letters, name = 'first', y = 10) =>
  [...letters].map((letter, index) =>
    red(`${name}-${index}`, 'warband', 5 + 8 * index, y, { division: name, ...FATES[letter] }),
  );
const army = (...divisions) => divisions.flatMap((letters, index) => division(letters, `d${index}`, 5 + 4 * index));
const check = (board, ...script) => rule('check-divisions', board, {}, ...script);
const breaks = (ruling) => ruling.outcome.armies[0].brokenDivisions.length > 0;

describe('a division', () => {
  it.each([
    ['ooxx', false],
    ['osss', false],
    ['osxx', false],
    ['oxx', true],
    ['oxt', true],
    ['ssss', true],
    ['sx', true],
    ['ooxxx', true],
  ])('of %s is broken: %s', (letters, expected) => {
    expect(breaks(check(division(letters)))).toBe(expected);
  });

  it.each(['skirmishers', 'tiny-unit', 'light-artillery'])('does not count %s either way', (profile) => {
    const extras = (more) =>
      [0, 1].map((n) => red(`extra-${n}`, profile, 5 + 8 * n, 20, { division: 'first', ...more }));
    expect(breaks(check([...division('o'), ...extras(FATES.x)]))).toBe(false);
    expect(breaks(check([...division('oxx'), ...extras()]))).toBe(true);
  });

  it('counts skirmishers if it has nothing else', () => {
    const loose = (letters) => division(letters).map((unit) => ({ ...unit, profile: 'skirmishers' }));
    expect([breaks(check(loose('oox'))), breaks(check(loose('oxx')))]).toEqual([false, true]);
  });

  it('stays broken when its units have recovered', () => {
    expect(breaks(check({ units: division('oo'), armies: [{ side: 'red', brokenDivisions: ['first'] }] }))).toBe(true);
  });

  it.each([
    [{ set: { 'shaken-units-break-division': 'AS_IF_GONE' } }, 'ossx', true],
    [{ set: { 'shaken-units-break-division': 'NEVER' } }, 'sssx', false],
    [{ set: { 'division-breaks-above': 0.49 } }, 'ooxx', true],
    [{ set: { 'division-breaks-above': 0.75 } }, 'oxxx', false],
  ])('under %j, of %s, is broken: %s', (effects, letters, expected) => {
    const ruling = check(division(letters), houseRule(effects));
    expect([breaks(ruling), ruling.houseRules]).toEqual([expected, ['house']]);
  });

  it('counts its skirmishers for a club that says so', () => {
    const lost = [0, 1].map((n) => red(`lost-${n}`, 'skirmishers', 5, 20, { division: 'first', ...FATES.x }));
    const club = houseRule({ tables: { 'troop-types': { SKIRMISHERS: { countsForDivision: true } } } });
    const ruling = check([...division('o'), ...lost], club);
    expect([breaks(ruling), ruling.houseRules]).toEqual([true, ['house']]);
  });
});

describe('an army', () => {
  const withEnemy = (units) => [...units, blue('b', 'warband', 30, 40)];

  it.each([
    [
      ['o', 'x'],
      ['red', 'blue'],
    ],
    [
      ['o', 'o', 's', 'x'],
      ['red', 'blue'],
    ],
    [['oooo', 's', 'x'], ['blue']],
    [['s'], ['blue']],
  ])('of %j leaves in play %j', (divisions, sides) => {
    expect(check(withEnemy(army(...divisions))).outcome.sidesInPlay).toEqual(sides);
  });

  it.each([
    [0.4, ['o', 'x'], true],
    [0.7, ['o', 'x', 'x'], false],
  ])('that breaks above %d, of %j, is broken: %s', (share, divisions, broken) => {
    const ruling = check(army(...divisions), houseRule({ set: { 'army-breaks-above': share } }));
    expect([ruling.board.armies[0].broken, ruling.houseRules]).toEqual([broken, ['house']]);
  });

  it('is checked as a turn begins, and at no other time', () => {
    const board = { units: withEnemy(army('s')), turn: { activeSide: 'blue', phase: 'MELEE' } };
    expect(codesOf(refusal('check-divisions', board, {}))).toEqual(['TOO_LATE']);
    expect(rule('advance', board, {}).outcome.sidesInPlay).toEqual(['blue']);
  });
});

describe('a broken division', () => {
  const a = (more) => red('a', 'warband', 30, 20, more);
  const routed = (...units) => ({
    units,
    commanders: [commander(10, 16)],
    armies: [{ side: 'red', brokenDivisions: ['red'] }],
    turn: { activeSide: 'red' },
  });
  const far = blue('b', 'warband', 30, 40);

  it('takes no order, and is not rallied', () => {
    const board = routed(a({ casualties: 3 }), far);
    expect(codesOf(refusal('order', board, { units: [{ unit: 'a', path: [{ forward: -6 }] }] }))).toEqual([
      'DIVISION_BROKEN',
    ]);
    expect(codesOf(refusal('rally', board, { unit: 'a' }))).toEqual(['DIVISION_BROKEN']);
  });

  it('withdraws one move as the Command Phase ends, disordered or not, the rear rank first', () => {
    const ruling = rule('advance', routed(a({ disordered: true }), red('c', 'medium-cavalry', 30, 18), far), {});
    expect([ruling.piece('a'), ruling.piece('c')]).toMatchObject([{ y: 14, heading: 0 }, { y: 9 }]);
  });

  it('goes straight away from the nearest enemy, at the scale of the club', () => {
    const ruling = rule(
      'advance',
      routed(a(), blue('b', 'warband', 45, 40)),
      {},
      houseRule({ set: { 'distance-scale': 0.5 } }),
    );
    expect(ruling.piece('a')).toMatchObject({ x: 28.2, y: 17.6 });
  });

  it('does not move twice, or out of a melee', () => {
    const { board } = rule('initiative', routed(a(), far), { unit: 'a', path: [{ forward: -6 }] });
    expect(rule('advance', board, {}).piece('a').y).toBe(14);
    expect(rule('advance', routed(a(), blue('b', 'warband', 30, 22)), {}).piece('a').y).toBe(20);
  });

  it('is lost over the edge of the table', () => {
    expect(rule('advance', routed(a({ y: 4 }), far), {}).piece('a').state).toBe('OFF_TABLE');
  });
});
