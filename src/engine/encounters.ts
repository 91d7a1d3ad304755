import { ranked } from './geometry/precision.js';

/** Something that a moving piece may meet. */
export interface Encounter {
  /** What it is with. Each is met once in a move. */
  readonly with: unknown;
  /** How much farther on it lies; Infinity if it is not on this stretch. */
  readonly after: number;
  meet(): void;
}

export interface Stretch {
  /** How much is left to go, which an encounter may cut short. Negative once the piece is stopped or gone. */
  left(): number;
  /** What lies within `left` of where the piece now is. Of those that tie, the first listed is met first. */
  ahead(left: number, isNew: (thing: unknown) => boolean): Encounter[];
  advance(length: number): void;
}

/** Moves a piece along a straight stretch, meeting things in order, and looking afresh after each. */
export function travel(stretch: Stretch, met: Set<unknown>): void {
  for (let left = stretch.left(); left >= 0; left = stretch.left()) {
    const encounters = stretch
      .ahead(left, (thing) => !met.has(thing))
      .filter((one) => one.after <= left && !met.has(one.with));
    const [next] = ranked(encounters, ({ after }) => after);
    stretch.advance(next?.after ?? left);
    if (!next) return;
    met.add(next.with);
    next.meet();
  }
}
