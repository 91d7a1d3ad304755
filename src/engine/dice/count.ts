/**
 * A number that dice give, such as the hits of a volley. In a ruling it is simply known. Odds carry it through a chain
 * of rolls as a distribution, and branch only when a rule reads `value`, so read that as late as the rules allow.
 */
export interface Count {
  readonly value: number;
  /** It is 0 whatever the dice. Odds do not branch on it. */
  readonly isNone: boolean;
  /** For the explanation and the outcome alone. Odds give neither, and do not branch on it. */
  readonly reported: number;
  /**
   * The count that this one leads to, which takes its place. `link` may throw dice and explain them, but it changes
   * nothing, asks for no decision, and reads no roll made outside it.
   */
  through(link: (count: number) => Count | number): Count;
  /** As `through`, with no dice. */
  map(change: (count: number) => number): Count;
  /** Takes the place of both. */
  plus(other: Count): Count;
}

class Known implements Count {
  constructor(readonly value: number) {}

  get isNone(): boolean {
    return this.value === 0;
  }

  get reported(): number {
    return this.value;
  }

  through(link: (count: number) => Count | number): Count {
    return countOf(link(this.value));
  }

  map(change: (count: number) => number): Count {
    return new Known(change(this.value));
  }

  plus(other: Count): Count {
    return other instanceof Known ? new Known(this.value + other.value) : other.plus(this);
  }
}

export const countOf = (count: Count | number): Count => (typeof count === 'number' ? new Known(count) : count);

export const sumOfCounts = (counts: readonly Count[]): Count =>
  counts.reduce((total, count) => total.plus(count), countOf(0));
