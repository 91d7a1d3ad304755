/** A club with the book can correct what no source confirms, and the change is credited. */
import { a, b, beats, fight, friend, throws } from '../support/hail-caesar-melee.js';
import { moves, order, tried } from '../support/hail-caesar-movement.js';
import { attempt, choose, codesOf, dice, having, houseRule, red, rule } from '../support/hail-caesar.js';

const setting = (id, value) => houseRule({ set: { [id]: value } });
const CHARGE = { charge: 'b' };

function credited(ruling) {
  expect(ruling.houseRules).toEqual(['house']);
  return ruling;
}

describe('skirmishers that are charged from 5"', () => {
  const evading = (more, rolled, ...script) =>
    order(
      [a(), b('skirmishers', { y: 27, ...more })],
      CHARGE,
      moves(1),
      choose('charge-reaction', 'EVADE'),
      dice('order-test', ...rolled),
      ...script,
    );

  it('make a move though they fail to evade', () => {
    expect(credited(evading({}, [5, 5], setting('failed-evade-moves', 1))).piece('b').y).toBe(33);
  });

  it('evade in disorder', () => {
    expect(credited(evading({ disordered: true }, [4, 4], setting('evade-when-disordered', true))).piece('b').y).toBe(
      33,
    );
  });

  it('evade a second charge', () => {
    const board = {
      units: [a(), b('skirmishers', { y: 27, thisTurn: { done: ['REACT'] } })],
      turn: { activeSide: 'red' },
    };
    const script = [moves(1), choose('charge-reaction', 'EVADE'), moves(1), setting('one-response-a-turn', false)];
    expect(credited(order(board, CHARGE, ...script)).piece('b').y).toBe(33);
  });
});

describe('where disorder does not stop a charge, closing shots', () => {
  const shotFor = (...rolled) =>
    order(
      [a(), b('medium-archers', { y: 27 })],
      CHARGE,
      moves(1),
      choose('charge-reaction', 'CLOSING_SHOTS'),
      dice('to-hit', 6, 1, 1),
      dice('morale-save', 6),
      dice('break-test', ...rolled),
      setting('disorder-stops-charge', false),
    );

  it('let in a charger that holds disordered', () => {
    expect(credited(shotFor(3, 3)).piece('a')).toMatchObject({ y: 25, disordered: true, charging: true });
  });

  it('still stop one that retreats', () => {
    expect([shotFor(2, 2).piece('a').y, shotFor(2, 2).outcome.units[0].charged]).toEqual([16, undefined]);
  });
});

it('units off the table do not break their division', () => {
  const units = [a(), friend('c', 10, 1, { state: 'OFF_TABLE' }), friend('d', 20, 1, { state: 'OFF_TABLE' })];
  const ruling = rule('check-divisions', units, {}, setting('off-table-counts-as-gone', false));
  expect(credited(ruling).outcome.armies[0].brokenDivisions).toEqual([]);
});

it('a Drilled column has two free moves', () => {
  const column = a('heavy-infantry', { formation: 'COLUMN', ...having('DRILLED') });
  expect(credited(order([column], [{ forward: 18 }], moves(0), setting('free-moves-add-up', true))).piece('a').y).toBe(
    32,
  );
});

it('a support gives ground in good order beside a disordered friend', () => {
  const script = [...beats('b', 'a', 3, 3), throws('c', 3), setting('supports-share-disorder', false)];
  const ruling = credited(fight([a(), b(), friend('c', 36, 20)], ...script));
  expect([ruling.piece('a'), ruling.piece('c')]).toMatchObject([
    { y: 14, disordered: true },
    { y: 14, disordered: false },
  ]);
});

it('open order tests as it passes through a friend', () => {
  const script = [moves(1), dice('disorder-test', 3, 4), setting('open-order-passes-freely', false)];
  const ruling = credited(order([a('skirmishers'), friend('c', 30, 23)], [{ forward: 6 }], ...script));
  expect([ruling.piece('a').disordered, ruling.piece('c').disordered]).toEqual([true, false]);
});

it('skirmishers pin a formed unit', () => {
  const ruling = tried([a(), b('skirmishers', { y: 30 })], [{ sideways: 3 }], setting('every-enemy-pins', true));
  expect(codesOf(credited(ruling).violations)).toEqual(['PINNED']);
});

it('archers shoot through skirmishers, and not through a formed unit', () => {
  const through = (profile) =>
    attempt(
      'shoot',
      [a('medium-archers'), red('c', profile, 30, 24), b('warband', { y: 32 })],
      { shots: [{ shooter: 'a', target: 'b' }] },
      throws('a', 3),
      setting('open-order-blocks-sight', false),
    );
  expect(credited(through('skirmishers')).stepsFor('to-hit')).toMatchObject([{ needed: 4 }]);
  expect(codesOf(through('warband').violations)).toEqual(['NOT_IN_SIGHT']);
});

describe('where points count all round', () => {
  const allRound = setting('spear-points-all-round', true);

  it('cavalry may not charge the rear of pikes', () => {
    const board = [a('medium-cavalry'), b('heavy-pikemen', { y: 27, heading: 0 })];
    expect(codesOf(credited(tried(board, CHARGE, allRound)).violations)).toEqual(['CANNOT_CHARGE']);
  });

  it('a warband has no charge bonus on the rear of spears', () => {
    const board = [a('warband', { charging: true }), b('heavy-spearmen', { heading: 0 })];
    const ruling = credited(fight(board, throws('a', 9), throws('b', 7), allRound));
    expect(ruling.stepsFor('to-hit')[0]).toMatchObject({ unit: 'a', needed: 4 });
  });
});

it('a column gives its one die in support, and is supported', () => {
  const column = { formation: 'COLUMN' };
  const board = [a('medium-infantry', column), b(), friend('c', 36, 20, column)];
  credited(fight(board, throws('a', 1), throws('c', 1), throws('b', 6), setting('column-fights-alone', false)));
});

it('Elite troops regain their order in melee', () => {
  const fought = { thisTurn: { done: ['FIGHT'] } };
  const units = [a('medium-infantry', { disordered: true, ...having('ELITE'), ...fought }), b('warband', fought)];
  const board = { units, turn: { activeSide: 'blue', phase: 'MELEE' } };
  const ruling = rule('advance', board, {}, dice('elite-recovery', 4), setting('elite-recovers-in-melee', true));
  expect(credited(ruling).piece('a').disordered).toBe(false);
});
