import type { Static, TObject, TSchema } from '../schema/builders.js';
import type { Phrase } from '../text/phrase.js';
import type { Basis, Decision, PoolRoll, Roll, RuleEntry, Setting, Table, TestRoll, TotalRoll } from './parts.js';

type Declared<T> = Omit<T, 'id' | 'rule' | 'kind' | 'sides'>;

const nobody = (): never[] => [];

function enter<T extends { readonly id: string }>(index: Map<string, T>, entry: T): void {
  if (index.has(entry.id)) throw new Error(`"${entry.id}" is declared twice.`);
  index.set(entry.id, entry);
}

/** A game's index. Declaring a rule or a part enters it here, so nothing can be used yet missing from discovery. */
export class Rulebook {
  readonly rules = new Map<string, RuleEntry>();
  readonly settings = new Map<string, Setting>();
  readonly tables = new Map<string, Table>();
  readonly rolls = new Map<string, Roll>();
  readonly decisions = new Map<string, Decision>();

  rule(id: string, basis: Basis, words: { title: Phrase; statement: Phrase }): Rule {
    const rule = new Rule(this, id, basis, words.title, words.statement);
    enter(this.rules, rule);
    return rule;
  }
}

export class Rule implements RuleEntry {
  constructor(
    private readonly book: Rulebook,
    readonly id: string,
    readonly basis: Basis,
    readonly title: Phrase,
    readonly statement: Phrase,
  ) {}

  setting<S extends TSchema>(
    id: string,
    schema: S,
    declared: { default: Static<S>; description: Phrase; basis?: Basis },
  ): Setting<Static<S>> {
    const setting = { id, rule: this, schema, basis: this.basis, ...declared };
    enter(this.book.settings, setting);
    return setting;
  }

  table<S extends TObject>(
    id: string,
    schema: S,
    declared: Omit<Declared<Table<Static<S>>>, 'schema' | 'baseRows'>,
  ): Table<Static<S>> {
    const baseRows = new Map(Object.entries(declared.rows).map(([key, row]) => [key, { row, changedBy: nobody }]));
    const table = { id, rule: this, schema, baseRows, ...declared };
    enter<Table>(this.book.tables, table);
    return table;
  }

  pool<Subject>(id: string, declared: Declared<PoolRoll<Subject>>): PoolRoll<Subject> {
    return this.roll({ id, rule: this, kind: 'POOL', sides: 6, ...declared });
  }

  test<Subject>(id: string, declared: Declared<TestRoll<Subject>>): TestRoll<Subject> {
    return this.roll({ id, rule: this, kind: 'TEST', sides: 6, ...declared });
  }

  total<Subject>(id: string, declared: Declared<TotalRoll<Subject>> & { sides?: number }): TotalRoll<Subject> {
    return this.roll({ id, rule: this, kind: 'TOTAL', sides: 6, ...declared });
  }

  decision(id: string, declared: Declared<Decision>): Decision {
    const decision = { id, rule: this, ...declared };
    enter<Decision>(this.book.decisions, decision);
    return decision;
  }

  private roll<R extends Roll>(roll: R): R {
    enter<Roll>(this.book.rolls, roll);
    return roll;
  }
}
