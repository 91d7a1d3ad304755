/** Where one part of the game meets another. */
import {
  attempt,
  blue,
  codes,
  dice,
  houseRule,
  inPhase,
  issuesOf,
  red,
  referee,
  refusal,
  rule,
} from '../support/ninth-age.js';

const shot = { shots: [{ shooter: 'S', target: 'N' }] };

it('no house rule re-rolls a misfire', () => {
  const board = [{ id: 'S', side: 'blue', profile: 'cannon', x: 20, y: 10 }, red('N', 5, 4, 20, 30, 180)];
  const steady = houseRule({ modify: [{ roll: 'to-hit', reroll: 'FAILURES' }] });
  rule('shoot', board, shot, steady, dice('to-hit', 2), dice('to-hit-reroll', 3));
  const misfired = rule('shoot', board, shot, steady, dice('to-hit', 1), dice('misfire-table', 3));
  expect(misfired.outcome.volleys).toMatchObject([{ misfire: 'JAMMED' }]);
});

it("a Supernal model's breath is magical", () => {
  const stats = { breathAttack: { strength: 3, armourPenetration: 0 } };
  const keen = houseRule({ modify: [{ roll: 'to-wound', when: { attributes: 'MAGICAL_ATTACKS' }, bonus: 1 }] });
  const needed = (specialRules) =>
    rule(
      'shoot',
      [blue('S', 1, 1, 20, 10, 0, { stats, specialRules }), red('N', 5, 4, 20, 16, 180)],
      { shots: [{ ...shot.shots[0], breath: true }] },
      ...[keen, dice('breath-hits', 1, 1), dice('to-wound', 1, 1)],
    ).stepsFor('to-wound')[0].needed;
  expect([needed([]), needed(['SUPERNAL'])]).toEqual([4, 3]);
});

it('troops that cannot be stomped do not shield a Character who can', () => {
  const units = [
    blue('A', 1, 1, 20, 19.5, 0, { stats: { attacks: 0, stompAttacks: '2', health: 20 } }),
    red('B', 1, 5, 20, 23, 180, { specialRules: ['CANNOT_BE_STOMPED'] }),
    red('H', 1, 1, 20, 20.5, 180, { profile: 'hero', joined: 'B' }),
  ];
  const { stepsFor } = attempt('fight', units, { unit: 'A' }, { seed: 'stomp' });
  expect(stepsFor('to-wound').filter(({ unit }) => unit === 'A')).toMatchObject([{ target: 'H' }]);
});

it('an ambusher is rolled for before other units move', () => {
  const lurker = blue('L', 5, 2, 30, 1, 0, { state: 'IN_AMBUSH', specialRules: ['AMBUSH'] });
  const board = inPhase('MOVEMENT', [blue('U', 5, 2, 20, 10), lurker, red('N', 5, 2, 20, 40, 180)], 'blue', 2);
  const step = { unit: 'U', path: [{ forward: 2 }] };
  expect(codes(refusal('move', board, step))).toEqual(['ARRIVE_FIRST']);
  rule('move', rule('arrive', board, { unit: 'L' }, dice('ambush', 1)).board, step);
});

it('credits the house rule that gave a profile its special rule', () => {
  const light = houseRule({ tables: { profiles: { infantry: { specialRules: ['LIGHT_TROOPS'] } } } });
  expect(rule('move', [blue('U', 5, 2, 20, 10)], { unit: 'U', path: [{ forward: 2 }] }, light).houseRules).toEqual([
    'house',
  ]);
});

it('a slide back into contact stops at the enemy, however askew the two stand', () => {
  const askew = red('b', 2, 2, 17.5 - Math.SQRT1_2, 19 - Math.SQRT1_2, 135);
  const { board } = attempt('fight', [blue('a', 5, 2, 20, 20, 0, { models: 6 }), askew], { unit: 'a' }, { seed: '3' });
  expect(() => referee.checkBoard(board)).not.toThrow();
});

it.each([
  ['a block', red('t', 4, 2, 21, 20)],
  ['a round base', { id: 't', side: 'red', profile: 'cannon', x: 20, y: 21.5 }],
])('refuses a board on which %s lies over a unit', (_, other) => {
  const issues = issuesOf(() => referee.checkBoard({ units: [blue('a', 4, 2, 20, 20), other] }));
  expect(issues).toEqual([{ pointer: '/board/units/1', message: expect.stringContaining('overlaps "a"') }]);
});
