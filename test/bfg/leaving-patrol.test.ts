import { codesOf, fighters, turnOf, wave } from '../support/bfg-ordnance.js';
import { refusal, rule, ship } from '../support/bfg.js';

const patrolOver = ({ id, side }) => wave(fighters(1), 52.6, 20, { side, patrolling: id });
const during = (phase, guarded) => ({
  ships: [guarded, ship('murder', 50, 100)],
  ordnance: [patrolOver(guarded)],
  turn: turnOf(guarded.side, phase),
});
const leavePatrol = ['wave'];
const placeOf = (ruling) => [ruling.piece('wave').y, ruling.piece('wave').patrolling];

describe('a patrol over an Eldar ship', () => {
  const eclipse = ship('eclipse', 50, 20);
  const sail = { ship: 'eclipse', path: [{ forward: 10 }], leavePatrol };

  it('may leave as the first move begins, but not the second', () => {
    expect(placeOf(rule('move', during('MOVEMENT', eclipse), sail))).toEqual([20, undefined]);
    expect(codesOf(refusal('move', during('ORDNANCE', eclipse), sail))).toEqual(['ON_PATROL']);
  });
});
