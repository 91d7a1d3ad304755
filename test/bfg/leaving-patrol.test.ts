import { lanceHits, toStarboard } from '../support/bfg-gunnery.js';
import { codesOf, fighters, turnOf, wave } from '../support/bfg-ordnance.js';
import { attempt, dice, issuesOf, refusal, rule, ship } from '../support/bfg.js';

const patrolOver = ({ id, side }) => wave(fighters(1), 52.6, 20, { side, patrolling: id });
const during = (phase, guarded) => ({
  ships: [guarded, ship('murder', 50, 100)],
  ordnance: [patrolOver(guarded)],
  turn: turnOf(guarded.side, phase),
});
const leavePatrol = ['wave'];
const placeOf = (ruling) => [ruling.piece('wave').y, ruling.piece('wave').patrolling];

describe('a patrol over an Eldar ship', () => {
  const eclipse = ship('eclipse', 50, 20);
  const sail = { ship: 'eclipse', path: [{ forward: 10 }], leavePatrol };

  it('may leave as the first move begins, but not the second', () => {
    expect(placeOf(rule('move', during('MOVEMENT', eclipse), sail))).toEqual([20, undefined]);
    expect(codesOf(refusal('move', during('ORDNANCE', eclipse), sail))).toEqual(['ON_PATROL']);
  });

  it.each([
    [10, 'RESOLVED'],
    [11, 'ILLEGAL'],
  ])("is carried 20 cm and then %i, so that flying off in the enemy's turn is %s", (second, status) => {
    const board = during('ORDNANCE', { ...eclipse, heading: 90, moved: 20 });
    const sailed = rule('move', board, { ship: 'eclipse', path: [{ forward: second }] }).board;
    const later = { ...sailed, turn: turnOf('chaos', 'ORDNANCE') };
    expect(attempt('move-ordnance', later, { ordnance: 'wave', path: [{ x: 70, y: 30 }] }).status).toBe(status);
  });
});

describe('a patrol over a rammer', () => {
  const board = during('MOVEMENT', ship('lunar', 50, 20, 0, { order: 'ALL_AHEAD_FULL' }));
  const run = (more) => ({ rams: [{ ship: 'lunar', target: 'murder', ...more }] });
  const rolls = [dice('ram-test', 1, 1), dice('all-ahead-full', 1, 1, 1, 1)];

  it('goes with it, unless it leaves', () => {
    expect(placeOf(rule('ram', board, run(), ...rolls))).toEqual([44, 'lunar']);
    expect(placeOf(rule('ram', board, run({ leavePatrol }), ...rolls))).toEqual([20, undefined]);
  });

  it('must be its own', () => {
    const free = { ...board, ordnance: [wave(fighters(1), 60, 20)] };
    expect(issuesOf(() => attempt('ram', free, run({ leavePatrol })))).toMatchObject([
      { pointer: '/action/rams/0/leavePatrol/0' },
    ]);
  });
});

it('a patrol may leave a hulk as it drifts', () => {
  const board = during('MOVEMENT', ship('lunar', 50, 20, 0, { state: 'DRIFTING_HULK', damage: 8 }));
  const ruling = rule('drift', board, { ship: 'lunar', leavePatrol }, dice('drift-distance', 1, 2, 3, 4));
  expect([ruling.piece('lunar').y, ...placeOf(ruling)]).toEqual([30, 20, undefined]);
});

it('a patrol stays in contact with a defence that falls from orbit', () => {
  const station = ship('lunar', 50, 20, 0, { stats: { type: 'DEFENCE', speed: 0 }, criticals: ['ORBIT_LOST'] });
  const terrain = [{ id: 'world', kind: 'PLANET', circle: { x: 50, y: 40, radius: 5 } }];
  const ruling = rule('advance', { ...during('MOVEMENT', station), terrain }, {}, dice('orbit-lost', 5));
  expect([ruling.piece('lunar').y, ...placeOf(ruling)]).toEqual([25, 25, 'lunar']);
});

it('each patrol over a ship that explodes tests as for blast markers, and no other ordnance does', () => {
  const doomed = toStarboard('lunar', 40, 'closing', { damage: 7, criticals: ['SHIELDS_COLLAPSE'] });
  const patrol = (id) => wave(fighters(1), 132.6, 60, { id, patrolling: 'lunar' });
  const ordnance = [patrol('first'), patrol('second'), wave(fighters(1), 130, 66)];
  const explodes = [dice('catastrophic-table', 5, 4), dice('explosion-radius', 4, 4, 4)];
  const { board } = lanceHits(1, doomed, { ordnance }, ...explodes, dice('ordnance-in-blast-markers', 6, 5));
  expect(board.ordnance.map(({ state, patrolling }) => [state, patrolling])).toEqual([
    ['DESTROYED', undefined],
    ['IN_PLAY', undefined],
    ['IN_PLAY', undefined],
  ]);
});
