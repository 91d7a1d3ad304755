import { asking, attempt, choose, dice, familiarFaces, houseRule, refusal, rule, ship } from '../support/bfg.js';

const shieldless = { criticals: ['SHIELDS_COLLAPSE'] };
const murder = (more = {}) => ship('murder', 50, 50, 0, more);
const lunar = (more = {}) => ship('lunar', 60, 50, 0, { ...shieldless, ...more });
const sword = (more = {}) => ship('sword', 60, 50, 0, { stats: { shields: 0 }, ...more });
const between = ([{ id: from }, { id: target }]) => ({ ship: from, target });
const raid = (ships, face, ...script) => rule('teleport', ships, between(ships), dice('hit-and-run', face), ...script);
const refused = (ships, ...script) => refusal('teleport', ships, between(ships), ...script).map(({ code }) => code);
const criticalsOf = ({ outcome }) => outcome.effects.flatMap(({ criticals }) => criticals);
const marines = { specialRules: ['SPACE_MARINE_CREW'] };

describe('a hit-and-run raid', () => {
  it.each([
    [1, [], 0],
    // A Lunar has no dorsal weapons, so the 2 moves up.
    [2, ['STARBOARD_ARMAMENT_DAMAGED'], 0],
    [3, ['STARBOARD_ARMAMENT_DAMAGED'], 0],
    [4, ['PORT_ARMAMENT_DAMAGED'], 0],
    [5, ['PROW_ARMAMENT_DAMAGED'], 0],
    [6, ['ENGINE_ROOM_DAMAGED'], 1],
  ])('of %i gives %j and %i damage', (face, criticals, damage) => {
    const ruling = raid([murder(), lunar()], face);
    expect([criticalsOf(ruling), ruling.piece('lunar').damage]).toEqual([criticals, damage]);
  });

  it('destroys an escort on 4+', () => {
    expect(raid([murder(), sword()], 3).piece('sword').state).toBe('IN_PLAY');
    expect(raid([murder(), sword()], 4).piece('sword').state).toBe('DESTROYED');
  });

  it('follows hit-and-run-against-escorts', () => {
    const ruling = raid([murder(), sword()], 2, houseRule({ set: { 'hit-and-run-against-escorts': 2 } }));
    expect([ruling.piece('sword').state, ruling.houseRules]).toEqual(['DESTROYED', ['house']]);
  });

  it('rolls for catastrophic damage if it takes the last hit', () => {
    expect(raid([murder(), lunar({ damage: 7 })], 6, dice('catastrophic-table', 3, 4)).piece('lunar').state).toBe(
      'BLAZING_HULK',
    );
  });

  it('lets the target brace before the roll, and save on 4+', () => {
    const ships = [murder(), lunar()];
    expect(attempt('teleport', ships, between(ships), asking).pending).toMatchObject({ for: 'brace', unit: 'lunar' });
    const braced = (save) =>
      raid(ships, 5, choose('brace', 'YES'), dice('command-check', 3, 3), dice('brace-save', save));
    expect(criticalsOf(braced(4))).toEqual([]);
    expect(criticalsOf(braced(3))).toEqual(['PROW_ARMAMENT_DAMAGED']);
  });

  it("is saved by a holofield on 2+, and otherwise read on the target's own table", () => {
    const ships = [murder(), ship('shadow', 60, 50)];
    const saved = raid(ships, 5, dice('holofield-save', 2));
    expect([criticalsOf(saved), saved.board.blastMarkers.length]).toEqual([[], 1]);
    expect(criticalsOf(raid(ships, 5, dice('holofield-save', 1)))).toEqual(['MAST_LINES_SEVERED']);
  });

  it('is not saved by a reactive hull', () => {
    expect(criticalsOf(raid([murder(), lunar({ stats: { hullSave: 4 } })], 5))).toEqual(['PROW_ARMAMENT_DAMAGED']);
  });

  it.each(['DARK_ELDAR', 'ASPECT_WARRIORS', 'SPACE_MARINE_CREW'])('by %s adds 1', (crew) => {
    const raider = murder({ specialRules: [crew] });
    expect(criticalsOf(raid([raider, lunar()], 1))).toEqual(['STARBOARD_ARMAMENT_DAMAGED']);
    expect(criticalsOf(raid([raider, lunar()], 6))).toEqual(['FIRE']);
    expect(raid([raider, sword()], 3).piece('sword').state).toBe('DESTROYED');
  });

  it('on Space Marines loses 1', () => {
    expect(criticalsOf(raid([murder(), lunar(marines)], 2))).toEqual([]);
    expect(criticalsOf(raid([murder(), lunar(marines)], 6))).toEqual(['PROW_ARMAMENT_DAMAGED']);
    expect(raid([murder(), sword(marines)], 4).piece('sword').state).toBe('IN_PLAY');
  });

  it('between two Marine crews shows both modifiers', () => {
    expect(raid([murder(marines), lunar(marines)], 4).stepsFor('hit-and-run')).toMatchObject([
      { total: 4, modifiers: [{ value: 1 }, { value: -1 }] },
    ]);
  });

  it('works on the Mark of Nurgle', () => {
    expect(criticalsOf(raid([murder(), lunar({ specialRules: ['MARK_OF_NURGLE'] })], 4))).toEqual([
      'PORT_ARMAMENT_DAMAGED',
    ]);
  });
});

