import { dice, familiarFaces, houseRule, issuesOf, refusal, rule, ship } from '../support/bfg.js';
import { boats, bombers, codesOf, enemyWave, fighters, salvo, turnOf, wave } from '../support/bfg-ordnance.js';

const lunar = (more) => ship('lunar', 50, 20, 0, more);
const dictator = (more) => ship('dictator', 50, 20, 0, more);
const torpedoesFrom = (id, more) => ({ ship: id, ...more });
const craftFrom = (id, ...waves) => ({ ship: id, waves: waves.map((craft) => ({ craft })) });
const strengths = ({ board }) => board.ordnance.map(({ strength }) => strength);
const tubes = (strength, more) => ({ stats: { weapons: [{ mount: 'PROW', kind: 'TORPEDOES', strength, ...more }] } });

describe('launching torpedoes', () => {
  const launch = (launcher, more) => rule('launch-torpedoes', [launcher], torpedoesFrom(launcher.id, more));
  const refused = (board, more) => codesOf(refusal('launch-torpedoes', board, torpedoesFrom('lunar', more)));

  it('puts a full salvo on the stem, and empties the tubes', () => {
    const { board, outcome } = launch(lunar());
    expect(board.ordnance).toMatchObject([
      { id: outcome.launched[0], strength: 6, speed: 30, x: 50, y: 20, heading: 0 },
    ]);
    expect(refused(board)).toEqual(['NOT_LOADED']);
  });

  it('case 12: a crippled ship launches strength 6 torpedoes at strength 3', () => {
    expect(strengths(launch(lunar({ damage: 4 })))).toEqual([3]);
  });

  it('is halved by bracing, again by crippling, and by no other order', () => {
    expect(strengths(launch(lunar({ order: 'BRACE_FOR_IMPACT' })))).toEqual([3]);
    expect(strengths(launch(lunar({ order: 'BRACE_FOR_IMPACT', damage: 4 })))).toEqual([2]);
    expect(strengths(launch(lunar({ order: 'ALL_AHEAD_FULL' })))).toEqual([6]);
  });

  it('reaches the edge of the front arc, and no farther', () => {
    expect(launch(lunar(), { salvoes: [{ heading: -45 }] }).board.ordnance[0].heading).toBe(315);
    expect(refused([lunar()], { salvoes: [{ heading: 46 }] })).toEqual(['OUT_OF_ARC']);
  });

  it('needs working tubes of the right kind and strength', () => {
    expect(refused([lunar({ profile: 'dominator' })])).toEqual(['NO_SUCH_WEAPON']);
    expect(refused([lunar()], { boarding: true })).toEqual(['NO_SUCH_WEAPON']);
    expect(refused([lunar()], { salvoes: [{ strength: 7 }] })).toEqual(['TOO_MANY']);
    expect(refused([lunar({ criticals: ['PROW_ARMAMENT_DAMAGED'] })])).toEqual(['WEAPON_DAMAGED']);
    const boarders = launch(lunar(tubes(6, { traits: ['BOARDING'] })), { boarding: true });
    expect(boarders.board.ordnance[0].kind).toBe('BOARDING_TORPEDOES');
  });

  it('is barred among asteroids, and to a ship that is boarding', () => {
    const terrain = [{ id: 'rocks', kind: 'ASTEROID_FIELD', circle: { x: 50, y: 20, radius: 8 } }];
    expect(refused({ ships: [lunar()], terrain })).toEqual(['CANNOT_FIRE']);
    expect(refused([lunar({ boarding: { target: 'murder' } }), ship('murder', 53.2, 20)])).toEqual(['CANNOT_FIRE']);
  });

  describe('a split salvo', () => {
    const halves = (a, b, heading = 20) => ({
      salvoes: [
        { strength: a, heading: 0 },
        { strength: b, heading },
      ],
    });

    it('comes from strength 7 or more, and its halves do not collide as they leave', () => {
      const launched = launch(lunar(tubes(7)), halves(3, 4));
      const [first, second] = launched.outcome.launched;
      const one = rule('move-ordnance', launched.board, { ordnance: first });
      const both = rule('move-ordnance', one.board, { ordnance: second });
      expect(both.board.ordnance).toMatchObject([
        { strength: 3, state: 'IN_PLAY' },
        { strength: 4, state: 'IN_PLAY' },
      ]);
    });

    it.each([
      ['from strength 6', 6, halves(3, 3)],
      ['with a half under 3', 9, halves(2, 7)],
      ['in one direction', 9, halves(4, 5, 0)],
    ])('is refused %s', (_, strength, split) => {
      expect(refused([lunar(tubes(strength))], split)).toEqual(['CANNOT_SPLIT']);
    });

    it('must give the strength of each half', () => {
      const issues = issuesOf(() => launch(lunar(tubes(9)), halves(4, undefined)));
      expect(issues).toMatchObject([{ pointer: '/action/salvoes/1/strength' }]);
    });
  });

  describe('a combined salvo', () => {
    const cobra = (id, x, y, more) => ship('cobra', x, y, 0, { id, squadron: 'pack', ...more });
    const pack = (more) => [cobra('a', 50, 20, more), cobra('b', 50, 16.8, more), cobra('c', 50, 13.6, more)];
    const together = torpedoesFrom('a', { with: ['b', 'c'] });

    it('adds up a chain of ships, and is measured from the farthest', () => {
      const { board, outcome } = rule('launch-torpedoes', pack(), together);
      expect(board.ships.map(({ unloaded }) => unloaded)).toEqual([['TORPEDOES'], ['TORPEDOES'], ['TORPEDOES']]);
      const flown = rule('move-ordnance', board, { ordnance: outcome.launched[0] });
      expect(flown.board.ordnance).toMatchObject([{ strength: 6, y: 43.6 }]);
    });

    it('halves the total of braced escorts, not each ship', () => {
      expect(strengths(rule('launch-torpedoes', pack({ order: 'BRACE_FOR_IMPACT', ...tubes(1) }), together))).toEqual([
        2,
      ]);
    });

    it.each([
      ['out of contact', cobra('b', 54, 20), 'CANNOT_COMBINE'],
      ['in no squadron', cobra('b', 53.2, 20, { squadron: undefined }), 'CANNOT_COMBINE'],
      ['facing another way', cobra('b', 53.2, 20, { heading: 90 }), 'OUT_OF_ARC'],
    ])('takes in no ship that is %s', (_, other, code) => {
      const action = torpedoesFrom('a', { with: ['b'] });
      expect(codesOf(refusal('launch-torpedoes', [cobra('a', 50, 20), other], action))).toEqual([code]);
    });
  });
});

