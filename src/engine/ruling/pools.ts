/** Rolls in which each die succeeds or fails by itself. */
import { reaching, throwPool } from '../dice/throws.js';
import type { PoolRoll, RuleEntry } from '../rulebook/parts.js';
import { dice } from '../text/nouns.js';
import { en, phrase, type Phrase } from '../text/phrase.js';
import { Attempt, type Reading, type RollRequest } from './attempt.js';
import { inBrackets } from './notes.js';
import type { Ruling } from './ruling.js';

export interface PoolRequest<Subject> extends RollRequest<Subject> {
  /** The score that each die needs, before modifiers. */
  readonly need: number;
  /** Whatever the modifiers, a natural 1 fails. */
  readonly oneFails?: boolean;
  /** A natural 1 is never thrown again. */
  readonly keepsOnes?: boolean;
  /** Whatever the modifiers, a natural 6 succeeds. */
  readonly sixSucceeds?: boolean;
  /** Whatever the modifiers, no lower face succeeds. */
  readonly atBest?: { readonly value: number; readonly rule: RuleEntry };
  /** No die is thrown where the score needed, with its modifiers, is above this. */
  readonly hopelessAbove?: number;
  /** Higher scores to count as well, for rules that tell a good hit from a bare one. */
  readonly tiers?: readonly number[];
  /** There is no more than this to succeed at, however many dice a house rule adds. */
  readonly limit?: number;
}

export interface PoolResult {
  readonly successes: number;
  /** Natural sixes. */
  readonly sixes: number;
  /** Natural ones. */
  readonly ones: number;
  /** Dice thrown again. */
  readonly rerolled: number;
  /** The score needed with its modifiers, which may be one that no die shows. */
  readonly modified: number;
  /** For each of the request's `tiers`, the dice that reached it. */
  readonly tiers: readonly number[];
}

/** The face that a modified score comes to, and the words for why, if it is another. */
function faceFor<Subject>(score: number, request: PoolRequest<Subject>): { face: number; why: Phrase | string } {
  const { atBest, oneFails, sixSucceeds, hopelessAbove = Infinity } = request;
  if (atBest && score < atBest.value) {
    const { title } = atBest.rule;
    return { face: atBest.value, why: en`, and no better (${title})`.ru`, и не лучше (${title})` };
  }
  if (oneFails && score < 2) return { face: 2, why: en`, as a 1 always fails`.ru`, ведь 1 всегда провал` };
  if (sixSucceeds && score > 6 && score <= hopelessAbove) {
    // Where some score is hopeless, it is not true that a 6 always counts.
    return { face: 6, why: hopelessAbove < Infinity ? '' : en`, as a 6 always counts`.ru`, ведь 6 считается всегда` };
  }
  return { face: score, why: '' };
}

export function rollPool<Subject>(ruling: Ruling, roll: PoolRoll<Subject>, request: PoolRequest<Subject>): PoolResult {
  const attempt = new Attempt(ruling, roll, request);
  const { limit = Infinity, hopelessAbove = Infinity, keepsOnes } = request;
  const modified = request.need - attempt.bonus;
  const { face: need, why } = faceFor(modified, request);
  const count = (faces: readonly number[], face: number): number => Math.min(limit, reaching(faces, face));
  const pool = phrase`${dice(attempt.dice)}${inBrackets(attempt.extraDice)}`;
  const reading: Reading = {
    throwing: en`${pool} needing ${need}+${inBrackets(attempt.bonuses)}${why}`
      .ru`${pool} на ${need}+${inBrackets(attempt.bonuses)}${why}`,
    read: (faces) => {
      const successes = count(faces, need);
      return { verdict: roll.success(successes), figures: { needed: need, successes } };
    },
  };
  const thrown = need > hopelessAbove ? 0 : attempt.dice;
  const { again, final } = throwPool(attempt.cup(reading), { dice: thrown, need, rerolls: attempt.rerolls, keepsOnes });
  attempt.explainReroll(reading, again, final);
  return {
    successes: count(final, need),
    sixes: reaching(final, 6),
    ones: final.length - reaching(final, 2),
    rerolled: again.length,
    modified,
    tiers: request.tiers?.map((score) => count(final, faceFor(score - attempt.bonus, request).face)) ?? [],
  };
}
