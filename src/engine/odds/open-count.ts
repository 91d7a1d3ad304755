import { countOf, type Count } from '../dice/count.js';
import { refunded, triedEnough } from '../work.js';
import { addAt, convolved, mapped, spreadOf, type Distribution } from './distribution.js';
import { WalkBudget, enumerate } from './enumeration.js';
import { once, TooWide, type Walk } from './walk.js';

/** The walks that one link of a chain may take, with the links inside it. */
const LINK_BUDGET = 50_000;

/** The walk that rolls are now made on. A link's rolls are made on walks of their own. */
export class Trail {
  private budget: WalkBudget | undefined = undefined;

  constructor(public walk: Walk) {}

  /** A roll's values are its own walk's: another could not tell them from those that it is trying out. */
  require(walk: Walk): void {
    if (walk !== this.walk) throw new Error('A link of a chain read a roll that was made outside it.');
  }

  /** The count that `link` leads to from `start`, or undefined if a sample must go on with real dice instead. */
  merge(start: Distribution, link: (count: number) => Count | number): Count | undefined {
    const { walk } = this;
    if (walk.dice) return undefined;
    try {
      const merged = once(walk, () => this.explore(start, link));
      return new OpenCount(this, merged);
    } catch (error) {
      if (!(error instanceof TooWide)) throw error;
      walk.leave();
      return undefined;
    }
  }

  private explore(start: Distribution, link: (count: number) => Count | number): Distribution {
    const { walk, budget: outer } = this;
    const budget = (this.budget ??= new WalkBudget(LINK_BUDGET));
    const merged: number[] = [];
    try {
      start.forEach((chance, count) => {
        if (chance === 0) return;
        const play = (inner: Walk): Distribution => {
          if (triedEnough()) throw new TooWide();
          this.walk = inner;
          return distributionOf(refunded(() => link(count)));
        };
        enumerate(budget, play, (end, reach) => {
          end.forEach((share, value) => {
            addAt(merged, value, chance * reach * share);
          });
        });
      });
      return merged;
    } finally {
      this.walk = walk;
      this.budget = outer;
    }
  }
}

/** A count that no rule has read yet. */
export class OpenCount implements Count {
  private readonly walk: Walk;
  private known: number | undefined = undefined;
  private isSpent = false;

  constructor(
    private readonly trail: Trail,
    private readonly chances: Distribution,
  ) {
    this.walk = trail.walk;
  }

  get value(): number {
    if (this.known !== undefined) return this.known;
    const { distribution } = this;
    return (this.known = this.walk.pick(() => spreadOf(distribution)));
  }

  get isNone(): boolean {
    return this.distribution.every((chance, count) => count === 0 || chance === 0);
  }

  get reported(): number {
    return this.known ?? 0;
  }

  get distribution(): Distribution {
    if (this.known !== undefined) return distributionOf(this.known);
    if (this.isSpent) throw new Error('A count was read after another had taken its place.');
    this.trail.require(this.walk);
    return this.chances;
  }

  through(link: (count: number) => Count | number): Count {
    const merged = this.known === undefined ? this.trail.merge(this.distribution, link) : undefined;
    if (!merged) return countOf(link(this.value));
    this.isSpent = true;
    return merged;
  }

  map(change: (count: number) => number): Count {
    return this.known === undefined
      ? new OpenCount(this.trail, mapped(this.spend(), change))
      : countOf(change(this.known));
  }

  plus(other: Count): Count {
    const more = other instanceof OpenCount ? other.spend() : distributionOf(other);
    return new OpenCount(this.trail, convolved(this.spend(), more));
  }

  private spend(): Distribution {
    const { distribution } = this;
    this.isSpent = true;
    return distribution;
  }
}

export function distributionOf(count: Count | number): Distribution {
  if (count instanceof OpenCount) return count.distribution;
  const certain: number[] = [];
  addAt(certain, typeof count === 'number' ? count : count.value, 1);
  return certain;
}
