import { completeStats } from '../../src/systems/bfg/model/stats.js';
import { attempt, dice, houseRule, issuesOf, rule, ship } from '../support/bfg.js';
import { profiles } from '../../src/systems/bfg/profiles.js';
import { firer, lanceHits, misses, refusedShot, shoot, shot, stepOf, toStarboard } from '../support/bfg-gunnery.js';

const statsOf = (id) => completeStats(profiles.rows[id]);

/** A weapon as a ship sheet lists it: range or speed / strength, then its arcs. */
function listing({ id, kind, range, speed, strength, arcs, craft, traits }) {
  const where = arcs.map((arc) => arc[0]).join('');
  if (kind === 'LAUNCH_BAYS') return `${id} ${strength} ${craft.join('+')}`;
  if (kind === 'NOVA_CANNON') return `${id} ${where}`;
  return [id, `${kind === 'TORPEDOES' ? speed : range}/${strength}`, where, ...traits].join(' ');
}

const eachSide = (weapon) => [`port-${weapon} L`, `starboard-${weapon} R`];
const bays = (craft) => [`port-launch-bays 2 ${craft}`, `starboard-launch-bays 2 ${craft}`];

describe('the catalogue', () => {
  it.each([
    ['lunar', 180, 'CRUISER', 8, 20, 45, 2, 6, 5, 2],
    ['lunar-nova-cannon', 200, 'CRUISER', 8, 20, 45, 2, 6, 5, 2],
    ['gothic', 180, 'CRUISER', 8, 20, 45, 2, 6, 5, 2],
    ['dictator', 220, 'CRUISER', 8, 20, 45, 2, 6, 5, 3],
    ['dominator', 190, 'CRUISER', 8, 20, 45, 2, 6, 5, 2],
    ['sword', 35, 'ESCORT', 1, 25, 90, 1, 5, 5, 2],
    ['cobra', 30, 'ESCORT', 1, 30, 90, 1, 4, 4, 1],
    ['carnage', 180, 'CRUISER', 8, 25, 45, 2, 5, 5, 2],
    ['murder', 170, 'CRUISER', 8, 25, 45, 2, 5, 5, 2],
    ['devastation', 190, 'CRUISER', 8, 25, 45, 2, 5, 5, 3],
    ['dauntless', 110, 'CRUISER', 6, 25, 90, 1, 5, 5, 1],
    ['torture', 210, 'CRUISER', 6, 35, 90, 0, 5, 5, 0],
  ])('%s has its published figures', (id, points, type, hits, speed, turn, shields, frontArmour, armour, turrets) => {
    const figures = { points, type, hits, speed, turn, shields, frontArmour, armour, turrets };
    expect(statsOf(id)).toMatchObject({
      ...figures,
      rearArmour: armour,
      baseSize: 32,
      allAheadFullDice: id === 'dauntless' ? 5 : 4,
    });
  });

  it.each([
    ['shadow', 210],
    ['eclipse', 250],
  ])('%s has its published figures', (id, points) => {
    const sailSpeeds = { front: 10, rear: 20, side: 25 };
    expect(statsOf(id)).toMatchObject({
      points,
      type: 'CRUISER',
      hits: 6,
      sailSpeeds,
      shields: 0,
      armour: 4,
      frontArmour: 4,
      turrets: 0,
    });
  });

  it.each([
    ['lunar', [...eachSide('lances 30/2'), ...eachSide('batteries 30/6'), 'prow-torpedoes 30/6 F']],
    ['lunar-nova-cannon', [...eachSide('lances 30/2'), ...eachSide('batteries 30/6'), 'prow-nova-cannon F']],
    ['gothic', [...eachSide('lances 30/4'), 'prow-torpedoes 30/6 F']],
    ['dictator', [...bays('FIGHTER+BOMBER'), ...eachSide('batteries 30/6'), 'prow-torpedoes 30/6 F']],
    ['dominator', [...eachSide('batteries 30/12'), 'prow-nova-cannon F']],
    ['sword', ['prow-batteries 30/4 LFR']],
    ['cobra', ['prow-batteries 30/1 LFR', 'prow-torpedoes 30/2 F']],
    ['carnage', [...eachSide('batteries 45/6'), ...eachSide('batteries 60/4'), 'prow-batteries 60/6 LFR']],
    ['murder', [...eachSide('batteries 45/10'), 'prow-lances 60/2 F']],
    ['devastation', [...bays('FIGHTER+BOMBER+ASSAULT_BOAT'), ...eachSide('lances 60/2'), 'prow-batteries 30/6 LFR']],
    ['shadow', ['prow-batteries 30/12 F', 'keel-torpedoes 30/4 F']],
    ['eclipse', ['prow-lances 30/2 F PULSAR', 'keel-launch-bays 4 FIGHTER+BOMBER']],
    ['dauntless', [...eachSide('batteries 30/4'), 'prow-lances 30/3 F']],
    ['torture', ['prow-batteries 30/12 F']],
  ])('%s has its published weapons', (id, weapons) => {
    expect(statsOf(id).weapons.map(listing).sort()).toEqual(weapons.sort());
  });

  it.each([
    [['murder', 'carnage', 'devastation'], ['CHAOS']],
    [
      ['shadow', 'eclipse'],
      ['ELDAR', 'HOLOFIELD'],
    ],
    [['torture'], ['DARK_ELDAR', 'SHADOWFIELD']],
  ])('%j are %j', (ids, specialRules) => {
    for (const id of ids) expect(profiles.rows[id].specialRules).toEqual(specialRules);
  });
});

