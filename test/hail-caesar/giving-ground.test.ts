/** A beaten unit goes back with its supports, or cannot. */
import { choose, commander, dice, houseRule, red } from '../support/hail-caesar.js';
import {
  a,
  b,
  beats,
  box,
  fight,
  foe,
  friend,
  suffers,
  tests,
  textsOf,
  throws,
  turned,
} from '../support/hail-caesar-melee.js';

const [left, rear] = [friend('left', 24, 20), friend('rear', 30, 18)];
const gives = beats('b', 'a', 4, 4);
const givesDisordered = beats('b', 'a', 3, 3);
const stay = choose('after-combat', 'STAY');
const supporting = (...ids) => ids.map((id) => throws(id, 3));
const placeOf = (ruling, id) => [ruling.piece(id).y, ruling.piece(id).disordered];

describe('with a clear way', () => {
  it('it goes 6" with its supports, still facing, and they share its disorder', () => {
    const board = [a(), b(), left, rear];
    const [good, bad] = [gives, givesDisordered].map((script) =>
      fight(board, ...script, ...supporting('left', 'rear')),
    );
    expect(['a', 'left', 'rear'].map((id) => placeOf(good, id))).toEqual([
      [14, false],
      [14, false],
      [12, false],
    ]);
    expect(['a', 'left', 'rear'].map((id) => placeOf(bad, id))).toEqual([
      [14, true],
      [14, true],
      [12, true],
    ]);
    expect(good.piece('a').heading).toBe(0);
  });

  it('its commander goes too', () => {
    const board = { units: [a(), b()], commanders: [commander(30, 20, { joined: 'a' })] };
    expect(fight(board, ...gives, throws('a', 3), dice('commander-risk', 1, 1)).piece('legate').y).toBe(14);
  });

  it('struck only in the flank, it goes sideways, away from the enemy', () => {
    const ruling = fight([a(), foe('b', 34, 20, { heading: 270 })], ...gives);
    expect([ruling.piece('a'), ruling.piece('b')]).toMatchObject([{ x: 24, y: 20, heading: 0 }, { x: 28 }]);
  });

  it.each([17, 133.3, 289])('at %d degrees with rounded coordinates, it rubs past its neighbours', (degrees) => {
    const board = turned([a(), b(), left, rear, friend('lane', 36, 14)], degrees);
    const ruling = fight(board, ...gives, ...supporting('left', 'rear'));
    const gone = board.map(({ id, x, y }) => Math.round(Math.hypot(ruling.piece(id).x - x, ruling.piece(id).y - y)));
    expect([gone, ruling.piece('b').wonLastRound]).toEqual([[6, 6, 6, 6, 0], true]);
  });

  it.each([
    [{ 'give-ground-distance': 2 }, 18],
    [{ 'distance-scale': 0.5 }, 17],
  ])('under %j it ends at %d, and the winner keeps up', (set, y) => {
    const ruling = fight([a(), b()], ...gives, houseRule({ set }));
    expect([ruling.piece('a').y, ruling.piece('b').y, ruling.houseRules]).toEqual([y, y + 2, ['house']]);
  });
});

describe('blocked', () => {
  const wall = friend('wall', 30, 12.1);

  it.each([
    ['a friend exactly 6" behind', friend('c', 30, 12), [14, false]],
    ['a friend 5.9" behind', wall, [20, true]],
    ['an enemy on the way', foe('c', 30, 14, { heading: 0 }), [20, true]],
    ['an enemy whose front it would touch', foe('c', 30, 12, { heading: 0 }), [20, true]],
  ])('with %s', (_, other, expected) => {
    expect(placeOf(fight([a(), b(), other], ...gives), 'a')).toEqual(expected);
  });

  it('woods stop formed troops', () => {
    const ruling = fight({ units: [a(), b()], terrain: [box('wood', 'WOODS', 20, 5, 40, 15)] }, ...gives);
    expect(textsOf(ruling)).toContain('a cannot give ground by 6": wood is in the way.');
  });

  it('a blocked rear support holds them all, in disorder, and the fight goes on', () => {
    const ruling = fight([a(), b(), left, rear, friend('c', 30, 11)], ...gives, ...supporting('left', 'rear'));
    expect(['a', 'left', 'rear'].map((id) => placeOf(ruling, id))).toEqual([
      [20, true],
      [20, true],
      [18, true],
    ]);
    expect(ruling.piece('b')).toMatchObject({ y: 22, wonLastRound: true });
  });

  it('a blocked flank support is left behind, in disorder', () => {
    const ruling = fight([a(), b(), left, friend('c', 24, 15)], ...gives, ...supporting('left'));
    expect([placeOf(ruling, 'a'), placeOf(ruling, 'left')]).toEqual([
      [14, false],
      [20, true],
    ]);
  });

  it.each([
    ['a square', { formation: 'SQUARE' }],
    ['artillery', { profile: 'light-artillery' }],
  ])('%s in support stays where it is, in good order', (_, more) => {
    const ruling = fight([a(), b(), { ...left, ...more }], ...givesDisordered, throws('left', 2));
    expect([placeOf(ruling, 'a'), placeOf(ruling, 'left')]).toEqual([
      [14, true],
      [20, false],
    ]);
  });

  it('a result of disorder does not itself break a blocked unit', () => {
    expect(fight([a(), b(), wall], ...givesDisordered).piece('a')).toMatchObject({
      state: 'IN_PLAY',
      disordered: true,
    });
  });

  it('one that was disordered already breaks, and its support tests', () => {
    const board = [a('medium-infantry', { disordered: true }), b(), left, wall];
    const ruling = fight(board, ...gives, ...supporting('left'), tests('left', 6, 6));
    expect([ruling.piece('a').state, placeOf(ruling, 'left')]).toEqual(['DESTROYED', [20, false]]);
    const club = fight(
      board,
      ...gives,
      ...supporting('left'),
      houseRule({ set: { 'blocked-and-disordered-breaks': false } }),
    );
    expect([club.piece('a').state, club.houseRules]).toEqual(['IN_PLAY', ['house']]);
  });
});

