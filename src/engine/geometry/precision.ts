import { spend } from '../work.js';

/** Apps send rounded coordinates, so bases this close count as touching, unless the board says otherwise. */
export const CONTACT_TOLERANCE_MM = 0.5;

/** Where a rule says "more than", the engine stops this far beyond. */
export const JUST_BEYOND = 0.001;

/** Floating-point noise, in game units or degrees. It never decides a ruling. */
export const NOISE = 1e-6;

export const atMost = (value: number, limit: number): boolean => value <= limit + NOISE;

export const exceeds = (value: number, limit: number): boolean => !atMost(value, limit);

/** Drops the noise from a number that goes on a board, and the sign from zero. */
export const tidy = (value: number): number => Math.round(value * 1e9) / 1e9 + 0;

const bySize = (a: { size: number }, b: { size: number }): number =>
  Math.abs(a.size - b.size) <= NOISE ? 0 : a.size - b.size;

/** Smallest first. Values that differ by noise alone keep their order, so turning the board cannot swap them. */
export function ranked<T>(values: readonly T[], measure: (value: T) => number): T[] {
  if (values.length < 2) return values.slice();
  spend(10 * values.length);
  const sized = values.map((value) => ({ value, size: measure(value) }));
  if (sized.every((one, index) => index === 0 || bySize(one, sized[index - 1] ?? one) >= 0)) return values.slice();
  return sized.sort(bySize).map(({ value }) => value);
}

/** All that tie for the smallest measure. */
export function least<T>(values: readonly T[], measure: (value: T) => number): T[] {
  const sizes = values.map(measure);
  spend(4 * sizes.length);
  const smallest = sizes.reduce((a, b) => Math.min(a, b), Infinity);
  return values.filter((_, index) => atMost(sizes[index] ?? Infinity, smallest));
}
