/** Malformed boards and actions: each gives an error that points at the field and says what is wrong. */
import { blue, box, issuesOf, red, respond, rule } from '../support/ninth-age.js';

const a = (more) => red('a', 5, 2, 30, 20, 0, more);
const b = (more) => blue('b', 5, 2, 30, 30, 180, more);
const c = (more) => red('c', 5, 2, 40, 20, 0, more);
const hero = (more) => red('hero', 1, 1, 20, 20, 0, { profile: 'hero', ...more });
const having = (...specialRules) => ({ specialRules });
const cannon = { profile: 'cannon', base: undefined, models: 1 };

const withUnits = (...units) => ({ units });
const withMore = (more) => ({ units: [a(), b(), hero()], ...more });
const withHero = (more, host) => withUnits(a(host), b(), hero({ joined: 'a', ...more }));
const withArmy = (more) => withMore({ armies: [{ side: 'red', ...more }] });
const withTurn = (more) => withMore({ turn: { activeSide: 'red', ...more } });
const withTerrain = (more) => withMore({ terrain: [{ id: 'copse', kind: 'FOREST', ...more }] });

const MEASURE = { unit: 'a', target: 'a' };
const issuesIn = (id, board, action) => issuesOf(() => respond(id, { board, action }));
const issue = (pointer, words) => ({ pointer, message: expect.stringContaining(words) });

