/**
 * The only code that handles faces. A plan is plain numbers, with every modifier already applied, and a result is
 * counts and totals, so rules never depend on how a result came about.
 */
import { sum } from '../collections.js';
import type { Reroll } from '../rulebook/ruleset.js';

export interface Cup {
  throw(count: number): number[];
  throwAgain(count: number): number[];
}

export interface Thrown {
  readonly first: readonly number[];
  readonly again: readonly number[];
  readonly final: readonly number[];
}

export interface PoolPlan {
  readonly dice: number;
  /** The lowest face that succeeds. */
  readonly need: number;
  readonly rerolls: readonly Reroll[];
}

export interface TotalPlan {
  readonly dice: number;
  readonly rerolls: readonly Reroll[];
  /** The highest total that passes, in a test. */
  readonly passesUpTo?: number;
  /** Asked with the first total, unless a die is being re-rolled already. */
  readonly rerollAllIf?: (total: number) => boolean;
}

export const reaching = (faces: readonly number[], need: number): number => faces.filter((face) => face >= need).length;

function picks(reroll: Reroll, faces: readonly number[], index: number, succeeded: boolean): boolean {
  switch (reroll) {
    case 'FAILURES':
      return !succeeded;
    case 'SUCCESSES':
      return succeeded;
    case 'ONES':
      return faces[index] === 1;
    case 'SIXES':
      return faces[index] === 6;
    case 'LOWEST':
      return index === faces.indexOf(Math.min(...faces));
    case 'HIGHEST':
      return index === faces.indexOf(Math.max(...faces));
  }
}

/** However many rules pick a die, it is thrown again only once, and the second face stands. */
function throwPicked(cup: Cup, first: readonly number[], picked: readonly boolean[]): Thrown {
  const count = picked.filter(Boolean).length;
  if (count === 0) return { first, again: [], final: first };
  const again = cup.throwAgain(count);
  let next = 0;
  return { first, again, final: first.map((face, index) => (picked[index] ? (again[next++] ?? face) : face)) };
}

export function throwPool(cup: Cup, { dice, need, rerolls }: PoolPlan): Thrown {
  const first = cup.throw(dice);
  const picked = first.map((face, index) => rerolls.some((reroll) => picks(reroll, first, index, face >= need)));
  return throwPicked(cup, first, picked);
}

export function throwTotal(cup: Cup, { dice, rerolls, passesUpTo = Infinity, rerollAllIf }: TotalPlan): Thrown {
  const first = cup.throw(dice);
  const total = sum(first);
  const picked = first.map((_, index) => rerolls.some((reroll) => picks(reroll, first, index, total <= passesUpTo)));
  if (dice > 0 && !picked.includes(true) && rerollAllIf?.(total)) picked.fill(true);
  return throwPicked(cup, first, picked);
}
