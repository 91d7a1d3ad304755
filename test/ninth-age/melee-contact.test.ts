import { A, B, fight, heroIn, idle, kills, misses, scores, texts, turned } from '../support/ninth-age-melee.js';
import {
  asking,
  at,
  attempt,
  blue,
  box,
  choose,
  codes,
  dice,
  diceFor,
  houseRule,
  inPhase,
  red,
  refusal,
  rule,
} from '../support/ninth-age.js';

const struck = (ruling) => ruling.steps.filter((step) => step.for === 'to-hit').map(({ text }) => text.split(',')[0]);

describe('who strikes', () => {
  it.each([
    ['two ranks of five', A(5, 4), B(5, 1), 10],
    ['those that touch a narrow enemy, corners too', A(7, 3), B(3, 1), 10],
    ['one corner model and its support', A(5, 3), B(5, 1, {}, { x: 25 }), 2],
    ['not a model that stops 0.05" short of a corner', A(5, 1), B(1, 1, {}, { x: 20.05 }), 2],
    ['a short second rank', A(5, 2, {}, { models: 7 }), B(5, 1), 7],
    ['one supporting attack each from Standard models', A(5, 2, { attacks: 2 }), B(5, 1), 15],
    ['three each from Large models', A(3, 2, { attacks: 4, height: 'LARGE' }), B(3, 1, { height: 'LARGE' }), 21],
    ['two ranks, seven wide', A(7, 4), B(8, 1), 14],
    ['three ranks in Line Formation', A(8, 4), B(8, 1), 24],
    ['one more with spears', A(8, 5, { weapon: 'spear' }), B(8, 1), 32],
    ['one more for each Fight in Extra Rank', A(5, 5, { extraRanks: 2 }), B(5, 1), 20],
    ['only the touching file to a flank', A(5, 3), B(3, 1, {}, { x: 23, y: 19.5, heading: 270 }), 3],
    ['only the last rank to the rear', A(5, 3), B(5, 1, {}, { y: 17.5, heading: 0 }), 5],
    ['across the gaps in a short last rank', A(5, 3, {}, { models: 11 }), B(5, 1, {}, { y: 17.5, heading: 0 }), 5],
  ])('%s', (_, unit, enemy, attacks) => {
    for (const degrees of [0, 37.26, 90, 203.04]) fight(turned([unit, enemy], degrees), misses(attacks));
  });

  it('gives a model in contact on the flank all its attacks there, and no support', () => {
    const flanker = idle(red('C', 1, 1, 23, 18.9, 270));
    const ruling = fight([A(5, 3, { attacks: 2 }), B(5, 1), flanker], misses(10 + 4 + 4));
    expect(ruling.stepsFor('to-hit').map(({ target, faces }) => [target, faces.length])).toEqual([
      ['B', 14],
      ['C', 4],
    ]);
  });

  it('keeps corner models in contact where a deep unit is a little askew', () => {
    // Its front is where it should be, and its Centre 5" back is 0.035" aside.
    const column = A(5, 10, {}, { x: 19.965, heading: 0.4 });
    fight([column, B(3, 1)], misses(10));
  });

  it('lets the survivors of an earlier step strike, and all of an equal one', () => {
    const foe = (agility) => B(5, 1, { attacks: 1, agility });
    const blows = [diceFor('A', 'to-hit', 6, 6, 1, 1, 1), dice('to-wound', 6, 6)];
    fight([A(5, 1), foe(2)], ...blows, diceFor('B', 'to-hit', 1, 1, 1));
    fight([A(5, 1), foe(3)], ...blows, diceFor('B', 'to-hit', 1, 1, 1, 1, 1));
  });

  it.each([
    [{ set: { 'line-formation-width': 5 } }, 15],
    [{ tables: { heights: { STANDARD: { supportingAttacks: 0 } } } }, 5],
  ])('follows and credits %j', (effects, attacks) => {
    const ruling = fight([A(5, 3), B(5, 1)], misses(attacks), houseRule(effects));
    expect(ruling.steps.find((step) => step.rule === 'allocating-attacks').sources).toHaveLength(1);
  });
});

