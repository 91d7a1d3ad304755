/** Rolls in which the dice are added. */
import { sum, withFields } from '../collections.js';
import { Faces, type Thrower, type TotalThrow } from '../dice/thrower.js';
import { kept, reaching, type TotalPlan } from '../dice/throws.js';
import type { Roll, RuleEntry, TestRoll, TotalRoll } from '../rulebook/parts.js';
import { en, listed, phrase, type Phrase } from '../text/phrase.js';
import { Attempt, type RollRequest } from './attempt.js';
import { inBrackets } from './notes.js';
import type { Ruling } from './ruling.js';

interface SettingAside {
  /** Each of these rules adds a die, and sets the lowest aside. */
  readonly maximised?: readonly RuleEntry[];
  /** Each of these rules adds a die, and sets the highest aside. */
  readonly minimised?: readonly RuleEntry[];
}

type AddedRequest<Subject> = RollRequest<Subject> & SettingAside;

/** The attempt, with the dice that are thrown only to be set aside. */
function attemptAt<Subject>(ruling: Ruling, roll: Roll<Subject>, request: AddedRequest<Subject>): Attempt<Subject> {
  const { maximised = [], minimised = [], extraDice = [] } = request;
  if (maximised.length + minimised.length === 0) return new Attempt(ruling, roll, request);
  const spare = [...maximised, ...minimised].map((rule) => ({ rule, value: 1 }));
  return new Attempt(ruling, roll, withFields(request, { extraDice: [...extraDice, ...spare] }));
}

const counted = (faces: readonly number[], { maximised, minimised }: SettingAside): readonly number[] =>
  kept(faces, maximised?.length ?? 0, minimised?.length ?? 0);

/** Such as "3D6 (+1 Swiftstride), dropping the 1 lowest". */
function inWords<Subject>(attempt: Attempt<Subject>, { maximised, minimised }: SettingAside, sides: number): Phrase {
  const lowest = maximised?.length ?? 0;
  const highest = minimised?.length ?? 0;
  const dropped = [
    lowest > 0 ? en`, dropping the ${lowest} lowest`.ru`, без наименьших (${lowest})` : '',
    highest > 0 ? en`, dropping the ${highest} highest`.ru`, без наибольших (${highest})` : '',
  ];
  return phrase`${attempt.dice}D${sides}${inBrackets(attempt.extraDice)}${listed(dropped, '')}`;
}

/** `tryAgain` is asked only where no die has been re-rolled already. */
function throwAdded(thrower: Thrower, plan: TotalPlan, tryAgain?: (first: TotalThrow) => boolean): TotalThrow {
  const first = thrower.total(plan);
  return tryAgain && plan.dice > 0 && !first.wasRerolled && tryAgain(first) ? thrower.totalAgain(plan) : first;
}

export interface TestResult {
  /** Of the faces that count. Modifiers change `needed`, and never this. */
  readonly total: number;
  readonly needed: number;
  readonly passed: boolean;
}

class TestedDice implements TestResult {
  constructor(
    private readonly thrown: TotalThrow,
    private readonly request: SettingAside & { readonly failsFrom?: number },
    readonly needed: number,
  ) {}

  get total(): number {
    return this.thrown.read((faces) => sum(counted(faces, this.request)));
  }

  get passed(): boolean {
    const { failsFrom = Infinity } = this.request;
    return this.thrown.read((faces) => sum(counted(faces, this.request)) <= Math.min(this.needed, failsFrom - 1));
  }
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
  const attempt = attemptAt(ruling, roll, request);
  const { value, cap = Infinity, meaning, tryAgain } = request;
  const needed = Math.min(cap, value + attempt.bonus);
  const resultOf = (thrown: TotalThrow): TestResult => new TestedDice(thrown, request, needed);
  const thrower = attempt.thrower(() => {
    const pool = inWords(attempt, request, roll.sides);
    const capped = value + attempt.bonus > cap ? en`, capped at ${cap}`.ru`, но не выше ${cap}` : '';
    const against = phrase`${value}${inBrackets(attempt.bonuses)}${capped}`;
    return {
      throwing:
        attempt.bonuses.length === 0 && capped === ''
          ? en`${pool} needing ${needed} or less`.ru`${pool}, нужно не больше ${needed}`
          : en`${pool} against ${against}, so needing ${needed} or less`
              .ru`${pool} против ${against}, нужно не больше ${needed}`,
      read: (faces) => {
        const result = resultOf(new Faces(faces));
        const { total, passed } = result;
        const words = meaning?.(result) ?? (passed ? PASSED : FAILED);
        return {
          verdict: en`total ${total}, ${words}`.ru`сумма ${total}, ${words}`,
          figures: { needed, total, passed },
        };
      },
    };
  });
  const passes = (faces: readonly number[]): boolean => resultOf(new Faces(faces)).passed;
  const plan = { dice: attempt.dice, sides: roll.sides, rerolls: attempt.rerolls, passes };
  return resultOf(throwAdded(thrower, plan, tryAgain && ((first) => tryAgain(resultOf(first)))));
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

class AddedDice implements TotalResult {
  constructor(
    private readonly thrown: TotalThrow,
    private readonly request: SettingAside,
    private readonly totalOf: (faces: readonly number[]) => number,
  ) {}

  get total(): number {
    return this.thrown.read(this.totalOf);
  }

  get highest(): number {
    return this.thrown.read((faces) => Math.max(0, ...counted(faces, this.request)));
  }

  get sixes(): number {
    return this.thrown.read((faces) => reaching(counted(faces, this.request), 6));
  }
}

export function rollTotal<Subject>(
  ruling: Ruling,
  roll: TotalRoll<Subject>,
  request: TotalRequest<Subject>,
): TotalResult {
  const { d3, meaning, tryAgain } = request;
  const attempt = attemptAt(ruling, roll, request);
  const totalOf = (faces: readonly number[]): number => {
    const shown = counted(faces, request);
    return Math.max(0, sum(d3 ? shown.map((face) => Math.ceil(face / 2)) : shown) + attempt.bonus);
  };
  const thrower = attempt.thrower(() => ({
    throwing: phrase`${inWords(attempt, request, d3 ? 3 : roll.sides)}${inBrackets(attempt.bonuses)}`,
    read: (faces) => {
      const total = totalOf(faces);
      const meant = meaning ? phrase`, ${meaning(total)}` : '';
      return { verdict: en`total ${total}${meant}`.ru`итог ${total}${meant}`, figures: { total } };
    },
  }));
  const plan = { dice: attempt.dice, sides: roll.sides, rerolls: attempt.rerolls };
  const thrown = throwAdded(thrower, plan, tryAgain && ((first) => tryAgain(first.read(totalOf))));
  return new AddedDice(thrown, request, totalOf);
}