describe('a malformed board', () => {
  const circle = { x: 10, y: 10, radius: 3 };
  const [p, q, r, s] = box('copse', 'FOREST', 0, 4, 0, 4).outline;
  const chargeOn = (target) => ({ declaredCharge: { target, facing: 'FRONT' } });

  it.each([
    ['a misspelt profile', { profile: 'infantri' }, 'profile', 'Did you mean "infantry"?'],
    ['a misspelt field', { modles: 1 }, 'modles', 'Did you mean "models"?'],
    ['a misspelt model rule', having('FRENSY'), 'specialRules/0', 'Did you mean "FRENZY"?'],
    ['a misspelt stat', { stats: { armor: 1 } }, 'stats/armor', 'Did you mean "armour"?'],
    ['a misspelt weapon', { stats: { weapon: 'halbert' } }, 'stats/weapon', 'Did you mean "halberd"?'],
    ['a misspelt bow', { stats: { shootingWeapon: 'long-bow' } }, 'stats/shootingWeapon', 'mean "longbow"?'],
    ['a lance on foot', { stats: { weapon: 'lance' } }, 'stats/weapon', 'INFANTRY cannot use "lance"'],
    ['dice that the game lacks', { stats: { impactHits: 'D8' } }, 'stats/impactHits', '"2D3+1"'],
    ['neither profile nor stats', { profile: undefined }, 'profile', 'needs a "profile"'],
    ['stats and no base', { profile: undefined, stats: {}, base: undefined }, 'profile', '"base"'],
    ['half a base', { base: { width: 20 } }, 'base', '"depth"'],
    ['a base both square and round', { base: { width: 20, depth: 20, diameter: 20 } }, 'base', 'or a "diameter"'],
    ['a base in inches', { base: { width: 1, depth: 25 } }, 'base/width', '10'],
    ['round bases', { base: { diameter: 25 } }, 'base', 'WAR_MACHINE'],
    ['no models', { models: 0 }, 'models', 'DESTROYED'],
    ['no files', { files: 0 }, 'files', '1'],
    ['more models than it began with', { startingModels: 9 }, 'startingModels', 'more models than it began with'],
    ['damage enough to remove a model', { damage: 1 }, 'damage', 'Lower "models"'],
    ['a wounded Champion, and none', { stats: { health: 3 }, championDamage: 1 }, 'championDamage', 'no Champion'],
    ['ten Characters', having('CHARACTER'), 'models', 'one model'],
    ['its Centre beyond the side', { x: 72.5 }, 'x', '72 inches wide'],
    ['its Centre behind the edge', { y: -1 }, 'y', '48 inches deep'],
    ['an exit, while in play', { exit: { edge: 'LEFT', x: 0, y: 5 } }, 'exit', 'OFF_TABLE'],
    ['no right to wait in ambush', { state: 'IN_AMBUSH' }, 'state', 'AMBUSH'],
    ['a charge on no such unit', chargeOn('bb'), 'declaredCharge/target', 'Did you mean "b"?'],
    ['a charge on a friend', chargeOn('c'), 'declaredCharge/target', 'enemy'],
    ['a fleeing cannon', { ...cannon, fleeing: true }, 'specialRules', 'never flees'],
    ['troops joined to others', { joined: 'c' }, 'joined', 'Only a lone CHARACTER'],
  ])('has a unit with %s', (_, more, field, words) => {
    const issues = issuesIn('measure', withUnits(a(more), b(), c()), MEASURE);
    expect(issues).toEqual([issue(`/board/units/0/${field}`, words)]);
  });

  it.each([
    ['two units with one id', withUnits(a(), b({ id: 'a' })), 'units/1/id', 'Duplicate id "a"'],
    ["terrain with a unit's id", withTerrain({ id: 'b', circle }), 'terrain/0/id', 'Duplicate id "b"'],
    ['a Character in no such unit', withHero({ joined: 'aa' }), 'units/2/joined', 'Did you mean "a"?'],
    ['a Character with the enemy', withHero({ joined: 'b' }), 'units/2/joined', 'its own side'],
    ['a Character in itself', withHero({ joined: 'hero' }), 'units/2/joined', 'CHARACTER'],
    ['a Character in a lost unit', withHero({}, { state: 'DESTROYED' }), 'units/2/joined', 'states differ'],
    ['a Character in a cannon', withHero({}, cannon), 'units/2/joined', 'keep them apart'],
    ['a living Character among the undead', withHero({}, having('UNDEAD')), 'units/2/joined', 'keep them apart'],
    ['a Character fleeing within a unit', withHero({ fleeing: true }), 'units/2/joined', 'as its unit does'],
    ['an unknown General', withArmy({ general: 'herro' }), 'armies/0/general', 'Did you mean "hero"?'],
    ["the enemy's General", withArmy({ general: 'b' }), 'armies/0/general', 'another side'],
    [
      'a General with the Battle Standard',
      withArmy({ general: 'hero', battleStandard: 'hero' }),
      'armies/0/battleStandard',
      'cannot carry',
    ],
    ['an unknown army', withArmy({ side: 'rad' }), 'armies/0/side', 'Did you mean "red"?'],
    ['an army twice', withMore({ armies: [{ side: 'red' }, { side: 'red' }] }), 'armies/1/side', 'listed twice'],
    ['terrain with no shape', withTerrain({}), 'terrain/0', 'either an `outline` or a `circle`'],
    ['terrain that crosses itself', withTerrain({ outline: [p, r, q, s] }), 'terrain/0/outline', 'crosses itself'],
    ['a misspelt kind of terrain', withTerrain({ kind: 'RUIN', circle }), 'terrain/0/kind', 'mean "RUINS"?'],
    ['a turn for an unknown side', withTurn({ activeSide: 'blu' }), 'turn/activeSide', 'Did you mean "blue"?'],
    ['a turn and one side', { ...withTurn(), units: [a()] }, 'turn', 'two sides'],
    ['a Magic Phase', withTurn({ phase: 'MAGIC' }), 'turn/phase', '"MAGIC"'],
    ['a stage in melee', withTurn({ phase: 'MELEE', stage: 'DECLARING' }), 'turn/stage', 'CHARGE'],
  ])('has %s', (_, board, pointer, words) => {
    expect(issuesIn('measure', board, MEASURE)).toEqual([issue(`/board/${pointer}`, words)]);
  });

  it('has all its faults reported at once', () => {
    const board = withUnits(a({ damage: 3 }), b({ x: 80 }), hero({ joined: 'b' }));
    expect(issuesIn('measure', board, MEASURE).map(({ pointer }) => pointer)).toEqual([
      '/board/units/0/damage',
      '/board/units/1/x',
      '/board/units/2/joined',
    ]);
  });
});

describe('a sound board', () => {
  it.each([
    ['an overlap of 0.25 mm, from rounding', withUnits(a(), b({ y: 21.99 }))],
    ['a lost unit under another', withUnits(a(), b({ y: 20, state: 'DESTROYED', models: 0 }))],
    ['a unit that has left the table', withUnits(a(), b({ y: 60, state: 'OFF_TABLE' }))],
    ['a unit with stats and a base alone', withUnits(a({ profile: undefined, stats: {} }))],
    ['a Character whose troops have all fallen', withHero({}, { models: 0 })],
    ['a joined Character with any position', withHero({ x: -5, y: 99 })],
  ])('may have %s', (_, board) => {
    expect(rule('measure', board, MEASURE).outcome.range).toBe(0);
  });

  it("comes back with each unit's state and the client's own fields, and nothing from a profile", () => {
    const unit = { id: 'a', side: 'red', profile: 'monster', x: 30, y: 20, tags: ['veteran'], meta: { row: 7 } };
    expect(rule('measure', [{ ...unit, heading: -90 }], MEASURE).board).toEqual({
      units: [{ ...unit, heading: 270, state: 'IN_PLAY', models: 1, damage: 0 }],
    });
  });
});

