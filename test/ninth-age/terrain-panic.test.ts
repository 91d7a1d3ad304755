/** Whatever follows from Dangerous Terrain is judged from where the unit met it, not from where its move would end. */
import { at, blue, box, dice, red, rule } from '../support/ninth-age.js';
import { on, range } from '../support/ninth-age-charges.js';

const testers = (ruling) => ruling.stepsFor('panic-test').map(({ text }) => text.split(' ')[0]);
const ruins = box('ruins', 'RUINS', 19, 21, 11, 11.2);
const march = { unit: 'U', march: true, path: [{ forward: 8 }] };
const charge = { unit: 'U', target: 'N' };

describe('a model that dies with its front on y = 11', () => {
  // A is 5 inches behind that spot, and B 7 inches beyond it.
  const friends = [blue('A', 1, 1, 20, 4.5), blue('B', 1, 1, 23, 18.5)];
  const dies = [dice('dangerous-terrain', 1), dice('panic-test', 1, 1)];

  it.each([
    ['on the march', 'move', march, 30, []],
    ['in a charge', 'charge', charge, 19, [range(6, 6)]],
    ['in a failed charge', 'charge', charge, 25, [range(6, 1)]],
  ])('%s alarms the friends that are near there', (_, action, input, y, script) => {
    const board = on(ruins, blue('U', 1, 1, 20, 10), ...friends, red('N', 1, 1, 20, y, 180));
    const ruling = rule(action, board, input, ...script, ...dies);
    expect(testers(ruling)).toEqual(['A']);
    expect(ruling.piece('U')).toMatchObject({ ...at(20, 10.5), state: 'DESTROYED' });
  });

  it('in flight never reaches the friend beyond', () => {
    const units = [blue('U', 1, 1, 20, 10, 0, { fleeing: true }), friends[0], blue('B', 1, 1, 20, 18.5)];
    const script = [dice('rally-test', 6, 6), dice('flee-distance', 6, 6), ...dies];
    expect(testers(rule('rally', on(ruins, ...units, red('N', 1, 1, 60, 40)), { unit: 'U' }, ...script))).toEqual([
      'A',
    ]);
  });
});

describe.each([
  ['a march', 'move', march, []],
  ['a failed charge', 'charge', charge, [range(6, 1)]],
])('a file of four that loses one model with its front on y = 11, in %s,', (_, action, input, script) => {
  const units = [blue('U', 1, 4, 20, 8), red('N', 1, 1, 20, 26, 180)];
  const loss = [...script, dice('dangerous-terrain', 1, 2, 2, 2)];

  it('flees from there', () => {
    const ruling = rule(
      action,
      on(ruins, ...units),
      input,
      ...loss,
      dice('panic-test', 6, 6),
      dice('flee-distance', 1, 2),
      dice('dangerous-terrain', 2, 2),
    );
    expect(ruling.piece('U')).toMatchObject({ ...at(20, 6.5, 180), fleeing: true });
  });

  it("has the General's Discipline if he reaches there, and goes on if it passes", () => {
    const general = blue('G', 1, 1, 32.8, 8, 0, { profile: 'hero' });
    const board = { ...on(ruins, ...units, general), armies: [{ side: 'blue', general: 'G' }] };
    const ruling = rule(action, board, input, ...loss, dice('panic-test', 4, 5));
    expect(ruling.piece('U')).toMatchObject(at(20, action === 'move' ? 16.5 : 14.5, 0));
  });
});
