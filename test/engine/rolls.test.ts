import { BASE_RULES } from '../../src/engine/rulebook/ruleset.js';
import { Rulebook } from '../../src/engine/rulebook/rulebook.js';
import { Answers } from '../../src/engine/ruling/answers.js';
import { Explanation } from '../../src/engine/ruling/explanation.js';
import { Ruling } from '../../src/engine/ruling/ruling.js';
import { hits } from '../../src/engine/text/nouns.js';
import { phrase } from '../../src/engine/text/phrase.js';

const words = phrase`Luck`;
const rule = new Rulebook().rule('luck', 'SOURCED', { title: words, statement: words });
const declared = { description: words, madeFor: words, facts: {} };
const rolls = {
  pool: rule.pool('pool', { ...declared, success: hits }),
  test: rule.test('test', declared),
  totalInDetail: rule.total('total', declared),
};

/** The result of one roll, which must use exactly these faces. */
function resultOf(kind, request, faces, again = []) {
  const roll = rolls[kind];
  const script = [
    { for: roll.id, faces },
    { for: `${roll.id}-reroll`, faces: again },
  ];
  const answers = new Answers({ dice: { rolls: script } }, () => '');
  const ruling = new Ruling(BASE_RULES, answers, new Explanation(BASE_RULES));
  const result = ruling[kind](roll, { by: { side: 'a' }, subject: {}, text: words, ...request });
  expect(answers.leftovers('en')).toEqual([]);
  return result;
}

const bonus = (value) => ({ modifiers: [{ rule, value }] });
const EVERY_FACE = [1, 2, 3, 4, 5, 6];

describe('a pool', () => {
  it.each([
    ['+3', bonus(3), 6],
    ['+3, where a 1 fails', { ...bonus(3), oneFails: true }, 5],
    ['-3', bonus(-3), 0],
    ['-3, where a 6 succeeds', { ...bonus(-3), sixSucceeds: true }, 1],
    ['+2, and no better than 5+', { ...bonus(2), atBest: { value: 5, rule } }, 2],
    ['-2, and no better than 5+', { ...bonus(-2), atBest: { value: 5, rule } }, 1],
  ])('at 4+ with %s', (_, request, successes) => {
    expect(resultOf('pool', { dice: 6, need: 4, ...request }, EVERY_FACE)).toMatchObject({
      successes,
      sixes: 1,
      ones: 1,
    });
  });

  it('throws nothing where it is hopeless', () => {
    expect(resultOf('pool', { dice: 3, need: 6, hopelessAbove: 6, ...bonus(-1) }, [])).toMatchObject({
      successes: 0,
      modified: 7,
    });
  });

  it('spends a limited re-roll on dice that no other re-roll takes', () => {
    const rerolls = [
      { which: 'FAILURES', limit: 1, rule },
      { which: 'ONES', rule },
    ];
    expect(resultOf('pool', { dice: 6, need: 4, rerolls }, EVERY_FACE, [6, 1])).toMatchObject({
      successes: 4,
      rerolled: 2,
    });
  });
});

describe('added dice', () => {
  it.each([
    [{ maximised: [rule] }, [1, 4, 5], { total: 9, highest: 5 }],
    [{ minimised: [rule] }, [6, 4, 1], { total: 5, highest: 4, sixes: 0 }],
    [{ maximised: [rule], minimised: [rule] }, [6, 2, 3, 1], { total: 5 }],
  ])('set the spare ones aside (%#)', (request, faces, expected) => {
    expect(resultOf('totalInDetail', { dice: 2, ...request }, faces)).toMatchObject(expected);
  });

  it('fail a test from a given total, whatever the value', () => {
    expect(resultOf('test', { dice: 2, value: 12, failsFrom: 12 }, [6, 6]).passed).toBe(false);
    expect(resultOf('test', { dice: 2, value: 12, failsFrom: 12 }, [6, 5]).passed).toBe(true);
  });
});
