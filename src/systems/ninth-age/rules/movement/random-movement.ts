import { present } from '../../../../engine/collections.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { MADE_FOR, unitFacts, type AboutUnit } from '../general/facts.js';
import { rollDistance } from '../general/rates.js';
import { whyHeld } from '../psychology/shaken.js';
import { makePursuits, type PursuitResult } from '../pursuit/pursuit-move.js';

const randomRule = book.rule('random-movement', 'SOURCED', {
  title: en`Random Movement`.ru`Случайное движение`,
  statement: en`After rallies it must pick a heading and make a Pursuit Move of its own dice, which never leaves the table. It makes no other move or charge, and flees and pursues by the same dice.`
    .ru`После сборов отряд обязан выбрать курс и сделать движение преследования по своим кубикам, не покидая стола. Иначе он не двигается и не нападает, а бежит и преследует по тем же кубикам.`,
});

const randomDistance = randomRule.total<AboutUnit>('random-movement', {
  description: en`How many inches the unit moves.`.ru`На сколько дюймов идёт отряд.`,
  madeFor: MADE_FOR.unit,
  facts: unitFacts,
});

export const mustWander = (battle: Battle, unit: Unit): boolean =>
  unit.stats.randomMovement !== undefined &&
  unit.onTable &&
  !unit.did('MOVE') &&
  !unit.did('ARRIVE') &&
  !whyHeld(battle, unit);

export function wander(battle: Battle, unit: Unit, heading: number): PursuitResult {
  if (!mustWander(battle, unit)) {
    const text = en`${unit} has no Random Movement to make.`.ru`У ${unit} сейчас нет случайного движения.`;
    battle.ruling.forbid(randomRule, 'CANNOT_MOVE', { by: unit, text });
  }
  unit.mark('MOVE');
  const roll = rollDistance(
    battle,
    randomDistance,
    unit,
    en`${unit} rolls its move`.ru`${unit} бросает дистанцию движения`,
  );
  const chase = {
    unit,
    heading,
    roll,
    pivots: true,
    barred: new Set(unit.trait('warMachine') ? battle.enemiesOf(unit) : []),
  };
  return present(makePursuits(battle, { combat: [], fled: [], random: true }, [chase])[0]);
}
