import { repeat } from '../collections.js';
import { countOf, type Count } from '../dice/count.js';
import { Faces, type PoolThrow, type TotalThrow } from '../dice/thrower.js';
import { throwPool, throwTotal, type Cup, type PoolPlan, type TotalPlan } from '../dice/throws.js';
import type { Measure } from '../measures.js';
import type { Chance } from '../ruling/chance.js';
import { Trail } from './open-count.js';
import { canOpen, OpenPool } from './open-pool.js';
import { canList, OpenTotal } from './open-total.js';
import type { Draw, Walk } from './walk.js';

/** Unwinds a run that has given all that was wanted of it. There is only one, since a stack trace is costly. */
export const SETTLED = new Error('Every measure that was wanted is settled.');

export interface Tally {
  readonly measure: Measure;
  readonly unit?: string;
  readonly amount: Count | number;
}

function cupOf(draw: Draw, sides: number): Cup {
  const faces = (count: number): number[] => repeat(count, () => 1 + Math.floor(draw() * sides));
  return { throw: faces, throwAgain: faces };
}

/** The dice of one run of the rules for odds, and what the rules tallied in it. */
export class Forecast implements Chance {
  readonly tallies: Tally[] = [];
  private readonly trail: Trail;
  private unsettled: readonly Measure[];

  constructor(walk: Walk, wanted: readonly Measure[]) {
    this.trail = new Trail(walk);
    this.unsettled = wanted;
  }

  pool(plan: PoolPlan): PoolThrow {
    const draw = this.diceUnless(canOpen(plan));
    return draw ? Faces.of(throwPool(cupOf(draw, plan.sides), plan)) : new OpenPool(this.trail, plan);
  }

  total(plan: TotalPlan): TotalThrow {
    const draw = this.diceUnless(canList(plan));
    return draw ? Faces.of(throwTotal(cupOf(draw, plan.sides), plan)) : new OpenTotal(this.trail, plan);
  }

  totalAgain({ dice, sides }: TotalPlan): TotalThrow {
    return this.total({ dice, sides, rerolls: [] });
  }

  merged(rolls: () => Count | number): Count {
    return this.trail.merge([1], rolls) ?? countOf(rolls());
  }

  tally(measure: Measure, unit: string, amount: Count | number): void {
    const wanted = this.unsettled.find(({ name }) => name === measure.name);
    if (wanted) this.tallies.push({ measure: wanted, unit, amount });
  }

  settle(measure: Measure): void {
    this.unsettled = this.unsettled.filter(({ name }) => name !== measure.name);
    if (this.unsettled.length === 0) throw SETTLED;
  }

  private diceUnless(listable: boolean): Draw | undefined {
    const { walk } = this.trail;
    return listable ? walk.dice : walk.leave();
  }
}
