import { blue, houseRule, issuesOf, red, rule } from '../support/hail-caesar.js';

const a = red('a', 'medium-archers', 30, 10);
const b = (x, y, more = {}) => blue('b', 'warband', x, y, more);
const measure = (board, ...script) => rule('measure', board, { unit: 'a', target: 'b' }, ...script);

it('gives the distance between nearest points, and the range from the leader', () => {
  // The target's near corner is (38, 23): 5 and 12 from the unit's corner, and 8 and 12 from its leader.
  const { outcome } = measure([a, b(41, 24)]);
  expect(outcome).toMatchObject({ distance: 13, facing: 'FRONT', inArc: true, inSight: true, inContact: false });
  expect(outcome.range).toBeCloseTo(Math.hypot(8, 12));
  expect(measure([a, b(40, 20)]).outcome.bearing).toBe(45);
});

it.each([
  [180, 'FRONT'],
  [0, 'REAR'],
  [90, 'RIGHT'],
  [270, 'LEFT'],
])('a target heading %i shows its %s', (heading, face) => {
  expect(measure([a, b(30, 22, { heading })]).outcome.facing).toBe(face);
});

it.each([
  ['front to front', true, b(30, 12)],
  ['0.25 mm apart', true, b(30, 12.01)],
  ['1 mm apart', false, b(30, 12.04)],
  ['corner to corner', false, b(36, 12)],
])('%s, contact is %s', (_, inContact, target) => {
  expect(measure([a, target]).outcome.inContact).toBe(inContact);
});

it('sees behind only for a unit that shoots all round, and then measures from its rear', () => {
  expect(measure([a, b(30, 2)]).outcome).toMatchObject({ range: 8, inArc: false, inSight: false });
  expect(measure([{ ...a, formation: 'SQUARE' }, b(30, 2)]).outcome).toMatchObject({ range: 6, inSight: true });
});

it('measures to a unit that is gone, but does not see it', () => {
  const { outcome } = measure([a, b(30, 22, { state: 'DESTROYED' })]);
  expect(outcome).toMatchObject({ distance: 10, inSight: false, inContact: false });
});

it('is allowed out of turn, changes nothing, and ignores the scale', () => {
  const turn = { activeSide: 'blue', phase: 'MELEE' };
  const ruling = measure({ units: [a, b(30, 22)], turn }, houseRule({ set: { 'distance-scale': 0.5 } }));
  expect(ruling.outcome).toMatchObject({ distance: 10, range: 10, effects: [] });
  expect(ruling.board).toMatchObject({ units: [a, b(30, 22)], turn });
});

it('explains the range and the view', () => {
  const board = [a, b(30, 22), red('screen', 'warband', 30, 16)];
  expect(measure(board).steps.map(({ text }) => text)).toEqual([
    'b is 10" from a, which stands to its front.',
    'From the middle of the front of a the range is 10", and b is hidden by screen.',
  ]);
  expect(measure(board, { locale: 'ru' }).steps[1].text).toContain('скрыта за screen');
});

it('rejects an unknown unit', () => {
  expect(issuesOf(() => measure([a]))).toMatchObject([{ pointer: '/action/target' }]);
});
