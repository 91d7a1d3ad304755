/** What a winner does next. Red's `a` beats blue's `b`, which goes up the table. */
import {
  asking,
  attempt,
  blue,
  choose,
  chooseFor,
  codesOf,
  dice,
  having,
  houseRule,
  refusal,
  rule,
} from '../support/hail-caesar.js';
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
} from '../support/hail-caesar-melee.js';

const pushes = beats('a', 'b', 4, 4);
const breaks = beats('a', 'b', 1, 1);
const then = (option) => chooseFor('a', 'after-combat', option);
const sweeps = then('SWEEPING_ADVANCE');
const worn = a('medium-infantry', { disordered: true });
const optionsIn = (board, ...script) =>
  attempt('fight', board, { unit: 'a' }, ...script, asking).pending.options.map(({ id }) => id);

describe('the choices', () => {
  it.each([
    ['the enemy gave ground', a(), pushes, ['FOLLOW_UP', 'STAY', 'FALL_BACK']],
    ['the enemy broke', a(), breaks, ['STAY', 'REFORM', 'FALL_BACK', 'SWEEPING_ADVANCE']],
    ['it is disordered, and the enemy gave ground', worn, pushes, ['FOLLOW_UP', 'STAY', 'FALL_BACK']],
    ['it is disordered, and the enemy broke', worn, breaks, ['STAY', 'REFORM', 'FALL_BACK']],
  ])('when %s', (_, winner, script, options) => {
    expect(optionsIn([winner, b()], ...script)).toEqual(options);
  });

  it('a square may only stay or re-form', () => {
    const script = [throws('a', 2, 1), suffers('b', 1), throws('b', 6), tests('b', 1, 1)];
    expect(optionsIn([a('medium-infantry', { formation: 'SQUARE' }), b()], ...script)).toEqual(['STAY', 'REFORM']);
  });

  it('a winner that another enemy still holds has none', () => {
    const board = [a(), foe('b', 27, 22), foe('c', 33, 22)];
    const ruling = fight(board, ...pushes, throws('c', 6), tests('c', 6, 6));
    expect([ruling.stepsFor('after-combat'), ruling.piece('a').y, ruling.piece('b').y]).toEqual([[], 20, 28]);
  });

  it('a club keeps disordered winners from following up', () => {
    const ruling = fight([worn, b()], ...pushes, houseRule({ set: { 'follow-up-when-shaken': false } }));
    expect([ruling.piece('a').y, ruling.houseRules]).toEqual([20, ['house']]);
  });

  it('a unit whose shaken enemy gives ground after a draw may follow, with no bonus', () => {
    const ruling = fight(
      [a(), b('medium-infantry', { casualties: 6 })],
      throws('a', 6),
      throws('b', 6),
      tests('b', 3, 4),
    );
    expect([ruling.piece('a').y, ruling.piece('a').wonLastRound]).toEqual([26, undefined]);
  });
});

