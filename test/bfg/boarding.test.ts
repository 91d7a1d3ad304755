import {
  codes,
  criticalsNeed,
  left,
  lunarBoards,
  middle,
  murderBoards,
  noCriticals,
  right,
  scoresOf,
  sizeUp,
  valuesOf,
} from '../support/bfg-boarding.js';
import { asking, dice, diceFor, familiarFaces, houseRule, refusal, rule, ship } from '../support/bfg.js';

describe('a boarding action', () => {
  it('case 31: losing 6 to 4 is 2 damage and Heavy Fighting', () => {
    // Attacker: 1, +1 for 6 against 4, +2 for a crippled enemy, +1 Chaos, +1 for the enemy's order.
    const board = [left('murder', { damage: 2 }), middle('lunar', { damage: 5, order: 'LOCK_ON' })];
    const ruling = rule('board', board, murderBoards, dice('boarding-roll', 1, 4), dice('boarding-critical', 3, 4));
    expect(scoresOf(ruling)).toEqual([6, 4]);
    expect(ruling.outcome).toEqual({
      result: 'ATTACKERS_WIN',
      difference: 2,
      effects: [{ unit: 'lunar', damage: 2, criticals: [], state: 'IN_PLAY' }],
    });
    expect(criticalsNeed(ruling)).toEqual([
      ['lunar', 4],
      ['murder', 5],
    ]);
  });

  it('case 32: a Murder and a Devastation with Marines board together at +3', () => {
    const board = [left('murder'), right('devastation', { specialRules: ['SPACE_MARINE_CREW'] }), middle('lunar')];
    expect(sizeUp(board, { ...murderBoards, with: ['devastation'] })).toMatchObject({
      values: [16, 10],
      attack: [1, 2],
      defence: [],
    });
  });

  it('case 33: a Lunar loses by 2 to a damaged Murder', () => {
    const ruling = rule(
      'board',
      [left('lunar'), middle('murder', { damage: 2 })],
      lunarBoards,
      dice('boarding-roll', 3, 4),
      noCriticals(),
    );
    expect(valuesOf(ruling)).toEqual([8, 8]);
    expect(scoresOf(ruling)).toEqual([3, 5]);
    expect(ruling.outcome).toMatchObject({ result: 'DEFENDER_WINS', difference: 2 });
    expect(ruling.piece('lunar').damage).toBe(2);
    expect(criticalsNeed(ruling)).toEqual([
      ['lunar', 4],
      ['murder', 5],
    ]);
  });

  it('case 34: two strike cruisers storm a Tau Explorer', () => {
    const marines = {
      side: 'marines',
      stats: { type: 'CRUISER', hits: 6, armour: 6 },
      specialRules: ['SPACE_MARINE_CREW'],
      y: 50,
    };
    const explorer = { type: 'BATTLESHIP', hits: 12, armour: 5, turrets: 5 };
    const board = [
      { ...marines, id: 'first', x: 45.4 },
      { ...marines, id: 'second', x: 54.6, damage: 1 },
      {
        id: 'explorer',
        side: 'tau',
        x: 50,
        y: 50,
        stats: explorer,
        specialRules: ['TAU_CREW'],
        damage: 2,
        order: 'RELOAD_ORDNANCE',
      },
    ];
    const ruling = rule(
      'board',
      board,
      { ship: 'first', with: ['second'], target: 'explorer' },
      dice('boarding-roll', 4, 4),
      noCriticals(3),
    );
    expect(valuesOf(ruling)).toEqual([11, 10]);
    expect(scoresOf(ruling)).toEqual([8, 4]);
    expect(ruling.piece('explorer').damage).toBe(6);
    expect(criticalsNeed(ruling)).toEqual([
      ['explorer', 2],
      ['first', 6],
      ['second', 6],
    ]);
  });

  it('case 35: a crippled Murder defends with half its turrets', () => {
    expect(sizeUp([left('lunar'), middle('murder', { damage: 4 })], lunarBoards).values).toEqual([8, 5]);
  });

  // Against a Murder with 6 hits left, the Lunar's die stands and the Murder's gains 1.
  const even = [left('lunar'), middle('murder', { damage: 2 })];

  it.each([
    [1, 5, 5],
    [2, 4, 5],
    [3, 3, 6],
    [4, 2, 6],
  ])('lost by %i risks a critical on %i+ for the loser and %i+ for the winner', (margin, loser, winner) => {
    const ruling = rule('board', even, lunarBoards, dice('boarding-roll', 1, margin), noCriticals());
    expect(ruling.piece('lunar').damage).toBe(margin);
    expect(criticalsNeed(ruling)).toEqual([
      ['lunar', loser],
      ['murder', winner],
    ]);
  });

  it.each([5, 6])('lost by %i is a certain critical for the loser, and none for the winner', (margin) => {
    const ruling = rule('board', even, lunarBoards, dice('boarding-roll', 1, margin), dice('critical-table', 3, 4));
    expect(ruling.outcome.effects).toEqual([{ unit: 'lunar', damage: margin, criticals: ['FIRE'], state: 'IN_PLAY' }]);
  });

  it("takes a club's own results table", () => {
    const bloody = houseRule({ tables: { 'boarding-results': { 1: { loserCritical: 2 } } } });
    const ruling = rule('board', even, lunarBoards, dice('boarding-roll', 1, 1), noCriticals(), bloody);
    expect(criticalsNeed(ruling)).toEqual([
      ['lunar', 2],
      ['murder', 5],
    ]);
    expect(ruling.houseRules).toEqual(['house']);
  });

  it('allows no Brace save, and offers no Brace', () => {
    const board = [left('lunar', { order: 'BRACE_FOR_IMPACT' }), middle('murder', { damage: 2 })];
    const ruling = rule('board', board, lunarBoards, dice('boarding-roll', 3, 3), noCriticals(), asking);
    expect(ruling.piece('lunar').damage).toBe(2);
  });

  it('leaves a drifting hulk with no roll, and the winner still risks a critical', () => {
    const board = [left('lunar'), middle('murder', { damage: 7 })];
    // 8 against 2 is +4, and crippled +2: 7 against 5.
    const ruling = rule(
      'board',
      board,
      lunarBoards,
      dice('boarding-roll', 1, 4),
      dice('boarding-critical', 5),
      dice('critical-table', 3, 4),
    );
    expect(ruling.piece('murder').state).toBe('DRIFTING_HULK');
    expect(ruling.piece('lunar').criticals).toEqual(['FIRE']);
  });

  it('rolls for catastrophic damage when it is the critical that finishes a ship', () => {
    const board = [left('lunar'), middle('murder', { damage: 6 })];
    // 8 against 3 is +2, and crippled +2: 5 against 4. Thrusters Damaged takes the last hit.
    const ruling = rule(
      'board',
      board,
      lunarBoards,
      dice('boarding-roll', 1, 3),
      dice('boarding-critical', 5, 1),
      dice('critical-table', 4, 4),
      dice('catastrophic-table', 3, 4),
    );
    expect(ruling.piece('murder').state).toBe('BLAZING_HULK');
  });

  it('destroys an escort that wins but takes a critical', () => {
    const board = [left('sword'), middle('murder', { damage: 6 })];
    // 6 + 2 for a crippled enemy, against 3 + 3 for thrice the value + 1 Chaos.
    const ruling = rule(
      'board',
      board,
      { ship: 'sword', target: 'murder' },
      dice('boarding-roll', 6, 3),
      dice('boarding-critical', 1, 5),
    );
    expect(ruling.outcome).toMatchObject({ result: 'ATTACKERS_WIN', difference: 1 });
    expect(ruling.piece('sword').state).toBe('DESTROYED');
  });

  it('needs base contact with an enemy', () => {
    expect(refusal('board', [ship('lunar', 45, 50), middle('murder')], lunarBoards)).toMatchObject([
      { code: 'NOT_IN_CONTACT', measured: 1.8 },
    ]);
    expect(codes(refusal('board', [left('lunar'), middle('gothic')], { ship: 'lunar', target: 'gothic' }))).toEqual([
      'FRIENDLY_TARGET',
    ]);
  });
});

