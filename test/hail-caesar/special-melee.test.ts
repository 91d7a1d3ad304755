/** The special rules that bear on blows, saves and support in melee. */
import {
  a,
  b,
  causes,
  CHARGE,
  charging,
  fight,
  hitting,
  led,
  misses,
  needs,
  saving,
  shoot,
} from '../support/hail-caesar-duel.js';
import { blue, choose, dice, faces, having, red, rule } from '../support/hail-caesar.js';

const later = { roundsFought: 1 };
const medium = (...rules) => a('medium-infantry', having(...rules));
const supportsIn = (ruling) =>
  ruling.outcome.rounds[0].units.filter(({ supporting }) => supporting).map(({ unit }) => unit);
const rerolled = (ruling) => ruling.stepsFor('to-hit-reroll').flatMap((step) => step.faces).length;
const rerolls = (count) => dice('to-hit-reroll', ...faces(count));

describe('the save of heavy infantry, against', () => {
  const saveAgainst = (rules, more, enemy = {}) => {
    const board = [a('medium-infantry', { ...having(...rules), ...more }), b('heavy-infantry', enemy)];
    return needs(fight(board, hitting('a', ...faces(6, 1)), saving('b', 6), misses('b', 7)), 'b', 'morale-save')[0];
  };

  it.each([
    [[], charging, 4],
    [['PILUM'], charging, 5],
    [['PILUM'], {}, 5],
    [['PILUM'], later, 4],
    [['LANCE'], charging, 5],
    [['LANCE'], {}, 4],
    [['LANCE'], later, 4],
    [['DOUBLE_HANDED_WEAPONS'], {}, 5],
    [['DOUBLE_HANDED_WEAPONS'], later, 5],
    [['PILUM', 'LANCE'], charging, 6],
    [['PILUM', 'DOUBLE_HANDED_WEAPONS'], {}, 5],
  ])('%j %j, is %i+', (rules, more, needed) => {
    expect(saveAgainst(rules, more)).toBe(needed);
  });

  it('a pilum cancels the bonus of Fanatics, and the cap of double-handed weapons comes last', () => {
    const against = [[], ['PILUM'], ['DOUBLE_HANDED_WEAPONS']];
    expect(against.map((rules) => saveAgainst(rules, {}, having('FANATIC')))).toEqual([3, 4, 5]);
  });

  it('the javelins or the support of such troops, is unchanged', () => {
    const armed = having('PILUM', 'LANCE', 'DOUBLE_HANDED_WEAPONS');
    const shot = shoot(
      [a('medium-infantry', armed), b('heavy-infantry', {}, 5)],
      hitting('a', 5, 1, 1),
      saving('b', 4),
    );
    const board = [medium(), b('heavy-infantry'), red('c', 'medium-infantry', 30, 18, armed)];
    const supported = fight(board, misses('a', 6), hitting('c', 5, 1, 1), saving('b', 4), misses('b', 7));
    expect([shot.piece('b').casualties, supported.piece('b').casualties]).toEqual([0, 0]);
  });

  it('lancers who countercharged, is 5+', () => {
    const board = led(a('heavy-infantry'), b('heavy-lancers', {}, 5));
    const met = rule('order', board, CHARGE, dice('order-test', 4, 4), choose('charge-reaction', 'COUNTERCHARGE'));
    const ruling = fight(met.board, hitting('b', ...faces(9, 1)), saving('a', 6), misses('a', 7));
    expect(needs(ruling, 'a', 'morale-save')).toEqual([5]);
  });
});

