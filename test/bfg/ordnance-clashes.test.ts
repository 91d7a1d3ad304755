import { choose, dice, familiarFaces, houseRule, rule, ship } from '../support/bfg.js';
import {
  boats,
  bombers,
  enemyWave,
  fighters,
  flyAt,
  flySalvo,
  salvo,
  thunderhawks,
  turnOf,
  wave,
} from '../support/bfg-ordnance.js';

const ships = [ship('lunar', 150, 20), ship('murder', 150, 100)];
const table = (...ordnance) => ({ ships, ordnance });
const survivors = ({ board }) => board.ordnance.filter(({ state }) => state === 'IN_PLAY');
const flyOn = (board, ...script) =>
  rule('move-ordnance', board, { ordnance: 'wave', path: [{ x: 50, y: 40 }] }, ...script);
const boarding = { kind: 'BOARDING_TORPEDOES' };

describe('a salvo that meets ordnance', () => {
  it.each(['imperial', 'chaos'])('destroys any %s salvo, and is destroyed, whatever their strengths', (side) => {
    expect(survivors(flySalvo(table(salvo(9, 50, 20), salvo(1, 50, 35, 90, { id: 'other', side }))))).toEqual([]);
  });

  const twoBoarding = table(salvo(4, 50, 20, 0, boarding), salvo(4, 50, 35, 90, { id: 'other', ...boarding }));

  it('club Ordnance 7: even two friendly boarding salvoes destroy each other', () => {
    expect(survivors(flySalvo(twoBoarding))).toHaveLength(2);
    const club = flySalvo(twoBoarding, familiarFaces);
    expect([survivors(club), club.houseRules]).toEqual([[], ['all-salvoes-collide']]);
  });

  it('does the same with friendly-boarding-torpedoes-collide alone', () => {
    const ruling = flySalvo(twoBoarding, houseRule({ set: { 'friendly-boarding-torpedoes-collide': true } }));
    expect([survivors(ruling), ruling.houseRules]).toEqual([[], ['house']]);
  });

  it('club Ordnance 8: a salvo that meets a wave of fighters takes just one with it', () => {
    const ruling = flySalvo(table(salvo(6, 50, 20), enemyWave(fighters(3), 50, 35)), familiarFaces);
    expect(survivors(ruling)).toMatchObject([{ id: 'enemy', craft: fighters(2) }]);
  });

  it('is stopped by a friendly fighter too, unless it is of boarding torpedoes', () => {
    expect(survivors(flySalvo(table(salvo(6, 50, 20), wave(fighters(1), 50, 35))))).toEqual([]);
    expect(survivors(flySalvo(table(salvo(6, 50, 20, 0, boarding), wave(fighters(1), 50, 35))))).toHaveLength(2);
  });

  it('passes bombers and assault boats', () => {
    expect(survivors(flySalvo(table(salvo(6, 50, 20), enemyWave([...bombers(1), ...boats(1)], 50, 35))))).toHaveLength(
      2,
    );
  });

  it('clears only the first thing in its way', () => {
    const board = table(
      salvo(1, 50, 20),
      salvo(6, 50, 45, 180, { id: 'far', side: 'chaos' }),
      enemyWave(fighters(1), 50, 30),
    );
    expect(survivors(flySalvo(board))).toMatchObject([{ id: 'far' }]);
  });
});

describe('a wave that meets ordnance', () => {
  it('trades fighters one for one, and the rest fly on', () => {
    const ruling = flyOn(table(wave(fighters(3), 50, 20), enemyWave(bombers(2), 50, 30)));
    expect(survivors(ruling)).toMatchObject([{ id: 'wave', craft: fighters(1), y: 40 }]);
  });

  it('gives up its fighters before its bombers', () => {
    const ruling = flyOn(table(wave([...bombers(2), ...fighters(1)], 50, 20), enemyWave(fighters(2), 50, 30)));
    expect(survivors(ruling)).toMatchObject([{ craft: bombers(1) }]);
  });

  it('spends a fighter on each salvo along its path', () => {
    const salvoes = [28, 34].map((y) => salvo(6, 50, y, 90, { id: `salvo-${y}`, side: 'chaos' }));
    expect(survivors(flyOn(table(wave(fighters(3), 50, 20), ...salvoes)))).toMatchObject([{ craft: fighters(1) }]);
  });

  it('passes friendly craft, and bombers pass enemy boats', () => {
    const board = table(
      wave(bombers(1), 50, 20),
      enemyWave(boats(1), 50, 28),
      wave(fighters(1), 50, 34, { id: 'friend' }),
    );
    expect(survivors(flyOn(board))).toHaveLength(3);
  });

  it('stops where it met the piece that it was sent at', () => {
    const ruling = flyAt('enemy', table(wave(fighters(2), 50, 20), enemyWave(bombers(1), 50, 30)));
    expect(survivors(ruling)).toMatchObject([{ craft: fighters(1), y: 28 }]);
  });
});

