import { asking, choose, dice, houseRule, ship } from '../support/bfg.js';
import {
  batteries,
  diceOf,
  feature,
  firer,
  gunship,
  lances,
  marker,
  misses,
  refusedShot,
  share,
  shoot,
  shootingPhase,
  shot,
  toStarboard,
  tryToShoot,
} from '../support/bfg-gunnery.js';

const near = toStarboard('lunar', 18);
const far = toStarboard('gothic', 28);
const atFar = shot('murder', 'gothic', 'starboard-batteries');
const passes = dice('priority-test', 3, 4);
const fails = dice('priority-test', 4, 4);
const targets = ({ outcome }) => outcome.volleys.map(({ target }) => target);

describe('target priority', () => {
  it('a Leadership test lets a ship fire past the nearest enemy', () => {
    expect(targets(shoot([firer('murder'), near, far], atFar, passes, misses('battery-hit', 7)))).toEqual(['gothic']);
  });

  it('after a failure it fires at the nearest, with the dice for that', () => {
    const board = [firer('murder'), toStarboard('lunar', 12), far];
    expect(targets(shoot(board, atFar, fails, misses('battery-hit', 9)))).toEqual(['lunar']);
  });

  it("the test takes neither of a command check's modifiers", () => {
    const board = { ships: [firer('murder'), near, far], blastMarkers: [marker(87.15, 60)] };
    expect(tryToShoot(board, atFar, passes).stepsFor('priority-test')).toMatchObject([{ needed: 7 }]);
    const lockedOn = [firer('murder'), { ...near, order: 'LOCK_ON' }, far];
    expect(tryToShoot(lockedOn, atFar, passes).stepsFor('priority-test')).toMatchObject([{ needed: 7 }]);
  });

  it.each([
    ['a hulk', { ships: [ship('lunar', 105, 66, 0, { state: 'DRIFTING_HULK' })] }],
    ['an enemy in another arc', { ships: [ship('lunar', 80, 60)] }],
    ['an enemy behind a moon', { ships: [ship('lunar', 105, 70)], terrain: [feature('MOON', 99, 66, 2)] }],
    ['an enemy just as far', { ships: [ship('lunar', 90 + 22.4, 60 + 16.8)] }],
    ['ordnance', { ordnance: [{ id: 'salvo', side: 'imperial', kind: 'TORPEDOES', strength: 6, x: 100, y: 60 }] }],
  ])('%s calls for no test', (_, more) => {
    expect(diceOf({ ...more, ships: [firer('murder'), far, ...(more.ships ?? [])] }, atFar)).toBe(7);
  });

  it('firing at a hulk past a live enemy does', () => {
    const board = [firer('murder'), near, { ...far, state: 'DRIFTING_HULK' }];
    expect(tryToShoot(board, atFar).pending.for).toBe('priority-test');
  });

  it('ordnance competes only with ordnance', () => {
    const salvo = (id, x) => ({ id, side: 'imperial', kind: 'TORPEDOES', strength: 6, x, y: 62 });
    const board = { ships: [firer('murder'), near], ordnance: [salvo('first', 112), salvo('second', 116)] };
    expect(tryToShoot(board, shot('murder', 'first', 'starboard-batteries')).pending.for).toBe('battery-hit');
    expect(tryToShoot(board, shot('murder', 'second', 'starboard-batteries')).pending.for).toBe('priority-test');
  });

  it('after a failure the firer picks among equally near enemies', () => {
    const board = [firer('murder'), ship('lunar', 108, 64, 270), ship('dictator', 108, 56, 270), far];
    expect(tryToShoot(board, atFar, fails, asking).pending).toMatchObject({ for: 'nearest-target', side: 'chaos' });
    expect(targets(shoot(board, atFar, fails, choose('nearest-target', 'dictator'), misses('battery-hit', 7)))).toEqual(
      ['dictator'],
    );
  });

  it.each([
    [passes, 'gothic'],
    [fails, 'lunar'],
  ])('one test stands for the whole phase', (test, target) => {
    const ships = [gunship([lances(1), batteries(2)]), near, far];
    const first = shot('gunship', 'gothic', 'starboard-lances');
    const { board } = shoot({ ships, turn: shootingPhase('chaos') }, first, test, misses('lance-hit', 1));
    expect(targets(shoot(board, shot('gunship', 'gothic', 'starboard-batteries'), misses('battery-hit', 1)))).toEqual([
      target,
    ]);
  });

  it('once the nearest is destroyed, other weapons take the next with no test', () => {
    const board = [gunship([lances(2), batteries(2)]), toStarboard('sword', 10), far];
    const shots = [shot('gunship', 'sword', 'starboard-lances'), shot('gunship', 'gothic', 'starboard-batteries')];
    expect(targets(shoot(board, shots, dice('lance-hit', 4, 4), misses('battery-hit', 1)))).toEqual([
      'sword',
      'gothic',
    ]);
  });

  it('priority-scope frees a weapon that cannot bear on the very nearest', () => {
    const board = [firer('murder'), ship('sword', 80, 60), near, far];
    expect(tryToShoot(board, atFar).pending.for).toBe('priority-test');
    const ruling = shoot(
      board,
      atFar,
      houseRule({ set: { 'priority-scope': 'WHOLE_SHIP' } }),
      misses('battery-hit', 7),
    );
    expect(targets(ruling)).toEqual(['gothic']);
    expect(ruling.houseRules).toEqual(['house']);
  });
});

