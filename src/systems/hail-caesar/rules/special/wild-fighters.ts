import { integer } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import type { SpecialRule } from './special-rule.js';

const rule = book.rule('wild-fighters', 'SOURCED', {
  title: en`Wild Fighters`.ru`Безумные бойцы`,
  statement: en`In the first round of its first melee of the game, it re-rolls up to three misses.`
    .ru`В первом раунде своей первой за игру рукопашной отряд перебрасывает до трёх промахов.`,
});

const misses = rule.setting('wild-fighters-rerolls', integer(0, 100), {
  default: 3,
  description: en`The most misses re-rolled, unless its stats say.`
    .ru`Сколько промахов можно перебросить, если это не указано в характеристиках.`,
});

export const wildFighters: SpecialRule = {
  rule,
  rerollsMisses: ({ battle, unit, kind }) => {
    if (kind !== 'MELEE' || !unit.firstRound || unit.hasSpent('WILD_FIGHTERS')) return false;
    const { wildRerolls } = unit.stats;
    return wildRerolls === undefined
      ? { count: battle.ruling.setting(misses), because: [misses] }
      : { count: wildRerolls };
  },
  afterBlows: (_, unit) => {
    unit.spend('WILD_FIGHTERS');
  },
};
