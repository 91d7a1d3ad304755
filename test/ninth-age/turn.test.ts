import { at, attempt, blue, codes, dice, inPhase, issuesOf, red, refusal, rule } from '../support/ninth-age.js';

const U = (more = {}) => blue('U', 5, 2, 20, 10, 0, more);
const N = red('N', 5, 2, 20, 40, 180);
const step = { unit: 'U', path: [{ forward: 1 }] };

/** The boards after each of so many phases. */
function play(first, phases, ...script) {
  const boards = [first];
  for (let count = 0; count < phases; count++) boards.push(rule('advance', boards.at(-1), {}, ...script).board);
  return boards.slice(1);
}

describe('the turn sequence', () => {
  it('runs through both sides before the next game turn', () => {
    const turns = play(inPhase('CHARGE', [U(), N]), 8).map(
      ({ turn }) => `${turn.number} ${turn.activeSide} ${turn.phase}`,
    );
    expect(turns).toEqual([
      '1 blue MOVEMENT',
      '1 blue SHOOTING',
      '1 blue MELEE',
      '1 red CHARGE',
      '1 red MOVEMENT',
      '1 red SHOOTING',
      '1 red MELEE',
      '2 blue CHARGE',
    ]);
  });

  it('needs a turn, and can be held to a phase', () => {
    expect(issuesOf(() => attempt('advance', [U(), N], {}))).toMatchObject([{ pointer: '/board/turn' }]);
    expect(codes(refusal('advance', inPhase('CHARGE', [U(), N]), { from: 'MELEE' }))).toEqual(['WRONG_PHASE']);
  });

  it("allows one move, in its own side's Movement Phase", () => {
    expect(codes(refusal('move', inPhase('CHARGE', [U(), N]), step))).toEqual(['WRONG_PHASE']);
    expect(codes(refusal('move', inPhase('MOVEMENT', [U(), N], 'red'), step))).toEqual(['WRONG_SIDE']);
    const { board } = rule('move', inPhase('MOVEMENT', [U(), N]), step);
    expect(codes(refusal('reform', board, { unit: 'U' }))).toEqual(['ALREADY_DONE']);
    rule('move', play(board, 8).at(-1), step);
  });

  it('remembers nothing on a board with no turn', () => {
    expect(rule('move', rule('move', [U()], step).board, step).piece('U').thisTurn).toBeUndefined();
  });

  it('puts rallies first, and then Random Movement', () => {
    const others = [
      blue('F', 2, 2, 40, 10, 0, { fleeing: true }),
      blue('R', 1, 1, 50, 10, 0, { stats: { randomMovement: '3' } }),
    ];
    const board = inPhase('MOVEMENT', [U(), N, ...others]);
    expect(codes(refusal('random-move', board, { unit: 'R' }))).toEqual(['RALLY_FIRST']);
    const rallied = rule('rally', board, { unit: 'F' }, dice('rally-test', 1, 1)).board;
    expect(codes(refusal('move', rallied, step))).toEqual(['RANDOM_MOVE_FIRST']);
    rule('move', rule('random-move', rallied, { unit: 'R' }).board, step);
  });

  it('takes the rallies and Random Movement that were left', () => {
    const units = [U({ fleeing: true }), N, blue('R', 1, 1, 50, 10, 0, { stats: { randomMovement: '3' } })];
    const { piece } = rule(
      'advance',
      inPhase('MOVEMENT', units),
      {},
      dice('rally-test', 6, 6),
      dice('flee-distance', 2, 3),
    );
    expect([piece('U'), piece('R')]).toMatchObject([at(20, 15), at(50, 13)]);
  });

  it('ends each effect with the Player Turn that it names', () => {
    const effects = { shaken: true, shakenTurns: 1, noCharge: 'NEXT_TURN', scoringLost: 'THIS_TURN' };
    const boards = play(inPhase('MELEE', [U(effects), N]), 5);
    const read = ({ units: [{ shaken, noCharge, scoringLost }] }) => [shaken, noCharge, scoringLost];
    expect(read(boards[0])).toEqual([true, 'THIS_TURN', undefined]);
    expect(read(boards[4])).toEqual([undefined, undefined, undefined]);
  });

  it('does not carry over a charge whose foe is gone', () => {
    const units = [U({ charging: true, thisTurn: { done: ['MOVE'] } }), N];
    expect(play(inPhase('SHOOTING', units), 2).at(-1).units[0].charging).toBeUndefined();
  });

  it('fights a combat that was left, once', () => {
    const board = inPhase('MELEE', [U(), red('N', 5, 2, 20, 12, 180)]);
    const ruling = attempt('advance', board, {}, { seed: 'a' });
    expect(ruling.board.turn).toMatchObject({ activeSide: 'red', phase: 'CHARGE' });
    expect(ruling.steps.filter((one) => one.for?.endsWith('hit'))).toHaveLength(2);
  });

  it('never dead-ends in six turns of wanderers, frenzy and ambush', () => {
    const units = [
      blue('R', 2, 2, 20, 20, 10, { stats: { randomMovement: '3D6' } }),
      blue('A', 5, 2, 20, 48, 0, { state: 'IN_AMBUSH', specialRules: ['AMBUSH', 'FRENZY'] }),
      U({ fleeing: true }),
      red('N', 5, 3, 22, 30, 180, { specialRules: ['FRENZY'] }),
      red('W', 2, 2, 24, 38, 190, { stats: { randomMovement: '2D6' } }),
    ];
    for (const seed of ['a', 'b', 'c']) {
      let board = inPhase('CHARGE', units);
      for (let phase = 0; phase < 48; phase++) ({ board } = rule('advance', board, {}, { seed: `${seed}${phase}` }));
      expect(board.turn.number).toBe(7);
    }
  });
});
