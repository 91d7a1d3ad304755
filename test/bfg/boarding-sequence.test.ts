import { asking, attempt, choose, dice, refusal, rule, ship } from '../support/bfg.js';

const during = (phase, ships, activeSide = 'imperial') => ({ ships, turn: { activeSide, phase } });
const codes = (violations) => violations.map(({ code }) => code);
const murder = ship('murder', 50, 50);
const lunarBoards = { ship: 'lunar', target: 'murder' };
const lunar = (more = {}) => ship('lunar', 46.8, 50, 0, more);
const declared = { boarding: { target: 'murder' } };
const fighters = (ruling) => ruling.stepsFor('boarding-roll').map(({ unit }) => unit);

describe('declaring a boarding action', () => {
  it('follows the move, costs the ship its fire, and is fought in the End Phase', () => {
    let { board } = rule('move', during('MOVEMENT', [ship('lunar', 46.8, 35), murder]), {
      ship: 'lunar',
      path: [{ forward: 15 }],
    });
    ({ board } = rule('declare-boarding', board, lunarBoards));
    expect(codes(refusal('board', board, lunarBoards))).toEqual(['WRONG_PHASE']);
    ({ board } = rule('advance', board, {}));
    const shots = [{ shooter: 'lunar', target: 'murder', weapons: ['starboard-lances'] }];
    expect(codes(refusal('shoot', board, { shots }))).toEqual(['CANNOT_FIRE']);
    expect(codes(refusal('launch-torpedoes', board, { ship: 'lunar' }))).toEqual(['CANNOT_FIRE']);
    ({ board } = rule('advance', rule('advance', board, {}).board, {}));
    const fought = rule('board', board, lunarBoards, dice('boarding-roll', 6, 3), dice('boarding-critical', 1, 1));
    expect(fought.piece('murder').damage).toBe(1);
    expect(codes(refusal('board', fought.board, lunarBoards))).toEqual(['ALREADY_DONE']);
    ({ board } = rule('advance', fought.board, {}));
    expect(rule('move', board, { ship: 'murder', path: [{ forward: 20 }] }).piece('murder').y).toBe(70);
  });

  it('is refused before the move, and a second time', () => {
    expect(codes(refusal('declare-boarding', during('MOVEMENT', [lunar(), murder]), lunarBoards))).toEqual([
      'MOVE_FIRST',
    ]);
    const again = during('MOVEMENT', [lunar({ ...declared, thisTurn: { done: ['MOVE'] } }), murder]);
    expect(codes(refusal('declare-boarding', again, lunarBoards))).toEqual(['ALREADY_BOARDING']);
  });

  it('is open to a ship that failed to disengage', () => {
    const board = during('MOVEMENT', [lunar({ thisTurn: { done: ['MOVE', 'DISENGAGE_FAILED'] } }), murder]);
    expect(rule('declare-boarding', board, lunarBoards).piece('lunar').boarding.target).toBe('murder');
  });

  it("is needed for a fight, which never begins in the enemy's turn", () => {
    expect(codes(refusal('board', during('END', [lunar(), murder]), lunarBoards))).toEqual(['NOT_DECLARED']);
    expect(codes(refusal('board', during('END', [lunar(declared), murder], 'chaos'), lunarBoards))).toEqual([
      'WRONG_SIDE',
    ]);
  });

  describe('by Eldar', () => {
    const shadowBoards = { ship: 'shadow', target: 'murder' };
    const ordnancePhase = (more) => during('ORDNANCE', [ship('shadow', 46.8, 50, 0, more), murder], 'eldar');

    it('forfeits the second move', () => {
      expect(codes(refusal('move', ordnancePhase(declared), { ship: 'shadow', path: [{ forward: 5 }] }))).toEqual([
        'CANNOT_MOVE',
      ]);
    });

    it('may follow the second move, unless the ship has fired', () => {
      const after = (...done) => ordnancePhase({ thisTurn: { done: ['MOVE', 'SECOND_MOVE', ...done] } });
      expect(rule('declare-boarding', after(), shadowBoards).piece('shadow').boarding.target).toBe('murder');
      expect(codes(refusal('declare-boarding', after('FIRE'), shadowBoards))).toEqual(['HAS_FIRED']);
    });
  });
});

describe('the End Phase', () => {
  it("fights a draw again in each side's End Phase, and asks no move of either ship", () => {
    let ruling = rule('advance', during('END', [lunar(declared), murder]), {}, dice('boarding-roll', 5, 3));
    for (const rounds of [2, 3]) {
      for (const from of ['MOVEMENT', 'SHOOTING', 'ORDNANCE']) ruling = rule('advance', ruling.board, { from });
      ruling = rule('advance', ruling.board, { from: 'END' }, dice('boarding-roll', 5, 3));
      expect(fighters(ruling)).toEqual(['lunar', 'murder']);
      expect(ruling.piece('lunar').boarding.rounds).toBe(rounds);
    }
  });

  it('does not fight again a round that has just been drawn', () => {
    const { board } = rule('board', during('END', [lunar(declared), murder]), lunarBoards, dice('boarding-roll', 5, 3));
    expect(rule('end-phase', board, {}).piece('lunar').boarding.rounds).toBe(1);
  });

  it('drops a boarding action whose ships are no longer in contact', () => {
    const ruling = rule('end-phase', during('END', [ship('lunar', 30, 50, 0, declared), murder]), {});
    expect(ruling.piece('lunar').boarding).toBeUndefined();
  });

  const pair = (target = murder) => during('END', [lunar(declared), ship('gothic', 53.2, 50, 0, declared), target]);

  it('asks whether two boarders fight together', () => {
    expect(attempt('end-phase', pair(), {}, asking).pending).toMatchObject({
      for: 'board-together',
      side: 'imperial',
      default: 'YES',
    });
    // 16 against 10 is +1, and so is Chaos.
    const ruling = rule('end-phase', pair(), {}, dice('boarding-roll', 3, 3));
    expect([ruling.piece('lunar').boarding.rounds, ruling.piece('gothic').boarding.rounds]).toEqual([1, 1]);
  });

  it('fights separate boarders one by one, and the damage adds up', () => {
    // 6 against 2 + 2; then, the values being level at 8, 4 against 2 + 1.
    const ruling = rule(
      'end-phase',
      pair(),
      {},
      choose('board-together', 'NO'),
      dice('boarding-roll', 6, 2, 4, 2),
      dice('boarding-critical', 1, 1, 1, 1),
    );
    expect(fighters(ruling)).toEqual(['lunar', 'murder', 'gothic', 'murder']);
    expect(ruling.piece('murder').damage).toBe(3);
  });

  it('leaves the second boarder nothing to do once the first has won', () => {
    const ruling = rule(
      'end-phase',
      pair({ ...murder, damage: 7 }),
      {},
      choose('board-together', 'NO'),
      dice('boarding-roll', 6, 1),
    );
    expect(fighters(ruling)).toEqual(['lunar', 'murder']);
    expect(ruling.piece('gothic').boarding).toBeUndefined();
  });

  it('fights an escort squadron as one without asking', () => {
    const pack = { ...declared, squadron: 'pack' };
    const board = during('END', [ship('sword', 46.8, 50, 0, pack), ship('cobra', 53.2, 50, 0, pack), murder]);
    // 6 against 1 + 4 for five times the value + 1 Chaos.
    expect(fighters(rule('end-phase', board, {}, dice('boarding-roll', 6, 1), asking))).toEqual(['sword', 'murder']);
  });
});
