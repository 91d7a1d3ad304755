/** Malformed boards and actions: each gives an error that points at the field and says what is wrong. */
import { blue, commander, having, issuesOf, red, respond, rule } from '../support/hail-caesar.js';

const a = (more) => red('a', 'heavy-infantry', 30, 20, more);
const b = (more) => blue('b', 'warband', 30, 30, more);
const c = (more) => red('c', 'skirmishers', 40, 20, more);
const legate = (more) => commander(30, 16, more);

const withUnits = (...units) => ({ units });
const withCommanders = (...commanders) => ({ units: [a(), b(), c({ state: 'DESTROYED' })], commanders });
const withMore = (more) => ({ units: [a(), b()], ...more });
const withTurn = (more) => withMore({ turn: { number: 1, firstSide: 'red', activeSide: 'red', ...more } });
const withTerrain = (more) => withMore({ terrain: [{ id: 'copse', kind: 'WOODS', ...more }] });

const MEASURE = { unit: 'a', target: 'a' };
const issuesIn = (id, board, action) => issuesOf(() => respond(id, { board, action }));
const issue = (pointer, words) => ({ pointer, message: expect.stringContaining(words) });

describe('a malformed board', () => {
  const copse = { x: 10, y: 10, radius: 3 };
  const bowTie = [
    [0, 0],
    [4, 4],
    [4, 0],
    [0, 4],
  ].map(([x, y]) => ({ x, y }));

  it.each([
    ['a misspelt profile', { profile: 'heavy-infantri' }, 'profile', 'Did you mean "heavy-infantry"?'],
    ['a misspelt field', { casualtys: 1 }, 'casualtys', 'Did you mean "casualties"?'],
    ['a misspelt special rule', having('PILLUM'), 'specialRules/0', 'Did you mean "PILUM"?'],
    ['a misspelt stat', { stats: { clsh: 5 } }, 'stats/clsh', 'Did you mean "clash"?'],
    ['the undefined rhino formation', { formation: 'RHINO' }, 'formation', '"RHINO"'],
    ['neither profile nor stats', { profile: undefined }, 'profile', 'needs a "profile"'],
    [
      'stats that are not whole',
      { profile: undefined, stats: { type: 'WAGONS', clash: 1, sustained: 1 } },
      'stats',
      'Missing: save, stamina.',
    ],
    ['a formation that its type lacks', { profile: 'heavy-cavalry', formation: 'SQUARE' }, 'formation', 'COLUMN'],
    ['more casualties than stamina', { casualties: 7 }, 'casualties', 'stamina, which is 6'],
    ['negative casualties', { casualties: -1 }, 'casualties', '0'],
    ['a frontage in inches', { frontage: 6 }, 'frontage', '10'],
    ['its centre beyond the side', { x: 72.5 }, 'x', '72 inches wide'],
    ['its centre behind the edge', { y: -1 }, 'y', '48 inches deep'],
    ['a sub-unit with no parent', having('SUB_UNIT'), 'parent', 'SUB_UNIT'],
    ['a parent without the rule', { parent: 'c' }, 'parent', 'SUB_UNIT'],
    ['itself for a parent', { ...having('SUB_UNIT'), parent: 'a' }, 'parent', 'another unit of the same side'],
    ['an enemy for a parent', { ...having('SUB_UNIT'), parent: 'b' }, 'parent', 'another unit of the same side'],
    ['an unknown parent', { ...having('SUB_UNIT'), parent: 'cc' }, 'parent', 'Did you mean "c"?'],
    ['wild re-rolls without the rule', { stats: { wildRerolls: 2 } }, 'stats/wildRerolls', 'WILD_FIGHTERS'],
    ['a rule used up that it never had', { spent: ['VALIANT'] }, 'spent/0', 'does not have the special rule VALIANT'],
  ])('has a unit with %s', (_, more, field, words) => {
    const issues = issuesIn('measure', withUnits(a(more), b(), c()), MEASURE);
    expect(issues).toEqual([issue(`/board/units/0/${field}`, words)]);
  });

  it.each([
    ['two units with one id', withUnits(a(), b({ id: 'a' })), 'units/1/id', 'Duplicate id "a"'],
    ["a commander with a unit's id", withCommanders(legate({ id: 'b' })), 'commanders/0/id', 'Duplicate id "b"'],
    ['three sides', withUnits(a(), b(), c({ side: 'rde' })), 'units', 'has 3: "red", "blue", "rde"'],
    ['enemies that overlap', withUnits(a(), b({ y: 21.9 })), 'units/1', 'overlaps "a" by 2.5 mm'],
    ['friends that overlap at an angle', withUnits(a(), c({ x: 35, heading: 45 })), 'units/1', 'overlaps "a"'],
    ['a commander off the table', withCommanders(legate({ x: -1 })), 'commanders/0/x', 'off the table'],
    ['a commander with the enemy', withCommanders(legate({ joined: 'b' })), 'commanders/0/joined', 'same side'],
    ['a commander with a lost unit', withCommanders(legate({ joined: 'c' })), 'commanders/0/joined', 'not in play'],
    ['a commander with no such unit', withCommanders(legate({ joined: 'aa' })), 'commanders/0/joined', 'mean "a"?'],
    [
      'two commanders of one division',
      withCommanders(legate(), legate({ id: 'tribune' })),
      'commanders/1/division',
      'has a commander already',
    ],
    [
      'two generals in one army',
      withCommanders(legate({ general: true }), legate({ id: 'tribune', division: 'left', general: true })),
      'commanders/1/general',
      'one general',
    ],
    ['terrain with no shape', withTerrain({}), 'terrain/0', 'either an `outline` or a `circle`'],
    ['terrain that crosses itself', withTerrain({ outline: bowTie }), 'terrain/0/outline', 'crosses itself'],
    ['a misspelt kind of terrain', withTerrain({ kind: 'WOOD', circle: copse }), 'terrain/0/kind', 'mean "WOODS"?'],
    ['a turn for an unknown side', withTurn({ activeSide: 'blu' }), 'turn/activeSide', 'Did you mean "blue"?'],
    ['a turn and one side', { ...withTurn(), units: [a()] }, 'turn', 'needs exactly two sides'],
    ['a stage in melee', withTurn({ phase: 'MELEE', stage: 'ORDERS' }), 'turn/stage', 'Only the Command Phase'],
    ['an unknown army', withMore({ armies: [{ side: 'rad' }] }), 'armies/0/side', 'Did you mean "red"?'],
    ['an army twice', withMore({ armies: [{ side: 'red' }, { side: 'red' }] }), 'armies/1/side', 'listed twice'],
    [
      "the enemy's division broken",
      withMore({ armies: [{ side: 'red', brokenDivisions: ['blue'] }] }),
      'armies/0/brokenDivisions/0',
      'Unknown division "blue"',
    ],
  ])('has %s', (_, board, pointer, words) => {
    expect(issuesIn('measure', board, MEASURE)).toEqual([issue(`/board/${pointer}`, words)]);
  });

  it('has all its faults reported at once', () => {
    const board = { units: [a({ casualties: 9 }), b({ x: 80 })], commanders: [legate({ joined: 'b' })] };
    expect(issuesIn('measure', board, MEASURE).map(({ pointer }) => pointer)).toEqual([
      '/board/units/0/casualties',
      '/board/units/1/x',
      '/board/commanders/0/joined',
    ]);
  });
});