describe('following up', () => {
  const left = friend('left', 24, 20);

  it('takes its supports, and the next round has sustained dice and +1', () => {
    const board = [a('warband'), b(), left];
    const first = fight(board, throws('a', 9, 1), suffers('b', 1), throws('b', 6), tests('b', 4, 4), throws('left', 3));
    expect([first.piece('a').y, first.piece('left').y]).toEqual([26, 26]);
    const second = fight(first.board, throws('a', 6), throws('left', 3), throws('b', 6));
    expect(blowsOf(second)).toEqual(['a>b 6@3', 'left>b 3@4', 'b>a 6@4']);
  });

  it('to stay ends the combat for both', () => {
    const { board } = fight([a(), b()], ...pushes, then('STAY'));
    expect(board.units.map(({ roundsFought, wonLastRound }) => roundsFought ?? wonLastRound)).toEqual([
      undefined,
      undefined,
    ]);
  });

  it('two winners both keep up', () => {
    const ruling = fight([friend('a', 27, 20), friend('d', 33, 20), b()], ...pushes, throws('d', 6));
    expect([ruling.piece('a').y, ruling.piece('d').y]).toEqual([26, 26]);
  });

  it.each([25, 28])('a support stays behind rather than touch a new enemy at y = %d', (y) => {
    const ruling = fight([a(), b(), left, foe('c', 23, y)], ...pushes, throws('left', 3));
    expect([ruling.piece('a').y, ruling.piece('left').y]).toEqual([26, 20]);
    expect(textsOf(ruling)).toContain('left cannot follow up the whole 6": c is in the way.');
  });

  it('a blocked winner stops 1" short of the enemy in its way, and the combat is over', () => {
    const ruling = fight([a(), foe('b', 33, 22), foe('c', 26, 26)], ...pushes);
    expect([ruling.piece('a').y, ruling.piece('a').wonLastRound]).toEqual([23, undefined]);
  });

  it('formed troops stop at the edge of a wood that open order has fled into', () => {
    const board = {
      units: [a(), b('medium-infantry', { formation: 'OPEN_ORDER' })],
      terrain: [box('wood', 'WOODS', 20, 24, 40, 40)],
    };
    const ruling = fight(board, ...beats('a', 'b', 5, 5));
    expect([ruling.piece('a').y, ruling.piece('b').y]).toEqual([23, 28]);
  });
});

describe('falling back', () => {
  it('is one of its own moves, still facing', () => {
    const ruling = fight([a('medium-cavalry', { stats: { clash: 6 } }), b()], ...pushes, then('FALL_BACK'));
    expect(ruling.piece('a')).toMatchObject({ y: 11, heading: 0 });
  });

  it("stops at the table's edge", () => {
    const ruling = fight([friend('a', 30, 4), foe('b', 30, 6)], ...breaks, then('FALL_BACK'));
    expect(ruling.piece('a')).toMatchObject({ y: 1, state: 'IN_PLAY' });
  });

  it.each([
    [{ 'fall-back-moves': 2 }, 8],
    [{ 'distance-scale': 0.5 }, 17],
  ])('under %j ends at %d', (set, y) => {
    const ruling = fight([a(), b()], ...breaks, then('FALL_BACK'), houseRule({ set }));
    expect([ruling.piece('a').y, ruling.houseRules]).toEqual([y, ['house']]);
  });
});

