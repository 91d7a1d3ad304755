import { asking, choose, dice, familiarFaces, houseRule, issuesOf, rule, ship } from '../support/bfg.js';
import {
  batteries,
  diceOf,
  feature,
  firer,
  gunship,
  lances,
  marker,
  misses,
  refusedShot,
  shoot,
  shootingPhase,
  shot,
  toStarboard,
  tryToShoot,
} from '../support/bfg-gunnery.js';

const broadside = shot('murder', 'lunar', 'starboard-batteries');
const measure = (board, from, target, ...script) => rule('measure', board, { ship: from, target }, ...script).outcome;

describe('range and arc', () => {
  it('a weapon reaches exactly its range, stem to stem', () => {
    expect(diceOf([firer('murder'), toStarboard('lunar', 45)], broadside)).toBe(5);
    expect(refusedShot([firer('murder'), toStarboard('lunar', 45.1)], broadside)).toMatchObject([
      { code: 'OUT_OF_RANGE', rule: 'arcs', measured: expect.closeTo(45.1), allowed: 45, scale: 'CENTIMETRES' },
    ]);
  });

  it('a target dead ahead is 90° from the middle of the right arc', () => {
    expect(refusedShot([firer('murder'), ship('lunar', 90, 80)], broadside)).toMatchObject([
      { code: 'OUT_OF_ARC', measured: 90, allowed: 45, scale: 'DEGREES' },
    ]);
  });

  it.each([
    [70, 60, 'PENDING'],
    [90, 80, 'PENDING'],
    [110, 60, 'PENDING'],
    [90, 40, 'ILLEGAL'],
  ])("a Carnage's prow batteries at (%i, %i) are %s", (x, y, status) => {
    const ruling = tryToShoot([firer('carnage'), ship('lunar', x, y)], shot('carnage', 'lunar', 'prow-batteries'));
    expect(ruling.status).toBe(status);
  });

  it('a refusal lists every fault, and uses no dice', () => {
    const board = [firer('murder'), toStarboard('lunar', 50)];
    const fire = shot('murder', 'lunar', 'starboard-batteries', 'prow-lances');
    const ruling = tryToShoot(board, fire, misses('battery-hit', 5));
    expect(ruling.violations.map(({ code }) => code)).toEqual(['OUT_OF_RANGE', 'OUT_OF_ARC']);
    expect(ruling.steps.filter(({ faces }) => faces)).toEqual([]);
  });
});

describe('boundaries', () => {
  const onTheBow = [firer('murder'), ship('lunar', 105, 75, 225)];

  it("a target on the line between the firer's arcs is in either, but not both", () => {
    expect(diceOf(onTheBow, broadside)).toBe(7);
    expect(diceOf(onTheBow, shot('murder', 'lunar', 'prow-lances'))).toBe(2);
    expect(refusedShot(onTheBow, shot('murder', 'lunar', 'starboard-batteries', 'prow-lances'))).toMatchObject([
      { code: 'TARGET_IN_TWO_ARCS' },
    ]);
  });

  it('nor may it change arcs between two actions of a turn', () => {
    const { board } = shoot({ ships: onTheBow, turn: shootingPhase('chaos') }, broadside, misses('battery-hit', 7));
    expect(refusedShot(board, shot('murder', 'lunar', 'prow-lances'))).toMatchObject([{ code: 'TARGET_IN_TWO_ARCS' }]);
  });

  it("on the line between the target's arcs, the firer picks the aspect and the armour with it", () => {
    const board = [firer('murder'), ship('lunar', 112, 60, 315)];
    expect(tryToShoot(board, broadside, asking).pending).toMatchObject({
      for: 'target-aspect',
      side: 'chaos',
      options: [{ id: 'CLOSING' }, { id: 'ABEAM' }],
    });
    const needed = (aspect, count) =>
      shoot(board, broadside, choose('target-aspect', aspect), misses('battery-hit', count)).stepsFor('battery-hit')[0]
        .needed;
    expect(needed('CLOSING', 7)).toBe(6);
    expect(needed('ABEAM', 4)).toBe(5);
  });

  it('lances are not asked for an aspect', () => {
    const board = [gunship([lances(1)]), ship('lunar', 112, 60, 315)];
    expect(tryToShoot(board, shot('gunship', 'lunar', 'starboard-lances'), asking).pending.for).toBe('brace');
  });

  it('boundary-armour settles which armour a pulse meets on the line', () => {
    const board = [
      gunship([{ kind: 'STAR_PULSE_GENERATOR' }], { specialRules: ['NECRON'] }),
      ship('lunar', 100, 60, 315),
    ];
    const pulse = (...script) => rule('star-pulse', board, { ship: 'gunship' }, dice('star-pulse-hit', 1), ...script);
    expect(pulse().stepsFor('star-pulse-hit')).toMatchObject([{ needed: 5 }]);
    expect(pulse(houseRule({ set: { 'boundary-armour': 'HIGHER' } })).stepsFor('star-pulse-hit')).toMatchObject([
      { needed: 6, sources: [{ houseRule: 'house' }] },
    ]);
  });
});

