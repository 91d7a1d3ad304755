/** Rolls in which the dice are added. */
import { sum } from '../collections.js';
import { kept, reaching, throwTotal } from '../dice/throws.js';
import type { Roll, RuleEntry, TestRoll, TotalRoll } from '../rulebook/parts.js';
import { en, listed, phrase, type Phrase } from '../text/phrase.js';
import { Attempt, type Reading, type RollRequest } from './attempt.js';
import { inBrackets } from './notes.js';
import type { Ruling } from './ruling.js';

interface AddedRequest<Subject> extends RollRequest<Subject> {
  /** Each of these rules adds a die, and sets the lowest aside. */
  readonly maximised?: readonly RuleEntry[];
  /** Each of these rules adds a die, and sets the highest aside. */
  readonly minimised?: readonly RuleEntry[];
}

interface Added<Subject> {
  readonly attempt: Attempt<Subject>;
  /** Such as "3D6 (+1 Swiftstride), dropping the 1 lowest". */
  readonly pool: Phrase;
  readonly counted: (faces: readonly number[]) => readonly number[];
}

function added<Subject>(
  ruling: Ruling,
  roll: Roll<Subject>,
  request: AddedRequest<Subject>,
  sides: number,
): Added<Subject> {
  const { maximised = [], minimised = [], extraDice = [] } = request;
  const [lowest, highest] = [maximised.length, minimised.length];
  const spare = [...maximised, ...minimised].map((rule) => ({ rule, value: 1 }));
  const attempt = new Attempt(
    ruling,
    roll,
    spare.length > 0 ? { ...request, extraDice: [...extraDice, ...spare] } : request,
  );
  const dropped = [
    lowest > 0 ? en`, dropping the ${lowest} lowest`.ru`, без наименьших (${lowest})` : '',
    highest > 0 ? en`, dropping the ${highest} highest`.ru`, без наибольших (${highest})` : '',
  ];
  return {
    attempt,
    pool: phrase`${attempt.dice}D${sides}${inBrackets(attempt.extraDice)}${listed(dropped, '')}`,
    counted: (faces) => kept(faces, lowest, highest),
  };
}

export interface TestResult {
  readonly passed: boolean;
  /** Of the faces that count. Modifiers change `needed`, and never this. */
  readonly total: number;
  readonly needed: number;
}

export interface TestRequest<Subject> extends AddedRequest<Subject> {
  /** The highest total that passes, before modifiers. */
  readonly value: number;
  /** No modifier lifts the value above this. */
  readonly cap?: number;
  /** A total of this or more fails, whatever the value. */
  readonly failsFrom?: number;
  /** Words a result, where there is more to it than passing or failing. */
  readonly meaning?: (result: TestResult) => Phrase;
  /** Asked with the first result, unless the test is being re-rolled already. */
  readonly tryAgain?: (result: TestResult) => boolean;
}

const PASSED = en`passed`.ru`успех`;
const FAILED = en`failed`.ru`провал`;

export function rollTest<Subject>(ruling: Ruling, roll: TestRoll<Subject>, request: TestRequest<Subject>): TestResult {
  const { attempt, pool, counted } = added(ruling, roll, request, roll.sides);
  const { value, cap = Infinity, failsFrom = Infinity, meaning, tryAgain } = request;
  const needed = Math.min(cap, value + attempt.bonus);
  const resultOf = (faces: readonly number[]): TestResult => {
    const total = sum(counted(faces));
    return { passed: total <= needed && total < failsFrom, total, needed };
  };
  const capped = value + attempt.bonus > cap ? en`, capped at ${cap}`.ru`, но не выше ${cap}` : '';
  const against = phrase`${value}${inBrackets(attempt.bonuses)}${capped}`;
  const reading: Reading = {
    throwing:
      attempt.bonuses.length === 0 && capped === ''
        ? en`${pool} needing ${needed} or less`.ru`${pool}, нужно не больше ${needed}`
        : en`${pool} against ${against}, so needing ${needed} or less`
            .ru`${pool} против ${against}, нужно не больше ${needed}`,
    read: (faces) => {
      const result = resultOf(faces);
      const { total, passed } = result;
      const words = meaning?.(result) ?? (passed ? PASSED : FAILED);
      return { verdict: en`total ${total}, ${words}`.ru`сумма ${total}, ${words}`, figures: { needed, total, passed } };
    },
  };
  const { again, final } = throwTotal(attempt.cup(reading), {
    dice: attempt.dice,
    rerolls: attempt.rerolls,
    passes: (faces) => resultOf(faces).passed,
    rerollAllIf: tryAgain && ((faces) => tryAgain(resultOf(faces))),
  });
  attempt.explainReroll(reading, again, final);
  return resultOf(final);
}

export interface TotalRequest<Subject> extends AddedRequest<Subject> {
  /** Each die is a D3: its D6 face halved, rounding up. */
  readonly d3?: boolean;
  /** Words what a total means, such as a table's row. */
  readonly meaning?: (total: number) => Phrase;
  /** Asked with the first total, unless a die is being re-rolled already. */
  readonly tryAgain?: (total: number) => boolean;
}

export interface TotalResult {
  /** With its modifiers, and never negative. */
  readonly total: number;
  /** The highest of the faces that count. */
  readonly highest: number;
  /** Natural sixes among the faces that count. */
  readonly sixes: number;
}

export function rollTotal<Subject>(
  ruling: Ruling,
  roll: TotalRoll<Subject>,
  request: TotalRequest<Subject>,
): TotalResult {
  const { d3, meaning, tryAgain } = request;
  const { attempt, pool, counted } = added(ruling, roll, request, d3 ? 3 : roll.sides);
  const totalOf = (faces: readonly number[]): number =>
    Math.max(0, sum(d3 ? counted(faces).map((face) => Math.ceil(face / 2)) : counted(faces)) + attempt.bonus);
  const reading: Reading = {
    throwing: phrase`${pool}${inBrackets(attempt.bonuses)}`,
    read: (faces) => {
      const total = totalOf(faces);
      const meant = meaning ? phrase`, ${meaning(total)}` : '';
      return { verdict: en`total ${total}${meant}`.ru`итог ${total}${meant}`, figures: { total } };
    },
  };
  const { again, final } = throwTotal(attempt.cup(reading), {
    dice: attempt.dice,
    rerolls: attempt.rerolls,
    rerollAllIf: tryAgain && ((faces) => tryAgain(totalOf(faces))),
  });
  attempt.explainReroll(reading, again, final);
  return { total: totalOf(final), highest: Math.max(0, ...counted(final)), sixes: reaching(counted(final), 6) };
}
