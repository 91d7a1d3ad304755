/** Valiant's re-roll goes by what the result would do to the unit. */
import { a, b, causes, fight, hitting, misses, saving, shoot, SHOTS } from '../support/hail-caesar-duel.js';
import { asking, attempt, blue, dice, having, houseRule, red } from '../support/hail-caesar.js';

const archers = a('medium-archers');
const valiant = having('VALIANT');

/** One 6, which is saved, and then a break test. */
const shotFor = (...rolled) => [hitting('a', 6, 1, 1), saving('b', 6), dice('break-test', ...rolled)];
const asked = (target, ...script) => attempt('shoot', [archers, target], SHOTS, ...script, asking).pending;

describe('Valiant wagons', () => {
  const stats = { type: 'WAGONS', clash: 2, sustained: 2, save: 5, stamina: 6 };
  const wagons = (inches) => b(undefined, { stats, ...valiant }, inches);

  it('re-roll a retreat by default, since it would break them', () => {
    const ruling = shoot([archers, wagons(10)], ...shotFor(2, 2), dice('break-test-reroll', 3, 4));
    expect(ruling.piece('b')).toMatchObject({ state: 'IN_PLAY', y: 32, disordered: false, spent: ['VALIANT'] });
  });

  it('re-roll a result of giving ground by default, and break if it comes again', () => {
    const script = [...causes('a', 5, 1), misses('b', 2), dice('break-test', 4, 4)];
    const after = (...rolled) => fight([archers, wagons(0)], ...script, dice('break-test-reroll', ...rolled));
    expect([after(4, 5).piece('b').state, after(4, 4).piece('b').state]).toEqual(['IN_PLAY', 'DESTROYED']);
  });

  it('keep the re-roll by default where they may hold disordered, or may retreat by a house rule', () => {
    const mobile = houseRule({ set: { 'guns-and-wagons-break': false } });
    const keeps = { for: 'valiant-reroll', default: 'NO' };
    expect([asked(wagons(10), ...shotFor(2, 3)), asked(wagons(10), ...shotFor(2, 2), mobile)]).toMatchObject([
      keeps,
      keeps,
    ]);
  });
});

describe('a Valiant square', () => {
  const square = (inches) => b('medium-infantry', { formation: 'SQUARE', ...valiant }, inches);
  const beaten = (...script) => fight([archers, square(0)], ...causes('a', 5, 1), misses('b', 2), ...script);

  it('is not asked about a melee result that it turns into a hold', () => {
    const unit = beaten(dice('break-test', 3, 3), asking).piece('b');
    expect([unit.y, unit.disordered, unit.spent]).toEqual([22, false, undefined]);
  });

  it('re-rolls a break by default', () => {
    const ruling = beaten(dice('break-test', 1, 2), dice('break-test-reroll', 3, 3));
    expect(ruling.piece('b')).toMatchObject({ state: 'IN_PLAY', y: 22, spent: ['VALIANT'] });
  });

  it('is asked about a retreat that would disorder it, and not about one in good order', () => {
    expect(asked(square(10), ...shotFor(2, 2))).toMatchObject({ for: 'valiant-reroll', default: 'NO' });
    // Only the cavalry column has a plain retreat on a 7.
    const asCavalry = houseRule({ tables: { 'troop-types': { MEDIUM_INFANTRY: { breakTest: 'CAVALRY' } } } });
    const unit = shoot([archers, square(10)], ...shotFor(3, 4), asCavalry, asking).piece('b');
    expect([unit.y, unit.disordered, unit.spent]).toEqual([32, false, undefined]);
  });
});

describe('a Valiant unit with no way back', () => {
  const behind = blue('c', 'medium-infantry', 30, 26);
  /** It loses by 1 and scores 7, so it gives ground. */
  const beaten = (units) => {
    const script = [...causes('a', 5, 1), misses('b', 6), dice('break-test', 4, 4), asking];
    return attempt('fight', units, { unit: 'a' }, ...script).pending;
  };

  it.each([
    [true, 'YES'],
    [false, 'NO'],
  ])('from a melee, when disordered is %s, defaults to %s', (disordered, expected) => {
    const units = [archers, b('medium-infantry', { disordered, ...valiant }), behind];
    expect(beaten(units)).toMatchObject({ for: 'valiant-reroll', default: expected });
  });

  it('keeps the re-roll by default where a club lets a blocked unit stay', () => {
    const units = [archers, b('medium-infantry', { disordered: true, ...valiant }), behind];
    const lenient = houseRule({ set: { 'blocked-and-disordered-breaks': false } });
    const ruling = fight(units, ...causes('a', 5, 1), misses('b', 6), dice('break-test', 4, 4), lenient);
    expect([ruling.piece('b').state, ruling.piece('b').spent]).toEqual(['IN_PLAY', undefined]);
  });

  it('re-rolls by default rather than give ground off the table', () => {
    const units = [a('medium-archers', { y: 42 }), b('medium-infantry', { y: 44, ...valiant })];
    expect(beaten(units)).toMatchObject({ for: 'valiant-reroll', default: 'YES' });
  });

  it.each([
    ['into an enemy', [b('medium-infantry', valiant, 10), red('c', 'warband', 30, 37)], 20],
    ['off the table', [b('medium-infantry', { ...valiant, y: 44 })], 32],
  ])('re-rolls by default rather than retreat %s', (_, others, y) => {
    const script = [...shotFor(2, 2), dice('break-test-reroll', 3, 4)];
    const ruling = shoot([a('medium-archers', { y }), ...others], ...script);
    expect(ruling.piece('b')).toMatchObject({ state: 'IN_PLAY', disordered: false, spent: ['VALIANT'] });
  });
});
