/** Adds up the ends of the runs into the odds of each measure. */
import { present, sum } from '../collections.js';
import type { MeasureOdds } from '../contract/odds.js';
import type { Measure } from '../measures.js';
import type { Locale } from '../text/phrase.js';
import type { Distribution } from './distribution.js';

/** What one run gave for one measure of one piece. A count that no rule read is still a distribution. */
export interface Entry {
  readonly measure: Measure;
  readonly unit?: string;
  readonly amount: number | Distribution;
}

class Account {
  readonly weights = new Map<number, number>();
  /** Of the runs that mentioned the piece. In the others it had 0. */
  runs = 0;
  weight = 0;

  credit(value: number, weight: number): void {
    if (weight > 0) this.weights.set(value, (this.weights.get(value) ?? 0) + weight);
  }
}

/** The normal deviate for 95% confidence. */
const Z = 1.959964;

/** To the farther end of Wilson's interval, which holds for rare values too. */
function marginOfShare(share: number, samples: number): number {
  const pull = Z ** 2 / samples;
  const centre = (share + pull / 2) / (1 + pull);
  const half = (Z * Math.sqrt((share * (1 - share) + pull / 4) / samples)) / (1 + pull);
  return Math.abs(centre - share) + half;
}

/** A result that never varied may still differ by one in 3 of so many runs, so no margin is below that. */
function marginOfMean(shares: readonly [number, number][], mean: number, samples: number): number {
  if (shares.every(([value]) => value === 0 || value === 1)) return marginOfShare(mean, samples);
  const variance = sum(shares.map(([value, share]) => share * (value - mean) ** 2));
  return Math.max(Z * Math.sqrt(variance / Math.max(1, samples - 1)), 3 / samples);
}

/** The last digits of a long sum are noise. */
const figure = (value: number): number => Number(value.toPrecision(14));
const roughly = (value: number): number => Number(value.toPrecision(3));

export class Ledger {
  private readonly accounts: Map<Measure, Map<string | undefined, Account>>;
  private runs = 0;
  private weight = 0;

  constructor(measures: readonly Measure[]) {
    this.accounts = new Map(measures.map((measure) => [measure, new Map<string | undefined, Account>()]));
  }

  /** `weight` is a probability, or a number of samples. */
  add(entries: readonly Entry[], weight: number): void {
    this.runs++;
    this.weight += weight;
    for (const { measure, unit, amount } of entries) {
      const accounts = present(this.accounts.get(measure));
      const account = accounts.get(unit) ?? new Account();
      accounts.set(unit, account);
      account.runs++;
      account.weight += weight;
      if (typeof amount === 'number') account.credit(amount, weight);
      else
        amount.forEach((chance, value) => {
          account.credit(value, chance * weight);
        });
    }
  }

  /** Within a measure, the piece with the highest mean comes first. */
  close(locale: Locale, samples?: number): MeasureOdds[] {
    return [...this.accounts].flatMap(([{ name, text }, accounts]) =>
      [...accounts]
        .map(([unit, account]) => ({
          name,
          ...(unit !== undefined && { unit }),
          text: text.in(locale),
          ...this.oddsOf(account, samples),
        }))
        .sort((a, b) => b.mean - a.mean),
    );
  }

  private oddsOf(account: Account, samples?: number): Omit<MeasureOdds, 'name' | 'text'> {
    if (account.runs < this.runs) account.credit(0, this.weight - account.weight);
    const shares = [...account.weights]
      .map(([value, weight]): [number, number] => [value, weight / this.weight])
      .sort(([a], [b]) => a - b);
    const mean = sum(shares.map(([value, share]) => value * share));
    const distribution = shares.map(([value, share]) => ({
      value,
      probability: figure(share),
      ...(samples !== undefined && { margin: roughly(marginOfShare(share, samples)) }),
    }));
    return samples === undefined
      ? { method: 'EXACT', mean: figure(mean), distribution }
      : { method: 'SAMPLED', mean: figure(mean), margin: roughly(marginOfMean(shares, mean, samples)), distribution };
  }
}