describe('line of fire', () => {
  const range = (more) => ({ ...more, ships: [firer('murder'), toStarboard('lunar', 22), ...(more.ships ?? [])] });
  const blocked = [{ code: 'NOT_IN_SIGHT', rule: 'line-of-fire' }];

  it.each(['PLANET', 'MOON', 'ASTEROID_FIELD', 'WARP_RIFT'])('a %s blocks the line that it cuts', (kind) => {
    expect(refusedShot(range({ terrain: [feature(kind, 101, 63, 4)] }), broadside)).toMatchObject(blocked);
    expect(diceOf(range({ terrain: [feature(kind, 101, 64.1, 4)] }), broadside)).toBe(7);
  });

  it.each(['DRIFTING_HULK', 'BLAZING_HULK'])("a %s's base blocks it", (state) => {
    const hulk = (y) => range({ ships: [ship('gothic', 101, y, 0, { state })] });
    expect(refusedShot(hulk(61.5), broadside)).toMatchObject(blocked);
    expect(diceOf(hulk(61.7), broadside)).toBe(7);
  });

  it('a live ship does not', () => {
    expect(diceOf(range({ ships: [ship('carnage', 101, 60)] }), broadside)).toBe(7);
  });

  it('a planet hides no ship whose stem is on it', () => {
    expect(diceOf(range({ terrain: [feature('PLANET', 108, 60, 5)] }), broadside)).toBe(7);
    expect(diceOf(range({ terrain: [feature('PLANET', 94, 60, 5)] }), broadside)).toBe(7);
    expect(refusedShot(range({ terrain: [feature('PLANET', 106, 60, 5)] }), broadside)).toMatchObject(blocked);
  });

  describe('among asteroids', () => {
    const inField = (distance, more = {}, radius = 20) => ({
      ships: [firer('murder', more), toStarboard('lunar', distance)],
      terrain: [feature('ASTEROID_FIELD', 90, 60, radius)],
    });

    it('range is 10 cm, with no shift for it', () => {
      expect(diceOf(inField(10), broadside)).toBe(7);
      expect(refusedShot(inField(11), broadside)).toMatchObject([{ code: 'OUT_OF_RANGE', measured: 11, allowed: 10 }]);
    });

    it('nothing fires out of the field or into it', () => {
      expect(refusedShot(inField(9, {}, 5), broadside)).toMatchObject(blocked);
      expect(refusedShot(range({ terrain: [feature('ASTEROID_FIELD', 112, 60, 5)] }), broadside)).toMatchObject(
        blocked,
      );
    });

    it.each([{ damage: 4 }, { order: 'BRACE_FOR_IMPACT' }])('a ship with %j cannot fire', (more) => {
      expect(refusedShot(inField(8, more), broadside)).toMatchObject([
        { code: 'CANNOT_FIRE', rule: 'fire-in-asteroids' },
      ]);
    });
  });
});

