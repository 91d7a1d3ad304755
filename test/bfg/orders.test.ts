import {
  along,
  belt,
  codes,
  farMurder,
  forward,
  necron,
  noCriticals,
  orders,
  turnOf,
} from '../support/bfg-movement.js';
import { asking, attempt, choose, dice, familiarFaces, houseRule, refusal, rule, ship } from '../support/bfg.js';

const lunar = (more = {}) => ship('lunar', 50, 20, 0, more);
const gothic = ship('gothic', 100, 20);
const pass = dice('command-check', 3, 4);
const fail = dice('command-check', 4, 4);
const lockOn = (unit) => orders([unit, 'LOCK_ON']);
const both = orders(['lunar', 'LOCK_ON'], ['gothic', 'RELOAD_ORDNANCE']);
const start = turnOf('imperial', [lunar(), gothic, farMurder]);
const results = ({ outcome }) => outcome.orders.map(({ result }) => result);

describe('giving orders', () => {
  it.each(['ALL_AHEAD_FULL', 'COME_TO_NEW_HEADING', 'BURN_RETROS', 'LOCK_ON', 'RELOAD_ORDNANCE', 'BRACE_FOR_IMPACT'])(
    '%s is taken on a pass, and not on a failure',
    (order) => {
      expect(rule('order', [lunar()], orders(['lunar', order]), pass).piece('lunar').order).toBe(order);
      expect(rule('order', [lunar()], orders(['lunar', order]), fail).piece('lunar').order).toBeUndefined();
    },
  );

  it('Reload Ordnance fills torpedoes and bays together, if it is passed', () => {
    const ships = [ship('dictator', 50, 20, 0, { unloaded: ['TORPEDOES', 'ATTACK_CRAFT'] })];
    const reload = orders(['dictator', 'RELOAD_ORDNANCE']);
    expect(rule('order', ships, reload, pass).piece('dictator').unloaded).toBeUndefined();
    expect(rule('order', ships, reload, fail).piece('dictator').unloaded).toEqual(['TORPEDOES', 'ATTACK_CRAFT']);
  });

  it.each([
    ['a ship on another order', lunar({ order: 'RELOAD_ORDNANCE' }), 'LOCK_ON'],
    ['a braced ship', lunar({ order: 'BRACE_FOR_IMPACT' }), 'LOCK_ON'],
    ['a terrified ship, even Brace', lunar({ terrified: true }), 'BRACE_FOR_IMPACT'],
    ['a defence, to Lock On', lunar({ stats: { type: 'DEFENCE' } }), 'LOCK_ON'],
    ['Eldar, for All Ahead Full', ship('shadow', 50, 20), 'ALL_AHEAD_FULL'],
    ['Eldar, for Burn Retros', ship('shadow', 50, 20), 'BURN_RETROS'],
    ['Eldar, for Come To New Heading', ship('shadow', 50, 20), 'COME_TO_NEW_HEADING'],
    ['Dark Eldar, for Burn Retros', ship('torture', 50, 20), 'BURN_RETROS'],
    ['Necrons with a damaged drive', necron({ criticals: ['INERTIALESS_DRIVE_DAMAGED'] }), 'ALL_AHEAD_FULL'],
  ])('refuses %s', (_, piece, order) => {
    expect(codes(refusal('order', [piece], orders([piece.id, order])))).toEqual(['ORDER_NOT_ALLOWED']);
  });

  it('refuses a hulk', () => {
    expect(codes(refusal('order', [lunar({ state: 'DRIFTING_HULK', damage: 8 })], lockOn('lunar')))).toEqual([
      'NOT_IN_PLAY',
    ]);
  });

  it('lets Dark Eldar come to a new heading without a check, until their manoeuvring is damaged', () => {
    const newHeading = orders(['torture', 'COME_TO_NEW_HEADING']);
    expect(results(rule('order', [ship('torture', 50, 20)], newHeading))).toEqual(['PASSED']);
    const damaged = ship('torture', 50, 20, 0, { criticals: ['MANOEUVRING_SYSTEMS_DAMAGED'] });
    expect(results(rule('order', [damaged], newHeading, dice('command-check', 4, 5)))).toEqual(['FAILED']);
  });

  it('costs Dark Eldar with a damaged superstructure 1 damage on a 1', () => {
    const torture = ship('torture', 50, 20, 0, { criticals: ['SUPERSTRUCTURE_DAMAGED'] });
    const ruling = rule('order', [torture], lockOn('torture'), dice('superstructure-test', 1), pass);
    expect(ruling.piece('torture')).toMatchObject({ damage: 1, order: 'LOCK_ON' });
  });
});

describe('the end of orders', () => {
  it('comes with the first failure, and leaves no mark on a board with no turn', () => {
    const ruling = rule('order', [lunar(), gothic], both, fail);
    expect([results(ruling), ruling.board.fleets]).toEqual([['FAILED', 'NOT_TRIED'], undefined]);
  });

  it('spares Brace', () => {
    const list = orders(['lunar', 'LOCK_ON'], ['gothic', 'BRACE_FOR_IMPACT']);
    expect(results(rule('order', [lunar(), gothic], list, fail, pass))).toEqual(['FAILED', 'PASSED']);
  });

  it('lasts the turn, and the ships still move in any order', () => {
    const { board } = rule('order', start, lockOn('lunar'), fail);
    expect(codes(refusal('order', board, lockOn('gothic')))).toEqual(['ORDERS_ENDED']);
    expect(rule('move', board, along('gothic', forward(10))).piece('gothic').y).toBe(30);
  });
});