describe('re-rolled misses', () => {
  const allMiss = (unit, count) => fight([unit, b('medium-infantry')], misses('a', 6), misses('b', 6), rerolls(count));

  it.each([
    [[], {}, 0],
    [['TOUGH_FIGHTERS'], {}, 1],
    [['TOUGH_FIGHTERS'], later, 1],
    [['WILD_FIGHTERS'], {}, 3],
    [['WILD_FIGHTERS'], later, 0],
    [['WILD_FIGHTERS'], { spent: ['WILD_FIGHTERS'] }, 0],
    [['WILD_FIGHTERS'], { stats: { wildRerolls: 2 } }, 2],
    [['WILD_FIGHTERS', 'TOUGH_FIGHTERS'], {}, 4],
    [['WILD_FIGHTERS', 'TOUGH_FIGHTERS'], later, 1],
  ])('%j %j re-roll %i of six', (rules, more, count) => {
    expect(rerolled(allMiss({ ...medium(...rules), ...more }, count))).toBe(count);
  });

  it('are never thrown a third time, however many rules allow a re-roll', () => {
    const board = [medium('WILD_FIGHTERS', 'TOUGH_FIGHTERS'), b('medium-infantry')];
    const ruling = fight(board, hitting('a', ...faces(6, 4)), rerolls(2), saving('b', 5, 5, 5, 5), misses('b', 6));
    expect(rerolled(ruling)).toBe(2);
  });

  it('are counted over all the enemies that a unit strikes', () => {
    const board = [
      medium('WILD_FIGHTERS', 'TOUGH_FIGHTERS'),
      blue('b', 'warband', 27, 22),
      blue('d', 'warband', 33, 22),
    ];
    expect(rerolled(fight(board, misses('a', 6), rerolls(4), misses('b', 9), misses('d', 9)))).toBe(4);
  });

  it('use up Wild Fighters for the game', () => {
    expect(allMiss(medium('WILD_FIGHTERS'), 3).piece('a').spent).toEqual(['WILD_FIGHTERS']);
  });

  it('in support are for Tough Fighters only, and in shooting for neither', () => {
    const both = having('WILD_FIGHTERS', 'TOUGH_FIGHTERS');
    const board = [medium(), b('medium-infantry'), red('c', 'medium-infantry', 30, 18, both)];
    const ruling = fight(board, misses('a', 6), misses('c', 3), rerolls(1), misses('b', 6));
    expect([rerolled(ruling), ruling.piece('c').spent]).toEqual([1, undefined]);
    expect(rerolled(shoot([a('medium-infantry', both), b('warband', {}, 5)], misses('a', 3)))).toBe(0);
  });
});

describe('Freshly Raised', () => {
  const board = [a('medium-infantry', { ...charging, ...having('FRESHLY_RAISED') }), b('medium-infantry')];

  it.each([
    [1, 6, 6, true],
    [2, 6, 6, false],
    [3, 6, 6, false],
    [4, 6, 3, false],
    [5, 6, 3, false],
    [6, 7, 3, false],
  ])('charging, on a %i, throw %i dice at %i+ (disordered: %s)', (face, count, needed, disordered) => {
    const ruling = fight(board, dice('freshly-raised', face), misses('a', count), misses('b', 6));
    expect([needs(ruling, 'a', 'to-hit'), ruling.piece('a').disordered]).toEqual([[needed], disordered]);
  });

  it('fight as others do from the next round, and do not roll when they shoot', () => {
    const first = fight(board, dice('freshly-raised', 2), misses('a', 6), misses('b', 6));
    expect(needs(fight(first.board, misses('a', 6), misses('b', 6)), 'a', 'to-hit')).toEqual([4]);
    expect(shoot([medium('FRESHLY_RAISED'), b('warband', {}, 5)], misses('a', 3)).piece('a').spent).toBeUndefined();
  });
});

describe('support', () => {
  const friends = [
    red('left', 'medium-infantry', 24, 20),
    red('rear', 'medium-infantry', 27, 18),
    red('second', 'medium-infantry', 33, 18),
  ];
  const supportsOf = (unit, others) => supportsIn(fight([unit, b('medium-infantry'), ...others], { seed: 'any' }));

  it("for a Pig's Head is two units behind, and none beside", () => {
    expect(supportsOf({ ...medium('PIGS_HEAD'), formation: 'PIGS_HEAD' }, friends)).toEqual(['rear', 'second']);
    expect(supportsOf(medium('PIGS_HEAD'), friends)).toEqual(['left', 'rear']);
  });

  it.each([
    ['medium-infantry', { formation: 'WEDGE', ...having('WEDGE') }],
    ['medium-infantry', { formation: 'COLUMN' }],
    ['light-chariots', having('SCYTHED_CHARIOTS')],
  ])('is neither got nor given by %s %j', (profile, more) => {
    expect(supportsOf(a(profile, more), friends)).toEqual([]);
    expect(supportsOf(medium(), [red('c', profile, 30, 18, more)])).toEqual([]);
    expect(supportsOf(medium(), [red('c', profile, 30, 18)])).toEqual(['c']);
  });

  it('is given by elephants to infantry, and not to cavalry', () => {
    const elephant = [red('c', 'elephant', 30, 18)];
    expect([supportsOf(medium(), elephant), supportsOf(a('medium-cavalry'), elephant)]).toEqual([['c'], []]);
  });
});

