import { A, B, fight, heroIn, idle, misses, needed, texts } from '../support/ninth-age-melee.js';
import { box, dice, diceFor, houseRule, red } from '../support/ninth-age.js';

const charging = { charging: true };
const horse = { attacks: 1, offensiveSkill: 3, strength: 3, armourPenetration: 0, agility: 3 };
const target = (stats = {}, more = {}) => B(1, 1, { armour: 5, resilience: 4, health: 9, ...stats }, more);
const inFlank = { x: 21, y: 20.5, heading: 270 };

/** The scores to hit, to wound and to save of one attack on Resilience 4 and Armour 5, which plainly are 4, 5 and 2. */
function blow(units, ...script) {
  const ruling = fight(units, dice('to-hit', 5), dice('to-wound', 6), dice('armour-save', 6), ...script);
  return ['to-hit', 'to-wound', 'armour-save'].flatMap((roll) => needed(ruling, roll));
}

/** Whether A strikes before B, which has one attack at this Agility, or after it. */
function order(unit, agility, more = {}, ...script) {
  const ruling = fight([B(1, 1, { attacks: 1, agility }, more), unit], misses(2), ...script);
  return ruling.stepsFor('to-hit').map((step) => step.unit);
}

it.each([
  [10, 6, 2],
  [6, 3, 3],
  [4, 3, 3],
  [3, 3, 4],
  [3, 6, 4],
  [3, 7, 5],
  [3, 10, 5],
  [2, 10, 6],
  [0, 10, 6],
])('Offensive Skill %d hits Defensive Skill %d on %d+', (offensiveSkill, defensiveSkill, score) => {
  expect(needed(fight([A(1, 1, { offensiveSkill }), B(1, 1, { defensiveSkill })], misses(1)), 'to-hit')).toEqual([
    score,
  ]);
});

describe('weapons', () => {
  it.each([
    ['hand-weapon', {}, {}, [4, 5, 2]],
    ['halberd', {}, {}, [4, 4, 3]],
    ['great-weapon', {}, {}, [4, 3, 4]],
    ['spear', {}, {}, [4, 5, 3]],
    ['spear', {}, charging, [4, 5, 4]],
    ['spear', charging, charging, [4, 5, 3]],
    ['spear', {}, { ...charging, ...inFlank }, [4, 5, 3]],
  ])('%s, wielder %j, foe %j', (weapon, ours, theirs, expected) => {
    expect(blow([A(1, 1, { weapon }, ours), target({}, theirs)])).toEqual(expected);
  });

  it.each([
    ['lance', charging, {}, [4, 3, 4]],
    ['light-lance', charging, {}, [4, 4, 3]],
    ['lance', {}, {}, [4, 5, 2]],
    ['lance', charging, inFlank, [4, 5, 2]],
  ])('%s, rider %j, foe %j', (weapon, ours, theirs, expected) => {
    expect(blow([A(1, 1, { weapon, type: 'CAVALRY' }, ours), target({}, theirs)])).toEqual(expected);
  });

  it('does not set spears against a charger that joins an older fight', () => {
    const older = idle(red('C', 1, 1, 21, 21.5, 180));
    expect(blow([A(1, 1, { weapon: 'spear' }), target({}, charging), older])).toEqual([4, 5, 3]);
  });

  it('takes a shield from the save of a two-handed weapon', () => {
    const save = (weapon) => blow([A(1, 1), target({ armour: 2, shield: true, weapon })])[2];
    expect(['spear', 'halberd', 'great-weapon'].map(save)).toEqual([4, 5, 5]);
  });

  it('lets a club add a weapon, whose penalties leave an attack and never take Strength below 0', () => {
    const club = houseRule({ tables: { 'melee-weapons': { flail: { attacks: -3, strength: -5 } } } });
    const ruling = fight([A(1, 1, { weapon: 'flail', attacks: 2 }), target()], misses(1), club);
    expect(texts(ruling)).toEqual(
      expect.arrayContaining(['A: Attack Value 2 (-3 flail) comes to 1.', 'A: Strength 3 (-5 flail) comes to 0.']),
    );
    expect(ruling.houseRules).toEqual(['house']);
  });
});

describe('Parry', () => {
  const toHit = (stats, theirs, more = {}, attacks = 1) =>
    needed(fight([A(1, 1, stats), B(1, 1, { shield: true, ...theirs }, more)], misses(attacks)), 'to-hit')[0];

  it.each([
    ['raises Defensive Skill by 1', {}, { defensiveSkill: 6 }, {}, 5],
    ["or to the attacker's Offensive Skill", { offensiveSkill: 9 }, {}, {}, 4],
    ['needs a shield', { offensiveSkill: 9 }, { shield: false }, {}, 2],
    ['needs a hand weapon', { offensiveSkill: 9 }, { weapon: 'spear' }, {}, 2],
    ['is not for riders', { offensiveSkill: 9 }, { mount: { ...horse, attacks: 0 } }, {}, 2],
    ['is not for the flank', { offensiveSkill: 9 }, {}, { heading: 90 }, 2],
    ['may be a rule of its own', { offensiveSkill: 9 }, { shield: false }, { specialRules: ['PARRY'] }, 4],
  ])('%s', (_, stats, theirs, more, score) => {
    expect(toHit(stats, theirs, more)).toBe(score);
  });

  it('is ignored by paired weapons, which add an attack and Offensive Skill', () => {
    expect(toHit({ weapon: 'paired-weapons' }, {}, {}, 2)).toBe(3);
  });

  it('credits a house rule that gives it to spears', () => {
    const units = [A(1, 1, { offensiveSkill: 9 }), B(1, 1, { shield: true, weapon: 'spear' })];
    const ruling = fight(units, misses(1), houseRule({ tables: { 'melee-weapons': { spear: { parries: true } } } }));
    expect([needed(ruling, 'to-hit'), ruling.houseRules]).toEqual([[4], ['house']]);
  });
});