describe('when orders are given', () => {
  it('club Orders 1: all orders are given at once, and the ships then move in any order', () => {
    expect(codes(refusal('order', start, both))).toEqual(['MOVE_ORDERED_SHIP_FIRST']);
    const club = rule('order', start, both, pass, pass, familiarFaces);
    expect([results(club), club.houseRules]).toEqual([['PASSED', 'PASSED'], ['orders-first']]);
    expect(rule('move', club.board, along('gothic', forward(10)), familiarFaces).piece('gothic').y).toBe(30);
  });

  it('club Orders 1: no order is given once a ship has moved', () => {
    const { board } = rule('move', start, along('lunar', forward(10)));
    expect(results(rule('order', board, lockOn('gothic'), pass))).toEqual(['PASSED']);
    const club = attempt('order', board, lockOn('gothic'), pass, familiarFaces);
    expect([codes(club.violations), club.houseRules]).toEqual([['TOO_LATE'], ['orders-first']]);
  });

  it('names order-timing only where it made a difference', () => {
    const timing = houseRule({ set: { 'order-timing': 'BEFORE_ALL_MOVES' } });
    const first = rule('order', start, lockOn('lunar'), pass, timing);
    expect(first.houseRules).toEqual([]);
    expect(rule('order', first.board, lockOn('gothic'), pass, timing).houseRules).toEqual(['house']);
  });

  it('has an ordered ship move before any other', () => {
    const { board } = rule('order', start, lockOn('lunar'), pass);
    expect(codes(refusal('move', board, along('gothic', forward(10))))).toEqual(['MOVE_ORDERED_SHIP_FIRST']);
    const moved = rule('move', board, along('lunar', forward(10)));
    expect(results(rule('order', moved.board, lockOn('gothic'), pass))).toEqual(['PASSED']);
  });

  it("refuses a ship that has moved, the enemy's turn and another phase", () => {
    const { board } = rule('move', start, along('lunar', forward(10)));
    expect(codes(refusal('order', board, lockOn('lunar')))).toEqual(['ORDER_NOT_ALLOWED']);
    expect(codes(refusal('order', start, lockOn('murder')))).toEqual(['WRONG_SIDE']);
    const shooting = { ...start, turn: { activeSide: 'imperial', phase: 'SHOOTING' } };
    expect(codes(refusal('order', shooting, lockOn('lunar')))).toEqual(['WRONG_PHASE']);
  });
});

describe('bracing', () => {
  const brace = choose('brace', 'YES');
  const rocks = (more) =>
    turnOf('imperial', [lunar(more), gothic, farMurder], { terrain: [belt('ASTEROID_FIELD', 25)] });
  const struck = (hits) => [dice('asteroid-test', 6, 6), dice('asteroid-hits', hits)];
  const through = along('lunar', forward(15));

  it('club Orders 4: a ship braces in any phase in which damage threatens', () => {
    for (const ruleset of [{}, familiarFaces]) {
      const moving = rule(
        'move',
        rocks(),
        through,
        ...struck(4),
        brace,
        pass,
        dice('brace-save', 4, 3),
        noCriticals(1),
        ruleset,
      );
      expect(moving.piece('lunar')).toMatchObject({ order: 'BRACE_FOR_IMPACT', damage: 1 });

      const ships = [lunar(), ship('murder', 50, 40, 180)];
      const shots = [{ shooter: 'murder', target: 'lunar', weapons: ['prow-lances'] }];
      const shooting = { ships, turn: { activeSide: 'chaos', phase: 'SHOOTING' } };
      expect(attempt('shoot', shooting, { shots }, asking, ruleset).pending).toMatchObject({
        for: 'brace',
        unit: 'lunar',
      });

      const ordnance = [{ id: 'salvo', side: 'chaos', kind: 'TORPEDOES', strength: 2, x: 50, y: 40, heading: 180 }];
      const flying = { ships: [lunar(), farMurder], ordnance, turn: { activeSide: 'chaos', phase: 'ORDNANCE' } };
      expect(attempt('advance', flying, {}, asking, ruleset).pending).toMatchObject({ for: 'brace', unit: 'lunar' });
    }
  });

  it('needs a threat, on a board with a turn', () => {
    expect(codes(refusal('order', start, orders(['lunar', 'BRACE_FOR_IMPACT'])))).toEqual(['NO_THREAT']);
  });

  it('replaces All Ahead Full, whose move is still finished', () => {
    const dice4 = dice('all-ahead-full', 3, 3, 3, 3);
    const ruling = rule(
      'move',
      rocks({ order: 'ALL_AHEAD_FULL' }),
      along('lunar'),
      dice4,
      dice('asteroid-test', 6),
      ...struck(1),
      brace,
      pass,
    );
    expect(ruling.piece('lunar')).toMatchObject({ order: 'BRACE_FOR_IMPACT', y: 20 + 20 + 12 - 5 });
  });

  it('ends the orders if it fails in its own Movement Phase, unless failed-brace-ends-orders is off', () => {
    const script = [...struck(1), brace, fail];
    const base = rule('move', rocks(), through, ...script);
    expect(codes(refusal('order', base.board, lockOn('gothic')))).toEqual(['ORDERS_ENDED']);
    const lenient = houseRule({ set: { 'failed-brace-ends-orders': false } });
    const house = rule('move', rocks(), through, ...script, lenient);
    expect(house.houseRules).toEqual(['house']);
    expect(results(rule('order', house.board, lockOn('gothic'), pass, lenient))).toEqual(['PASSED']);
  });
});