describe('a sound board', () => {
  const wagons = { type: 'WAGONS', clash: 0, sustained: 0, save: 0, stamina: 1 };

  it.each([
    ['an overlap of 0.25 mm, from rounding', withUnits(a(), b({ y: 21.99 }))],
    ['an overlap within its own tolerance', { ...withUnits(a(), b({ y: 21.9 })), tolerance: 3 }],
    ['a lost unit under another', withUnits(a(), b({ y: 20, state: 'DESTROYED', casualties: 12 }))],
    ['a unit that has left the table', withUnits(a(), b({ y: 60, state: 'OFF_TABLE' }))],
    ['a unit with stats alone, some of them 0', withUnits(a({ profile: undefined, stats: wagons }))],
    [
      'a dead general and his heir',
      withCommanders(legate({ general: true, state: 'DESTROYED' }), legate({ id: 'heir', general: true })),
    ],
  ])('may have %s', (_, board) => {
    expect(rule('measure', board, MEASURE).outcome.distance).toBe(0);
  });

  it("comes back with each unit's state and the client's own fields, and nothing from a profile", () => {
    const unit = { id: 'a', side: 'red', profile: 'heavy-pikemen', x: 30, y: 20, tags: ['veteran'], meta: { row: 7 } };
    expect(rule('measure', [{ ...unit, heading: -90 }], MEASURE).board).toEqual({
      units: [{ ...unit, heading: 270, state: 'IN_PLAY', casualties: 0, disordered: false }],
    });
  });
});

