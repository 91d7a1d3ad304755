import { asking, attempt, choose, dice, diceFor, houseRule, issuesOf, refusal, rule, ship } from '../support/bfg.js';

const lunar = (more = {}) => ship('lunar', 50, 50, 0, more);
const murder = (more = {}) => ship('murder', 120, 50, 0, more);
const imperial = { side: 'imperial' };
const misses = (count) => Array(count).fill(5);
const markers = (...points) => points.map(([x, y], index) => ({ id: `m${index + 1}`, x, y }));

describe('damage control', () => {
  it('rolls a die for each hit left, and each 6 repairs one critical', () => {
    const board = [lunar({ damage: 3, criticals: ['THRUSTERS_DAMAGED', 'FIRE'] })];
    const ruling = rule('end-phase', board, imperial, dice('repair', 6, 6, 6, 1, 1), asking);
    expect(ruling.piece('lunar')).toMatchObject({ damage: 3, criticals: [] });
  });

  it('rolls half as many, rounding up, with a blast marker in contact', () => {
    const board = {
      ships: [lunar({ damage: 3, criticals: ['THRUSTERS_DAMAGED'] })],
      blastMarkers: markers([52.8, 50]),
    };
    expect(rule('end-phase', board, imperial, dice('repair', 1, 1, 6)).piece('lunar').criticals).toEqual([]);
  });

  it('needs a repair for each copy of a critical', () => {
    const board = [lunar({ criticals: ['THRUSTERS_DAMAGED', 'THRUSTERS_DAMAGED'] })];
    expect(
      rule('end-phase', board, imperial, dice('repair', 6, ...misses(7)), asking).piece('lunar').criticals,
    ).toEqual(['THRUSTERS_DAMAGED']);
  });

  it('lets the owner pick among what can be repaired, a fire by default', () => {
    const board = [lunar({ criticals: ['BRIDGE_SMASHED', 'ENGINE_ROOM_DAMAGED', 'FIRE'] })];
    const oneSix = dice('repair', 6, ...misses(7));
    expect(attempt('end-phase', board, imperial, oneSix, asking).pending).toMatchObject({
      for: 'repair',
      options: [{ id: 'ENGINE_ROOM_DAMAGED' }, { id: 'FIRE' }],
      default: 'FIRE',
    });
    expect(
      rule('end-phase', board, imperial, oneSix, choose('repair', 'ENGINE_ROOM_DAMAGED')).piece('lunar'),
    ).toMatchObject({ damage: 1, criticals: ['BRIDGE_SMASHED', 'FIRE'] });
  });

  it('rolls nothing for lasting damage, a hulk or a ship that has left', () => {
    const board = [
      lunar({ criticals: ['BRIDGE_SMASHED', 'SHIELDS_COLLAPSE'] }),
      murder({ state: 'DRIFTING_HULK', damage: 8, criticals: ['FIRE'] }),
      ship('gothic', 20, 20, 0, { state: 'OFF_TABLE', criticals: ['FIRE'] }),
    ];
    expect(rule('end-phase', board, imperial).steps).toEqual([]);
  });

  it('is made by both sides, the active one first', () => {
    const broken = { damage: 7, criticals: ['THRUSTERS_DAMAGED'] };
    const ruling = rule('end-phase', [lunar(broken), murder(broken)], { side: 'chaos' }, dice('repair', 1, 6));
    expect([ruling.piece('murder').criticals, ruling.piece('lunar').criticals]).toEqual([['THRUSTERS_DAMAGED'], []]);
  });

  it('succeeds on 4+ for Necrons, whose lost Leadership stays lost', () => {
    const board = [
      lunar({ specialRules: ['NECRON'], damage: 6, criticals: ['DRIVE_DAMAGED', 'DRIVE_DAMAGED'], leadershipLost: 2 }),
    ];
    expect(rule('end-phase', board, imperial, dice('repair', 3, 4)).piece('lunar')).toMatchObject({
      criticals: ['DRIVE_DAMAGED'],
      leadershipLost: 2,
    });
  });
});

