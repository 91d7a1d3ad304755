import { along, belt, farMurder, forward, markerAt, necron, needed, orders, wolves } from '../support/bfg-movement.js';
import { asking, attempt, choose, dice, familiarFaces, houseRule, rule, ship } from '../support/bfg.js';

const lunar = (more = {}) => ship('lunar', 50, 20, 0, more);
const lockOn = orders(['lunar', 'LOCK_ON']);
const check = (...faces) => dice('command-check', ...faces);
const neededOn = (board, ...script) => needed(rule('order', board, lockOn, check(1, 1), ...script), 'command-check');
const enemyOnOrders = { ...farMurder, order: 'LOCK_ON' };

describe('command checks', () => {
  it('case 1: Leadership 7 passes on 8 when an enemy is on an order', () => {
    const ruling = rule('order', [lunar(), enemyOnOrders], orders(['lunar', 'ALL_AHEAD_FULL']), check(2, 6));
    expect(ruling.stepsFor('command-check')).toMatchObject([{ needed: 8, total: 8, passed: true }]);
    expect(ruling.piece('lunar').order).toBe('ALL_AHEAD_FULL');
  });

  it('case 2: Leadership 10 under fire, with an enemy on an order, passes on 10 and fails on 11', () => {
    const board = { ships: [lunar({ leadership: 10 }), enemyOnOrders], blastMarkers: [markerAt(52, 20)] };
    expect(rule('order', board, lockOn, check(5, 5)).piece('lunar').order).toBe('LOCK_ON');
    const failed = rule('order', board, lockOn, check(5, 6));
    expect(failed.piece('lunar').order).toBeUndefined();
    expect(failed.stepsFor('command-check')[0].modifiers.map(({ value }) => value)).toEqual([-1, 1]);
  });

  it('never needs more than 10', () => {
    expect(neededOn([lunar({ leadership: 10 }), enemyOnOrders])).toBe(10);
  });

  it('loses 1 for any number of blast markers, or for a gas cloud', () => {
    expect(neededOn({ ships: [lunar()], blastMarkers: [markerAt(52, 20), markerAt(48, 20)] })).toBe(6);
    expect(neededOn({ ships: [lunar()], terrain: [belt('GAS_CLOUD', 21)] })).toBe(6);
  });

  it('gains 1 for any number of enemies on orders, Brace included, and nothing for a friend', () => {
    const braced = ship('carnage', 150, 110, 0, { order: 'BRACE_FOR_IMPACT' });
    expect(neededOn([lunar(), braced])).toBe(8);
    expect(neededOn([lunar(), braced, enemyOnOrders])).toBe(8);
    expect(neededOn([lunar(), ship('gothic', 90, 20, 0, { order: 'LOCK_ON' })])).toBe(7);
  });

  it('loses 3 for a smashed bridge, and what a radiation burst takes', () => {
    expect(neededOn([lunar({ criticals: ['BRIDGE_SMASHED'] })])).toBe(4);
    expect(neededOn({ ships: [lunar()], sun: { interference: 2 } })).toBe(5);
  });

  it("takes a commander's Leadership in place of his ship's, even when it is lower", () => {
    const fleets = [{ side: 'imperial', flagship: 'lunar', leadership: 8 }];
    expect(neededOn({ ships: [lunar({ leadership: 9 })], fleets })).toBe(8);
  });

  it('leaves Necrons unmoved by markers and radiation, and gives a Sepulchre Leadership 10', () => {
    const scythe = necron({}, { weapons: [{ mount: 'HULL', kind: 'SEPULCHRE' }] });
    const board = { ships: [scythe], blastMarkers: [markerAt(52, 20)], sun: { interference: 3 } };
    expect(needed(rule('order', board, orders(['scythe', 'LOCK_ON']), check(5, 5)), 'command-check')).toBe(10);
  });

  it('applies neither modifier to another kind of test', () => {
    const ships = [lunar(), enemyOnOrders];
    const board = { ships, blastMarkers: [markerAt(52, 20)], terrain: [belt('ASTEROID_FIELD', 25)] };
    const [test] = rule('move', board, along('lunar', forward(10)), dice('asteroid-test', 3, 4)).stepsFor(
      'asteroid-test',
    );
    expect([test.needed, test.modifiers]).toEqual([7, undefined]);
  });
});

