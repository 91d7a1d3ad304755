import { A, B, fight, heroIn, idle, kills, needed, scores, texts } from '../support/ninth-age-melee.js';
import { asking, attempt, blue, box, choose, dice, diceFor, houseRule, red } from '../support/ninth-age.js';

const quiet = { attacks: 0 };
const having = (...specialRules) => ({ specialRules });
const flanker = (files, ranks, y, more) => idle(blue('C', files, ranks, 22.5 + ranks / 2, y, 270, more));
const inRear = (files, ranks, y) => idle(blue('D', files, ranks, 20, y + ranks / 2, 180));
const holds = dice('break-test', 1, 1);

describe('combat score', () => {
  const blueScore = (board, ...script) => scores(fight(board, ...script))[0];

  it.each([
    ['one rank', A(5, 1, quiet), 0],
    ['a short second rank', A(5, 2, quiet, { models: 9 }), 0],
    ['three ranks', A(5, 3, quiet), 2],
    ['at most 3', A(5, 6, quiet), 3],
    ['ranks of four', A(4, 4, quiet), 0],
    ['Large ranks of three', A(3, 3, { ...quiet, height: 'LARGE', type: 'CONSTRUCT' }), 2],
    ['seven wide', A(7, 3, quiet), 2],
    ['Line Formation', A(8, 3, quiet), 0],
    ['Light Troops', A(5, 3, quiet, having('LIGHT_TROOPS')), 0],
    ['a charge and a standard', A(1, 1, quiet, { charging: true, ...having('STANDARD_BEARER') }), 2],
    ['no standard where only the Champion is left', A(1, 1, quiet, having('STANDARD_BEARER', 'CHAMPION')), 0],
  ])('%s', (_, unit, score) => {
    const champion = unit.specialRules.includes('CHAMPION') ? [dice('to-hit', 1)] : [];
    expect(blueScore([unit, B(1, 1)], ...champion)).toBe(score);
  });

  it.each([
    ['a flank', [flanker(4, 1, 23)], 1],
    ['a flank with a Full Rank', [flanker(5, 1, 24)], 2],
    ['both flanks, once', [flanker(1, 1, 22), idle(blue('E', 1, 1, 17, 22, 90))], 1],
    ['a rear', [inRear(4, 1, 25)], 2],
    ['a rear with a Full Rank', [inRear(5, 1, 25)], 3],
    ['a flank and a rear', [flanker(1, 1, 22), inRear(1, 1, 25)], 3],
  ])('%s', (_, friends, score) => {
    expect(blueScore([A(1, 1, quiet), B(5, 4), ...friends])).toBe(score);
  });

  it('takes one charge and the best Rank Bonus, but every standard and the Battle Standard', () => {
    const keen = { charging: true, ...having('STANDARD_BEARER', 'UNBREAKABLE') };
    const host = A(5, 3, quiet, { ...keen, x: 17.5, models: 14 });
    const units = [host, heroIn(host, 'H'), idle(blue('C', 5, 2, 22.5, 20, 0, keen)), B(5, 1)];
    expect(blueScore({ units, armies: [{ side: 'blue', battleStandard: 'H' }] })).toBe(1 + 2 + 3);
  });

  it('counts ranks after casualties, and Health Points rather than models', () => {
    expect(scores(fight([A(1, 1, { attacks: 4 }), B(5, 3, { health: 3 })], ...kills(4)))).toEqual([4, 1]);
  });

  it('counts only the wounds of a unit with no foes left, which takes no test when its side loses', () => {
    const victor = A(5, 3, {}, { x: 15, charging: true, ...having('STANDARD_BEARER') });
    const link = B(1, 1, {}, { x: 18 });
    const others = [idle(blue('C', 5, 1, 21, 20.5, 0, having())), idle(red('D', 5, 4, 22, 23, 180))];
    const ruling = fight([victor, link, ...others], dice('to-hit', 6, 1), dice('to-wound', 6), holds);
    expect(scores(ruling)).toEqual([1, 3]);
    expect(ruling.stepsFor('break-test')).toMatchObject([{ unit: 'C', needed: 5 }]);
    expect(ruling.piece('A').postCombat).toContain('OVERRUN');
  });

  it('has no loser in a tie', () => {
    const ruling = fight([A(5, 2, quiet, having()), B(5, 2, {}, having())]);
    expect(ruling.outcome.winner).toBeUndefined();
    expect(texts(ruling)).toContain('The round is a tie.');
  });

  it.each([
    [{ tables: { 'combat-score': { CHARGE: { points: 2 } } } }, 5],
    [{ tables: { 'combat-score': { CHARGE: { points: 0 } } } }, 3],
    [{ set: { 'most-rank-bonus': 4 } }, 5],
    [{ set: { 'most-rank-bonus': 0 } }, 1],
    [{ set: { 'line-formation-width': 5 } }, 1],
    [{ tables: { heights: { STANDARD: { fullRank: 6 } } } }, 1],
  ])('follows and credits %j', (effects, score) => {
    const ruling = fight([A(5, 5, quiet, { charging: true }), B(1, 1)], houseRule(effects));
    expect([scores(ruling)[0], ruling.houseRules]).toEqual([score, ['house']]);
  });

  it('does not credit a cap that made no difference', () => {
    expect(fight([A(5, 2, quiet), B(1, 1)], houseRule({ set: { 'most-rank-bonus': 4 } })).houseRules).toEqual([]);
  });
});

