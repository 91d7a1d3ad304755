import {
  asking,
  at,
  attempt,
  blue,
  box,
  choose,
  codes,
  dice,
  e,
  houseRule,
  inPhase,
  red,
  refusal,
  rule,
} from '../support/ninth-age.js';

const chase = { pursuits: [{ unit: 'P', target: 'E' }] };
const rolls = [dice('flee-distance', 1, 1), dice('pursuit-distance', 6, 6)];
const combat = (heading = 0) => {
  const [sin, cos] = [Math.sin((heading * Math.PI) / 180), Math.cos((heading * Math.PI) / 180)];
  return [
    blue('P', 5, 2, 20, 40, heading),
    red('E', 2, 2, 20 + 2 * sin, 40 + 2 * cos, heading + 180, { broken: true }),
  ];
};
const away = (exit = { edge: 'TOP', x: 20, y: 48, width: 5 }) =>
  blue('P', 5, 2, 20, 47, 0, { state: 'OFF_TABLE', exit });
const among = (...terrain) => ({ units: [away()], terrain });
const P = { unit: 'P' };

describe('leaving', () => {
  it('at a slant is by the corner that touches first, and the unit comes back square to the edge', () => {
    // On a 3-4-5 heading its left corner starts at (18.6, 42.3), and goes 5.7 up and 4.275 across.
    const left = rule('pursue', combat((Math.atan2(3, 4) * 180) / Math.PI), chase, ...rolls);
    expect(left.piece('P').exit).toEqual({ edge: 'TOP', ...at(22.875, 48) });
    expect(rule('arrive', left.board, P).piece('P')).toMatchObject({ ...at(22.875, 47, 180), files: 5 });
  });

  it('is by the whole front, though its heading was rounded', () => {
    const { exit } = rule('pursue', combat(0.05), chase, ...rolls).piece('P');
    expect(exit).toEqual({ edge: 'TOP', x: expect.closeTo(20.006, 2), y: 48, width: 5 });
  });

  it('suspends a Battle Standard until it is back, and keeps Scoring', () => {
    const bearer = {
      id: 'bearer',
      side: 'blue',
      profile: 'hero',
      base: { width: 25.4, depth: 25.4 },
      joined: 'P',
      x: 0,
      y: 0,
    };
    const [winner, loser] = combat();
    const board = {
      units: [{ ...winner, models: 9 }, loser, bearer, blue('F', 2, 2, 28, 42, 180, { fleeing: true })],
      armies: [{ side: 'blue', battleStandard: 'bearer' }],
    };
    const left = rule('pursue', board, chase, ...rolls).board;
    const asked = (now) => attempt('rally', now, { unit: 'F' }, dice('rally-test', 6, 6), asking).pending.for;
    expect(asked(left)).toBe('flee-distance');
    const back = rule('arrive', left, P);
    expect(asked(back.board)).toBe('battle-standard-reroll');
    expect(back.piece('bearer')).toMatchObject({ ...at(20, 46.5, 180), state: 'IN_PLAY' });
    expect(rule('measure', back.board, { unit: 'P', target: 'F' }).outcome.scoring).toBe(true);
  });
});

