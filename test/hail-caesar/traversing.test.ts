import { asking, attempt, blue, choose, commander, dice, houseRule, red, rule } from '../support/hail-caesar.js';

/** Riding along y = 20 from x = 20, with its near flank at y = 23. */
const horse = red('a', 'medium-cavalry', 20, 20, { heading: 90 });
/** Its front is `inches` from that flank. */
const watcher = (inches, profile = 'medium-archers', more = {}) => blue('b', profile, 36, 24 + inches, more);
const boardOf = (...units) => ({ units: [horse, ...units], commanders: [commander(20, 14)] });
const along = (...lengths) => ({ units: [{ unit: 'a', path: lengths.map((forward) => ({ forward })) }] });
const threeMoves = dice('order-test', 1, 2);
const shoots = choose('traversing-shots', 'YES');
const ride = (board, ...script) => rule('order', board, along(24), threeMoves, ...script);
const asked = (board, order = along(24), ...script) =>
  attempt('order', board, order, threeMoves, asking, ...script).pending;

it('the shooter is asked as the enemy passes, and by default holds its fire', () => {
  expect(asked(boardOf(watcher(8)))).toMatchObject({
    for: 'traversing-shots',
    unit: 'b',
    side: 'blue',
    default: 'NO',
    text: 'Does b shoot at a as it passes at 8"?',
  });
  expect(ride(boardOf(watcher(8))).piece('a').x).toBe(44);
});

it('shots are at -1, and casualties alone do not stop the move', () => {
  const ruling = ride(boardOf(watcher(8)), shoots, dice('to-hit', 5, 4, 1), dice('morale-save', 1));
  expect(ruling.stepsFor('to-hit')).toMatchObject([{ needed: 5, successes: 1 }]);
  expect(ruling.piece('a')).toMatchObject({ x: 44, casualties: 1 });
});

it.each([
  [[4, 4], { x: 44, y: 20, disordered: false }],
  [[3, 4], { x: 36, y: 11, heading: 90, disordered: false }],
  [[3, 3], { x: 36, y: 11, disordered: true }],
  [[1, 1], { x: 36, state: 'DESTROYED' }],
])('a break test of %j leaves the unit at %j', (rolled, expected) => {
  const script = [shoots, dice('to-hit', 6, 1, 1), dice('morale-save', 1), dice('break-test', ...rolled)];
  expect(ride(boardOf(watcher(8)), ...script).piece('a')).toMatchObject(expected);
});

it.each([
  ['bows at 12"', true, [watcher(12)]],
  ['bows beyond 12"', false, [watcher(12.01)]],
  ['javelins at 6"', true, [watcher(6, 'warband')]],
  ['javelins at 7"', false, [watcher(7, 'warband')]],
  ['crossbows', false, [watcher(8, 'medium-crossbowmen')]],
  ['a column', false, [watcher(8, 'medium-archers', { formation: 'COLUMN' })]],
  ['a unit facing away', false, [watcher(8, 'medium-archers', { heading: 0 })]],
  ['a unit that is screened', false, [watcher(8), blue('screen', 'heavy-pikemen', 36, 29)]],
  ['a unit that is engaged', false, [watcher(8), red('foe', 'warband', 36, 34, { heading: 180 })]],
])('for %s, a shot is offered: %s', (_, offered, units) => {
  expect(asked(boardOf(...units))?.for).toBe(offered ? 'traversing-shots' : undefined);
});

it('a move that stops short of the line ahead draws no shot', () => {
  expect(asked(boardOf(watcher(8)), along(15.9))).toBeUndefined();
});

it('two legs that meet on that line draw one', () => {
  const ruling = rule('order', boardOf(watcher(8)), along(16, 8), threeMoves, shoots, dice('to-hit', 1, 1, 1));
  expect([ruling.stepsFor('traversing-shots').length, ruling.piece('a').x]).toEqual([1, 44]);
});

it('each unit passed shoots in its turn', () => {
  const board = boardOf(watcher(8), blue('first', 'medium-archers', 28, 32));
  const ruling = ride(board, shoots, shoots, dice('to-hit', 1, 1, 1, 1, 1, 1));
  expect(ruling.stepsFor('to-hit').map(({ unit }) => unit)).toEqual(['first', 'b']);
});

it('a unit has one such volley in a turn', () => {
  const turn = { activeSide: 'red' };
  const shot = ride({ ...boardOf(watcher(8)), turn }, shoots, dice('to-hit', 1, 1, 1)).piece('b');
  expect(asked({ ...boardOf(shot), turn })).toBeUndefined();
});

it.each([
  [{ 'traversing-shots-distance': 15 }, 15, 6],
  [{ 'hurried-shots-modifier': 0 }, 8, 4],
  [{ 'distance-scale': 2 }, 20, 5],
])('under %j, a shot at %i" needs %i+', (set, inches, needed) => {
  const ruling = ride(boardOf(watcher(inches)), shoots, dice('to-hit', 1, 1, 1), houseRule({ set }));
  expect([ruling.stepsFor('to-hit')[0].needed, ruling.houseRules]).toEqual([needed, ['house']]);
});
