import { along, codes, forward, orders, turnOf, wolves } from '../support/bfg-movement.js';
import { dice, refusal, rule, ship } from '../support/bfg.js';

describe('a ship locked in a boarding action', () => {
  const locked = { boarding: { target: 'murder', rounds: 1 } };
  const murder = ship('murder', 46.8, 20);
  const passes = dice('command-check', 1, 1);

  it.each([
    ['LOCK_ON', [forward(13)], []],
    ['ALL_AHEAD_FULL', [], [dice('all-ahead-full', 1, 1, 1, 1)]],
  ])('does not keep its squadron from %s, nor owe a move', (order, path, rolls) => {
    const [held, free] = wolves([50, 55]);
    const start = turnOf('imperial', [{ ...held, ...locked }, free, murder, ship('lunar', 100, 20)]);
    const ordered = rule('order', start, orders(['wolves', order]), passes);
    expect(ordered.piece('wolf-2').order).toBe(order);
    const moved = rule('move', ordered.board, along('wolf-2', ...path), ...rolls).board;
    const { board } = rule('move', moved, along('lunar', forward(10)));
    expect(rule('advance', board, {}).piece('wolf-1').y).toBe(20);
  });

  it('may reload, but not manoeuvre', () => {
    const board = turnOf('imperial', [ship('lunar', 50, 20, 0, { ...locked, unloaded: ['TORPEDOES'] }), murder]);
    expect(rule('order', board, orders(['lunar', 'RELOAD_ORDNANCE']), passes).piece('lunar').unloaded).toBeUndefined();
    expect(codes(refusal('order', board, orders(['lunar', 'ALL_AHEAD_FULL'])))).toEqual(['ORDER_NOT_ALLOWED']);
  });
});
