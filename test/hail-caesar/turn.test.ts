/** The turn sequence, and what happens between its phases. */
import {
  attempt,
  blue,
  choose,
  codesOf,
  commander,
  dice,
  diceFor,
  faces,
  having,
  houseRule,
  issuesOf,
  red,
  refusal,
  rule,
} from '../support/hail-caesar.js';

const a = (more) => red('a', 'medium-infantry', 30, 20, more);
const far = blue('b', 'medium-infantry', 30, 44);
const during = (phase, ...units) => ({ units, turn: { activeSide: 'red', phase } });
const advanced = (board, times) => (times === 0 ? board : advanced(rule('advance', board, {}).board, times - 1));
const rolling = (...rolled) => dice('order-test', ...rolled);

describe('advance', () => {
  it('goes through three phases for each side, and then to the next game turn', () => {
    const turns = [1, 2, 3, 4, 5, 6].map((times) => advanced(during('COMMAND', a(), far), times).turn);
    expect(turns.map(({ number, activeSide, phase }) => `${number} ${activeSide} ${phase}`)).toEqual([
      '1 red SHOOTING',
      '1 red MELEE',
      '1 blue COMMAND',
      '1 blue SHOOTING',
      '1 blue MELEE',
      '2 red COMMAND',
    ]);
  });

  it('needs a turn, and the phase that the caller expects', () => {
    expect(issuesOf(() => attempt('advance', [a(), far], {}))).toMatchObject([{ pointer: '/board/turn' }]);
    expect(codesOf(refusal('advance', during('MELEE', a(), far), { from: 'COMMAND' }))).toEqual(['WRONG_PHASE']);
  });
});

describe('the Command Phase', () => {
  const start = {
    units: [a(), red('c', 'warband', 38, 20), red('d', 'warband', 10, 20, { division: 'left' }), { ...far, y: 32 }],
    commanders: [commander(30, 16), commander(10, 16, { id: 'tribune', division: 'left' })],
    turn: { activeSide: 'red' },
  };
  const back = (unit) => ({ unit, path: [{ forward: -1 }] });
  const order = (board, unit, ...rolled) => rule('order', board, { units: [back(unit)] }, rolling(...rolled)).board;
  const whyNot = (board, unit) => codesOf(refusal('order', board, { units: [back(unit)] }));
  const RIDE = { commander: 'legate', to: { x: 30, y: 10 } };

  it('gives a unit one order, or one move on initiative', () => {
    expect(whyNot(order(start, 'a', 4, 4), 'a')).toEqual(['ALREADY_DONE']);
    const { board } = rule('initiative', start, back('a'));
    expect(whyNot(board, 'a')).toEqual(['ALREADY_DONE']);
    expect(codesOf(refusal('initiative', board, back('a')))).toEqual(['ALREADY_DONE']);
  });

  it('has initiative before orders, and orders before any commander moves', () => {
    expect(codesOf(refusal('initiative', order(start, 'd', 4, 4), back('a')))).toEqual(['TOO_LATE']);
    expect(whyNot(rule('move-commander', start, RIDE).board, 'd')).toEqual(['TOO_LATE']);
  });

  it('lets a commander go on until he fails, which stops nobody else', () => {
    order(order(start, 'a', 4, 4), 'c', 4, 4);
    const failed = order(start, 'a', 4, 5);
    expect(whyNot(failed, 'c')).toEqual(['ORDERS_ENDED']);
    order(failed, 'd', 4, 4);
  });

  it('does not go back to a commander once the next has begun', () => {
    expect(whyNot(order(order(start, 'a', 4, 4), 'd', 4, 4), 'c')).toEqual(['ORDERS_ENDED']);
  });

  it('moves a commander once, and Follow Me is that move if it is obeyed', () => {
    const followed = (...rolled) => rule('follow-me', start, back('a'), rolling(...rolled)).board;
    for (const board of [rule('move-commander', start, RIDE).board, followed(4, 4)]) {
      expect(codesOf(refusal('move-commander', board, RIDE))).toEqual(['ALREADY_DONE']);
    }
    rule('move-commander', followed(4, 5), RIDE);
  });

  it('belongs to the active side, and comes again next turn', () => {
    const failed = order(start, 'a', 4, 5);
    expect(whyNot(advanced(failed, 1), 'c')).toEqual(['WRONG_PHASE']);
    expect(whyNot(advanced(failed, 3), 'c')).toEqual(['WRONG_SIDE']);
    order(advanced(failed, 6), 'a', 4, 4);
  });

  it('is neither recorded nor enforced with no turn', () => {
    const board = order({ ...start, turn: undefined }, 'a', 4, 5);
    expect([board.units[0].thisTurn, board.commanders[0].thisTurn]).toEqual([undefined, undefined]);
    order(board, 'a', 4, 4);
  });

  it('opens with the Elite roll, and closes with the Brave roll', () => {
    const units = [a({ disordered: true, casualties: 6, ...having('ELITE', 'BRAVE') }), red('c', 'warband', 9, 9), far];
    const opened = rule(
      'advance',
      { units, turn: { activeSide: 'blue', phase: 'MELEE' } },
      {},
      dice('elite-recovery', 4),
    );
    expect(opened.piece('a')).toMatchObject({ disordered: false, casualties: 6 });
    expect(rule('advance', opened.board, {}, dice('brave-recovery', 4)).piece('a').casualties).toBe(5);
  });
});