describe('fires', () => {
  it('case 18: three that are not put out do 3 damage, and burn on', () => {
    const criticals = ['FIRE', 'FIRE', 'FIRE'];
    expect(
      rule('end-phase', [lunar({ criticals })], imperial, dice('repair', ...misses(8))).piece('lunar'),
    ).toMatchObject({ damage: 3, criticals });
  });

  it('allow no Brace save', () => {
    const board = [lunar({ criticals: ['FIRE'], order: 'BRACE_FOR_IMPACT' })];
    expect(rule('end-phase', board, imperial, dice('repair', ...misses(8))).piece('lunar').damage).toBe(1);
  });

  it('can finish a ship, which rolls for catastrophic damage', () => {
    const ruling = rule(
      'end-phase',
      [lunar({ damage: 7, criticals: ['FIRE'] })],
      imperial,
      dice('repair', 1),
      dice('catastrophic-table', 4, 4),
    );
    expect(ruling.piece('lunar').state).toBe('BLAZING_HULK');
  });

  it("burn in the enemy's End Phase too, unless fires-burn says not", () => {
    const board = [lunar({ criticals: ['FIRE'] }), murder({ criticals: ['FIRE'] })];
    const damage = (ruling) => ruling.board.ships.map((one) => one.damage);
    const noRepairs = dice('repair', ...misses(16));
    expect(damage(rule('end-phase', board, imperial, noRepairs))).toEqual([1, 1]);
    const ruling = rule('end-phase', board, imperial, noRepairs, houseRule({ set: { 'fires-burn': 'OWN_END_PHASE' } }));
    expect([damage(ruling), ruling.houseRules]).toEqual([[1, 0], ['house']]);
  });
});

describe('removing blast markers', () => {
  const board = { ships: [lunar(), murder()], blastMarkers: markers([52.8, 50], [10, 10], [20, 10], [30, 10]) };

  it("takes D6 of the active side's choice", () => {
    const two = dice('blast-marker-removal', 2);
    expect(attempt('end-phase', board, { side: 'chaos' }, two, asking).pending).toMatchObject({
      side: 'chaos',
      options: [{ id: 'm2' }, { id: 'm3' }, { id: 'm4' }],
    });
    const ruling = rule('end-phase', board, { side: 'chaos' }, two, choose('remove-blast-marker', 'm4', 'm2'));
    expect(ruling.board.blastMarkers.map(({ id }) => id)).toEqual(['m1', 'm3']);
  });

  it('never takes one that touches a ship', () => {
    expect(rule('end-phase', board, imperial, dice('blast-marker-removal', 6), asking).outcome.removed).toEqual([
      'm2',
      'm3',
      'm4',
    ]);
  });

  it('takes a further D6 from a fixed defence, but not from one that can move', () => {
    const station = (speed) => ({ ...board, ships: [lunar({ stats: { type: 'DEFENCE', speed } })] });
    expect(rule('end-phase', station(0), imperial, dice('blast-marker-removal', 1, 1)).outcome.removed).toEqual([
      'm2',
      'm1',
    ]);
    expect(rule('end-phase', station(10), imperial, dice('blast-marker-removal', 1)).outcome.removed).toEqual(['m2']);
  });

  it('takes a further D6 from an asteroid field', () => {
    const outline = [
      { x: 18, y: 0 },
      { x: 40, y: 0 },
      { x: 40, y: 9 },
      { x: 18, y: 9 },
    ];
    const rocky = { ...board, terrain: [{ id: 'rocks', kind: 'ASTEROID_FIELD', outline }] };
    expect(rule('end-phase', rocky, imperial, dice('blast-marker-removal', 1, 2)).outcome.removed).toEqual([
      'm2',
      'm3',
      'm4',
    ]);
  });
});

describe('the End Phase', () => {
  const burning = { ships: [lunar({ criticals: ['FIRE'] }), murder()], turn: { activeSide: 'imperial', phase: 'END' } };
  const noRepairs = diceFor('lunar', 'repair', ...misses(8));

  it('happens once, whether it is asked for or the turn just moves on', () => {
    expect(rule('advance', burning, {}, noRepairs).piece('lunar').damage).toBe(1);
    const { board } = rule('end-phase', burning, {}, noRepairs);
    expect(refusal('end-phase', board, {})).toMatchObject([{ code: 'ALREADY_DONE' }]);
    expect(rule('advance', board, {}).piece('lunar').damage).toBe(1);
  });

  it('belongs to the active side, and must be told whose it is without a turn', () => {
    expect(refusal('end-phase', burning, { side: 'chaos' })).toMatchObject([{ code: 'WRONG_SIDE' }]);
    expect(issuesOf(() => attempt('end-phase', burning.ships, {}))).toMatchObject([{ pointer: '/action/side' }]);
  });

  it('fights boarding actions before repairs, so a new fire can be put out at once', () => {
    const ships = [lunar({ boarding: { target: 'murder' } }), murder({ x: 53.2 })];
    const ruling = rule(
      'end-phase',
      { ...burning, ships },
      {},
      dice('boarding-roll', 4, 3),
      dice('boarding-critical', 5, 1),
      dice('critical-table', 3, 4),
      dice('repair', 6, ...misses(6)),
    );
    expect(ruling.piece('lunar')).toMatchObject({ damage: 1, criticals: [] });
  });
});
