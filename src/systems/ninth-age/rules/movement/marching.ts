import { number } from '../../../../engine/schema/builders.js';
import { en, inches, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { disciplineTest, leaderNear, testDiscipline } from '../general/discipline.js';
import { isWithin } from '../general/measuring.js';
import { COMMAND, hasMusician } from '../special/command.js';

export const marchRule = book.rule('march-test', 'SOURCED', {
  title: en`March Test`.ru`Тест на марш`,
  statement: en`To march from within 8 inches of an enemy that is not fleeing, a unit must pass a Discipline test. If it fails, it may still make another kind of move.`
    .ru`Чтобы идти маршем ближе 8 дюймов от небегущего врага, нужно пройти тест дисциплины. При провале остаются другие виды движения.`,
});

const marchBlock = marchRule.setting('march-test-range', number(0, 100), {
  default: 8,
  description: en`An enemy within this many inches forces a March Test.`
    .ru`Враг в пределах стольких дюймов вызывает тест на марш.`,
});

const marchTest = disciplineTest(
  marchRule,
  'march-test',
  en`A Discipline test to march near the enemy.`.ru`Тест дисциплины для марша рядом с врагом.`,
);

export function whyNoMarch(battle: Battle, unit: Unit): Phrase | undefined {
  if (unit.did('MARCH_FAILED') || unit.host?.did('MARCH_FAILED'))
    return en`it has failed its March Test`.ru`он провалил тест на марш`;
  if ((unit.host ?? unit).thisTurn.arrivedFrom) return en`it has just arrived`.ru`он только что вышел на стол`;
  const leaderless = unit.anyHas('undead') && !leaderNear(battle, unit.host ?? unit, 'general');
  return leaderless ? en`it is Undead, and too far from its General`.ru`это нежить вдали от генерала` : undefined;
}

/** A unit tests once, for itself and for any Character that leaves it. */
export function mayMarch(battle: Battle, unit: Unit): boolean {
  const range = battle.ruling.setting(marchBlock);
  const near = battle.enemiesOf(unit).filter((enemy) => isWithin(unit, enemy, range));
  const threat = near.find(({ fleeing }) => !fleeing);
  if (!threat || unit.did('MARCH_PASSED')) return true;
  const modifiers = near.some(hasMusician) && !hasMusician(unit) ? [{ rule: COMMAND.MUSICIAN.rule, value: -1 }] : [];
  const text = en`${unit} tests to march, with ${threat} within ${inches(range)}`
    .ru`${unit} проходит тест на марш: ${threat} в пределах ${inches(range)}`;
  const passed = testDiscipline(battle, marchTest, unit, { text, modifiers, because: [marchBlock] });
  unit.mark(passed ? 'MARCH_PASSED' : 'MARCH_FAILED');
  if (!passed) {
    battle.ruling.say(marchRule, {
      by: unit,
      text: en`${unit} stays where it is, and may still advance or reform.`
        .ru`${unit} остаётся на месте и ещё может пойти шагом или перестроиться.`,
    });
  }
  return passed;
}
