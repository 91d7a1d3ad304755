import { choose, dice, familiarFaces, houseRule, issuesOf, refusal, rule, ship } from '../support/bfg.js';
import {
  boats,
  bombers,
  codesOf,
  enemyWave,
  fighters,
  flyAt,
  misses,
  noCriticals,
  torpedoBombers,
  wave,
} from '../support/bfg-ordnance.js';

const against = (target, craft, more) => ({ ships: [target], ordnance: [wave(craft, 50, 25, more)] });
const murder = ship('murder', 50, 40, 90);
const devastation = ship('devastation', 50, 40, 90);
const attacksIn = (ruling) => ruling.stepsFor('bomber-hit')[0].faces.length;

describe('bombers', () => {
  it('case 25: two bombers make D6 − 2 attacks each on a Murder, never fewer than none, and are spent', () => {
    const script = [
      dice('turret-hit', 1, 3),
      dice('bomber-attacks', 5, 2),
      dice('bomber-hit', 5, 4, 6),
      noCriticals(2),
    ];
    const ruling = flyAt('murder', against(murder, bombers(2)), ...script);
    expect([ruling.piece('murder').damage, ruling.piece('wave').state]).toEqual([2, 'DESTROYED']);
  });

  it("takes nothing from one bomber's attacks for another's bad roll", () => {
    const script = [misses('turret-hit', 2), dice('bomber-attacks', 1, 5), misses('bomber-hit', 3)];
    expect(attacksIn(flyAt('murder', against(murder, bombers(2)), ...script))).toBe(3);
  });

  it('strike the lowest armour, even from ahead', () => {
    const board = against(ship('lunar', 50, 40, 180), bombers(1), { side: 'chaos' });
    const script = [misses('turret-hit', 2), dice('bomber-attacks', 3), dice('bomber-hit', 5), noCriticals(1)];
    expect(flyAt('lunar', board, ...script).piece('lunar').damage).toBe(1);
  });

  it("face half of a crippled ship's turrets, in both ways", () => {
    const script = [misses('turret-hit', 2), dice('bomber-attacks', 6), misses('bomber-hit', 4)];
    expect(attacksIn(flyAt('devastation', against({ ...devastation, damage: 4 }, bombers(1)), ...script))).toBe(4);
  });

  it('cannot fly through one enemy to reach another, but pass friends', () => {
    const ships = [murder, ship('lunar', 50, 30), ship('carnage', 50, 35)];
    const ruling = flyAt('murder', { ships, ordnance: [wave(bombers(1), 50, 25)] }, dice('turret-hit', 4, 1));
    expect(ruling.stepsFor('turret-hit')).toMatchObject([{ unit: 'carnage' }]);
  });
});

describe('turret suppression', () => {
  const threeDown = dice('turret-hit', 4, 5, 6);
  const escorted = (bombing, escorting) => against(devastation, [...bombers(bombing), ...fighters(escorting)]);

  it('case 26: five fighters add only three attacks to three bombers', () => {
    const script = [threeDown, dice('bomber-attacks', 6, 4, 2), misses('bomber-hit', 7)];
    expect(attacksIn(flyAt('devastation', escorted(3, 5), ...script))).toBe(7);
  });

  it('case 27: four fighters add four attacks to four bombers, though three are shot down', () => {
    const script = [threeDown, dice('bomber-attacks', 1, 2, 3, 6), misses('bomber-hit', 7)];
    expect(attacksIn(flyAt('devastation', escorted(4, 4), ...script))).toBe(7);
  });

  it('is capped by the turrets instead, with suppression-cap: TURRETS', () => {
    const capped = houseRule({ set: { 'suppression-cap': 'TURRETS' } });
    const script = [capped, threeDown, dice('bomber-attacks', 1, 2, 3, 6), misses('bomber-hit', 6)];
    const ruling = flyAt('devastation', escorted(4, 4), ...script);
    expect([attacksIn(ruling), ruling.houseRules]).toEqual([6, ['house']]);
  });

  it('gives nothing when no bomber survives', () => {
    expect(flyAt('devastation', escorted(1, 2), threeDown).piece('devastation').damage).toBe(0);
  });

  it('gives nothing for a fighter that was intercepted, and the smaller wave still reaches the ship', () => {
    const ordnance = [wave([...bombers(2), ...fighters(2)], 50, 25), enemyWave(fighters(2), 50, 33)];
    const script = [misses('turret-hit', 2), dice('bomber-attacks', 3, 3), misses('bomber-hit', 2)];
    expect(attacksIn(flyAt('murder', { ships: [murder], ordnance }, ...script))).toBe(2);
  });
});

describe('assault boats and fighters', () => {
  it('make a raid for each boat that the turrets leave', () => {
    const ruling = flyAt('murder', against(murder, boats(3)), dice('turret-hit', 4, 1), dice('hit-and-run', 1, 4));
    expect(ruling.piece('murder')).toMatchObject({ damage: 0, criticals: ['PORT_ARMAMENT_DAMAGED'] });
    expect(ruling.piece('wave').state).toBe('DESTROYED');
  });

  it("let the wave's owner choose between boats and bombers for the turrets to take", () => {
    const script = [dice('turret-hit', 4, 1), choose('craft-lost', 'BOMBER'), dice('hit-and-run', 4)];
    const ruling = flyAt('murder', against(murder, ['ASSAULT_BOAT', 'BOMBER']), ...script);
    expect(ruling.piece('murder').criticals).toEqual(['PORT_ARMAMENT_DAMAGED']);
  });

  it('leave fighters alone with a ship unharmed, and still in play', () => {
    expect(flyAt('murder', against(murder, fighters(2))).piece('wave')).toMatchObject({
      state: 'IN_PLAY',
      craft: fighters(2),
    });
  });
});

