import { sum } from '../../../../engine/collections.js';
import { inBrackets, totalOf, type NamedModifier } from '../../../../engine/ruling/notes.js';
import { integer, record } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { isFlank, measured } from '../../model/vocabulary.js';
import { contactsOf, type Contact } from '../general/contact.js';
import { fullRanks, lineWidth, mostRankBonus, rankBonus, ranksRule } from '../general/ranks.js';

const scoreRule = book.rule('combat-score', 'SOURCED', {
  title: en`Combat score`.ru`Результат боя`,
  statement: en`Each side adds the Health Points that the enemy lost, a charge, its best Rank Bonus, its standards, and a flank and a rear attack, each worth one more with a Full Rank. A unit with no foes left adds only its wounds. A tie has no loser.`
    .ru`Каждая сторона складывает потерянные врагом очки здоровья, нападение, лучший бонус за ряды, знамёна и удары во фланг и в тыл, которые с полным рядом стоят на 1 больше. Отряд без противников добавляет только нанесённые ранения. При ничьей проигравших нет.`,
});

const BONUSES = {
  CHARGE: en`charge`.ru`нападение`,
  STANDARD: en`standards`.ru`знамёна`,
  FLANK: en`flank`.ru`фланг`,
  FLANK_IN_RANKS: en`flank, with a Full Rank`.ru`фланг, с полным рядом`,
  REAR: en`rear`.ru`тыл`,
  REAR_IN_RANKS: en`rear, with a Full Rank`.ru`тыл, с полным рядом`,
};

const scoreTable = scoreRule.table('combat-score', record({ points: integer(0, 10) }), {
  description: en`What each advantage adds to the combat score.`
    .ru`Что каждое преимущество добавляет к результату боя.`,
  rows: {
    CHARGE: { points: 1 },
    STANDARD: { points: 1 },
    FLANK: { points: 1 },
    FLANK_IN_RANKS: { points: 2 },
    REAR: { points: 2 },
    REAR_IN_RANKS: { points: 3 },
  },
});

function standardsIn(battle: Battle, unit: Unit): number {
  const bearer = battle.army(unit.side)?.battleStandard;
  return (
    Number(unit.trait('standard') !== undefined && unit.troopCount > 0) +
    Number(unit.members.some(({ id }) => id === bearer))
  );
}

/** `engaged` are the side's units that still have foes. */
export function scoreOf(battle: Battle, side: string, engaged: readonly Unit[], inflicted: number): number {
  const { ruling } = battle;
  const parts: NamedModifier[] = [{ rule: scoreRule, value: inflicted, text: en`wounds`.ru`ранения` }];
  const add = (name: keyof typeof BONUSES, count = 1): void => {
    const entry = ruling.row(scoreTable, name);
    parts.push({ rule: scoreRule, value: count * entry.row.points, text: BONUSES[name], because: entry.changedBy() });
  };
  if (engaged.some(({ charging }) => charging)) add('CHARGE');
  const ranks = Math.max(0, ...engaged.map((unit) => rankBonus(battle, unit)));
  parts.push({ rule: ranksRule, value: ranks, text: en`ranks`.ru`ряды`, because: [mostRankBonus, lineWidth] });
  add('STANDARD', sum(engaged.map((unit) => standardsIn(battle, unit))));
  for (const name of ['FLANK', 'REAR'] as const) {
    const struck = ({ enemyFacing }: Contact): boolean =>
      name === 'REAR' ? enemyFacing === 'REAR' : isFlank(enemyFacing);
    const attackers = engaged.filter((unit) => contactsOf(battle, unit).some(struck));
    if (attackers.length > 0) add(attackers.some((unit) => fullRanks(battle, unit) > 0) ? `${name}_IN_RANKS` : name);
  }
  const modifiers = parts.filter(({ value }) => value > 0);
  const score = totalOf(modifiers);
  ruling.say(scoreRule, {
    by: { side },
    modifiers,
    measurement: measured('combat-score', score, 'COUNT'),
    text: en`${side} scores ${score}${inBrackets(modifiers)}.`.ru`Результат ${side}: ${score}${inBrackets(modifiers)}.`,
  });
  return score;
}