describe('Steadfast', () => {
  /** A has two Full Ranks, and causes five wounds that remove no model. */
  const loser = (files, ranks, ...rules) => B(files, ranks, { health: 6 }, having(...rules));
  const defeat = (units, terrain = [], ...script) =>
    fight(
      { units: [A(5, 2), ...units], terrain },
      dice('to-hit', 6, 6, 6, 6, 6, 1, 1, 1, 1, 1),
      kills(5)[1],
      holds,
      ...script,
    );
  const upTo = (kind, top) => [box('ground', kind, 10, 30, 21, top)];

  it.each([
    ['more Full Ranks', [loser(5, 3)], [], 7],
    ['as many', [loser(5, 2)], [], 2],
    ['a line with more', [loser(8, 3)], [], 7],
    ['one Full Rank in its flank', [loser(5, 3), flanker(5, 1, 24)], [], 7],
    ['two in its flank', [loser(5, 3), flanker(5, 2, 24)], [], 1],
    ['two in its rear', [loser(5, 3), inRear(5, 2, 24)], [], 0],
    ['two ranks of Light Troops in its flank', [loser(5, 3), flanker(5, 2, 24, having('LIGHT_TROOPS'))], [], 7],
    ['most models in a forest', [loser(5, 4)], upTo('FOREST', 24), 4],
    ['most in water', [loser(5, 4)], upTo('WATER', 24), 4],
    ['exactly half in a forest', [loser(5, 4)], upTo('FOREST', 23), 7],
    ['Strider in a forest', [loser(5, 4, 'STRIDER')], upTo('FOREST', 24), 7],
    ['Stubborn, however disrupted', [loser(5, 3, 'STUBBORN'), flanker(5, 2, 24)], [], 7],
    ['light infantry', [loser(5, 3, 'LIGHT_TROOPS')], [], 1],
    ['light infantry in a forest', [loser(5, 3, 'LIGHT_TROOPS')], upTo('FOREST', 24), 7],
  ])('%s', (_, units, terrain, score) => {
    expect(needed(defeat(units, terrain), 'break-test')).toEqual([score]);
  });

  it('is judged against every enemy in the combat, touching or not', () => {
    const far = [idle(red('E', 2, 1, 21, 18.5, 0)), idle(blue('F', 5, 3, 23.5, 16.5, 0))];
    // Blue has 5 wounds, 2 ranks and F in the rear of E. Red has 2 ranks and E in the rear of A.
    expect(needed(defeat([loser(5, 3), ...far]), 'break-test')).toEqual([7 - (10 - 4)]);
  });

  it('follows and credits disrupting-ranks', () => {
    const ruling = defeat([loser(5, 3), flanker(5, 1, 24)], [], houseRule({ set: { 'disrupting-ranks': 1 } }));
    expect([needed(ruling, 'break-test'), ruling.houseRules]).toEqual([[1], ['house']]);
  });

  it('says why it does not apply', () => {
    expect(texts(defeat([loser(5, 2)]))).toContain("B has 2 Full Ranks to the enemy's 2, so it is not Steadfast.");
  });
});

