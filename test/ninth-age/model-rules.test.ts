import { A, B, fight, heroIn, idle, kills, misses, needed, texts } from '../support/ninth-age-melee.js';
import { box, codes, dice, houseRule, red, refusal } from '../support/ninth-age.js';

const having = (...rules) => ({ specialRules: ['UNBREAKABLE', ...rules] });
const charging = (...rules) => ({ charging: true, ...having(...rules) });
const horse = { attacks: 1, offensiveSkill: 3, strength: 3, armourPenetration: 0, agility: 3 };
const stout = (stats = {}, more = {}) => B(1, 1, { health: 9, ...stats }, more);
const damage = (units, ...script) => fight(units, ...script).piece('B').damage;
const toHit = (units, ...script) => needed(fight(units, misses(1), ...script), 'to-hit')[0];
const withAnd = (name) => [A(1, 1, {}, having(name)), A(1, 1)];

describe('Fear', () => {
  const dread = (stats = {}, more = {}) => B(1, 1, stats, { ...having('FEAR'), ...more });
  const fails = dice('fear-test', 3, 4);

  it('is tested at -1, and a failure changes both rolls to hit for that round only', () => {
    const ruling = fight([A(1, 1), dread({ attacks: 1 })], fails, misses(2));
    expect([needed(ruling, 'fear-test'), needed(ruling, 'to-hit')]).toEqual([[6], [5, 3]]);
    expect(texts(ruling)).toContain('A is afraid: for this round it is Shaken, hits at -1 and is hit at +1.');
    expect(needed(fight(ruling.board, dice('fear-test', 3, 3), misses(2)), 'to-hit')).toEqual([4, 4]);
  });

  it.each(['FEAR', 'FEARLESS'])('does not touch a unit with %s', (name) => {
    expect(toHit([A(1, 1, {}, having(name)), dread()])).toBe(4);
  });

  it('comes with Gigantic Height', () => {
    expect(toHit([A(1, 1), B(1, 1, { height: 'GIGANTIC', type: 'CONSTRUCT' })], fails)).toBe(5);
  });

  it('spares a Fearless Character in a frightened unit', () => {
    const host = A(2, 1, {}, { models: 1 });
    const hero = heroIn(host, 'H', { attacks: 1 }, having('FEARLESS'));
    const ruling = fight([host, hero, dread()], dice('fear-test', 5, 5), misses(2));
    expect([needed(ruling, 'fear-test'), needed(ruling, 'to-hit')]).toEqual([[9], [3, 5]]);
  });

  it('comes from a Character only while it is in contact', () => {
    const host = B(5, 1, {}, { models: 4 });
    const units = (x) => [A(1, 1, {}, { x }), host, heroIn(host, 'H', {}, { file: 1, ...having('FEAR') })];
    expect([toHit(units(22), fails), toHit(units(18))]).toEqual([5, 4]);
  });

  it('lowers a Break Test', () => {
    const units = [A(1, 1, {}, { specialRules: [] }), dread({}, { charging: true })];
    expect(needed(fight(units, dice('fear-test', 1, 1), misses(1), dice('break-test', 1, 1)), 'break-test')).toEqual([
      5,
    ]);
  });

  it('keeps a frightened winner from pursuing or overrunning', () => {
    const attacker = A(1, 1, {}, charging());
    expect(fight([attacker, dread()], fails, ...kills(1)).piece('A').postCombat).toEqual(['PIVOT', 'REFORM']);
    const { board } = fight(
      [attacker, dread({}, { specialRules: ['FEAR'] })],
      fails,
      misses(1),
      dice('break-test', 6, 6),
    );
    expect(codes(refusal('pursue', board, { pursuits: [{ unit: 'A', target: 'B' }] }))).toEqual(['CANNOT_PURSUE']);
  });
});

