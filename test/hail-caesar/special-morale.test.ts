/** The special rules that bear on recovery and break tests. */
import {
  a,
  b,
  causes,
  fight,
  hitting,
  misses,
  saidBy,
  saving,
  shoot,
  SHOTS,
  testers,
} from '../support/hail-caesar-duel.js';
import { asking, attempt, blue, choose, dice, having, red, rule } from '../support/hail-caesar.js';

const advance = (units, activeSide, phase, ...script) =>
  rule('advance', { units, turn: { number: 1, activeSide, phase } }, {}, ...script);
const archers = a('medium-archers');

describe('Brave', () => {
  const shaken = a('warband', { casualties: 6, ...having('BRAVE') });
  const endCommand = (unit, inches, ...script) =>
    advance([unit, b('warband', {}, inches)], 'red', 'COMMAND', ...script);

  it.each([
    [4, 5],
    [3, 6],
  ])('on a %i end their Command Phase with %i casualties', (face, left) => {
    expect(endCommand(shaken, 12.1, dice('brave-recovery', face)).piece('a').casualties).toBe(left);
  });

  it('do not roll with an enemy at 12", and are told why', () => {
    expect(saidBy(endCommand(shaken, 12), 'brave')).toEqual([
      'a is Brave, but cannot recover: b is 12" off, and so within 12".',
    ]);
  });

  it("do not roll without the rule, when not shaken, or in the enemy's turn", () => {
    expect(endCommand(a('warband', { casualties: 6 }), 20).piece('a').casualties).toBe(6);
    expect(endCommand({ ...shaken, casualties: 5 }, 20).piece('a').casualties).toBe(5);
    expect(advance([shaken, b('warband', {}, 20)], 'blue', 'COMMAND').piece('a').casualties).toBe(6);
  });
});

describe('Elite', () => {
  const disordered = (...rules) => a('heavy-infantry', { disordered: true, ...having(...rules) });
  const beginRed = (unit, ...script) => advance([unit, b('warband', {}, 10)], 'blue', 'MELEE', ...script).piece('a');

  it('shed disorder on 4+ as their turn begins, when others keep it', () => {
    expect(beginRed(disordered('ELITE'), dice('elite-recovery', 4)).disordered).toBe(false);
    expect(beginRed(disordered('ELITE'), dice('elite-recovery', 3)).disordered).toBe(true);
    expect(beginRed(disordered()).disordered).toBe(true);
  });

  it('do not roll while engaged', () => {
    const ruling = advance([disordered('ELITE'), b('warband')], 'blue', 'MELEE', misses('a', 7), misses('b', 9));
    expect([ruling.piece('a').disordered, saidBy(ruling, 'elite')]).toEqual([
      true,
      [expect.stringContaining('in melee')],
    ]);
  });
});

it('Levy shed disorder at the end of their turn only on 4+, when others always do', () => {
  const endRed = (rules, ...script) =>
    advance([a('warband', { disordered: true, ...having(...rules) }), b('warband', {}, 10)], 'red', 'MELEE', ...script);
  const rulings = [endRed(['LEVY'], dice('levy-recovery', 3)), endRed(['LEVY'], dice('levy-recovery', 4)), endRed([])];
  expect(rulings.map((ruling) => ruling.piece('a').disordered)).toEqual([true, false, false]);
});

