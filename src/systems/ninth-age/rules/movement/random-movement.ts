import { present } from '../../../../engine/collections.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Obstacle, Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { inDegrees } from '../../model/vocabulary.js';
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

function whyStill(battle: Battle, unit: Unit): Phrase | undefined {
  if (unit.stats.randomMovement === undefined) return en`it has no such rule`.ru`у него нет такого правила`;
  if (unit.did('MOVE')) return en`it has moved this turn`.ru`он уже двигался в этот ход`;
  return unit.did('ARRIVE') ? en`it has just arrived`.ru`он только что вышел на стол` : whyHeld(battle, unit);
}

export const mustWander = (battle: Battle, unit: Unit): boolean =>
  unit.stats.randomMovement !== undefined && unit.onTable && !whyStill(battle, unit);

export function wander(battle: Battle, unit: Unit, heading: number): PursuitResult {
  const why = whyStill(battle, unit);
  if (why) {
    const text = en`${unit} cannot make a Random Movement: ${why}.`
      .ru`${unit} не может сделать случайное движение: ${why}.`;
    battle.ruling.forbid(randomRule, 'CANNOT_MOVE', { by: unit, text });
  }
  unit.mark('MOVE');
  const amount = present(unit.stats.randomMovement);
  battle.ruling.say(randomRule, {
    by: unit,
    because: unit.statsChangedBy('randomMovement'),
    text: en`${unit} has Random Movement (${amount}), and takes heading ${inDegrees(heading)}.`
      .ru`У ${unit} случайное движение (${amount}); он выбирает курс ${inDegrees(heading)}.`,
  });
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
    tested: new Set<Obstacle>(),
  };
  return present(makePursuits(battle, { combat: [], fled: [], random: true }, [chase])[0]);
}
