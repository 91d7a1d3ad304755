/** The kinds of roll that rules may ask for. */
import { sum } from '../collections.js';
import { reaching, throwPool, throwTotal } from '../dice/throws.js';
import type { PoolRoll, TestRoll, TotalRoll } from '../rulebook/parts.js';
import { dice } from '../text/nouns.js';
import { en, phrase, type Phrase } from '../text/phrase.js';
import { Attempt, type Reading, type RollRequest } from './attempt.js';
import { inBrackets } from './notes.js';
import type { Ruling } from './ruling.js';

export interface PoolRequest<Subject> extends RollRequest<Subject> {
  /** The score that each die needs, before modifiers. */
  readonly need: number;
  /** Higher scores to count as well, for rules that tell a good hit from a bare one. */
  readonly tiers?: readonly number[];
  /** There is no more than this to succeed at, however many dice a house rule adds. */
  readonly limit?: number;
}

export interface PoolResult {
  readonly successes: number;
  /** Natural sixes. */
  readonly sixes: number;
  /** For each of the request's `tiers`, the dice that reached it. */
  readonly tiers: readonly number[];
}

export function rollPool<Subject>(ruling: Ruling, roll: PoolRoll<Subject>, request: PoolRequest<Subject>): PoolResult {
  const attempt = new Attempt(ruling, roll, request);
  const need = request.need - attempt.bonus;
  const count = (faces: readonly number[], score: number): number =>
    Math.min(request.limit ?? Infinity, reaching(faces, score - attempt.bonus));
  const pool = phrase`${dice(attempt.dice)}${inBrackets(attempt.extraDice)}`;
  const reading: Reading = {
    throwing: en`${pool} needing ${need}+${inBrackets(attempt.bonuses)}`
      .ru`${pool} на ${need}+${inBrackets(attempt.bonuses)}`,
    read: (faces) => {
      const successes = count(faces, request.need);
      return { verdict: roll.success(successes), figures: { needed: need, successes } };
    },
  };
  const { again, final } = throwPool(attempt.cup(reading), { dice: attempt.dice, need, rerolls: attempt.rerolls });
  attempt.explainReroll(reading, again, final);
  return {
    successes: count(final, request.need),
    sixes: reaching(final, 6),
    tiers: request.tiers?.map((score) => count(final, score)) ?? [],
  };
}

export interface TestRequest<Subject> extends RollRequest<Subject> {
  /** The highest total that passes, before modifiers. */
  readonly value: number;
  /** No modifier lifts the value above this. */
  readonly cap?: number;
  /** Asked after a failure, unless the test is being re-rolled already. */
  readonly tryAgain?: () => boolean;
}

export interface TestResult {
  readonly passed: boolean;
  readonly total: number;
  readonly needed: number;
}

const PASSED = en`passed`.ru`успех`;
const FAILED = en`failed`.ru`провал`;

export function rollTest<Subject>(ruling: Ruling, roll: TestRoll<Subject>, request: TestRequest<Subject>): TestResult {
  const attempt = new Attempt(ruling, roll, request);
  const { value, cap = Infinity, tryAgain } = request;
  const needed = Math.min(cap, value + attempt.bonus);
  const pool = phrase`${attempt.dice}D${roll.sides}${inBrackets(attempt.extraDice)}`;
  const capped = value + attempt.bonus > cap ? en`, capped at ${cap}`.ru`, но не выше ${cap}` : '';
  const against = phrase`${value}${inBrackets(attempt.bonuses)}${capped}`;
  const reading: Reading = {
    throwing:
      attempt.bonuses.length === 0 && capped === ''
        ? en`${pool} needing ${needed} or less`.ru`${pool}, нужно не больше ${needed}`
        : en`${pool} against ${against}, so needing ${needed} or less`
            .ru`${pool} против ${against}, нужно не больше ${needed}`,
    read: (faces) => {
      const total = sum(faces);
      const passed = total <= needed;
      const result = passed ? PASSED : FAILED;
      return {
        verdict: en`total ${total}, ${result}`.ru`сумма ${total}, ${result}`,
        figures: { needed, total, passed },
      };
    },
  };
  const { again, final } = throwTotal(attempt.cup(reading), {
    dice: attempt.dice,
    rerolls: attempt.rerolls,
    passesUpTo: needed,
    rerollAllIf: tryAgain && ((total) => total > needed && tryAgain()),
  });
  attempt.explainReroll(reading, again, final);
  const total = sum(final);
  return { passed: total <= needed, total, needed };
}

export interface TotalRequest<Subject> extends RollRequest<Subject> {
  /** Each die is a D3: its D6 face halved, rounding up. */
  readonly d3?: boolean;
  /** Words what a total means, such as a table's row. */
  readonly meaning?: (total: number) => Phrase;
  /** Asked with the first total, unless a die is being re-rolled already. */
  readonly tryAgain?: (total: number) => boolean;
}

/** A total is never negative. */
export function rollTotal<Subject>(ruling: Ruling, roll: TotalRoll<Subject>, request: TotalRequest<Subject>): number {
  const attempt = new Attempt(ruling, roll, request);
  const { d3, meaning, tryAgain } = request;
  const totalOf = (faces: readonly number[]): number =>
    Math.max(0, sum(d3 ? faces.map((face) => Math.ceil(face / 2)) : faces) + attempt.bonus);
  const reading: Reading = {
    throwing: phrase`${attempt.dice}D${d3 ? 3 : roll.sides}${inBrackets(attempt.extraDice)}${inBrackets(attempt.bonuses)}`,
    read: (faces) => {
      const total = totalOf(faces);
      const meant = meaning ? phrase`, ${meaning(total)}` : '';
      return { verdict: en`total ${total}${meant}`.ru`итог ${total}${meant}`, figures: { total } };
    },
  };
  const { again, final } = throwTotal(attempt.cup(reading), {
    dice: attempt.dice,
    rerolls: attempt.rerolls,
    rerollAllIf: tryAgain && ((natural) => tryAgain(Math.max(0, natural + attempt.bonus))),
  });
  attempt.explainReroll(reading, again, final);
  return totalOf(final);
}
