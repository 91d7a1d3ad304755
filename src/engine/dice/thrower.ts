/** Where a roll's dice come from: the request in a ruling, or every way that they can fall in odds. */
import { countOf, type Count } from './count.js';
import { reaching, type PoolPlan, type Thrown, type TotalPlan } from './throws.js';

/** A pool after its re-rolls. Odds branch on what is asked of it, and on nothing else. */
export interface PoolThrow {
  reaching(face: number): number;
  showing(face: number): number;
  /** As `reaching`, but nothing more may be asked of the pool afterwards. */
  counting(face: number): Count;
  readonly rerolled: number;
}

/** The dice of a total after its re-rolls, in no order. Odds branch on what is asked of them, and on nothing else. */
export interface TotalThrow {
  read<T extends number | boolean>(reading: (faces: readonly number[]) => T): T;
  readonly wasRerolled: boolean;
}

export interface Thrower {
  pool(plan: PoolPlan): PoolThrow;
  total(plan: TotalPlan): TotalThrow;
  /** Every die of a total that had no re-roll, a second time. */
  totalAgain(plan: TotalPlan): TotalThrow;
}

/** Dice that really fell. */
export class Faces implements PoolThrow, TotalThrow {
  constructor(
    private readonly final: readonly number[],
    readonly rerolled = 0,
  ) {}

  static of({ final, again }: Thrown): Faces {
    return new Faces(final, again.length);
  }

  get wasRerolled(): boolean {
    return this.rerolled > 0;
  }

  reaching(face: number): number {
    return reaching(this.final, face);
  }

  showing(face: number): number {
    return this.reaching(face) - this.reaching(face + 1);
  }

  counting(face: number): Count {
    return countOf(this.reaching(face));
  }

  read<T>(reading: (faces: readonly number[]) => T): T {
    return reading(this.final);
  }
}
