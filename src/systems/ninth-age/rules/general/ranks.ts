import { clamp, sum } from '../../../../engine/collections.js';
import type { Face } from '../../../../engine/geometry/blocks.js';
import { integer, optional, record } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { Amount } from '../../model/stats.js';
import { isFlank } from '../../model/vocabulary.js';

export const ranksRule = book.rule('ranks', 'SOURCED', {
  title: en`Ranks`.ru`Ряды`,
  statement: en`A Full Rank is 5 Standard, 3 Large or 1 Gigantic model. Each after the first gives a Rank Bonus, up to 3. A unit 8 or more wide is in Line Formation: it has no Rank Bonus, and one more rank supports.`
    .ru`Полный ряд: 5 обычных, 3 крупных или 1 гигантская модель. Каждый после первого даёт бонус за ряды, до 3. Отряд шириной от 8 стоит линией: бонуса за ряды нет, зато поддерживает ещё один ряд.`,
});

export const heights = ranksRule.table(
  'heights',
  record({
    fullRank: integer(1, 20),
    supportingAttacks: integer(0, 20),
    dangerDice: integer(0, 10),
    stomp: optional(Amount),
  }),
  {
    description: en`By Height: models in a Full Rank, the most supporting attacks, Dangerous Terrain dice, and Stomp Attacks.`
      .ru`По размеру: моделей в полном ряду, предел атак поддержки, кубики опасного ландшафта и топот.`,
    rows: {
      STANDARD: { fullRank: 5, supportingAttacks: 1, dangerDice: 1 },
      LARGE: { fullRank: 3, supportingAttacks: 3, dangerDice: 2, stomp: '1' },
      GIGANTIC: { fullRank: 1, supportingAttacks: 5, dangerDice: 3, stomp: 'D6' },
    },
  },
);

export const mostRankBonus = ranksRule.setting('most-rank-bonus', integer(0, 10), {
  default: 3,
  description: en`The highest Rank Bonus.`.ru`Наибольший бонус за ряды.`,
});

export const lineWidth = ranksRule.setting('line-formation-width', integer(2, 100), {
  default: 8,
  description: en`The width at which a unit is in Line Formation.`.ru`Ширина, с которой отряд стоит линией.`,
});

/** An Infantry Character shares the rule of the Infantry of its own Height that it has joined. */
export const isLight = (piece: Unit, unit: Unit): boolean =>
  piece.trait('lightTroops') !== undefined ||
  (unit.models > 0 &&
    unit.trait('lightTroops') !== undefined &&
    piece.stats.height === unit.stats.height &&
    [piece, unit].every(({ stats }) => stats.type === 'INFANTRY'));

/** A big base counts as the troops that it displaces only while some model in the unit has a base of their size. */
const displacesNobody = ({ models, layout }: Unit): boolean =>
  models === 0 && layout.stands.every(({ files, ranks, beside }) => beside ?? files * ranks > 1);

export function fullRanks({ ruling }: Battle, unit: Unit): number {
  if (sum(unit.members.map((piece) => (isLight(piece, unit) ? piece.models : 0))) * 2 > unit.headcount) return 0;
  const { fullRank } = ruling.row(heights, unit.mainBody.stats.height).row;
  const sizes = displacesNobody(unit) ? rowsFrom(unit, 'FRONT') : unit.layout.rankSizes;
  return sizes.filter((size) => size >= fullRank).length;
}

export const isInLine = ({ ruling }: Battle, unit: Unit): boolean =>
  (unit.layout.rankSizes[0] ?? 0) >= ruling.setting(lineWidth);

export const rankBonus = (battle: Battle, unit: Unit): number =>
  isInLine(battle, unit) ? 0 : clamp(fullRanks(battle, unit) - 1, 0, battle.ruling.setting(mostRankBonus));

/** The models in each rank, or from a flank in each file. A mismatching base is one model, in the first rank. */
export function rowsFrom(unit: Unit, face: Face): number[] {
  const single = displacesNobody(unit);
  const rows = new Map<number, number>();
  for (const stand of unit.layout.stands) {
    const { rank, file } = stand;
    const [ranks, files] = single || stand.beside ? [1, 1] : [stand.ranks, stand.files];
    const [first, count, size] = isFlank(face) ? [file, files, ranks] : [rank, ranks, files];
    for (let row = first; row < first + count; row++) rows.set(row, (rows.get(row) ?? 0) + size);
  }
  return [...rows.values()];
}