describe('corner to corner', () => {
  const corner = (ours, theirs) => [A(2, 2, { attacks: 0 }, ours), B(2, 2, {}, { x: 22, heading: 270, ...theirs })];

  it("is on the charger's front, and so the other's flank", () => {
    expect(scores(fight(corner({ charging: true }, {})))).toEqual([2, 0]);
    expect(scores(fight(corner({}, { charging: true })))).toEqual([0, 2]);
    expect(scores(fight(corner({}, { charged: ['A'] })))).toEqual([0, 1]);
  });

  it('is read alike by two units that touch by their rear corners', () => {
    const units = [A(2, 2, { attacks: 0 }), B(2, 2, {}, { x: 22, y: 18, heading: 90 })];
    expect(scores(fight(units)).sort()).toEqual([1, 2]);
  });
});

describe('a war machine', () => {
  const radius = 30 / 25.4;
  const gun = (x, y = 21 + radius) => ({ id: 'B', side: 'red', profile: 'cannon', x, y, heading: 77 });

  it.each([
    ['three files', 20, 6],
    ['four files', 20.5, 8],
    ['two files at the end of the rank', 22.5, 4],
  ])('is struck by every model that it is directly in front of: %s', (_, x, attacks) => {
    const units = [A(5, 2), { ...gun(x), specialRules: ['UNBREAKABLE'] }];
    for (const degrees of [0, 133.3]) fight(turned(units, degrees), misses(attacks + 3));
  });

  it('gives no flank bonus, and is destroyed if it breaks, so that the charger may overrun', () => {
    const ruling = fight([A(5, 1, {}, { charging: true }), gun(20)], misses(3 + 3), dice('break-test', 3, 4));
    expect(ruling.outcome).toMatchObject({ scores: [{ score: 1 }, { score: 0 }], winner: 'blue', broken: [] });
    expect(ruling.piece('B').state).toBe('DESTROYED');
    expect(ruling.piece('A').postCombat).toContain('OVERRUN');
  });
});

describe('allocating attacks', () => {
  const led = B(5, 2, {}, { specialRules: ['UNBREAKABLE', 'CHAMPION'] });

  it('asks about those that can reach a Champion, before any die', () => {
    const { pending } = attempt('fight', [A(5, 2), led], { unit: 'A' }, asking);
    expect(pending).toMatchObject({
      for: 'allocate-attacks',
      side: 'blue',
      default: 'B',
      text: 'A: 6 attacks can reach B, B/champion. Who is struck?',
      options: [{ text: 'The troops of B' }, { text: 'The Champion of B' }, { id: 'SPLIT' }],
    });
  });

  it('wastes the wounds that a Champion cannot take, and the score with them', () => {
    const units = [A(1, 1, { attacks: 3 }), led];
    const ruling = fight(units, choose('allocate-attacks', 'B/champion'), ...kills(3), misses(1));
    expect(ruling.piece('B')).toMatchObject({ models: 9, championLost: true });
    expect(scores(ruling)[0]).toBe(1);
  });

  describe('against a wide Character', () => {
    const host = B(3, 2, {}, { models: 3 });
    const wall = heroIn(host, 'H', {}, { base: { width: 76.2, depth: 25.4 } });

    it('lets troops strike the troops behind', () => {
      expect(struck(fight([A(1, 1), host, wall], misses(1)))).toEqual(['A against B']);
    });

    it('leaves a Character no such choice', () => {
      const hero = A(1, 1, {}, { specialRules: ['CHARACTER', 'UNBREAKABLE'] });
      expect(struck(fight([hero, host, wall], misses(1), asking))).toEqual(['A against H']);
    });
  });

  it('lets a model between two units choose either', () => {
    const units = [A(1, 1, { attacks: 2 }), B(1, 1, {}, { x: 19.5 }), idle(red('C', 1, 1, 20.5, 21.5, 180))];
    const ruling = fight(units, choose('allocate-attacks', 'SPLIT', 'C', 'B'), misses(2));
    expect(struck(ruling)).toEqual(['A against C', 'A against B']);
  });
});

