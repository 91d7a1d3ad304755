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
  readonly sides: number;
  /** The lowest face that succeeds. */
  readonly need: number;
  /** A natural 1 is never thrown again. */
  readonly keepsOnes?: boolean;
  readonly rerolls: readonly RerollPlan[];
}

export interface TotalPlan {
  readonly dice: number;
  readonly sides: number;
  readonly rerolls: readonly RerollPlan[];
  /** In a test, whether these faces pass. */
  readonly passes?: (faces: readonly number[]) => boolean;
}

export function reaching(faces: readonly number[], need: number): number {
  let count = 0;
  for (const face of faces) if (face >= need) count++;
  return count;
}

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

/** Whether a re-roll that judges each die by itself takes this face of a pool. */
export const takesFace = (which: Reroll, face: number, { need, keepsOnes }: PoolPlan): boolean =>
  !(keepsOnes && face === 1) && picks(which, [face], 0, face >= need);

/** A re-roll of only so many dice takes them from those that no other has picked. */
function pickedBy(
  rerolls: readonly RerollPlan[],
  faces: readonly number[],
  succeeded: (face: number) => boolean,
  keepsOnes = false,
): boolean[] {
  if (rerolls.length === 0) return faces.map(() => false);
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
  if (count === 0) return { again: [], final: first };
  const again = cup.throwAgain(count);
  let next = 0;
  return { again, final: first.map((face, index) => (picked[index] ? (again[next++] ?? face) : face)) };
}

export function throwPool(cup: Cup, { dice, need, rerolls, keepsOnes }: PoolPlan): Thrown {
  const first = cup.throw(dice);
  if (rerolls.length === 0) return { again: [], final: first };
  const picked = pickedBy(rerolls, first, (face) => face >= need, keepsOnes);
  return throwPicked(cup, first, picked);
}

export function throwTotal(cup: Cup, { dice, rerolls, passes }: TotalPlan): Thrown {
  const first = cup.throw(dice);
  if (rerolls.length === 0) return { again: [], final: first };
  const passed = passes?.(first) ?? true;
  const picked = pickedBy(rerolls, first, () => passed);
  return throwPicked(cup, first, picked);
}
