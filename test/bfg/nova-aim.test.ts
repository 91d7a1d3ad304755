import { attempt, dice, familiarFaces, houseRule, issuesOf, refusal, rule, ship } from '../support/bfg.js';

const dominator = ship('dominator', 50, 10);
const murder = ship('murder', 50, 60, 180);
const at = (target) => ({ ship: 'dominator', target });
const aim = (x, y) => ({ ship: 'dominator', aim: { x, y } });
const nova = (...rest) => rule('nova-cannon', ...rest);
const codes = (...rest) => refusal('nova-cannon', ...rest).map(({ code }) => code);
const onTarget = dice('scatter', 6);
const oneHit = [onTarget, dice('nova-hits', 1)];
const set = (settings) => houseRule({ set: settings });
const feature = (kind, x, y, radius) => ({ id: 'feature', kind, circle: { x, y, radius } });
const salvo = (id, x, y) => ({ id, side: 'chaos', kind: 'TORPEDOES', strength: 4, x, y });

describe('who may fire a nova cannon', () => {
  it('case 12: a crippled ship cannot fire its nova cannon', () => {
    expect(refusal('nova-cannon', [{ ...dominator, damage: 4 }, murder], at('murder'))).toMatchObject([
      { code: 'CANNOT_FIRE', rule: 'crippled' },
    ]);
  });

  it.each(['ALL_AHEAD_FULL', 'COME_TO_NEW_HEADING', 'BURN_RETROS', 'BRACE_FOR_IMPACT'])('not a ship on %s', (order) => {
    expect(codes([{ ...dominator, order }, murder], at('murder'))).toEqual(['CANNOT_FIRE']);
  });

  it.each(['LOCK_ON', 'RELOAD_ORDNANCE'])('a ship on %s, with no re-roll', (order) => {
    const misses = [dice('scatter', 1), dice('scatter-direction', 90), dice('scatter-distance', 6, 6)];
    expect(nova([{ ...dominator, order }, murder], at('murder'), ...misses).outcome.touched).toEqual([]);
  });

  it('not a ship with its prow weapons out, or with no cannon', () => {
    expect(codes([{ ...dominator, criticals: ['PROW_ARMAMENT_DAMAGED'] }, murder], at('murder'))).toEqual([
      'WEAPON_DAMAGED',
    ]);
    expect(codes([{ ...dominator, profile: 'lunar' }, murder], at('murder'))).toEqual(['NO_SUCH_WEAPON']);
  });

  it('not a ship among asteroids', () => {
    const board = { ships: [dominator, murder], terrain: [feature('ASTEROID_FIELD', 50, 35, 30)] };
    expect(codes(board, at('murder'))).toEqual(['CANNOT_FIRE']);
  });

  it('not twice in a turn', () => {
    const board = { ships: [dominator, murder], turn: { activeSide: 'imperial', phase: 'SHOOTING' } };
    expect(refusal('nova-cannon', nova(board, at('murder'), ...oneHit).board, at('murder'))).toHaveLength(1);
  });
});

describe('where the template may go', () => {
  const alone = { ships: [dominator], table: { width: 180, depth: 180 } };

  it.each([
    [undefined, 32.5, 152.5],
    ['CENTRE', 30, 150],
    ['FAR_EDGE', 27.5, 147.5],
  ])('with nova-range-to %s, its centre is %d to %d cm away', (value, least, most) => {
    const rules = value ? set({ 'nova-range-to': value }) : {};
    for (const range of [least, most])
      expect(nova(alone, aim(50, 10 + range), onTarget, rules).outcome.scattered).toBe(false);
    expect(codes(alone, aim(50, 9.9 + least), rules)).toEqual(['TOO_CLOSE']);
    expect(codes(alone, aim(50, 10.1 + most), rules)).toEqual(['OUT_OF_RANGE']);
  });

  it('up to the edge of the front arc', () => {
    expect(nova(alone, aim(90, 50), onTarget).outcome.centre).toEqual({ x: 90, y: 50 });
    expect(codes(alone, aim(91, 50))).toEqual(['OUT_OF_ARC']);
  });

  it('not on a friend by name', () => {
    expect(codes([dominator, ship('lunar', 50, 60)], at('lunar'))).toEqual(['FRIENDLY_TARGET']);
  });

  it.each([
    ['off the table', aim(50, 121), '/action/aim'],
    ['nowhere', { ship: 'dominator' }, '/action/target'],
    ['in two places', { ...at('murder'), ...aim(50, 60) }, '/action/aim'],
  ])('not %s', (_, action, pointer) => {
    expect(issuesOf(() => attempt('nova-cannon', [dominator, murder], action))).toMatchObject([{ pointer }]);
  });

  it('club Nova 1: only on the centre of a ship or a marker', () => {
    const board = { ships: [dominator, murder], ordnance: [salvo('salvo', 70, 50)] };
    expect(nova(board, aim(51, 60), ...oneHit).outcome.touched).toEqual(['murder']);
    const club = attempt('nova-cannon', board, aim(51, 60), ...oneHit, familiarFaces);
    expect(club.violations).toMatchObject([{ code: 'NOT_CENTRED' }]);
    expect(club.houseRules).toEqual(['nova-centred']);
    expect(nova(board, aim(50, 60), ...oneHit, familiarFaces).outcome.touched).toEqual(['murder']);
    expect(nova(board, at('salvo'), onTarget, familiarFaces).outcome.touched).toEqual(['salvo']);
  });

  it('nova-aim alone refuses empty space', () => {
    expect(codes(alone, aim(50, 60), set({ 'nova-aim': 'CENTRED' }))).toEqual(['NOT_CENTRED']);
  });

  describe('at a squadron', () => {
    const pair = (y) => [
      dominator,
      { ...murder, y, squadron: 'pair' },
      ship('carnage', 50, y + 10, 180, { squadron: 'pair' }),
    ];

    it('on any of its ships, with no test', () => {
      expect(nova(pair(60), at('carnage'), ...oneHit).outcome.touched).toEqual(['carnage']);
    });

    it.each([at('carnage'), aim(51, 70)])('only on the nearest, where a club bars picking another', (action) => {
      expect(refusal('nova-cannon', pair(60), action, set({ 'squadron-targeting': 'NEAREST_SHIP' }))).toMatchObject([
        { code: 'NOT_NEAREST_SHIP', sources: [{ houseRule: 'house' }] },
      ]);
    });

    it('on the nearest beyond 30 cm, under NEAREST_IN_REACH but not NEAREST_SHIP', () => {
      const inReach = set({ 'squadron-targeting': 'NEAREST_IN_REACH' });
      expect(nova(pair(36), at('carnage'), ...oneHit, inReach).outcome.touched).toEqual(['carnage']);
      expect(codes(pair(36), at('carnage'), set({ 'squadron-targeting': 'NEAREST_SHIP' }))).toEqual([
        'NOT_NEAREST_SHIP',
      ]);
    });
  });
});

