import {
  along,
  belt,
  codes,
  farMurder,
  forward,
  gravityTurn,
  markerAt,
  noCriticals,
  turn,
  turnOf,
  wolves,
} from '../support/bfg-movement.js';
import { asking, attempt, dice, refusal, rule, ship } from '../support/bfg.js';

const lunar = (more = {}) => ship('lunar', 50, 20, 0, more);
const fullSpeed = along('lunar', forward(20));

describe('a squadron that crosses two asteroid fields', () => {
  const terrain = [belt('ASTEROID_FIELD', 24, 'near'), belt('ASTEROID_FIELD', 33, 'far')];
  const start = turnOf('imperial', [...wolves([50, 55]), farMurder], { terrain });

  it('tests once at each', () => {
    const { board } = rule('move', start, along('wolf-1', forward(20)), dice('asteroid-test', 1, 1, 1, 1));
    expect(rule('move', board, along('wolf-2', forward(20))).piece('wolf-2').y).toBe(40);
  });

  it('shares the hits of the one that it fails', () => {
    // Of 4 hits, each Sword's shield takes one, and the next destroys it.
    const failsFar = [dice('asteroid-test', 1, 1, 6, 6), dice('asteroid-test-reroll', 6, 6), dice('asteroid-hits', 4)];
    const { board } = rule('move', start, along('wolf-1', forward(20)), ...failsFar);
    const { piece } = rule('move', board, along('wolf-2', forward(20)));
    // The base's radius is 1.6, so it touches the far field with its stem at 31.4.
    for (const wolf of ['wolf-1', 'wolf-2'])
      expect(piece(wolf)).toMatchObject({ state: 'DESTROYED', y: expect.closeTo(31.4, 0) });
  });
});

