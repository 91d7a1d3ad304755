/** The worked cases, by their numbers. */
import {
  asking,
  attempt,
  blue,
  choose,
  codesOf,
  commander,
  dice,
  diceFor,
  faces,
  having,
  literally,
  red,
  refusal,
  respond,
  rule,
} from '../support/hail-caesar.js';

const neededIn = (ruling, roll) => ruling.stepsFor(roll).map(({ needed }) => needed);
const successesIn = (ruling, roll) => ruling.stepsFor(roll).map(({ successes }) => successes);
const scoresIn = (ruling) => ruling.stepsFor('break-test').map(({ total }) => total);

it('the contract: three bow dice score two hits, one unsaved, and the infantry hold on 7', () => {
  const size = { frontage: 152.4, depth: 50.8 };
  const { status, board, warnings } = respond('shoot', {
    board: {
      units: [
        { id: 'archers', side: 'parthia', profile: 'medium-archers', x: 20, y: 10, heading: 0, ...size },
        { id: 'auxilia', side: 'rome', profile: 'medium-infantry', x: 20, y: 22, heading: 180, ...size },
      ],
    },
    action: { shots: [{ shooter: 'archers', target: 'auxilia' }] },
    dice: {
      rolls: [
        { for: 'to-hit', faces: [6, 4, 1] },
        { for: 'morale-save', faces: [2, 5] },
        { for: 'break-test', faces: [3, 4] },
      ],
    },
    undecided: 'DEFAULT',
  });
  expect({ status, warnings }).toEqual({ status: 'RESOLVED', warnings: [] });
  expect(board.units[1]).toMatchObject({ casualties: 1, disordered: false, y: 22 });
});

