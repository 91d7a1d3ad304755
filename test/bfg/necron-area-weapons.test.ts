import { attempt, choose, dice, familiarFaces, houseRule, refusal, rule, ship } from '../support/bfg.js';

const necron = (more = {}, generators = 1) => ({
  id: 'tombship',
  side: 'necron',
  x: 50,
  y: 50,
  specialRules: ['NECRON'],
  stats: {
    type: 'BATTLESHIP',
    hits: 12,
    armour: 6,
    hullSave: 4,
    weapons: [
      { mount: 'HULL', kind: 'STAR_PULSE_GENERATOR', strength: generators },
      { mount: 'HULL', kind: 'SEPULCHRE' },
    ],
  },
  ...more,
});
const lunar = ship('lunar', 50, 65, 180);
const pulse = (board, ...script) => rule('star-pulse', board, { ship: 'tombship' }, ...script);
const atLunar = { ship: 'tombship', target: 'lunar' };
const ordnance = [
  { id: 'salvo', side: 'imperial', kind: 'TORPEDOES', strength: 6, x: 60, y: 50 },
  { id: 'boarders', side: 'imperial', kind: 'BOARDING_TORPEDOES', strength: 6, x: 38, y: 50 },
  { id: 'wave', side: 'imperial', kind: 'ATTACK_CRAFT', craft: ['FIGHTER', 'BOMBER', 'BOMBER'], x: 50, y: 35 },
  { id: 'distant', side: 'imperial', kind: 'ATTACK_CRAFT', craft: ['BOMBER'], x: 80, y: 50 },
];
const inPlay = ({ board }) => board.ordnance.filter(({ state }) => state === 'IN_PLAY').map(({ id }) => id);
const rolled = (ruling) => ruling.stepsFor('star-pulse-hit').map(({ target, needed }) => [target, needed]);

describe('the Star Pulse Generator', () => {
  it('rolls against the facing armour of every ship but Necrons whose base is within 20 cm', () => {
    const others = [lunar, ship('gothic', 71.6, 50), ship('dictator', 28.3, 50), necron({ id: 'consort', y: 40 })];
    const ruling = pulse([necron(), ...others], dice('star-pulse-hit', 5, 5));
    expect(rolled(ruling)).toEqual([
      ['lunar', 6],
      ['gothic', 5],
    ]);
    expect(ruling.board.blastMarkers).toHaveLength(1);
  });

  it('rolls a die for each generator, and is met by shields and Brace', () => {
    const braces = [choose('brace', 'YES'), dice('command-check', 3, 4), dice('brace-save', 4, 3)];
    const ruling = pulse(
      [necron({}, 4), lunar],
      ...braces,
      dice('star-pulse-hit', 6, 6, 6, 6),
      dice('critical-check', 1),
    );
    expect(ruling.piece('lunar').damage).toBe(1);
  });

  it('ignores holofields and whatever blocks the line', () => {
    const moon = { id: 'moon', kind: 'MOON', circle: { x: 50, y: 58, radius: 3 } };
    const board = { ships: [necron(), ship('shadow', 50, 65)], terrain: [moon] };
    expect(pulse(board, dice('star-pulse-hit', 4), dice('critical-check', 1)).piece('shadow').damage).toBe(1);
  });

  it('rolls against each ship of a squadron, and passes no hits on', () => {
    const swords = [60, 68].map((y) => ship('sword', 50, y, 0, { id: `at-${y}`, squadron: 'swords' }));
    const ruling = pulse([necron({}, 4), ...swords], dice('star-pulse-hit', 6, 6, 6, 6, 1, 1, 1, 1));
    expect(ruling.outcome.effects).toMatchObject([{ unit: 'at-60', state: 'DESTROYED' }]);
  });

  it('removes each salvo, and each marker of a wave, on 4+', () => {
    const ruling = pulse({ ships: [necron()], ordnance }, dice('star-pulse-hit', 4, 3, 3, 4, 1));
    expect(inPlay(ruling)).toEqual(['boarders', 'wave', 'distant']);
    expect(ruling.piece('wave').craft).toEqual(['FIGHTER', 'BOMBER']);
  });

  it('makes a hulk roll once for the ship, whatever else it fires', () => {
    const hulk = { ...lunar, state: 'DRIFTING_HULK' };
    const script = [dice('star-pulse-hit', 6), dice('catastrophic-table', 2, 2)];
    const turn = { activeSide: 'necron', phase: 'SHOOTING' };
    expect(pulse({ ships: [necron(), hulk], turn }, ...script).stepsFor('catastrophic-table')).toHaveLength(1);
    const again = { ships: [necron({ thisTurn: { hulksHit: ['lunar'] } }), hulk], turn };
    expect(pulse(again, script[0]).stepsFor('catastrophic-table')).toEqual([]);
  });

  it('case 47: on Lock On it is refused, but allowed in the club', () => {
    const board = [necron({ order: 'LOCK_ON' }), lunar];
    expect(refusal('star-pulse', board, { ship: 'tombship' })).toMatchObject([{ code: 'CANNOT_FIRE' }]);
    expect(rolled(pulse(board, dice('star-pulse-hit', 1), familiarFaces))).toEqual([['lunar', 6]]);
  });
});

