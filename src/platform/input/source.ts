import { quote } from '../../engine/schema/bad-input.js';
import type { Fault, Place } from './faults.js';

const MOST_DUPLICATES = 100;

interface Spot extends Place {
  /** A number or a flag as it was typed: `2.10`, which reads as 2.1. */
  readonly typed?: string;
  /** Followed by a comment such as `#2`, which may have been meant as part of it. */
  readonly endsAtHash?: boolean;
}

/** A value read from text, which remembers where each of its parts stood. */
export class Source {
  /** What is ambiguous in the text, though it parses. */
  readonly faults: Fault[] = [];
  private readonly spots = new Map<string, Spot>();

  constructor(readonly value: unknown) {}

  mark(pointer: string, spot: Spot): void {
    this.spots.set(pointer, { ...spot, ...this.spots.get(pointer) });
  }

  /** Parsers keep the last of two equal keys without a word. */
  markKey(pointer: string, key: string, place: Place, siblings: Map<string, Place>): void {
    const first = siblings.get(key);
    if (!first) siblings.set(key, place);
    else if (this.faults.length < MOST_DUPLICATES) {
      const message = `${quote(key)} is given twice, on lines ${first.line} and ${place.line}. Keep one of them.`;
      this.faults.push({ pointer, message, ...place });
    }
    this.mark(pointer, place);
  }

  typedAt(pointer: string): string | undefined {
    return this.spots.get(pointer)?.typed;
  }

  endsAtHash(pointer: string): boolean {
    return this.spots.get(pointer)?.endsAtHash ?? false;
  }

  /** What is missing takes the place of what should hold it. */
  placeOf(pointer: string): Place | undefined {
    const spot = this.spots.get(pointer);
    if (spot) return { line: spot.line, column: spot.column };
    return pointer === '' ? undefined : this.placeOf(pointer.slice(0, pointer.lastIndexOf('/')));
  }
}
