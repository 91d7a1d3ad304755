import { asking, attempt, dice, houseRule, rule, ship } from '../support/bfg.js';
import { bombers, fighters, flyAt, flySalvo, misses, salvo, turnOf, wave } from '../support/bfg-ordnance.js';

const ships = [ship('lunar', 150, 20), ship('murder', 150, 100)];
const markersAt = (...ys) => ys.map((y) => ({ id: `blast-${y}`, x: 50, y }));
const feature = (kind, y = 35) => [{ id: 'feature', kind, circle: { x: 50, y, radius: 5 } }];
const markerTest = (face) => dice('ordnance-in-blast-markers', face);
const flyOn = (board, ...script) =>
  rule('move-ordnance', board, { ordnance: 'wave', path: [{ x: 50, y: 50 }] }, ...script);

describe('ordnance and blast markers', () => {
  it('tests once a move however many it crosses, and only a 6 removes it', () => {
    const board = { ships, ordnance: [salvo(6, 50, 20)], blastMarkers: markersAt(30, 40) };
    expect(flySalvo(board, markerTest(5)).piece('salvo')).toMatchObject({ strength: 6, y: 50 });
    expect(flySalvo(board, markerTest(6)).piece('salvo').state).toBe('DESTROYED');
  });

  it('loses a whole wave to that 6, in a gas cloud too', () => {
    const board = { ships, ordnance: [wave(fighters(4), 50, 20)], terrain: feature('GAS_CLOUD') };
    expect(flyOn(board, markerTest(6)).piece('wave').state).toBe('DESTROYED');
  });

  it('makes no test for a wave that holds on a marker', () => {
    const board = { ships, ordnance: [wave(fighters(1), 50, 20)], blastMarkers: markersAt(20) };
    expect(rule('move-ordnance', board, { ordnance: 'wave' }).piece('wave').state).toBe('IN_PLAY');
  });

  it('tests as it leaves a launcher that has a marker on any side', () => {
    const board = { ships: [ship('lunar', 50, 20)], blastMarkers: markersAt(17.2) };
    const launched = rule('launch-torpedoes', board, { ship: 'lunar' });
    const flown = rule('move-ordnance', launched.board, { ordnance: launched.outcome.launched[0] }, markerTest(6));
    expect(flown.board.ordnance[0].state).toBe('DESTROYED');
  });

  describe("on the target's far side", () => {
    const board = { ships: [ship('murder', 50, 40)], ordnance: [salvo(2, 50, 20)], blastMarkers: markersAt(42.8) };
    const action = { ordnance: 'salvo' };

    it('tests before the turrets, and not again in that move', () => {
      expect(flySalvo(board, markerTest(6)).piece('salvo').state).toBe('DESTROYED');
      const through = flySalvo(board, markerTest(1), misses('turret-hit', 2), misses('torpedo-hit', 2));
      expect(through.piece('salvo').y).toBe(50);
    });

    it('tests after the choice to brace, or before it with ordnance-marker-test: BEFORE_BRACE', () => {
      expect(attempt('move-ordnance', board, action, asking).pending.for).toBe('brace');
      const early = flySalvo(
        board,
        houseRule({ set: { 'ordnance-marker-test': 'BEFORE_BRACE' } }),
        asking,
        markerTest(6),
      );
      expect([early.piece('salvo').state, early.houseRules]).toEqual(['DESTROYED', ['house']]);
    });
  });
});

describe('ordnance and terrain', () => {
  it.each(['ASTEROID_FIELD', 'WARP_RIFT', 'PLANET', 'MOON'])('loses a salvo at the edge of any %s', (kind) => {
    const ruling = flySalvo({ ships: [ship('murder', 50, 45)], ordnance: [salvo(6, 50, 20)], terrain: feature(kind) });
    expect([ruling.piece('salvo').state, ruling.outcome.distance]).toEqual(['DESTROYED', 10]);
  });

  it('lets a salvo over a planet attack there, and loses it at the edge', () => {
    const board = { ships: [ship('murder', 50, 37)], ordnance: [salvo(2, 50, 32)], terrain: feature('PLANET') };
    const ruling = flySalvo(board, misses('turret-hit', 2), misses('torpedo-hit', 2));
    expect([ruling.piece('salvo').state, ruling.outcome.distance]).toEqual(['DESTROYED', 8]);
  });

  it('loses craft in a rift, on a 6 among asteroids, and never over a planet', () => {
    const through = (kind, ...script) =>
      flyOn({ ships, ordnance: [wave(fighters(2), 50, 20)], terrain: feature(kind) }, ...script).piece('wave').state;
    expect(through('WARP_RIFT')).toBe('DESTROYED');
    expect(through('ASTEROID_FIELD', dice('craft-in-asteroids', 6))).toBe('DESTROYED');
    expect(through('ASTEROID_FIELD', dice('craft-in-asteroids', 5))).toBe('IN_PLAY');
    expect(through('PLANET')).toBe('IN_PLAY');
  });

  it('tests for asteroids before it attacks a ship among them', () => {
    const board = {
      ships: [ship('murder', 50, 37)],
      ordnance: [wave(bombers(2), 50, 20)],
      terrain: feature('ASTEROID_FIELD'),
    };
    expect(flyAt('murder', board, dice('craft-in-asteroids', 6)).piece('wave').state).toBe('DESTROYED');
  });

  it('tests in every Ordnance Phase for craft that stay among asteroids, patrols too', () => {
    const board = {
      ships: [ship('lunar', 50, 35), ships[1]],
      ordnance: [wave(bombers(1), 47, 35), wave(fighters(1), 52, 35, { id: 'patrol', patrolling: 'lunar' })],
      terrain: feature('ASTEROID_FIELD'),
      turn: turnOf('chaos', 'ORDNANCE'),
    };
    const ruling = rule('advance', board, {}, dice('craft-in-asteroids', 5, 6));
    expect(ruling.board.ordnance.map(({ state }) => state)).toEqual(['IN_PLAY', 'DESTROYED']);
  });
});
