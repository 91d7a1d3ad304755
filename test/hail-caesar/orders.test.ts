/** One order to one unit: the roll, the distance, free moves and the general's re-roll. */
import {
  asking,
  attempt,
  blue,
  choose,
  codesOf,
  commander,
  dice,
  having,
  houseRule,
  issuesOf,
  red,
  refusal,
  rule,
} from '../support/hail-caesar.js';

const legion = (more) => red('a', 'heavy-infantry', 30, 20, more);
const led = (unit, more) => ({ units: [unit], commanders: [commander(30, 16, more)] });
const ADVANCE = { units: [{ unit: 'a', path: [{ forward: 18 }] }] };
const march = (board, ...script) => rule('order', board, ADVANCE, ...script);
const rolling = (...rolled) => dice('order-test', ...rolled);
const neededIn = (ruling) => ruling.stepsFor('order-test')[0].needed;

describe('the roll', () => {
  it.each([
    [10, [5, 6], 0],
    [10, [5, 5], 1],
    [10, [4, 4], 2],
    [10, [1, 1], 3],
    [4, [2, 3], 0],
    [4, [1, 2], 1],
    [4, [1, 1], 2],
  ])('leadership %i and %j give %i moves', (leadership, rolled, moves) => {
    const ruling = march(led(legion(), { leadership }), rolling(...rolled));
    expect([ruling.piece('a').y, ruling.outcome.passed]).toEqual([20 + 6 * moves, moves > 0]);
  });

  it('a unit stops where it was told to, whatever moves are left', () => {
    const order = { units: [{ unit: 'a', path: [{ forward: 4 }] }] };
    expect(rule('order', led(legion()), order, rolling(1, 1)).piece('a').y).toBe(24);
  });

  it('a change of formation takes the first of two moves', () => {
    const order = { units: [{ unit: 'a', path: [{ formation: 'COLUMN' }, { forward: 12 }] }] };
    expect(rule('order', led(legion()), order, rolling(3, 3)).piece('a')).toMatchObject({ formation: 'COLUMN', y: 26 });
  });

  it('12 is a blunder even for leadership 12', () => {
    const { outcome } = march(led(legion(), { leadership: 12 }), rolling(6, 6), dice('blunder', 2));
    expect(outcome).toMatchObject({ passed: false, blunder: 2, ordersEnded: true });
  });

  it('asks for the two dice', () => {
    const { pending } = attempt('order', led(legion()), ADVANCE);
    expect(pending).toMatchObject({ kind: 'ROLL', for: 'order-test', unit: 'a', side: 'red', count: 2 });
  });

  it.each([
    [{ set: { 'usual-leadership': 9 } }, [4, 5], 26],
    [{ tables: { 'order-moves': { 1: { moves: 2 } } } }, [3, 4], 32],
    [{ modify: [{ roll: 'order-test', bonus: 1 }] }, [3, 3], 38],
    [{ set: { 'distance-scale': 0.5 } }, [3, 3], 26],
  ])('under %j, %j takes it to y = %i', (effects, rolled, y) => {
    const ruling = march(led(legion()), rolling(...rolled), houseRule(effects));
    expect([ruling.piece('a').y, ruling.houseRules]).toEqual([y, ['house']]);
  });

  it('a club may blunder on 11', () => {
    const ruling = march(led(legion()), rolling(5, 6), dice('blunder', 2), houseRule({ set: { 'blunder-on': 11 } }));
    expect([ruling.piece('a').y, ruling.houseRules]).toEqual([14, ['house']]);
  });
});

