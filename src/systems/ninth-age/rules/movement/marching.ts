import { ranked } from '../../../../engine/geometry/precision.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { number } from '../../../../engine/schema/builders.js';
import { en, inches, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { disciplineTest, leaderNear, reachChangedBy, testDiscipline } from '../general/discipline.js';
import { isWithin, rangeBetween } from '../general/measuring.js';
import { COMMAND, hasMusician } from '../special/command.js';

export const marchRule = book.rule('march-test', 'SOURCED', {
  title: en`March Test`.ru`Тест на марш`,
  statement: en`To march from within 8 inches of an enemy that is not fleeing, a unit must pass a Discipline test. If it fails, it may still make another kind of move.`
    .ru`Чтобы начать марш в пределах 8 дюймов от небегущего врага, нужно пройти тест дисциплины. При провале остаются другие виды движения.`,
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

const enemiesWithin = (battle: Battle, unit: Unit, range: number): Unit[] =>
  battle.enemiesOf(unit).filter((enemy) => isWithin(unit, enemy, range));

/** The nearest enemy that forces a March Test. A unit tests once, for itself and for any Character that leaves it. */
export function marchThreat(battle: Battle, unit: Unit, range = battle.ruling.setting(marchBlock)): Unit | undefined {
  if (unit.did('MARCH_PASSED')) return undefined;
  const threats = enemiesWithin(battle, unit, range).filter(({ fleeing }) => !fleeing);
  return ranked(threats, (enemy) => rangeBetween(unit, enemy))[0];
}

/** The house rules that decide whether this piece may march, or must test to. To be asked before it moves. */
export function marchChangedBy(battle: Battle, piece: Unit): Cause[] {
  const unit = piece.host ?? piece;
  return [
    ...battle.ruling.ifChanged(marchBlock, (range) => !marchThreat(battle, unit, range)),
    ...(piece.anyHas('undead') ? reachChangedBy(battle, unit, 'general') : []),
  ];
}

export function passesMarchTest(battle: Battle, unit: Unit, threat: Unit): boolean {
  const [range, apart] = [battle.ruling.setting(marchBlock), rangeBetween(unit, threat)];
  const drownedOut = !hasMusician(unit) && enemiesWithin(battle, unit, range).some(hasMusician);
  const modifiers = drownedOut
    ? [{ rule: COMMAND.MUSICIAN.rule, value: -1, text: en`Enemy musician`.ru`Вражеский музыкант` }]
    : [];
  const text = en`${unit} tests to march, as ${threat} is ${inches(apart)} away, within ${inches(range)}`
    .ru`${unit} проходит тест на марш (до ${threat} ${inches(apart)}, предел ${inches(range)})`;
  const passed = testDiscipline(battle, marchTest, unit, {
    text,
    modifiers,
    because: [marchBlock],
    marks: () => [
      show.range(threat.shape, range, en`March Test within ${inches(range)}`.ru`тест на марш в ${inches(range)}`),
      show.apart(unit, threat, apart),
    ],
  });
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
