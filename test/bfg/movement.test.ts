import {
  along,
  belt,
  codes,
  farMurder,
  forward,
  markerAt,
  noCriticals,
  turn,
  turnOf,
} from '../support/bfg-movement.js';
import { asking, attempt, dice, familiarFaces, houseRule, issuesOf, refusal, rule, ship } from '../support/bfg.js';

const lunar = (more = {}) => ship('lunar', 50, 20, 0, more);
const moved = (board, ...path) => rule('move', board, along('lunar', ...path)).piece('lunar');
const refused = (board, ...path) => refusal('move', board, along('lunar', ...path));
const withMarker = (piece, y) => ({ ships: [piece], blastMarkers: [markerAt(50, y)] });

describe('speed', () => {
  it('runs from half to full', () => {
    expect(moved([lunar()], forward(10))).toMatchObject({ x: 50, y: 30, moved: 10 });
    expect(moved([lunar()], forward(20)).y).toBe(40);
    expect(refused([lunar()], forward(9.9))).toMatchObject([{ code: 'TOO_SHORT', measured: 9.9, allowed: 10 }]);
    expect(refused([lunar()], forward(20.1))).toMatchObject([{ code: 'TOO_FAR', measured: 20.1, allowed: 20 }]);
  });

  it.each([
    ['crippled', { damage: 4 }, 15],
    ['one hit short of crippled', { damage: 3 }, 20],
    ['with its thrusters damaged twice', { criticals: ['THRUSTERS_DAMAGED', 'THRUSTERS_DAMAGED'] }, 10],
    ['on Burn Retros', { order: 'BURN_RETROS' }, 10],
    ['crippled on Burn Retros', { damage: 4, order: 'BURN_RETROS' }, 7.5],
  ])('of a Lunar %s', (_, state, allowed) => {
    expect(refused([lunar(state)], forward(21))).toMatchObject([{ code: 'TOO_FAR', allowed }]);
  });

  it('is not checked by other ships', () => {
    expect(moved([lunar(), ship('murder', 50, 30), ship('gothic', 50, 40)], forward(20))).toMatchObject({
      y: 40,
      damage: 0,
    });
  });

  it('is nothing for a fixed defence, or for ships locked in a boarding action', () => {
    expect(codes(refused([lunar({ stats: { type: 'DEFENCE', speed: 0 } })], forward(1)))).toEqual(['CANNOT_MOVE']);
    const boarder = ship('murder', 53.2, 20, 0, { boarding: { target: 'lunar', rounds: 1 } });
    expect(codes(refused([lunar(), boarder], forward(10)))).toEqual(['CANNOT_MOVE']);
  });
});

describe('the minimum move', () => {
  const carnage = (more) => ship('carnage', 50, 20, 0, more);
  const sail = (distance) => along('carnage', forward(distance));
  const wreck = withMarker(carnage({ damage: 4, criticals: ['THRUSTERS_DAMAGED'] }), 18);

  it('case 41: a crippled Carnage with damaged thrusters and a marker in contact moves exactly 5 cm', () => {
    for (const ruleset of [{}, familiarFaces]) {
      expect(rule('move', wreck, sail(5), ruleset).piece('carnage').y).toBe(25);
      expect(refusal('move', wreck, sail(4.9), ruleset)).toMatchObject([{ code: 'TOO_SHORT', allowed: 5 }]);
      expect(refusal('move', wreck, sail(5.1), ruleset)).toMatchObject([{ code: 'TOO_FAR', allowed: 5 }]);
    }
  });

  it('club Movement 2: a crippled Carnage still owes 12.5 cm, where the other reading asks 10', () => {
    const ships = [carnage({ damage: 4 })];
    for (const ruleset of [{}, familiarFaces])
      expect(refusal('move', ships, sail(10), ruleset)).toMatchObject([{ code: 'TOO_SHORT', allowed: 12.5 }]);
    const other = rule('move', ships, sail(10), houseRule({ set: { 'minimum-move': 'HALF_DAMAGED_SPEED' } }));
    expect([other.outcome.distance, other.houseRules]).toEqual([10, ['house']]);
  });

  it('is not lowered by blast markers under either reading', () => {
    for (const ruleset of [{}, houseRule({ set: { 'minimum-move': 'HALF_DAMAGED_SPEED' } })])
      expect(refusal('move', withMarker(carnage(), 18), sail(10), ruleset)).toMatchObject([{ allowed: 12.5 }]);
  });

  it('is nothing on Burn Retros, which also turns on the spot', () => {
    expect(moved([lunar({ order: 'BURN_RETROS' })], turn(-45))).toMatchObject({ y: 20, heading: 315, moved: 0 });
  });
});