describe('every loser tests before any moves', () => {
  // `c` is at the front of `a`. The wide `b` is on its flank, and at the front of `d`, which stands behind `a`.
  const board = [
    a(),
    foe('b', 34, 20, { heading: 270, frontage: 304.8 }),
    friend('d', 32, 16, { heading: 90, frontage: 50.8 }),
    foe('c', 30, 22),
  ];
  const blows = [throws('a', 6), throws('d', 6), throws('b', 6), throws('c', 6, 1), suffers('a', 1), tests('a', 4, 4)];

  it('a friend that holds is in the way', () => {
    expect(placeOf(fight(board, ...blows, tests('d', 6, 6)), 'a')).toEqual([20, true]);
  });

  it('a friend that breaks is not', () => {
    expect(placeOf(fight(board, ...blows, tests('d', 1, 1)), 'a')).toEqual([14, false]);
  });

  it('nor is one that gives ground out of the way', () => {
    const ruling = fight(board, ...blows, tests('d', 4, 4));
    expect([placeOf(ruling, 'a'), ruling.piece('d').x]).toEqual([[14, false], 26]);
  });
});

describe('other troops', () => {
  const loose = a('medium-infantry', { formation: 'OPEN_ORDER' });

  it('open order goes alone, through the friend behind it', () => {
    const ruling = fight([loose, b(), left, rear], ...beats('b', 'a', 5, 5), ...supporting('left', 'rear'), stay);
    expect(['a', 'left', 'rear'].map((id) => placeOf(ruling, id))).toEqual([
      [14, true],
      [20, false],
      [18, false],
    ]);
  });

  it('but it must end clear', () => {
    expect(placeOf(fight([loose, b(), friend('c', 30, 15)], ...beats('b', 'a', 5, 5)), 'a')).toEqual([20, true]);
  });

  it('artillery breaks instead, unless a club says otherwise', () => {
    const board = [red('a', 'light-artillery', 30, 20), b()];
    const script = [throws('a', 1), throws('b', 6, 1), tests('a', 4, 4)];
    expect(fight(board, ...script).piece('a').state).toBe('DESTROYED');
    const club = fight(board, ...script, houseRule({ set: { 'guns-and-wagons-break': false } }));
    expect([club.piece('a').y, club.houseRules]).toEqual([14, ['house']]);
  });
});

describe("at the table's edge", () => {
  const at = (y) => [friend('a', 30, y), foe('b', 30, y + 2)];

  it('a unit that ends on the edge stays, and one that would cross it is lost', () => {
    expect(fight(at(7), ...gives).piece('a')).toMatchObject({ y: 1, state: 'IN_PLAY' });
    const lost = fight(at(6.9), ...gives);
    expect([lost.piece('a').state, lost.piece('b').y]).toEqual(['OFF_TABLE', 8.9]);
  });

  it('a rear support may be pushed off while its friend stays', () => {
    const ruling = fight([...at(8), friend('rear', 30, 6)], ...gives, ...supporting('rear'));
    expect([ruling.piece('a').y, ruling.piece('rear').state]).toEqual([2, 'OFF_TABLE']);
  });
});