describe('who may fire at what', () => {
  it.each([
    ['NOT_IN_PLAY', { state: 'DRIFTING_HULK' }, {}],
    ['TARGET_NOT_ON_TABLE', {}, { state: 'OFF_TABLE' }],
    ['FRIENDLY_TARGET', {}, { side: 'chaos' }],
    ['FRIENDLY_TARGET', {}, { side: 'chaos', state: 'DRIFTING_HULK' }],
    ['WEAPON_DAMAGED', { criticals: ['STARBOARD_ARMAMENT_DAMAGED'] }, {}],
    ['CANNOT_FIRE', { boarding: { target: 'lunar' } }, {}],
    ['CANNOT_FIRE', {}, { boarding: { target: 'murder', rounds: 1 } }],
  ])('%s: firer %j, target %j', (code, own, other) => {
    expect(refusedShot([firer('murder', own), toStarboard('lunar', 22, 'closing', other)], broadside)).toMatchObject([
      { code },
    ]);
  });

  it('Necrons may fire at their own hulk', () => {
    const hulk = toStarboard('lunar', 22, 'closing', { side: 'chaos', state: 'DRIFTING_HULK' });
    expect(diceOf([firer('murder', { specialRules: ['NECRON'] }), hulk], broadside)).toBe(7);
  });

  it.each([
    ['WRONG_SIDE', shootingPhase('imperial')],
    ['WRONG_PHASE', { activeSide: 'chaos', phase: 'MOVEMENT' }],
    ['TOO_LATE', { ...shootingPhase('chaos'), stage: 'LAUNCHES' }],
  ])('%s with the turn at %j', (code, turn) => {
    expect(refusedShot({ ships: [firer('murder'), toStarboard('lunar', 22)], turn }, broadside)).toMatchObject([
      { code },
    ]);
  });

  it('a ship has finished firing once another begins', () => {
    const ships = [gunship([lances(1), batteries(6)]), ship('murder', 90, 65), toStarboard('lunar', 22)];
    const shots = [shot('gunship', 'lunar', 'starboard-lances'), broadside];
    const { board } = shoot(
      { ships, turn: shootingPhase('chaos') },
      shots,
      misses('lance-hit', 1),
      misses('battery-hit', 7),
    );
    expect(refusedShot(board, shot('gunship', 'lunar', 'starboard-batteries'))).toMatchObject([
      { code: 'FIRE_FINISHED' },
    ]);
  });

  it.each([
    [['starboard-lance'], '/action/shots/0/weapons/0', /starboard-lances/],
    [['prow-torpedoes'], '/action/shots/0/weapons/0', /action of its own/],
    [['port-lances', 'port-lances'], '/action/shots/0/weapons/1', /twice/],
    [[], '/action/shots/0/weapons', /at least one/],
  ])('the weapons %j are a malformed request', (weapons, pointer, message) => {
    const issues = issuesOf(() =>
      tryToShoot([firer('lunar'), toStarboard('murder', 22)], shot('lunar', 'murder', ...weapons)),
    );
    expect(issues).toEqual([{ pointer, message: expect.stringMatching(message) }]);
  });
});

describe('measuring', () => {
  it('gives the range, bearing, arc and aspect', () => {
    expect(measure([firer('murder'), toStarboard('lunar', 22, 'moving away')], 'murder', 'lunar')).toEqual({
      range: 22,
      bearing: 90,
      arcs: ['RIGHT'],
      aspects: ['MOVING_AWAY'],
      inContact: false,
      effects: [],
    });
  });

  it('gives both sides of a boundary', () => {
    expect(measure([firer('murder'), ship('lunar', 100, 70, 180)], 'murder', 'lunar')).toMatchObject({
      bearing: 45,
      arcs: ['FRONT', 'RIGHT'],
      aspects: ['CLOSING', 'ABEAM'],
    });
  });

  it('names what blocks the line, which a hulk at either end does not', () => {
    const board = [
      firer('murder'),
      toStarboard('gothic', 10, 'abeam', { state: 'DRIFTING_HULK' }),
      toStarboard('lunar', 22),
    ];
    expect(measure(board, 'murder', 'lunar').blockedBy).toBe('gothic');
    expect(measure(board, 'murder', 'gothic').blockedBy).toBeUndefined();
    expect(measure(board, 'gothic', 'murder').blockedBy).toBeUndefined();
  });

  it('a ship that has left the table is in contact with nothing', () => {
    const board = [firer('murder', { state: 'OFF_TABLE' }), toStarboard('lunar', 1)];
    expect(measure(board, 'murder', 'lunar').inContact).toBe(false);
  });

  it('club General 1: touching, overlapping and standing on are all contact', () => {
    for (const rules of [{}, familiarFaces]) {
      const contact = (range) =>
        measure([firer('murder'), toStarboard('lunar', range)], 'murder', 'lunar', rules).inContact;
      expect([3.3, 3.2, 2, 0].map(contact)).toEqual([false, true, true, true]);
      const shifts = (x) => {
        const board = { ships: [firer('murder'), toStarboard('lunar', 22)], blastMarkers: [marker(x, 60)] };
        return diceOf(board, broadside, rules) < 7;
      };
      expect([115, 114.85, 114].map(shifts)).toEqual([false, true, true]);
    }
  });

  it("club General 2: a player measures at any time, even in the enemy's turn, and nothing changes", () => {
    const turn = { activeSide: 'imperial', phase: 'END' };
    const board = { ships: [firer('murder'), toStarboard('lunar', 70)], turn };
    for (const rules of [{}, familiarFaces]) {
      const ruling = rule('measure', board, { ship: 'murder', target: 'lunar' }, rules);
      expect(ruling.outcome.range).toBe(70);
      expect(ruling.board).toMatchObject(board);
    }
  });
});
