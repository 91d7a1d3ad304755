import { rule, ship } from '../support/bfg.js';

const sword = (id, x, more = {}) => ship('sword', x, 50, 270, { id, squadron: 'blades', ...more });
const moved = (...deeds) => ({ thisTurn: { done: ['MOVE', ...deeds] } });

describe('an escort whose squadron has partly left need not try to follow', () => {
  it.each([
    ['is boarding', { ...moved(), boarding: { target: 'murder' } }],
    ['has failed to already', moved('DISENGAGE_FAILED')],
  ])('while another %s', (_, held) => {
    const ships = [sword('gone', 5, { state: 'OFF_TABLE' }), sword('held', 60, held), sword('free', 70, moved())];
    const board = { ships: [...ships, ship('murder', 57, 50)], turn: { activeSide: 'imperial', stage: 'MOVES' } };
    expect(rule('advance', board, {}).outcome.turn.phase).toBe('SHOOTING');
  });
});