describe('launching craft', () => {
  const refused = (board, action) => codesOf(refusal('launch-craft', board, action));

  it('gives a marker for each bay, in as many waves as the owner likes', () => {
    const { board } = rule(
      'launch-craft',
      [dictator()],
      craftFrom('dictator', ['FIGHTER', ...bombers(2)], fighters(1)),
    );
    expect(board.ordnance.map(({ craft }) => craft)).toEqual([['FIGHTER', 'BOMBER', 'BOMBER'], ['FIGHTER']]);
    expect(refused([dictator()], craftFrom('dictator', bombers(3), fighters(2)))).toEqual(['TOO_MANY']);
  });

  it.each([
    ['crippled', { damage: 4 }],
    ['braced', { order: 'BRACE_FOR_IMPACT' }],
    ['without its port weapons', { criticals: ['PORT_ARMAMENT_DAMAGED'] }],
  ])('leaves a Dictator two bays when %s', (_, state) => {
    expect(refusal('launch-craft', [dictator(state)], craftFrom('dictator', bombers(3)))).toMatchObject([
      { code: 'TOO_MANY', measured: 3, allowed: 2 },
    ]);
  });

  it('is only of kinds that the ship carries', () => {
    expect(refused([dictator()], craftFrom('dictator', boats(1)))).toEqual(['CRAFT_NOT_CARRIED']);
  });

  it('case 23: a carrier limited to two of its four must reload before it launches the others', () => {
    const board = { ships: [dictator()], ordnance: [wave(fighters(2), 100, 100)] };
    expect(refused(board, craftFrom('dictator', bombers(3)))).toEqual(['BAY_LIMIT']);
    const launched = rule('launch-craft', board, craftFrom('dictator', bombers(2)));
    expect(refused(launched.board, { ...craftFrom('dictator', bombers(2)), recall: ['wave'] })).toEqual(['NOT_LOADED']);
  });

  it('counts the whole fleet: crippled carriers at half, lost ones not at all, and neither salvoes nor enemies', () => {
    const sister = (more) => ship('dictator', 80, 20, 0, { id: 'sister', ...more });
    const ordnance = [wave(fighters(4), 100, 100), salvo(6, 120, 100), enemyWave(bombers(4), 140, 100)];
    const limit = (more) =>
      refusal('launch-craft', { ships: [dictator(), sister(more)], ordnance }, craftFrom('dictator', bombers(4)));
    expect(limit({ damage: 4 })).toMatchObject([{ code: 'BAY_LIMIT', measured: 8, allowed: 6 }]);
    expect(limit({ state: 'DRIFTING_HULK', damage: 8 })).toMatchObject([{ measured: 8, allowed: 4 }]);
  });

  it('may recall friendly waves to make room', () => {
    const board = { ships: [dictator()], ordnance: [wave(fighters(4), 100, 100), enemyWave(bombers(1), 140, 100)] };
    const recalling = (id) => ({ ...craftFrom('dictator', bombers(4)), recall: [id] });
    expect(rule('launch-craft', board, recalling('wave')).piece('wave').state).toBe('DESTROYED');
    expect(refused(board, recalling('enemy'))).toEqual(['CANNOT_RECALL']);
  });

  it('does not force a new wave onto an enemy that touches the far side of its carrier', () => {
    const { board, outcome } = rule(
      'launch-craft',
      [dictator(), ship('murder', 50, 16.8)],
      craftFrom('dictator', bombers(4)),
    );
    const flown = rule('move-ordnance', board, { ordnance: outcome.launched[0], path: [{ x: 50, y: 35 }] });
    expect(flown.board.ordnance).toMatchObject([{ state: 'IN_PLAY', y: 35 }]);
  });

  describe("a wave's first move", () => {
    const launchedAt = (x, y) =>
      rule('launch-craft', [dictator(), ship('murder', x, y)], craftFrom('dictator', bombers(2), bombers(2))).board;
    const attack = (board, ...script) =>
      rule('move-ordnance', board, { ordnance: board.ordnance[0].id, towards: 'murder' }, ...script);
    const shotDown = dice('turret-hit', 4, 4);

    it('reaches a base 20 cm from the stem in any direction, and none farther', () => {
      expect(attack(launchedAt(50, 41.6), shotDown).board.ordnance[0].state).toBe('DESTROYED');
      expect(attack(launchedAt(71.6, 20), shotDown).board.ordnance[0].state).toBe('DESTROYED');
      expect(attack(launchedAt(71.8, 20)).board.ordnance[0]).toMatchObject({ state: 'IN_PLAY', x: 69 });
    });

    it('reaches farther with craft-launch-measured-to: MIDDLE', () => {
      const toMiddle = houseRule({ set: { 'craft-launch-measured-to': 'MIDDLE' } });
      expect(attack(launchedAt(50, 42.6), toMiddle, shotDown).board.ordnance[0].state).toBe('DESTROYED');
      const short = attack(launchedAt(50, 80), toMiddle);
      expect([short.board.ordnance[0].y, short.houseRules]).toEqual([40, ['house']]);
    });

    it('is measured from the farthest carrier of a combined launch', () => {
      const pair = [dictator({ squadron: 'pair' }), dictator({ id: 'sister', squadron: 'pair', y: 16.8 })];
      const { board, outcome } = rule('launch-craft', pair, { ...craftFrom('dictator', bombers(8)), with: ['sister'] });
      const to = (y) => ({ ordnance: outcome.launched[0], path: [{ x: 50, y }] });
      expect(rule('move-ordnance', board, to(33.8)).board.ordnance[0].y).toBe(33.8);
      expect(refusal('move-ordnance', board, to(34.8))).toMatchObject([{ code: 'TOO_FAR', measured: 21, allowed: 20 }]);
    });

    it('may end on patrol over the carrier itself', () => {
      const { board, outcome } = rule('launch-craft', [dictator()], craftFrom('dictator', fighters(2)));
      const { ordnance } = rule('move-ordnance', board, { ordnance: outcome.launched[0], patrol: 'dictator' }).board;
      expect(ordnance.map(({ patrolling }) => patrolling)).toEqual(['dictator', 'dictator']);
    });
  });
});

