/** A Character that has declared a charge, and still stands in its unit, panics only with that unit. */
import { blue, box, chooseFor, dice, red, rule } from '../support/ninth-age.js';
import { declared, on, range, U } from '../support/ninth-age-charges.js';

const H = { id: 'H', side: 'blue', profile: 'hero', base: { width: 25.4, depth: 25.4 }, x: 0, y: 0, joined: 'U' };
const testers = (ruling) => ruling.stepsFor('panic-test').map(({ text }) => text.split(' ')[0]);
const waiting = { target: 'N', character: 'H' };

it('takes no test of its own when a friend dies on another charge', () => {
  const units = [U(), H, red('N', 5, 2, 18, 24, 180), blue('V', 1, 1, 24.1, 9), red('M', 1, 1, 24.1, 14, 180)];
  const board = declared(on(box('ruins', 'RUINS', 23.5, 26, 11, 12), ...units), ['H', 'N']);
  const script = [range(6, 6), dice('dangerous-terrain', 1), dice('panic-test', 1, 1)];
  const ruling = rule('charge', board, { unit: 'V', target: 'M' }, ...script);
  expect(testers(ruling)).toEqual(['U']);
  expect(ruling.piece('U').declaredCharge).toMatchObject(waiting);
});

it('takes none when a panicked charger flees through it', () => {
  // V loses one of its four models at y = 16.5, and flees straight back from M through the middle of U.
  const units = [U(), H, red('N', 2, 2, 27, 19, 225), blue('V', 1, 4, 20, 14.2), red('M', 1, 1, 20, 22, 180)];
  const ruins = box('ruins', 'RUINS', 19, 21, 16.5, 17);
  const board = declared(on(ruins, ...units), ['V', 'M'], ['H', 'N']);
  const script = [
    range(6, 6),
    dice('dangerous-terrain', 1, 2, 2, 2, 2, 2),
    dice('panic-test', 6, 6, 1, 1),
    dice('flee-distance', 3, 3),
  ];
  expect(testers(rule('charge', board, { unit: 'V' }, ...script))).toEqual(['V', 'U']);
});

it('loses its charge if the unit flees in the course of the reactions', () => {
  const archer = red('M', 1, 1, 28, 18, 180, { profile: 'archers' });
  const board = declared([U(), H, red('N', 5, 2, 22, 20, 180), blue('V', 1, 1, 25, 10), archer], ['V', 'N']);
  const ruling = rule(
    'declare-charge',
    board,
    { unit: 'H', target: 'N' },
    chooseFor('N', 'charge-reaction', 'FLEE'),
    chooseFor('V', 'redirect-charge', 'YES'),
    chooseFor('M', 'charge-reaction', 'STAND_AND_SHOOT'),
    dice('redirect-test', 1, 1),
    dice('to-hit', 6),
    dice('to-wound', 6),
    dice('armour-save', 1),
    dice('panic-test', 6, 6),
    dice('flee-distance', 1, 2, 1, 2),
  );
  expect(ruling.piece('U').fleeing).toBe(true);
  expect(ruling.piece('U').declaredCharge).toBeUndefined();
});
