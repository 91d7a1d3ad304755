import { flySalvo, misses, salvo } from '../support/bfg-ordnance.js';
import { dice, houseRule, ship } from '../support/bfg.js';

describe('boarding torpedoes whose raids are saved', () => {
  const board = {
    ships: [ship('murder', 50, 40, 90, { order: 'BRACE_FOR_IMPACT' })],
    ordnance: [salvo(4, 50, 20, 0, { kind: 'BOARDING_TORPEDOES' })],
  };
  // Of three hits, one raid fails, one is saved and one tells.
  const rolls = [misses('turret-hit', 2), dice('torpedo-hit', 5, 5, 5, 1), dice('hit-and-run', 1, 4, 4)];
  const strengthLeft = (...script) =>
    flySalvo(board, ...rolls, dice('brace-save', 4, 3), ...script).piece('salvo').strength;

  it('are spent', () => {
    expect(strengthLeft()).toBe(1);
  });

  it('fly on under a house rule that keeps saved torpedoes', () => {
    expect(strengthLeft(houseRule({ set: { 'saved-torpedoes-are-spent': false } }))).toBe(2);
  });
});
