import { clamp, present, withFields } from '../collections.js';
import { countOf, type Count } from '../dice/count.js';
import type { Measure } from '../measures.js';
import type {
  Decision,
  PoolRoll,
  Roll,
  RuleEntry,
  Setting,
  Table,
  TableRow,
  TestRoll,
  TotalRoll,
} from '../rulebook/parts.js';
import type { HouseModifier, Ruleset } from '../rulebook/ruleset.js';
import { en, phrase, type Phrase } from '../text/phrase.js';
import { spend } from '../work.js';
import type { Answers, Question } from './answers.js';
import type { Chance } from './chance.js';
import type { Explanation } from './explanation.js';
import type { Actor, Cause, Note, Objection } from './notes.js';
import { rollPool, type PoolRequest, type PoolResult } from './pools.js';
import {
  rollTest,
  rollTotal,
  type TestRequest,
  type TestResult,
  type TotalRequest,
  type TotalResult,
} from './totals.js';

/** Unwinds a ruling that the rules forbid. */
export class Refusal extends Error {}

export type { TableRow };

const YES_AND_NO = [
  { id: 'YES', text: en`Yes`.ru`Да` },
  { id: 'NO', text: en`No`.ru`Нет` },
] as const;

/** All that a rule may ask of the world: settings, tables, dice and decisions. It explains each as it goes. */
export class Ruling {
  private diceUsed = false;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly answers: Pick<Answers, 'choose' | 'throw'>,
    private readonly explanation: Explanation,
    /** Only in odds, where it takes the place of the dice and nothing is explained. */
    readonly chance?: Chance,
  ) {}

  setting<Value>(setting: Setting<Value>): Value {
    const changed = this.ruleset.settings.get(setting.id);
    return changed ? (changed.value as Value) : setting.default;
  }

  /** A step's `because`, naming the setting only if the base value would have given another result. */
  ifChanged<Value>(setting: Setting<Value>, result: (value: Value) => string | number | boolean): Cause[] {
    if (!this.ruleset.settings.has(setting.id)) return [];
    return result(this.setting(setting)) === result(setting.default) ? [] : [setting];
  }

  findRow<Row>(table: Table<Row>, key: string): TableRow<Row> | undefined {
    const changed = this.ruleset.tables.get(table.id)?.get(key);
    if (!changed) return table.baseRows.get(key);
    return {
      row: changed.row as Row,
      changedBy: (...columns) =>
        [...changed.sources]
          .filter(([column]) => columns.length === 0 || (columns as string[]).includes(column))
          .map(([, source]) => source),
    };
  }

  /** A number beyond either end of a table reads as that end. */
  row<Row>(table: Table<Row>, key: string | number): TableRow<Row> {
    const name = String(key);
    if (typeof key === 'string' || table.baseRows.has(name)) return present(this.findRow(table, name));
    const keys = Object.keys(table.rows).map(Number);
    return present(this.findRow(table, String(clamp(key, Math.min(...keys), Math.max(...keys)))));
  }

  keysOf(table: Table): string[] {
    return [...new Set([...Object.keys(table.rows), ...(this.ruleset.tables.get(table.id)?.keys() ?? [])])];
  }

  houseModifiers<Subject>(roll: Roll<Subject>, subject: Subject): HouseModifier[] {
    return this.ruleset.modifiers.get(roll.id)?.filter((modifier) => modifier.applies(subject)) ?? [];
  }

  say(rule: RuleEntry, note: Note): void {
    if (!this.chance) this.explanation.note(rule, note);
  }

  /** Records a violation and goes on, so that a player hears of them all. */
  object(rule: RuleEntry, code: string, objection: Objection): void {
    if (this.diceUsed) throw new Error(`Legality is settled before any die is used, but ${code} came after.`);
    this.explanation.object(rule, code, objection);
  }

  /** Records a violation past which nothing more can be checked. */
  forbid(rule: RuleEntry, code: string, objection: Objection): never {
    this.object(rule, code, objection);
    throw new Refusal();
  }

  /** Ends the ruling as `ILLEGAL` if anything has been objected to. Every roll and decision does this first. */
  proceed(): void {
    if (this.explanation.hasObjections) throw new Refusal();
  }

  pool<Subject>(roll: PoolRoll<Subject>, request: PoolRequest<Subject>): PoolResult {
    return rollPool(this, roll, request);
  }

  test<Subject>(roll: TestRoll<Subject>, request: TestRequest<Subject>): TestResult {
    return rollTest(this, roll, request);
  }

  total<Subject>(roll: TotalRoll<Subject>, request: TotalRequest<Subject>): number {
    return rollTotal(this, roll, request).total;
  }

  /** A total, for a rule that also looks at its highest die or its sixes. */
  totalInDetail<Subject>(roll: TotalRoll<Subject>, request: TotalRequest<Subject>): TotalResult {
    return rollTotal(this, roll, request);
  }

  lookUp<Subject, Row>(
    roll: TotalRoll<Subject>,
    table: Table<Row>,
    request: Omit<TotalRequest<Subject>, 'meaning'> & { readonly name: (row: Row) => Phrase },
  ): TableRow<Row> & { readonly total: number } {
    const meaning = (key: number): Phrase => request.name(this.row(table, key).row);
    const total = this.total(roll, withFields(request, { meaning }));
    return Object.assign({ total }, this.row(table, total));
  }

  /** The result of some rolls, of which odds keep nothing else. `rolls` is bound as a link of a `Count` is. */
  count(rolls: () => Count | number): Count {
    return this.chance ? this.chance.merged(rolls) : countOf(rolls());
  }

  /** Adds to a measure of the odds that cannot be read from the outcome. */
  tally(measure: Measure, piece: { readonly id: string }, amount: Count | number): void {
    this.chance?.tally(measure, piece.id, amount);
  }

  /** Says that a tallied measure is final, so that odds which want nothing else need play no further. */
  settle(measure: Measure): void {
    this.chance?.settle(measure);
  }

  /** Nobody is asked a question that has one possible answer. */
  decide<Id extends string>(decision: Decision, question: Question<Id> & { readonly because?: readonly Cause[] }): Id {
    this.proceed();
    const { by, options, text, because } = question;
    if (options.length === 1) return present(options[0]).id;
    const { choice, defaulted } = this.answers.choose(decision, question);
    const answer = present(options.find(({ id }) => id === choice)).text;
    this.say(decision.rule, {
      by,
      because,
      figures: { for: decision.id, choose: choice, ...(defaulted && { defaulted }) },
      text: defaulted
        ? en`${text} ${answer} (by default).`.ru`${text} ${answer} (по умолчанию).`
        : phrase`${text} ${answer}.`,
    });
    return choice;
  }

  /** A player's pick among pieces. The first is the default. */
  pick<T extends { readonly id: string }>(decision: Decision, by: Actor, text: Phrase, pieces: readonly T[]): T {
    const first = present(pieces[0]);
    if (pieces.length === 1) return first;
    spend(20 * pieces.length);
    const options = pieces.map(({ id }) => ({ id, text: phrase`${id}` }));
    const choice = this.decide(decision, { by, text, options, default: first.id });
    return present(pieces.find(({ id }) => id === choice));
  }

  /** A run of picks, each for who goes next. The order given is the default. */
  putInOrder<T extends { readonly id: string }>(
    decision: Decision,
    by: Actor,
    text: Phrase,
    pieces: readonly T[],
  ): T[] {
    const ordered: T[] = [];
    for (let left = pieces; left.length > 0; left = left.filter((piece) => piece !== ordered.at(-1))) {
      ordered.push(this.pick(decision, by, text, left));
    }
    return ordered;
  }

  confirm(
    decision: Decision,
    question: { by: Actor; text: Phrase; default: boolean; subject?: string; because?: readonly Cause[] },
  ): boolean {
    const { by, text, subject, because } = question;
    const byDefault = question.default ? 'YES' : 'NO';
    return this.decide(decision, { by, text, subject, because, options: YES_AND_NO, default: byDefault }) === 'YES';
  }

  /** For the kinds of roll above, each of which does this first. */
  useDice(): void {
    this.proceed();
    this.diceUsed = true;
  }

  /** For the kinds of roll above. Rules never handle faces. */
  throw(id: string, sides: number, count: number, by: Actor, purpose: Phrase): number[] {
    return this.answers.throw(id, sides, count, by, purpose);
  }
}
