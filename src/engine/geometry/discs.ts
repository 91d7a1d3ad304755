import { present } from '../collections.js';
import { spend } from '../work.js';
import type { Point } from './points.js';

/** Finds which things on a table may overlap, from the circle around each. */
export class Discs<Thing extends Point> {
  private readonly things: Thing[] = [];
  // Every pair is compared, and bare numbers side by side make that a matter of a nanosecond.
  private readonly xs: number[] = [];
  private readonly ys: number[] = [];
  private readonly radii: number[] = [];

  /** Returns the earlier things whose circles meet this one's, in order, if there are any. */
  add(thing: Thing, radius: number): Thing[] | undefined {
    const { things, xs, ys, radii } = this;
    const { x, y } = thing;
    spend(things.length >> 2);
    let met: Thing[] | undefined;
    for (let index = 0; index < xs.length; index++) {
      const dx = (xs[index] ?? 0) - x;
      const reach = (radii[index] ?? 0) + radius;
      if (Math.abs(dx) > reach) continue;
      const dy = (ys[index] ?? 0) - y;
      if (dx * dx + dy * dy <= reach * reach) (met ??= []).push(present(things[index]));
    }
    things.push(thing);
    xs.push(x);
    ys.push(y);
    radii.push(radius);
    return met;
  }
}
