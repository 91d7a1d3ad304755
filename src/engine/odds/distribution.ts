/** The probability of each count, from 0 up. */
export type Distribution = readonly number[];

/** Values with their probabilities, none of which is 0. */
export interface Spread<T> {
  readonly values: readonly T[];
  readonly chances: readonly number[];
}

export const only = <T>(value: T): Spread<T> => ({ values: [value], chances: [1] });

export function spreadOf(distribution: Distribution): Spread<number> {
  const values = [...distribution.keys()].filter((count) => distribution[count]);
  return { values, chances: values.map((count) => distribution[count] ?? 0) };
}

export function addAt(distribution: number[], count: number, chance: number): void {
  while (distribution.length <= count) distribution.push(0);
  distribution[count] = (distribution[count] ?? 0) + chance;
}

/** Successes among dice that each succeed with `yes` to `no`. It works outwards from the mode, where nothing underflows. */
export function binomial(dice: number, yes: number, no: number): Distribution {
  const terms = new Array<number>(dice + 1).fill(0);
  const mode = Math.min(dice, Math.floor(((dice + 1) * yes) / (yes + no)));
  let total = (terms[mode] = 1);
  for (let count = mode, term = 1; count < dice; count++) {
    total += terms[count + 1] = term *= ((dice - count) * yes) / ((count + 1) * no);
  }
  for (let count = mode, term = 1; count > 0; count--) {
    total += terms[count - 1] = term *= (count * no) / ((dice - count + 1) * yes);
  }
  return terms.map((term) => term / total);
}

/** Of the sum of two independent counts. */
export function convolved(first: Distribution, second: Distribution): Distribution {
  const sums: number[] = [];
  first.forEach((chance, count) => {
    if (chance > 0)
      second.forEach((other, more) => {
        addAt(sums, count + more, chance * other);
      });
  });
  return sums;
}

export function mapped(distribution: Distribution, change: (count: number) => number): Distribution {
  const result: number[] = [];
  distribution.forEach((chance, count) => {
    if (chance > 0) addAt(result, change(count), chance);
  });
  return result;
}
