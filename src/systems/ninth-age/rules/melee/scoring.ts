import { flatMap, present, sum, unique } from '../../../../engine/collections.js';
import { inBrackets, measured, totalOf, type Cause, type NamedModifier } from '../../../../engine/ruling/notes.js';
import { integer, record } from '../../../../engine/schema/builders.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { isFlank } from '../../model/vocabulary.js';
import { contactsOf, type Contact } from '../general/contact.js';
import { fullRanks, heights, lineWidth, mostRankBonus, rankBonus, ranksRule } from '../general/ranks.js';

const scoreRule = book.rule('combat-score', 'SOURCED', {
  title: en`Combat score`.ru`Результат боя`,
  statement: en`Each side adds the Health Points that the enemy lost, a charge, its best Rank Bonus, its standards, and a flank and a rear attack, each worth one more with a Full Rank. A unit with no foes left adds only its wounds. A tie has no loser.`
    .ru`Каждая сторона складывает потерянные врагом очки здоровья, нападение, лучший бонус за ряды, знамёна и удары во фланг и в тыл, которые с полным рядом стоят на 1 больше. Отряд без противников добавляет только нанесённые ранения. При ничьей проигравших нет.`,
});

const BONUSES = {
  CHARGE: en`charge`.ru`нападение`,
  STANDARD: en`standards`.ru`знамёна`,
  FLANK: en`flank`.ru`фланг`,
  FLANK_IN_RANKS: en`flank with a Full Rank`.ru`фланг с полным рядом`,
  REAR: en`rear`.ru`тыл`,
  REAR_IN_RANKS: en`rear with a Full Rank`.ru`тыл с полным рядом`,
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

export const fullRanksChangedBy = ({ ruling }: Battle, unit: Unit): Cause[] =>
  ruling.row(heights, unit.mainBody.stats.height).changedBy('fullRank');

export function rankBonusChangedBy(battle: Battle, unit: Unit): Cause[] {
  const { ruling } = battle;
  const behind = fullRanks(battle, unit) - 1;
  return [
    ...fullRanksChangedBy(battle, unit),
    ...ruling.ifChanged(mostRankBonus, (most) => Math.min(most, behind)),
    ...ruling.ifChanged(lineWidth, (width) => behind > 0 && (unit.layout.rankSizes[0] ?? 0) >= width),
  ];
}

/** `engaged` are the side's units that still have foes. */
function scoreOf(battle: Battle, side: string, engaged: readonly Unit[], inflicted: number): number {
  const { ruling } = battle;
  const parts: NamedModifier[] = [{ rule: scoreRule, value: inflicted, text: en`wounds`.ru`ранения` }];
  const add = (name: keyof typeof BONUSES, count = 1): void => {
    if (count === 0) return;
    const entry = ruling.row(scoreTable, name);
    parts.push({ rule: scoreRule, value: count * entry.row.points, text: BONUSES[name], because: entry.changedBy() });
  };
  if (engaged.some(({ charging }) => charging)) add('CHARGE');
  const ranks = Math.max(0, ...engaged.map((unit) => rankBonus(battle, unit)));
  const because = flatMap(engaged, (unit) => rankBonusChangedBy(battle, unit));
  parts.push({ rule: ranksRule, value: ranks, text: en`ranks`.ru`ряды`, because });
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
    // A house rule that brings a part to nothing is credited too.
    because: flatMap(parts, (part) => part.because ?? []),
    measurement: measured('combat-score', score, 'COUNT'),
    text: en`${side} scores ${score}${inBrackets(modifiers)}.`.ru`Результат ${side}: ${score}${inBrackets(modifiers)}.`,
  });
  return score;
}

export interface Score {
  side: string;
  score: number;
}

interface Verdict {
  readonly winner?: string;
  readonly text: Phrase;
}

function verdictOf(units: readonly Unit[], engaged: readonly Unit[], scores: readonly Score[]): Verdict {
  const [standing, ...others] = unique(units.filter(({ onTable }) => onTable).map(({ side }) => side));
  if (standing !== undefined && others.length === 0) {
    return {
      winner: standing,
      text: en`${standing} wins the round, with no foes left.`
        .ru`Раунд за стороной ${standing}: противников не осталось.`,
    };
  }
  if (engaged.length === 0)
    return {
      text: en`No unit is left in contact, so none loses.`.ru`В контакте никого не осталось, и проигравших нет.`,
    };
  const [first, second] = [...scores].sort((a, b) => b.score - a.score);
  const { side, score } = present(first);
  const lead = score - present(second).score;
  return lead === 0
    ? { text: en`The round is a tie.`.ru`В раунде ничья.` }
    : { winner: side, text: en`${side} wins the round by ${lead}.`.ru`Раунд за стороной ${side} с разницей ${lead}.` };
}

/** `engaged` are those of the round's units that still have foes, and `lost` the Health Points that each side lost. */
export function settleScore(
  battle: Battle,
  units: readonly Unit[],
  engaged: readonly Unit[],
  lost: ReadonlyMap<string, number>,
): { scores: Score[]; winner: string | undefined; marginOf: (unit: Unit) => number } {
  const scores = unique(units.map(({ side }) => side)).map((side) => {
    const inflicted = sum([...lost].map(([loser, count]) => (loser === side ? 0 : count)));
    const own = engaged.filter((unit) => unit.side === side);
    return { side, score: scoreOf(battle, side, own, inflicted) };
  });
  const { winner, text } = verdictOf(units, engaged, scores);
  battle.ruling.say(scoreRule, { by: winner === undefined ? undefined : { side: winner }, text });
  const top = Math.max(...scores.map(({ score }) => score));
  return { scores, winner, marginOf: (unit) => top - present(scores.find(({ side }) => side === unit.side)).score };
}
