/** How far a unit moves, which its slowest model decides. */
import type { RuleEntry, TotalRoll } from '../../../../engine/rulebook/parts.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { mostOf, rollAmount } from './amounts.js';
import type { AboutUnit } from './facts.js';

export const flyRule = book.rule('fly', 'SOURCED', {
  title: en`Fly`.ru`Полёт`,
  statement: en`If every model can fly, the unit may advance, march and charge over units and terrain at its flying rates. It flees and pursues on the ground.`
    .ru`Если летают все модели, отряд может двигаться, маршировать и нападать над отрядами и ландшафтом с лётной скоростью. Бежит и преследует он по земле.`,
});

export const canFly = (unit: Unit): boolean => unit.members.every(({ stats }) => stats.fly);

export function rateOf(unit: Unit, rate: 'advance' | 'march', flying = false): number {
  const { randomMovement } = unit.stats;
  if (randomMovement !== undefined && rate === 'march') return mostOf(randomMovement);
  return Math.min(...unit.members.map(({ stats }) => ((flying ? stats.fly : undefined) ?? stats)[rate]));
}

/** The house rules that changed this rate for any of its models. */
export const rateChangedBy = (unit: Unit, rate: 'advance' | 'march', flying = false): Cause[] =>
  unit.members.flatMap((piece) => piece.statsChangedBy(flying ? 'fly' : rate));

export function swiftnessOf(unit: Unit): RuleEntry[] {
  const swift = unit.allHave('swift');
  return swift ? [swift.rule] : [];
}

/** A flee, pursuit or overrun distance. */
export function rollDistance(battle: Battle, roll: TotalRoll<AboutUnit>, unit: Unit, text: Phrase): number {
  const { randomMovement } = unit.stats;
  if (randomMovement !== undefined) {
    const because = unit.statsChangedBy('randomMovement');
    return rollAmount(battle, roll, randomMovement, { by: unit, subject: { unit }, because, text }).total;
  }
  return battle.ruling.total(roll, { by: unit, subject: { unit }, dice: 2, maximised: swiftnessOf(unit), text });
}
