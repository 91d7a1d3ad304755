import { dice, houseRule, ship } from '../support/bfg.js';
import {
  diceOf,
  gunship,
  lanceHits,
  lances,
  refusedShot,
  shot,
  stepOf,
  toStarboard,
  twoDice,
} from '../support/bfg-gunnery.js';

const mounted = (mount, kind, arcs?) => ({ mount, kind, ...(arcs && { arcs }) });
const vessel = (stats, more = {}) =>
  toStarboard('lunar', 22, 'closing', {
    id: 'vessel',
    profile: undefined,
    stats: { type: 'CRUISER', hits: 10, armour: 5, ...stats },
    ...more,
  });

const warship = vessel({
  shields: 1,
  weapons: ['DORSAL', 'STARBOARD', 'PORT', 'PROW'].map((mount) => mounted(mount, 'BATTERIES')),
});
const station = vessel({
  type: 'DEFENCE',
  shields: 1,
  weapons: ['LANCES', 'BATTERIES', 'LAUNCH_BAYS'].map((kind) => mounted('HULL', kind)),
});
const darkEldar = toStarboard('torture', 22, 'closing', {
  stats: { weapons: [mounted('PROW', 'BATTERIES'), mounted('PROW', 'LANCES')] },
});
const necronGuns = [mounted('HULL', 'BATTERIES'), mounted('HULL', 'LANCES')];
const necron = (weapons) => vessel({ weapons }, { specialRules: ['NECRON'] });
const lunar = (more = {}) => toStarboard('lunar', 22, 'closing', { stats: { shields: 1 }, ...more });

/** One hit gets through, and is a critical with this total. */
function critical(target, total, ...script) {
  const shields = target.criticals?.includes('SHIELDS_COLLAPSE') ? 0 : (target.stats?.shields ?? 0);
  const fields = target.side === 'eldar' && !target.criticals?.includes('FIELD_GENERATOR_DESTROYED');
  const rolls = [
    fields ? dice('holofield-save', 1) : {},
    dice('critical-check', 6),
    dice('critical-table', ...twoDice(total)),
  ];
  const ruling = lanceHits(1 + shields, target, {}, ...rolls, ...script);
  const [{ damage, criticals }] = ruling.outcome.effects;
  return { ...ruling, result: criticals[0], extra: damage - 1, after: ruling.piece(target.id) };
}

/** A face of 4 is 2 on a D3. */
const BREACHES = [
  [11, 'HULL_BREACH', 2],
  [12, 'BULKHEAD_COLLAPSE', 4],
];
const extraDie = (total) => (total > 10 ? dice('critical-damage', 4) : {});

describe.each([
  [
    'a capital ship',
    warship,
    [
      [2, 'DORSAL_ARMAMENT_DAMAGED', 0],
      [3, 'STARBOARD_ARMAMENT_DAMAGED', 0],
      [4, 'PORT_ARMAMENT_DAMAGED', 0],
      [5, 'PROW_ARMAMENT_DAMAGED', 0],
      [6, 'ENGINE_ROOM_DAMAGED', 1],
      [7, 'FIRE', 0],
      [8, 'THRUSTERS_DAMAGED', 1],
      [9, 'BRIDGE_SMASHED', 0],
      [10, 'SHIELDS_COLLAPSE', 0],
    ],
  ],
  [
    'a defence',
    station,
    [
      [2, 'LANCES_DAMAGED', 0],
      [3, 'LANCES_DAMAGED', 0],
      [4, 'BATTERIES_DAMAGED', 0],
      [5, 'ORDNANCE_BAYS_HIT', 0],
      [6, 'REACTORS_DAMAGED', 1],
      [7, 'FIRE', 0],
      [8, 'ORBIT_LOST', 1],
      [9, 'ORBIT_LOST', 1],
      [10, 'SHIELDS_COLLAPSE', 0],
    ],
  ],
  [
    'an Eldar ship',
    toStarboard('shadow', 22),
    [
      [2, 'INFINITY_CIRCUIT_DAMAGED', 0],
      [3, 'KEEL_ARMAMENT_DAMAGED', 0],
      [4, 'PROW_ARMAMENT_DAMAGED', 0],
      [5, 'MAST_LINES_SEVERED', 0],
      [6, 'MAINSAIL_SCARRED', 1],
      [7, 'SUPERSTRUCTURE_DAMAGED', 1],
      [8, 'MAINSAIL_SHREDDED', 0],
      [9, 'INFINITY_CIRCUIT_SMASHED', 1],
      [10, 'FIELD_GENERATOR_DESTROYED', 0],
    ],
  ],
  [
    'a Dark Eldar ship',
    darkEldar,
    [
      [2, 'WEAPONS_SYSTEMS_DAMAGED', 0],
      [3, 'MAIN_PROW_WEAPON_DAMAGED', 0],
      [4, 'MANOEUVRING_SYSTEMS_DAMAGED', 0],
      [5, 'BATTERIES_DAMAGED', 0],
      [6, 'TURNING_FINS_DENTED', 0],
      [7, 'ENGINES_DAMAGED', 0],
      [8, 'SUPERSTRUCTURE_DAMAGED', 1],
      [9, 'COMMANDERS_SLAIN', 0],
      [10, 'FIELD_GENERATOR_DESTROYED', 0],
    ],
  ],
])('the table of %s', (_, target, rows) => {
  it.each([...rows, ...BREACHES])('%i is %s, with %i extra damage', (total, result, extra) => {
    expect(critical(target, total, extraDie(total))).toMatchObject({
      result,
      extra,
      after: { criticals: total > 10 ? [] : [result] },
    });
  });
});

