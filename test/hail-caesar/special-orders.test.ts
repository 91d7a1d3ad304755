/** The special rules that bear on orders and movement. Leadership is 8. */
import { a, ADVANCE, b, CHARGE, led, needs, saidBy } from '../support/hail-caesar-duel.js';
import { codesOf, commander, dice, having, houseRule, red, refusal, rule } from '../support/hail-caesar.js';

const FAILS = dice('order-test', 5, 5);
const EQUAL = dice('order-test', 4, 4);
const BLUNDER = dice('order-test', 6, 6);
const march = (unit, ...script) => rule('order', led(unit), ADVANCE, ...script);
const chargeAt = (unit, inches, ...script) => rule('order', led(unit, b('warband', {}, inches)), CHARGE, ...script);
const forward = (inches, unit = 'a') => ({ unit, path: [{ forward: inches }] });
const gone = (ruling) => ruling.piece('a').y - 20;

describe('Drilled', () => {
  const drilled = a('heavy-infantry', having('DRILLED'));

  it('make one move on a failed order, and their commander still stops', () => {
    const ruling = march(drilled, FAILS);
    expect([gone(ruling), ruling.outcome.ordersEnded, gone(march(a('heavy-infantry'), FAILS))]).toEqual([6, true, 0]);
  });

  it('gain nothing on a pass or a blunder', () => {
    expect(gone(march(drilled, EQUAL))).toBe(6);
    expect(gone(march(drilled, BLUNDER, dice('blunder', 2)))).toBe(-6);
  });

  it('have one free move, though they are in column too', () => {
    expect(gone(march({ ...drilled, formation: 'COLUMN' }, FAILS))).toBe(6);
  });

  it('move alone when a mixed group fails', () => {
    const order = { units: [forward(6), forward(6, 'c')] };
    const ruling = rule('order', led(drilled, red('c', 'heavy-infantry', 37, 20)), order, FAILS);
    expect([ruling.piece('a').y, ruling.piece('c').y]).toEqual([26, 20]);
  });

  it.each([
    [['DRILLED'], ['DRILLED'], []],
    [['DRILLED'], [], [3, 4]],
    [[], ['DRILLED'], [3, 4]],
  ])('%j passing through %j throw %j for disorder', (mover, friend, rolled) => {
    const board = led(a('heavy-infantry', having(...mover)), red('c', 'heavy-infantry', 30, 23, having(...friend)));
    const ruling = rule('order', board, { units: [forward(6)] }, EQUAL, dice('disorder-test', ...rolled));
    expect([ruling.piece('a').disordered, ruling.piece('c').disordered]).toEqual([rolled.length > 0, false]);
  });
});

describe('Eager', () => {
  const eager = a('warband', having('EAGER'));

  it('make one move on a failed order to charge, which may be enough', () => {
    expect([gone(chargeAt(eager, 15, FAILS)), gone(chargeAt(a('warband'), 15, FAILS))]).toEqual([6, 0]);
    expect(chargeAt(eager, 6, FAILS).piece('a').charging).toBe(true);
  });

  it('need the enemy within three moves', () => {
    const far = chargeAt(eager, 18.1, FAILS);
    expect([gone(chargeAt(eager, 18, FAILS)), gone(far)]).toEqual([6, 0]);
    expect(saidBy(far, 'eager')).toEqual([expect.stringContaining('would not reach')]);
  });

  it('gain nothing on a pass, or on any other order', () => {
    expect([gone(chargeAt(eager, 15, EQUAL)), gone(march(eager, FAILS))]).toEqual([6, 0]);
  });

  it('count a blundered charge as 6, with no die, and roll for any other blunder', () => {
    expect(chargeAt(eager, 15, BLUNDER).piece('a')).toMatchObject({ y: 35, charging: true });
    expect(gone(march(eager, BLUNDER, dice('blunder', 2)))).toBe(-6);
  });
});

