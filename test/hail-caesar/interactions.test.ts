/** Rulings in which one rule's outcome is the next rule's starting point. */
import {
  attempt,
  choose,
  chooseFor,
  commander,
  dice,
  diceFor,
  having,
  houseRule,
  issuesOf,
  literally,
  red,
  referee,
  rule,
} from '../support/hail-caesar.js';
import {
  a,
  b,
  blowsOf,
  box,
  fight,
  foe,
  friend,
  suffers,
  tests,
  textsOf,
  throws,
} from '../support/hail-caesar-melee.js';
import { order } from '../support/hail-caesar-movement.js';
import { chanceOf, oddsFor } from '../support/odds.js';

describe('cavalry that countercharges, and is then charged in the flank,', () => {
  it.each([
    ['heavy-pikemen', 7],
    ['heavy-spearmen', 7],
    ['elephant', 4],
  ])('keeps its bonus and its order against %s', (profile, clash) => {
    const units = [
      a('medium-cavalry', { y: 16 }),
      red('p', profile, 18, 23, { heading: 90 }),
      b('medium-cavalry', { y: 24 }),
    ];
    const board = { units, commanders: [commander(25, 18)] };
    const passed = dice('order-test', 1, 2);
    const met = rule(
      'order',
      board,
      { units: [{ unit: 'a', charge: 'b' }] },
      passed,
      choose('charge-reaction', 'COUNTERCHARGE'),
    );
    const flanked = rule('order', met.board, { units: [{ unit: 'p', charge: 'b' }] }, passed);
    const blows = [throws('a', 8), throws('p', clash), throws('b', 6), throws('b', 2)];
    const ruling = attempt('fight', flanked.board, { unit: 'a' }, ...blows, { seed: 'any' });
    expect(ruling.stepsFor('disorder-test')).toEqual([]);
    // +1 for the countercharge, and -1 for the enemy in its flank.
    expect(blowsOf(ruling).filter((blow) => blow.startsWith('b>'))).toEqual(['b>a 6@4', 'b>p 2@4']);
  });
});

describe('when a fighter and its support are shattered together', () => {
  const board = {
    units: [
      a('medium-infantry', { casualties: 6 }),
      b('large-warband'),
      red('tiny', 'tiny-unit', 24, 20),
      friend('far', 30, 5),
    ],
    commanders: [commander(30, 20, { joined: 'a' })],
  };
  const blows = [throws('a', 9), throws('tiny', 1), throws('b', 11, 8), suffers('a', 8)];

  it('its commander flees past the support, and runs one risk for the loss', () => {
    const ruling = fight(board, ...blows, dice('commander-risk', 1, 1), dice('commander-risk', 1, 1));
    expect(ruling.piece('legate')).toMatchObject({ state: 'IN_PLAY', joined: 'far' });
  });

  it("a dead commander's successor appears behind a unit that is left", () => {
    const ruling = fight(board, ...blows, dice('commander-risk', 6, 6), dice('commander-fate', 1));
    expect(ruling.piece('legate-successor-1')).toMatchObject({ x: 30, y: 4 });
  });
});

describe('a Parthian shot with javelins', () => {
  const board = [
    a('medium-cavalry', { y: 10 }),
    b('small-light-cavalry', { y: 24, formation: 'OPEN_ORDER', ...having('PARTHIAN_SHOT') }),
  ];
  const script = [
    dice('order-test', 1, 2),
    choose('charge-reaction', 'SHOOT_AND_EVADE'),
    dice('to-hit', 6, 1),
    dice('morale-save', 6),
    dice('break-test', 3, 4),
  ];

  // The charger's front is that far short of y = 23, and it then retreats 9".
  it.each([
    [3, {}, 10],
    [5, houseRule({ set: { 'closing-shots-range': 5 } }), 8],
  ])('meets the charger at %i", as other closing shots do', (range, rules, y) => {
    const ruling = order(board, { charge: 'b' }, ...script, rules);
    expect(textsOf(ruling)).toContain(`a is ${range}" from b, which has 2 dice at short range.`);
    expect(ruling.piece('a').y).toBe(y);
  });
});