describe('Hatred', () => {
  const again = dice('to-hit-reroll', 1);

  it('re-rolls misses after charging or being charged, and not in the next round', () => {
    fight([A(1, 1, {}, having('HATRED')), B(1, 1, {}, charging())], misses(1), again);
    fight(fight([A(1, 1, {}, charging('HATRED')), B(1, 1)], misses(1), again).board, misses(1));
    fight([A(1, 1, {}, charging()), B(1, 1)], misses(1));
  });

  it('is not renewed by a charge into an older fight', () => {
    fight([A(1, 1, {}, having('HATRED')), B(1, 1, {}, charging()), idle(red('C', 1, 1, 21, 21.5, 180))], misses(1));
  });

  it('belongs to the rider or the mount that has it', () => {
    fight([A(1, 1, { mount: horse }, charging('HATRED')), B(1, 1)], misses(2), again);
    fight([A(1, 1, { mount: { ...horse, specialRules: ['HATRED'] } }, charging()), B(1, 1)], misses(2), again);
  });
});

describe('Devastating Charge', () => {
  const gains = { attacks: 1, offensiveSkill: 1, strength: 1, armourPenetration: 1, specialRules: ['BATTLE_FOCUS'] };
  const foe = stout({ armour: 3 });
  const figures = (ruling) => ['to-hit', 'to-wound', 'armour-save'].flatMap((roll) => needed(ruling, roll));

  it.each([
    ['a rider', { devastatingCharge: gains }],
    ['a mount', { attacks: 0, mount: { ...horse, devastatingCharge: gains } }],
  ])('improves %s only while charging', (_, stats) => {
    const save = dice('armour-save', 1);
    const charge = fight([A(1, 1, stats, charging()), foe], dice('to-hit', 6, 1), dice('to-wound', 6, 1), save);
    expect(figures(charge)).toEqual([3, 3, 5]);
    expect(figures(fight(charge.board, ...kills(1), save))).toEqual([4, 4, 4]);
  });

  it('stacks with a lance, and with the Agility for charging', () => {
    const stats = { type: 'CAVALRY', weapon: 'lance', devastatingCharge: { strength: 1, agility: 2 } };
    const ruling = fight([A(1, 1, stats, charging()), stout({ resilience: 6 })], ...kills(1));
    expect(needed(ruling, 'to-wound')).toEqual([4]);
    expect(texts(ruling)[0]).toBe('A: Agility 3 (+1 charging, +2 Devastating Charge) comes to 6.');
  });

  it('may add a supporting rank', () => {
    const stats = { devastatingCharge: { extraRanks: 1 } };
    fight(fight([A(2, 3, stats, charging()), B(2, 1)], misses(6)).board, misses(4));
  });
});

describe('rolling to hit', () => {
  const distracting = B(1, 1, {}, having('DISTRACTING'));

  it('Lightning Reflexes add 1', () => {
    expect(withAnd('LIGHTNING_REFLEXES').map((unit) => toHit([unit, B(1, 1)]))).toEqual([3, 4]);
  });

  it('or let a great weapon strike at its Agility instead', () => {
    const units = [
      B(1, 1, { attacks: 1, agility: 2 }),
      A(1, 1, { weapon: 'great-weapon' }, having('LIGHTNING_REFLEXES')),
    ];
    expect(fight(units, misses(2)).stepsFor('to-hit')).toMatchObject([{ unit: 'A', needed: 4 }, { unit: 'B' }]);
  });

  it('Distracting takes 1, and both show where a bonus cancels it', () => {
    expect(toHit([A(1, 1), distracting])).toBe(5);
    const [step] = fight([A(1, 1, {}, having('LIGHTNING_REFLEXES')), distracting], misses(1)).stepsFor('to-hit');
    expect(step).toMatchObject({ needed: 4, modifiers: [{ value: 1 }, { value: -1 }] });
  });

  it("Distracting gives way to any other penalty, a club's too", () => {
    expect(toHit([A(1, 1), B(1, 1, {}, having('DISTRACTING', 'FEAR'))], dice('fear-test', 6, 6))).toBe(5);
    expect(toHit([A(1, 1), distracting], houseRule({ modify: [{ roll: 'to-hit', bonus: -1 }] }))).toBe(5);
  });

  it('a 6 always hits and a 1 always misses', () => {
    expect(toHit([A(1, 1, { offensiveSkill: 0 }), B(1, 1, { defensiveSkill: 9 }, having('DISTRACTING'))])).toBe(6);
    expect(toHit([A(1, 1, { offensiveSkill: 9 }, having('LIGHTNING_REFLEXES')), B(1, 1)])).toBe(2);
  });
});

