/** Rulings on boards and orders that are legal, but seldom written so. */
import { blue, choose, commander, having, houseRule, red, refusal, rule } from '../support/hail-caesar.js';
import { a, b, blowsOf, fight, friend, throws } from '../support/hail-caesar-melee.js';
import { at, moves, order, patch, textsOf } from '../support/hail-caesar-movement.js';

describe('a commander who stands beside the unit that he has joined', () => {
  // 2.5" off its flank, and so 4.5" off once it has turned a quarter.
  const beside = (...units) => ({ units, commanders: [commander(35.5, 20, { joined: 'a' })] });

  it.each([[{ turn: 90 }], [{ formation: 'COLUMN' }]])('goes to its centre on the leg %j', (leg) => {
    expect(order(beside(a()), [leg], moves(1)).piece('legate')).toMatchObject(at(30, 20));
  });

  it('goes to its centre when it re-forms', () => {
    const ruling = rule('reform', beside(a('medium-infantry', { mayReform: true })), { unit: 'a', heading: 90 });
    expect(ruling.piece('legate')).toMatchObject(at(30, 20));
  });

  it('goes to its centre when it turns to face a charge', () => {
    const board = beside(a('medium-cavalry'), blue('b', 'medium-cavalry', 12, 20, { heading: 90 }));
    board.commanders.push(commander(10, 20, { id: 'chief', side: 'blue' }));
    const charge = { units: [{ unit: 'b', charge: 'a' }] };
    const ruling = rule('order', board, charge, moves(3), choose('charge-reaction', 'TURN_TO_FACE'));
    expect(ruling.piece('legate')).toMatchObject(at(30, 20));
  });
});

describe('terrain that takes a whole move', () => {
  const forward = (...legs) => legs.map((length) => ({ forward: length }));

  // The unit's front touches the building, which is 3" deep. It is centred in it at 22.5, and clear of it at 25.
  const house = { units: [a()], terrain: [patch('BUILDING', 25, 21, 35, 24)] };

  it.each([[[5]], [[2.5, 2.5]], [[1, 4]], [[1, 1.5, 2.5]]])(
    'takes one move in and another out, by the legs %j',
    (legs) => {
      const after = (count) => order(house, forward(...legs), moves(count)).piece('a');
      expect([after(1), after(2)]).toMatchObject([at(30, 22.5), at(30, 25)]);
    },
  );

  it('takes only one move to leave, by any number of legs', () => {
    const inside = { ...house, units: [a('medium-infantry', { y: 22.5 })] };
    expect(order(inside, forward(1, 1.5), moves(1)).piece('a')).toMatchObject(at(30, 25));
  });

  it('takes a whole move each time that one wall is crossed', () => {
    const corners = [
      [20, 21],
      [40, 21],
      [40, 25],
      [20, 25],
      [20, 24.5],
      [39, 24.5],
      [39, 21.5],
      [20, 21.5],
    ];
    const pen = { id: 'pen', kind: 'OBSTACLE', outline: corners.map(([x, y]) => ({ x, y })) };
    // One move over the first side, one up to the second, and one over that.
    const after = (count) => order({ units: [a()], terrain: [pen] }, forward(6), moves(count)).piece('a');
    expect([after(1), after(2), after(3)]).toMatchObject([at(30, 22.5), at(30, 23.5), at(30, 26)]);
  });
});

it('Freshly Raised troops do not roll in a melee that has already begun', () => {
  const board = [
    a('medium-infantry', { roundsFought: 1, ...having('FRESHLY_RAISED') }),
    b('medium-infantry', { roundsFought: 1 }),
  ];
  const ruling = fight(board, throws('a', 6), throws('b', 6));
  expect([blowsOf(ruling), ruling.piece('a').spent]).toEqual([['a>b 6@4', 'b>a 6@4'], ['FRESHLY_RAISED']]);
});

it.each([
  ['first', 1],
  ['last', -1],
])('elephants listed %s have the free move of a division that was in column as the order failed', (_, way) => {
  const units = [red('a', 'medium-infantry', 30, 20, { formation: 'COLUMN' }), red('e', 'elephant', 30, 25)];
  const told = [
    { unit: 'e', path: [{ forward: 2 }] },
    { unit: 'a', path: [{ formation: 'BATTLE_LINE', frontage: 152.4, depth: 50.8 }] },
  ];
  const board = { units, commanders: [commander(30, 20)] };
  const ruling = rule('order', board, { units: way > 0 ? told : told.toReversed() }, moves(0));
  expect(ruling.piece('e')).toMatchObject(at(30, 27));
});

describe('a unit with Feigned Flight that is drawn into a melee before it sets out', () => {
  const drawnIn = (move) => {
    const units = [
      a(),
      friend('c', 36, 20, having('FEIGNED_FLIGHT')),
      blue('b', 'medium-cavalry', 33, 26, { frontage: 304.8, stats: { size: 'LARGE' } }),
    ];
    const told = [
      { unit: 'a', charge: 'b' },
      { unit: 'c', ...move },
    ];
    const script = [moves(1), choose('charge-reaction', 'COUNTERCHARGE')];
    return rule('order', { units, commanders: [commander(33, 18)] }, { units: told }, ...script);
  };

  it('loses an order to charge, and so has no bonus for it', () => {
    const ruling = drawnIn({ charge: 'b' });
    expect(ruling.piece('c').charging).toBeUndefined();
    expect(textsOf(ruling, 'orders')).toContain('c has been drawn into a melee, and its order is lost.');
  });

  it('still leaves to its rear', () => {
    expect(drawnIn({ path: [{ forward: -4 }] }).piece('c')).toMatchObject(at(36, 16));
  });
});

it('a square of a broken division may not advance, though changing formation costs it nothing', () => {
  const board = {
    units: [a('medium-infantry', { formation: 'SQUARE' }), blue('b', 'medium-infantry', 30, 40)],
    armies: [{ side: 'red', brokenDivisions: ['red'] }],
  };
  const free = houseRule({ set: { 'formation-change-moves': 0 } });
  const going = (forward) => ({ unit: 'a', path: [{ formation: 'BATTLE_LINE' }, { forward }] });
  expect(refusal('initiative', board, going(5), free)).toMatchObject([{ code: 'MUST_WITHDRAW' }]);
  expect(rule('initiative', board, going(-6), free).piece('a')).toMatchObject(at(30, 14));
});
