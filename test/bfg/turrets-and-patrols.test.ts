import { asking, attempt, choose, dice, refusal, rule, ship } from '../support/bfg.js';
import {
  bombers,
  codesOf,
  enemyWave,
  fighters,
  flyAt,
  flySalvo,
  misses,
  noCriticals,
  salvo,
  thunderhawks,
  turnOf,
  wave,
} from '../support/bfg-ordnance.js';

const murder = ship('murder', 50, 40, 90);
const friend = (id, x, y, more) => ship('carnage', x, y, 90, { id, ...more });
const [west, east] = [friend('west', 46.8, 40), friend('east', 53.2, 40)];
const turretDice = (ruling) => ruling.stepsFor('turret-hit').map(({ faces }) => faces.length);
const allDown = (count) => dice('turret-hit', ...Array(count).fill(4));

describe('massed turrets', () => {
  const salvoAt = (...ships) => ({ ships, ordnance: [salvo(1, 50, 20)] });

  it('add a die for each friend in contact, up to three', () => {
    expect(turretDice(flySalvo(salvoAt(murder, west), allDown(3)))).toEqual([3]);
    const crowd = salvoAt(murder, west, east, friend('a', 48, 42), friend('b', 52, 42));
    expect(turretDice(flySalvo(crowd, allDown(5)))).toEqual([5]);
  });

  it.each([
    ['a crippled ship', { damage: 4 }],
    ['a ship without turrets', { stats: { turrets: 0 } }],
    ['an enemy', { side: 'imperial' }],
    ['a ship just out of contact', { x: 46.7 }],
  ])('get nothing from %s', (_, more) => {
    expect(turretDice(flySalvo(salvoAt(murder, { ...west, ...more }), allDown(2)))).toEqual([2]);
  });

  it('defend a ship that has none', () => {
    expect(turretDice(flySalvo(salvoAt({ ...murder, stats: { turrets: 0 } }, west), allDown(1)))).toEqual([1]);
  });

  it('do not reduce the attacks of bombers', () => {
    const board = { ships: [murder, west], ordnance: [wave(bombers(1), 50, 25)] };
    const ruling = flyAt('murder', board, misses('turret-hit', 3), dice('bomber-attacks', 6), misses('bomber-hit', 4));
    expect(ruling.stepsFor('bomber-hit')[0].faces).toHaveLength(4);
  });
});

describe('turrets in one phase', () => {
  const mixedAttack = (...ships) => ({
    ships,
    ordnance: [salvo(1, 50, 20), salvo(1, 50, 15, 0, { id: 'second' }), wave(bombers(1), 50, 55)],
    turn: turnOf('imperial', 'ORDNANCE'),
  });
  const second = { ordnance: 'second' };
  const oneAttack = [dice('bomber-attacks', 3), misses('bomber-hit', 1)];
  const offered = (board, action) =>
    attempt('move-ordnance', board, action, asking, choose('brace', 'NO')).pending.options.map(({ id }) => id);

  it('fire at every salvo and then at no wave, though they still hinder its bombers', () => {
    const first = flySalvo(mixedAttack(murder), allDown(2));
    const next = rule('move-ordnance', first.board, second, allDown(2));
    const bombed = flyAt('murder', next.board, ...oneAttack);
    expect([first, next, bombed].map(turretDice)).toEqual([[2], [2], []]);
  });

  it('may be kept for the other kind', () => {
    const held = flySalvo(mixedAttack(murder), choose('fire-turrets', 'HOLD'), misses('torpedo-hit', 1));
    const board = { ...held.board, ordnance: [wave(bombers(1), 50, 55)] };
    expect(turretDice(flyAt('murder', board, allDown(2)))).toEqual([2]);
  });

  it('bind the friends that help, unless the ship fires alone', () => {
    const board = mixedAttack(murder, west);
    expect(offered(board, { ordnance: 'salvo' })).toEqual(['ALL', 'OWN', 'HOLD']);
    expect(flySalvo(board, allDown(3)).piece('west').thisTurn).toEqual({ turrets: 'TORPEDOES' });
    const alone = flySalvo(board, choose('fire-turrets', 'OWN'), allDown(2));
    expect(alone.piece('west').thisTurn).toBeUndefined();
    expect(offered(alone.board, second)).toEqual(['ALL', 'OWN']);
  });

  it('get no help against the kind that the ship itself may no longer fire at', () => {
    const alone = flySalvo(mixedAttack(murder, west), choose('fire-turrets', 'OWN'), allDown(2));
    expect(turretDice(flyAt('murder', alone.board, ...oneAttack))).toEqual([]);
  });

  it('are free again in the next phase', () => {
    const { board } = flySalvo(mixedAttack(murder), allDown(2));
    expect(rule('advance', board, {}, allDown(2)).piece('murder').thisTurn?.turrets).toBeUndefined();
  });
});