describe('a nova cannon and terrain', () => {
  const among = (terrain, ...ships) => ({ ships: [dominator, ...ships], terrain: [terrain] });

  it.each(['PLANET', 'MOON', 'ASTEROID_FIELD', 'WARP_RIFT'])('cannot fire through a %s', (kind) => {
    expect(codes(among(feature(kind, 50, 35, 5), murder), at('murder'))).toEqual(['NOT_IN_SIGHT']);
  });

  it('cannot fire through a hulk', () => {
    const hulk = ship('carnage', 50, 35, 0, { state: 'DRIFTING_HULK' });
    expect(codes([dominator, hulk, murder], at('murder'))).toEqual(['NOT_IN_SIGHT']);
  });

  it('fires through gas and blast markers', () => {
    const board = { ...among(feature('GAS_CLOUD', 50, 35, 5), murder), blastMarkers: [{ id: 'marker', x: 50, y: 20 }] };
    expect(nova(board, at('murder'), ...oneHit).outcome.touched).toEqual(['murder']);
  });

  it.each(['PLANET', 'ASTEROID_FIELD'])('lines the edge of a %s with D6 markers on a direct hit', (kind) => {
    const { blastMarkers } = nova(
      among(feature(kind, 50, 60, 10)),
      aim(50, 55),
      onTarget,
      dice('nova-debris', 4),
    ).board;
    expect(blastMarkers).toHaveLength(4);
    for (const { x, y } of blastMarkers) expect(Math.hypot(x - 50, y - 60)).toBeCloseTo(10);
    expect(blastMarkers[0]).toMatchObject({ x: 50, y: 50 });
  });

  it.each([at('murder'), aim(50, 60), aim(50, 59)])('cannot reach a ship inside an asteroid field', (action) => {
    expect(codes(among(feature('ASTEROID_FIELD', 50, 60, 10), murder), action)).toEqual(['NOT_IN_SIGHT']);
  });

  it("cannot reach a ship behind a planet by aiming at the planet's far edge", () => {
    expect(codes(among(feature('PLANET', 50, 49, 10), murder), aim(50, 58.5))).toEqual(['NOT_IN_SIGHT']);
  });

  it('reaches a ship whose stem is on a planet', () => {
    expect(nova(among(feature('PLANET', 50, 55, 10), murder), aim(50, 59), ...oneHit).outcome.touched).toEqual([
      'murder',
    ]);
  });
});

describe('a nova cannon and target priority', () => {
  const carnage = ship('carnage', 70, 50);
  const [passes, fails] = [dice('priority-test', 3, 4), dice('priority-test', 4, 4)];

  it('needs a test to fire past a nearer enemy, and must aim at it on a failure', () => {
    expect(nova([dominator, murder, carnage], at('murder'), passes, ...oneHit).outcome.touched).toEqual(['murder']);
    expect(nova([dominator, murder, carnage], at('murder'), fails, ...oneHit).outcome.touched).toEqual(['carnage']);
  });

  it.each([
    ['inside 30 cm', { x: 55, y: 35 }],
    ['out of arc', { x: 90, y: 20 }],
    ['that is a hulk', { state: 'DRIFTING_HULK' }],
  ])('ignores a nearer enemy %s', (_, more) => {
    expect(
      nova([dominator, murder, { ...carnage, ...more }], at('murder'), ...oneHit).stepsFor('priority-test'),
    ).toEqual([]);
  });

  it('is not dodged by aiming just short of the farther ship', () => {
    // The Carnage is 49.2 cm away, the Murder 50, and the template's centre 48.
    const board = [dominator, murder, { ...carnage, y: 55 }];
    expect(nova(board, aim(50, 58), fails, ...oneHit).outcome.touched).toEqual(['carnage']);
  });

  it('needs no test to fire at the nearest ordnance, but does to skip it', () => {
    const board = { ships: [dominator, carnage], ordnance: [salvo('near', 40, 70), salvo('far', 60, 90)] };
    expect(nova(board, at('near'), onTarget).outcome.touched).toEqual(['near']);
    expect(nova(board, at('far'), fails, onTarget).outcome.touched).toEqual(['near']);
  });
});
