import {
  codes,
  left,
  lunarBoards,
  middle,
  murderBoards,
  noCriticals,
  scoresOf,
  sizeUp,
  valuesOf,
} from '../support/bfg-boarding.js';
import { dice, familiarFaces, houseRule, refusal, rule } from '../support/bfg.js';

describe('a draw', () => {
  const locked = [left('lunar', { boarding: { target: 'murder', rounds: 1 } }), middle('murder')];

  it('does no harm, and locks the ships together', () => {
    const ruling = rule('board', [left('lunar'), middle('murder')], lunarBoards, dice('boarding-roll', 5, 3));
    expect(ruling.outcome).toEqual({ result: 'DRAW', difference: 0, effects: [] });
    expect(ruling.piece('lunar').boarding).toEqual({ target: 'murder', rounds: 1 });
  });

  it.each([
    ['lunar', 'murder', 'starboard-batteries'],
    ['murder', 'lunar', 'port-batteries'],
  ])('stops %s moving and shooting', (name, target, weapon) => {
    expect(codes(refusal('move', locked, { ship: name, path: [{ forward: 15 }] }))).toEqual(['CANNOT_MOVE']);
    expect(codes(refusal('shoot', locked, { shots: [{ shooter: name, target, weapons: [weapon] }] }))).toEqual([
      'CANNOT_FIRE',
    ]);
  });

  it('does not let the defender start afresh as the attacker', () => {
    expect(codes(refusal('board', locked, murderBoards))).toEqual(['ALREADY_BOARDING']);
    expect(codes(refusal('declare-boarding', locked, murderBoards))).toEqual(['ALREADY_BOARDING']);
  });

  it('case 48: in round 2 the Murder wins by its turrets, which the club does not count', () => {
    const base = rule('board', locked, lunarBoards, dice('boarding-roll', 4, 3), noCriticals());
    expect([valuesOf(base), scoresOf(base), base.piece('lunar').damage]).toEqual([[8, 10], [4, 5], 1]);
    const club = rule('board', locked, lunarBoards, dice('boarding-roll', 4, 3), familiarFaces);
    expect([valuesOf(club), scoresOf(club), club.outcome.result]).toEqual([[8, 8], [4, 4], 'DRAW']);
  });

  it('club Ram/board 6: turrets count in the first round only', () => {
    expect(sizeUp([left('lunar'), middle('murder')], lunarBoards, familiarFaces)).toMatchObject({
      values: [8, 10],
      houseRules: [],
    });
    expect(sizeUp(locked, lunarBoards)).toMatchObject({ values: [8, 10], houseRules: [] });
    expect(sizeUp(locked, lunarBoards, familiarFaces)).toMatchObject({
      values: [8, 8],
      houseRules: ['no-turrets-after-a-draw'],
    });
  });

  it('follows turrets-count-after-a-draw on its own', () => {
    const noTurrets = houseRule({ set: { 'turrets-count-after-a-draw': false } });
    expect(sizeUp(locked, lunarBoards, noTurrets)).toMatchObject({ values: [8, 8], houseRules: ['house'] });
  });

  it('holds after a later round is won', () => {
    const ruling = rule('board', locked, lunarBoards, dice('boarding-roll', 6, 1), noCriticals());
    expect(ruling.piece('murder').damage).toBe(3);
    expect(ruling.piece('lunar').boarding).toEqual({ target: 'murder', rounds: 2 });
  });

  it('ends when one ship has no hits left', () => {
    const ruling = rule(
      'board',
      [locked[0], middle('murder', { damage: 7 })],
      lunarBoards,
      dice('boarding-roll', 6, 1),
    );
    expect(ruling.piece('murder').state).toBe('DRIFTING_HULK');
    expect(rule('move', ruling.board, { ship: 'lunar', path: [{ forward: 10 }] }).piece('lunar').y).toBe(60);
  });
});
