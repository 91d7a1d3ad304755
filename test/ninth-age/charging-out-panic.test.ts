/** A Character that has declared a charge is a unit of its own for panic, though it still stands in its old one. */
import { at, blue, box, chooseFor, dice, red, rule } from '../support/ninth-age.js';
import { declared, on, range, results, U } from '../support/ninth-age-charges.js';

/** In the middle of the front rank of U, at (20, 10.5). He has Discipline 9, and the troops 7. */
const H = { id: 'H', side: 'blue', profile: 'hero', base: { width: 25.4, depth: 25.4 }, x: 0, y: 0, joined: 'U' };
const testers = (ruling) => ruling.stepsFor('panic-test').map(({ text }) => text.split(' ')[0]);
const [PASS, FAIL] = [dice('panic-test', 1, 1), dice('panic-test', 6, 6)];

describe('when a friend dies on another charge', () => {
  function friendDies({ x = 25, troops = U(), hero = H }, ...script) {
    const units = [troops, hero, red('N', 5, 2, 20, 20, 180), blue('V', 1, 1, x, 9), red('M', 1, 1, x, 14, 180)];
    const board = declared(on(box('ruins', 'RUINS', x - 1, x + 1, 11, 12), ...units), ['H', 'N']);
    return rule('charge', board, { unit: 'V', target: 'M' }, range(6, 6), dice('dangerous-terrain', 1), ...script);
  }
  const troops = U({ models: 9 });

  it('each tests on its own Discipline, and passing changes nothing', () => {
    const ruling = friendDies({ troops }, PASS, PASS);
    expect(ruling.stepsFor('panic-test').map(({ needed }) => needed)).toEqual([7, 9]);
    expect(ruling.piece('U').declaredCharge).toMatchObject({ target: 'N', character: 'H' });
    expect(ruling.piece('H').joined).toBe('U');
  });

  it('the 6 inches run to his own base', () => {
    expect(testers(friendDies({ troops, x: 28 }, PASS))).toEqual(['U']);
  });

  it('the unit flees without him, and he charges on', () => {
    const ruling = friendDies({ troops }, FAIL, PASS, dice('flee-distance', 2, 2));
    expect(ruling.piece('U').fleeing).toBe(true);
    expect(ruling.piece('H')).toMatchObject({ ...at(20, 10.5, 0), declaredCharge: { target: 'N' } });
    expect(ruling.piece('H').joined).toBeUndefined();
    expect(results(rule('charge', ruling.board, { unit: 'H' }, range(2, 2)))).toEqual({ H: 'CHARGED' });
  });

  it('he flees without the unit, and loses his charge', () => {
    const ruling = friendDies({ troops }, PASS, FAIL, dice('flee-distance', 2, 2));
    expect(ruling.piece('H').fleeing).toBe(true);
    expect(ruling.piece('U')).toMatchObject(at(20, 10, 0));
    for (const id of ['U', 'H']) expect(ruling.piece(id).declaredCharge).toBeUndefined();
  });

  it('Fearless troops do not answer for him', () => {
    expect(testers(friendDies({ troops: { ...troops, specialRules: ['FEARLESS'] } }, PASS))).toEqual(['H']);
  });
});

it('tests when a panicked charger flees through him', () => {
  // V loses one of its four models at y = 16.5, and flees straight back from M through the middle of U.
  const units = [U(), H, red('N', 2, 2, 27, 19, 225), blue('V', 1, 4, 20, 14.2), red('M', 1, 1, 20, 22, 180)];
  const ruins = box('ruins', 'RUINS', 19, 21, 16.5, 17);
  const board = declared(on(ruins, ...units), ['V', 'M'], ['H', 'N']);
  const script = [range(6, 6), dice('dangerous-terrain', 1, 2, 2, 2, 2, 2), dice('flee-distance', 3, 3)];
  expect(testers(rule('charge', board, { unit: 'V' }, ...script, FAIL, PASS, PASS))).toEqual(['V', 'U', 'H']);
});

it('keeps his charge if the unit flees in the course of the reactions', () => {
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
    FAIL,
    PASS,
    dice('flee-distance', 1, 2, 1, 2),
  );
  expect(ruling.piece('U').fleeing).toBe(true);
  expect(ruling.piece('H').declaredCharge).toMatchObject({ target: 'N' });
});
