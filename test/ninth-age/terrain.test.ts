import {
  asking,
  attempt,
  blue,
  box,
  dice,
  diceFor,
  houseRule,
  inPhase,
  red,
  rule,
  times,
} from '../support/ninth-age.js';

/** Fearless, so that its losses do not send it back across the terrain. */
const U = (more = {}) => blue('U', 2, 1, 20, 10, 0, { specialRules: ['FEARLESS'], ...more });
const march = { unit: 'U', march: true, path: [{ forward: 8 }] };
const across = (kind, ...units) => ({ units, terrain: [box('patch', kind, 10, 30, 13, 14)] });
const testsIn = (board, action = march, ...script) =>
  attempt('move', board, action, { seed: 'a' }, ...script)
    .stepsFor('dangerous-terrain')
    .map(({ faces, needed }) => ({ dice: faces.length, danger: needed - 1 }));

describe('Dangerous Terrain', () => {
  const horse = { attacks: 1, offensiveSkill: 3, strength: 3, armourPenetration: 0, agility: 3 };
  const movers = {
    infantry: {},
    cavalry: { stats: { type: 'CAVALRY', mount: horse } },
    ogres: { stats: { height: 'LARGE' } },
    chariots: { stats: { type: 'CONSTRUCT', height: 'LARGE', mount: horse } },
    giants: { stats: { height: 'GIGANTIC' } },
  };

  it.each([
    ['infantry', 1, { RUINS: 1, WATER: 1 }],
    ['cavalry', 1, { RUINS: 2, FOREST: 1 }],
    ['ogres', 2, { RUINS: 1 }],
    ['chariots', 3, { RUINS: 2, FOREST: 1, WALL: 2 }],
    ['giants', 3, { RUINS: 1 }],
  ])('%s roll %d dice each, against %j', (mover, each, dangers) => {
    for (const kind of ['RUINS', 'FOREST', 'WALL', 'WATER', 'FIELD', 'HILL']) {
      const expected = dangers[kind] ? [{ dice: 2 * each, danger: dangers[kind] }] : [];
      expect([kind, testsIn(across(kind, U(movers[mover])))]).toEqual([kind, expected]);
    }
  });

  it('spares an advance', () => {
    expect(testsIn(across('RUINS', U()), { unit: 'U', path: [{ forward: 4 }] })).toEqual([]);
  });

  it('tests a model that only touches it, and not one that stops short', () => {
    const stop = (forward) => testsIn(across('RUINS', U()), { ...march, path: [{ forward }] });
    expect([stop(2.5), stop(2.45)]).toEqual([[{ dice: 2, danger: 1 }], []]);
  });

  it('tests once for each feature, however many legs cross it', () => {
    const terrain = [box('ruin', 'RUINS', 10, 30, 9, 14), box('pond', 'WATER', 10, 30, 15, 16)];
    expect(testsIn({ units: [U()], terrain }, { ...march, path: [{ forward: 3 }, { forward: 5 }] })).toHaveLength(2);
  });

  it('allows a special save, and no armour', () => {
    const board = across('RUINS', U({ stats: { armour: 5, aegis: 4 } }));
    const ruling = attempt('move', board, march, dice('dangerous-terrain', 1, 1));
    expect(ruling.pending).toMatchObject({ kind: 'ROLL', count: 2 });
    expect(ruling.pending.for).not.toContain('armour');
  });

  it('tests a Character by itself', () => {
    const hero = blue('H', 1, 1, 0, 0, 0, { profile: 'hero', joined: 'U' });
    const ruling = rule(
      'move',
      across('RUINS', U(), hero),
      march,
      diceFor('H', 'dangerous-terrain', 1),
      diceFor('U', 'dangerous-terrain', 2, 2),
    );
    expect([ruling.piece('H').damage, ruling.piece('U').models]).toEqual([1, 2]);
  });

  it('causes panic at a quarter lost', () => {
    const board = across('RUINS', blue('U', 4, 1, 20, 10));
    rule('move', board, march, dice('dangerous-terrain', 1, 2, 2, 2), dice('panic-test', 1, 1));
  });

  it('can destroy the unit', () => {
    expect(rule('move', across('RUINS', U()), march, dice('dangerous-terrain', 1, 1)).piece('U').state).toBe(
      'DESTROYED',
    );
  });

  it('asks for its dice with the board as it was', () => {
    const ruling = attempt('move', across('RUINS', U()), march, asking);
    expect([ruling.pending, ruling.piece('U').y]).toMatchObject([
      { for: 'dangerous-terrain', unit: 'U', count: 2 },
      10,
    ]);
  });

  it('says why Striders and skirmishers, with their Characters, do not test', () => {
    const hero = blue('H', 1, 1, 0, 0, 0, { profile: 'hero', joined: 'U' });
    const reasons = (board) =>
      rule('move', board, march)
        .steps.slice(1)
        .map((step) => step.rule);
    expect(reasons(across('WATER', U({ specialRules: ['STRIDER'] })))).toEqual(['strider']);
    expect(reasons(across('RUINS', U({ specialRules: ['SKIRMISHER'] }), hero))).toEqual(['skirmisher', 'skirmisher']);
    expect(testsIn(across('WATER', U({ specialRules: ['SKIRMISHER', 'FEARLESS'] })))).toHaveLength(1);
  });

  it('meets a flier only where it takes off and lands', () => {
    const fly = (y, forward) =>
      testsIn(across('FOREST', U({ y, stats: { fly: { advance: 8, march: 16 } } })), {
        ...march,
        fly: true,
        path: [{ forward }],
      });
    expect([fly(10, 8), fly(10, 3), fly(13, 8)].map((tests) => tests.length)).toEqual([0, 1, 1]);
  });

  it('takes Light Troops in the formation in which they passed', () => {
    const terrain = [box('ruin', 'RUINS', 21.7, 30, 13.5, 14)];
    const pass = (from, to) =>
      testsIn(
        {
          units: [
            blue('U', from, 10 / from, 20, 10, 0, { specialRules: ['LIGHT_TROOPS', 'FEARLESS'], stats: { march: 16 } }),
          ],
          terrain,
        },
        { ...march, path: [{ forward: 9 }, { files: to }] },
      );
    expect([pass(2, 5), pass(5, 2)]).toEqual([[], [{ dice: 2, danger: 1 }]]);
  });

  it.each([
    ['FIELD', { tables: { 'dangerous-terrain': { FIELD: { anyone: 2 } } } }, [{ dice: 2, danger: 2 }]],
    ['RUINS', { tables: { 'dangerous-terrain': { RUINS: { anyone: 0 } } } }, []],
    ['RUINS', { tables: { heights: { STANDARD: { dangerDice: 2 } } } }, [{ dice: 4, danger: 1 }]],
    ['RUINS', { tables: { heights: { STANDARD: { dangerDice: 0 } } } }, []],
    [
      'RUINS',
      { modify: [{ roll: 'dangerous-terrain', when: { terrain: 'RUINS' }, bonus: -1 }] },
      [{ dice: 2, danger: 2 }],
    ],
  ])('in %s follows and credits %j', (kind, effects, expected) => {
    const [board, house] = [across(kind, U()), houseRule(effects)];
    expect(testsIn(board, march, house)).toEqual(expected);
    expect(attempt('move', board, march, dice('dangerous-terrain', ...times(4, 6)), house).houseRules).toEqual([
      'house',
    ]);
  });
});