describe('moving a wave', () => {
  const alone = (craft) => against(ship('murder', 150, 100), craft);
  const by = (...points) => ({ ordnance: 'wave', path: points.map(([x, y]) => ({ x, y })) });

  it('follows any path up to its speed', () => {
    const ruling = rule('move-ordnance', alone(fighters(1)), by([50, 45], [60, 45]));
    expect([ruling.outcome.distance, ruling.piece('wave').x]).toEqual([30, 60]);
    expect(refusal('move-ordnance', alone(fighters(1)), by([50, 45], [61, 45]))).toMatchObject([
      { code: 'TOO_FAR', measured: 31, allowed: 30 },
    ]);
  });

  it('stops short of a goal that is too far off', () => {
    expect(flyAt('murder', against(ship('murder', 50, 80), bombers(2))).piece('wave')).toMatchObject({ x: 50, y: 45 });
  });

  it('club Ordnance 2: fighters in the wave do not carry a bomber past its own 20 cm', () => {
    expect(refusal('move-ordnance', alone(['FIGHTER', 'BOMBER']), by([50, 46]), familiarFaces)).toMatchObject([
      { code: 'TOO_FAR', measured: 21, allowed: 20 },
    ]);
  });

  it('may leave its slow markers behind, as a wave of their own', () => {
    const { board } = rule('move-ordnance', alone(['FIGHTER', 'BOMBER']), { ...by([50, 55]), leave: ['BOMBER'] });
    expect(board.ordnance).toMatchObject([
      { craft: ['FIGHTER'], y: 55 },
      { craft: ['BOMBER'], y: 25 },
    ]);
  });

  it('takes its speed from the attack-craft table', () => {
    const faster = houseRule({ tables: { 'attack-craft': { BOMBER: { speed: 25 } } } });
    const ruling = rule('move-ordnance', alone(bombers(1)), by([50, 50]), faster);
    expect([ruling.outcome.distance, ruling.houseRules]).toEqual([25, ['house']]);
  });

  it('club Ordnance 1: four markers fly as a block 4 cm across, not as a line of 8', () => {
    const ruling = rule('move-ordnance', against(ship('murder', 53.8, 35), bombers(4)), by([50, 45]), familiarFaces);
    expect(ruling.piece('wave')).toMatchObject({ y: 45, craft: bombers(4) });
  });

  it('club Ordnance 3: when one marker of four clips a base, all four attack', () => {
    const script = [
      familiarFaces,
      misses('turret-hit', 2),
      dice('bomber-attacks', 3, 3, 3, 3),
      misses('bomber-hit', 4),
    ];
    const ruling = rule('move-ordnance', against(ship('murder', 53.5, 35), bombers(4)), by([50, 45]), ...script);
    expect(attacksIn(ruling)).toBe(4);
  });

  it.each([
    [{ turn: 10 }, '/action/turn'],
    [{ towards: 'wave' }, '/action/towards'],
    [{ towards: 'wave', patrol: 'murder' }, '/action/towards'],
    [{ leave: fighters(2) }, '/action/leave'],
    [{ leave: bombers(1) }, '/action/leave'],
  ])('rejects %j', (order, pointer) => {
    const issues = issuesOf(() => rule('move-ordnance', alone(fighters(2)), { ordnance: 'wave', ...order }));
    expect(issues).toMatchObject([{ pointer }]);
  });
});

describe('torpedo bombers', () => {
  const release = { ordnance: 'wave', release: 0 };
  const oneHitOfFour = [misses('turret-hit', 2), dice('torpedo-hit', 5, 1, 1, 1), noCriticals(1)];

  it('become a salvo of strength 2 each, which is gone after its one move', () => {
    const ruling = rule('move-ordnance', against(murder, torpedoBombers(2)), release, ...oneHitOfFour);
    expect([ruling.piece('murder').damage, ruling.piece('wave').state]).toEqual([1, 'DESTROYED']);
  });

  it('do not lose their salvo to the escort that they leave behind', () => {
    const board = against(murder, ['FIGHTER', ...torpedoBombers(2)]);
    const ruling = rule('move-ordnance', board, { ...release, leave: ['FIGHTER'] }, ...oneHitOfFour);
    expect(ruling.piece('murder').damage).toBe(1);
    expect(ruling.board.ordnance[1]).toMatchObject({ craft: ['FIGHTER'], state: 'IN_PLAY' });
  });

  it('cannot release in the phase of their launch, and do nothing on contact', () => {
    const board = against(murder, torpedoBombers(2), { justLaunched: true });
    expect(codesOf(refusal('move-ordnance', board, release))).toEqual(['CANNOT_RELEASE']);
    expect(flyAt('murder', board).piece('wave').craft).toEqual(torpedoBombers(2));
  });
});
