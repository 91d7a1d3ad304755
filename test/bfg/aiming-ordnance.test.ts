import { codesOf } from '../support/bfg-ordnance.js';
import { dice, refusal, rule, ship } from '../support/bfg.js';

describe('the halves of a split salvo', () => {
  const launcher = ship('lunar', 50, 20, 0, {
    stats: { weapons: [{ mount: 'PROW', kind: 'TORPEDOES', strength: 8 }] },
  });
  const split = (...headings) => ({ ship: 'lunar', salvoes: headings.map((heading) => ({ strength: 4, heading })) });
  const launched = (board, action) => rule('launch-torpedoes', board, action).outcome.launched;

  // At 20 cm, 5° is 1.7 cm aside and 10° is 3.5. A salvo touches a small base up to 2.85 cm from its line.
  it('may not both reach one enemy ship', () => {
    const board = [launcher, ship('murder', 50, 40)];
    expect(codesOf(refusal('launch-torpedoes', board, split(-5, 5)))).toEqual(['SPLIT_AT_ONE_TARGET']);
    expect(launched(board, split(0, 10))).toHaveLength(2);
  });

  it('may point at a ship that neither reaches before it moves', () => {
    expect(launched([launcher, ship('murder', 50, 55)], split(-2, 2))).toHaveLength(2);
  });

  it('may point at a ship that a moon shelters', () => {
    const terrain = [{ id: 'moon', kind: 'MOON', circle: { x: 50, y: 30, radius: 2 } }];
    expect(launched({ ships: [launcher, ship('murder', 50, 40)], terrain }, split(-5, 5))).toHaveLength(2);
  });
});

describe('a friendly hulk', () => {
  const hulk = (y) => ship('gothic', 50, y, 0, { state: 'DRIFTING_HULK', damage: 8 });
  const lunar = (more) => ship('lunar', 50, 20, 0, more);
  const abeam = ship('murder', 90, 20);
  const launches = (ships, more) => rule('launch-torpedoes', ships, { ship: 'lunar', ...more }).outcome.launched;

  it('may not be the only thing that torpedoes are pointed at', () => {
    const ships = [lunar(), hulk(40), abeam];
    expect(codesOf(refusal('launch-torpedoes', ships, { ship: 'lunar' }))).toEqual(['FRIENDLY_TARGET']);
    expect(launches(ships, { salvoes: [{ heading: 20 }] })).toHaveLength(1);
  });

  it('may be in the way of torpedoes that lead an enemy', () => {
    expect(launches([lunar(), hulk(40), ship('murder', 70, 70, 270)])).toHaveLength(1);
  });

  it('may be torpedoed by Necrons, and is passed by boarding torpedoes', () => {
    expect(launches([lunar({ specialRules: ['NECRON'] }), hulk(40), abeam])).toHaveLength(1);
    const weapons = [{ mount: 'PROW', kind: 'TORPEDOES', strength: 6, traits: ['BOARDING'] }];
    expect(launches([lunar({ stats: { weapons } }), hulk(40), abeam], { boarding: true })).toHaveLength(1);
  });

  it('may be under a nova template only beside an enemy', () => {
    const ships = [ship('dominator', 50, 20), hulk(60)];
    const shot = { ship: 'dominator', aim: { x: 53, y: 60 } };
    expect(codesOf(refusal('nova-cannon', ships, shot))).toEqual(['FRIENDLY_TARGET']);
    const dealt = [dice('scatter', 6), dice('catastrophic-table', 1, 1)];
    const ruling = rule('nova-cannon', [...ships, ship('murder', 56.5, 60)], shot, ...dealt);
    expect(ruling.outcome.touched).toEqual(['gothic', 'murder']);
  });
});
