/** The special rules that bear on missiles and on saves against them. */
import {
  a,
  b,
  causes,
  CHARGE,
  fight,
  hitting,
  led,
  misses,
  needs,
  saving,
  shoot,
  SHOTS,
  testers,
} from '../support/hail-caesar-duel.js';
import {
  asking,
  attempt,
  blue,
  choose,
  dice,
  diceFor,
  faces,
  having,
  red,
  refusal,
  rule,
} from '../support/hail-caesar.js';

const archers = a('medium-archers');
const saveOf = (shooter, count, target) =>
  needs(shoot([shooter, target], hitting('a', ...faces(count, 1)), saving('b', 6)), 'b', 'morale-save')[0];
const responsesOf = (target) => {
  const board = led(a('medium-infantry'), target);
  const { pending } = attempt('order', board, CHARGE, dice('order-test', 1, 1), asking);
  return pending?.options.map(({ id }) => id) ?? ['STAND'];
};

describe('Crossbows', () => {
  const crossbows = a('medium-crossbowmen');

  it.each([
    ['heavy-infantry', {}, 4, 5],
    ['medium-infantry', {}, 5, 5],
    ['light-infantry', {}, 6, 6],
    ['heavy-infantry', { formation: 'TESTUDO', ...having('TESTUDO') }, 2, 5],
  ])('%s %j save on %i+ against bows and %i+ against bolts', (profile, more, arrows, bolts) => {
    const target = b(profile, more, 10);
    expect([saveOf(archers, 3, target), saveOf(crossbows, 3, target)]).toEqual([arrows, bolts]);
  });

  it('do nothing in melee', () => {
    const ruling = fight(
      [crossbows, b('heavy-infantry')],
      hitting('a', ...faces(5, 1)),
      saving('b', 4),
      misses('b', 7),
    );
    expect(ruling.piece('b').casualties).toBe(0);
  });

  it('make no closing shots', () => {
    expect(responsesOf(b('medium-archers', {}, 5))).toEqual(['STAND', 'CLOSING_SHOTS']);
    expect(responsesOf(b('medium-crossbowmen', {}, 5))).toEqual(['STAND']);
  });

  it.each([
    ['medium-archers', 'traversing-shots'],
    ['medium-crossbowmen', undefined],
  ])('%s are offered %s at an enemy that passes', (profile, offered) => {
    const board = led(red('a', 'skirmishers', 28, 20, { heading: 90 }), blue('b', profile, 31, 32));
    const order = { units: [{ unit: 'a', path: [{ forward: 6 }] }] };
    const { status, pending } = attempt('order', board, order, dice('order-test', 1, 1), asking);
    expect([status, pending?.for]).toEqual([offered ? 'PENDING' : 'RESOLVED', offered]);
  });

  it('have their hits saved apart from the arrows in the same volley', () => {
    const board = [
      red('a', 'medium-archers', 27, 20),
      red('c', 'medium-crossbowmen', 33, 20),
      b('heavy-infantry', {}, 10),
    ];
    const shots = { shots: [...SHOTS.shots, { shooter: 'c', target: 'b' }] };
    const ruling = rule('shoot', board, shots, hitting('a', 5, 1, 1), hitting('c', 5, 1, 1), saving('b', 4, 4));
    expect([needs(ruling, 'b', 'morale-save'), ruling.piece('b').casualties]).toEqual([[4, 5], 1]);
  });
});

describe('Slings', () => {
  it.each([
    ['slingers', 6, 6],
    ['slingers', 6.1, 5],
    ['skirmish-archers', 6, 5],
  ])('against %s at %d", a save of 5+ needs %i', (profile, inches, needed) => {
    expect(saveOf(a(profile), 2, b('medium-infantry', {}, inches))).toBe(needed);
  });

  it('do nothing in melee', () => {
    const ruling = fight([a('slingers'), b('medium-infantry')], hitting('a', 5, 1), saving('b', 5), misses('b', 6));
    expect(ruling.piece('b').casualties).toBe(0);
  });
});

describe('Marksmen', () => {
  const board = [a('medium-archers', having('MARKSMEN')), b('medium-infantry', {}, 10)];

  it('re-roll one miss of three, and none of none', () => {
    expect(shoot(board, misses('a', 3), dice('to-hit-reroll', 4), saving('b', 1)).piece('b').casualties).toBe(1);
    expect(shoot([archers, board[1]], misses('a', 3)).piece('b').casualties).toBe(0);
    expect(shoot(board, hitting('a', 4, 4, 4), saving('b', 5, 5, 5)).stepsFor('to-hit-reroll')).toEqual([]);
  });

  it('force a test with a re-rolled 6', () => {
    const ruling = shoot(board, misses('a', 3), dice('to-hit-reroll', 6), saving('b', 5), dice('break-test', 5, 5));
    expect(testers(ruling)).toEqual(['b']);
  });

  it('re-roll nothing in melee', () => {
    expect(fight([board[0], b('medium-infantry')], misses('a', 5), misses('b', 6)).stepsFor('to-hit-reroll')).toEqual(
      [],
    );
  });
});

