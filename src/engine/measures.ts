/** What an action's odds are given for. */
import type { Phrase } from './text/phrase.js';

/** One with no `read` is tallied by the rules as they go. */
export interface Measure {
  readonly name: string;
  readonly text: Phrase;
  /** The rules `settle` it before the action ends. */
  readonly isSettledEarly?: boolean;
}

/** Those of one piece are added up. A piece with none has 0, and true is 1. */
export interface Figure {
  readonly unit?: string;
  readonly value: number | boolean;
}

export interface OutcomeMeasure<G, Outcome, Input = unknown> extends Measure {
  /** A bare value is of the action as a whole. */
  read(outcome: Outcome, game: G, action: Input): Figure['value'] | readonly Figure[];
}

export type ActionMeasure<G> = Measure & Partial<OutcomeMeasure<G, unknown>>;

export function figuresOf<G>(measure: ActionMeasure<G>, outcome: unknown, game: G, action: unknown): readonly Figure[] {
  const read = measure.read?.(outcome, game, action) ?? [];
  return typeof read === 'object' ? read : [{ value: read }];
}

/** A measure of what `effects` say was done to each piece. It lists only the pieces that suffered it. */
export const harm = <G, Effect extends { readonly unit: string }>(
  name: string,
  text: Phrase,
  suffered: (effect: Effect, game: G) => number | boolean,
): OutcomeMeasure<G, { effects: Effect[] }> => ({
  name,
  text,
  read: ({ effects }, game) =>
    effects.map((effect) => ({ unit: effect.unit, value: suffered(effect, game) })).filter(({ value }) => value),
});