describe('a nearest enemy on the line between two arcs', () => {
  const ships = [firer('murder'), ship('lunar', 100, 70, 225), far, ship('dictator', 90, 88)];
  const ahead = shot('murder', 'dictator', 'prow-lances');
  const asksFor = (board, shots, ...script) => tryToShoot(board, shots, ...script).pending.for;

  it('may be counted out of either arc', () => {
    expect(asksFor(ships, atFar)).toBe('battery-hit');
    expect(asksFor(ships, ahead)).toBe('lance-hit');
  });

  it('but not out of both', () => {
    expect(targets(shoot(ships, [atFar, ahead], misses('battery-hit', 7), fails, misses('lance-hit', 2)))).toEqual([
      'gothic',
      'lunar',
    ]);
    const { board } = shoot({ ships, turn: shootingPhase('chaos') }, ahead, misses('lance-hit', 2));
    expect(asksFor(board, atFar)).toBe('priority-test');
  });

  it('nor out of the arc in which it is fired at', () => {
    expect(asksFor(ships, [atFar, share('murder', 'lunar', 'starboard-batteries', 5)])).toBe('priority-test');
    expect(asksFor(ships, [atFar, shot('murder', 'lunar', 'prow-lances')], misses('battery-hit', 7))).toBe('lance-hit');
  });
});

describe('splitting fire', () => {
  const split = (first, second, shooter = 'murder') => [
    share(shooter, 'lunar', 'starboard-batteries', first),
    share(shooter, 'gothic', 'starboard-batteries', second),
  ];
  const board = (more) => [firer('murder', more), near, far];

  it('each share is looked up alone', () => {
    expect(shoot(board(), split(6, 4), passes, misses('battery-hit', 7)).outcome.volleys).toMatchObject([
      { target: 'lunar', dice: 4 },
      { target: 'gothic', dice: 3 },
    ]);
  });

  it('a shot without a share takes what the others leave', () => {
    const shots = [shot('murder', 'lunar', 'starboard-batteries'), share('murder', 'gothic', 'starboard-batteries', 2)];
    expect(shoot(board(), shots, passes, misses('battery-hit', 7)).outcome.volleys).toMatchObject([
      { dice: 6 },
      { dice: 1 },
    ]);
  });

  it('a failed test brings the shares back together', () => {
    // Firepower 10 is 7 dice, where 5 and 5 would be 8.
    expect(shoot(board(), split(5, 5), fails, misses('battery-hit', 7)).outcome.volleys).toMatchObject([
      { target: 'lunar', dice: 7 },
    ]);
  });

  it('shares cannot exceed the firepower', () => {
    expect(refusedShot(board(), split(6, 5))).toMatchObject([{ code: 'SPLIT_TOO_STRONG', measured: 5, allowed: 4 }]);
  });

  it('halving comes first', () => {
    expect(refusedShot(board({ order: 'BURN_RETROS' }), split(3, 3))).toMatchObject([
      { code: 'SPLIT_TOO_STRONG', measured: 3, allowed: 2 },
    ]);
  });

  it('the nearer target takes the shorter guns', () => {
    const ships = [firer('carnage'), near, toStarboard('gothic', 50)];
    expect(shoot(ships, split(6, 4, 'carnage'), passes, misses('battery-hit', 6)).outcome.volleys).toMatchObject([
      { dice: 4 },
      { dice: 2 },
    ]);
    expect(refusedShot(ships, split(5, 5, 'carnage'))).toMatchObject([
      { code: 'SPLIT_TOO_STRONG', measured: 5, allowed: 4 },
    ]);
  });

  it('one kind of weapon never makes two shots at one target', () => {
    const half = share('murder', 'lunar', 'starboard-batteries', 5);
    expect(refusedShot(board(), [half, half])).toMatchObject([{ code: 'SPLIT_AT_ONE_TARGET' }]);
    const shots = ['starboard-batteries', 'prow-batteries'].map((weapon) => shot('carnage', 'lunar', weapon));
    expect(refusedShot([firer('carnage'), near], shots)).toMatchObject([{ code: 'SPLIT_AT_ONE_TARGET' }]);
  });

  it('with a turn, a weapon keeps only what it has not fired', () => {
    const [first] = split(6, 4);
    const after = shoot({ ships: board(), turn: shootingPhase('chaos') }, first, misses('battery-hit', 4)).board;
    expect(refusedShot(after, shot('murder', 'lunar', 'starboard-batteries'))).toMatchObject([
      { code: 'SPLIT_AT_ONE_TARGET' },
    ]);
    const spent = shoot(after, atFar, passes, misses('battery-hit', 3)).board;
    expect(refusedShot(spent, atFar)).toMatchObject([{ code: 'WEAPON_SPENT' }]);
  });

  it('without a turn, nothing is remembered', () => {
    const fire = shot('murder', 'lunar', 'starboard-batteries');
    expect(diceOf(shoot(board(), fire, misses('battery-hit', 7)).board, fire)).toBe(7);
  });

  it('a shot at a ship that an earlier shot destroyed is lost', () => {
    const ships = [gunship([lances(2), batteries(6)]), toStarboard('sword', 22)];
    const shots = ['starboard-lances', 'starboard-batteries'].map((weapon) => shot('gunship', 'sword', weapon));
    const ruling = shoot(ships, shots, dice('lance-hit', 4, 4));
    expect(ruling.outcome.volleys).toHaveLength(1);
    expect(ruling.steps.at(-1).rule).toBe('lost-fire');
  });
});