describe("a club's profiles", () => {
  const changed = (rows) => houseRule({ tables: { profiles: rows } });
  const named = [{ houseRule: 'house' }];

  it('changed armour is named in the roll to hit', () => {
    const board = [firer('murder'), toStarboard('lunar', 22, 'abeam')];
    const fire = shot('murder', 'lunar', 'starboard-batteries');
    const ruling = shoot(board, fire, changed({ lunar: { armour: 6 } }), dice('battery-hit', 5, 5, 5, 5));
    expect(ruling.stepsFor('battery-hit')).toMatchObject([{ needed: 6, successes: 0, sources: named }]);
  });

  it('changed shields are named in their step', () => {
    const ruling = lanceHits(3, toStarboard('lunar', 22), {}, changed({ lunar: { shields: 3 } }));
    expect(ruling.piece('lunar').damage).toBe(0);
    expect(stepOf(ruling, 'shields').sources).toMatchObject(named);
  });

  it("a ship's own stats override the club's, which is then not named", () => {
    const lunar = toStarboard('lunar', 22, 'closing', { stats: { shields: 1 } });
    const ruling = lanceHits(1, lunar, {}, changed({ lunar: { shields: 0 } }));
    expect(ruling.piece('lunar').damage).toBe(0);
    expect(ruling.houseRules).toEqual([]);
  });

  it('a shortened weapon is named in the refusal', () => {
    const rules = changed({
      murder: { weapons: [{ mount: 'STARBOARD', kind: 'BATTERIES', strength: 10, range: 20 }] },
    });
    const fire = shot('murder', 'lunar', 'starboard-batteries');
    expect(refusedShot([firer('murder'), toStarboard('lunar', 22)], fire, rules)).toMatchObject([
      { code: 'OUT_OF_RANGE', measured: 22, allowed: 20, sources: named },
    ]);
  });

  it('a new class can be fielded', () => {
    const weapons = [{ mount: 'DORSAL', kind: 'LANCES', strength: 3, range: 60 }];
    const rules = changed({ monitor: { type: 'CRUISER', hits: 4, armour: 6, weapons } });
    const fire = shot('monitor', 'murder', 'dorsal-lances');
    const ruling = shoot([firer('monitor'), toStarboard('murder', 55)], fire, rules, misses('lance-hit', 3));
    expect(ruling.stepsFor('lance-hit')).toMatchObject([{ sources: named }]);
  });
});

it.each([
  ['end-phase', { side: 'imperial' }, 'damage-control'],
  ['board', { ship: 'lunar', target: 'murder' }, 'boarding-value'],
])('%s credits a house rule that changed the hits which it counts', (id, action, rule) => {
  const ships = [ship('lunar', 90, 60, 0, { criticals: ['FIRE'] }), ship('murder', 90, 63.2, 180)];
  const { steps } = attempt(id, ships, action, houseRule({ tables: { profiles: { lunar: { hits: 10 } } } }), {
    seed: 'a',
  });
  expect(steps.find((step) => step.rule === rule && step.unit === 'lunar').sources).toMatchObject([
    { houseRule: 'house' },
  ]);
});

it.each([
  ['dominator', { weapons: ['PROW', 'AFT'].map((mount) => ({ mount, kind: 'NOVA_CANNON' })) }, 'weapons/1/kind'],
  ['shadow', { turn: 45 }, 'turn'],
])('refuses stats on a %s that would have no effect', (profile, stats, field) => {
  const measure = () => rule('measure', [ship(profile, 50, 50, 0, { stats })], { ship: profile, target: profile });
  expect(issuesOf(measure)).toMatchObject([{ pointer: `/board/ships/0/stats/${field}` }]);
});
