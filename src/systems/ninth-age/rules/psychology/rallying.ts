import { sum } from '../../../../engine/collections.js';
import { measured } from '../../../../engine/ruling/notes.js';
import { integer } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { healthPoints } from '../../model/vocabulary.js';
import { disciplineTest, testDiscipline } from '../general/discipline.js';
import { MOBILITY } from '../special/mobility.js';
import { flee } from './flight.js';
import { settlePanic } from './panic.js';
import { shake } from './shaken.js';

export const rallyRule = book.rule('rally', 'SOURCED', {
  title: en`Rallying`.ru`Сбор`,
  statement: en`Before anyone moves, each unit that began its turn fleeing tests Discipline. It reforms and is Shaken if it passes, and flees straight on if it fails.`
    .ru`До всех движений каждый отряд, начавший свой ход в бегстве, проходит тест дисциплины. При успехе он перестраивается и потрясён, при провале бежит дальше.`,
});

const decimatedRule = book.rule('decimated', 'SOURCED', {
  title: en`Decimated`.ru`Обескровлен`,
  statement: en`With a quarter or less of its starting Health Points a unit rallies on half its Discipline, rounded up. Characters among troops add to what it has, but not to what it began with.`
    .ru`С четвертью начальных очков здоровья или меньше отряд собирается на половине дисциплины с округлением вверх. Персонажи среди рядовых добавляются к текущим очкам, но не к начальным.`,
});

const decimatedAt = decimatedRule.setting('decimated-at', integer(0, 100), {
  default: 25,
  description: en`The percentage of its Health Points at which a unit is Decimated.`
    .ru`Процент очков здоровья, при котором отряд обескровлен.`,
});

const rallyTest = disciplineTest(
  rallyRule,
  'rally-test',
  en`A Discipline test to stop fleeing.`.ru`Тест дисциплины, чтобы прекратить бегство.`,
);

export const mustRally = (unit: Unit): boolean =>
  unit.onTable && unit.data.fleeing === true && !unit.did('BEGAN_FLEEING') && !unit.did('RALLY');

function isDecimated({ ruling }: Battle, unit: Unit): boolean {
  const counted = unit.models > 0 && !unit.trait('character') ? [unit] : unit.members;
  const starting = sum(counted.map(({ data, models, stats }) => (data.startingModels ?? models) * stats.health));
  const reaches = (percentage: number): boolean => unit.health * 100 <= starting * percentage;
  const [decimated, because] = [reaches(ruling.setting(decimatedAt)), ruling.ifChanged(decimatedAt, reaches)];
  if (!decimated && because.length === 0) return false;
  const verdict = decimated
    ? en`so it is Decimated, and rallies on half its Discipline`.ru`он обескровлен и собирается на половине дисциплины`
    : en`and is not Decimated`.ru`он не обескровлен`;
  ruling.say(decimatedRule, {
    by: unit,
    because,
    measurement: measured('health', unit.health, 'COUNT'),
    text: en`${unit} has ${unit.health} left of ${healthPoints(starting)}, ${verdict}.`
      .ru`У ${unit} осталось очков здоровья: ${unit.health} из ${starting}; ${verdict}.`,
  });
  return decimated;
}

/** True if it rallies, and so may reform. */
export function rally(battle: Battle, unit: Unit): boolean {
  const halved = isDecimated(battle, unit) ? decimatedRule : undefined;
  const { feigning } = unit.data;
  unit.mark('RALLY');
  const text = en`${unit} tries to rally`.ru`${unit} пытается собраться`;
  if (!testDiscipline(battle, rallyTest, unit, { text, halved })) {
    flee(battle, unit, unit.heading);
    settlePanic(battle);
    return false;
  }
  unit.clear('fleeing', 'feigning');
  unit.mark('SHIFTED');
  if (feigning) {
    battle.ruling.say(MOBILITY.FEIGNED_FLIGHT.rule, {
      by: unit,
      text: en`Its flight was feigned, so ${unit} may move and shoot.`
        .ru`Бегство было притворным, и ${unit} может двигаться и стрелять.`,
    });
  } else shake(battle, unit);
  return true;
}