describe('turning', () => {
  it('takes the ship off on its new heading', () => {
    const { x, y, heading } = moved([lunar()], forward(10), turn(30), forward(10));
    expect([x, heading]).toEqual([55, 30]);
    expect(y).toBeCloseTo(38.66);
  });

  it.each([
    ['CRUISER', 10],
    ['BATTLESHIP', 15],
  ])('needs a run-up: a %s, %i cm', (type, allowed) => {
    const ships = [lunar({ stats: { type } })];
    expect(moved(ships, forward(allowed), turn(45)).heading).toBe(45);
    expect(refused(ships, forward(allowed - 1), turn(45), forward(2))).toMatchObject([
      { code: 'RUN_UP_TOO_SHORT', allowed },
    ]);
  });

  it('needs none of an escort', () => {
    const ruling = rule('move', [ship('sword', 50, 20)], along('sword', turn(-90), forward(25)));
    expect(ruling.piece('sword')).toMatchObject({ x: 25, y: 20, heading: 270 });
  });

  it('is done once, and no sharper than the profile', () => {
    expect(refused([lunar()], forward(10), turn(-46))).toMatchObject([{ code: 'TURN_TOO_SHARP', allowed: 45 }]);
    expect(codes(refused([lunar()], forward(10), turn(10), forward(10), turn(10)))).toEqual(['TOO_MANY_TURNS']);
  });

  it('case 4: on Come To New Heading, a second turn needs 10 cm more', () => {
    const ships = [lunar({ order: 'COME_TO_NEW_HEADING' })];
    expect(moved(ships, forward(10), turn(45), forward(10), turn(45)).heading).toBe(90);
    expect(refused(ships, forward(10), turn(45), forward(9), turn(45))).toMatchObject([
      { code: 'RUN_UP_TOO_SHORT', measured: 9, allowed: 10 },
    ]);
  });

  it.each(['LOCK_ON', 'ALL_AHEAD_FULL'])('is barred on %s', (order) => {
    expect(codes(refused([lunar({ order })], forward(10), turn(5)))).toEqual(['TOO_MANY_TURNS']);
  });

  it.each(['RELOAD_ORDNANCE', 'BRACE_FOR_IMPACT'])('is as usual on %s', (order) => {
    expect(moved([lunar({ order })], forward(10), turn(45)).heading).toBe(45);
  });

  it('is barred by a damaged engine room', () => {
    const ships = [lunar({ criticals: ['ENGINE_ROOM_DAMAGED'] })];
    expect(refused(ships, forward(10), turn(5))).toMatchObject([{ code: 'TURN_TOO_SHARP', allowed: 0 }]);
  });

  it('is lost to an engine room that is damaged on the way', () => {
    const board = { ships: [lunar()], terrain: [belt('ASTEROID_FIELD', 25)] };
    const rocks = [
      dice('asteroid-test', 6, 6),
      dice('asteroid-hits', 3),
      dice('critical-check', 6),
      dice('critical-table', 3, 3),
    ];
    const ruling = rule('move', board, along('lunar', forward(10), turn(45), forward(5)), ...rocks);
    expect(ruling.piece('lunar')).toMatchObject({ x: 50, y: 35, heading: 0, criticals: ['ENGINE_ROOM_DAMAGED'] });
  });
});

describe('All Ahead Full', () => {
  const order = 'ALL_AHEAD_FULL';
  const ten = dice('all-ahead-full', 1, 2, 3, 4);

  it.each([[[]], [[forward(5)]], [[forward(99)]]])('goes exactly its speed and 4D6, given the path %j', (path) => {
    expect(rule('move', [lunar({ order })], along('lunar', ...path), ten).outcome.distance).toBe(30);
  });

  it('rolls 5D6 for a Dauntless', () => {
    const ships = [ship('dauntless', 50, 20, 0, { order })];
    expect(rule('move', ships, along('dauntless'), ten, dice('all-ahead-full', 5)).outcome.distance).toBe(40);
  });

  it('refuses another length once the distance is known', () => {
    expect(refused([lunar({ order, extraMove: 10 })], forward(29))).toMatchObject([{ code: 'TOO_SHORT', allowed: 30 }]);
  });

  it('loses 5 cm to a marker, or stops on one that is in its last 5', () => {
    const distance = (y) => rule('move', withMarker(lunar({ order }), y), along('lunar'), ten).outcome.distance;
    // A base of radius 1.6 touches a marker of radius 1.25 when their centres are 2.85 apart.
    expect([distance(30), distance(50), distance(53)]).toEqual([25, 27.15, 30]);
  });
});