describe('the Mark of Slaanesh', () => {
  const marked = (profile, x, y) => ship(profile, x, y, 0, { specialRules: ['MARK_OF_SLAANESH'] });

  it('takes 2 Leadership from enemies whose bases are within 15 cm', () => {
    expect(neededOn([lunar(), marked('murder', 66.6, 20)])).toBe(5);
    expect(neededOn([lunar(), marked('murder', 66.7, 20)])).toBe(7);
    expect(neededOn([lunar(), marked('gothic', 60, 20)])).toBe(7);
  });

  it('club Area 2: neither asteroids nor a hulk block the Mark of Slaanesh', () => {
    const hulk = ship('carnage', 50, 24, 0, { state: 'DRIFTING_HULK', damage: 8 });
    const board = { ships: [lunar(), hulk, marked('murder', 50, 35)], terrain: [belt('ASTEROID_FIELD', 27)] };
    expect([neededOn(board), neededOn(board, familiarFaces)]).toEqual([5, 5]);
  });

  it('dies with its ship', () => {
    expect(neededOn([lunar(), { ...marked('murder', 60, 20), state: 'DRIFTING_HULK', damage: 8 }])).toBe(7);
  });

  it('counts once, unless marks-of-slaanesh-stack is set', () => {
    const ships = [lunar(), marked('murder', 60, 20), marked('carnage', 40, 20)];
    expect(neededOn(ships)).toBe(5);
    const stacked = rule('order', ships, lockOn, check(1, 1), houseRule({ set: { 'marks-of-slaanesh-stack': true } }));
    expect([needed(stacked, 'command-check'), stacked.houseRules]).toEqual([3, ['house']]);
  });
});

describe('fleet re-rolls', () => {
  const fleet = (flagship = {}, more = {}) => ({
    ships: [lunar(), ship('gothic', 100, 20, 0, flagship)],
    fleets: [{ side: 'imperial', flagship: 'gothic', rerolls: 2 }],
    ...more,
  });
  const spend = choose('use-reroll', 'YES');

  it('are offered after a failure, and not after a pass', () => {
    const { pending } = attempt('order', fleet(), lockOn, check(6, 6), asking);
    expect(pending).toMatchObject({ for: 'use-reroll', unit: 'lunar', side: 'imperial', default: 'NO' });
    expect(rule('order', fleet(), lockOn, check(3, 4), asking).board.fleets[0].rerolls).toBe(2);
  });

  it('throw both dice again, and are spent', () => {
    const ruling = rule('order', fleet(), lockOn, check(6, 6), spend, dice('command-check-reroll', 3, 4));
    expect([ruling.piece('lunar').order, ruling.board.fleets[0].rerolls]).toEqual(['LOCK_ON', 1]);
  });

  it('serve a test only once', () => {
    const ruling = rule('order', fleet(), lockOn, check(6, 6), spend, dice('command-check-reroll', 4, 4), asking);
    expect([ruling.outcome.orders[0].result, ruling.board.fleets[0].rerolls]).toEqual(['FAILED', 1]);
  });

  it.each([
    ['when none is left', fleet({}, { fleets: [{ side: 'imperial', rerolls: 0 }] })],
    ['once the bridge is smashed', fleet({ criticals: ['BRIDGE_SMASHED'] })],
    ['once the flagship is destroyed', fleet({ state: 'DESTROYED', damage: 8 })],
    ['to another ship in a radiation burst', fleet({}, { sun: { interference: 1 } })],
  ])('are not offered %s', (_, board) => {
    expect(rule('order', board, lockOn, check(6, 6), asking).outcome.orders[0].result).toBe('FAILED');
  });

  it('still serve the flagship in a radiation burst', () => {
    const board = fleet({}, { sun: { interference: 1 } });
    expect(attempt('order', board, orders(['gothic', 'LOCK_ON']), check(6, 6), asking).pending.for).toBe('use-reroll');
  });
});

describe('starting Leadership', () => {
  const rolled = (ships, action, ...faces) =>
    rule('roll-leadership', ships, action, dice('starting-leadership', ...faces));

  it.each([
    [1, 6],
    [2, 7],
    [3, 7],
    [4, 8],
    [5, 8],
    [6, 9],
  ])('on a %i is %i, and 1 more for both kinds of Eldar', (face, leadership) => {
    const { board } = rolled([lunar(), ship('shadow', 90, 20), ship('torture', 120, 20)], {}, face, face, face);
    expect(board.ships.map((one) => one.leadership)).toEqual([leadership, leadership + 1, leadership + 1]);
  });

  it('is rolled once for an escort squadron, and for each capital ship of a squadron', () => {
    const line = [ship('lunar', 100, 20, 0, { squadron: 'line' }), ship('gothic', 110, 20, 0, { squadron: 'line' })];
    const { board } = rolled([...wolves([40, 50]), ...line], {}, 6, 1, 4);
    expect(board.ships.map(({ leadership }) => leadership)).toEqual([9, 9, 6, 8]);
  });

  it('passes over defences, ships that have one, and a side that is not named', () => {
    const station = { id: 'station', side: 'imperial', x: 9, y: 9, stats: { type: 'DEFENCE', hits: 8, armour: 5 } };
    const ships = [lunar({ leadership: 9 }), station, farMurder, ship('gothic', 90, 20)];
    expect(rolled(ships, { side: 'imperial' }, 1).outcome.crews).toEqual([{ unit: 'gothic', leadership: 6 }]);
  });

  it("follows a club's table", () => {
    const table = houseRule({ tables: { 'starting-leadership': { 1: { leadership: 7 } } } });
    const ruling = rule('roll-leadership', [lunar()], {}, dice('starting-leadership', 1), table);
    expect([ruling.piece('lunar').leadership, ruling.houseRules]).toEqual([7, ['house']]);
  });
});
