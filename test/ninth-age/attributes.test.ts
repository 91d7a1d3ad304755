import { blue, choose, dice, red, rule } from '../support/ninth-age.js';

/** One attack that rolls a 6 to hit and, if it must, a 6 to wound, on a model that does not strike back. */
function blow(specialRules, { stats = {}, rules = [], own = {}, hit = 6, wound = 6 } = {}, ...script) {
  const units = [
    blue('A', 1, 1, 20, 20.5, 0, { specialRules, charging: true, stats: own }),
    red('B', 1, 1, 20, 21.5, 180, {
      stats: { attacks: 0, health: 9, ...stats },
      specialRules: ['UNBREAKABLE', ...rules],
    }),
  ];
  const rolls = [dice('to-hit', hit), ...(wound ? [dice('to-wound', wound)] : [])];
  return rule('fight', units, { unit: 'A' }, { seed: 'blow' }, ...rolls, ...script);
}

const thrown = (ruling, roll) => ruling.stepsFor(roll).flatMap(({ faces }) => faces).length;
const needed = (ruling, roll) => ruling.stepsFor(roll).map((step) => step.needed);

it.each([
  ['BATTLE_FOCUS', 'to-wound', 1, 2, {}],
  ['LETHAL_STRIKE', 'armour-save', 1, 0, {}],
  ['LETHAL_STRIKE', 'fortitude-save', 1, 0, { stats: { bodyArmour: 'NONE', fortitude: 4 } }],
  ['LETHAL_STRIKE', 'aegis-save', 1, 1, { stats: { bodyArmour: 'NONE', aegis: 4 } }],
  ['TOXIC_ATTACKS', 'armour-save', 1, 0, {}],
  ['FLAMING_ATTACKS', 'fortitude-save', 1, 0, { stats: { bodyArmour: 'NONE', fortitude: 4 } }],
  ['FLAMING_ATTACKS', 'to-wound-reroll', 0, 1, { rules: ['FLAMMABLE'], wound: 1 }],
  ['FLAMING_ATTACKS', 'to-wound-reroll', 0, 0, { wound: 1 }],
  ['HATRED', 'to-hit-reroll', 0, 1, { hit: 1, wound: 0 }],
])('%s takes the dice of %s from %d to %d', (name, roll, before, after, setting) => {
  expect([[], [name]].map((rules) => thrown(blow(rules, setting), roll))).toEqual([before, after]);
});

it('Poison wounds on a 6 to hit, and with Battle Focus only one of the two hits does', () => {
  const poisoned = blow(['POISON_ATTACKS'], { wound: 0 });
  expect([thrown(poisoned, 'to-wound'), thrown(poisoned, 'armour-save')]).toEqual([0, 1]);
  expect(thrown(blow(['POISON_ATTACKS'], { hit: 5 }), 'to-wound')).toBe(1);
  expect(thrown(blow(['POISON_ATTACKS', 'BATTLE_FOCUS']), 'to-wound')).toBe(1);
});

it('Divine Attacks have a successful Aegis re-rolled', () => {
  const rerolls = (rules) =>
    thrown(blow(rules, { stats: { bodyArmour: 'NONE', aegis: 4 } }, dice('aegis-save', 4)), 'aegis-save-reroll');
  expect([rerolls([]), rerolls(['DIVINE_ATTACKS'])]).toEqual([0, 1]);
});

it('Toxic Attacks have Strength 3, whatever the model has', () => {
  expect([[], ['TOXIC_ATTACKS']].flatMap((rules) => needed(blow(rules, { own: { strength: 6 } }), 'to-wound'))).toEqual(
    [2, 4],
  );
});

it('a Crush Attack causes D3+1 wounds', () => {
  expect(
    blow(['CRUSH_ATTACK'], { wound: 2 }, choose('crush-attack', 'YES'), dice('multiple-wounds', 3)).piece('B').damage,
  ).toBe(3);
});

it.each([
  [[], [], 3],
  [['LIGHTNING_REFLEXES'], [], 2],
  [[], ['DISTRACTING'], 4],
  [[], ['PARRY'], 4],
])('Offensive Skill 4 with %j, against %j, hits on %d', (own, rules, need) => {
  expect(needed(blow(own, { rules, own: { offensiveSkill: 4 } }), 'to-hit')).toEqual([need]);
});

it('a stomp misses a model that Cannot be Stomped', () => {
  const stomps = (rules) => thrown(blow([], { rules, own: { height: 'LARGE' }, hit: 1, wound: 0 }), 'to-wound');
  expect([stomps([]), stomps(['CANNOT_BE_STOMPED'])]).toEqual([1, 0]);
});

it("a model's Poison reaches its shots, and its Battle Focus does not", () => {
  const toWound = (specialRules) => {
    const units = [blue('S', 1, 1, 20, 10, 0, { profile: 'archers', specialRules }), red('N', 5, 4, 20, 20, 180)];
    const shots = [{ shooter: 'S', target: 'N' }];
    return thrown(rule('shoot', units, { shots }, dice('to-hit', 6), { seed: 'blow' }), 'to-wound');
  };
  expect([[], ['POISON_ATTACKS'], ['BATTLE_FOCUS']].map(toWound)).toEqual([1, 0, 1]);
});