describe('an evade', () => {
  const evading = (name, ...script) =>
    order(
      [a('medium-infantry', { y: 10 }), b('skirmishers', { y: 16, ...having(name) })],
      { charge: 'b' },
      diceFor('a', 'order-test', 4, 4),
      choose('charge-reaction', 'EVADE'),
      ...script,
    ).piece('b').y;

  it('by Militia has no move on an equal roll, and one on a roll of 1 less', () => {
    expect([4, 3].map((die) => evading('MILITIA', diceFor('b', 'order-test', 4, die)))).toEqual([16, 22]);
  });

  it('by Militia is one move with no roll, by the literal summary', () => {
    expect(evading('MILITIA', literally)).toBe(22);
  });

  it('that fails leaves even Drilled troops standing', () => {
    expect(evading('DRILLED', diceFor('b', 'order-test', 4, 5))).toBe(16);
  });
});

it('a unit that charges out of a wood has no cover from closing shots', () => {
  const units = [a('light-infantry', { y: 10, formation: 'OPEN_ORDER' }), b('skirmishers', { y: 17 })];
  const shots = [choose('charge-reaction', 'CLOSING_SHOTS'), dice('to-hit', 6, 1), dice('morale-save', 5)];
  const ruling = order(
    { units, terrain: [box('wood', 'WOODS', 20, 5, 40, 14)] },
    { charge: 'b' },
    dice('order-test', 4, 4),
    ...shots,
  );
  expect([ruling.stepsFor('morale-save')[0].needed, ruling.piece('a').casualties]).toEqual([6, 1]);
});

it('the odds do not count lanes opened for scythed chariots as a drawn round', () => {
  const stats = { type: 'HEAVY_CHARIOTS', clash: 0, sustained: 0, save: 4, stamina: 6 };
  const units = [
    a('heavy-chariots', { stats, charging: true, ...having('SCYTHED_CHARIOTS') }),
    b('heavy-infantry', { stats: { clash: 0 }, ...having('DRILLED') }),
  ];
  // Neither has a die to strike with, so the round is drawn whenever the 4+ to open lanes fails.
  expect(chanceOf(oddsFor(referee, 'fight', { units }, { unit: 'a' }).of('drawn'), Boolean)).toBeCloseTo(0.5);
});

it('Valiant artillery that would break rather than give ground spends its re-roll', () => {
  const blows = [throws('a', 1), throws('b', 6, 1)];
  const ruling = fight(
    [a('light-artillery', having('VALIANT')), b()],
    ...blows,
    tests('a', 4, 4),
    dice('break-test-reroll', 6, 6),
  );
  expect(ruling.piece('a')).toMatchObject({ state: 'IN_PLAY', spent: ['VALIANT'] });
});

it('a board may not mark as used up a rule that never is', () => {
  const units = [a('heavy-infantry', { ...having('PILUM'), spent: ['PILUM'] }), b()];
  expect(issuesOf(() => attempt('fight', units, { unit: 'a' }))).toMatchObject([{ pointer: '/board/units/0/spent/0' }]);
});

it.each([{ path: [{ forward: 3 }] }, { charge: 'b' }])(
  'a unit of a group that is disordered before it sets out does not %j',
  (move) => {
    const board = {
      units: [friend('a', 30, 10), friend('f', 30, 13), foe('b', 36.5, 22)],
      commanders: [commander(30, 8)],
    };
    const units = [
      { unit: 'a', path: [{ forward: 14 }] },
      { unit: 'f', ...move },
    ];
    const passing = [diceFor('a', 'disorder-test', 1), diceFor('f', 'disorder-test', 1)];
    const ruling = rule('order', board, { units }, dice('order-test', 1, 2), ...passing);
    expect([ruling.piece('a'), ruling.piece('f')]).toMatchObject([
      { y: 24, disordered: true },
      { x: 30, y: 13, disordered: true },
    ]);
  },
);

describe('a winner that a stampede tramples', () => {
  const trampled = (...rolled) =>
    fight(
      [a('elephant'), b(), foe('rear', 30, 18, { heading: 0 })],
      ...[throws('a', 2), throws('a', 2), throws('b', 6, 1), throws('rear', 6), suffers('a', 1)],
      ...[tests('a', 4, 4), dice('stampede-test', 1), dice('stampede-distance', 4, 4, 4), tests('rear', ...rolled)],
      chooseFor('b', 'after-combat', 'STAY'),
    )
      .stepsFor('after-combat')
      .map(({ unit }) => unit);

  it("has a winner's move if it holds, and none if it gives ground", () => {
    expect([trampled(4, 4), trampled(3, 4)]).toEqual([['b', 'rear'], ['b']]);
  });
});