describe('Agility', () => {
  it.each([
    ['charging adds 1', A(1, 1, {}, charging), 3, {}, 'A'],
    ['and no more', A(1, 1, {}, charging), 4, {}, 'B'],
    ['it stops at 10', A(1, 1, { agility: 10 }, charging), 10, {}, 'B'],
    ['set spears add 2', A(1, 1, { weapon: 'spear' }), 3, charging, 'A'],
    ['a great weapon strikes last, even on the charge', A(1, 1, { weapon: 'great-weapon' }, charging), 1, {}, 'B'],
  ])('%s', (_, unit, agility, more, first) => {
    expect(order(unit, agility, more)[0]).toBe(first);
  });

  it('follows and credits charge-agility', () => {
    const units = [B(1, 1, { attacks: 1 }), A(1, 1, {}, charging)];
    const ruling = fight(units, misses(2), houseRule({ set: { 'charge-agility': 0 } }));
    expect([ruling.stepsFor('to-hit')[0].unit, ruling.houseRules]).toEqual(['B', ['house']]);
  });
});

describe('the parts of a unit', () => {
  const knights = { type: 'CAVALRY', weapon: 'lance', agility: 4, mount: horse };

  it('has mounts strike at their own Agility, with no lance and no support', () => {
    const ruling = fight(
      [A(5, 2, knights, charging), B(5, 4)],
      dice('to-hit', 6, 1, 1, 1, 1, 1, 1, 1, 1, 1, 6, 1, 1, 1, 1),
      dice('to-wound', 1, 1),
    );
    expect(ruling.stepsFor('to-hit').map(({ faces }) => faces.length)).toEqual([10, 5]);
    expect(needed(ruling, 'to-wound')).toEqual([2, 4]);
  });

  it("adds the Champion's attack to the rider alone, and only while it lives", () => {
    const led = { specialRules: ['CHAMPION', 'UNBREAKABLE'] };
    fight([A(5, 1, knights, led), B(5, 1)], misses(6 + 5));
    fight([A(5, 1, knights, { ...led, championLost: true }), B(5, 1)], misses(5 + 5));
  });

  it('has a Character strike with its own profile, supported by the model behind it', () => {
    const host = A(5, 2, {}, { models: 9 });
    const units = [host, heroIn(host, 'H', { attacks: 3 }), B(5, 1)];
    const ruling = fight(units, diceFor('H', 'to-hit', 1, 1, 1), misses(9));
    expect(ruling.stepsFor('to-hit')).toMatchObject([
      { unit: 'H', needed: 3 },
      { unit: 'A', needed: 4 },
    ]);
  });

  it('has a Character on a mismatching base fight from the side', () => {
    const host = A(2, 2, { attacks: 0 }, { x: 20 });
    const hero = heroIn(host, 'H', { attacks: 2 }, { base: { width: 30, depth: 30 } });
    fight([host, hero, B(5, 1)], misses(2));
  });
});

it('a defended wall distracts only chargers to the front', () => {
  const toHit = (more) => {
    const board = { units: [A(1, 1, {}, more), B(5, 1)], terrain: [box('wall', 'WALL', 15, 25, 20.8, 21)] };
    return needed(fight(board, misses(1)), 'to-hit');
  };
  expect([toHit(charging), toHit({})]).toEqual([[5], [4]]);
});

describe('the explanation', () => {
  const units = [
    A(5, 2, { weapon: 'halberd', attacks: 2 }, { ...charging, specialRules: ['CHAMPION'] }),
    B(5, 1, { shield: true }),
  ];

  it('shows where each number comes from', () => {
    expect(texts(fight(units, misses(16))).slice(0, 5)).toEqual([
      'A: Agility 3 (+1 charging) comes to 4.',
      'A: Strength 3 (+1 halberd) comes to 4.',
      'A: Armour Penetration 0 (+1 halberd) comes to 1.',
      'A, at Agility 4: 5 in contact and 5 supporting with 1 each, for 16 attacks (+1 Champion).',
      expect.stringContaining('Offensive Skill 3 to Defensive Skill 4 (3 before Parry): 16 dice needing 4+'),
    ]);
  });

  it('has no English in Russian', () => {
    expect(
      texts(fight(units, misses(16), { locale: 'ru' }))
        .join(' ')
        .replace(/blue|red/g, ''),
    ).not.toMatch(/[a-z]/);
  });
});