it('open order hits elephants at +1, which cancels its own -1, and only in melee', () => {
  const against = (enemy, count) =>
    needs(fight([a('skirmishers'), b(enemy)], misses('a', 3), misses('b', count)), 'a', 'to-hit');
  expect([against('elephant', 4), against('medium-infantry', 6)]).toEqual([[4], [5]]);
  expect(needs(fight([medium(), b('elephant')], misses('a', 6), misses('b', 4)), 'a', 'to-hit')).toEqual([4]);
  expect(needs(shoot([a('skirmishers'), b('elephant', {}, 5)], misses('a', 2)), 'a', 'to-hit')).toEqual([4]);
});

describe('a testudo', () => {
  const testudo = { formation: 'TESTUDO', ...having('TESTUDO') };

  it('becomes a battle line when it charges or is charged', () => {
    const board = led(a('heavy-infantry', testudo), b('heavy-infantry', testudo, 5));
    const ruling = rule('order', board, CHARGE, dice('order-test', 4, 4));
    expect(ruling.board.units.map(({ formation }) => formation)).toEqual(['BATTLE_LINE', 'BATTLE_LINE']);
  });

  it('has no better save in melee', () => {
    const ruling = fight(
      [medium(), b('heavy-infantry', testudo)],
      hitting('a', ...faces(6, 1)),
      saving('b', 4),
      misses('b', 7),
    );
    expect([needs(ruling, 'b', 'morale-save'), ruling.piece('b').formation]).toEqual([[4], 'BATTLE_LINE']);
  });
});

describe('a wedge', () => {
  const wedge = { ...medium('WEDGE'), formation: 'WEDGE' };
  const onFlank = blue('b', 'medium-infantry', 34, 20, { heading: 270 });
  const wins = (board, total, ...script) =>
    fight(board, ...causes('a', 6, 1), misses('b', 6), dice('break-test', ...total), ...script);

  it('saves at +1, and strikes to its flank with no penalty', () => {
    const exchange = (unit) => fight([unit, onFlank], misses('a', 6), hitting('b', ...faces(6, 1)), saving('a', 6));
    const scores = (ruling) => [...needs(ruling, 'a', 'to-hit'), ...needs(ruling, 'a', 'morale-save')];
    expect([scores(exchange(wedge)), scores(exchange(medium('WEDGE')))]).toEqual([
      [4, 4],
      [5, 5],
    ]);
  });

  it('drives back a beaten enemy at its point that would have held', () => {
    expect(wins([wedge, b('medium-infantry')], [6, 6]).piece('b')).toMatchObject({ y: 28, disordered: false });
    expect(wins([medium('WEDGE'), b('medium-infantry')], [6, 6]).piece('b').y).toBe(22);
  });

  it('does not move one on its flank, or one that drew', () => {
    expect(wins([wedge, onFlank], [6, 6]).piece('b').x).toBe(34);
    expect(fight([wedge, b('medium-infantry')], misses('a', 6), misses('b', 6)).piece('b').y).toBe(22);
  });

  it('sweeps on for up to three moves when the enemy breaks, where a line has one', () => {
    const swept = (unit, ...script) =>
      wins([unit, b('medium-infantry')], [1, 1], choose('after-combat', 'SWEEPING_ADVANCE'), ...script).piece('a').y;
    expect([swept(wedge), swept(wedge, choose('sweeping-moves', '2')), swept(medium('WEDGE'))]).toEqual([38, 32, 26]);
  });

  it('may sweep into an enemy that gave ground', () => {
    const ruling = wins(
      [wedge, b('medium-infantry')],
      [6, 6],
      choose('after-combat', 'SWEEPING_ADVANCE'),
      misses('a', 6),
      misses('b', 6),
    );
    expect([ruling.piece('a').y, ruling.outcome.rounds.length]).toEqual([26, 2]);
  });
});