describe('Make Way', () => {
  const host = A(5, 2, { attacks: 0 }, { models: 9 });
  const hero = heroIn(host, 'H', { attacks: 3 }, { file: 1 });
  const foe = B(1, 1, {}, { x: 22 });
  const offered = (units) => attempt('fight', units, { unit: 'A' }, asking).pending?.options?.map(({ id }) => id);

  it('offers the files that touch the enemy', () => {
    expect(offered([host, hero, foe])).toEqual(['NO', '4', '5']);
    expect(fight([host, hero, foe], choose('make-way', '5'), misses(3)).piece('H')).toMatchObject(at(22, 20.5));
    expect(fight([host, hero, foe]).piece('H')).toMatchObject(at(18, 20.5));
  });

  it('never displaces a Character', () => {
    const other = heroIn(host, 'G', {}, { file: 5 });
    expect(offered([{ ...host, models: 8 }, hero, other, foe])).toEqual(['NO', '4']);
  });

  it('is not open towards a flank, or to a Character that is in contact', () => {
    expect(offered([host, hero, B(2, 1, {}, { x: 23, y: 20, heading: 270 })])).toBeUndefined();
    expect(offered([host, hero, B(1, 1, {}, { x: 19 })])).toBeUndefined();
  });

  it('swaps places with a Champion', () => {
    const led = { ...host, specialRules: ['UNBREAKABLE', 'CHAMPION'], championFile: 5 };
    expect(fight([led, hero, foe], choose('make-way', '5'), misses(3)).piece('A').championFile).toBe(1);
  });
});

describe('losing contact', () => {
  const behind = (more) => blue('A', 1, 1, 20, 23.5, 180, { stats: { attacks: 1 }, ...more });
  const thin = B(3, 2, {}, { models: 4 });

  it('slides a flanker along to the rank that is left', () => {
    const units = [behind({ x: 22, y: 22.9, heading: 270 }), thin];
    expect(fight(units, ...kills(1)).piece('A')).toMatchObject(at(22, 22.5, 270));
  });

  it("slides along a friend's edge, though rounding has them overlap by a hair", () => {
    const friend = idle(blue('C', 1, 1, 21.99, 22.5, 270));
    const units = [behind({ x: 21, y: 23.5 }), thin, friend];
    expect(fight(units, ...kills(1)).piece('A')).toMatchObject(at(21, 22.5));
  });

  it('moves the unit that took the losses, where the other touches a second enemy', () => {
    const ruling = fight([behind(), thin, idle(red('C', 1, 1, 20, 24.5, 180))], ...kills(1));
    expect([ruling.piece('A'), ruling.piece('B')]).toMatchObject([at(20, 23.5), at(20, 22.5)]);
  });

  it('drops a unit out where neither can move, and it then counts only its wounds and never tests', () => {
    const pinned = [idle(blue('D', 3, 1, 20, 20.5)), idle(red('C', 1, 1, 20, 24.5, 180))];
    const ruling = fight([behind({ specialRules: ['UNBREAKABLE'] }), thin, ...pinned], ...kills(1));
    expect(texts(ruling)).toContain('A and B lose contact.');
    // Blue has its wound and no rear bonus. Red has C in the rear of A.
    expect(scores(ruling)).toEqual([1, 2]);
  });

  it('has no loser once nobody is in contact', () => {
    const units = [behind({ x: 21.4, charging: true }), thin];
    const terrain = [box('rock', 'IMPASSABLE', 21.6, 23, 22.1, 22.9), box('crag', 'IMPASSABLE', 17, 18.9, 22.1, 22.9)];
    const ruling = fight({ units, terrain }, ...kills(1));
    expect(ruling.outcome.winner).toBeUndefined();
    expect(ruling.piece('A').postCombat).toEqual(['PIVOT', 'REFORM']);
  });
});

describe('when a round may be fought', () => {
  it('needs contact to within half a millimetre', () => {
    fight([A(1, 1), B(1, 1, {}, { y: 21.519 })], misses(1));
    expect(codes(refusal('fight', [A(1, 1), B(1, 1, {}, { y: 21.521 })], { unit: 'A' }))).toEqual(['NOT_IN_CONTACT']);
  });

  it('is once in each Melee Phase, and takes in the whole chain', () => {
    const chain = [A(5, 1, { attacks: 0 }), B(5, 1, {}, { x: 23 }), idle(blue('C', 1, 1, 25, 20.5), { attacks: 1 })];
    const { board } = fight(inPhase('MELEE', chain), misses(1));
    expect(refusal('fight', board, { unit: 'C' })).toHaveLength(1);
    expect(refusal('fight', inPhase('SHOOTING', chain), { unit: 'A' })).toHaveLength(1);
    rule('fight', fight(chain, misses(1)).board, { unit: 'B' }, misses(1));
  });
});
