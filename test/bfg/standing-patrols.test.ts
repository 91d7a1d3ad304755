import { codesOf, fighters, turnOf, wave } from '../support/bfg-ordnance.js';
import { refusal, rule, ship } from '../support/bfg.js';

describe('a patrol over a ship that cannot move', () => {
  const locked = { boarding: { target: 'murder', rounds: 1 } };
  const boardWith = (more) => ({
    ships: [ship('lunar', 50, 20, 0, more), ship('murder', 46.8, 20)],
    ordnance: [wave(fighters(1), 52, 20, { patrolling: 'lunar' })],
    turn: turnOf('imperial', 'ORDNANCE'),
  });
  const away = { ordnance: 'wave', path: [{ x: 70, y: 20 }] };

  it.each([
    ['a fixed defence', { stats: { type: 'DEFENCE', speed: 0 } }],
    ['a ship locked in a boarding action', locked],
    ['a defence that is a hulk', { stats: { type: 'DEFENCE', speed: 0 }, state: 'DRIFTING_HULK', damage: 8 }],
  ])('may leave %s in its own turn', (_, more) => {
    const fighter = rule('move-ordnance', boardWith(more), away).piece('wave');
    expect([fighter.x, fighter.patrolling]).toEqual([70, undefined]);
  });

  it('stays with a ship that moved and then declared a boarding action', () => {
    const board = boardWith({ boarding: { target: 'murder' }, thisTurn: { done: ['MOVE'] } });
    expect(codesOf(refusal('move-ordnance', board, away))).toEqual(['ON_PATROL']);
  });
});
