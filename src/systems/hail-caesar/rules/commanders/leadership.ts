import type { Cause, NamedModifier } from '../../../../engine/ruling/notes.js';
import type { Ruling } from '../../../../engine/ruling/ruling.js';
import { integer } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Commander } from '../../battle/commander.js';
import { book } from '../../book.js';
import { modifierRule, modifiersOf } from '../general/modifiers.js';

export const commandersRule = book.rule('commanders', 'SOURCED', {
  title: en`Commanders`.ru`Командиры`,
  statement: en`Each division has a commander, and one of them is the general. A commander moves up to 24" once a turn, after the orders, and may join a unit. Alone, he is neither charged nor shot at.`
    .ru`У каждой дивизии есть командир, один из них генерал. Раз за ход, после приказов, командир проходит до 24" и может присоединиться к отряду. Одинокого командира не атакуют и не обстреливают.`,
});

const usualLeadership = commandersRule.setting('usual-leadership', integer(1, 12), {
  default: 8,
  description: en`The leadership of a commander who is given none.`.ru`Рейтинг командира, если он не указан.`,
});

export const woundedPenalty = modifierRule(
  'wounded-commander',
  'SOURCED',
  -1,
  en`Wounded commander`.ru`Раненый командир`,
  en`Added to his leadership. He also adds no attacks.`.ru`Прибавляется к его рейтингу. Атак он тоже больше не даёт.`,
);

export function leadershipOf(
  ruling: Ruling,
  commander: Commander | undefined,
): { value: number; modifiers: NamedModifier[]; because: Cause[] } {
  const own = commander?.data.leadership;
  return {
    value: own ?? ruling.setting(usualLeadership),
    modifiers: modifiersOf(ruling, [commander?.wounded && woundedPenalty]),
    because: own === undefined ? [usualLeadership] : [],
  };
}
