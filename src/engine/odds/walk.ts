/**
 * The ways that dice can fall form a tree, which forks wherever a rule reads a roll. One run of the rules walks from
 * the root to one end. What an earlier walk found at a fork is kept there, so the next need not work it out again.
 */
import { present } from '../collections.js';
import { only, type Spread } from './distribution.js';

/** One way on from a fork. */
export class Branch<End> {
  fork: Fork<End> | undefined = undefined;
  end: End | undefined = undefined;
  /** Samples that come here throw real dice, and nothing beyond is kept. */
  isWild = false;

  constructor(
    /** The probability of coming here from the root. */
    readonly reach: number,
    readonly value?: unknown,
    readonly from?: Branch<End>,
  ) {}
}

export interface Fork<End> {
  readonly branches: readonly Branch<End>[];
  readonly chances: readonly number[];
}

export interface Walk {
  /** One of the values. `list` is called only at a new fork. */
  pick<T>(list: () => Spread<T>): T;
  /** The real dice to throw from here on, if the walk has left the tree. */
  readonly dice: Draw | undefined;
  /** For what is too wide to list: a sample leaves the tree for real dice, and an enumeration throws `TooWide`. */
  leave(): Draw;
}

/** A number from 0 up to 1. */
export type Draw = () => number;

export class TooWide extends Error {}

/** A value that costs work, and is the same on every walk that comes this way. */
export const once = <T>(walk: Walk, make: () => T): T => walk.pick(() => only(make()));

export function grow<End>(at: Branch<End>, { values, chances }: Spread<unknown>): Fork<End> {
  const branches = values.map((value, index) => new Branch(at.reach * present(chances[index]), value, at));
  return (at.fork = { branches, chances });
}