describe('a ship that moves into ordnance', () => {
  const sail = (board, ...script) => rule('move', board, { ship: 'murder', path: [{ forward: 20 }] }, ...script);

  it('is attacked at once by a salvo, with no help from friends, and sails on', () => {
    const board = { ships: [murder, friend('near', 58.4, 43.2)], ordnance: [salvo(2, 60, 40, 270)] };
    const ruling = sail(board, misses('turret-hit', 2), dice('torpedo-hit', 5, 1), noCriticals(1));
    expect(ruling.piece('murder')).toMatchObject({ damage: 1, x: 70 });
    expect(ruling.piece('salvo')).toMatchObject({ strength: 1, x: 60 });
  });

  it('meets the salvo with its prow, whichever way that is flying', () => {
    const board = { ships: [ship('lunar', 50, 40, 90)], ordnance: [salvo(1, 60, 40, 90)] };
    const ruling = rule(
      'move',
      board,
      { ship: 'lunar', path: [{ forward: 20 }] },
      misses('turret-hit', 2),
      dice('torpedo-hit', 5),
    );
    expect(ruling.piece('lunar').damage).toBe(0);
  });

  it('is bombed by enemy bombers, and passes fighters and its own craft', () => {
    const ordnance = [
      wave(bombers(1), 66, 40),
      wave(fighters(1), 56, 40, { id: 'fighter' }),
      enemyWave(bombers(1), 61, 40),
    ];
    const script = [misses('turret-hit', 2), dice('bomber-attacks', 3), dice('bomber-hit', 6), noCriticals(1)];
    const ruling = sail({ ships: [murder], ordnance }, ...script);
    expect(ruling.piece('murder').damage).toBe(1);
    expect(ruling.board.ordnance.map(({ state }) => state)).toEqual(['DESTROYED', 'IN_PLAY', 'IN_PLAY']);
  });
});