describe('Attack Attributes', () => {
  it('Battle Focus adds a hit on a 6', () => {
    const [keen, plain] = withAnd('BATTLE_FOCUS');
    expect(damage([keen, stout()], dice('to-hit', 6), dice('to-wound', 4, 4))).toBe(2);
    expect(damage([keen, stout()], dice('to-hit', 5), dice('to-wound', 4))).toBe(1);
    expect(damage([plain, stout()], ...kills(1))).toBe(1);
  });

  it('Poison wounds on a 6 to hit, but not with the extra hit of Battle Focus', () => {
    expect(damage([A(1, 1, {}, having('POISON_ATTACKS')), stout()], dice('to-hit', 6))).toBe(1);
    const both = A(1, 1, {}, having('POISON_ATTACKS', 'BATTLE_FOCUS'));
    expect(damage([both, stout()], dice('to-hit', 6), dice('to-wound', 1))).toBe(1);
  });

  it('Lethal Strike passes armour and Fortitude on a 6 to wound, and not Aegis', () => {
    const [lethal, plain] = withAnd('LETHAL_STRIKE');
    expect(damage([lethal, stout({ armour: 6, fortitude: 2 })], ...kills(1))).toBe(1);
    expect(damage([lethal, stout({ aegis: 4 })], ...kills(1), dice('aegis-save', 4))).toBe(0);
    expect(damage([plain, stout({ armour: 6 })], ...kills(1), dice('armour-save', 2))).toBe(0);
  });

  it('Divine Attacks have a successful Aegis save re-rolled', () => {
    const [divine, plain] = withAnd('DIVINE_ATTACKS');
    const saved = [...kills(1), dice('aegis-save', 4)];
    expect(damage([divine, stout({ aegis: 4 })], ...saved, dice('aegis-save-reroll', 3))).toBe(1);
    expect(damage([plain, stout({ aegis: 4 })], ...saved)).toBe(0);
  });

  it('Flaming Attacks deny Fortitude and re-roll against the Flammable, except in water', () => {
    const [flaming, plain] = withAnd('FLAMING_ATTACKS');
    const troll = stout({ fortitude: 4 }, having('FLAMMABLE'));
    expect(damage([flaming, troll], dice('to-hit', 6), dice('to-wound', 1), dice('to-wound-reroll', 4))).toBe(1);
    expect(damage([plain, troll], ...kills(1), dice('fortitude-save', 4))).toBe(0);
    const pond = { units: [flaming, troll], terrain: [box('pond', 'WATER', 10, 30, 21, 30)] };
    expect(damage(pond, ...kills(1), dice('fortitude-save', 4))).toBe(0);
  });

  it('Toxic Attacks have Strength 3 and allow no armour, whatever the weapon', () => {
    const toxic = A(1, 1, { weapon: 'great-weapon' }, having('TOXIC_ATTACKS'));
    expect(needed(fight([toxic, stout({ armour: 6 })], ...kills(1)), 'to-wound')).toEqual([4]);
  });

  it('Multiple Wounds belong to the rider or the mount that has them', () => {
    expect(damage([A(1, 1, { multipleWounds: '3', mount: horse }), stout()], ...kills(2))).toBe(3 + 1);
    expect(damage([A(1, 1, { mount: { ...horse, multipleWounds: '2' } }), stout()], ...kills(2))).toBe(1 + 2);
  });

  it("Magical Attacks are the rider's alone, but all of a Supernal model's are magical", () => {
    const club = houseRule({ modify: [{ roll: 'to-wound', when: { attributes: 'MAGICAL_ATTACKS' }, bonus: 1 }] });
    const scoresOf = (name) => {
      const units = [A(1, 1, { mount: horse, stompAttacks: '1' }, having(name)), stout()];
      return needed(fight(units, dice('to-hit', 6, 6), dice('to-wound', 1, 1, 1), club), 'to-wound');
    };
    expect([scoresOf('MAGICAL_ATTACKS'), scoresOf('SUPERNAL')]).toEqual([
      [3, 4, 4],
      [3, 3, 3],
    ]);
  });
});
