/** What one action leaves on the board for a different one. */
import { asking, attempt, choose, dice, refusal, rule, ship } from '../support/bfg.js';

const during = (phase, ships, more = {}) => ({ ships, turn: { activeSide: 'imperial', phase }, ...more });

it("a failed brace cannot be retried against the same ship's nova cannon", () => {
  const weapons = [
    { mount: 'PROW', kind: 'NOVA_CANNON' },
    { mount: 'PROW', kind: 'LANCES', range: 60 },
  ];
  const board = during('SHOOTING', [ship('dominator', 50, 20, 0, { stats: { weapons } }), ship('murder', 50, 60)]);
  const shots = [{ shooter: 'dominator', target: 'murder', weapons: ['prow-lances'] }];
  const nova = { ship: 'dominator', target: 'murder' };
  const fired = rule(
    'shoot',
    board,
    { shots },
    choose('brace', 'YES'),
    dice('command-check', 6, 6),
    dice('lance-hit', 1),
  );
  expect(attempt('nova-cannon', board, nova, asking).pending.for).toBe('brace');
  expect(attempt('nova-cannon', fired.board, nova, asking).pending.for).toBe('scatter');
});

it('a ship that declared a boarding action cannot fire, even once its target is dead', () => {
  const ships = [
    ship('lunar', 50, 50, 0, { boarding: { target: 'cobra' } }),
    ship('cobra', 53.2, 50, 0, { side: 'chaos' }),
    ship('gothic', 70, 50),
    ship('murder', 30, 50),
  ];
  const shots = [{ shooter: 'gothic', target: 'cobra', weapons: ['port-lances'] }];
  const { board, piece } = rule('shoot', during('SHOOTING', ships), { shots }, dice('lance-hit', 4, 4, 1, 1));
  expect(piece('cobra').state).toBe('DESTROYED');
  const next = { shots: [{ shooter: 'lunar', target: 'murder', weapons: ['port-lances'] }] };
  expect(refusal('shoot', board, next)).toMatchObject([{ code: 'CANNOT_FIRE' }]);
});

it.each(['SPACE_MARINE_CREW', 'ASPECT_WARRIORS'])('assault boats launched by %s raid at +1', (crew) => {
  const ships = [ship('devastation', 50, 50, 0, { specialRules: [crew] }), ship('lunar', 50, 65)];
  const { board } = rule('launch-craft', ships, { ship: 'devastation', waves: [{ craft: ['ASSAULT_BOAT'] }] });
  const raid = rule(
    'move-ordnance',
    board,
    { ordnance: 'wave-1', towards: 'lunar' },
    dice('turret-hit', 1, 1),
    dice('hit-and-run', 6),
  );
  expect(raid.piece('lunar').criticals).toEqual(['FIRE']);
});

it('Dark Eldar torpedoes re-roll their misses', () => {
  const stats = { weapons: [{ mount: 'PROW', kind: 'TORPEDOES', strength: 2 }] };
  const { board } = rule('launch-torpedoes', [ship('torture', 50, 50, 0, { stats }), ship('murder', 50, 65)], {
    ship: 'torture',
  });
  const script = [
    dice('turret-hit', 5, 5),
    dice('torpedo-hit', 1, 1),
    dice('torpedo-hit-reroll', 5, 1),
    dice('critical-check', 1),
  ];
  expect(rule('move-ordnance', board, { ordnance: 'salvo-1' }, ...script).piece('murder').damage).toBe(1);
});

it('a flare leaves its markers due sunward of ships that touch', () => {
  const ships = [ship('lunar', 50, 50), ship('gothic', 53.2, 50), ship('murder', 100, 50)];
  const { board } = rule('advance', during('END', ships, { sun: { flares: 1 } }), {}, dice('solar-flare', 6));
  // The radii of a base and a marker are 1.6 and 1.25.
  expect(board.blastMarkers).toMatchObject([50, 53.2, 100].map((x) => ({ x, y: 52.85 })));
});

it('a squadron cannot fire a weapon that only its stray carries', () => {
  const line = { squadron: 'line' };
  const ships = [
    ship('dominator', 50, 50, 0, line),
    ship('dictator', 50, 55, 0, line),
    ship('gothic', 50, 75, 0, line),
    ship('murder', 70, 60),
  ];
  const shots = [{ shooter: 'line', target: 'murder', weapons: ['starboard-lances'] }];
  expect(refusal('shoot', ships, { shots })).toMatchObject([{ code: 'NO_SUCH_WEAPON', rule: 'squadrons' }]);
});

it('a ship that kills its boarder still fights its own round against a third ship', () => {
  const ships = [
    ship('lunar', 46.8, 50, 0, { damage: 7, boarding: { target: 'murder', rounds: 1 } }),
    ship('murder', 50, 50, 0, { boarding: { target: 'gothic', rounds: 1 } }),
    ship('gothic', 53.2, 50),
  ];
  const lunarLoses = { ship: 'lunar', target: 'murder' };
  const { board, piece } = rule('board', during('END', ships), lunarLoses, dice('boarding-roll', 1, 6));
  expect(piece('lunar').state).toBe('DRIFTING_HULK');
  expect(attempt('end-phase', board, {}).pending).toMatchObject({ for: 'boarding-roll', unit: 'murder' });
});