describe('the Melee Phase', () => {
  const b = (more) => blue('b', 'medium-infantry', 30, 22, more);
  const NO_HITS = dice('to-hit', ...faces(12));

  it('does not end until every combat has had one round', () => {
    const board = during('MELEE', a(), b(), red('c', 'medium-infantry', 50, 20), b({ id: 'd', x: 50 }));
    const fought = rule('fight', board, { unit: 'c' }, NO_HITS).board;
    expect(attempt('advance', fought, {}).pending).toMatchObject({ for: 'to-hit', unit: 'a' });
    expect(rule('advance', fought, {}, NO_HITS).board.units.map(({ roundsFought }) => roundsFought)).toEqual([
      1, 1, 1, 1,
    ]);
  });

  it('stays open for a winner that chooses to re-form', () => {
    const script = [
      diceFor('a', 'to-hit', ...faces(6, 1)),
      diceFor('b', 'to-hit', ...faces(6)),
      dice('morale-save', 1),
      dice('break-test', 1, 1),
      choose('after-combat', 'REFORM'),
    ];
    const { board, outcome } = rule('advance', during('MELEE', a(), b()), {}, ...script);
    expect(outcome.turn).toMatchObject({ activeSide: 'red', phase: 'MELEE' });
    expect(rule('reform', board, { unit: 'a', heading: 90 }).piece('a').heading).toBe(90);
    expect(advanced(board, 1).turn).toMatchObject({ activeSide: 'blue', phase: 'COMMAND' });
  });

  describe('ends with recovery from disorder', () => {
    const DISORDERED = { disordered: true };
    const fresh = during('MELEE', a({ ...DISORDERED, thisTurn: { done: ['DISORDERED'] } }), far);

    it('for the active side only', () => {
      const { units } = advanced(during('MELEE', a(DISORDERED), { ...far, ...DISORDERED }), 1);
      expect(units.map(({ disordered }) => disordered)).toEqual([false, true]);
    });

    it('but not for an engaged unit', () => {
      const ruling = rule('advance', during('MELEE', a(DISORDERED), b()), {}, NO_HITS);
      expect(ruling.piece('a').disordered).toBe(true);
      expect(ruling.steps).toContainEqual(expect.objectContaining({ rule: 'recovery', unit: 'a' }));
    });

    it('and not until its next turn for one disordered in this', () => {
      expect([1, 6, 7].map((times) => advanced(fresh, times).units[0].disordered)).toEqual([true, true, false]);
      const ruling = rule('advance', fresh, {}, houseRule({ set: { 'fresh-disorder-lasts': false } }));
      expect([ruling.piece('a').disordered, ruling.houseRules]).toEqual([false, ['house']]);
    });

    it.each([
      [3, true],
      [4, false],
    ])('where Levy on %i stay disordered: %s', (face, disordered) => {
      const board = during('MELEE', a({ ...DISORDERED, ...having('LEVY') }), far);
      expect(rule('advance', board, {}, dice('levy-recovery', face)).piece('a').disordered).toBe(disordered);
    });
  });
});