describe('a teleport attack', () => {
  it('club Misc 1: it works on Lock On and Reload Ordnance', () => {
    for (const order of ['LOCK_ON', 'RELOAD_ORDNANCE']) {
      expect(criticalsOf(raid([murder({ order }), lunar()], 4))).toEqual(['PORT_ARMAMENT_DAMAGED']);
      expect(criticalsOf(raid([murder({ order }), lunar()], 4, familiarFaces))).toEqual(['PORT_ARMAMENT_DAMAGED']);
    }
  });

  it.each(['ALL_AHEAD_FULL', 'COME_TO_NEW_HEADING', 'BURN_RETROS', 'BRACE_FOR_IMPACT'])('is barred on %s', (order) => {
    expect(refused([murder({ order }), lunar()])).toEqual(['CANNOT_TELEPORT']);
    expect(refused([murder({ order }), lunar()], familiarFaces)).toEqual(['CANNOT_TELEPORT']);
  });

  it('is barred to a crippled ship, an escort and a one-hit defence', () => {
    const spent = lunar({ damage: 7 });
    expect(refused([murder({ damage: 4 }), spent])).toEqual(['CANNOT_TELEPORT']);
    expect(refused([ship('cobra', 50, 50, 0, { side: 'chaos' }), spent])).toEqual(['CANNOT_TELEPORT']);
    expect(refused([murder({ stats: { type: 'DEFENCE', hits: 1 } }), spent])).toEqual(['CANNOT_TELEPORT']);
  });

  it('reaches 10 cm, stem to stem', () => {
    expect(refused([murder(), lunar({ x: 60.1 })])).toEqual(['OUT_OF_RANGE']);
  });

  it('needs as many hits left as the target', () => {
    expect(refused([murder({ damage: 1 }), lunar()])).toEqual(['TARGET_TOO_STRONG']);
  });

  it('needs every shield down', () => {
    const ships = [murder(), ship('lunar', 60, 50)];
    const blastMarkers = [
      { id: 'one', x: 60, y: 52.8 },
      { id: 'two', x: 60, y: 47.2 },
    ];
    expect(refusal('teleport', { ships, blastMarkers: blastMarkers.slice(1) }, between(ships))).toMatchObject([
      { code: 'SHIELDS_UP', measured: 1 },
    ]);
    expect(criticalsOf(rule('teleport', { ships, blastMarkers }, between(ships), dice('hit-and-run', 4)))).toEqual([
      'PORT_ARMAMENT_DAMAGED',
    ]);
  });

  it("is made once, in the ship's own End Phase, before repairs", () => {
    const ships = [murder(), lunar()];
    const why = (board) => refusal('teleport', board, between(ships)).map(({ code }) => code);
    const turn = { activeSide: 'chaos', phase: 'END' };
    expect(why({ ships, turn: { ...turn, phase: 'SHOOTING' } })).toEqual(['WRONG_PHASE']);
    expect(why({ ships, turn: { ...turn, activeSide: 'imperial' } })).toEqual(['WRONG_SIDE']);
    expect(why(rule('end-phase', { ships, turn }, {}).board)).toEqual(['TOO_LATE']);
    expect(why(rule('teleport', { ships, turn }, between(ships), dice('hit-and-run', 1)).board)).toEqual([
      'ALREADY_DONE',
    ]);
  });
});

it('a Tau crew makes no teleport attack', () => {
  expect(refused([murder({ specialRules: ['TAU_CREW'] }), lunar()])).toEqual(['CANNOT_TELEPORT']);
});