describe('returning', () => {
  it('waits for its own Movement Phase, and then it may advance but not march', () => {
    let { board } = rule('pursue', inPhase('MELEE', [...combat(), red('N', 2, 2, 60, 10)], 'red'), chase, ...rolls);
    board = rule('advance', board, {}).board;
    expect(codes(refusal('arrive', board, P))).toEqual(['WRONG_PHASE']);
    board = rule('advance', board, {}).board;
    expect(rule('advance', board, {}).piece('P')).toMatchObject({ ...at(20, 47, 180), state: 'IN_PLAY' });
    board = rule('arrive', board, P).board;
    expect(attempt('move', board, { ...P, march: true, path: [{ forward: 5 }] }).status).toBe('ILLEGAL');
    expect(rule('move', board, { ...P, path: [{ forward: 4 }] }).piece('P')).toMatchObject(at(20, 43));
  });

  it('may be at any point that it touched, and no other', () => {
    expect(rule('arrive', [away()], { ...P, at: { x: 22.5, y: 48 } }).piece('P')).toMatchObject(at(22.5, 47));
    expect(codes(refusal('arrive', [away()], { ...P, at: { x: 22.6, y: 48 } }))).toEqual(['BAD_PLACE']);
  });

  it('keeps to the points that it touched while one of them is free', () => {
    // The post bars x from 19 to 26. From 22.5 those are equally far, and only the first was touched.
    const board = among(box('post', 'IMPASSABLE', 22.499, 22.5, 46, 48));
    expect(rule('arrive', board, { ...P, at: { x: 22.5, y: 48 } }, asking).piece('P')).toMatchObject(
      at(18.999 - e, 47),
    );
  });

  it('slides out of a corner', () => {
    expect(rule('arrive', [away({ edge: 'LEFT', x: 0, y: 47.5 })], P).piece('P')).toMatchObject(at(1, 45.5, 90));
  });

  it('asks between two spots that are equally near', () => {
    const board = among(box('rock', 'IMPASSABLE', 19, 21, 46, 48));
    expect(attempt('arrive', board, P, asking).pending).toMatchObject({
      for: 'return-side',
      options: [
        { id: 'LEFT', text: '(24.501, 48)' },
        { id: 'RIGHT', text: '(15.499, 48)' },
      ],
      default: 'LEFT',
    });
    expect(rule('arrive', board, P, choose('return-side', 'RIGHT')).piece('P')).toMatchObject(at(15.5 - e, 47));
  });

  it("keeps a club's spacing", () => {
    const ruling = rule(
      'arrive',
      among(box('rock', 'IMPASSABLE', 10, 16, 46, 48)),
      P,
      houseRule({ set: { 'unit-spacing': 2 } }),
    );
    expect(ruling.piece('P')).toMatchObject(at(20.5 + e, 47));
    expect(ruling.houseRules).toEqual(['house']);
  });

  it('takes another edge if its own is full, and waits if all are', () => {
    expect(rule('arrive', among(box('cliff', 'IMPASSABLE', 0, 72, 46, 48)), P).piece('P')).toMatchObject(
      at(1, 42.5 - e, 90),
    );
    const full = rule('arrive', among(box('sea', 'IMPASSABLE', 0, 72, 0, 48)), P);
    expect([full.outcome.arrived, full.piece('P').state]).toEqual([false, 'OFF_TABLE']);
  });
});

describe('an ambush', () => {
  const hidden = blue('P', 5, 2, 30, 0, 0, { state: 'IN_AMBUSH', specialRules: ['AMBUSH'] });
  const inTurn = (number) => inPhase('MOVEMENT', [hidden, red('N', 2, 2, 60, 30)], 'blue', number);
  const house = (id, value) => houseRule({ set: { [id]: value } });

  it('arrives on 3 from the second turn, and is not Scoring from the fourth', () => {
    expect(codes(refusal('arrive', inTurn(1), P))).toEqual(['CANNOT_ARRIVE']);
    expect(rule('arrive', inTurn(2), P, dice('ambush', 2)).outcome.arrived).toBe(false);
    expect(rule('arrive', inTurn(3), P, dice('ambush', 3)).piece('P')).not.toHaveProperty('scoringLost');
    expect(rule('arrive', inTurn(4), P, dice('ambush', 3)).piece('P')).toMatchObject({
      ...at(30, 1, 0),
      scoringLost: 'FOR_GOOD',
    });
  });

  it.each([
    ['ambush-from-turn', 1, 1, 3, { state: 'IN_PLAY' }],
    ['ambush-arrives-on', 2, 2, 2, { state: 'IN_PLAY' }],
    ['ambush-loses-scoring-from-turn', 2, 2, 3, { scoringLost: 'FOR_GOOD' }],
  ])('follows %s', (id, value, turn, face, expected) => {
    const ruling = rule('arrive', inTurn(turn), P, dice('ambush', face), house(id, value));
    expect(ruling.piece('P')).toMatchObject(expected);
    expect(ruling.houseRules).toEqual(['house']);
  });
});
