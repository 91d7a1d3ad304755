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

const MOST_DEPTH = 40;

/** Whether a value can be written out as JSON and come back the same. */
export function isStorable(value: unknown, depth = 0): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object' || value === null) return true;
  return depth < MOST_DEPTH && Object.values(value).every((inner) => isStorable(inner, depth + 1));
}

export const NOT_STORABLE = `It must be nested at most ${MOST_DEPTH} levels deep, with no circular alias and no infinite number.`;
