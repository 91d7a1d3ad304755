import {
  at,
  attempt,
  blue,
  codes,
  dice,
  diceFor,
  houseRule,
  inPhase,
  red,
  refusal,
  rule,
} from '../support/ninth-age.js';

const hidden = (id, more = {}) => blue(id, 5, 2, 0, 20, 0, { state: 'IN_AMBUSH', specialRules: ['AMBUSH'], ...more });
const N = red('N', 2, 2, 40, 40);
const arrival = { unit: 'U', at: { x: 0, y: 20 } };
const turn = (number, phase, ...units) => inPhase(phase, [...units, N], 'blue', number);
const three = dice('ambush', 3);

describe('ambush', () => {
  it('rolls for every ambusher as the second Movement Phase opens', () => {
    rule('advance', turn(1, 'CHARGE', hidden('U')), {});
    const { board } = rule(
      'advance',
      turn(2, 'CHARGE', hidden('U'), hidden('V')),
      {},
      diceFor('U', 'ambush', 3),
      diceFor('V', 'ambush', 2),
    );
    expect(codes(refusal('arrive', board, { ...arrival, unit: 'V' }))).toEqual(['CANNOT_ARRIVE']);
    expect(rule('arrive', board, arrival).piece('U')).toMatchObject(at(1, 20, 90));
  });

  it('rolls only after rallies and Random Movement', () => {
    const others = [
      blue('F', 2, 2, 30, 10, 0, { fleeing: true }),
      blue('R', 1, 1, 50, 10, 0, { stats: { randomMovement: '3' } }),
    ];
    const opened = rule('advance', turn(2, 'CHARGE', hidden('U'), ...others), {});
    const rallied = rule('rally', opened.board, { unit: 'F' }, dice('rally-test', 1, 1));
    expect(rule('random-move', rallied.board, { unit: 'R' }, three).stepsFor('ambush')).toHaveLength(1);
  });

  it('must arrive before others move, and is brought on when the phase ends', () => {
    const { board } = rule('advance', turn(2, 'CHARGE', hidden('U'), blue('F', 2, 2, 30, 10)), {}, three);
    expect(codes(refusal('move', board, { unit: 'F' }))).toEqual(['ARRIVE_FIRST']);
    expect(rule('advance', board, {}).piece('U')).toMatchObject({ state: 'IN_PLAY', ...at(1, 20, 90) });
  });

  it('rolls once for a unit and its Character', () => {
    const hero = hidden('H', { profile: 'hero', models: 1, files: 1, joined: 'U' });
    expect(rule('arrive', turn(2, 'MOVEMENT', hidden('U'), hero), arrival, three).piece('H')).toMatchObject({
      state: 'IN_PLAY',
      ...at(2.5, 20, 90),
    });
  });

  it('stays within its March Rate of its edge, in a move or a reform', () => {
    const { board } = rule(
      'arrive',
      turn(2, 'MOVEMENT', hidden('U', { stats: { advance: 8, march: 5 } })),
      arrival,
      three,
    );
    rule('move', board, { unit: 'U', path: [{ forward: 3 }] });
    expect(codes(refusal('move', board, { unit: 'U', path: [{ forward: 5 }] }))).toEqual(['TOO_FAR']);
    const deep = hidden('U', { files: 2, models: 16, stats: { march: 4 } });
    const arrived = rule('arrive', turn(2, 'MOVEMENT', deep), arrival, three).board;
    expect(codes(refusal('reform', arrived, { unit: 'U', files: 3 }))).toEqual(['TOO_FAR']);
  });

  it('loses Scoring from the fourth turn', () => {
    const lost = (number) =>
      rule('arrive', turn(number, 'MOVEMENT', hidden('U')), arrival, three).piece('U').scoringLost;
    expect([lost(3), lost(4)]).toEqual([undefined, 'FOR_GOOD']);
  });

  it.each([
    ['ambush-arrives-on', 4, 2, { state: 'IN_AMBUSH' }],
    ['ambush-loses-scoring-from-turn', 2, 2, { scoringLost: 'FOR_GOOD' }],
  ])('follows and credits %s of %d', (setting, value, number, expected) => {
    const ruling = attempt(
      'arrive',
      turn(number, 'MOVEMENT', hidden('U')),
      arrival,
      three,
      houseRule({ set: { [setting]: value } }),
    );
    expect([ruling.piece('U'), ruling.houseRules]).toMatchObject([expected, ['house']]);
  });

  it('follows ambush-from-turn', () => {
    const house = houseRule({ set: { 'ambush-from-turn': 1 } });
    expect(rule('arrive', turn(1, 'MOVEMENT', hidden('U')), arrival, three, house).outcome.arrived).toBe(true);
  });
});