describe('Frenzied Charge', () => {
  const frenzied = a('warband', having('FRENZIED_CHARGE'));
  const step = { units: [forward(1)] };

  it('has three moves on any pass, and none on a failure', () => {
    const moved = [chargeAt(frenzied, 18, EQUAL), chargeAt(a('warband'), 18, EQUAL), chargeAt(frenzied, 18, FAILS)];
    expect(moved.map(gone)).toEqual([18, 6, 0]);
  });

  it('has three moves on initiative', () => {
    const charge = { unit: 'a', charge: 'b' };
    expect(gone(rule('initiative', [frenzied, b('warband', {}, 11)], charge))).toBe(11);
    expect(codesOf(refusal('initiative', [a('warband'), b('warband', {}, 11)], charge))).toEqual(['TOO_FAR']);
  });

  it('must be told to charge an enemy at 18", and not one at 18.1"', () => {
    expect(refusal('order', led(frenzied, b('warband', {}, 18)), step)).toMatchObject([
      { code: 'MUST_CHARGE', rule: 'frenzied-charge' },
    ]);
    expect(gone(rule('order', led(frenzied, b('warband', {}, 18.1)), step, EQUAL))).toBe(1);
  });

  it('is not compelled when shaken, and gains nothing on a march', () => {
    expect(gone(rule('order', led({ ...frenzied, casualties: 6 }, b('warband', {}, 15)), step, EQUAL))).toBe(1);
    expect(gone(march(frenzied, EQUAL))).toBe(6);
  });

  it('holds up the end of the phase until the order is given', () => {
    const board = { ...led(frenzied, b('warband', {}, 15)), turn: { number: 1, activeSide: 'red' } };
    expect(codesOf(refusal('advance', board, {}))).toEqual(['MUST_CHARGE']);
    expect(rule('advance', rule('order', board, CHARGE, FAILS).board, {}).board.turn.phase).toBe('SHOOTING');
  });

  it('with Eager has only the one free move on a failure', () => {
    expect(gone(chargeAt(a('warband', having('EAGER', 'FRENZIED_CHARGE')), 15, FAILS))).toBe(6);
  });
});

describe('Scythed Chariots', () => {
  const scythed = a('light-chariots', having('SCYTHED_CHARIOTS'));
  const board = (unit, inches) => ({ ...led(unit, b('warband', {}, inches)), table: { width: 72, depth: 72 } });
  const step = { units: [forward(1)] };

  it('must be told to charge within three moves of 9"', () => {
    expect(refusal('order', board(scythed, 27), step)).toMatchObject([
      { code: 'MUST_CHARGE', rule: 'scythed-chariots' },
    ]);
    expect(gone(rule('order', board(scythed, 27.1), step, EQUAL))).toBe(1);
    expect(gone(rule('order', board(a('light-chariots'), 27), step, EQUAL))).toBe(1);
  });

  it('get only the moves that are rolled', () => {
    expect(gone(rule('order', board(scythed, 27), CHARGE, EQUAL))).toBe(9);
  });
});

describe('Marauders', () => {
  const far = (...units) => ({ units, commanders: [commander(30, 45)] });
  const marauders = a('warband', having('MARAUDERS'));
  const needed = (board, ...moves) => needs(rule('order', board, { units: moves }, EQUAL), 'a', 'order-test');

  it('ignore the -1 for being 24" from their commander', () => {
    expect([needed(far(marauders), forward(1)), needed(far(a('warband')), forward(1))]).toEqual([[8], [7]]);
  });

  it.each([
    [['MARAUDERS'], 8],
    [[], 6],
  ])('in a group with a unit that has %j, just over 24" off, need %i', (rules, leadership) => {
    const board = far(marauders, red('c', 'warband', 37, 20, having(...rules)));
    expect(needed(board, forward(1), forward(1, 'c'))).toEqual([leadership]);
  });
});

describe('Militia', () => {
  const militia = a('medium-infantry', having('MILITIA'));

  it('stand still on an equal roll, and their commander carries on', () => {
    const ruling = march(militia, EQUAL);
    expect([gone(ruling), ruling.outcome.ordersEnded, gone(march(a('medium-infantry'), EQUAL))]).toEqual([0, false, 6]);
    expect(gone(march(militia, dice('order-test', 3, 3)))).toBe(12);
  });

  it('compare the roll with the modified leadership', () => {
    const board = { units: [militia], commanders: [commander(30, 2)] };
    expect(gone(rule('order', board, ADVANCE, dice('order-test', 3, 4)))).toBe(0);
  });

  it('use their initiative as others do', () => {
    expect(gone(rule('initiative', [militia, b('warband', {}, 10)], forward(6)))).toBe(6);
  });

  it.each([[['MILITIA', 'FRENZIED_CHARGE']], [['FRENZIED_CHARGE', 'MILITIA']]])('%j stall too', (rules) => {
    expect(gone(chargeAt(a('warband', having(...rules)), 15, EQUAL))).toBe(0);
  });
});

