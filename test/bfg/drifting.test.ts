import { along, belt, codes, farMurder, forward, markerAt, turnOf } from '../support/bfg-movement.js';
import { dice, refusal, rule, ship } from '../support/bfg.js';

const hulk = (more = {}) => ship('lunar', 50, 20, 0, { state: 'DRIFTING_HULK', damage: 8, ...more });
const fourteen = dice('drift-distance', 2, 3, 4, 5);
const drift = (board, ...script) => rule('drift', board, { ship: 'lunar' }, ...script);

describe('a hulk', () => {
  it('drifts 4D6 cm ahead, and gains a blast marker', () => {
    const ruling = drift([hulk({ heading: 90 })], fourteen);
    expect(ruling.piece('lunar')).toMatchObject({ x: 64, y: 20, state: 'DRIFTING_HULK' });
    const [marker, ...others] = ruling.board.blastMarkers;
    expect(Math.hypot(marker.x - 64, marker.y - 20)).toBeCloseTo(1.6 + 1.25);
    expect(others).toEqual([]);
  });

  it('is neither slowed nor harmed by markers and gas', () => {
    const board = { ships: [hulk()], blastMarkers: [markerAt(50, 18)], terrain: [belt('GAS_CLOUD', 25)] };
    expect(drift(board, fourteen).outcome).toEqual({ distance: 14, effects: [] });
  });

  it('rolls for catastrophic damage after its drift, if it is blazing', () => {
    const ships = [hulk({ state: 'BLAZING_HULK' }), ship('murder', 50, 40)];
    expect(drift(ships, fourteen, dice('catastrophic-table', 1, 2)).piece('lunar').state).toBe('DRIFTING_HULK');
    const explosion = [
      dice('catastrophic-table', 5, 5),
      dice('explosion-radius', 2, 2, 2),
      dice('explosion-hit', 1, 1, 1, 1),
    ];
    const ruling = drift(ships, fourteen, ...explosion);
    expect(ruling.piece('lunar')).toMatchObject({ y: 34, state: 'DESTROYED' });
    expect(ruling.stepsFor('explosion-hit')).toMatchObject([{ unit: 'murder' }]);
  });

  it.each([
    ['asteroids', belt('ASTEROID_FIELD', 25), 'DESTROYED'],
    ['a planet', { id: 'world', kind: 'PLANET', circle: { x: 50, y: 35, radius: 5 } }, 'DESTROYED'],
    ['a warp rift', belt('WARP_RIFT', 25), 'LOST_IN_WARP'],
  ])('is gone if it drifts into %s', (_, feature, state) => {
    const ruling = drift({ ships: [hulk({ state: 'BLAZING_HULK' })], terrain: [feature] }, fourteen);
    expect([ruling.piece('lunar').state, ruling.board.blastMarkers]).toEqual([state, []]);
  });

  it('drifts off the table without disengaging', () => {
    const ruling = drift([hulk({ y: 110 })], fourteen);
    expect(ruling.piece('lunar').state).toBe('OFF_TABLE');
    expect(ruling.steps.map((step) => step.rule)).not.toContain('disengaging');
  });

  it('stays put if it was a defence', () => {
    expect(drift([hulk({ stats: { type: 'DEFENCE' } })]).piece('lunar').y).toBe(20);
  });

  it('drifts once in its own Movement Phase, at the end of it if not before', () => {
    const start = turnOf('imperial', [hulk(), farMurder]);
    expect(rule('advance', start, {}, fourteen).piece('lunar').y).toBe(34);
    const { board } = drift(start, fourteen);
    expect(codes(refusal('drift', board, { ship: 'lunar' }))).toEqual(['ALREADY_DONE']);
    expect(rule('advance', board, {}).piece('lunar').y).toBe(34);
    expect(codes(refusal('drift', turnOf('chaos', start.ships), { ship: 'lunar' }))).toEqual(['WRONG_SIDE']);
  });

  it('cannot be steered, and a live ship cannot drift', () => {
    expect(codes(refusal('move', [hulk()], along('lunar', forward(10))))).toEqual(['NOT_IN_PLAY']);
    expect(codes(refusal('drift', [farMurder], { ship: 'murder' }))).toEqual(['NOT_A_HULK']);
  });
});