describe('the Sepulchre', () => {
  const fails = dice('sepulchre-test', 4, 4);

  it('does nothing to a ship that passes a Leadership test', () => {
    const ruling = rule('sepulchre', [necron(), lunar], atLunar, dice('sepulchre-test', 3, 4));
    expect(ruling.outcome.terrified).toBe(false);
    expect(ruling.piece('lunar').leadershipLost).toBeUndefined();
  });

  it('costs a ship that fails 1 Leadership and its orders', () => {
    const ruling = rule('sepulchre', [necron(), { ...lunar, order: 'BRACE_FOR_IMPACT' }], atLunar, fails);
    expect(ruling.piece('lunar')).toMatchObject({ terrified: true, leadershipLost: 1 });
    expect(ruling.piece('lunar').order).toBeUndefined();
    expect(pulse(ruling.board, dice('star-pulse-hit', 1)).stepsFor('brace')).toEqual([]);
    expect(rule('sepulchre', ruling.board, atLunar, fails).stepsFor('sepulchre-test')).toMatchObject([{ needed: 6 }]);
  });

  it("tests a squadron's ship on its own Leadership", () => {
    const pair = [{ ...lunar, squadron: 'pair' }, ship('gothic', 56, 65, 180, { squadron: 'pair', leadership: 9 })];
    const ruling = rule('sepulchre', [necron(), ...pair], atLunar, fails);
    expect(ruling.board.ships.filter(({ terrified }) => terrified)).toMatchObject([{ id: 'lunar' }]);
  });

  it('gives its own ship Leadership 10', () => {
    const ruling = rule(
      'sepulchre',
      [necron(), necron({ id: 'lunar', side: 'rival', y: 65 })],
      atLunar,
      dice('sepulchre-test', 5, 5),
    );
    expect(ruling.stepsFor('sepulchre-test')).toMatchObject([{ needed: 10, passed: true }]);
  });

  it('removes craft and boarding torpedoes on 4+, but not ordinary torpedoes', () => {
    const ruling = rule(
      'sepulchre',
      { ships: [necron()], ordnance },
      { ship: 'tombship' },
      dice('sepulchre-hit', 4, 4, 5, 6),
    );
    expect(inPlay(ruling)).toEqual(['salvo', 'distant']);
  });

  it.each([
    ['OUT_OF_RANGE', { y: 70.1 }],
    ['FRIENDLY_TARGET', { side: 'necron' }],
    ['NOT_IN_PLAY', { state: 'DRIFTING_HULK' }],
  ])('refuses a target as %s', (code, more) => {
    expect(refusal('sepulchre', [necron(), { ...lunar, ...more }], atLunar)).toMatchObject([{ code }]);
  });
});

describe.each([
  ['star-pulse', { ship: 'tombship' }, dice('star-pulse-hit', 1)],
  ['sepulchre', atLunar, dice('sepulchre-test', 1, 1)],
])('%s', (id, action, roll) => {
  const onLockOn = houseRule({ set: { 'necron-weapons-on-lock-on': true } });

  it.each([{ damage: 6 }, { order: 'RELOAD_ORDNANCE' }, { order: 'BRACE_FOR_IMPACT' }])(
    'is barred by %j, even where Lock On is not',
    (more) => {
      expect(refusal(id, [necron(more), lunar], action, onLockOn)).toMatchObject([{ code: 'CANNOT_FIRE' }]);
    },
  );

  it('works on Lock On with necron-weapons-on-lock-on', () => {
    expect(rule(id, [necron({ order: 'LOCK_ON' }), lunar], action, roll, onLockOn).houseRules).toEqual(['house']);
  });

  it('works once a turn', () => {
    const board = { ships: [necron(), lunar], turn: { activeSide: 'necron', phase: 'SHOOTING' } };
    expect(refusal(id, rule(id, board, action, roll).board, action)).toHaveLength(1);
  });

  it('reaches the edge of a marker', () => {
    const bomberAt = (x) => ({ ships: [necron()], ordnance: [{ ...ordnance[3], x }] });
    const use = (board, ...script) => inPlay(rule(id, board, { ship: 'tombship' }, ...script));
    expect([use(bomberAt(71), dice(`${id}-hit`, 4)), use(bomberAt(71.1))]).toEqual([[], ['distant']]);
  });

  it('needs the weapon', () => {
    expect(refusal(id, [ship('murder', 50, 50, 0, { id: 'tombship' }), lunar], action)).toMatchObject([
      { code: 'NO_SUCH_WEAPON' },
    ]);
  });
});

it('club Area 1: the Star Pulse and the Sepulchre work on Lock On', () => {
  const board = [necron({ order: 'LOCK_ON' }), lunar];
  for (const [id, action, roll] of [
    ['star-pulse', { ship: 'tombship' }, dice('star-pulse-hit', 1)],
    ['sepulchre', atLunar, dice('sepulchre-test', 4, 4)],
  ]) {
    expect(attempt(id, board, action, roll).violations).toMatchObject([{ code: 'CANNOT_FIRE' }]);
    expect(rule(id, board, action, roll, familiarFaces).houseRules).toEqual(['necrons-lock-on']);
  }
});

it('rolls no starting Leadership for a ship with a Sepulchre, which has 10', () => {
  const tomb = ship('lunar', 50, 20, 0, { id: 'tomb', stats: { weapons: [{ mount: 'HULL', kind: 'SEPULCHRE' }] } });
  const ruling = rule('roll-leadership', [tomb, ship('lunar', 90, 20)], {}, dice('starting-leadership', 1));
  expect(ruling.outcome.crews).toEqual([{ unit: 'lunar', leadership: 6 }]);
});