describe('the table of a Necron ship', () => {
  it.each([
    [2, 'PORT_POWER_DISRUPTED', 0, 0],
    [3, 'STARBOARD_POWER_DISRUPTED', 0, 0],
    [4, 'BATTERIES_DAMAGED', 0, 0],
    [5, 'ALL_POWER_DISRUPTED', 0, 0],
    [6, 'DRIVE_JAMMED', 0, 1],
    [7, 'DRIVE_DAMAGED', 0, 1],
    [8, 'INERTIALESS_DRIVE_DAMAGED', 0, 1],
    [9, 'SEPULCHRE_DAMAGED', 0, 2],
    [10, 'COMMAND_CORE_DAMAGED', 0, 3],
    [11, 'POWER_SURGE', 2, 2],
    [12, 'RUPTURED_POWER_CORE', 4, 2],
  ])('%i is %s, with %i extra damage and %i Leadership lost', (total, result, extra, lost) => {
    const ruling = critical(necron([...necronGuns, mounted('HULL', 'SEPULCHRE')]), total, extraDie(total));
    expect(ruling).toMatchObject({ result, extra });
    expect(ruling.after.leadershipLost ?? 0).toBe(lost);
  });

  it('a 9 is rolled again on a ship with no Sepulchre', () => {
    expect(critical(necron(necronGuns), 9, dice('critical-table', 3, 4)).result).toBe('DRIVE_DAMAGED');
  });
});

describe('a result that cannot apply moves up', () => {
  it.each([
    ['no dorsal weapons', lunar(), 2, 'STARBOARD_ARMAMENT_DAMAGED'],
    ['no weapons at all', vessel({}), 2, 'ENGINE_ROOM_DAMAGED'],
    ['a second smashed bridge', lunar({ criticals: ['BRIDGE_SMASHED'] }), 9, 'SHIELDS_COLLAPSE'],
    ['nothing on the prow but batteries', toStarboard('torture', 22), 3, 'MANOEUVRING_SYSTEMS_DAMAGED'],
    ['no gun that fires to either side', necron([mounted('PROW', 'BATTERIES')]), 2, 'BATTERIES_DAMAGED'],
  ])('%s', (_, target, total, result) => {
    expect(critical(target, total).result).toBe(result);
  });

  it.each([
    ['a second collapse of the shields', lunar({ criticals: ['BRIDGE_SMASHED', 'SHIELDS_COLLAPSE'] }), 9],
    ['no shields to collapse', vessel({}), 10],
    [
      'a second loss of the field',
      toStarboard('shadow', 22, 'closing', { criticals: ['FIELD_GENERATOR_DESTROYED'] }),
      10,
    ],
  ])('%s is a hull breach', (_, target, total) => {
    expect(critical(target, total, dice('critical-damage', 5))).toMatchObject({ result: 'HULL_BREACH', extra: 3 });
  });

  it('but one that can be repaired stacks', () => {
    const { after } = critical(lunar({ criticals: ['PORT_ARMAMENT_DAMAGED'] }), 4);
    expect(after.criticals).toEqual(['PORT_ARMAMENT_DAMAGED', 'PORT_ARMAMENT_DAMAGED']);
  });
});

