import {
  along,
  belt,
  farMurder,
  forward,
  markerAt,
  needed,
  orders,
  turn,
  turnOf,
  wolves,
} from '../support/bfg-movement.js';
import { chooseFor, dice, diceFor, familiarFaces, refusal, rule, ship } from '../support/bfg.js';

const pass = dice('command-check', 3, 4);
const lockOn = orders(['wolves', 'LOCK_ON']);
const ordersOf = ({ board }) => board.ships.filter(({ squadron }) => squadron).map(({ order }) => order);
const inTurn = (ships, more) => turnOf('imperial', [...ships, farMurder], more);

describe("a squadron's orders", () => {
  it('take one check, whichever ship is named', () => {
    const ruling = rule('order', wolves([30, 45, 60]), orders(['wolf-3', 'LOCK_ON']), pass);
    expect(ordersOf(ruling)).toEqual(['LOCK_ON', 'LOCK_ON', 'LOCK_ON']);
    expect(ruling.stepsFor('command-check')).toMatchObject([{ unit: 'wolves' }]);
  });

  it('do not reach a ship more than 15 cm from the chain', () => {
    expect(ordersOf(rule('order', wolves([30, 45, 60.1]), lockOn, pass))).toEqual(['LOCK_ON', 'LOCK_ON', undefined]);
  });

  it('use the best surviving Leadership, less 1 for a marker on any member', () => {
    const member = (profile, x, more) => ship(profile, x, 20, 0, { squadron: 'line', ...more });
    const ships = [
      member('lunar', 40, { leadership: 6 }),
      member('gothic', 50, { leadership: 8 }),
      member('dictator', 60, { leadership: 9, state: 'DRIFTING_HULK', damage: 8 }),
    ];
    const ruling = rule('order', { ships, blastMarkers: [markerAt(38, 20)] }, orders(['line', 'LOCK_ON']), pass);
    expect(needed(ruling, 'command-check')).toBe(7);
  });

  it('are too late once one of its ships has moved, however far', () => {
    const { board } = rule('move', inTurn(wolves([30, 40, 50])), along('wolf-1', forward(25)));
    expect(refusal('order', board, lockOn)).toMatchObject([{ code: 'ORDER_NOT_ALLOWED', unit: 'wolf-1' }]);
  });

  it('brace every member, even while its moves have the chain broken', () => {
    const board = inTurn(wolves([30, 40, 50]), { terrain: [belt('ASTEROID_FIELD', 40)] });
    const rocks = [dice('asteroid-test', 6, 6), dice('asteroid-test-reroll', 6, 6), dice('asteroid-hits', 1)];
    const ruling = rule(
      'move',
      board,
      along('wolf-1', forward(20)),
      ...rocks,
      chooseFor('wolves', 'brace', 'YES'),
      pass,
    );
    expect(ordersOf(ruling)).toEqual(Array(3).fill('BRACE_FOR_IMPACT'));
  });
});

describe("a squadron's moves", () => {
  it('club Movement 1: its ships move singly, each by its own path', () => {
    for (const ruleset of [{}, familiarFaces]) {
      const first = rule('move', inTurn(wolves([30, 40])), along('wolf-2', forward(20)), ruleset);
      expect([first.piece('wolf-1').y, first.piece('wolf-2').y]).toEqual([20, 40]);
      const second = rule('move', first.board, along('wolf-1', forward(15), turn(90), forward(5)), ruleset);
      expect(second.piece('wolf-1')).toMatchObject({ x: 35, y: 35, heading: 90 });
    }
  });

  it.each([
    ['with', inTurn],
    ['without', (ships) => ships],
  ])('share one roll for All Ahead Full, %s a turn', (_, boardOf) => {
    const board = boardOf(wolves([30, 40, 50], { order: 'ALL_AHEAD_FULL' }));
    let ruling = rule('move', board, along('wolf-2'), diceFor('wolves', 'all-ahead-full', 1, 2, 3, 4));
    for (const id of ['wolf-1', 'wolf-3']) ruling = rule('move', ruling.board, along(id));
    expect(ruling.board.ships.slice(0, 3).map(({ y }) => y)).toEqual([55, 55, 55]);
  });

  it('borrow no Leadership from a stray', () => {
    const member = (profile, x, leadership) => ship(profile, x, 20, 0, { squadron: 'line', leadership });
    const ships = [member('lunar', 40, 6), member('gothic', 50, 7), member('dictator', 120, 9)];
    const board = { ships, terrain: [belt('ASTEROID_FIELD', 25)] };
    expect(needed(rule('move', board, along('lunar', forward(10)), dice('asteroid-test', 1, 1)), 'asteroid-test')).toBe(
      7,
    );
  });

  it('cost a ship that ends them out of formation its Lock On', () => {
    let { board } = rule('order', inTurn(wolves([30, 40, 50])), lockOn, pass);
    for (const [id, distance] of [
      ['wolf-1', 12.5],
      ['wolf-2', 12.5],
      ['wolf-3', 25],
    ])
      ({ board } = rule('move', board, along(id, forward(distance))));
    expect(ordersOf(rule('advance', board, {}))).toEqual(['LOCK_ON', 'LOCK_ON', undefined]);
  });
});
