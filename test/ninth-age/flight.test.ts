import {
  asking,
  at,
  attempt,
  blue,
  box,
  choose,
  dice,
  diceFor,
  e,
  houseRule,
  red,
  rule,
  thirdEdition,
  times,
} from '../support/ninth-age.js';

const P = (more = {}) => blue('P', 5, 2, 20, 20, 0, more);
const E = (more = {}) => red('E', 2, 2, 20, 22, 180, { broken: true, ...more });
const stays = (count = 1) => dice('restraint-test', ...times(2 * count, 1));
const flees = (...faces) => dice('flee-distance', ...faces);
const calm = dice('panic-test', 1, 1);

describe('its direction', () => {
  const flanker = blue('Q', 1, 3, 22.5, 22.5, 270);

  it('is square to the facing of the enemy that the winner picks', () => {
    const units = [P({ x: 18 }), flanker, E()];
    expect(attempt('pursue', units, {}, asking).pending).toMatchObject({ for: 'flee-from', unit: 'E', side: 'blue' });
    expect(rule('pursue', units, {}, stays(2), flees(3, 3)).piece('E')).toMatchObject(at(20, 28, 0));
    expect(rule('pursue', units, {}, choose('flee-from', 'Q'), stays(2), flees(4, 4)).piece('E')).toMatchObject(
      at(12, 22, 270),
    );
  });

  it('is from the Centre of the deepest enemy, in the earliest edition', () => {
    const units = [P({ x: 18.5 }), E()];
    const ruling = rule(
      'pursue',
      units,
      {},
      stays(),
      flees(2, 3),
      houseRule({ set: { 'flight-direction': 'CENTRE_TO_CENTRE' } }),
    );
    expect(ruling.piece('E')).toMatchObject(at(23, 26, 36.87));
    expect(ruling.houseRules).toEqual(['house']);
  });

  it('is straight back from a round war machine, which takes no test to stay', () => {
    const gun = { id: 'gun', side: 'blue', profile: 'cannon', base: { diameter: 50.8 }, x: 20.5, y: 20, heading: 77 };
    expect(rule('pursue', [gun, E()], {}, flees(2, 2)).piece('E')).toMatchObject(at(20, 26, 0));
  });

  it('is from the nearest enemy if none touches it', () => {
    const ruling = rule('pursue', [P({ x: 17, y: 18 }), E()], {}, flees(2, 3));
    expect(ruling.piece('E')).toMatchObject(at(23, 26, 36.87));
    expect(ruling.steps[0].text).toBe('E turns directly away from P, the nearest enemy.');
  });
});

describe('its path', () => {
  it('takes the highest two of three dice with Swiftstride', () => {
    expect(rule('pursue', [P(), E({ specialRules: ['SWIFTSTRIDE'] })], {}, stays(), flees(1, 4, 5)).piece('E').y).toBe(
      31,
    );
  });

  it('goes through a thin wall, which only the models that cross it test for', () => {
    const board = { units: [P(), E()], terrain: [box('wall', 'IMPASSABLE', 20.5, 30, 26, 26.001)] };
    const ruling = rule('pursue', board, {}, stays(), flees(2, 2), dice('dangerous-terrain', 3, 4));
    expect(ruling.piece('E')).toMatchObject({ ...at(20, 28.001 + e), models: 3 });
  });

  it('is harmed by a fresh enemy, and not by one from its combat', () => {
    const behind = blue('Q', 2, 2, 20, 24, 180);
    expect(rule('pursue', [P(), behind, E()], {}, stays(2), flees(1, 1)).piece('E')).toMatchObject({
      ...at(20, 27 + e),
      models: 4,
    });
    const ruling = rule(
      'pursue',
      [P(), { ...behind, y: 26 }, E()],
      {},
      stays(),
      flees(4, 4),
      dice('dangerous-terrain', 3, 4, 4, 4),
    );
    expect(ruling.piece('E').models).toBe(3);
  });

  it('may end in the hollow of a concave thing', () => {
    const corners = [
      [17, 25],
      [17.9, 25],
      [17.9, 31],
      [22.1, 31],
      [22.1, 25],
      [23, 25],
      [23, 32],
      [17, 32],
    ];
    const board = {
      units: [P(), E()],
      terrain: [{ id: 'bay', kind: 'IMPASSABLE', outline: corners.map(([x, y]) => ({ x, y })) }],
    };
    expect(rule('pursue', board, {}, stays(), flees(3, 3)).piece('E')).toMatchObject(at(20, 28));
  });

  it('does not cross a neighbour that rounding has put a hair inside it', () => {
    const board = {
      units: [P(), E(), red('F', 2, 2, 21.995, 23.5, 180)],
      terrain: [box('rock', 'IMPASSABLE', 15, 19.005, 22, 24)],
    };
    expect(rule('pursue', board, {}, stays(), flees(4, 4)).piece('E')).toMatchObject({ ...at(20, 30), models: 4 });
  });

  it('may end beside a friend in the third edition', () => {
    const units = [P(), E(), red('F', 2, 6, 22, 28)];
    expect(rule('pursue', units, {}, stays(), flees(3, 3)).piece('E')).toMatchObject(at(20, 33 + e));
    const ruling = rule('pursue', units, {}, flees(3, 3), thirdEdition);
    expect(ruling.piece('E')).toMatchObject(at(20, 28));
    expect(ruling.houseRules).toContain('short-flight');
  });

  it('is made in the order rolled, so the second goes on past the first', () => {
    const units = [blue('P', 6, 2, 20, 20), E({ x: 18.75 }), red('G', 2, 2, 21.25, 22, 180, { broken: true })];
    const script = [stays(), diceFor('E', 'flee-distance', 3, 3), diceFor('G', 'flee-distance', 3, 3)];
    const ruling = rule('pursue', units, {}, choose('flee-order', 'G'), ...script);
    // They are half an inch apart across.
    expect([ruling.piece('G'), ruling.piece('E')]).toMatchObject([at(21.25, 28), at(18.75, 30 + Math.sqrt(0.75) + e)]);
  });
});

describe('the table edge', () => {
  const near = (y, ...others) => [P({ y: y - 2 }), E({ y }), ...others];

  it('destroys a unit that just touches it, and frightens friends near that spot', () => {
    expect(rule('pursue', near(40.99), {}, stays(), flees(3, 3)).piece('E').state).toBe('IN_PLAY');
    const ruling = rule('pursue', near(41, red('F', 2, 1, 28, 47)), {}, stays(), flees(3, 3), calm);
    expect(ruling.piece('E').state).toBe('DESTROYED');
  });

  it('destroys one that has to go on to it to be clear', () => {
    const ruling = rule('pursue', near(40, red('F', 2, 2, 20, 45)), {}, stays(), flees(2, 2), calm);
    expect(ruling.piece('E').state).toBe('DESTROYED');
  });

  it('destroys one whose pivot crosses it', () => {
    const units = [red('E', 6, 2, 20, 2, 0, { broken: true }), blue('P', 2, 2, 24, 2, 270)];
    const ruling = rule('pursue', units, {}, stays(), flees(1, 1));
    expect(ruling.steps.map(({ text }) => text)).toContain(
      'The pivot takes E over the table edge, and it is destroyed.',
    );
  });
});
