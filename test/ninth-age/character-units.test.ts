/** Units with no troops: Characters who have joined each other, or have outlived their unit. */
import { blue, dice, red, rule } from '../support/ninth-age.js';

const inch = { width: 25.4, depth: 25.4 };
const hero = (id, side, more = {}) => ({ id, side, profile: 'hero', base: inch, x: 20, y: 20, ...more });
const farOff = red('N', 5, 1, 60, 40, 180);
const cannonAt = (x, y) => ({ id: 'S', side: 'blue', profile: 'cannon', x, y });
const shot = { shots: [{ shooter: 'S', target: 'N' }] };

/** G stands on the left of three, so his base ends at x = 19.5 and the unit at x = 21.5. */
const trio = (more = {}) => [
  hero('G', 'blue', more),
  hero('H', 'blue', { joined: 'G', file: 2 }),
  hero('I', 'blue', { joined: 'G', file: 3 }),
];

it.each([
  [32, 9],
  [32.1, 7],
])("a General's 12 inches run from his own base: a unit at x = %s rallies on %s", (x, discipline) => {
  const board = {
    units: [...trio(), blue('U', 1, 1, x, 20, 0, { fleeing: true }), farOff],
    armies: [{ side: 'blue', general: 'G' }],
  };
  const ruling = rule('rally', board, { unit: 'U' }, dice('rally-test', 1, 1));
  expect(ruling.stepsFor('rally-test')[0].needed).toBe(discipline);
});

it.each([
  ['is 5.8 inches away', {}, 26.5, 2],
  ['is 6.3 inches away, though his companions are nearer', {}, 27, 4],
  ['has fallen, though his companions stand', { models: 0, startingModels: 1 }, 26.5, 4],
])('an Engineer (2+) who %s', (_, more, x, aim) => {
  const board = [...trio({ stats: { engineer: 2 }, ...more }), cannonAt(x, 20), red('N', 5, 1, 27, 40, 180)];
  const ruling = rule('shoot', board, shot, dice('to-hit', 1), dice('misfire-table', 3));
  expect(ruling.stepsFor('to-hit')[0].needed).toBe(aim);
});

it.each([
  [3, 5],
  [2, 9],
])('two Characters of 4 Health Points, with 3 and %s lost, rally on %s', (damage, discipline) => {
  const stats = { health: 4 };
  const board = [
    hero('G', 'blue', { stats, fleeing: true, damage: 3 }),
    hero('H', 'blue', { stats, joined: 'G', damage }),
    farOff,
  ];
  const ruling = rule('rally', board, { unit: 'G' }, dice('rally-test', 1, 1));
  expect(ruling.stepsFor('rally-test')[0].needed).toBe(discipline);
});

describe('a loss of 1 Health Point in 3', () => {
  const archer = blue('S', 1, 1, 20, 10, 0, { profile: 'archers' });
  const wound = [dice('to-hit', 6), dice('to-wound', 6), dice('armour-save', 1)];

  it('panics two wounded Characters, who are no single model', () => {
    const pair = [hero('N', 'red', { damage: 1 }), hero('H', 'red', { joined: 'N', damage: 2 })];
    rule('shoot', [archer, ...pair], shot, ...wound, dice('panic-test', 1, 1));
  });

  it('does not panic a lone one', () => {
    expect(rule('shoot', [archer, hero('N', 'red')], shot, ...wound).stepsFor('panic-test')).toEqual([]);
  });
});

describe('a big base displaces no troops once they have all fallen', () => {
  const big = (id) => hero(id, 'red', { joined: 'N', base: { width: 76.2, depth: 76.2 }, stats: { height: 'LARGE' } });
  const fallen = red('N', 6, 1, 20, 30, 180, { models: 0, startingModels: 20 });

  it('so one Large Character makes no Full Rank', () => {
    expect(rule('measure', [fallen, big('H')], { unit: 'N', target: 'N' }).outcome.fullRanks).toBe(0);
  });

  it('so two side by side are one rank to a cannon', () => {
    const board = [fallen, { ...big('H'), file: 1 }, { ...big('I'), file: 4 }, cannonAt(20, 10)];
    const ruling = rule('shoot', board, shot, dice('to-hit', 6), dice('to-wound', 1));
    expect(ruling.outcome.volleys).toMatchObject([{ hits: 1 }]);
  });
});

it('does not call a unit removed when its last trooper falls and a Character stands', () => {
  const board = [blue('S', 1, 1, 20, 10, 0, { profile: 'archers' }), red('N', 1, 1, 20, 20, 180, { files: 2 })];
  const wound = [dice('to-hit', 6), dice('to-wound', 6), dice('armour-save', 1), dice('panic-test', 1, 1)];
  const ruling = rule('shoot', [...board, hero('H', 'red', { joined: 'N' })], shot, ...wound);
  expect(ruling.steps.map(({ text }) => text)).toContain('N loses 1 Health Point, leaving 0 models.');
});