describe('distance', () => {
  /** The unit's rear is `inches` from the commander. */
  const away = (inches, profile = 'heavy-infantry', more = {}) => ({
    table: { width: 72, depth: 96 },
    units: [red('a', profile, 30, 2 + inches, more)],
    commanders: [commander(30, 1)],
  });

  it.each([
    [12, 8],
    [12.01, 7],
    [24, 7],
    [24.01, 6],
    [37, 5],
  ])('at %d" leadership 8 is %i', (inches, needed) => {
    expect(neededIn(march(away(inches), rolling(1, 1)))).toBe(needed);
  });

  it('runs to the nearest corner of a unit at an angle', () => {
    // Facing along (3, 4), its rear left corner is at (27, 21): 12" from (15, 21), where its centre is over 15".
    const heading = (Math.atan2(3, 4) * 180) / Math.PI;
    const ruling = march({ units: [legion({ heading })], commanders: [commander(15, 21)] }, rolling(4, 4));
    expect([ruling.steps[0].measurement.value, neededIn(ruling)]).toEqual([12, 8]);
  });

  it.each([
    ['horse-archers', {}, 8],
    ['light-cavalry', { formation: 'OPEN_ORDER' }, 8],
    ['warband', having('MARAUDERS'), 8],
    ['light-cavalry', {}, 6],
    ['light-infantry', { formation: 'OPEN_ORDER' }, 6],
    ['light-chariots', { formation: 'OPEN_ORDER' }, 6],
    ['skirmishers', { formation: 'COLUMN' }, 6],
  ])('at 30", %s with %j need %i', (profile, more, needed) => {
    expect(neededIn(march(away(30, profile, more), rolling(2, 4)))).toBe(needed);
  });

  it('adds to a wound, and both are named', () => {
    const board = { ...away(13), commanders: [commander(30, 1, { wounded: true })] };
    expect(march(board, rolling(3, 3)).stepsFor('order-test')).toMatchObject([
      {
        needed: 6,
        modifiers: [
          { rule: 'wounded-commander', value: -1 },
          { rule: 'command-distance', value: -1 },
        ],
      },
    ]);
  });

  it.each([
    [{ set: { 'command-distance': 20 } }, 8],
    [{ set: { 'distance-scale': 0.5 } }, 6],
  ])('under %j, 13" needs %i', (effects, needed) => {
    const ruling = march(away(13), rolling(3, 3), houseRule(effects));
    expect([neededIn(ruling), ruling.houseRules]).toEqual([needed, ['house']]);
  });
});

describe('free moves', () => {
  it.each([
    [{ formation: 'COLUMN' }, 26],
    [{ formation: 'TESTUDO', ...having('TESTUDO') }, 26],
    [{ formation: 'WEDGE', ...having('WEDGE') }, 26],
    [{ formation: 'COLUMN', ...having('DRILLED') }, 26],
    [having('TESTUDO'), 20],
    [having('EAGER'), 20],
  ])('a failed order takes a unit with %j to y = %i, and ends the orders', (more, y) => {
    const ruling = march(led(legion(more)), rolling(5, 5));
    expect([ruling.piece('a').y, ruling.outcome.ordersEnded]).toEqual([y, true]);
  });

  it('add nothing to a passed order, or to a blunder', () => {
    const board = led(legion(having('DRILLED')));
    expect(march(board, rolling(4, 4)).piece('a').y).toBe(26);
    expect(march(board, rolling(6, 6), dice('blunder', 2)).piece('a').y).toBe(14);
  });

  it('may be a charge', () => {
    const board = { ...led(), units: [legion(having('DRILLED')), blue('b', 'warband', 30, 28)] };
    const { outcome } = rule('order', board, { units: [{ unit: 'a', charge: 'b' }] }, rolling(5, 5));
    expect(outcome).toMatchObject({ passed: false, units: [{ moves: 1, charged: 'b' }] });
  });
});

