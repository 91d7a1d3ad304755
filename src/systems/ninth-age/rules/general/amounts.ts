/** Numbers that may be given as dice, such as "2D3+1". */
import type { TotalRoll } from '../../../../engine/rulebook/parts.js';
import type { TotalRequest, TotalResult } from '../../../../engine/ruling/totals.js';
import type { Battle } from '../../battle/battle.js';

interface Dice {
  readonly count: number;
  readonly sides: number;
  readonly plus: number;
}

function readAmount(amount: string): Dice {
  const [, count, sides, plus = '0'] = /^(\d?)D(\d)(?:\+(\d))?$/.exec(amount) ?? [];
  return sides === undefined
    ? { count: 0, sides: 6, plus: Number(amount) }
    : { count: count ? Number(count) : 1, sides: Number(sides), plus: Number(plus) };
}

export function mostOf(amount: string): number {
  const { count, sides, plus } = readAmount(amount);
  return count * sides + plus;
}

/** The amount, so many times over. A plain number is not rolled. */
export function rollAmount<Subject>(
  { ruling }: Battle,
  roll: TotalRoll<Subject>,
  amount: string,
  request: Pick<TotalRequest<Subject>, 'by' | 'subject' | 'text' | 'target' | 'because' | 'tryAgain' | 'marks'>,
  times = 1,
): TotalResult {
  const { count, sides, plus } = readAmount(amount);
  if (count === 0) return { total: plus * times, highest: 0, sixes: 0 };
  const modifiers = plus > 0 ? [{ rule: roll.rule, value: plus * times }] : [];
  return ruling.totalInDetail(roll, Object.assign({ dice: count * times, d3: sides === 3, modifiers }, request));
}
