/** Panic is settled at once, so before the next charger of the same target moves. */
import { at, blue, box, dice, diceFor, red, rule } from '../support/ninth-age.js';
import { on, results } from '../support/ninth-age-charges.js';

const onN = { declaredCharge: { target: 'N', facing: 'FRONT' } };
const rolls = (unit, ...faces) => diceFor(unit, 'charge-range', ...faces);

it('the friend of a unit that is run down flees before a failed charger comes nearer', () => {
  // U ends at (20, 19), 4 inches from F. The 6 inches of V would bring it from 9 inches off to 3.
  const units = [
    blue('U', 1, 1, 20, 14, 0, onN),
    blue('V', 1, 1, 35, 20, 270, { ...onN, stats: { advance: 1 } }),
    red('N', 1, 1, 20, 20, 0, { fleeing: true }),
    red('F', 1, 1, 25, 19, 0),
  ];
  const script = [rolls('U', 3, 3), rolls('V', 6, 6), dice('pivot-test', 6, 6)];
  const ruling = rule('charge', units, { unit: 'U' }, ...script, dice('panic-test', 6, 6), dice('flee-distance', 1, 1));
  expect(results(ruling)).toEqual({ U: 'CAUGHT', V: 'FAILED' });
  expect(ruling.piece('F')).toMatchObject(at(27, 19, 90));
  expect(ruling.piece('V')).toMatchObject(at(29, 20, 270));
});

describe('a charger that panics when another dies in the ruins makes no move of its charge', () => {
  const ruins = box('ruins', 'RUINS', 16.5, 17.5, 11, 11.5);
  const chargers = [blue('V', 1, 1, 17, 10, 0, onN), blue('U', 1, 1, 20, 10, 0, onN)];
  const fall = [dice('dangerous-terrain', 1), dice('panic-test', 6, 6), dice('flee-distance', 1, 2)];

  it.each([
    ['both fall short', red('N', 7, 1, 20, 24, 180), [2, 2]],
    ['both could catch a fleeing target', red('N', 7, 1, 20, 15, 0, { fleeing: true }), [6, 6]],
  ])('where %s', (_, target, faces) => {
    const board = on(ruins, ...chargers, target);
    const ruling = rule('charge', board, { unit: 'V' }, rolls('V', ...faces), rolls('U', ...faces), ...fall);
    expect(results(ruling).U).toBe('FAILED');
    expect(ruling.piece('U')).toMatchObject({ ...at(20, 7, 180), fleeing: true });
    expect(ruling.piece('N').state).toBe('IN_PLAY');
  });
});
