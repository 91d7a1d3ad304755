import { en } from '../../../../engine/text/phrase.js';
import type { Unit } from '../../battle/unit.js';
import { modelRule } from './special-rule.js';

export const COMMAND = {
  CHARACTER: modelRule(
    'character',
    en`Character`.ru`Персонаж`,
    en`It may join a unit, where it stands as far forward as it can and keeps its own Health Points.`
      .ru`Может войти в отряд, где стоит как можно ближе к фронту и сохраняет свои очки здоровья.`,
    { character: true },
  ),
  CHAMPION: modelRule(
    'champion',
    en`Champion`.ru`Чемпион`,
    en`One model has an extra attack and its own Health Points, and the unit's charge dice count as at least 4.`
      .ru`У одной модели на атаку больше и свои очки здоровья, а бросок нападения отряда считается не меньше 4.`,
    { champion: { attacks: 1, leastChargeRoll: 4 } },
  ),
  MUSICIAN: modelRule(
    'musician',
    en`Musician`.ru`Музыкант`,
    en`The unit may make a Swift Reform, and nearby enemies with no musician take March Tests at -1.`
      .ru`Отряд может быстро перестроиться, а враги рядом без музыканта проходят тест на марш с -1.`,
    { musician: true },
  ),
  STANDARD_BEARER: modelRule(
    'standard-bearer',
    en`Standard Bearer`.ru`Знаменосец`,
    en`It adds to the combat score, and is the last of the troops to fall.`
      .ru`Добавляет очко к результату боя и гибнет последним из рядовых.`,
    { standard: true },
  ),
};

/** The standard is the last of the troops to fall, and the musician the last but one. */
export const hasMusician = (unit: Unit): boolean =>
  unit.trait('musician') !== undefined && unit.troopCount > (unit.trait('standard') ? 1 : 0);