describe('checking for criticals', () => {
  it('each point of hull damage is one on a 6, and extra damage brings no more checks', () => {
    const ruling = lanceHits(
      5,
      toStarboard('lunar', 22),
      {},
      dice('critical-check', 6, 5, 6),
      dice('critical-table', 4, 4, 3, 4),
    );
    expect(ruling.piece('lunar')).toMatchObject({ damage: 4, criticals: ['THRUSTERS_DAMAGED', 'FIRE'] });
  });

  it.each([
    ['shadow', 4],
    ['torture', 6],
  ])('a %s takes them on %i+', (profile, needed) => {
    expect(critical(toStarboard(profile, 22), 5).stepsFor('critical-check')).toMatchObject([{ needed }]);
  });

  it('any critical destroys an escort, however many hits it has', () => {
    const ruling = lanceHits(1, vessel({ type: 'ESCORT', hits: 2 }), {}, dice('critical-check', 6));
    expect(ruling.piece('vessel').state).toBe('DESTROYED');
  });

  it('extra damage can finish a ship', () => {
    const script = [dice('critical-damage', 6), dice('catastrophic-table', 1, 1)];
    expect(critical(lunar({ damage: 3 }), 12, ...script).after).toMatchObject({ damage: 8, state: 'DRIFTING_HULK' });
  });

  it("a flagship's smashed bridge costs the fleet its re-rolls", () => {
    const fleets = [{ side: 'imperial', flagship: 'lunar', rerolls: 2 }];
    const { board } = lanceHits(2, lunar(), { fleets }, dice('critical-check', 6), dice('critical-table', 4, 5));
    expect(board.fleets).toMatchObject([{ rerolls: 0 }]);
  });
});

describe('weapons that a critical silences', () => {
  const board = (silenced, x) => [
    gunship([lances(2, { mount: 'HULL' })], { criticals: [silenced] }),
    ship('lunar', x, 60),
  ];
  const fire = shot('gunship', 'lunar', 'hull-lances');

  it.each(['LANCES_DAMAGED', 'WEAPONS_SYSTEMS_DAMAGED', 'ALL_POWER_DISRUPTED', 'STARBOARD_POWER_DISRUPTED'])(
    '%s stops lances firing to starboard',
    (silenced) => {
      expect(refusedShot(board(silenced, 112), fire)).toMatchObject([{ code: 'WEAPON_DAMAGED' }]);
    },
  );

  it.each(['BATTERIES_DAMAGED', 'STARBOARD_POWER_DISRUPTED', 'PROW_ARMAMENT_DAMAGED'])(
    '%s lets them fire to port',
    (silenced) => {
      expect(diceOf(board(silenced, 68), fire)).toBe(2);
    },
  );
});

describe('house rules', () => {
  const rules = houseRule({ tables: { criticals: { 7: { result: 'THRUSTERS_DAMAGED', extraDamage: 2 } } } });

  it('a changed row is named in the step that applies it', () => {
    const ruling = critical(lunar(), 7, rules);
    expect(ruling).toMatchObject({ result: 'THRUSTERS_DAMAGED', extra: 2 });
    const applied = ruling.steps.find(({ text }) => text.includes('suffers'));
    expect(applied.sources).toMatchObject([{ houseRule: 'house' }]);
    expect(stepOf(ruling, 'hull-damage').sources).toEqual([]);
  });

  it('and not when another row comes up', () => {
    expect(critical(lunar(), 9, rules).houseRules).toEqual([]);
  });

  it('a bonus cannot take the total off the table', () => {
    const bonus = houseRule({ modify: [{ roll: 'critical-table', bonus: 2 }] });
    expect(critical(lunar(), 12, bonus, dice('critical-damage', 1))).toMatchObject({
      result: 'BULKHEAD_COLLAPSE',
      extra: 1,
    });
  });
});
