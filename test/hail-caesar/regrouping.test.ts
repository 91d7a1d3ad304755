/** Commanders flee, and successors appear, once every test of a round or volley has had its result. */
import { a, b, fight, friend, suffers, tests, throws } from '../support/hail-caesar-melee.js';
import { commander, dice, having, rule } from '../support/hail-caesar.js';

const withA = (...units) => ({ units, commanders: [commander(30, 20, { joined: 'a', attacks: 1 })] });
const risks = (...rolled) => dice('commander-risk', ...rolled);
/** One risk for having fought, and one for the loss of his unit. */
const SURVIVES = risks(1, 1, 1, 1);
const KILLED = [risks(6, 6), dice('commander-fate', 1)];
const LOSES_BY_ONE = [throws('a', 7), throws('b', 6, 1), suffers('a', 1)];
const reserve = friend('d', 50, 20);

describe('a commander whose unit breaks in melee', () => {
  const supported = (...rolled) =>
    fight(
      withA(a(), b(), friend('c', 36, 20), reserve),
      ...LOSES_BY_ONE,
      throws('c', 3),
      tests('a', 1, 1),
      tests('c', ...rolled),
      SURVIVES,
    );

  it('does not flee to a support that breaks too, to be at risk again', () => {
    expect(supported(1, 1).piece('legate')).toMatchObject({ joined: 'd', x: 50, y: 20 });
  });

  it('joins a support that gives ground, where it ends', () => {
    expect(supported(4, 4).piece('legate')).toMatchObject({ joined: 'c', x: 36, y: 14 });
  });
});

it('a commander does not flee from a stampede to a unit that it tramples and breaks', () => {
  const ruling = fight(
    withA(a('elephant'), b(), friend('c', 30, 15), reserve),
    throws('a', 5),
    throws('b', 6, 1),
    suffers('a', 1),
    tests('a', 4, 4),
    dice('stampede-test', 1),
    dice('stampede-distance', 3, 3, 3),
    tests('c', 1, 1),
    SURVIVES,
  );
  expect(ruling.piece('legate').joined).toBe('d');
});

it('a commander flees from scythed chariots that run harmlessly through', () => {
  const chariots = a('light-chariots', { charging: true, ...having('SCYTHED_CHARIOTS') });
  const board = withA(chariots, b('heavy-infantry', having('DRILLED')), reserve);
  expect(fight(board, dice('open-lanes', 4), risks(1, 1)).piece('legate').joined).toBe('d');
});

it('a commander flees from a unit that his own blunder shatters', () => {
  const board = withA(a('tiny-unit', { casualties: 1 }), reserve);
  const script = [dice('order-test', 6, 6), dice('blunder', 1), risks(1, 1)];
  const ruling = rule('order', board, { units: [{ unit: 'a', path: [{ forward: 1 }] }] }, ...script);
  expect(ruling.piece('legate').joined).toBe('d');
});

describe('the successor of a commander who is killed', () => {
  const successorIn = ({ board }) => board.commanders[1];

  it('appears behind his unit after it has given ground, and not behind the enemy that follows up', () => {
    const ruling = fight(withA(a(), b()), ...LOSES_BY_ONE, tests('a', 4, 4), ...KILLED);
    expect([ruling.piece('b').y, successorIn(ruling)]).toMatchObject([16, { x: 30, y: 13 }]);
  });

  it('appears by another unit if that one breaks', () => {
    const ruling = fight(withA(a(), b(), reserve), ...LOSES_BY_ONE, tests('a', 1, 1), ...KILLED);
    expect(successorIn(ruling)).toMatchObject({ x: 50, y: 19 });
  });

  it('appears behind a unit that shooting has driven back', () => {
    const board = withA(a('medium-infantry', { casualties: 5 }), b('medium-archers', { y: 32 }));
    const script = [throws('b', 3, 1), suffers('a', 1), tests('a', 2, 2), ...KILLED];
    const ruling = rule('shoot', board, { shots: [{ shooter: 'b', target: 'a' }] }, ...script);
    expect(successorIn(ruling)).toMatchObject({ x: 30, y: 13 });
  });
});
