import { A, B, fight, heroIn, idle, misses, needed } from '../support/ninth-age-melee.js';
import { asking, attempt, choose, dice, houseRule, red, times } from '../support/ninth-age.js';

const charging = { charging: true };
const beast = { attacks: 0, offensiveSkill: 3, strength: 5, armourPenetration: 0, agility: 1 };
const glancing = (count) => dice('to-wound', ...times(count, 1));
const rolls = (ruling) => ruling.steps.map((step) => step.for).filter((id) => id?.startsWith('to-'));
const fearless = { specialRules: ['UNBREAKABLE', 'FEARLESS'] };

describe('Impact Hits', () => {
  const rams = (stats = {}, more = charging) => A(3, 2, { attacks: 0, impactHits: 'D3+1', ...stats }, more);

  it('come from each model in contact to the front, only on the charge', () => {
    fight([rams(), B(3, 1)], dice('impact-hits', 1, 4, 6), glancing(2 + 3 + 4));
    fight([rams({}, {}), B(3, 1)]);
    fight([rams({}, { ...charging, specialRules: ['UNBREAKABLE'] }), B(2, 1, {}, { x: 22, y: 20, heading: 270 })]);
  });

  it('kill before an Agility of 9 strikes', () => {
    const units = [A(1, 1, { attacks: 0, impactHits: '1' }, charging), B(1, 1, { attacks: 1, agility: 9 })];
    expect(fight(units, dice('to-wound', 4)).piece('A').postCombat).toContain('OVERRUN');
  });

  it.each([
    ['no weapon or Devastating Charge', { weapon: 'halberd', devastatingCharge: { strength: 2 } }, 4],
    ["the mount's Strength", { mount: { ...beast, strength: 4 } }, 3],
    ["the chassis's Strength", { mount: beast, chassis: { strength: 2, armourPenetration: 0 } }, 5],
  ])('have %s', (_, stats, score) => {
    const units = [A(1, 1, { attacks: 0, impactHits: '1', ...stats }, charging), B(1, 1)];
    expect(needed(fight(units, glancing(1)), 'to-wound')).toEqual([score]);
  });

  it('go to one of two units, as the charger chooses', () => {
    const units = [A(1, 1, { attacks: 0, impactHits: '2' }, charging), B(1, 1), idle(red('C', 1, 1, 21, 21.5, 180))];
    expect(attempt('fight', units, { unit: 'A' }, asking).pending).toMatchObject({
      for: 'special-attack-target',
      text: expect.stringContaining('Impact Hits'),
    });
    const ruling = fight(units, choose('special-attack-target', 'C'), glancing(2));
    expect(ruling.stepsFor('to-wound')).toMatchObject([{ target: 'C' }]);
  });
});

describe('Stomp Attacks', () => {
  const ogres = (stats = {}) => A(3, 2, { attacks: 0, height: 'LARGE', ...stats });

  it.each([
    ['one from each Large model in contact', ogres(), B(3, 1), 3],
    ['as many as its stats say', ogres({ stompAttacks: '2' }), B(3, 1), 6],
    ['to the rear too', ogres(), B(3, 1, {}, { y: 18.5, heading: 0 }), 3],
    ['none from a Construct', ogres({ type: 'CONSTRUCT' }), B(3, 1), 0],
    ['none on Large models', ogres(), B(3, 1, { height: 'LARGE', type: 'CONSTRUCT' }), 0],
    ['none on Cavalry', ogres(), B(3, 1, { type: 'CAVALRY' }), 0],
    ['none on what cannot be stomped', ogres(), B(3, 1, {}, { specialRules: ['CANNOT_BE_STOMPED', 'UNBREAKABLE'] }), 0],
  ])('%s', (_, unit, enemy, hits) => {
    fight([unit, enemy], ...(hits > 0 ? [glancing(hits)] : []));
  });

  it("are D6 from a Gigantic model, at its mount's Strength", () => {
    const dragon = A(1, 1, { attacks: 0, height: 'GIGANTIC', mount: beast });
    const ruling = fight([dragon, B(3, 1, {}, fearless)], dice('stomp-hits', 4), glancing(4));
    expect(needed(ruling, 'to-wound')).toEqual([2]);
  });

  it('pass over a mounted Character among few troops', () => {
    const host = B(3, 1, {}, { models: 2 });
    const units = [A(1, 1, { attacks: 0, stompAttacks: '6' }), host, heroIn(host, 'H', { type: 'CAVALRY' })];
    expect(fight(units, glancing(6)).stepsFor('to-wound')).toMatchObject([{ target: 'B' }]);
  });

  it('land together with great weapons', () => {
    const units = [A(1, 1, { attacks: 0, height: 'LARGE' }), B(1, 1, { attacks: 1, weapon: 'great-weapon' })];
    const ruling = fight(units, dice('to-hit', 6), dice('to-wound', 6, 6));
    expect(ruling.board.units.map(({ state }) => state)).toEqual(['DESTROYED', 'DESTROYED']);
    expect(ruling.outcome.winner).toBeUndefined();
  });

  it('follow and credit the table of Heights', () => {
    const club = houseRule({ tables: { heights: { LARGE: { stomp: '2' } } } });
    expect(fight([ogres(), B(3, 1)], glancing(6), club).houseRules).toEqual(['house']);
  });
});

describe('Grind Attacks', () => {
  const grinder = (more) => A(1, 1, { attacks: 0, grindAttacks: '3', impactHits: '1' }, more);

  it('come at its Agility, in any round', () => {
    const against = (agility) => rolls(fight([grinder(), B(1, 1, { attacks: 1, agility })], misses(1), glancing(3)));
    expect([against(2), against(4)]).toEqual([
      ['to-wound', 'to-hit'],
      ['to-hit', 'to-wound'],
    ]);
  });

  it('are never made along with Impact Hits', () => {
    fight([grinder(charging), B(1, 1)], glancing(1));
    fight([grinder(charging), B(1, 1)], choose('grind-instead', 'YES'), glancing(3));
  });
});

describe('a Crush Attack', () => {
  const rules = { specialRules: ['CRUSH_ATTACK', 'POISON_ATTACKS', 'LIGHTNING_REFLEXES', 'UNBREAKABLE'] };
  const crush = choose('crush-attack', 'YES');

  it('is one attack, last, at Strength 10 with no armour save and no other attribute', () => {
    const units = [
      A(1, 1, { attacks: 4 }, rules),
      B(1, 1, { attacks: 1, agility: 1, resilience: 8, armour: 6, health: 6 }),
    ];
    const ruling = fight(units, crush, dice('to-hit', 1, 6), dice('to-wound', 2), dice('multiple-wounds', 5));
    expect(ruling.stepsFor('to-hit')).toMatchObject([{ unit: 'B' }, { unit: 'A', needed: 4 }]);
    expect(ruling.piece('B').damage).toBe(4);
  });

  it('is never a supporting attack, and is declined by default', () => {
    fight([A(3, 2, { attacks: 2 }, rules), B(3, 1)], crush, misses(3));
    fight([A(3, 2, { attacks: 2 }, rules), B(3, 1)], misses(9));
  });
});

it('a Breath Attack in melee causes 2D6 hits, once', () => {
  const units = [A(1, 1, { attacks: 0, breathAttack: { strength: 4, armourPenetration: 0 } }), B(3, 1)];
  const ruling = fight(units, choose('breath-attack', 'YES'), dice('breath-hits', 2, 3), glancing(5));
  expect(needed(ruling, 'to-wound')).toEqual([3]);
  fight(ruling.board, asking);
});
