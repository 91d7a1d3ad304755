/** A pool whose dice are sorted only as far as the rules have asked, so that thirty dice fork in 31 ways, not 6^30. */
import { present, repeat, sum, unique } from '../collections.js';
import type { Count } from '../dice/count.js';
import type { PoolThrow } from '../dice/thrower.js';
import { takesFace, type PoolPlan, type RerollPlan } from '../dice/throws.js';
import { binomial, convolved, spreadOf, type Distribution } from './distribution.js';
import { OpenCount, type Trail } from './open-count.js';
import type { Walk } from './walk.js';

interface Side {
  readonly face: number;
  readonly rerolled: boolean;
  readonly weight: number;
}

/** Dice that each show one of these sides, independently. */
interface Heap {
  readonly dice: number;
  readonly sides: readonly Side[];
}

type Test = (side: Side) => boolean;

const evenSides = (count: number, rerolled: boolean, weight = 1): Side[] =>
  repeat(count, (index) => ({ face: index + 1, rerolled, weight }));

function oddsOf({ dice, sides }: Heap, test: Test): Distribution {
  let [yes, no] = [0, 0];
  for (const side of sides) {
    if (test(side)) yes += side.weight;
    else no += side.weight;
  }
  return binomial(dice, yes, no);
}

const isExtreme = ({ which }: RerollPlan): boolean => which === 'LOWEST' || which === 'HIGHEST';

/** Which dice a limited re-roll takes depends on their order. That makes no difference while they are all alike. */
export function canOpen({ rerolls }: PoolPlan): boolean {
  const limited = rerolls.filter(({ limit }) => limit !== undefined);
  return limited.length === 0 || (unique(limited.map(({ which }) => which)).length === 1 && !rerolls.some(isExtreme));
}

export class OpenPool implements PoolThrow {
  private readonly walk: Walk;
  private heaps: Heap[];
  private isSpent = false;

  constructor(
    private readonly trail: Trail,
    private readonly plan: PoolPlan,
  ) {
    const { dice, sides, rerolls } = plan;
    this.walk = trail.walk;
    this.heaps = [{ dice, sides: evenSides(sides, false) }];
    if (dice === 0 || rerolls.length === 0) return;
    const extremes = rerolls.filter(isExtreme).map(({ which }) => this.extremeFace(which === 'LOWEST'));
    for (const face of unique(extremes)) {
      if (face > 1 || !plan.keepsOnes) this.reroll((side) => side.face === face, 1);
    }
    this.rerollEach(rerolls.filter((reroll) => reroll.limit === undefined && !isExtreme(reroll)));
    for (const { which, limit } of rerolls) {
      if (limit !== undefined) this.reroll(({ face }) => takesFace(which, face, plan), limit);
    }
  }

  get rerolled(): number {
    return this.sort(({ rerolled }) => rerolled);
  }

  reaching(least: number): number {
    return this.sort(({ face }) => face >= least);
  }

  showing(shown: number): number {
    return this.sort(({ face }) => face === shown);
  }

  counting(least: number): Count {
    this.requireOpen();
    this.isSpent = true;
    const each = this.heaps.map((heap) => oddsOf(heap, ({ face }) => face >= least));
    return new OpenCount(this.trail, each.reduce(convolved));
  }

  private requireOpen(): void {
    if (this.isSpent) throw new Error('A pool was read after its count had been passed on.');
    this.trail.require(this.walk);
  }

  /** Parts each heap into the dice that pass and those that do not, and returns how many pass. */
  private sort(test: Test): number {
    let passing = 0;
    this.heaps = this.heaps.flatMap((heap) => {
      const [yes, no] = [heap.sides.filter(test), heap.sides.filter((side) => !test(side))];
      if (heap.dice === 0 || yes.length === 0) return heap;
      if (no.length > 0) this.requireOpen();
      const dice = no.length === 0 ? heap.dice : this.walk.pick(() => spreadOf(oddsOf(heap, test)));
      passing += dice;
      return [
        { dice, sides: yes },
        { dice: heap.dice - dice, sides: no },
      ].filter((part) => part.dice > 0);
    });
    return passing;
  }

  private extremeFace(lowest: boolean): number {
    const faces = repeat(this.plan.sides, (index) => (lowest ? index + 1 : this.plan.sides - index));
    return present(faces.find((face) => this.showing(face) > 0));
  }

  /** Up to `limit` of the dice that pass and have not been re-rolled. */
  private reroll(test: Test, limit: number): void {
    const takes: Test = (side) => !side.rerolled && test(side);
    const taken = Math.min(limit, this.sort(takes));
    let left = taken;
    this.heaps = this.heaps.map((heap) => {
      const dice = heap.sides.every(takes) ? Math.min(left, heap.dice) : 0;
      left -= dice;
      return { ...heap, dice: heap.dice - dice };
    });
    this.heaps.push({ dice: taken, sides: evenSides(this.plan.sides, true) });
  }

  /** Re-rolls that judge each die by itself only change what a die may show. */
  private rerollEach(rerolls: readonly RerollPlan[]): void {
    const { plan } = this;
    const takes: Test = ({ face, rerolled }) => !rerolled && rerolls.some(({ which }) => takesFace(which, face, plan));
    this.heaps = this.heaps.map(({ dice, sides }) => {
      const freed = sum(sides.filter(takes).map(({ weight }) => weight));
      const again = freed > 0 ? evenSides(plan.sides, true, freed / plan.sides) : [];
      return { dice, sides: [...sides.filter((side) => !takes(side)), ...again] };
    });
  }
}
