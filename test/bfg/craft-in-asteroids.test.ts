import { along, belt, forward } from '../support/bfg-movement.js';
import { fighters, wave } from '../support/bfg-ordnance.js';
import { dice, rule, ship } from '../support/bfg.js';

const patrol = (id, x) => wave(fighters(1), x, 20, { id, patrolling: 'lunar' });

it('loses each fighter of a patrol on a 6 as its ship crosses asteroids', () => {
  const board = {
    ships: [ship('lunar', 50, 20)],
    ordnance: [patrol('left', 48), patrol('right', 52)],
    terrain: [belt('ASTEROID_FIELD', 25)],
  };
  const rolls = [dice('asteroid-test', 1, 1), dice('craft-in-asteroids', 6, 5)];
  const ruling = rule('move', board, along('lunar', forward(20)), ...rolls);
  expect(ruling.board.ordnance.map(({ state }) => state)).toEqual(['DESTROYED', 'IN_PLAY']);
});

it('tests a wave at each asteroid field that it crosses', () => {
  const board = {
    ships: [ship('lunar', 150, 20)],
    ordnance: [wave(fighters(2), 50, 20)],
    terrain: [belt('ASTEROID_FIELD', 25, 'near'), belt('ASTEROID_FIELD', 35, 'far')],
  };
  const across = { ordnance: 'wave', path: [{ x: 50, y: 50 }] };
  expect(rule('move-ordnance', board, across, dice('craft-in-asteroids', 5, 6)).piece('wave').state).toBe('DESTROYED');
});