describe('Parthian Shot', () => {
  const parthians = b('horse-archers', having('PARTHIAN_SHOT'), 5);

  it('adds a response', () => {
    expect(responsesOf(parthians)).toContain('SHOOT_AND_EVADE');
    expect(responsesOf(b('horse-archers', {}, 5))).not.toContain('SHOOT_AND_EVADE');
  });

  it.each([
    [[4, 4], 39],
    [[5, 5], 27],
  ])('shoots at -1, and then on %j ends at %i', (rolled, y) => {
    const ruling = rule(
      'order',
      led(a('medium-infantry'), parthians),
      CHARGE,
      diceFor('a', 'order-test', 4, 4),
      choose('charge-reaction', 'SHOOT_AND_EVADE'),
      hitting('b', 5, 4),
      saving('a', 1),
      diceFor('b', 'order-test', ...rolled),
    );
    expect([ruling.piece('a').casualties, ruling.piece('b').y]).toEqual([1, y]);
  });
});

describe('Fanatic', () => {
  const target = (casualties, ...rules) => b('medium-infantry', { casualties, ...having(...rules) }, 10);

  it('save at +1 until shaken', () => {
    const targets = [target(0), target(0, 'FANATIC'), target(6, 'FANATIC')];
    expect(targets.map((unit) => saveOf(archers, 3, unit))).toEqual([5, 4, 5]);
  });

  it('keep the bonus for the whole of the volley that shakes them', () => {
    const ruling = shoot(
      [archers, target(5, 'FANATIC')],
      hitting('a', 4, 4, 4),
      saving('b', 1, 4, 4),
      dice('break-test', 4, 4),
    );
    expect(ruling.outcome.volleys).toMatchObject([{ casualties: 1 }]);
  });
});

describe('Stubborn', () => {
  const stubborn = b('medium-infantry', having('STUBBORN'), 10);

  it('re-roll one failed save of a volley', () => {
    const script = [hitting('a', 4, 4, 4), saving('b', 1, 2, 3)];
    expect(shoot([archers, stubborn], ...script, dice('morale-save-reroll', 5)).piece('b').casualties).toBe(2);
    expect(shoot([archers, b('medium-infantry', {}, 10)], ...script).piece('b').casualties).toBe(3);
  });

  it('re-roll only one, though the hits are saved in two batches', () => {
    const board = [red('a', 'medium-archers', 27, 20), red('c', 'medium-crossbowmen', 33, 20), stubborn];
    const shots = { shots: [...SHOTS.shots, { shooter: 'c', target: 'b' }] };
    const script = [hitting('a', 5, 1, 1), hitting('c', 5, 1, 1), saving('b', 1, 1), dice('morale-save-reroll', 5)];
    expect(rule('shoot', board, shots, ...script).piece('b').casualties).toBe(1);
  });

  it('do not re-roll a break test', () => {
    const script = [misses('a', 6), ...causes('b', 6, 1), dice('morale-save-reroll', 1), dice('break-test', 1, 1)];
    const board = [a('medium-infantry', having('STUBBORN')), b('medium-infantry')];
    expect(fight(board, ...script).piece('a').state).toBe('DESTROYED');
  });
});

describe('heavy infantry shot in the rear', () => {
  it.each([
    ['BATTLE_LINE', 4, 4],
    ['TESTUDO', 5, 2],
    ['WEDGE', 5, 3],
    ['SQUARE', 5, 3],
    ['COLUMN', 4, 6],
  ])('in %s are hit on %i+ and save on %i+', (formation, toHit, toSave) => {
    const target = b('heavy-infantry', { heading: 0, formation, ...having('TESTUDO', 'WEDGE') }, 10);
    const ruling = shoot([archers, target], hitting('a', 5, 1, 1), saving('b', 6));
    expect([...needs(ruling, 'a', 'to-hit'), ...needs(ruling, 'b', 'morale-save')]).toEqual([toHit, toSave]);
  });
});

describe('a formation that shoots', () => {
  const board = (formation) => [a('medium-archers', { formation, ...having('TESTUDO', 'WEDGE') }), b('warband', {}, 5)];

  it.each(['WEDGE', 'SQUARE'])('%s throws one die', (formation) => {
    expect(shoot(board(formation), misses('a', 1)).stepsFor('to-hit')).toMatchObject([{ faces: [1] }]);
  });

  it.each(['TESTUDO', 'COLUMN'])('%s is refused', (formation) => {
    expect(refusal('shoot', board(formation), SHOTS)).toHaveLength(1);
  });
});