it('a hulk caught in an explosion before it has drifted still drifts that turn', () => {
  const hulk = { state: 'BLAZING_HULK', damage: 8 };
  const ships = [ship('lunar', 50, 20, 0, hulk), ship('gothic', 54, 24, 0, hulk), ship('murder', 150, 100)];
  const { board, piece } = rule(
    'drift',
    during('MOVEMENT', ships),
    { ship: 'lunar' },
    dice('drift-distance', 1, 1, 1, 1),
    dice('catastrophic-table', 5, 5, 1, 2),
    dice('explosion-radius', 2, 2, 2),
    dice('explosion-hit', 6, 1, 1, 1),
  );
  expect(piece('gothic').state).toBe('DRIFTING_HULK');
  expect(rule('drift', board, { ship: 'gothic' }, dice('drift-distance', 1, 1, 1, 1)).piece('gothic').y).toBe(28);
});

it('batteries that have fired at a squadron cannot fire again at its last ship', () => {
  const pair = [50, 56].map((x) => ship('sword', x, 20, 270, { id: `sword-${x}`, side: 'chaos', squadron: 'pair' }));
  const half = {
    shots: [{ shooter: 'dominator', target: 'pair', split: [{ weapon: 'starboard-batteries', strength: 4 }] }],
  };
  const start = during('SHOOTING', [ship('dominator', 30, 20), ...pair]);
  const { board, piece } = rule('shoot', start, half, dice('battery-hit', 6, 6));
  expect(piece('sword-50').state).toBe('DESTROYED');
  expect(refusal('shoot', board, half)).toMatchObject([{ code: 'SPLIT_AT_ONE_TARGET' }]);
});

it('a brace failed against a squadron may be tried again against its stray', () => {
  const swords = [70, 74, 30].map((x) =>
    ship('sword', x, 50, x > 50 ? 270 : 90, { id: `sword-${x}`, squadron: 'swords' }),
  );
  const fire = (shooter) => ({ shots: [{ shooter, target: 'murder', weapons: ['prow-batteries'] }] });
  const failed = [choose('brace', 'YES'), dice('command-check', 6, 6), dice('battery-hit', 1, 1, 1)];
  const { board } = rule('shoot', during('SHOOTING', [ship('murder', 50, 50), ...swords]), fire('swords'), ...failed);
  expect(attempt('shoot', board, fire('sword-30'), asking).pending.for).toBe('brace');
});

it.each([{ terrified: true }, { order: 'BRACE_FOR_IMPACT' }])(
  'a squadron may brace behind a nearest ship with %j',
  (more) => {
    const pair = [
      ship('lunar', 50, 20, 0, { squadron: 'pair', ...more }),
      ship('gothic', 56, 20, 0, { squadron: 'pair' }),
    ];
    const shots = [{ shooter: 'murder', target: 'pair', weapons: ['starboard-batteries'] }];
    const { pending } = attempt('shoot', [ship('murder', 30, 20), ...pair], { shots }, asking);
    expect(pending).toMatchObject({ for: 'brace', unit: 'pair' });
  },
);

it('an Eldar ship that declared a boarding action has no second move, even once its target is dead', () => {
  const ships = [
    ship('shadow', 50, 50, 0, { side: 'imperial', boarding: { target: 'cobra' } }),
    ship('cobra', 53.2, 50, 0, { side: 'chaos' }),
    ship('gothic', 70, 50),
  ];
  const shots = [{ shooter: 'gothic', target: 'cobra', weapons: ['port-lances'] }];
  const fired = rule('shoot', during('SHOOTING', ships), { shots }, dice('lance-hit', 4, 4, 1, 1));
  const { board } = rule('advance', fired.board, {});
  expect(refusal('move', board, { ship: 'shadow', path: [{ forward: 5 }] })).toMatchObject([{ code: 'CANNOT_MOVE' }]);
});

it('a ship whose declared target is rammed to death cannot declare a second boarding action', () => {
  const ships = [
    ship('lunar', 50, 50, 0, { boarding: { target: 'cobra' }, thisTurn: { done: ['MOVE'] } }),
    ship('cobra', 53.2, 50, 0, { side: 'chaos' }),
    ship('murder', 46.8, 50),
    ship('gothic', 70, 50, 270, { order: 'ALL_AHEAD_FULL' }),
  ];
  const script = [
    dice('ram-test', 1, 1, 1),
    dice('all-ahead-full', 1, 1, 1, 1),
    dice('ram-hit', 6, 1, 1, 1, 1, 1, 1, 1, 1),
  ];
  const { board } = rule('ram', during('MOVEMENT', ships), { rams: [{ ship: 'gothic', target: 'cobra' }] }, ...script);
  expect(refusal('declare-boarding', board, { ship: 'lunar', target: 'murder' })).toMatchObject([
    { rule: 'turn-sequence' },
  ]);
});