describe('Steady', () => {
  const target = (...rules) => b('medium-infantry', having(...rules), 10);
  const HOLDS = dice('break-test', 5, 5);

  it('take the hit from one 6, and not the test', () => {
    const script = [hitting('a', 6, 1, 1), saving('b', 1)];
    const ruling = shoot([archers, target('STEADY')], ...script);
    expect([ruling.piece('b').casualties, testers(ruling)]).toEqual([1, []]);
    expect(testers(shoot([archers, target()], ...script, HOLDS))).toEqual(['b']);
  });

  it('test for a second 6, and for being shaken', () => {
    expect(testers(shoot([archers, target('STEADY')], hitting('a', 6, 6, 1), saving('b', 5, 5), HOLDS))).toEqual(['b']);
    const worn = { ...target('STEADY'), casualties: 5 };
    expect(testers(shoot([archers, worn], hitting('a', 6, 1, 1), saving('b', 1), HOLDS))).toEqual(['b']);
  });

  it('ignore only one 6 in a turn', () => {
    const turn = { number: 1, activeSide: 'red', phase: 'SHOOTING' };
    const script = [hitting('a', 6, 1, 1), saving('b', 5)];
    const first = shoot({ turn, units: [archers, target('STEADY')] }, ...script);
    expect(first.piece('b').thisTurn.done).toContain('SIX_IGNORED');
    const spent = { ...target('STEADY'), thisTurn: { done: ['SIX_IGNORED'] } };
    expect(testers(shoot({ turn, units: [archers, spent] }, ...script, HOLDS))).toEqual(['b']);
  });
});

describe('Valiant', () => {
  const board = (more) => [archers, b('medium-infantry', { casualties: 1, ...more }, 10)];
  const valiant = having('VALIANT');
  const testOf = (...rolled) => [hitting('a', 6, 1, 1), saving('b', 5), dice('break-test', ...rolled)];

  it('re-roll both dice of a test that would break them, once', () => {
    const saved = shoot(board(valiant), ...testOf(1, 1), dice('break-test-reroll', 3, 4));
    expect(saved.piece('b')).toMatchObject({ state: 'IN_PLAY', spent: ['VALIANT'] });
    expect(shoot(saved.board, ...testOf(1, 1)).piece('b').state).toBe('DESTROYED');
    expect(shoot(board(), ...testOf(1, 1)).piece('b').state).toBe('DESTROYED');
  });

  it('keep the second result, though it is worse', () => {
    const script = [...testOf(2, 2), choose('valiant-reroll', 'YES'), dice('break-test-reroll', 1, 1)];
    expect(shoot(board(valiant), ...script).piece('b').state).toBe('DESTROYED');
  });

  it('are asked after a retreat, which by default they accept, and not after a hold', () => {
    const { pending } = attempt('shoot', board(valiant), SHOTS, ...testOf(2, 2), asking);
    expect(pending).toMatchObject({ for: 'valiant-reroll', side: 'blue', default: 'NO' });
    expect(shoot(board(valiant), ...testOf(3, 4), asking).piece('b').spent).toBeUndefined();
  });

  it('do not re-roll a test in which elephants made them re-roll a die', () => {
    const script = [...causes('a', 4, 2), misses('b', 6), dice('break-test', 1, 6), dice('break-test-reroll', 1)];
    expect(fight([a('elephant'), b('medium-infantry', valiant)], ...script).piece('b').state).toBe('DESTROYED');
  });
});

describe('Wavering', () => {
  const target = (...rules) => b('medium-infantry', having(...rules), 10);

  it('test once for the casualties of a volley, and not for hits that they save', () => {
    const hits = hitting('a', 4, 5, 1);
    expect(testers(shoot([archers, target('WAVERING')], hits, saving('b', 1, 1), dice('break-test', 3, 4)))).toEqual([
      'b',
    ]);
    expect(testers(shoot([archers, target('WAVERING')], hits, saving('b', 5, 5)))).toEqual([]);
    expect(testers(shoot([archers, target()], hits, saving('b', 1, 1)))).toEqual([]);
  });

  it('test, unmodified, in a round that they won', () => {
    const board = [a('medium-infantry', having('WAVERING')), b('medium-infantry')];
    const ruling = fight(board, ...causes('a', 6, 2), ...causes('b', 6, 1), dice('break-test', 3, 4, 6, 6));
    expect(ruling.stepsFor('break-test')).toMatchObject([
      { unit: 'a', total: 7 },
      { unit: 'b', total: 11 },
    ]);
    expect(ruling.piece('a').y).toBe(14);
  });

  it('test only once in a round that they lost', () => {
    const board = [a('medium-infantry', having('WAVERING')), b('medium-infantry')];
    expect(testers(fight(board, misses('a', 6), ...causes('b', 6, 1), dice('break-test', 6, 6)))).toEqual(['a']);
  });
});

