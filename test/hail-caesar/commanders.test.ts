/** Commanders: moving, joining, and what may befall them. */
import {
  attempt,
  blue,
  choose,
  codesOf,
  commander,
  dice,
  faces,
  houseRule,
  red,
  refusal,
  rule,
} from '../support/hail-caesar.js';

const a = (more) => red('a', 'medium-infantry', 30, 20, more);
const WITH_A = { joined: 'a' };

describe('moving', () => {
  const board = (more) => ({ units: [a(), blue('b', 'warband', 30, 30)], commanders: [commander(30, 10, more)] });
  const to = (x, y) => ({ commander: 'legate', to: { x, y } });

  it('he goes up to 24"', () => {
    const ruling = rule('move-commander', board(), to(49.2, 24.4));
    expect([ruling.outcome.distance, ruling.piece('legate')]).toMatchObject([24, { x: 49.2, y: 24.4 }]);
    expect(refusal('move-commander', board(), to(54.1, 10))).toMatchObject([
      { code: 'TOO_FAR', measured: 24.1, allowed: 24 },
    ]);
  });

  it.each([{ 'commander-move': 36 }, { 'distance-scale': 1.5 }])('under %j he goes 36"', (set) => {
    expect(rule('move-commander', board(), to(66, 10), houseRule({ set })).houseRules).toEqual(['house']);
  });

  it('he joins a unit by reaching its edge, goes with it, and leaves it by moving', () => {
    const joined = rule('move-commander', board({ x: 3, y: 20 }), { commander: 'legate', join: 'a' });
    expect([joined.outcome.distance, joined.piece('legate')]).toMatchObject([24, { joined: 'a', x: 30, y: 20 }]);
    const moved = rule('initiative', joined.board, { unit: 'a', path: [{ forward: -6 }] });
    expect(moved.piece('legate').y).toBe(14);
    expect(rule('move-commander', moved.board, to(30, 5)).piece('legate').joined).toBeUndefined();
  });

  it('he may stop on the edge of the table, but not off it, in an enemy or in impassable ground', () => {
    const terrain = [
      {
        id: 'lake',
        kind: 'IMPASSABLE',
        outline: [
          { x: 40, y: 5 },
          { x: 50, y: 5 },
          { x: 45, y: 15 },
        ],
      },
    ];
    rule('move-commander', board(), to(30, 0));
    for (const action of [to(30, -0.0000005), to(30, 30), to(45, 8), { commander: 'legate', join: 'b' }]) {
      expect(codesOf(refusal('move-commander', { ...board(), terrain }, action))).toEqual(['BAD_PLACE']);
    }
  });

  it('he may join a melee, and may not leave it', () => {
    const melee = { units: [a(), blue('b', 'warband', 30, 22)], commanders: [commander(30, 10)] };
    const joined = rule('move-commander', melee, { commander: 'legate', join: 'a' });
    expect(codesOf(refusal('move-commander', joined.board, to(30, 10)))).toEqual(['ENGAGED']);
  });

  it('a dead man does not move', () => {
    expect(codesOf(refusal('move-commander', board({ state: 'DESTROYED' }), to(30, 5)))).toEqual(['NOT_IN_PLAY']);
  });
});

const risking = (...rolled) => dice('commander-risk', ...rolled);
const fate = (face) => dice('commander-fate', face);
const fateOf = (ruling) => {
  const { state, wounded } = ruling.piece('legate');
  return state === 'IN_PLAY' ? (wounded ? 'WOUNDED' : 'UNHURT') : state;
};

/** Archers cause one casualty on his unit. */
const ONE_CASUALTY = [dice('to-hit', 4, 1, 1), dice('morale-save', 1)];
const SHOTS = { shots: [{ shooter: 'b', target: 'a' }] };
const underFire = (casualties, more, ...friends) => ({
  units: [a({ casualties }), blue('b', 'medium-archers', 30, 32), ...friends],
  commanders: [commander(30, 20, { ...WITH_A, ...more })],
});

