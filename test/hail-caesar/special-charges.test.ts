/** Kontos, long spears, pikes, elephants and scythed chariots, against each other. */
import { a, b, causes, CHARGE, charging, fight, led, misses, needs, testers } from '../support/hail-caesar-duel.js';
import { asking, attempt, blue, choose, dice, diceFor, having, refusal, rule } from '../support/hail-caesar.js';

/** Every unit has one die, so that the rules are all that differs. */
const ONE_DIE = { stats: { clash: 1, sustained: 1 } };
const TROOPS = {
  foot: ['medium-infantry'],
  spears: ['heavy-spearmen'],
  pikes: ['heavy-pikemen'],
  horse: ['medium-cavalry'],
  kontos: ['medium-cavalry', having('KONTOS')],
  chariots: ['light-chariots'],
  scythed: ['light-chariots', having('SCYTHED_CHARIOTS')],
  elephant: ['elephant'],
};
const troops = (place, name, more, inches) =>
  place(TROOPS[name][0], { ...ONE_DIE, ...TROOPS[name][1], ...more }, inches);
const clash = (charger, defender, ...script) => fight([charger, defender], misses('a', 1), misses('b', 1), ...script);
const ONE_MOVE = dice('order-test', 4, 4);

describe('a charge', () => {
  it.each([
    ['foot', 'foot', 3, false],
    ['horse', 'foot', 3, false],
    ['foot', 'spears', 4, false],
    ['spears', 'spears', 3, false],
    ['pikes', 'spears', 3, false],
    ['horse', 'spears', 4, true],
    ['chariots', 'spears', 4, true],
    ['scythed', 'spears', 4, true],
    ['kontos', 'spears', 3, false],
    ['elephant', 'spears', 4, false],
    ['foot', 'pikes', 4, false],
    ['spears', 'pikes', 4, false],
    ['pikes', 'pikes', 3, false],
    ['elephant', 'pikes', 4, false],
    ['scythed', 'pikes', 4, true],
    ['foot', 'elephant', 3, false],
    ['horse', 'elephant', 4, true],
    ['kontos', 'elephant', 4, true],
    ['chariots', 'elephant', 3, false],
    ['horse', 'kontos', 3, false],
  ])('by %s on standing %s hits on %i+ (tests for disorder: %s)', (charger, defender, needed, tests) => {
    const ruling = clash(
      troops(a, charger, charging),
      troops(b, defender),
      dice('disorder-test', ...(tests ? [4] : [])),
    );
    expect([needs(ruling, 'a', 'to-hit'), ruling.piece('a').disordered]).toEqual([[needed], false]);
  });

  it.each([
    ['horse', 'spears', {}],
    ['horse', 'elephant', {}],
    ['horse', 'pikes', { disordered: true }],
    ['kontos', 'pikes', { disordered: true }],
  ])('by %s on %s %j is disordered on a 3, and then hits on 5+', (charger, defender, more) => {
    const ruling = clash(troops(a, charger, charging), troops(b, defender, more), dice('disorder-test', 3));
    expect([needs(ruling, 'a', 'to-hit'), ruling.piece('a').disordered]).toEqual([[5], true]);
  });

  it.each([
    ['spears', { heading: 0 }],
    ['pikes', { heading: 0 }],
    ['spears', { formation: 'COLUMN' }],
    ['pikes', { formation: 'OPEN_ORDER' }],
  ])('by cavalry on %s %j meets no points', (defender, more) => {
    const { board } = rule('order', led(troops(a, 'horse'), troops(b, defender, more, 5)), CHARGE, ONE_MOVE);
    expect(needs(fight(board, misses('a', 1), misses('b', 1)), 'a', 'to-hit')).toEqual([3]);
  });

  it('by cavalry fares no better on the rear of elephants, or of spears in square', () => {
    for (const defender of [
      troops(b, 'elephant', { heading: 0 }),
      troops(b, 'spears', { heading: 0, formation: 'SQUARE' }),
    ]) {
      expect(needs(clash(troops(a, 'horse', charging), defender, dice('disorder-test', 4)), 'a', 'to-hit')).toEqual([
        4,
      ]);
    }
  });

  it('meets the points at an odd angle, from rounded coordinates', () => {
    // 2" along a heading of 37 degrees is 1.204" across and 1.597" up.
    const spears = troops(b, 'spears', { x: 31.2, y: 21.6, heading: 217 });
    const ruling = clash(troops(a, 'horse', { ...charging, heading: 37 }), spears, dice('disorder-test', 3));
    expect(needs(ruling, 'a', 'to-hit')).toEqual([5]);
  });

  it('is tested for disorder in its first round only', () => {
    const first = clash(troops(a, 'horse', charging), troops(b, 'spears'), dice('disorder-test', 4));
    expect(fight(first.board, misses('a', 1), misses('b', 1)).stepsFor('disorder-test')).toEqual([]);
  });

  it('shows both its bonus and the rule that takes it away', () => {
    const [step] = clash(troops(a, 'foot', charging), troops(b, 'pikes')).stepsFor('to-hit');
    expect(step.modifiers).toMatchObject([
      { rule: 'charging', value: 1 },
      { rule: 'pikes', value: -1 },
    ]);
  });
});