describe('asteroid fields', () => {
  const terrain = [belt('ASTEROID_FIELD', 25)];
  const board = { ships: [lunar()], terrain };
  const failed = dice('asteroid-test', 4, 4);
  const failedTwice = [failed, dice('asteroid-test-reroll', 4, 4)];

  it('do nothing to a ship that passes its test', () => {
    expect(rule('move', board, fullSpeed, dice('asteroid-test', 3, 4)).piece('lunar')).toMatchObject({
      y: 40,
      damage: 0,
    });
  });

  it('strike one that fails D6 times, against shields that leave no markers, and cost it 5 cm', () => {
    const ruling = rule('move', board, fullSpeed, failed, dice('asteroid-hits', 5), noCriticals(3));
    expect(ruling.piece('lunar')).toMatchObject({ y: 35, damage: 3 });
    expect(ruling.board.blastMarkers).toEqual([]);
    expect(ruling.steps).toContainEqual(
      expect.objectContaining({ rule: 'asteroid-fields', modifiers: [expect.objectContaining({ value: -5 })] }),
    );
  });

  it('cost no second 5 cm on top of a blast marker', () => {
    const marked = { ...board, blastMarkers: [markerAt(50, 18)] };
    expect(rule('move', marked, along('lunar', forward(15)), failed, dice('asteroid-hits', 1)).piece('lunar').y).toBe(
      35,
    );
  });

  it('lose a slowed ship the turn that it does not reach', () => {
    const ruling = rule('move', board, along('lunar', forward(18), turn(45)), failed, dice('asteroid-hits', 1));
    expect(ruling.piece('lunar')).toMatchObject({ y: 35, heading: 0 });
    expect(ruling.steps.at(-1)).toMatchObject({ rule: 'turning', text: 'lunar stops short of its turn.' });
  });

  it('are tested on 3D6 on All Ahead Full', () => {
    const ships = [lunar({ order: 'ALL_AHEAD_FULL', extraMove: 10 })];
    expect(attempt('move', { ships, terrain }, along('lunar')).pending).toMatchObject({
      for: 'asteroid-test',
      count: 3,
    });
  });

  it('are met by the base, not the stem', () => {
    const passing = (x) => attempt('move', { ships: [lunar({ x })], terrain }, fullSpeed).status;
    expect([passing(81.6), passing(81.7)]).toEqual(['PENDING', 'RESOLVED']);
  });

  it("give an escort a free re-roll, and no commander's on top", () => {
    const escort = { ships: [ship('sword', 50, 20)], terrain, fleets: [{ side: 'imperial', rerolls: 1 }] };
    const path = along('sword', forward(25));
    expect(rule('move', escort, path, failed, dice('asteroid-test-reroll', 3, 4)).piece('sword').y).toBe(45);
    expect(attempt('move', escort, path, ...failedTwice, asking).pending.for).toBe('brace');
  });

  it('ignore holofields', () => {
    const eldar = { ships: [ship('shadow', 50, 20)], terrain };
    const ruling = rule(
      'move',
      eldar,
      along('shadow', forward(5)),
      dice('asteroid-test', 4, 5),
      dice('asteroid-hits', 2),
      noCriticals(2),
    );
    expect(ruling.piece('shadow').damage).toBe(2);
  });

  it('test a capital squadron once, and strike each ship D6 times', () => {
    const ships = [lunar({ squadron: 'line' }), ship('gothic', 60, 20, 0, { squadron: 'line' }), farMurder];
    const first = rule('move', turnOf('imperial', ships, { terrain }), fullSpeed, failed, dice('asteroid-hits', 2));
    const second = rule('move', first.board, along('gothic', forward(20)), dice('asteroid-hits', 3), noCriticals(1));
    expect([second.piece('lunar').damage, second.piece('gothic').damage]).toEqual([0, 1]);
  });

  it.each([
    [[30, 40, 50], 5, ['DESTROYED', 'DESTROYED', 'IN_PLAY']],
    [[30, 40], 4, ['DESTROYED', 'DESTROYED']],
    [[30, 40], 2, ['DESTROYED', 'IN_PLAY']],
  ])('share one D6 among escorts at %j, in the order they move: %i hits', (xs, hits, states) => {
    const start = turnOf('imperial', [...wolves(xs), farMurder], { terrain });
    let ruling = rule('move', start, along('wolf-1', forward(20)), ...failedTwice, dice('asteroid-hits', hits));
    for (let wolf = 2; wolf <= xs.length; wolf++)
      ruling = rule('move', ruling.board, along(`wolf-${wolf}`, forward(20)));
    expect(ruling.board.ships.slice(0, -1).map(({ state }) => state)).toEqual(states);
  });
});

describe('warp rifts', () => {
  const terrain = [belt('WARP_RIFT', 25)];
  const crossed = (board = { ships: [lunar()], terrain }) =>
    rule('move', board, fullSpeed, dice('warp-rift-test', 2, 2, 3), dice('warp-rift-distance', 1, 2)).board;
  const to = (x, y) => ({ ship: 'lunar', x, y, heading: 200 });

  it('lose a ship that fails on 3D6', () => {
    const ruling = rule('move', { ships: [lunar()], terrain }, fullSpeed, dice('warp-rift-test', 2, 3, 3));
    expect(ruling.piece('lunar').state).toBe('LOST_IN_WARP');
  });

  it('let one that passes come out within 2D6×10 cm of the rift, on any heading', () => {
    expect(rule('leave-rift', crossed(), to(70, 60)).piece('lunar')).toMatchObject({ x: 70, y: 60, heading: 200 });
    expect(refusal('leave-rift', crossed(), to(70, 61))).toMatchObject([
      { code: 'TOO_FAR', measured: 31, allowed: 30 },
    ]);
  });

  it('do not let it out in the rift, off the table, or twice', () => {
    expect(codes(refusal('leave-rift', crossed(), to(60, 27)))).toEqual(['BAD_PLACE']);
    expect(codes(refusal('leave-rift', crossed(), to(50, -1)))).toEqual(['BAD_PLACE']);
    const { board } = rule('leave-rift', crossed(), to(70, 60));
    expect(codes(refusal('leave-rift', board, to(70, 50)))).toEqual(['NOT_IN_RIFT']);
  });

  it('hold up the phase until it is out', () => {
    const board = crossed(turnOf('imperial', [lunar(), farMurder], { terrain }));
    expect(codes(refusal('advance', board, {}))).toEqual(['STILL_IN_RIFT']);
  });
});