describe('a holofield', () => {
  const board = [left('lunar'), middle('shadow')];
  const boardShadow = { ship: 'lunar', target: 'shadow' };

  it('cancels the whole attempt on 2+, and leaves a blast marker', () => {
    const ruling = rule('board', board, boardShadow, dice('holofield-save', 2));
    expect(ruling.outcome).toEqual({ result: 'EVADED', difference: 0, effects: [] });
    expect(ruling.board.blastMarkers).toHaveLength(1);
  });

  it('saves none of the damage once it has failed', () => {
    const ruling = rule(
      'board',
      board,
      boardShadow,
      dice('holofield-save', 1),
      dice('boarding-roll', 4, 3),
      noCriticals(),
    );
    expect(ruling.piece('shadow').damage).toBe(2);
  });

  it('is no way out of a draw', () => {
    const locked = [left('lunar', { boarding: { target: 'shadow', rounds: 1 } }), middle('shadow')];
    expect(rule('board', locked, boardShadow, dice('boarding-roll', 4, 3), noCriticals()).piece('shadow').damage).toBe(
      2,
    );
  });

  it('club Ram/board 2: it does not protect an Eldar ship that boards', () => {
    const fight = (...script) =>
      rule('board', board, { ship: 'shadow', target: 'lunar' }, dice('boarding-roll', 2, 3), ...script);
    expect(fight(noCriticals()).piece('shadow').damage).toBe(2);
    expect(fight(noCriticals(), familiarFaces).piece('shadow').damage).toBe(2);
    const saved = fight(
      houseRule({ set: { 'fields-save-the-boarder': true } }),
      dice('holofield-save', 2),
      diceFor('lunar', 'boarding-critical', 1),
    );
    expect(saved.piece('shadow').damage).toBe(0);
    expect(saved.houseRules).toEqual(['house']);
  });
});