describe('resilient craft', () => {
  const twoOnTwo = table(wave(thunderhawks(2), 50, 20), enemyWave(fighters(2), 50, 30));

  it('case 28: one Thunderhawk takes both fighters and is lost, and the other flies on', () => {
    const ruling = flyOn(twoOnTwo, dice('resilient-save', 4), choose('next-fighter', 'SAVED'));
    expect(survivors(ruling)).toMatchObject([{ craft: thunderhawks(1), y: 40 }]);
  });

  it('case 29: two Thunderhawks take a fighter each, save, and stop there', () => {
    const ruling = flyOn(twoOnTwo, dice('resilient-save', 4, 6), choose('next-fighter', 'FRESH'));
    expect(survivors(ruling)).toMatchObject([{ craft: thunderhawks(2), y: 28 }]);
  });

  it('case 30: of four Thunderhawks, the one that saves stops, and three fly on', () => {
    const ruling = flyOn(
      table(wave(thunderhawks(4), 50, 20), enemyWave(fighters(1), 50, 30)),
      dice('resilient-save', 5),
    );
    expect(survivors(ruling)).toMatchObject([
      { id: 'wave', craft: thunderhawks(3), y: 40 },
      { craft: thunderhawks(1), y: 27 },
    ]);
  });

  it('are lost on a 3', () => {
    const ruling = flyOn(
      table(wave(thunderhawks(1), 50, 20), enemyWave(fighters(1), 50, 30)),
      dice('resilient-save', 3),
    );
    expect(survivors(ruling)).toEqual([]);
  });

  it('must fight a second bomber of the same wave, and then have no save', () => {
    const ruling = flyOn(
      table(wave(thunderhawks(1), 50, 20), enemyWave(bombers(3), 50, 30)),
      dice('resilient-save', 6),
    );
    expect(survivors(ruling)).toMatchObject([{ id: 'enemy', craft: bombers(1) }]);
  });

  it('must fight a second fighter that touches them where they stop', () => {
    const pair = ['a', 'b'].map((id, index) => enemyWave(fighters(1), 49 + 2 * index, 30, { id }));
    expect(survivors(flyOn(table(wave(thunderhawks(1), 50, 20), ...pair), dice('resilient-save', 6)))).toEqual([]);
  });

  it('both stay when both save, and are later free to part', () => {
    const board = table(wave(thunderhawks(1), 50, 20), enemyWave(fighters(1), 50, 30, { specialRules: ['ELDAR'] }));
    const locked = flyOn(board, dice('resilient-save', 4, 4));
    expect(survivors(locked)).toMatchObject([{ y: 28 }, { y: 30 }]);
    const away = { ordnance: 'wave', path: [{ x: 50, y: 15 }] };
    const blastMarkers = [{ id: 'blast', x: 50, y: 25.72 }];
    const parted = rule('move-ordnance', { ...locked.board, blastMarkers }, away, dice('ordnance-in-blast-markers', 1));
    expect(survivors(parted)).toMatchObject([{ y: 15 }, { y: 30 }]);
  });

  it('save once a phase', () => {
    const ordnance = [salvo(2, 50, 20), salvo(2, 30, 30, 90, { id: 'second' }), enemyWave(thunderhawks(1), 50, 30)];
    const first = flySalvo({ ships, ordnance, turn: turnOf('imperial', 'ORDNANCE') }, dice('resilient-save', 4));
    expect(first.piece('enemy').state).toBe('IN_PLAY');
    expect(survivors(rule('move-ordnance', first.board, { ordnance: 'second' }))).toEqual([]);
  });
});
