/** A row of the benchmark is a ratio of two things measured in turn, so that a slow spell falls on both. */
import { present, repeat } from '../src/engine/collections.js';

export interface Figure {
  /** One for each round. */
  readonly ratios: readonly number[];
  /** The plain quantities behind them. */
  readonly detail: string;
}

export interface Row {
  readonly name: string;
  readonly target?: { readonly atMost: number } | { readonly atLeast: number };
  measure(): Figure | Promise<Figure>;
}

export const ROUNDS = 15;

const ROUND_MICROSECONDS = 40_000;
export const WARM_UP = { calls: 20_000, seconds: 4 };

export const median = (values: readonly number[]): number =>
  present(values.toSorted((a, b) => a - b)[values.length >> 1]);

export type Work = () => unknown;

/** For one call, in processor time, which other programs disturb less than they do the clock. */
function microsecondsOf(work: Work): number {
  const start = process.cpuUsage();
  for (let calls = 0, batch = 1; ; batch = Math.ceil(calls / 4)) {
    for (let call = 0; call < batch; call++) work();
    calls += batch;
    const { user, system } = process.cpuUsage(start);
    if (user + system >= ROUND_MICROSECONDS) return (user + system) / calls;
  }
}

/** V8 optimises a function that runs once in a ruling only after some 10,000 of them. Slow work stops short of that. */
export function warmUp(work: Work): void {
  const start = process.cpuUsage();
  for (let call = 0; call < WARM_UP.calls && process.cpuUsage(start).user < WARM_UP.seconds * 1e6; call++) work();
}

/** How many times as long as the yardstick some work takes. */
export function timeAgainst(yardstick: Work, work: Work): Figure {
  warmUp(work);
  const rounds = repeat(ROUNDS, () => ({ taken: microsecondsOf(work), unit: microsecondsOf(yardstick) }));
  const typical = (side: 'taken' | 'unit'): string => median(rounds.map((round) => round[side])).toFixed(0);
  return {
    ratios: rounds.map(({ taken, unit }) => taken / unit),
    detail: `${typical('taken')} against ${typical('unit')} µs`,
  };
}

export function roundTripOf(value: object): Work {
  const text = JSON.stringify(value);
  return () => JSON.stringify(JSON.parse(text));
}
