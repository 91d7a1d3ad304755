/** What a rule can declare. Discovery, ruleset checking and rulings all read these same objects. */
import type { TObject, TSchema } from '../schema/builders.js';
import type { Noun } from '../text/nouns.js';
import type { Phrase } from '../text/phrase.js';
import type { Facts } from './facts.js';
import type { HouseRuleSource } from './ruleset.js';

export const BASES = ['SOURCED', 'UNVERIFIED', 'OUR_READING'] as const;
export type Basis = (typeof BASES)[number];

export interface RuleEntry {
  readonly id: string;
  readonly basis: Basis;
  readonly title: Phrase;
  readonly statement: Phrase;
}

interface Part {
  readonly id: string;
  readonly rule: RuleEntry;
  readonly description: Phrase;
}

export interface Setting<Value = unknown> extends Part {
  readonly basis: Basis;
  readonly schema: TSchema;
  readonly default: Value;
}

export interface TableRow<Row> {
  readonly row: Row;
  /** The house rules that changed these columns, or any column if none is named. */
  changedBy(...columns: (keyof Row & string)[]): HouseRuleSource[];
}

export interface Table<Row = unknown> extends Part {
  readonly schema: TObject;
  readonly rows: Readonly<Record<string, Row>>;
  /** The same, as a rule is given a row that no house rule has changed. */
  readonly baseRows: ReadonlyMap<string, TableRow<Row>>;
  /** Whether a club may add rows, as it may add profiles. */
  readonly extensible?: boolean;
  /** For each column that names a row of another table, that table's id. */
  readonly refersTo?: Readonly<Record<string, string>>;
  /** What is wrong with a row beyond its schema, by pointer within the row. */
  faults?(row: Row): readonly { pointer: string; message: string }[];
}

export const ROLL_KINDS = ['POOL', 'TEST', 'TOTAL'] as const;

interface RollOf<Kind extends (typeof ROLL_KINDS)[number], Subject> extends Part {
  readonly kind: Kind;
  readonly sides: number;
  /** Whose id goes in `unit`. */
  readonly madeFor: Phrase;
  readonly facts: Facts<Subject>;
}

/** Each die succeeds or fails by itself against a score. */
export interface PoolRoll<Subject> extends RollOf<'POOL', Subject> {
  readonly success: Noun;
}

/** The dice are added, and pass if they come to no more than a value. */
export type TestRoll<Subject> = RollOf<'TEST', Subject>;

/** The dice are added, for a distance, an amount or a table's row. */
export type TotalRoll<Subject> = RollOf<'TOTAL', Subject>;

export type Roll<Subject = never> = PoolRoll<Subject> | TestRoll<Subject> | TotalRoll<Subject>;

export interface Decision extends Part {
  readonly madeFor: Phrase;
  /** Absent where the options depend on the board. */
  readonly options?: readonly string[];
  /** What `undecided: DEFAULT` takes. */
  readonly byDefault: Phrase;
  /** Takes its default unless answered. A decision added to a released situation must, or old clients would stall. */
  readonly neverPauses?: boolean;
}

export const YES_OR_NO = ['YES', 'NO'] as const;
export const REROLL_SUFFIX = '-reroll';
