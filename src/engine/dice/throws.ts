/**
 * The only code that handles faces. A plan is plain numbers, with every modifier already applied, and a result is
 * counts and totals, so rules never depend on how a result came about.
 */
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

export interface RerollPlan {
  readonly which: Reroll;
  /** No more dice than this. */
  readonly limit?: number;
}

export interface PoolPlan {
  readonly dice: number;
  /** The lowest face that succeeds. */
  readonly need: number;
  /** A natural 1 is never thrown again. */
  readonly keepsOnes?: boolean;
  readonly rerolls: readonly RerollPlan[];
}

export interface TotalPlan {
  readonly dice: number;
  readonly rerolls: readonly RerollPlan[];
  /** In a test, whether these faces pass. */
  readonly passes?: (faces: readonly number[]) => boolean;
  /** Asked with the first faces, unless a die is being re-rolled already. */
  readonly rerollAllIf?: (faces: readonly number[]) => boolean;
}

export const reaching = (faces: readonly number[], need: number): number => faces.filter((face) => face >= need).length;

/** The faces that count, once so many of the lowest and of the highest are set aside. */
export const kept = (faces: readonly number[], lowest: number, highest: number): readonly number[] =>
  lowest + highest === 0 ? faces : faces.toSorted((a, b) => a - b).slice(lowest, faces.length - highest);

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

/** A re-roll of only so many dice takes them from those that no other has picked. */
function pickedBy(
  rerolls: readonly RerollPlan[],
  faces: readonly number[],
  succeeded: (face: number) => boolean,
  keepsOnes = false,
): boolean[] {
  const takes = (which: Reroll, face: number, index: number): boolean =>
    !(keepsOnes && face === 1) && picks(which, faces, index, succeeded(face));
  const picked = faces.map((face, index) =>
    rerolls.some(({ which, limit }) => limit === undefined && takes(which, face, index)),
  );
  for (const { which, limit = 0 } of rerolls) {
    let left = limit;
    faces.forEach((face, index) => {
      if (left === 0 || picked[index] || !takes(which, face, index)) return;
      picked[index] = true;
      left--;
    });
  }
  return picked;
}

/** However many rules pick a die, it is thrown again only once, and the second face stands. */
function throwPicked(cup: Cup, first: readonly number[], picked: readonly boolean[]): Thrown {
  const count = picked.filter(Boolean).length;
  if (count === 0) return { first, again: [], final: first };
  const again = cup.throwAgain(count);
  let next = 0;
  return { first, again, final: first.map((face, index) => (picked[index] ? (again[next++] ?? face) : face)) };
}

export function throwPool(cup: Cup, { dice, need, rerolls, keepsOnes }: PoolPlan): Thrown {
  const first = cup.throw(dice);
  const picked = pickedBy(rerolls, first, (face) => face >= need, keepsOnes);
  return throwPicked(cup, first, picked);
}

export function throwTotal(cup: Cup, { dice, rerolls, passes, rerollAllIf }: TotalPlan): Thrown {
  const first = cup.throw(dice);
  const passed = passes?.(first) ?? true;
  const picked = pickedBy(rerolls, first, () => passed);
  if (dice > 0 && !picked.includes(true) && rerollAllIf?.(first)) picked.fill(true);
  return throwPicked(cup, first, picked);
}
