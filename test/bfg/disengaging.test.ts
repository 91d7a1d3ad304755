import {
  along,
  belt,
  codes,
  farMurder,
  forward,
  markerAt,
  necron,
  needed,
  turn,
  turnOf,
  wolves,
} from '../support/bfg-movement.js';
import { attempt, dice, houseRule, issuesOf, refusal, rule, ship } from '../support/bfg.js';

const lunar = (more = {}) => ship('lunar', 50, 20, 0, more);
const test = (...faces) => dice('disengage-test', ...faces);
const leave = (board, unit, ...script) => rule('disengage', board, { unit }, ...script);
const neededOn = (more) => needed(leave({ ships: [lunar()], ...more }, 'lunar', test(6, 6)), 'disengage-test');
const lost = (piece) => ({ ...piece, state: 'DESTROYED', damage: 1 });

describe('the test to disengage', () => {
  it('case 3: Leadership 9 with three markers and asteroids near passes on 10, and fails on 11', () => {
    const board = {
      ships: [lunar({ leadership: 9 })],
      blastMarkers: [markerAt(54, 20), markerAt(46, 20), markerAt(50, 16)],
      terrain: [belt('ASTEROID_FIELD', 24)],
    };
    expect(leave(board, 'lunar', test(5, 5)).piece('lunar').state).toBe('OFF_TABLE');
    expect(leave(board, 'lunar', test(5, 6)).piece('lunar').state).toBe('IN_PLAY');
  });

  it('gains 1 for each marker within 5 cm', () => {
    expect(neededOn({ blastMarkers: [markerAt(54, 20), markerAt(45, 20), markerAt(50, 27)] })).toBe(9);
  });

  it('gains 3 once for terrain within 15 cm, or for a flare', () => {
    const ships = [lunar({ leadership: 6 })];
    expect(neededOn({ ships, terrain: [belt('GAS_CLOUD', 35), belt('WARP_RIFT', 5, 'rift')] })).toBe(9);
    expect(neededOn({ ships, terrain: [belt('GAS_CLOUD', 35.1)] })).toBe(6);
    expect(neededOn({ ships, sun: { flaring: true } })).toBe(9);
  });

  it('loses 1 for each enemy ship within 15 cm, but not for a hulk or a friend', () => {
    const hulk = ship('devastation', 40, 20, 0, { state: 'DRIFTING_HULK', damage: 8 });
    const ships = [lunar(), ship('murder', 65, 20), ship('carnage', 50, 35.1), ship('gothic', 50, 10), hulk];
    expect(neededOn({ ships })).toBe(6);
  });

  it('loses 1 for each enemy ordnance marker whose edge is within 15 cm', () => {
    const ordnance = [
      { id: 'salvo', side: 'chaos', kind: 'TORPEDOES', strength: 6, x: 50, y: 30 },
      { id: 'wave', side: 'chaos', kind: 'ATTACK_CRAFT', craft: ['BOMBER', 'BOMBER'], x: 40, y: 20 },
      { id: 'edge', side: 'chaos', kind: 'ATTACK_CRAFT', craft: ['BOMBER'], x: 65.5, y: 20 },
      { id: 'own', side: 'imperial', kind: 'TORPEDOES', strength: 6, x: 50, y: 10 },
    ];
    expect(neededOn({ ordnance })).toBe(3);
  });

  it("is a capital ship's own, and a failure drops it from its squadron", () => {
    const ships = [
      lunar({ squadron: 'line', leadership: 6 }),
      ship('gothic', 60, 20, 0, { squadron: 'line', leadership: 9 }),
    ];
    const ruling = leave(ships, 'lunar', test(3, 4));
    expect([ruling.outcome.disengaged, ruling.piece('lunar').squadron]).toEqual([false, undefined]);
    expect(issuesOf(() => attempt('disengage', ships, { unit: 'line' }))).toMatchObject([{ pointer: '/action/unit' }]);
  });
});

