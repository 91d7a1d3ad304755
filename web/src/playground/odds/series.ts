/** Lines up the odds of one or two rulesets, measure by measure. */
import type { MeasureOdds, Odds } from '../../../../src/engine/contract/odds';

export interface Series {
  /** Which ruleset it is, from 0. */
  readonly series: number;
  readonly title: string;
  readonly measure: MeasureOdds;
}

export interface Comparison {
  readonly key: string;
  readonly text: string;
  readonly unit: string | undefined;
  readonly all: readonly Series[];
}

/** Values from `from` to `to`, both included. */
export interface Bin {
  readonly from: number;
  readonly to: number;
}

const MOST_BARS = 16;

/** A tail that is less likely than this is drawn as one bar. */
const THIN_TAIL = 0.005;

const keyOf = ({ name, unit }: MeasureOdds): string => JSON.stringify([name, unit]);

/** Values that would be written alike, such as 3 and 2.999, count as one. */
function asWritten(measure: MeasureOdds): MeasureOdds {
  const distribution = measure.distribution.map((each) => ({ ...each, value: Math.round(each.value * 100) / 100 }));
  return { ...measure, distribution };
}

export function comparisonsOf(answers: readonly (Omit<Series, 'measure'> & { odds: Odds })[]): Comparison[] {
  const every = answers.flatMap(({ odds, ...rest }) =>
    odds.measures.map((measure) => ({ ...rest, measure: asWritten(measure) })),
  );
  return [...new Map(every.map(({ measure }) => [keyOf(measure), measure]))].map(([key, { text, unit }]) => ({
    key,
    text,
    unit,
    all: every.filter(({ measure }) => keyOf(measure) === key),
  }));
}

export const chanceIn = ({ distribution }: MeasureOdds, { from, to }: Bin): number =>
  distribution.reduce((sum, { value, probability }) => sum + (value >= from && value <= to ? probability : 0), 0);

export const valuesOf = (all: readonly Series[]): number[] =>
  [...new Set(all.flatMap(({ measure }) => measure.distribution.map(({ value }) => value)))].sort((a, b) => a - b);

/** A measure that is only ever 0 or 1 is shown as the chance of 1. */
export const isChance = (all: readonly Series[]): boolean => valuesOf(all).every((value) => value === 0 || value === 1);

/** The bars of a chart. Between them they hold every value once. */
export function binsOf(all: readonly Series[]): Bin[] {
  const seen = valuesOf(all);
  const [least = 0, most = 0] = [seen[0], seen.at(-1)];
  const isThin = (bin: Bin): boolean => all.every(({ measure }) => chanceIn(measure, bin) < THIN_TAIL);
  const low = seen.findLast((to) => isThin({ from: least, to })) ?? least;
  const high = seen.find((from) => isThin({ from, to: most })) ?? most;
  // Whole numbers that cannot happen keep their place on the axis.
  const values = seen.every(Number.isInteger)
    ? Array.from({ length: high - low + 1 }, (_, index) => low + index)
    : seen.filter((value) => value >= low && value <= high);
  const size = Math.ceil(values.length / MOST_BARS);
  return Array.from({ length: Math.ceil(values.length / size) }, (_, index) => ({
    from: index === 0 ? least : (values[index * size] ?? most),
    to: (index + 1) * size >= values.length ? most : (values[(index + 1) * size - 1] ?? most),
  }));
}

/** Measures of one piece that would draw the same chart, as wounds and casualties often do, share it. */
export function joinAlike(comparisons: readonly Comparison[]): Comparison[] {
  const charts = new Map<string, Comparison>();
  for (const comparison of comparisons) {
    const { key, unit, all, text } = comparison;
    const shape = isChance(all)
      ? key
      : JSON.stringify([unit, all.map(({ series, measure }) => [series, measure.distribution])]);
    const first = charts.get(shape);
    charts.set(shape, first ? { ...first, text: `${first.text} · ${text}` } : comparison);
  }
  return [...charts.values()];
}
