import type { Setting } from '../../../../engine/rulebook/parts.js';
import type { Rule } from '../../../../engine/rulebook/rulebook.js';
import { integer } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';

export const shootingDice = (rule: Rule, count: number, basis = rule.basis): Setting<number> =>
  rule.setting(`${rule.id}-shooting-dice`, integer(0, 50), {
    default: count,
    basis,
    description: en`The most dice that it shoots.`.ru`Наибольшее число кубиков стрельбы.`,
  });

export const meleeDice = (rule: Rule, count: number, basis = rule.basis): Setting<number> =>
  rule.setting(`${rule.id}-melee-dice`, integer(0, 50), {
    default: count,
    basis,
    description: en`The most dice that it fights with.`.ru`Наибольшее число кубиков в рукопашной.`,
  });
