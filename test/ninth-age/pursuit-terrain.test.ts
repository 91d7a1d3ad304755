/** What Dangerous Terrain and panic do to a Pursuit Move that is under way. */
import { at, blue, box, dice, inPhase, red, rule, times } from '../support/ninth-age.js';

const pursuit = { pursuits: [{ unit: 'P', target: 'E' }] };
const caught = [dice('flee-distance', 1, 1), dice('pursuit-distance', 5, 5)];
const danger = (ones, count) => dice('dangerous-terrain', ...times(ones, 1), ...times(count - ones, 2));

/** P's front is on y = 39, the ruins begin 2 inches on, and the table ends after 9. */
const chase = (...others) => ({
  units: [blue('P', 5, 2, 20, 38), red('E', 2, 2, 20, 40, 180, { broken: true }), ...others],
  terrain: [box('ruins', 'RUINS', 15, 25, 41, 42)],
});

describe.each([
  ['an enemy', red('N', 5, 1, 20, 47.5, 180, { specialRules: ['FEARLESS'] }), 'CHARGED'],
  ['the table edge', red('N', 5, 1, 20, 10), 'LEFT_TABLE'],
])('a pursuer that loses 3 of 10 on its way to %s', (_, enemy, result) => {
  const boards = [chase(enemy), inPhase('MELEE', chase(enemy))];

  it.each(boards)('gets there if it passes its Panic Test', (board) => {
    const ruling = rule('pursue', board, pursuit, ...caught, danger(3, 10), dice('panic-test', 1, 1));
    expect([ruling.outcome.pursuits[0].result, ruling.piece('P').models]).toEqual([result, 7]);
  });

  it.each(boards)('flees from the edge of the ruins if it fails', (board) => {
    // Its Centre is then on y = 40. All seven touch the ruins again, as they turn or as they run on.
    const [y, heading] = result === 'CHARGED' ? [36, 180] : [44, 0];
    const failing = [danger(3, 10), dice('panic-test', 6, 6), dice('flee-distance', 2, 2), danger(0, 7)];
    const ruling = rule('pursue', board, pursuit, ...caught, ...failing);
    expect(ruling.outcome.pursuits[0].result).toBe('MOVED');
    expect(ruling.piece('P')).toMatchObject({ ...at(20, y, heading), fleeing: true, state: 'IN_PLAY' });
    expect(ruling.piece('N').thisTurn?.done).toBeUndefined();
  });
});

it('a pursuer that is narrowed until it misses its enemy runs on past it, and tests only once', () => {
  const units = [
    blue('P', 9, 1, 20, 10.5, 0, { specialRules: ['FEARLESS'] }),
    red('E', 1, 1, 20, 11.5, 180, { broken: true }),
    red('N', 1, 1, 24.9, 19, 180),
  ];
  const board = { units, terrain: [box('ruins', 'RUINS', 5, 35, 16, 17)] };
  const ruling = rule('pursue', board, pursuit, ...caught, danger(6, 9));
  expect(ruling.outcome.pursuits[0].result).toBe('MOVED');
  expect([ruling.piece('P'), ruling.piece('N')]).toMatchObject([{ ...at(20, 20.5, 0), models: 3 }, at(24.9, 19)]);
});

describe('the panic that one Pursuit Move causes comes before the next', () => {
  const both = { pursuits: ['P', 'Q'].map((unit) => ({ unit, target: 'E' })) };
  const rolls = [dice('flee-distance', 1, 1), dice('pursuit-distance', 2, 2, 6, 6)];
  const fought = [
    blue('P', 1, 1, 18, 38.5),
    blue('Q', 1, 1, 22, 38.5),
    red('E', 5, 1, 20, 39.5, 180, { broken: true }),
  ];

  it('so a friend of one that dies in ruins tests, and flees, rather than leave the table', () => {
    const board = { units: [...fought, red('N', 1, 1, 40, 38.5)], terrain: [box('ruins', 'RUINS', 17, 19, 41, 42)] };
    const failing = [danger(1, 1), dice('panic-test', 6, 6), dice('flee-distance', 1, 1)];
    const ruling = rule('pursue', board, both, ...rolls, ...failing);
    expect(ruling.piece('Q')).toMatchObject({ ...at(20, 38.5, 270), fleeing: true });
    expect(ruling.outcome.pursuits.map(({ unit }) => unit)).toEqual(['P']);
  });
});