describe('orders', () => {
  const boardOf = (...units) => ({ units, commanders: [commander(30, 16)] });
  const advance = { units: [{ unit: 'a', path: [{ forward: 18 }] }] };
  const charge = { units: [{ unit: 'a', charge: 'b' }] };
  const march = (unit, ...script) => rule('order', boardOf(unit), advance, ...script);
  /** The enemy's front is `inches` from the unit's. */
  const chargeAt = (unit, inches, ...script) =>
    rule('order', boardOf(unit, blue('b', 'warband', 30, 22 + inches)), charge, ...script);

  it.each([
    [[4, 5], 0],
    [[4, 4], 1],
    [[3, 4], 1],
    [[3, 3], 2],
    [[2, 3], 3],
  ])('1: %j against 8 gives %i moves', (rolled, moves) => {
    const ruling = march(red('a', 'heavy-infantry', 30, 20), dice('order-test', ...rolled));
    expect(ruling.piece('a').y).toBe(20 + 6 * moves);
    expect(ruling.outcome).toMatchObject({ ordersEnded: moves === 0, units: [{ moves }] });
  });

  it('2: at 25" leadership is 6, and 7 fails', () => {
    const board = { units: [red('a', 'heavy-infantry', 30, 27)], commanders: [commander(30, 1)] };
    const ruling = rule('order', board, advance, dice('order-test', 3, 4));
    expect(ruling.stepsFor('order-test')).toMatchObject([{ needed: 6, passed: false }]);
  });

  it('3: skirmishers ignore the distance', () => {
    const board = { units: [red('a', 'skirmishers', 30, 27)], commanders: [commander(30, 1)] };
    const ruling = rule('order', board, advance, dice('order-test', 3, 4));
    expect([neededIn(ruling, 'order-test'), ruling.piece('a').y]).toEqual([[8], 33]);
  });

  it('4: cavalry reach an enemy 24" off in three moves', () => {
    const ruling = chargeAt(red('a', 'medium-cavalry', 30, 20), 24, dice('order-test', 1, 3));
    expect(ruling.piece('a')).toMatchObject({ y: 44, charging: true });
    expect(ruling.outcome.units).toEqual([{ unit: 'a', moves: 3, charged: 'b' }]);
  });

  it('5: a blunder of 6 charges the warband in its path', () => {
    const board = boardOf(red('a', 'medium-cavalry', 30, 20), blue('b', 'warband', 30, 42));
    const order = { units: [{ unit: 'a', path: [{ forward: -3 }] }] };
    const ruling = rule('order', board, order, dice('order-test', 6, 6), dice('blunder', 6));
    expect(ruling.piece('a')).toMatchObject({ y: 40, charging: true });
  });

  it('6: a blunder of 1 turns about, flees 12" and costs a casualty', () => {
    const ruling = march(red('a', 'medium-infantry', 30, 20), dice('order-test', 6, 6), dice('blunder', 1));
    expect(ruling.piece('a')).toMatchObject({ y: 8, heading: 180, casualties: 1 });
  });

  it('7: Drilled make one move when the order fails', () => {
    const ruling = march(red('a', 'heavy-infantry', 30, 20, having('DRILLED')), dice('order-test', 5, 5));
    expect([ruling.piece('a').y, ruling.outcome.ordersEnded]).toEqual([26, true]);
  });

  it('8: Militia stall on an equal roll, and move on one under', () => {
    const militia = red('a', 'medium-infantry', 30, 20, having('MILITIA'));
    const stalled = march(militia, dice('order-test', 4, 4));
    expect([stalled.piece('a').y, stalled.outcome.ordersEnded]).toEqual([20, false]);
    expect(march(militia, dice('order-test', 3, 4)).piece('a').y).toBe(26);
  });

  it('9: Eager have a free move, and only the literal summary gives an extra one', () => {
    const eager = red('a', 'warband', 30, 20, having('EAGER'));
    expect(chargeAt(eager, 15, dice('order-test', 4, 5)).piece('a').y).toBe(26);
    expect(chargeAt(eager, 15, dice('order-test', 3, 3)).outcome.units).toEqual([{ unit: 'a', moves: 2 }]);
    expect(chargeAt(eager, 15, dice('order-test', 3, 3), literally).piece('a')).toMatchObject({
      y: 35,
      charging: true,
    });
  });

  it('10: a Frenzied Charge has three moves on any pass', () => {
    const ruling = chargeAt(red('a', 'warband', 30, 20, having('FRENZIED_CHARGE')), 17, dice('order-test', 4, 4));
    expect(ruling.piece('a')).toMatchObject({ y: 37, charging: true });
  });

  it('11: a rally removes a casualty, and the commander joins the unit', () => {
    const board = boardOf(red('a', 'heavy-infantry', 30, 20, { casualties: 6 }));
    const ruling = rule('rally', board, { unit: 'a' }, dice('order-test', 3, 4));
    expect(ruling.outcome).toMatchObject({ ordersEnded: true, effects: [{ casualties: -1, shaken: false }] });
    expect([ruling.piece('a').casualties, ruling.piece('legate').joined]).toEqual([5, 'a']);
  });

  it('12: a disordered unit takes no order, and a column does not charge', () => {
    const disordered = boardOf(red('a', 'heavy-infantry', 30, 20, { disordered: true }));
    const column = boardOf(red('a', 'heavy-infantry', 30, 20, { formation: 'COLUMN' }), blue('b', 'warband', 30, 30));
    expect(codesOf(refusal('order', disordered, advance))).toEqual(['DISORDERED']);
    expect(refusal('order', column, charge)).toMatchObject([{ code: 'CANNOT_CHARGE', rule: 'column' }]);
  });
});