describe("the general's re-roll", () => {
  const general = led(legion(), { general: true });
  const again = (...rolled) => dice('order-test-reroll', ...rolled);
  const allowing = (what) => houseRule({ set: { 'general-rerolls': what } });

  it('replaces a failure, or a blunder', () => {
    expect(march(general, rolling(5, 5), again(3, 3)).piece('a').y).toBe(32);
    expect(march(general, rolling(6, 6), again(4, 4)).piece('a').y).toBe(26);
  });

  it('stands, even as a blunder', () => {
    expect(march(general, rolling(5, 5), again(6, 6), dice('blunder', 2)).piece('a').y).toBe(14);
  });

  it('is his choice, and is not offered after a pass', () => {
    const { pending } = attempt('order', general, ADVANCE, rolling(5, 5), asking);
    expect(pending).toMatchObject({ for: 'general-reroll', unit: 'legate', side: 'red', default: 'YES' });
    expect(march(general, rolling(5, 5), choose('general-reroll', 'NO')).outcome.ordersEnded).toBe(true);
    expect(march(general, rolling(4, 4), asking).piece('a').y).toBe(26);
  });

  it('serves once in a turn', () => {
    const board = {
      ...general,
      units: [legion(), red('c', 'warband', 38, 20), blue('b', 'warband', 60, 45)],
      turn: { activeSide: 'red' },
    };
    const first = march(board, rolling(5, 5), again(4, 4));
    const second = rule(
      'order',
      first.board,
      { units: [{ unit: 'c', path: [{ forward: 6 }] }] },
      rolling(5, 5),
      asking,
    );
    expect(second.outcome).toMatchObject({ passed: false, ordersEnded: true });
  });

  it.each([
    ['NOTHING', [rolling(5, 5)], 20],
    ['FAILURES', [rolling(6, 6), dice('blunder', 2)], 14],
    ['ANYTHING', [rolling(4, 4), choose('general-reroll', 'YES'), again(1, 1)], 38],
  ])('a club may allow it for %s', (what, script, y) => {
    const ruling = march(general, ...script, allowing(what));
    expect([ruling.piece('a').y, ruling.houseRules]).toEqual([y, ['house']]);
  });
});

describe('who may order whom', () => {
  const stranger = legion({ division: 'left' });
  const byLegate = { ...ADVANCE, commander: 'legate' };

  it('a commander orders only his own division, even if he is the general', () => {
    expect(codesOf(refusal('order', led(stranger), ADVANCE))).toEqual(['NO_COMMANDER']);
    expect(codesOf(refusal('order', led(stranger, { general: true }), byLegate))).toEqual(['OTHER_DIVISION']);
  });

  it('a club may let the general, and only him, order any unit', () => {
    const club = houseRule({ set: { 'general-orders-any-unit': true } });
    const ruling = rule('order', led(stranger, { general: true }), byLegate, rolling(4, 4), club);
    expect([ruling.piece('a').y, ruling.houseRules]).toEqual([26, ['house']]);
    expect(codesOf(refusal('order', led(stranger), byLegate, club))).toEqual(['OTHER_DIVISION']);
  });

  it('a shaken unit takes orders, and an engaged one does not', () => {
    expect(march(led(legion({ casualties: 6 })), rolling(4, 4)).piece('a').y).toBe(26);
    const engaged = { ...led(), units: [legion(), blue('b', 'warband', 30, 22)] };
    expect(codesOf(refusal('order', engaged, ADVANCE))).toEqual(['ENGAGED']);
  });

  it('a commander who rides into a melee with his unit has given his last order', () => {
    const board = { units: [legion(), blue('b', 'warband', 30, 28)], commanders: [commander(30, 20, { joined: 'a' })] };
    const { outcome } = rule('order', board, { units: [{ unit: 'a', charge: 'b' }] }, rolling(4, 4));
    expect(outcome).toMatchObject({ passed: true, ordersEnded: true });
  });

  it('in melee he orders nobody, except his own unit out of it by Feigned Flight', () => {
    const board = {
      units: [legion(having('FEIGNED_FLIGHT')), blue('b', 'warband', 30, 22), red('c', 'warband', 40, 10)],
      commanders: [commander(30, 20, { joined: 'a' })],
    };
    const back = (unit) => ({ units: [{ unit, path: [{ forward: -6 }] }] });
    expect(refusal('order', board, back('c'))).toMatchObject([{ code: 'ENGAGED', rule: 'commander-in-melee' }]);
    const ruling = rule('order', board, back('a'), rolling(4, 4));
    expect([ruling.piece('legate').y, ruling.outcome.ordersEnded]).toEqual([14, false]);
  });

  it('an order must say something, and name a unit once', () => {
    const pointerOf = (units) => issuesOf(() => attempt('order', led(legion()), { units }))[0].pointer;
    expect(pointerOf([{ unit: 'a' }])).toBe('/action/units/0');
    expect(pointerOf([...ADVANCE.units, ...ADVANCE.units])).toBe('/action/units/1/unit');
  });
});
