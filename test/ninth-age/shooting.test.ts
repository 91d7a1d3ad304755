import { blue, box, choose, codes, dice, houseRule, inPhase, red, refusal, rule, times } from '../support/ninth-age.js';

const shot = (more = {}) => ({ shots: [{ shooter: 'S', target: 'N', ...more }] });
const gun = (profile) => ({ id: 'S', side: 'blue', profile, x: 20, y: 10 });
const archers = (files, more = {}) => blue('S', files, 1, 20, 10, 0, { profile: 'archers', ...more });
const naked = { stats: { bodyArmour: 'NONE' } };

it('A29: a shot that needs 7 takes a 6 and then a 4', () => {
  const board = {
    units: [archers(3), red('N', 5, 2, 20, 18, 180, naked)],
    terrain: [box('ruin', 'RUINS', 15, 25, 16, 20)],
  };
  const ruling = rule(
    'shoot',
    board,
    shot({ moved: true }),
    dice('to-hit', 6, 6, 5),
    dice('hopeless-shot', 4, 3),
    dice('to-wound', 1),
  );
  expect(ruling.outcome.volleys).toMatchObject([{ dice: 3, hits: 1 }]);
});

it('A30: soft and hard cover that pass half only together are soft', () => {
  const units = [archers(1), red('N', 10, 1, 20, 20.5, 180)];
  const terrain = [box('wood', 'FOREST', 10, 18, 19.5, 19.9), box('rock', 'IMPASSABLE', 22, 30, 19.5, 19.9)];
  const ruling = rule('shoot', { units, terrain }, shot(), dice('to-hit', 1));
  expect(ruling.stepsFor('to-hit')).toMatchObject([{ needed: 5, modifiers: [{ text: 'Soft cover', value: -1 }] }]);
});

describe('area attacks', () => {
  const hitsOf = (area, target) => {
    const ruleset = { tables: { 'shooting-weapons': { cannon: { area } } } };
    return rule('shoot', [gun('cannon'), target], shot(), dice('to-hit', 6), { seed: 'area' }, houseRule(ruleset))
      .outcome.volleys[0].hits;
  };

  it.each([
    [5, 15, 9],
    [5, 7, 5],
    [1, 1, 1],
    [3, 6, 6],
  ])('A31: 3x3 on %d files of %d models gives %d', (files, models, hits) => {
    expect(hitsOf({ hits: 3, rows: 3 }, red('N', files, 1, 20, 30, 180, { models }))).toBe(hits);
  });

  it.each([
    [180, 2],
    [90, 4],
  ])('A32: 1x4 on two ranks of five heading %d gives %d', (heading, hits) => {
    expect(hitsOf({ hits: 1, rows: 4 }, red('N', 5, 2, 20, 30, heading))).toBe(hits);
  });
});

it('C5: a cannon hits each rank, one of them heavily', () => {
  const target = red('N', 5, 4, 20, 33, 180, { stats: { bodyArmour: 'HEAVY' } });
  const ruling = rule(
    'shoot',
    [gun('cannon'), target],
    shot(),
    dice('to-hit', 4),
    dice('to-wound', 2, 3, 2, 5),
    dice('multiple-wounds', 4),
    dice('armour-save', 5, 1),
  );
  expect(ruling.outcome).toMatchObject({ volleys: [{ hits: 4 }], effects: [{ unit: 'N', casualties: 2 }] });
});

it('C6: a jammed cannon is Shaken until its next turn ends', () => {
  let { board } = rule(
    'shoot',
    inPhase('SHOOTING', [gun('cannon'), red('N', 5, 4, 20, 33, 180)]),
    shot(),
    dice('to-hit', 1),
    dice('misfire-table', 3),
  );
  const advance = (phases) => times(phases, 0).forEach(() => (board = rule('advance', board, {}).board));
  advance(8);
  expect(codes(refusal('shoot', board, shot()))).toEqual(['CANNOT_FIRE']);
  advance(1);
  expect(board.units[0].shaken).toBe(true);
  advance(7);
  rule('shoot', board, shot(), dice('to-hit', 2));
});

it('C7: a partial hit is smaller and weaker', () => {
  const ruling = rule(
    'shoot',
    [gun('catapult'), red('N', 6, 4, 20, 33, 180)],
    shot(),
    dice('to-hit', 3, 5),
    dice('to-wound', ...times(20, 4)),
  );
  expect(ruling.stepsFor('to-wound')).toMatchObject([{ needed: 5, successes: 0 }]);
});

it("C8: one 6 among a volley gun's shots is -1 to hit, and two misfire", () => {
  const units = [gun('volley-gun'), red('N', 6, 4, 20, 20, 180)];
  expect(
    rule('shoot', units, shot(), dice('shots', 6, 3, 2), dice('to-hit', ...times(22, 4))).stepsFor('to-hit'),
  ).toMatchObject([{ needed: 5 }]);
  expect(rule('shoot', units, shot(), dice('shots', 6, 6, 1), dice('misfire-table', 5)).piece('S').damage).toBe(1);
});

it('C9: a flamethrower adds a D3 for each further rank, and explodes on 1 and 1', () => {
  const units = [gun('flamethrower'), red('N', 5, 4, 20, 25, 180, { models: 18 })];
  const script = [
    dice('flamethrower-test', 2),
    dice('flamethrower-hits', 4),
    dice('flamethrower-rank-hits', 2, 4, 6),
    dice('to-wound', ...times(10, 1)),
  ];
  expect(rule('shoot', units, shot(), ...script).outcome.volleys).toMatchObject([{ hits: 10 }]);
  expect(
    rule(
      'shoot',
      units,
      shot(),
      dice('flamethrower-test', 1),
      dice('misfire-table', 1),
      dice('explosion-range', 3),
    ).piece('S').state,
  ).toBe('DESTROYED');
});

it('C11: losses add up over a phase towards a Panic Test', () => {
  const units = [archers(4), archers(1, { id: 'T', x: 26 }), red('N', 5, 4, 22, 20, 180, naked)];
  const first = rule(
    'shoot',
    inPhase('SHOOTING', units),
    shot(),
    dice('to-hit', ...times(4, 6)),
    dice('to-wound', ...times(4, 6)),
  );
  const second = rule(
    'shoot',
    first.board,
    shot({ shooter: 'T' }),
    dice('to-hit', 6),
    dice('to-wound', 6),
    dice('panic-test', 1, 1),
  );
  expect(second.stepsFor('panic-test')).toHaveLength(1);
});

it('a Stand and Shoot is at -1', () => {
  const units = [archers(2), red('N', 5, 2, 20, 20, 180)];
  const ruling = rule(
    'declare-charge',
    units,
    { unit: 'N', target: 'S' },
    choose('charge-reaction', 'STAND_AND_SHOOT'),
    dice('to-hit', 4, 4),
  );
  expect(ruling.stepsFor('to-hit')).toMatchObject([{ needed: 5, successes: 0 }]);
});