describe('shooting', () => {
  const shots = { shots: [{ shooter: 'a', target: 'b' }] };
  const archers = red('a', 'medium-archers', 30, 10);
  /** The target's front is `inches` from the shooter's. */
  const at = (inches, profile, more) => blue('b', profile, 30, 12 + inches, more);
  const shoot = (target, ...script) => rule('shoot', [archers, target], shots, ...script);

  it('13: a saved 6 still forces a test, where a score of 2 breaks only a unit with casualties', () => {
    const script = [dice('to-hit', 6, 2, 1), dice('morale-save', 5), dice('break-test', 1, 1)];
    expect(shoot(at(10, 'medium-infantry'), ...script).piece('b')).toMatchObject({
      y: 28,
      disordered: true,
      casualties: 0,
    });
    expect(shoot(at(10, 'medium-infantry', { casualties: 1 }), ...script).piece('b').state).toBe('DESTROYED');
  });

  it('14: the front of heavy infantry is harder to hit, or by the literal summary saves better', () => {
    const base = shoot(at(10, 'heavy-infantry'), dice('to-hit', 4, 5, 3), dice('morale-save', 3));
    expect([neededIn(base, 'to-hit'), neededIn(base, 'morale-save'), base.piece('b').casualties]).toEqual([
      [5],
      [4],
      1,
    ]);
    const literal = shoot(at(10, 'heavy-infantry'), dice('to-hit', 4, 5, 3), dice('morale-save', 3, 3), literally);
    expect([successesIn(literal, 'to-hit'), neededIn(literal, 'morale-save')]).toEqual([[2], [3]]);
  });

  it('15: two excess casualties come off the test, and are then dropped', () => {
    const target = at(10, 'medium-infantry', { casualties: 5 });
    const script = [dice('to-hit', 4, 5, 5), dice('morale-save', 1, 2, 3), dice('break-test', 4, 3)];
    const held = shoot(target, ...script);
    expect(scoresIn(held)).toEqual([5]);
    expect(held.piece('b')).toMatchObject({ casualties: 6, disordered: true, y: 22 });
    expect(shoot(target, ...script, choose('hold-or-retreat', 'RETREAT')).piece('b')).toMatchObject({
      disordered: false,
      y: 28,
    });
    expect(attempt('shoot', [archers, target], shots, ...script, asking).pending).toMatchObject({
      for: 'hold-or-retreat',
      side: 'blue',
    });
  });

  it('16: Steady ignore the first 6', () => {
    const ruling = shoot(
      at(10, 'medium-infantry', having('STEADY')),
      dice('to-hit', 6, 4, 1),
      dice('morale-save', 5, 2),
    );
    expect([ruling.piece('b').casualties, scoresIn(ruling)]).toEqual([1, []]);
  });

  it.each([
    [5, 1],
    [10, 0],
  ])('17: slings at %i" cause %i', (inches, casualties) => {
    const board = [red('a', 'slingers', 30, 10), at(inches, 'medium-infantry')];
    expect(rule('shoot', board, shots, dice('to-hit', 4, 5), dice('morale-save', 5, 6)).piece('b').casualties).toBe(
      casualties,
    );
  });

  it('18: a testudo is hit on 5+ and saves on 2+', () => {
    const testudo = at(10, 'heavy-infantry', { formation: 'TESTUDO', ...having('TESTUDO') });
    const ruling = shoot(testudo, dice('to-hit', 5, 5, 2), dice('morale-save', 2, 1));
    expect([neededIn(ruling, 'to-hit'), neededIn(ruling, 'morale-save'), ruling.piece('b').casualties]).toEqual([
      [5],
      [2],
      1,
    ]);
  });

  it.each([
    ['light-artillery', 1, 24, []],
    ['light-artillery', 2, 24, ['CANNOT_FIRE']],
    ['medium-artillery', 1, 24, ['CANNOT_FIRE']],
    ['heavy-artillery', 0, 49, ['OUT_OF_RANGE']],
  ])('19: %s after %i moves at %i" is refused for %j', (profile, moves, inches, codes) => {
    const board = {
      table: { width: 72, depth: 72 },
      units: [red('a', profile, 30, 10, { moves }), at(inches, 'warband')],
    };
    const { status, violations = [] } = attempt('shoot', board, shots, { seed: 'any' });
    expect([status, codesOf(violations)]).toEqual([codes.length > 0 ? 'ILLEGAL' : 'RESOLVED', codes]);
  });
});

