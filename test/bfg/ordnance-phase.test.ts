import { refusal, rule, ship } from '../support/bfg.js';
import { bombers, codesOf, enemyWave, fighters, flySalvo, salvo, turnOf, wave } from '../support/bfg-ordnance.js';

const ships = [ship('lunar', 150, 20), ship('murder', 150, 100)];
const phase = (...ordnance) => ({ ships, ordnance, turn: turnOf('imperial', 'ORDNANCE') });
const refused = (board, ordnance) => codesOf(refusal('move-ordnance', board, { ordnance }));

describe('the Ordnance Phase', () => {
  it('is the only phase in which ordnance moves', () => {
    expect(refused({ ...phase(salvo(6, 50, 20)), turn: turnOf('imperial', 'SHOOTING') }, 'salvo')).toEqual([
      'WRONG_PHASE',
    ]);
  });

  it('moves each piece once, but a board with no turn keeps no count', () => {
    expect(refused(flySalvo(phase(salvo(6, 50, 20))).board, 'salvo')).toEqual(['ALREADY_DONE']);
    const once = flySalvo({ ships, ordnance: [salvo(6, 50, 20)] });
    expect(once.piece('salvo')).not.toHaveProperty('thisPhase');
    expect(flySalvo(once.board).piece('salvo').y).toBe(80);
  });

  it('does not move what is spent', () => {
    expect(refused(phase(salvo(0, 50, 20, 0, { state: 'DESTROYED' })), 'salvo')).toEqual(['NOT_IN_PLAY']);
  });

  it("makes the other side wait for the active side's salvoes, and its first move ends the active side's part", () => {
    const board = phase(salvo(6, 50, 20), wave(bombers(1), 80, 20), enemyWave(fighters(1), 100, 80));
    expect(refused(board, 'enemy')).toEqual(['SALVOES_MOVE_FIRST']);
    const replied = rule('move-ordnance', flySalvo(board).board, { ordnance: 'enemy' });
    expect(refused(replied.board, 'wave')).toEqual(['TOO_LATE']);
  });

  it("puts the Eldar's second move after every salvo", () => {
    const board = {
      ships: [ships[0], ship('shadow', 100, 60)],
      ordnance: [salvo(6, 50, 20)],
      turn: turnOf('eldar', 'ORDNANCE'),
    };
    const second = { ship: 'shadow', path: [{ forward: 5 }] };
    expect(codesOf(refusal('move', board, second))).toEqual(['SALVOES_MOVE_FIRST']);
    expect(rule('move', flySalvo(board).board, second).piece('shadow').y).toBe(65);
  });
});

describe('ending the Ordnance Phase', () => {
  it("flies both sides' salvoes that have not moved, and holds the waves", () => {
    const board = phase(
      salvo(6, 50, 20),
      salvo(6, 60, 20, 0, { id: 'own' }),
      salvo(6, 70, 20, 0, { id: 'foe', side: 'chaos' }),
      wave(bombers(1), 80, 20),
    );
    const { ordnance } = rule('advance', flySalvo(board).board, {}).board;
    expect(ordnance.map(({ y }) => y)).toEqual([50, 50, 50, 20]);
    expect(ordnance.filter(({ thisPhase }) => thisPhase)).toEqual([]);
  });

  it("flies the active side's first", () => {
    const board = phase(salvo(6, 30, 30, 90, { id: 'foe', side: 'chaos' }), salvo(6, 50, 30));
    expect(rule('advance', board, {}).board.ordnance).toMatchObject([
      { state: 'IN_PLAY', x: 60 },
      { state: 'IN_PLAY', y: 60 },
    ]);
  });

  it('flies friendly salvoes in line from the front, so that they do not run into each other', () => {
    const line = [20, 30, 40].map((y) => salvo(6, 50, y, 0, { id: `salvo-${y}` }));
    expect(rule('advance', phase(...line), {}).board.ordnance).toMatchObject(
      [50, 60, 70].map((y) => ({ state: 'IN_PLAY', y })),
    );
  });

  it('cannot save two friendly salvoes that fly head on', () => {
    const { ordnance } = rule('advance', phase(salvo(6, 50, 20), salvo(6, 50, 40, 180, { id: 'back' })), {}).board;
    expect(ordnance.map(({ state }) => state)).toEqual(['DESTROYED', 'DESTROYED']);
  });

  it("sends a carrier's salvo off through the fighters that it has just launched", () => {
    const shooting = { ships: [ship('dictator', 50, 20), ships[1]], turn: turnOf('imperial', 'SHOOTING') };
    const craft = rule('launch-craft', shooting, { ship: 'dictator', waves: [{ craft: fighters(2) }] });
    const both = rule('launch-torpedoes', craft.board, { ship: 'dictator' });
    const { board } = rule('advance', rule('advance', both.board, {}).board, {});
    expect(board.ordnance).toMatchObject([
      { craft: fighters(2), state: 'IN_PLAY' },
      { strength: 6, y: 50, state: 'IN_PLAY' },
    ]);
  });
});