describe('Feigned Flight', () => {
  const engaged = (more) => led(a('medium-cavalry', { roundsFought: 1, ...more }), b('warband', { roundsFought: 1 }));
  const feigning = having('FEIGNED_FLIGHT');

  it('leaves a melee by order or on initiative, which others cannot', () => {
    expect(gone(rule('order', engaged(feigning), { units: [forward(-9)] }, EQUAL))).toBe(-9);
    const left = rule('initiative', engaged(feigning), forward(-9));
    expect([gone(left), left.piece('b').roundsFought]).toEqual([-9, undefined]);
    expect(codesOf(refusal('order', engaged(), { units: [forward(-9)] }))).toEqual(['ENGAGED']);
    expect(codesOf(refusal('initiative', engaged(), forward(-9)))).toEqual(['ENGAGED']);
  });

  it('stays if the order fails', () => {
    expect(gone(rule('order', engaged(feigning), { units: [forward(-9)] }, FAILS))).toBe(0);
  });

  it('goes only to its rear, and not when disordered', () => {
    expect(codesOf(refusal('initiative', engaged(feigning), { unit: 'a', path: [{ sideways: 9 }] }))).toContain(
      'ENGAGED',
    );
    expect(codesOf(refusal('initiative', engaged({ ...feigning, disordered: true }), forward(-9)))).toEqual([
      'DISORDERED',
    ]);
  });
});

describe('Sub-unit', () => {
  const pair = (more) => led(a('small-light-infantry', more), red('c', 'heavy-infantry', 30, 18));
  const tied = pair({ parent: 'c', ...having('SUB_UNIT') });
  const THREE_MOVES = dice('order-test', 1, 1);

  it('may end one move from its parent, and no farther', () => {
    expect(gone(rule('order', tied, { units: [forward(6)] }, THREE_MOVES))).toBe(6);
    expect(codesOf(refusal('order', tied, { units: [forward(6.1)] }))).toEqual(['TOO_FAR_FROM_PARENT']);
    expect(gone(rule('order', pair(), { units: [forward(18)] }, THREE_MOVES))).toBe(18);
  });

  it('is not left behind by its parent, and may go any distance with it', () => {
    expect(codesOf(refusal('order', tied, { units: [forward(-7, 'c')] }))).toEqual(['TOO_FAR_FROM_PARENT']);
    expect(gone(rule('order', tied, { units: [forward(18), forward(18, 'c')] }, THREE_MOVES))).toBe(18);
  });

  it('is free once its parent is lost', () => {
    const orphan = led(tied.units[0], { ...tied.units[1], state: 'DESTROYED' });
    expect(gone(rule('order', orphan, ADVANCE, THREE_MOVES))).toBe(18);
  });
});

describe('the free move of', () => {
  it.each(['TESTUDO', 'WEDGE'])('a %s needs the formation, and not just the rule', (formation) => {
    expect(gone(march(a('heavy-infantry', { formation, ...having(formation) }), FAILS))).toBe(6);
    expect(gone(march(a('heavy-infantry', having(formation)), FAILS))).toBe(0);
  });

  it('elephants needs a road, a column, or the rest of their division in column', () => {
    const road = {
      ...led(a('elephant')),
      terrain: [
        {
          id: 'via',
          kind: 'ROAD',
          outline: [
            { x: 28, y: 0 },
            { x: 32, y: 0 },
            { x: 32, y: 48 },
            { x: 28, y: 48 },
          ],
        },
      ],
    };
    const beside = (formation) => led(a('elephant'), red('c', 'warband', 50, 20, { formation }));
    const boards = [road, beside('COLUMN'), beside('BATTLE_LINE'), led(a('elephant'))];
    expect(boards.map((board) => gone(rule('order', board, ADVANCE, FAILS)))).toEqual([6, 6, 0, 0]);
    const noneForColumns = houseRule({ set: { 'column-free-move': false } });
    expect(gone(march(a('elephant', { formation: 'COLUMN' }), FAILS, noneForColumns))).toBe(6);
  });
});

it.each(['TESTUDO', 'WEDGE', 'PIGS_HEAD'])('only a unit with the rule may form %s', (formation) => {
  const order = { units: [{ unit: 'a', path: [{ formation }] }] };
  expect(rule('order', led(a('heavy-infantry', having(formation))), order, EQUAL).piece('a').formation).toBe(formation);
  expect(codesOf(refusal('order', led(a('heavy-infantry')), order))).toEqual(['FORMATION_NOT_ALLOWED']);
});