describe('a malformed action', () => {
  const board = { units: [a(), b(), c()], commanders: [legate()] };
  const step = { unit: 'a', path: [{ forward: 1 }] };
  const along = (...path) => ({ unit: 'a', path });

  it.each([
    ['initiative', 'an unknown unit', { ...step, unit: 'aa' }, '/unit', 'Did you mean "a"?'],
    ['initiative', 'nothing to do', { unit: 'a' }, '', 'Give a "path", a "charge", or both.'],
    ['initiative', 'an empty leg', along({}), '/path/0', 'exactly one of'],
    ['initiative', 'a leg of two kinds', along({ forward: 1, turn: 5 }), '/path/0', 'exactly one of'],
    ['initiative', 'a frontage alone', along({ forward: 1, frontage: 80 }), '/path/0/frontage', '"formation"'],
    ['initiative', 'a turn of 270', along({ turn: 270 }), '/path/0/turn', '180'],
    ['order', 'no units', { units: [] }, '/units', '1'],
    ['order', 'one unit twice', { units: [step, step] }, '/units/1/unit', 'named twice'],
    ['order', 'an unknown target', { units: [{ unit: 'a', charge: 'bb' }] }, '/units/0/charge', 'mean "b"?'],
    ['order', 'a unit for its commander', { commander: 'c', units: [step] }, '/commander', 'Unknown commander "c"'],
    ['follow-me', 'an unknown commander', { ...step, commander: 'legat' }, '/commander', 'mean "legate"?'],
    ['rally', 'a commander for its unit', { unit: 'legate' }, '/unit', 'Unknown unit "legate"'],
    ['move-commander', 'nowhere to go', { commander: 'legate' }, '', 'Give "to" or "join".'],
    ['move-commander', 'two goals', { commander: 'legate', to: { x: 1, y: 1 }, join: 'a' }, '/join', 'not both'],
    ['shoot', 'no shots', { shots: [] }, '/shots', '1'],
    ['shoot', 'an unknown target', { shots: [{ shooter: 'a', target: 'bb' }] }, '/shots/0/target', 'mean "b"?'],
    ['fight', 'no unit', {}, '/unit', 'required'],
    ['reform', 'a depth alone', { unit: 'a', depth: 80 }, '/depth', '"formation"'],
    ['advance', 'a misspelt phase', { from: 'MELE' }, '/from', 'Did you mean "MELEE"?'],
    ['measure', 'an unknown target', { unit: 'a', target: 'bb' }, '/target', 'Did you mean "b"?'],
  ])('is %s with %s', (id, _, action, pointer, words) => {
    expect(issuesIn(id, board, action)).toEqual([issue(`/action${pointer}`, words)]);
  });

  it('is advance on a board with no turn', () => {
    expect(issuesIn('advance', board, {})).toEqual([issue('/board/turn', 'needs a "turn"')]);
  });
});