describe('Break Tests', () => {
  const winner = A(5, 3, quiet);
  const loser = B(2, 1, {}, { x: 18.5, ...having() });
  const second = idle(red('C', 2, 1, 21.5, 21.5, 180, having()));
  const fails = dice('break-test', 6, 6);

  it('are taken by each loser, and mark the broken for `pursue`', () => {
    const ruling = fight([winner, loser, second], diceFor('B', 'break-test', 3, 3), diceFor('C', 'break-test', 2, 3));
    expect(ruling.outcome).toMatchObject({ winner: 'blue', broken: ['B'] });
    expect(ruling.piece('C').lostBy).toBe(2);
  });

  it('have no automatic pass on a double 1', () => {
    expect(fight([winner, B(1, 1, { discipline: 3 }, having())], holds).outcome.broken).toEqual(['B']);
  });

  it('panic a free friend within 6 inches', () => {
    const friend = (y) => idle(red('F', 1, 1, 18.5, y, 180, having()));
    fight([winner, loser, friend(28.5)], fails, dice('panic-test', 1, 1));
    fight([winner, loser, friend(28.6)], fails);
  });

  describe('with leaders', () => {
    const [general, bearer] = [heroIn(loser, 'G'), heroIn(second, 'S', { discipline: 7 })];
    const units = [winner, { ...loser, models: 1 }, general, { ...second, models: 1 }, bearer];
    const led = (roles) => ({ units, armies: [{ side: 'red', ...roles }] });

    it("leave the General's unit until last, so that the rest use his Discipline", () => {
      const ruling = fight(led({ general: 'G' }), dice('break-test', 3, 4, 6, 6), asking);
      expect(ruling.stepsFor('break-test')).toMatchObject([
        { unit: 'C', needed: 7, passed: true },
        { unit: 'B', passed: false },
      ]);
    });

    it('let the loser order the General and the Battle Standard', () => {
      const board = led({ general: 'G', battleStandard: 'S' });
      expect(attempt('fight', board, { unit: 'A' }, asking).pending).toMatchObject({
        for: 'break-test-order',
        side: 'red',
      });
      // The Battle Standard scores 1, so the round is lost by 1.
      const dropped = fight(board, dice('break-test', 6, 6, 1, 1), dice('break-test-reroll', 6, 6));
      expect(needed(dropped, 'break-test')).toEqual([8, 6]);
      const kept = fight(board, choose('break-test-order', 'C'), dice('break-test', 1, 1, 1, 1));
      expect(needed(kept, 'break-test')).toEqual([8, 8]);
    });
  });
});

describe('units that do not break', () => {
  /** A lone charger's wounds, and its charge, beat B. */
  const beaten = (wounds, board, ...script) =>
    fight(
      { ...board, units: [A(1, 1, { attacks: wounds }, { charging: true }), ...board.units] },
      ...kills(wounds),
      ...script,
    );
  const horde = (...rules) => B(4, 10, {}, having(...rules));

  it.each([
    [['UNBREAKABLE'], 0],
    [['UNSTABLE'], 5],
    [['UNSTABLE', 'STUBBORN'], 5],
    [['UNSTABLE', 'UNBREAKABLE'], 5],
    [['UNDEAD'], 5],
    [['UNDEAD', 'STUBBORN'], 3],
    [['SUPERNAL', 'UNBREAKABLE'], 0],
  ])('%j, beaten by 5, lose %d more', (rules, more) => {
    expect(beaten(4, { units: [horde(...rules)] }).piece('B').models).toBe(40 - 4 - more);
  });

  it('Supernal units lose the whole difference, but only on a failed test', () => {
    const left = (...faces) => beaten(4, { units: [horde('SUPERNAL', 'STUBBORN')] }, dice('break-test', ...faces));
    expect([left(3, 4).piece('B').models, left(4, 4).piece('B').models]).toEqual([36, 31]);
    expect(left(4, 4).outcome.broken).toEqual([]);
  });

  it('Steadfast Undead lose at most 12, or what a club says', () => {
    const units = [B(5, 10, {}, having('UNDEAD'))];
    expect(beaten(20, { units }).piece('B').models).toBe(30 - 12);
    const ruling = beaten(20, { units }, houseRule({ set: { 'undead-steadfast-cap': 30 } }));
    expect([ruling.piece('B').models, ruling.houseRules]).toEqual([30 - 18, ['house']]);
  });

  it('the Battle Standard saves Undead with no Rank Bonus one Health Point', () => {
    const units = [horde('UNDEAD'), { id: 'S', side: 'red', profile: 'hero', x: 30, y: 24 }];
    expect(beaten(4, { units, armies: [{ side: 'red', battleStandard: 'S' }] }).piece('B').models).toBe(32);
  });

  it('Unstable losses reach Characters last and evenly, the owner placing the odd one', () => {
    const host = B(4, 1, {}, { models: 2, ...having('UNSTABLE') });
    const units = [
      A(5, 4, quiet, { charging: true, ...having('STANDARD_BEARER') }),
      host,
      heroIn(host, 'G'),
      heroIn(host, 'H'),
    ];
    const ruling = fight(units, choose('unstable-loss', 'H'));
    expect(['B', 'G', 'H'].map((id) => ruling.piece(id))).toMatchObject([{ models: 0 }, { damage: 1 }, { damage: 2 }]);
  });

  it('a unit of Characters shares them evenly too', () => {
    const host = B(2, 1, { health: 3 }, { models: 1, ...having('UNSTABLE', 'CHARACTER') });
    const ruling = fight([A(5, 3, quiet), host, heroIn(host, 'H')], asking);
    expect([ruling.piece('B').damage, ruling.piece('H').damage]).toEqual([1, 1]);
  });

  it('a charger may overrun what crumbles away', () => {
    expect(beaten(1, { units: [B(3, 1, {}, having('UNSTABLE'))] }).piece('A').postCombat).toContain('OVERRUN');
  });
});