describe('disengaging in a turn', () => {
  const start = turnOf('imperial', [lunar(), ship('murder', 75, 30)]);
  const afterMove = () => rule('move', start, along('lunar', forward(10))).board;

  it('comes after the move', () => {
    expect(codes(refusal('disengage', start, { unit: 'lunar' }))).toEqual(['CANNOT_DISENGAGE']);
    expect(leave(afterMove(), 'lunar', test(3, 4)).outcome.disengaged).toBe(true);
  });

  it('is tried once, and a failure silences the guns', () => {
    const { board } = leave(afterMove(), 'lunar', test(4, 4));
    expect(codes(refusal('disengage', board, { unit: 'lunar' }))).toEqual(['ALREADY_DONE']);
    const shots = [{ shooter: 'lunar', target: 'murder', weapons: ['starboard-lances'] }];
    expect(codes(refusal('shoot', rule('advance', board, {}).board, { shots }))).toEqual(['CANNOT_FIRE']);
  });

  it('waits for the whole of an escort squadron to move', () => {
    const { board } = rule(
      'move',
      turnOf('imperial', [...wolves([30, 40, 50]), farMurder]),
      along('wolf-1', forward(25)),
    );
    expect(codes(refusal('disengage', board, { unit: 'wolf-1' }))).toEqual(['CANNOT_DISENGAGE']);
  });

  it('is compulsory for the rest of a squadron that has lost a ship over the edge', () => {
    const first = rule(
      'move',
      turnOf('imperial', [...wolves([10, 20]), farMurder]),
      along('wolf-1', turn(-90), forward(20)),
    );
    expect([first.piece('wolf-1').state, first.outcome.victoryPoints]).toEqual(['OFF_TABLE', 0]);
    const { board } = rule('move', first.board, along('wolf-2', forward(20)));
    expect(codes(refusal('advance', board, {}))).toEqual(['MUST_DISENGAGE']);
    expect(leave(board, 'wolves', test(3, 4)).outcome.victoryPoints).toBe(7);
  });

  it('is compulsory at Leadership 1, unless the ship heads for the nearest edge', () => {
    const ended = (heading) => {
      const board = turnOf('imperial', [lunar({ heading, leadershipLost: 6 }), farMurder]);
      return attempt('advance', rule('move', board, along('lunar', forward(10))).board, {});
    };
    expect(codes(ended(0).violations)).toEqual(['MUST_DISENGAGE']);
    expect(ended(180).status).toBe('RESOLVED');
  });
});

describe('victory points', () => {
  const points = (ships, unit, ...script) => leave(ships, unit, ...script).outcome.victoryPoints;

  it('are a tenth of a ship, or a quarter if it is crippled', () => {
    expect(points([lunar({ damage: 3 })], 'lunar', test(1, 1))).toBe(18);
    expect(points([lunar({ damage: 4 })], 'lunar', test(1, 1))).toBe(45);
    expect(points([lunar()], 'lunar', test(6, 6))).toBe(0);
  });

  it('are scored with no test when the stem crosses the table edge', () => {
    const sail = (distance) => rule('move', [lunar({ y: 105 })], along('lunar', forward(distance)));
    expect(sail(15).piece('lunar').state).toBe('IN_PLAY');
    expect(sail(16).outcome).toMatchObject({ victoryPoints: 18, effects: [{ unit: 'lunar', state: 'OFF_TABLE' }] });
  });

  it('count a whole escort squadron, at a quarter once half of it is lost', () => {
    const [a, b, c, d] = wolves([30, 40, 50, 60]);
    expect(points([a, b, c, lost(d)], 'wolves', test(1, 1))).toBe(14);
    expect(points([a, b, lost(c), lost(d)], 'wolves', test(1, 1))).toBe(35);
  });

  // A quarter of 105 points is 26.25 and a tenth is 10.5. Each is rounded up.
  it('round half an odd squadron down, unless crippled-squadron-rounding says up', () => {
    const [a, b, c] = wolves([30, 40, 50]);
    expect(points([a, b, lost(c)], 'wolves', test(1, 1))).toBe(27);
    const house = leave(
      [a, b, lost(c)],
      'wolves',
      test(1, 1),
      houseRule({ set: { 'crippled-squadron-rounding': 'UP' } }),
    );
    expect([house.outcome.victoryPoints, house.houseRules]).toEqual([11, ['house']]);
  });

  it.each([
    ['an undamaged ship', necron(), 20],
    ['a damaged ship', necron({ damage: 1 }), 50],
    ['a crippled ship', necron({ damage: 4 }), 100],
    ['a raider', necron({}, { type: 'ESCORT', hits: 1, points: 40 }), 10],
  ])('are dearer for Necrons, who fade out with no test: %s', (_, piece, expected) => {
    expect(points([piece], 'scythe')).toBe(expected);
  });
});