describe('a Character that marches through ruins to join a unit', () => {
  const hero = (damage) => blue('H', 1, 1, 20, 10, 0, { profile: 'hero', damage });
  const join = { unit: 'H', march: true, path: [{ forward: 4 }], join: { unit: 'U' } };
  const host = blue('U', 2, 1, 20, 16);
  const table = (damage) => inPhase('MOVEMENT', across('RUINS', hero(damage), host, red('N', 5, 1, 60, 40)));

  it('costs that unit none of the Health Points with which it began the phase', () => {
    const ruling = rule('move', table(1), join, dice('dangerous-terrain', 1));
    expect(ruling.stepsFor('panic-test')).toEqual([]);
    expect(ruling.piece('H')).toMatchObject({ joined: 'U', damage: 2 });
  });

  it('never joins if it falls there, so the unit tests for a friend destroyed, and may still move', () => {
    const ruling = rule('move', table(2), join, dice('dangerous-terrain', 1), dice('panic-test', 3, 4));
    expect(ruling.stepsFor('panic-test')).toMatchObject([{ needed: 7, text: expect.stringContaining('destroyed') }]);
    expect(ruling.steps.filter(({ text }) => text.includes('joins'))).toEqual([]);
    expect(ruling.piece('U')).toMatchObject({ x: 20, y: 16, models: 2 });
    rule('move', ruling.board, { unit: 'U', path: [{ forward: 4 }] });
  });
});

it.each([
  ['leaves the table', []],
  ['charges', [red('N', 5, 1, 20, 47.5, 180, { specialRules: ['FEARLESS'] })]],
])('a pursuer that ruins wipe out never %s', (_, beyond) => {
  const board = {
    units: [blue('P', 1, 1, 20, 40), red('E', 1, 1, 20, 41, 180, { broken: true }), ...beyond],
    terrain: [box('ruins', 'RUINS', 15, 25, 43, 45)],
  };
  const rolls = [dice('flee-distance', 1, 1), dice('pursuit-distance', 6, 6), dice('dangerous-terrain', 1)];
  const ruling = rule('pursue', board, { pursuits: [{ unit: 'P', target: 'E' }] }, ...rolls);
  expect(ruling.outcome.pursuits).toMatchObject([{ result: 'MOVED' }]);
  expect(ruling.piece('P').state).toBe('DESTROYED');
});
