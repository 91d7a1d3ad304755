import { along, codes, farMurder, forward, markerAt, turn, turnOf } from '../support/bfg-movement.js';
import { choose, dice, familiarFaces, refusal, rule, ship } from '../support/bfg.js';

describe('club Orders 3: an Eldar ship that braces on Lock On in its first move', () => {
  const advance = (board, times) =>
    times === 0 ? board : advance(rule('advance', board, {}, familiarFaces).board, times - 1);
  const bracing = [choose('brace', 'YES'), dice('command-check', 1, 1), dice('blast-marker-damage', 1), familiarFaces];

  function unbraced() {
    const ships = [ship('shadow', 50, 20, 0, { order: 'LOCK_ON' }), { ...farMurder, stats: { speed: 0 } }];
    const start = turnOf('eldar', ships, { blastMarkers: [markerAt(50, 22)] });
    return advance(rule('move', start, along('shadow', forward(4)), ...bracing).board, 2);
  }
  const refusesTurn = (board) => {
    expect(codes(refusal('move', board, along('shadow', turn(90)), familiarFaces))).toEqual(['TOO_MANY_TURNS']);
  };

  it('cannot turn in its second move, though the Brace has ended', () => {
    const board = unbraced();
    expect(board.ships[0].order).toBeUndefined();
    refusesTurn(board);
  });

  it('is free of Lock On once its turn is over', () => {
    const [shadow] = advance(unbraced(), 2).ships;
    expect([shadow.order, shadow.replacedOrder]).toEqual([undefined, undefined]);
  });
});
