/** Who supports, what they throw, and what they suffer. */
import { asking, attempt, chooseFor, diceFor, having, houseRule, red, rule } from '../support/hail-caesar.js';
import {
  a,
  b,
  beats,
  blowsOf,
  box,
  fight,
  foe,
  friend,
  inMelee,
  suffers,
  tests,
  textsOf,
  throws,
  turned,
} from '../support/hail-caesar-melee.js';

const [left, right, rear] = [friend('left', 24, 20), friend('right', 36, 20), friend('rear', 30, 18)];
const misses = [throws('a', 6), throws('b', 6)];
const seeded = (board, ...script) => attempt('fight', board, { unit: 'a' }, { seed: 'any' }, ...script);
const supportsIn = ({ outcome }) =>
  outcome.rounds[0].units.filter(({ supporting }) => supporting).map(({ unit }) => unit);

describe('who supports', () => {
  it.each([0, 33, 200.5])('one on each flank and one behind, at %d degrees', (degrees) => {
    expect(supportsIn(seeded(turned([a(), b(), rear, right, left], degrees)))).toEqual(['left', 'right', 'rear']);
  });

  it('not from a corner, across a gap, or from behind another support', () => {
    const board = [a(), b(), friend('corner', 24, 18), friend('apart', 36.1, 20), rear, friend('third', 30, 16)];
    expect(supportsIn(seeded(board))).toEqual(['rear']);
  });

  it("of two behind it the wider has the place, unless it is in pig's head", () => {
    const friends = [friend('narrow', 26, 18), friend('wide', 32, 18), friend('beside', 36, 20)];
    const line = seeded([a(), b(), ...friends]);
    expect(supportsIn(line)).toEqual(['beside', 'wide']);
    expect(textsOf(line)).toContain('narrow does not support a (that place is taken).');
    const pig = a('medium-infantry', { formation: 'PIGS_HEAD', ...having('PIGS_HEAD') });
    expect(supportsIn(seeded([pig, b(), ...friends]))).toEqual(['wide', 'narrow']);
  });

  it.each([
    ['a column', a(), { ...rear, formation: 'COLUMN' }, 'Column'],
    ['anyone, for a column', a('medium-infantry', { formation: 'COLUMN' }), rear, 'Column'],
    ['an elephant, for cavalry', a('medium-cavalry'), { ...rear, profile: 'elephant' }, 'Elephants'],
    ['a unit with no short dice', a(), { ...rear, profile: 'heavy-artillery' }, 'it has no support dice'],
  ])('not %s, and it says why', (_, fighter, behind, why) => {
    const ruling = seeded([fighter, b(), behind]);
    expect(supportsIn(ruling)).toEqual([]);
    expect(textsOf(ruling)).toContain(`rear does not support a (${why}).`);
  });

  it('nobody, for a unit engaged in the flank, unless a club allows it', () => {
    const board = [a(), b(), left, foe('c', 34, 18, { heading: 270 })];
    expect(textsOf(seeded(board))).toContain('left does not support a (a is engaged in flank or rear).');
    const club = seeded(board, houseRule({ set: { 'support-when-flanked': true } }));
    expect([supportsIn(club), club.houseRules]).toEqual([['left'], ['house']]);
  });

  it('a support names the combat as well as a fighter does', () => {
    expect(supportsIn(rule('fight', [a(), b(), rear], { unit: 'rear' }, ...misses, throws('rear', 3)))).toEqual([
      'rear',
    ]);
  });
});

describe('between two combats', () => {
  const board = inMelee([a(), b(), right, friend('d', 42, 20), foe('c', 42, 22)]);
  const next = (from, unit, ...script) =>
    rule('fight', from.board, { unit }, throws('d', 6), throws('c', 6), asking, ...script);

  it('its owner chooses, whichever is fought first', () => {
    const { pending } = attempt('fight', board, { unit: 'b' }, asking);
    expect(pending).toMatchObject({
      for: 'support',
      unit: 'right',
      side: 'red',
      default: 'a',
      options: [{ id: 'a' }, { id: 'd' }],
    });
    const first = fight(board, ...misses, chooseFor('right', 'support', 'd'));
    expect([supportsIn(first), supportsIn(next(first, 'right', throws('right', 3)))]).toEqual([[], ['right']]);
  });

  it('it supports only once in a turn', () => {
    expect(supportsIn(next(fight(board, ...misses, throws('right', 3)), 'd'))).toEqual([]);
  });
});