describe('blast markers and gas', () => {
  it.each([
    ['markers on the path', { blastMarkers: [markerAt(50, 26), markerAt(50, 30)] }],
    ['a marker that it is leaving', { blastMarkers: [markerAt(50, 17.15)] }],
    ['a gas cloud', { terrain: [belt('GAS_CLOUD', 25)] }],
    ['a marker and a cloud', { blastMarkers: [markerAt(50, 24)], terrain: [belt('GAS_CLOUD', 28)] }],
  ])('cost 5 cm once: %s', (_, more) => {
    const board = { ships: [lunar()], ...more };
    expect(moved(board, forward(15))).toMatchObject({ y: 35, damage: 0 });
    expect(refused(board, forward(16))).toMatchObject([{ code: 'TOO_FAR', allowed: 15 }]);
  });

  it('cost nothing to a ship that steers clear', () => {
    expect(moved(withMarker(lunar(), 38), forward(10), turn(45), forward(10)).moved).toBe(20);
  });

  it('damage a ship with collapsed shields on a 6, rolled once', () => {
    const board = {
      ships: [lunar({ criticals: ['SHIELDS_COLLAPSE'] })],
      blastMarkers: [markerAt(50, 25), markerAt(50, 32)],
    };
    const damage = (...script) => rule('move', board, along('lunar', forward(15)), ...script).piece('lunar').damage;
    expect(damage(dice('blast-marker-damage', 6), noCriticals(1))).toBe(1);
    expect(damage(dice('blast-marker-damage', 5))).toBe(0);
  });

  it('do not damage a ship whose shields are only overloaded', () => {
    const board = { ships: [lunar()], blastMarkers: [markerAt(52, 20), markerAt(48, 20)] };
    expect(rule('move', board, along('lunar', forward(15))).stepsFor('blast-marker-damage')).toEqual([]);
  });
});

describe('a move', () => {
  const start = turnOf('imperial', [lunar(), farMurder]);

  it('is made once in a turn, and as often as asked without one', () => {
    const again = (board) =>
      attempt('move', rule('move', board, along('lunar', forward(10))).board, along('lunar', forward(10)));
    expect(codes(again(start).violations)).toEqual(['ALREADY_DONE']);
    expect(again([lunar()]).piece('lunar')).toMatchObject({ y: 40 });
    expect(again([lunar()]).piece('lunar').thisTurn).toBeUndefined();
  });

  it("belongs to its own side's Movement Phase, which cannot end without it", () => {
    expect(codes(refusal('move', start, along('murder', forward(13))))).toEqual(['WRONG_SIDE']);
    expect(codes(refused({ ...start, turn: { activeSide: 'imperial', phase: 'ORDNANCE' } }, forward(10)))).toEqual([
      'WRONG_PHASE',
    ]);
    expect(refusal('advance', start, {})).toMatchObject([{ code: 'MUST_MOVE', unit: 'lunar', allowed: 10 }]);
  });

  it('sets off enemy torpedoes at the point where it touches them', () => {
    const ordnance = [{ id: 'salvo', side: 'chaos', kind: 'TORPEDOES', strength: 2, x: 50, y: 30, heading: 180 }];
    const { pending, steps } = attempt('move', { ships: [lunar()], ordnance }, along('lunar', forward(20)), asking);
    expect(pending).toMatchObject({ for: 'brace', unit: 'lunar' });
    expect(steps.find(({ target }) => target === 'salvo').measurement.value).toBe(8.4);
  });

  it('rejects a leg that is two things at once', () => {
    const issues = issuesOf(() => attempt('move', [lunar()], along('lunar', { forward: 10, turn: 45 })));
    expect(issues).toMatchObject([{ pointer: '/action/path/0' }]);
  });
});