describe('planets', () => {
  const world = (x, y, radius = 5, kind = 'PLANET') => [{ id: 'world', kind, circle: { x, y, radius } }];
  const near = (more, terrain = world(62, 20)) => ({ ships: [lunar(more)], terrain });

  it('are flown over freely', () => {
    expect(rule('move', near({}, world(50, 30)), fullSpeed).piece('lunar')).toMatchObject({ y: 40, damage: 0 });
  });

  it('give a free turn at each end of a move, even on Lock On', () => {
    const path = along('lunar', gravityTurn(45), forward(10), gravityTurn(45));
    expect(rule('move', near({ order: 'LOCK_ON' }), path).piece('lunar').heading).toBe(90);
  });

  it('leave the ship its own turn as well', () => {
    const path = along('lunar', gravityTurn(45), forward(10), turn(-30));
    expect(rule('move', near(), path).piece('lunar').heading).toBe(15);
  });

  it.each([
    ['away from the planet', {}, [gravityTurn(-10), forward(10)], 0],
    ['more than 45°', {}, [gravityTurn(50), forward(10)], 45],
    ['past its centre', { heading: 70 }, [gravityTurn(30), forward(10)], 20],
    ['in the middle of a move', {}, [forward(2), gravityTurn(10), forward(8)], 0],
    ['at an end that is outside the well', {}, [forward(20), gravityTurn(10)], 0],
  ])('never turn a ship %s', (_, more, path, allowed) => {
    expect(refusal('move', near(more), along('lunar', ...path))).toMatchObject([{ code: 'NO_GRAVITY_TURN', allowed }]);
  });

  it('turn a ship on All Ahead Full at the end only if the dice leave it in the well', () => {
    const board = near({ order: 'ALL_AHEAD_FULL' }, world(60, 44));
    const path = along('lunar', forward(1), gravityTurn(45));
    const heading = (face) =>
      rule('move', board, path, dice('all-ahead-full', face, face, face, face)).piece('lunar').heading;
    expect([heading(1), heading(6)]).toEqual([45, 0]);
  });

  it.each([
    ['PLANET', 15, 10],
    ['PLANET', 25, 15],
    ['PLANET', 26, 30],
    ['MOON', 5, 10],
    ['MOON', 20, 10],
  ])('hold a still ship in orbit: a %s %i cm across, out to %i cm', (kind, across, depth) => {
    const still = (gap) =>
      attempt('move', near({}, world(50 + 1.6 + gap + across / 2, 20, across / 2, kind)), along('lunar')).status;
    expect([still(depth), still(depth + 0.1)]).toEqual(['RESOLVED', 'ILLEGAL']);
  });

  it('let the phase end with a ship in orbit, which has then moved nothing', () => {
    const board = turnOf('imperial', [lunar(), farMurder], { terrain: world(62, 20) });
    expect(rule('advance', board, {}).piece('lunar').moved).toBe(0);
  });

  it('pull down a defence that has lost its orbit', () => {
    const station = lunar({ stats: { type: 'DEFENCE', speed: 0 }, criticals: ['ORBIT_LOST'] });
    const board = turnOf('imperial', [station, farMurder], { terrain: world(62, 20) });
    const fallen = (face) => rule('advance', board, {}, dice('orbit-lost', face)).piece('lunar');
    expect(fallen(3)).toMatchObject({ x: 53, state: 'IN_PLAY' });
    expect(fallen(6).state).toBe('DESTROYED');
  });
});