describe('a malformed action', () => {
  const board = withUnits(a(), b(), c(), hero({ joined: 'a' }));
  const along = (...path) => ({ unit: 'a', path });
  const places = (...units) => ({ unit: 'a', frontRank: units.map((unit, index) => ({ unit, file: index + 1 })) });
  const shot = { shooter: 'a', target: 'b' };

  it.each([
    ['declare-charge', 'no target', { unit: 'a' }, '/target', 'required'],
    ['declare-charge', 'an unknown target', { unit: 'a', target: 'bb' }, '/target', 'Did you mean "b"?'],
    ['charge', 'an unknown unit', { unit: 'aa' }, '/unit', 'Did you mean "a"?'],
    ['move', 'an empty leg', along({}), '/path/0', 'exactly one of'],
    ['move', 'a leg of two kinds', along({ forward: 1 }, { forward: 1, wheel: 5 }), '/path/1', 'exactly one of'],
    ['move', 'a negative distance', along({ forward: -1 }), '/path/0/forward', '0'],
    ['move', 'a pivot of 270', along({ pivot: 270 }), '/path/0/pivot', '180'],
    ['move', 'an unknown unit to join', { unit: 'hero', join: { unit: 'cc' } }, '/join/unit', 'Did you mean "c"?'],
    [
      'move',
      'a stranger in a Swift Reform',
      { unit: 'a', swiftReform: { frontRank: [{ unit: 'c', file: 1 }] } },
      '/swiftReform/frontRank/0/unit',
      '"c"',
    ],
    ['reform', 'no files', { unit: 'a', files: 0 }, '/files', '1'],
    ['reform', 'a misspelt Character', places('herro'), '/frontRank/0/unit', 'Did you mean "hero"?'],
    ['reform', 'one Character twice', places('hero', 'hero'), '/frontRank/1/unit', 'named twice'],
    ['rally', 'a Champion that it lacks', places('a'), '/frontRank/0/unit', 'Unknown Front Rank model "a"'],
    ['random-move', 'a heading in words', { unit: 'a', heading: 'north' }, '/heading', 'number'],
    ['arrive', 'half a point', { unit: 'a', at: { x: 0 } }, '/at/y', 'required'],
    ['shoot', 'no shots', { shots: [] }, '/shots', '1'],
    ['shoot', 'an unknown target', { shots: [{ ...shot, target: 'bb' }] }, '/shots/0/target', 'mean "b"?'],
    ['shoot', 'one shooter twice', { shots: [shot, shot] }, '/shots/1/shooter', 'named twice'],
    ['fight', 'no unit', {}, '/unit', 'required'],
    ['pursue', 'nobody broken or named', {}, '/pursuits', 'No unit is broken'],
    ['pursue', 'one pursuer twice', { pursuits: [{ unit: 'a' }, { unit: 'a' }] }, '/pursuits/1/unit', 'named twice'],
    ['pursue', 'an unknown target', { pursuits: [{ unit: 'a', target: 'bb' }] }, '/pursuits/0/target', 'mean "b"?'],
    ['post-combat-pivot', 'a new width', { unit: 'a', files: 4 }, '/files', 'Unknown'],
    ['post-combat-reform', 'an unknown unit', { unit: 'aa' }, '/unit', 'Did you mean "a"?'],
    ['combat-reform', 'nowhere to go', { unit: 'a' }, '/to', 'required'],
    ['advance', 'a misspelt phase', { from: 'MELE' }, '/from', 'Did you mean "MELEE"?'],
    ['measure', 'an unknown target', { unit: 'a', target: 'bb' }, '/target', 'Did you mean "b"?'],
  ])('is %s with %s', (id, _, action, pointer, words) => {
    expect(issuesIn(id, board, action)).toEqual([issue(`/action${pointer}`, words)]);
  });

  it('is pursue that does not say which of two combats', () => {
    const two = withUnits(a(), b({ y: 22, broken: true }), c(), blue('d', 5, 2, 40, 22, 180, { broken: true }));
    expect(issuesIn('pursue', two, {})).toEqual([issue('/action/unit', 'Several combats')]);
  });

  it('is advance on a board with no turn', () => {
    expect(issuesIn('advance', board, {})).toEqual([issue('/board/turn', 'needs a "turn"')]);
  });
});
