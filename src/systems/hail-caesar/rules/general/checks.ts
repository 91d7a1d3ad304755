import type { Rule } from '../../../../engine/rulebook/rulebook.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { FOR_THE_UNIT, successes } from '../../model/vocabulary.js';
import { unitFacts } from './facts.js';
import { Score } from './modifiers.js';

/** A roll of one die for a unit, against a score that is a setting. */
export type Check = (battle: Battle, unit: Unit, text: Phrase) => boolean;

export function declareCheck(rule: Rule, id: string, need: number, description: Phrase, basis = rule.basis): Check {
  const score = rule.setting(`${id}-on`, Score, {
    default: need,
    basis,
    description: en`${description} The score needed.`.ru`${description} Нужный результат.`,
  });
  const roll = rule.pool(id, { description, madeFor: FOR_THE_UNIT, success: successes, facts: unitFacts });
  return ({ ruling }, unit, text) =>
    ruling.pool(roll, { by: unit, subject: { unit }, dice: 1, need: ruling.setting(score), because: [score], text })
      .successes > 0;
}
