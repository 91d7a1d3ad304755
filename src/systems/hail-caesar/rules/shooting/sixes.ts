import { flatMap, repeat } from '../../../../engine/collections.js';
import { oneOf } from '../../../../engine/schema/builders.js';
import { noun } from '../../../../engine/text/nouns.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import type { Hits } from '../general/hits-and-saves.js';

const sixesRule = book.rule('sixes', 'UNVERIFIED', {
  title: en`Sixes`.ru`Шестёрки`,
  statement: en`A natural 6 to hit with missiles forces a break test, saved or not. Where a 6 was needed to hit, it takes two.`
    .ru`Натуральная 6 при стрельбе вызывает брейк-тест, даже если попадание отбито. Если для попадания и так нужна была 6, требуются две.`,
});

const twoNeeded = sixesRule.setting('two-sixes-needed', oneOf(['WHEN_6_OR_MORE_TO_HIT', 'WHEN_6_OR_LESS_TO_HIT']), {
  default: 'WHEN_6_OR_MORE_TO_HIT',
  description: en`When it takes two sixes to force a test, and not one.`
    .ru`Когда для теста нужны две шестёрки, а не одна.`,
});

const naturalSixes = noun(
  ['natural six', 'natural sixes'],
  ['натуральная шестёрка', 'натуральные шестёрки', 'натуральных шестёрок'],
);

export function sixesForceTest({ ruling }: Battle, unit: Unit, thrown: readonly Hits[]): boolean {
  const sixes = flatMap(thrown, ({ result }) => repeat(result.sixes, () => result.modified));
  const steady = sixes.length > 0 && !unit.did('SIX_IGNORED') ? unit.trait('ignoresFirstSix') : undefined;
  if (steady) {
    unit.mark('SIX_IGNORED');
    sixes.shift();
    const text = en`${unit} is Steady, and its first 6 of the turn causes no test.`
      .ru`${unit} (Упрямство): первая шестёрка за ход не вызывает теста.`;
    ruling.say(steady.rule, { by: unit, text });
  }
  const [needed] = sixes;
  if (needed === undefined) return false;
  const forces = (two: typeof twoNeeded.default): boolean =>
    sixes.length > 1 || (two === 'WHEN_6_OR_MORE_TO_HIT' ? needed < 6 : needed > 6);
  const tests = forces(ruling.setting(twoNeeded));
  ruling.say(sixesRule, {
    by: unit,
    because: ruling.ifChanged(twoNeeded, forces),
    measurement: { of: 'sixes', value: sixes.length, scale: 'COUNT' },
    text: tests
      ? en`${unit} must take a break test for ${naturalSixes(sixes.length)} to hit.`
          .ru`${naturalSixes(sixes.length)} на попадание: ${unit} должен пройти брейк-тест.`
      : en`One 6 is not enough to make ${unit} test, with ${needed} needed to hit.`
          .ru`Одной шестёрки мало для теста ${unit}, когда для попадания нужно ${needed}.`,
  });
  return tests;
}