describe('a sweeping advance', () => {
  it.each([
    [{}, 26],
    [{ 'sweeping-advance-moves': 2 }, 32],
    [{ 'distance-scale': 0.5 }, 23],
  ])('under %j ends at %d', (set, y) => {
    const club = Object.keys(set).length > 0 ? [houseRule({ set })] : [];
    const ruling = fight([a(), b()], ...breaks, sweeps, ...club);
    expect([ruling.piece('a').y, ruling.houseRules.length]).toEqual([y, club.length]);
  });

  it('charges an enemy at exactly 6", and fights at once with clash dice and no closing shots', () => {
    const board = [a('warband', { roundsFought: 1 }), b(), blue('c', 'medium-archers', 30, 28)];
    const ruling = fight(board, ...breaks, sweeps, throws('a', 9), throws('c', 5));
    expect(blowsOf(ruling).slice(2)).toEqual(['a>c 9@3', 'c>a 5@4']);
    expect([ruling.outcome.rounds.length, ruling.piece('a').y]).toEqual([2, 26]);
  });

  it('does not reach one at 6.1"', () => {
    expect(fight([a(), b(), foe('c', 30, 28.1)], ...breaks, sweeps).outcome.rounds).toHaveLength(1);
  });

  it('is made once a turn', () => {
    const board = [a(), b(), foe('c', 30, 27)];
    expect(optionsIn(board, ...breaks, sweeps, ...beats('a', 'c', 1, 1))).toEqual(['STAY', 'REFORM', 'FALL_BACK']);
  });

  it('stops at a friend', () => {
    expect(fight([a(), b(), friend('d', 30, 26)], ...breaks, sweeps).piece('a').y).toBe(24);
  });

  it('cavalry stop 1" short of pikes', () => {
    const board = [a('medium-cavalry', { stats: { clash: 6 } }), b(), blue('c', 'heavy-pikemen', 30, 28)];
    const ruling = fight(board, ...breaks, sweeps);
    expect([ruling.piece('a').y, ruling.outcome.rounds.length]).toEqual([25, 1]);
  });

  it('a wedge sweeps up to three moves, even after an enemy that gave ground', () => {
    const wedge = a('medium-infantry', { formation: 'WEDGE', ...having('WEDGE') });
    expect(fight([wedge, b()], ...breaks, sweeps, choose('sweeping-moves', '2')).piece('a').y).toBe(32);
    expect(optionsIn([wedge, b()], ...pushes)).toContain('SWEEPING_ADVANCE');
  });

  describe('into the flank of another combat', () => {
    const board = inMelee([
      a(),
      b(),
      foe('c', 30, 29, { heading: 90, frontage: 152.4 }),
      friend('d', 32, 30, { heading: 270, frontage: 76.2 }),
    ]);
    const theirRound = [throws('c', 6), throws('d', 6)];

    it('fights its round at once, if it has had none', () => {
      const ruling = fight(board, ...breaks, sweeps, throws('a', 6), ...theirRound);
      expect(ruling.outcome.rounds[1].units.map(({ unit }) => unit)).toEqual(['a', 'd', 'c']);
      expect(refusal('fight', ruling.board, { unit: 'd' })).toHaveLength(1);
    });

    it('waits for the next, if it has', () => {
      const ruling = fight(rule('fight', board, { unit: 'd' }, ...theirRound).board, ...breaks, sweeps);
      expect([ruling.outcome.rounds.length, ruling.piece('a').charging]).toEqual([1, true]);
      expect(textsOf(ruling).at(-1)).toBe('a has joined a melee that has had its round, and will strike in the next.');
    });
  });
});

describe('re-forming', () => {
  const won = (...others) => fight([a(), b(), ...others], ...breaks, then('REFORM')).board;

  it('changes its heading and formation where it stands, once', () => {
    const ruling = rule('reform', won(), { unit: 'a', heading: 450, formation: 'SQUARE' });
    expect(ruling.piece('a')).toMatchObject({ x: 30, y: 20, heading: 90, formation: 'SQUARE', frontage: 76.2 });
    expect(codesOf(refusal('reform', ruling.board, { unit: 'a' }))).toEqual(['CANNOT_REFORM']);
  });

  it("is open to the winner in the enemy's turn", () => {
    const board = { units: [a(), b()], turn: { activeSide: 'blue', phase: 'MELEE' } };
    const { board: after } = fight(board, ...breaks, then('REFORM'));
    expect(rule('reform', after, { unit: 'a', heading: 180 }).piece('a').heading).toBe(180);
  });

  it.each([
    ['onto a friend', [friend('d', 30, 17)], { heading: 90 }, 'BAD_PLACE'],
    ['into contact with an enemy', [foe('c', 30, 16, { heading: 0 })], { heading: 90 }, 'BAD_PLACE'],
    ['into a formation that it lacks', [], { formation: 'WEDGE' }, 'FORMATION_NOT_ALLOWED'],
  ])('not %s', (_, others, wanted, code) => {
    expect(codesOf(refusal('reform', won(...others), { unit: 'a', ...wanted }))).toEqual([code]);
  });

  it('not after it has marched on', () => {
    const board = { ...won(), commanders: [{ id: 'legate', side: 'red', x: 30, y: 15 }] };
    const moved = rule('order', board, { units: [{ unit: 'a', path: [{ forward: 3 }] }] }, dice('order-test', 4, 4));
    expect(codesOf(refusal('reform', moved.board, { unit: 'a', heading: 90 }))).toEqual(['CANNOT_REFORM']);
  });
});
