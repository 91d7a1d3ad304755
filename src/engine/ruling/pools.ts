/** Rolls in which each die succeeds or fails by itself. */
import type { Count } from '../dice/count.js';
import type { PoolThrow } from '../dice/thrower.js';
import { reaching } from '../dice/throws.js';
import type { PoolRoll, RuleEntry } from '../rulebook/parts.js';
import { dice } from '../text/nouns.js';
import { en, phrase, type Phrase } from '../text/phrase.js';
import { Attempt, type RollRequest } from './attempt.js';
import { inBrackets } from './notes.js';
import type { Ruling } from './ruling.js';

interface Scoring {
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
  /** There is no more than this to succeed at, however many dice a house rule adds. */
  readonly limit?: number;
}

export type PoolRequest<Subject> = RollRequest<Subject> & Scoring;

/** The face that a modified score comes to, and the words for why, if it is another. */
function faceFor(score: number, request: Scoring): { face: number; why: Phrase | string } {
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

export class PoolResult {
  constructor(
    private readonly thrown: PoolThrow,
    private readonly request: Scoring,
    private readonly bonus: number,
  ) {}

  /** The score needed with its modifiers, which may be one that no die shows. */
  get modified(): number {
    return this.request.need - this.bonus;
  }

  get successes(): number {
    return this.reached(this.request.need);
  }

  /** The successes, to pass down a chain of rolls. Whatever else is wanted of the pool must be read first. */
  get count(): Count {
    const { limit = Infinity } = this.request;
    return this.thrown.counting(faceFor(this.modified, this.request).face).map((count) => Math.min(limit, count));
  }

  /** Natural sixes. */
  get sixes(): number {
    return this.thrown.reaching(6);
  }

  /** Natural ones. */
  get ones(): number {
    return this.thrown.showing(1);
  }

  /** Dice thrown again. */
  get rerolled(): number {
    return this.thrown.rerolled;
  }

  /** The dice that reached another score, for rules that tell a good hit from a bare one. */
  reached(score: number): number {
    const { limit = Infinity } = this.request;
    return Math.min(limit, this.thrown.reaching(faceFor(score - this.bonus, this.request).face));
  }
}

export function rollPool<Subject>(ruling: Ruling, roll: PoolRoll<Subject>, request: PoolRequest<Subject>): PoolResult {
  const attempt = new Attempt(ruling, roll, request);
  const { limit = Infinity, hopelessAbove = Infinity, keepsOnes } = request;
  const { face: need, why } = faceFor(request.need - attempt.bonus, request);
  const thrower = attempt.thrower(() => {
    const pool = phrase`${dice(attempt.dice)}${inBrackets(attempt.extraDice)}`;
    return {
      throwing: en`${pool} needing ${need}+${inBrackets(attempt.bonuses)}${why}`
        .ru`${pool} на ${need}+${inBrackets(attempt.bonuses)}${why}`,
      read: (faces) => {
        const successes = Math.min(limit, reaching(faces, need));
        return { verdict: roll.success(successes), figures: { needed: need, successes } };
      },
    };
  });
  const count = need > hopelessAbove ? 0 : attempt.dice;
  const thrown = thrower.pool({ dice: count, sides: roll.sides, need, rerolls: attempt.rerolls, keepsOnes });
  return new PoolResult(thrown, request, attempt.bonus);
}