describe('reloading', () => {
  const reload = { orders: [{ unit: 'dictator', order: 'RELOAD_ORDNANCE' }] };

  it('case 22: a Dictator that launched only craft, and then fails to reload, still has its torpedoes', () => {
    const launched = rule('launch-craft', [dictator()], craftFrom('dictator', fighters(2)));
    const failed = rule('order', launched.board, reload, dice('command-check', 6, 6));
    expect(codesOf(refusal('launch-craft', failed.board, craftFrom('dictator', fighters(2))))).toEqual(['NOT_LOADED']);
    expect(rule('launch-torpedoes', failed.board, torpedoesFrom('dictator')).board.ordnance[1].strength).toBe(6);
  });

  it('case 42: a Dictator that fired torpedoes launches bombers without reloading, at the club or not', () => {
    for (const rules of [{}, familiarFaces]) {
      const fired = rule('launch-torpedoes', [dictator()], torpedoesFrom('dictator'), rules);
      const { board } = rule('launch-craft', fired.board, craftFrom('dictator', bombers(4)), rules);
      expect(board.ordnance[1].craft).toEqual(bombers(4));
    }
  });

  it('club Orders 2: torpedoes and craft empty separately, and one order reloads both', () => {
    const fired = rule('launch-torpedoes', [dictator()], torpedoesFrom('dictator'), familiarFaces);
    expect(fired.piece('dictator').unloaded).toEqual(['TORPEDOES']);
    const empty = rule('launch-craft', fired.board, craftFrom('dictator', bombers(1)), familiarFaces);
    expect(empty.piece('dictator').unloaded).toEqual(['TORPEDOES', 'ATTACK_CRAFT']);
    const loaded = rule('order', empty.board, reload, familiarFaces, dice('command-check', 2, 3));
    expect(loaded.piece('dictator').unloaded).toBeUndefined();
  });
});

describe('launching in a turn', () => {
  const during = (side, phase) => ({ ships: [lunar(), ship('murder', 70, 20)], turn: turnOf(side, phase) });

  it("belongs to the ship's own Shooting Phase", () => {
    const refused = (board) => codesOf(refusal('launch-torpedoes', board, torpedoesFrom('lunar')));
    expect(refused(during('imperial', 'ORDNANCE'))).toEqual(['WRONG_PHASE']);
    expect(refused(during('chaos', 'SHOOTING'))).toEqual(['WRONG_SIDE']);
  });

  it('moves the turn past direct fire', () => {
    const { board } = rule('launch-torpedoes', during('imperial', 'SHOOTING'), torpedoesFrom('lunar'));
    expect(board.turn.stage).toBe('LAUNCHES');
  });
});
