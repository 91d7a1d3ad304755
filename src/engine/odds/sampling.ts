import { hash } from 'node:crypto';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { present, repeat } from '../collections.js';
import type { Spread } from './distribution.js';
import { Branch, grow, type Draw, type Walk } from './walk.js';

/** A branch that fewer samples than this are expected to take is not worth keeping. */
const WORTH_KEEPING = 1;

export function seededDraw(seed: string): Draw {
  const digest = hash('sha256', seed, 'buffer');
  const generator = xoroshiro128plusFromState(repeat(4, (word) => digest.readInt32BE(word * 4)));
  return () => uniformFloat64(generator);
}

function drawn<T>(values: readonly T[], chances: readonly number[], draw: Draw): T {
  let left = draw();
  let index = 0;
  while (index < values.length - 1 && (left -= chances[index] ?? 0) >= 0) index++;
  return present(values[index]);
}

/** Goes to the branch that a sample has come to, and on from there by chance. */
class Wander<End> implements Walk {
  private readonly ahead: unknown[] = [];

  constructor(
    public at: Branch<End>,
    private readonly draw: Draw,
    private readonly leastReach: number,
  ) {
    for (let branch = at; branch.from; branch = branch.from) this.ahead.push(branch.value);
  }

  get dice(): Draw | undefined {
    const isOff = this.ahead.length === 0 && (this.at.isWild || this.at.reach < this.leastReach);
    return isOff ? this.leave() : undefined;
  }

  pick<T>(list: () => Spread<T>): T {
    if (this.ahead.length > 0) return this.ahead.pop() as T;
    const spread = list();
    if (this.dice) return drawn(spread.values, spread.chances, this.draw);
    this.at = drawn(grow(this.at, spread).branches, spread.chances, this.draw);
    return this.at.value as T;
  }

  leave(): Draw {
    this.at.isWild = true;
    return this.draw;
  }
}

/**
 * Gives independent samples of `play`, of which about `expected` will be wanted. The rules are run only for a sample
 * whose rolls read differently from all before it; the others share the end that was found.
 */
export function samplerOf<End>(play: (walk: Walk) => End, draw: Draw, expected: number): () => End {
  const root = new Branch<End>(1);
  return () => {
    let at = root;
    while (at.fork) at = drawn(at.fork.branches, at.fork.chances, draw);
    if (at.end !== undefined) return at.end;
    const wander = new Wander(at, draw, WORTH_KEEPING / expected);
    const end = play(wander);
    if (!wander.at.isWild) wander.at.end = end;
    return end;
  };
}