describe('patrols', () => {
  const lunar = ship('lunar', 50, 40);
  const patrol = (more) => wave(fighters(1), 50, 42.6, { id: 'patrol', patrolling: 'lunar', ...more });
  const forward = (distance, more) => ({ ship: 'lunar', path: [{ forward: distance }], ...more });

  it('are single markers, each touching the ship', () => {
    const board = { ships: [lunar], ordnance: [wave(fighters(4), 50, 20)] };
    const { ordnance } = rule('move-ordnance', board, { ordnance: 'wave', patrol: 'lunar' }).board;
    expect(ordnance).toMatchObject(Array(4).fill({ craft: ['FIGHTER'], patrolling: 'lunar', y: 37.4 }));
  });

  it.each([
    ['bombers', wave(['FIGHTER', 'BOMBER'], 50, 30)],
    ['fighters out of reach', wave(fighters(1), 50, 5)],
    ['enemies', wave(fighters(1), 50, 30, { side: 'chaos' })],
  ])('are not open to %s', (_, piece) => {
    const violations = refusal(
      'move-ordnance',
      { ships: [lunar], ordnance: [piece] },
      { ordnance: 'wave', patrol: 'lunar' },
    );
    expect(codesOf(violations)).toEqual(['CANNOT_PATROL']);
  });

  it('stop a salvo that reaches the ship from any side', () => {
    const ruling = flySalvo({ ships: [lunar], ordnance: [patrol(), salvo(6, 50, 20, 0, { side: 'chaos' })] });
    expect(ruling.board.ordnance.map(({ state }) => state)).toEqual(['DESTROYED', 'DESTROYED']);
  });

  it('take a bomber each before the turrets fire', () => {
    const ordnance = [patrol(), patrol({ id: 'other' }), wave(bombers(3), 50, 25, { side: 'chaos' })];
    const script = [misses('turret-hit', 2), dice('bomber-attacks', 2)];
    expect(flyAt('lunar', { ships: [lunar], ordnance }, ...script).stepsFor('bomber-attacks')).toHaveLength(1);
  });

  it('do not keep a Thunderhawk that saves from its raid', () => {
    const ordnance = [patrol(), wave(thunderhawks(1), 50, 25, { side: 'chaos' })];
    const script = [dice('resilient-save', 4), misses('turret-hit', 2), dice('hit-and-run', 4)];
    expect(flyAt('lunar', { ships: [lunar], ordnance }, ...script).piece('lunar').criticals).toEqual([
      'PORT_ARMAMENT_DAMAGED',
    ]);
  });

  it("let their own ship's torpedoes through", () => {
    const { board, outcome } = rule('launch-torpedoes', { ships: [lunar], ordnance: [patrol()] }, { ship: 'lunar' });
    const flown = rule('move-ordnance', board, { ordnance: outcome.launched[0] });
    expect([flown.outcome.distance, flown.piece('patrol').state]).toEqual([30, 'IN_PLAY']);
  });

  it('move with the ship and guard it on the way, unless they are left behind', () => {
    const board = {
      ships: [lunar],
      ordnance: [patrol(), patrol({ id: 'other' }), salvo(6, 50, 50, 180, { side: 'chaos' })],
    };
    const ruling = rule('move', board, forward(20));
    expect(ruling.board.ordnance).toMatchObject([{ state: 'DESTROYED' }, { y: 62.6 }, { state: 'DESTROYED' }]);
    const left = rule('move', { ships: [lunar], ordnance: [patrol()] }, forward(20, { leavePatrol: ['patrol'] }));
    expect([left.piece('patrol').y, left.piece('patrol').patrolling]).toEqual([42.6, undefined]);
  });

  it('each test for the blast markers that the ship crosses', () => {
    const board = {
      ships: [lunar],
      ordnance: [patrol(), patrol({ id: 'other' })],
      blastMarkers: [{ id: 'blast', x: 50, y: 50 }],
    };
    const ruling = rule('move', board, forward(15), dice('ordnance-in-blast-markers', 6, 5));
    expect(ruling.board.ordnance.map(({ state }) => state)).toEqual(['DESTROYED', 'IN_PLAY']);
  });

  describe('in a turn', () => {
    const away = { ordnance: 'patrol', path: [{ x: 70, y: 50 }] };
    const ships = [lunar, ship('murder', 150, 100)];

    it("may leave in the enemy's Ordnance Phase, but not in their own", () => {
      const during = (side) => ({ ships, ordnance: [patrol()], turn: turnOf(side, 'ORDNANCE') });
      expect(codesOf(refusal('move-ordnance', during('imperial'), away))).toEqual(['ON_PATROL']);
      expect(rule('move-ordnance', during('chaos'), away).piece('patrol')).not.toHaveProperty('patrolling');
    });

    it("cannot leave even in the enemy's, once carried farther than their speed", () => {
      const fast = [{ ...lunar, profile: 'cobra' }, ships[1]];
      const board = {
        ships: fast,
        ordnance: [patrol({ craft: thunderhawks(1) })],
        turn: turnOf('imperial', 'MOVEMENT'),
      };
      const carried = rule('move', board, forward(30)).board;
      const later = { ...carried, turn: turnOf('chaos', 'ORDNANCE') };
      expect(codesOf(refusal('move-ordnance', later, { ordnance: 'patrol' }))).toEqual(['ON_PATROL']);
    });
  });
});
