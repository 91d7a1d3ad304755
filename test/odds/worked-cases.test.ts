import { WalkBudget, enumerate } from '../../src/engine/odds/enumeration.js';
import { Forecast } from '../../src/engine/odds/forecast.js';
import { BASE_RULES } from '../../src/engine/rulebook/ruleset.js';
import { Ruling } from '../../src/engine/ruling/ruling.js';
import { A, B } from '../support/ninth-age-melee.js';
import { blue, houseRule, red, referee } from '../support/ninth-age.js';
import { asked, chanceOf, oddsFor } from '../support/odds.js';

const odds = (id, units, ...rest) => oddsFor(referee, id, { units }, ...rest);

describe('thirty attacks, 3+ re-rolling misses, 4+ re-rolling ones, against a 5+ and then a 6+ save', () => {
  const rerolls = houseRule({
    modify: [
      { roll: 'to-hit', reroll: 'FAILURES' },
      { roll: 'to-wound', reroll: 'ONES' },
    ],
  });
  const saves = { bodyArmour: 'HEAVY', aegis: 6 };

  function expectThirty({ method, mean, distribution }) {
    expect([method, distribution.length]).toEqual(['EXACT', 31]);
    expect(mean).toBeCloseTo(700 / 81, 11);
    expect(chanceOf({ distribution }, (value) => value >= 10)).toBeCloseTo(0.355542164354, 11);
  }

  it.each(['wounds N', 'damage N'])('as shots: %s', (key) => {
    const units = [
      blue('S', 15, 2, 20, 10, 0, { profile: 'archers', stats: { aim: 3 } }),
      red('N', 10, 4, 20, 18, 180, { stats: saves }),
    ];
    expectThirty(odds('shoot', units, { shots: [{ shooter: 'S', target: 'N' }] }, rerolls).of(key));
  });

  it('as blows', () => {
    const units = [A(10, 1, { attacks: 3, offensiveSkill: 4 }), B(10, 4, saves)];
    expectThirty(odds('fight', units, { unit: 'A' }, rerolls).of('damage B'));
  });
});

describe('catching', () => {
  const caught = (specialRules, ...script) =>
    odds(
      'pursue',
      [A(5, 1, {}, { specialRules }), B(5, 1, {}, { specialRules, broken: true })],
      { pursuits: [{ unit: 'A', target: 'B' }] },
      ...script,
    ).of('caught B');

  it.each([
    [[], 721 / 1296],
    [['SWIFTSTRIDE'], 973 / 1728],
  ])('with %j on both', (specialRules, chance) => {
    expect(caught(specialRules)).toMatchObject({
      method: 'EXACT',
      distribution: [
        { value: 0, probability: expect.closeTo(1 - chance, 12) },
        { value: 1, probability: expect.closeTo(chance, 12) },
      ],
    });
  });

  it('follows a house rule: with +1 to flee, a tie gets away', () => {
    const rule = houseRule({ modify: [{ roll: 'flee-distance', bonus: 1 }] });
    expect(caught([], rule).mean).toBeCloseTo(575 / 1296, 12);
  });
});

describe('where Panic may run through a whole army', () => {
  const line = (y) =>
    [8, 14, 20, 26, 32].map((x) => red(`N${x}/${y}`, 4, 1, x, y, 180, { stats: { bodyArmour: 'NONE' } }));
  const army = [18, 21, 24, 27].flatMap(line);
  const volley = (more) =>
    odds(
      'shoot',
      [blue('S', 2, 1, 20, 10, 0, { profile: 'archers' }), ...army],
      { shots: [{ shooter: 'S', target: 'N20/18' }] },
      asked({ samples: 20, ...more }),
      { exactRuns: 200 },
    );

  it("the shots' own results are exact, and the rest is left out", () => {
    const { method, measures, warnings } = volley();
    expect({ method, warnings }).toMatchObject({ method: 'EXACT', warnings: [{ code: 'FEWER_MEASURES' }] });
    // Two shots on 4+ and 4+. One loss in four is a quarter, and Discipline 7 fails 15 times in 36.
    expect(measures).toMatchObject([
      { name: 'wounds', mean: 0.5 },
      { name: 'slain', mean: 0.5 },
      { name: 'panicked', mean: expect.closeTo((7 / 16) * (15 / 36), 12) },
    ]);
  });

  it('the rest is sampled if it is named', () => {
    const { method, of } = volley({ measures: ['slain', 'casualties'] });
    expect([method, of('slain N20/18').method, of('casualties N20/18').method]).toEqual([
      'SAMPLED',
      'EXACT',
      'SAMPLED',
    ]);
  });
});

describe('passing on Discipline 2 to 10', () => {
  const each = (chance) => [2, 3, 4, 5, 6, 7, 8, 9, 10].map(chance);
  const outOf = (all, counts) => counts.map((count) => expect.closeTo(count / all, 12));

  it('plain', () => {
    const rallies = (discipline) =>
      odds('rally', [blue('R', 5, 2, 20, 20, 0, { fleeing: true, stats: { discipline } })], { unit: 'R' }).of(
        'rallied',
      );
    expect(each((discipline) => rallies(discipline).mean)).toEqual(outOf(36, [1, 3, 6, 10, 15, 21, 26, 30, 33]));
  });

  it('minimised, which the engine offers though no core rule asks for it', () => {
    const roll = referee.system.book.rolls.get('rally-test');
    const passes = (value) => {
      let chance = 0;
      const test = { by: { side: 'blue' }, dice: 2, value, minimised: [roll.rule] };
      const play = (walk) => new Ruling(BASE_RULES, {}, {}, new Forecast(walk, [])).test(roll, test).passed;
      enumerate(new WalkBudget(2), play, (passed, reach) => (chance += passed * reach));
      return chance;
    };
    expect(each(passes)).toEqual(outOf(216, [16, 43, 77, 113, 147, 174, 193, 205, 212]));
  });

  it('maximised, as Frenzy makes a test to restrain', () => {
    const pursues = (discipline) => {
      const units = [
        A(5, 1, { discipline }, { specialRules: ['FRENZY'] }),
        B(5, 1, {}, { specialRules: [], broken: true }),
      ];
      return chanceOf(odds('pursue', units, {}).of('distance A'), (distance) => distance === 0);
    };
    expect(each(pursues)).toEqual(outOf(216, [1, 4, 11, 23, 42, 69, 103, 139, 173]));
  });
});
