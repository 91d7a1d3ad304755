import { present } from '../collections.js';
import type { Spread } from './distribution.js';
import { Branch, grow, TooWide, type Walk } from './walk.js';

/** How many more walks may be begun. Each is paid for as its fork is found, so a tree too wide is given up early. */
export class WalkBudget {
  constructor(private left: number) {}

  spend(walks: number): void {
    if ((this.left -= walks) < 0) throw new TooWide();
  }
}

/** Goes to a branch that no walk has taken, and then always the first way, leaving the others for later walks. */
class Descent implements Walk {
  readonly dice = undefined;
  private readonly ahead: unknown[] = [];

  constructor(
    public at: Branch<never>,
    private readonly waiting: Branch<never>[],
    private readonly budget: WalkBudget,
  ) {
    for (let branch = at; branch.from; branch = branch.from) this.ahead.push(branch.value);
  }

  pick<T>(list: () => Spread<T>): T {
    if (this.ahead.length > 0) return this.ahead.pop() as T;
    const [first, ...others] = grow(this.at, list()).branches;
    this.budget.spend(others.length);
    this.waiting.push(...others);
    this.at = present(first);
    return this.at.value as T;
  }

  leave(): never {
    throw new TooWide();
  }
}

/** Runs `play` once for every end of its tree, and reports each with its probability. Throws `TooWide` past the budget. */
export function enumerate<End>(
  budget: WalkBudget,
  play: (walk: Walk) => End,
  report: (end: End, chance: number) => void,
): void {
  budget.spend(1);
  const waiting = [new Branch<never>(1)];
  for (const branch of waiting) {
    const descent = new Descent(branch, waiting, budget);
    const end = play(descent);
    report(end, descent.at.reach);
  }
}