describe('when shooting shakes his unit', () => {
  const shaken = (more, ...script) =>
    rule('shoot', underFire(5, more), SHOTS, ...ONE_CASUALTY, dice('break-test', 6, 6), ...script);

  it.each([
    [3, 'DESTROYED'],
    [4, 'WOUNDED'],
    [6, 'WOUNDED'],
  ])('12 and then %i leave him %s', (face, expected) => {
    expect(fateOf(shaken({}, risking(6, 6), fate(face)))).toBe(expected);
  });

  it('11 misses him', () => {
    expect(fateOf(shaken({}, risking(5, 6)))).toBe('UNHURT');
  });

  it('he runs no risk if it is not shaken, or was already', () => {
    rule('shoot', underFire(4), SHOTS, ...ONE_CASUALTY);
    rule('shoot', underFire(6), SHOTS, ...ONE_CASUALTY, dice('break-test', 6, 6));
  });

  it('the roll is asked of his own side', () => {
    const { pending } = attempt('shoot', underFire(5), SHOTS, ...ONE_CASUALTY);
    expect(pending).toMatchObject({ for: 'commander-risk', unit: 'legate', side: 'red', count: 2 });
  });

  it('a second wound kills', () => {
    expect(fateOf(shaken({ wounded: true }, risking(6, 6), fate(5)))).toBe('DESTROYED');
  });

  it.each([
    [{ set: { 'commander-hit-on': 10 } }, {}, [4, 6], 'WOUNDED'],
    [{ set: { 'second-wound-kills': false } }, { wounded: true }, [6, 6], 'WOUNDED'],
    [{ tables: { 'commander-fates': { 6: { shooting: 'KILLED' } } } }, {}, [6, 6], 'DESTROYED'],
  ])('under %j', (effects, more, rolled, expected) => {
    const ruling = shaken(more, risking(...rolled), fate(6), houseRule(effects));
    expect([fateOf(ruling), ruling.houseRules]).toEqual([expected, ['house']]);
  });

  describe('and he is killed', () => {
    const successorOf = (more, ...script) => shaken(more, risking(6, 6), fate(1), ...script).board.commanders[1];

    it('a successor stands behind the unit, as general if he was, with 1 less leadership', () => {
      const successor = successorOf({ general: true, leadership: 9, attacks: 6, wounded: true });
      expect(successor).toMatchObject({ general: true, leadership: 8, wounded: false, x: 30, y: 19 });
      expect([successor.joined, successor.attacks]).toEqual([undefined, undefined]);
    });

    it('leadership never falls below 1', () => {
      expect(successorOf({ leadership: 1 }).leadership).toBe(1);
    });

    it('a club may change what the succession costs', () => {
      const ruling = shaken({}, risking(6, 6), fate(1), houseRule({ set: { 'successor-leadership': -2 } }));
      expect([ruling.board.commanders[1].leadership, ruling.houseRules]).toEqual([6, ['house']]);
    });

    it('the successor gives the orders', () => {
      const { board } = shaken({}, risking(6, 6), fate(1));
      const ruling = rule(
        'order',
        board,
        { units: [{ unit: 'a', path: [{ forward: -6 }] }] },
        dice('order-test', 4, 4),
      );
      expect(ruling.stepsFor('order-test')).toMatchObject([{ needed: 7, passed: false }]);
    });
  });
});

describe('in melee', () => {
  const board = { units: [a(), blue('b', 'medium-infantry', 30, 22)], commanders: [commander(30, 20, WITH_A)] };
  const fight = (attacks, ...script) =>
    rule(
      'fight',
      board,
      { unit: 'a' },
      choose('commander-attacks', String(attacks)),
      dice('to-hit', ...faces(12 + attacks)),
      ...script,
    );

  it.each([
    [1, [5, 6], [6, 6]],
    [2, [5, 5], [5, 6]],
    [3, [4, 5], [5, 5]],
  ])('with %i attacks %j misses him, and %j hits', (attacks, miss, hit) => {
    expect(fateOf(fight(attacks, risking(...miss)))).toBe('UNHURT');
    expect(fateOf(fight(attacks, risking(...hit), fate(3)))).toBe('DESTROYED');
  });
});

describe('when his unit breaks', () => {
  /** Its near flank is `inches` from him. */
  const friend = (inches, more) => red('c', 'warband', 33 + inches, 20, more);
  const broken = (friends, ...script) =>
    rule('shoot', underFire(6, {}, ...friends), SHOTS, ...ONE_CASUALTY, dice('break-test', 1, 1), ...script);

  it.each([
    [2, 'DESTROYED'],
    [3, 'WOUNDED'],
    [4, 'WOUNDED'],
    [5, 'UNHURT'],
  ])('12 and then %i leave him %s', (face, expected) => {
    expect(fateOf(broken([friend(10)], risking(6, 6), fate(face)))).toBe(expected);
  });

  it('he flees to the nearest unit of his own division, up to 24" away', () => {
    const stranger = red('d', 'warband', 20, 20, { division: 'left' });
    expect(broken([stranger, friend(24)], risking(1, 1)).piece('legate')).toMatchObject({ joined: 'c', x: 57 });
  });

  it('beyond that he is captured, and replaced there', () => {
    expect(broken([friend(24.1)], risking(1, 1)).board.commanders).toMatchObject([
      { state: 'CAPTURED' },
      { leadership: 7, x: 57.1, y: 19 },
    ]);
    const slowed = broken([friend(13)], risking(1, 1), houseRule({ set: { 'commander-move': 12 } }));
    expect([fateOf(slowed), slowed.houseRules]).toEqual(['CAPTURED', ['house']]);
  });

  it('nobody succeeds to a division that has no units', () => {
    expect(broken([], risking(1, 1)).board.commanders).toMatchObject([{ state: 'CAPTURED' }]);
  });
});