describe('hand-to-hand', () => {
  const a = (profile, more) => red('a', profile, 30, 20, more);
  const b = (profile, more) => blue('b', profile, 30, 22, more);
  const charging = { charging: true };
  const fight = (board, ...script) => rule('fight', board, { unit: 'a' }, ...script);
  const hitting = (unit, ...rolled) => diceFor(unit, 'to-hit', ...rolled);
  const saving = (unit, ...rolled) => diceFor(unit, 'morale-save', ...rolled);
  /** `unit` throws so many dice, and its enemy fails to save every hit. */
  const causes = (unit, count, lost) => [
    hitting(unit, ...faces(count, lost)),
    saving(unit === 'a' ? 'b' : 'a', ...faces(lost)),
  ];

  it('20: a large warband throws 11 dice at 3+', () => {
    const ruling = fight(
      [a('large-warband', charging), b('heavy-infantry')],
      hitting('a', 1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 6),
      saving('b', 1, 2, 3, 4, 4, 5, 6),
      hitting('b', ...faces(7)),
      dice('break-test', 6, 6),
    );
    expect(ruling.stepsFor('to-hit')[0]).toMatchObject({ needed: 3, successes: 7 });
    expect(ruling.outcome.effects).toMatchObject([{ unit: 'b', casualties: 3, shaken: false }]);
  });

  it('21: cavalry lose by 3, and give ground disordered', () => {
    const ruling = fight(
      [a('medium-cavalry', charging), b('large-warband')],
      dice('to-hit', 1, 1, 2, 2, 3, 4, 5, 6, 1, 1, 2, 3, 4, 4, 4, 5, 5, 6, 6),
      dice('morale-save', 1, 4, 5, 6, 1, 2, 3, 4, 4, 5, 6),
      dice('break-test', 4, 4),
    );
    expect([ruling.outcome.rounds[0].margin, scoresIn(ruling), ruling.piece('b').casualties]).toEqual([3, [5], 2]);
    expect(ruling.piece('a')).toMatchObject({ casualties: 5, disordered: true, y: 14 });
  });

  it('22: a score of 0 breaks a unit that is not shaken', () => {
    const ruling = fight(
      [a('medium-infantry'), b('medium-infantry')],
      ...causes('a', 6, 1),
      ...causes('b', 6, 3),
      dice('break-test', 1, 1),
    );
    expect([scoresIn(ruling), ruling.piece('a').state]).toEqual([[0], 'DESTROYED']);
  });

  it('23: the test loses the difference, or by the literal summary the casualties taken', () => {
    const script = [...causes('a', 7, 4), ...causes('b', 7, 5), dice('break-test', 5, 6)];
    const board = [a('heavy-infantry'), b('heavy-infantry')];
    expect([scoresIn(fight(board, ...script)), fight(board, ...script).piece('a').y]).toEqual([[10], 20]);
    expect(scoresIn(fight(board, ...script, literally))).toEqual([6]);
  });

  it('24: a phalanx beaten by 3 tests at the full margin', () => {
    const board = [a('heavy-infantry', having('PHALANX')), b('heavy-infantry')];
    const ruling = fight(board, ...causes('a', 7, 1), ...causes('b', 7, 4), dice('break-test', 5, 5));
    expect([scoresIn(ruling), ruling.piece('a').y]).toEqual([[7], 14]);
  });

  it('25: a shaken phalanx has lost its rule', () => {
    const board = [a('heavy-infantry', { casualties: 6, ...having('PHALANX') }), b('heavy-infantry')];
    const ruling = fight(board, ...causes('a', 7, 1), ...causes('b', 7, 2), dice('break-test', 6, 5));
    expect(scoresIn(ruling)).toEqual([10]);
    expect(ruling.piece('a')).toMatchObject({ y: 20, casualties: 6 });
  });

  it('26: supports have no charge bonus, and their own disorder', () => {
    const supports = [
      red('rear', 'medium-infantry', 30, 18, { disordered: true }),
      red('left', 'medium-infantry', 24, 20),
    ];
    const board = [a('heavy-infantry', charging), b('heavy-infantry'), ...supports];
    const ruling = fight(
      board,
      dice('to-hit', 1, 2, 3, 3, 4, 5, 6, 3, 4, 6, 4, 4, 5, ...faces(7)),
      saving('b', ...faces(8, 8)),
    );
    expect(neededIn(ruling, 'to-hit').slice(0, 3)).toEqual([3, 4, 5]);
    expect(successesIn(ruling, 'to-hit')).toEqual([5, 2, 1, 0]);
  });

  it('27: casualties beyond twice its stamina fall on the supports, which then test', () => {
    const supports = [red('left', 'medium-infantry', 24, 20), red('right', 'medium-infantry', 36, 20)];
    const ruling = fight(
      [a('medium-infantry', { casualties: 4 }), b('large-warband'), ...supports],
      ...causes('a', 6, 3),
      hitting('left', 1, 1, 1),
      hitting('right', 1, 1, 1),
      ...causes('b', 11, 10),
      dice('break-test', 6, 6, 4, 5),
    );
    expect(scoresIn(ruling)).toEqual([5, 2]);
    expect(ruling.piece('a')).toMatchObject({ casualties: 12, state: 'DESTROYED' });
    expect(ruling.piece('left')).toMatchObject({ casualties: 1, disordered: true, y: 14 });
    expect(ruling.piece('right')).toMatchObject({ casualties: 1, state: 'DESTROYED' });
  });

  it('28: closed ranks save on 3+ and hit on 5+', () => {
    const ruling = fight(
      [a('warband', charging), b('heavy-infantry')],
      choose('close-ranks', 'YES'),
      dice('to-hit', 1, 2, 2, 3, 3, 4, 5, 6, 6, 1, 2, 4, 4, 5, 5, 6),
      dice('morale-save', 1, 2, 3, 3, 4, 6, 2, 3, 5),
    );
    expect([neededIn(ruling, 'to-hit'), neededIn(ruling, 'morale-save')]).toEqual([
      [3, 5],
      [3, 5],
    ]);
    expect(ruling.outcome.rounds).toEqual([
      {
        margin: 0,
        units: [
          { unit: 'a', casualties: 2 },
          { unit: 'b', casualties: 2 },
        ],
      },
    ]);
  });

  it('29: Wild Fighters re-roll three of five misses', () => {
    const ruling = fight(
      [a('warband', { ...charging, ...having('WILD_FIGHTERS') }), b('heavy-infantry')],
      hitting('a', 1, 1, 2, 2, 2, 3, 4, 5, 6),
      dice('to-hit-reroll', 3, 6, 1),
      saving('b', ...faces(6, 6)),
      hitting('b', ...faces(7)),
    );
    expect(successesIn(ruling, 'to-hit-reroll')).toEqual([6]);
  });

  it('30: Stubborn re-roll one failed save', () => {
    const ruling = fight(
      [a('medium-infantry'), b('heavy-infantry', having('STUBBORN'))],
      hitting('a', ...faces(6, 3)),
      saving('b', 1, 2, 5),
      dice('morale-save-reroll', 6),
      ...causes('b', 7, 1),
    );
    expect(ruling.piece('b').casualties).toBe(1);
  });

  it('31: cavalry may not charge the front of pikes in good order', () => {
    const board = { units: [a('medium-cavalry'), blue('b', 'heavy-pikemen', 30, 28)], commanders: [commander(30, 16)] };
    expect(refusal('order', board, { units: [{ unit: 'a', charge: 'b' }] })).toMatchObject([
      { code: 'CANNOT_CHARGE', rule: 'pikes' },
    ]);
  });

  it('32: Freshly Raised on a 1 are disordered, and hit only on sixes', () => {
    const ruling = fight(
      [a('medium-infantry', having('FRESHLY_RAISED')), b('medium-infantry')],
      dice('freshly-raised', 1),
      hitting('a', 4, 5, 5, 6, 2, 3),
      saving('b', 5),
      hitting('b', ...faces(6)),
    );
    expect([successesIn(ruling, 'to-hit')[0], ruling.piece('a').disordered]).toEqual([1, true]);
  });

  it.each([
    [[3, 4], { state: 'IN_PLAY', y: 20, disordered: false }],
    [[1, 2], { state: 'DESTROYED' }],
  ])('33: a square beaten by 2 that rolls %j ends as %j', (rolled, expected) => {
    const board = [a('medium-infantry', { formation: 'SQUARE' }), b('medium-infantry')];
    const ruling = fight(board, hitting('a', 1, 1), ...causes('b', 6, 2), dice('break-test', ...rolled));
    expect(ruling.piece('a')).toMatchObject(expected);
  });

  it('34: in a draw only the shaken unit tests', () => {
    const board = [a('medium-infantry', { casualties: 4 }), b('heavy-infantry')];
    const ruling = fight(board, ...causes('a', 6, 2), ...causes('b', 7, 2), dice('break-test', 5, 5));
    expect(ruling.stepsFor('break-test')).toMatchObject([{ unit: 'a', total: 10 }]);
  });

  describe('with a commander', () => {
    const led = (...units) => ({ units, commanders: [commander(30, 20, { joined: 'a' })] });
    const noHits = (count) => [hitting('a', ...faces(count)), hitting('b', ...faces(6))];

    it('35: three attacks add 2 to his risk, and a wound costs leadership and attacks', () => {
      const board = led(a('medium-infantry'), b('medium-infantry'));
      expect(fight(board, ...noHits(9), dice('commander-risk', 4, 5)).piece('legate').wounded).toBe(false);
      const hit = fight(board, ...noHits(9), dice('commander-risk', 4, 6), dice('commander-fate', 5));
      expect(hit.piece('legate').wounded).toBe(true);
      expect(fight(hit.board, ...noHits(6), dice('commander-risk', 1, 1)).stepsFor('to-hit')[0].faces).toHaveLength(6);

      const free = { units: [a('medium-infantry')], commanders: [hit.piece('legate')] };
      const order = rule('order', free, { units: [{ unit: 'a', path: [{ forward: 6 }] }] }, dice('order-test', 4, 4));
      expect(neededIn(order, 'order-test')).toEqual([7]);
    });

    it('36: a fate of 6 wounds him, as the summary says', () => {
      const board = led(a('large-warband'), b('medium-infantry'));
      const ruling = fight(board, ...noHits(14), dice('commander-risk', 6, 6), dice('commander-fate', 6));
      expect(ruling.piece('legate')).toMatchObject({ state: 'IN_PLAY', wounded: true });
    });

    it('37: with no unit within 24" he is captured, and his successor has 7', () => {
      const ruling = fight(
        led(a('medium-infantry'), b('medium-infantry'), red('far', 'medium-infantry', 58, 20)),
        hitting('a', ...faces(9)),
        ...causes('b', 6, 2),
        dice('commander-risk', 1, 1, 3, 4),
        dice('break-test', 1, 1),
      );
      expect(ruling.board.commanders).toMatchObject([
        { state: 'CAPTURED' },
        { state: 'IN_PLAY', leadership: 7, x: 58 },
      ]);
    });
  });
});

it.each([
  [2, 1, []],
  [2, 2, ['first']],
  [3, 0, ['first']],
])('38: of four units, %i gone and %i shaken leaves broken %j', (gone, shaken, broken) => {
  const fateOf = (index) => (index < gone ? { state: 'DESTROYED' } : { casualties: index < gone + shaken ? 6 : 0 });
  const units = [0, 1, 2, 3].map((index) =>
    red(`u${index}`, 'warband', 10 + 8 * index, 10, { division: 'first', ...fateOf(index) }),
  );
  expect(rule('check-divisions', units, {}).outcome.armies[0].brokenDivisions).toEqual(broken);
});