describe('Phalanx', () => {
  const phalanx = a('heavy-infantry', having('PHALANX'));
  const loses = (unit, by, ...script) =>
    fight([unit, b('heavy-infantry')], misses('a', 7), ...causes('b', 7, by), ...script);
  const SIXES = dice('break-test', 6, 6);

  it.each([1, 2])('counts a defeat by %i as a draw, and keeps the casualties', (by) => {
    const ruling = loses(phalanx, by);
    expect([testers(ruling), ruling.piece('a').casualties, ruling.piece('b').wonLastRound]).toEqual([
      [],
      by,
      undefined,
    ]);
    expect(testers(loses(a('heavy-infantry'), by, SIXES))).toEqual(['a']);
  });

  it('takes the whole of a defeat by 3', () => {
    expect(loses(phalanx, 3, SIXES).stepsFor('break-test')).toMatchObject([{ total: 9 }]);
  });

  it('loses the rule in the round that shakes it', () => {
    const ruling = loses({ ...phalanx, casualties: 4 }, 2, SIXES);
    expect(ruling.stepsFor('break-test')).toMatchObject([{ total: 10 }]);
    expect(saidBy(ruling, 'phalanx')).toEqual(['a is shaken, so its defeat by 2 stands (Phalanx).']);
  });

  it('comes with pikes, and not with the formation of that name', () => {
    expect(testers(loses(a('heavy-pikemen'), 2))).toEqual([]);
    expect(testers(loses(a('heavy-infantry', { formation: 'PHALANX' }), 2, SIXES))).toEqual(['a']);
  });

  it('does not excuse the friend beside it', () => {
    const board = [phalanx, red('c', 'medium-infantry', 36, 20), blue('b', 'heavy-infantry', 33, 22)];
    const script = [misses('a', 7), misses('c', 6), hitting('b', 5, 1, 1, 1, 1, 1, 1), saving('a', 1), SIXES];
    expect(testers(fight(board, ...script))).toEqual(['c']);
  });
});

describe('Elephants', () => {
  it('make an enemy that they beat re-roll its higher die', () => {
    const script = [...causes('a', 4, 1), misses('b', 6), dice('break-test', 5, 6)];
    const ruling = fight([a('elephant'), b('medium-infantry')], ...script, dice('break-test-reroll', 3));
    expect([ruling.stepsFor('break-test-reroll')[0].total, ruling.piece('b').y]).toEqual([7, 28]);
    const infantry = a('medium-infantry', { stats: { clash: 4 } });
    expect(fight([infantry, b('medium-infantry')], ...script).piece('b').y).toBe(22);
  });

  it('cause no re-roll for a shaken enemy in a draw', () => {
    const board = [a('elephant'), b('medium-infantry', { casualties: 6 })];
    expect(testers(fight(board, misses('a', 4), misses('b', 6), dice('break-test', 5, 6)))).toEqual(['b']);
  });

  const beaten = (others, total, ...script) =>
    fight(
      [a('elephant'), b('medium-infantry'), ...others],
      misses('a', 4),
      ...causes('b', 6, 1),
      dice('break-test', ...total),
      ...script,
    );

  it('give ground on a 2, and do not roll if they hold', () => {
    expect(beaten([], [4, 4], dice('stampede-test', 2)).piece('a')).toMatchObject({ state: 'IN_PLAY', y: 14 });
    expect(beaten([], [6, 6]).piece('a').y).toBe(20);
  });

  it('stampede 3D6" on a 1, and those that they trample test', () => {
    const friends = [red('near', 'warband', 30, 14), red('far', 'warband', 30, 8)];
    const ruling = beaten(friends, [4, 4, 5, 5], dice('stampede-test', 1), dice('stampede-distance', 2, 3, 4));
    expect(ruling.piece('a')).toMatchObject({ state: 'DESTROYED', y: 11 });
    expect(testers(ruling)).toEqual(['a', 'near']);
  });
});
