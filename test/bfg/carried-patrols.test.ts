import { along, belt, farMurder, forward, markerAt } from '../support/bfg-movement.js';
import { codesOf, fighters, turnOf, wave } from '../support/bfg-ordnance.js';
import { attempt, dice, refusal, rule, ship } from '../support/bfg.js';

const guarding = (guarded, more = {}) => ({
  ships: [guarded, farMurder],
  ordnance: [wave(fighters(1), guarded.x + 2.6, guarded.y - 1, { side: guarded.side, patrolling: guarded.id })],
  turn: turnOf(guarded.side, 'MOVEMENT'),
  ...more,
});
const advanced = (board, phases) => (phases === 0 ? board : advanced(rule('advance', board, {}).board, phases - 1));
const away = ({ ordnance: [{ x, y }] }) => ({ ordnance: 'wave', path: [{ x, y: y - 5 }] });
const flying = (board) => attempt('move-ordnance', board, away(board)).status;
const sailed = (board, length, ...script) =>
  rule('move', board, along(board.ships[0].id, forward(length)), ...script).board;
const disengaged = (board) => rule('disengage', board, { unit: board.ships[0].id }, dice('disengage-test', 1, 1)).board;

describe('a patrol that has moved with its ship', () => {
  const lunar = ship('lunar', 50, 20);
  const atRift = guarding(lunar, { terrain: [belt('WARP_RIFT', 30)] });
  const throughRift = () => {
    const inside = sailed(atRift, 20, dice('warp-rift-test', 1, 1, 1), dice('warp-rift-distance', 3, 3));
    return rule('leave-rift', inside, { ship: 'lunar', x: 50, y: 60, heading: 0 }).board;
  };

  it.each([
    ['disengages', () => disengaged(sailed(guarding(lunar), 10))],
    ['leaves the table', () => sailed(guarding({ ...lunar, y: 110 }), 20)],
    ['is lost in a warp rift', () => sailed(atRift, 20, dice('warp-rift-test', 6, 6, 6))],
    ['crosses a warp rift', throughRift],
  ])('cannot fly in that turn if the ship %s, but can in the next', (_, move) => {
    const own = advanced(move(), 2);
    expect(codesOf(refusal('move-ordnance', own, away(own)))).toEqual(['ON_PATROL']);
    const enemys = { ...advanced(own, 2), turn: turnOf('chaos', 'ORDNANCE') };
    expect([flying(enemys), flying({ ...enemys, turn: own.turn })]).toEqual(['RESOLVED', 'RESOLVED']);
  });

  it('can fly if the ship is destroyed', () => {
    const board = guarding(ship('cobra', 50, 20), { terrain: [belt('ASTEROID_FIELD', 30)] });
    const wrecked = [
      dice('craft-in-asteroids', 1),
      dice('asteroid-test', 6, 6),
      dice('asteroid-test-reroll', 6, 6),
      dice('asteroid-hits', 6),
    ];
    const own = advanced(sailed(board, 20, ...wrecked), 2);
    expect([own.ships[0].state, flying({ ...own, blastMarkers: [] })]).toEqual(['DESTROYED', 'RESOLVED']);
  });

  it('cannot fly from a defence that has fallen from orbit', () => {
    const station = { ...lunar, stats: { type: 'DEFENCE', speed: 0 }, criticals: ['ORBIT_LOST'] };
    const terrain = [{ id: 'world', kind: 'PLANET', circle: { x: 50, y: 40, radius: 5 } }];
    const fallen = rule('advance', guarding(station, { terrain }), {}, dice('orbit-lost', 5)).board;
    expect(flying(advanced(fallen, 1))).toBe('ILLEGAL');
  });

  it("cannot fly in the enemy's turn after more than its speed, whatever became of the ship", () => {
    const moved = sailed(guarding({ ...lunar, stats: { speed: 35 } }), 35);
    const [fast] = moved.ships;
    const locked = [{ ...fast, boarding: { target: 'murder', rounds: 1 } }, ship('murder', 46.8, 55)];
    const turn = turnOf('chaos', 'ORDNANCE');
    expect(flying({ ...disengaged(moved), turn })).toBe('ILLEGAL');
    expect(flying({ ...moved, ships: locked, turn })).toBe('ILLEGAL');
  });
});

it('a patrol that ran before a flare may still leave in the Movement Phase, and fly', () => {
  const board = guarding(ship('eclipse', 50, 50), { sun: { flares: 1 }, turn: turnOf('chaos', 'END') });
  const flare = [dice('solar-flare', 6), dice('outrun-flare-test', 1, 1), dice('outrun-flare-distance', 3, 3)];
  const run = rule('advance', board, {}, ...flare, dice('solar-flare-loss', 1)).board;
  expect(flying(advanced(rule('move', run, { ship: 'eclipse', leavePatrol: ['wave'] }).board, 2))).toBe('RESOLVED');
});

describe('a patrol tests for blast markers', () => {
  const hulk = (profile) => ship(profile, 50, 20, 0, { state: 'DRIFTING_HULK' });
  const lost = dice('ordnance-in-blast-markers', 6);

  it.each([
    ['leaves one', 'lunar', { blastMarkers: [markerAt(50, 17.2)] }],
    ['crosses two', 'lunar', { blastMarkers: [markerAt(50, 26), markerAt(50, 30)] }],
    ['crosses gas', 'lunar', { terrain: [belt('GAS_CLOUD', 25)] }],
    ['was Eldar, and crosses gas', 'eclipse', { terrain: [belt('GAS_CLOUD', 25)] }],
  ])('once, over a hulk that %s', (_, profile, more) => {
    const board = guarding(hulk(profile), more);
    const ruling = rule('drift', board, { ship: profile }, dice('drift-distance', 2, 3, 4, 5), lost);
    expect([ruling.outcome.distance, ruling.piece('wave').state]).toEqual([14, 'DESTROYED']);
  });

  it.each([17.2, 26])('over a defence that falls from orbit, with a marker at y = %d', (y) => {
    const station = ship('lunar', 50, 20, 0, { stats: { type: 'DEFENCE', speed: 0 }, criticals: ['ORBIT_LOST'] });
    const terrain = [{ id: 'world', kind: 'PLANET', circle: { x: 50, y: 40, radius: 5 } }];
    const board = guarding(station, { terrain, blastMarkers: [markerAt(50, y)] });
    expect(rule('advance', board, {}, dice('orbit-lost', 5), lost).piece('wave').state).toBe('DESTROYED');
  });
});

it('a patrol stays with a blazing hulk that rolls again and is still a hulk', () => {
  const board = guarding(ship('lunar', 50, 20, 0, { state: 'BLAZING_HULK' }));
  const rolls = [dice('drift-distance', 2, 3, 4, 5), dice('catastrophic-table', 3, 4)];
  const own = advanced(rule('advance', board, {}, ...rolls).board, 1);
  expect([own.ordnance[0].patrolling, flying(own)]).toEqual(['lunar', 'ILLEGAL']);
});