describe('their dice', () => {
  it('pikemen throw three though they cannot shoot, with no bonus for winning', () => {
    const board = [a('medium-infantry', { wonLastRound: true }), b(), { ...rear, profile: 'heavy-pikemen' }];
    expect(blowsOf(fight(board, ...misses, throws('rear', 3)))).toEqual(['a>b 6@3', 'rear>b 3@4', 'b>a 6@4']);
  });

  it('a support on a hill strikes down at +1', () => {
    const board = { units: [a(), b(), rear], terrain: [box('hill', 'HILL', 20, 10, 40, 21)] };
    expect(blowsOf(fight(board, ...misses, throws('rear', 3)))[1]).toBe('rear>b 3@3');
  });

  it('their pila do nothing', () => {
    const ruling = fight(
      [a(), b(), { ...rear, ...having('PILUM') }],
      ...misses,
      throws('rear', 3, 1),
      diceFor('b', 'morale-save', 5),
    );
    expect(ruling.piece('b').casualties).toBe(0);
  });

  it('a support picks among the enemies of its friend', () => {
    const board = [a(), foe('b', 27, 22), foe('c', 33, 22), rear];
    const ruling = fight(board, ...misses, throws('c', 6), throws('rear', 3), chooseFor('rear', 'support-target', 'c'));
    expect(blowsOf(ruling)).toContain('rear>c 3@4');
  });
});

describe('their casualties', () => {
  const worn = [a('medium-infantry', { casualties: 6 }), b('large-warband'), left, right, rear];
  const blows = (hits) => [
    throws('a', 6, 5),
    suffers('b', 5),
    ...['left', 'right', 'rear'].map((id) => throws(id, 3)),
    throws('b', 11, hits),
    suffers('a', hits),
  ];
  const allTest = ['left', 'right', 'rear'].map((id) => tests(id, 6, 6));
  const takenIn = ({ outcome }) => outcome.rounds[0].units.slice(0, 4).map(({ casualties }) => casualties);

  it('exactly twice its stamina shatters the fighter and spills nothing', () => {
    const ruling = fight(worn, ...blows(6), ...allTest);
    expect([takenIn(ruling), ruling.piece('a').state]).toEqual([[6, 0, 0, 0], 'DESTROYED']);
  });

  it('five more go two left, two right and one behind, and each tests at the margin of 6', () => {
    const ruling = fight(worn, ...blows(11), ...allTest);
    expect(takenIn(ruling)).toEqual([6, 2, 2, 1]);
    expect(ruling.stepsFor('break-test').map(({ total }) => total)).toEqual([6, 6, 6]);
    expect(['left', 'right', 'rear'].map((id) => ruling.piece(id).y)).toEqual([14, 14, 12]);
  });

  it('a club spills all beyond its stamina', () => {
    const ruling = fight(
      worn,
      ...blows(6),
      tests('a', 6, 6),
      houseRule({ set: { 'casualties-spill': 'WHEN_SHAKEN' } }),
    );
    expect([takenIn(ruling), ruling.houseRules]).toEqual([[0, 2, 2, 2], ['house']]);
  });

  it('a support that the spill shatters takes no test', () => {
    const board = [worn[0], worn[1], red('rear', 'tiny-unit', 30, 18)];
    const ruling = fight(board, throws('a', 6), throws('rear', 1), throws('b', 11, 8), suffers('a', 8));
    expect(ruling.piece('rear').state).toBe('DESTROYED');
  });

  it('supports test when their friend breaks, and not when it holds', () => {
    const board = [a(), b(), rear];
    const held = fight(board, ...beats('b', 'a', 6, 6), throws('rear', 3));
    const broke = fight(board, ...beats('b', 'a', 1, 2), throws('rear', 3), tests('rear', 4, 5));
    expect(held.stepsFor('break-test')).toHaveLength(1);
    expect(broke.stepsFor('break-test')).toMatchObject([{ total: 2 }, { unit: 'rear', total: 8 }]);
  });
});
