import { LIMITS } from '../../engine/limits.js';
import { BadInput, type Issue } from '../../engine/schema/bad-input.js';

/** Both count from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** An issue, with its place where the input was text. */
export type Fault = Issue & Partial<Place>;

/** Bad input that a person will mend in an editor, so no fault is left out. */
export class FaultyInput extends BadInput {
  constructor(
    override readonly issues: readonly Fault[],
    code: string,
  ) {
    super(issues, code);
  }
}

const MOST_DEPTH = LIMITS.nesting.most;
const MOST_PATH = 400;

/** Whether a value comes back the same from JSON, with no pointer into it much longer than `room`. */
export function isStorable(value: unknown, room = MOST_PATH, depth = 0): boolean {
  if (room < 0) return false;
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object' || value === null) return true;
  return (
    depth < MOST_DEPTH && Object.entries(value).every(([key, inner]) => isStorable(inner, room - key.length, depth + 1))
  );
}

export const NOT_STORABLE = `It holds an infinite number, a circular alias, a name of hundreds of characters, or more than ${MOST_DEPTH} levels of nesting.`;