describe('the front of pikes', () => {
  const board = (charger, more) => led(troops(a, charger), troops(b, 'pikes', more, 5));

  it.each(['horse', 'kontos', 'chariots'])('may be charged by %s only when they are disordered', (charger) => {
    expect(refusal('order', board(charger), CHARGE)).toMatchObject([{ code: 'CANNOT_CHARGE', rule: 'pikes' }]);
    expect(rule('order', board(charger, { disordered: true }), CHARGE, ONE_MOVE).piece('a').charging).toBe(true);
  });

  it.each(['foot', 'elephant', 'scythed'])('may be charged by %s', (charger) => {
    expect(rule('order', board(charger), CHARGE, ONE_MOVE).piece('a').charging).toBe(true);
  });

  it.each([
    ['pikes', false],
    ['spears', true],
  ])('cavalry charged by %s may countercharge: %s', (charger, may) => {
    const { pending } = attempt('order', led(troops(a, charger), troops(b, 'horse', {}, 5)), CHARGE, ONE_MOVE, asking);
    expect(pending.options.some(({ id }) => id === 'COUNTERCHARGE')).toBe(may);
  });
});

describe('a countercharge', () => {
  it.each([
    ['horse', 'horse', 3, 3],
    ['kontos', 'horse', 3, 4],
    ['horse', 'kontos', 4, 3],
    ['kontos', 'kontos', 3, 3],
  ])('when %s charge %s leaves them hitting on %i+ and %i+', (charger, defender, first, second) => {
    const board = led(troops(a, charger), troops(b, defender, {}, 8));
    const met = rule('order', board, CHARGE, ONE_MOVE, choose('charge-reaction', 'COUNTERCHARGE'));
    const ruling = fight(met.board, misses('a', 1), misses('b', 1));
    expect([...needs(ruling, 'a', 'to-hit'), ...needs(ruling, 'b', 'to-hit')]).toEqual([first, second]);
  });
});

it('a kontos leaves pikes their charge bonus, and any enemy its bonus for winning', () => {
  const kontos = troops(a, 'kontos', charging);
  expect(needs(clash(kontos, troops(b, 'pikes', charging), dice('disorder-test', 4)), 'b', 'to-hit')).toEqual([3]);
  expect(needs(clash(kontos, troops(b, 'foot', { roundsFought: 1, wonLastRound: true })), 'b', 'to-hit')).toEqual([3]);
});

describe('scythed chariots', () => {
  const scythed = troops(a, 'scythed', charging);
  const legion = b('heavy-infantry', { ...ONE_DIE, ...having('DRILLED') });

  it('run through Drilled heavy infantry on 4+, and are removed with no blow struck', () => {
    const ruling = fight([scythed, legion], diceFor('b', 'open-lanes', 4));
    expect([ruling.piece('a').state, ruling.piece('b').casualties, ruling.outcome.rounds]).toEqual([
      'DESTROYED',
      0,
      [],
    ]);
  });

  it('fight them on a 3', () => {
    expect(clash(scythed, legion, dice('open-lanes', 3)).outcome.rounds).toHaveLength(1);
  });

  it.each([
    ['heavy-infantry', []],
    ['medium-infantry', ['DRILLED']],
  ])('get no lanes from %s with %j', (profile, rules) => {
    expect(clash(scythed, b(profile, { ...ONE_DIE, ...having(...rules) })).outcome.rounds).toHaveLength(1);
  });

  it('get none from infantry that charged them as they stood', () => {
    expect(clash(troops(a, 'scythed'), { ...legion, ...charging }).outcome.rounds).toHaveLength(1);
  });

  it('get none when they also strike a unit that cannot open them', () => {
    const board = [scythed, { ...legion, x: 27 }, blue('d', 'warband', 33, 22, ONE_DIE)];
    expect(fight(board, misses('a', 1), misses('b', 1), misses('d', 1)).outcome.rounds).toHaveLength(1);
  });

  it('disorder an enemy that they beat, though it holds, and are then removed', () => {
    const script = [...causes('a', 1, 1), misses('b', 1), dice('break-test', 6, 6)];
    const after = (charger) => {
      const ruling = fight([troops(a, charger, charging), troops(b, 'foot')], ...script);
      return [ruling.piece('a').state, ruling.piece('b').disordered];
    };
    expect([after('scythed'), after('chariots')]).toEqual([
      ['DESTROYED', true],
      ['IN_PLAY', false],
    ]);
  });

  it('are removed with no test after a defeat or a draw, and disorder nobody', () => {
    const board = [scythed, troops(b, 'foot')];
    for (const ruling of [fight(board, misses('a', 1), ...causes('b', 1, 1)), clash(...board)]) {
      expect([ruling.piece('a').state, ruling.piece('b').disordered, testers(ruling)]).toEqual([
        'DESTROYED',
        false,
        [],
      ]);
    }
  });

  it('do not disorder pikes that count the defeat as a draw', () => {
    const ruling = fight([scythed, troops(b, 'pikes')], dice('disorder-test', 4), ...causes('a', 1, 1), misses('b', 1));
    expect(ruling.piece('b')).toMatchObject({ casualties: 1, disordered: false });
  });
});
