import { isDeepStrictEqual } from 'node:util';
import { present } from '../../engine/collections.js';
import type { Table } from '../../engine/rulebook/parts.js';
import type { Rulebook } from '../../engine/rulebook/rulebook.js';
import { Issues, pointerSegment, quote, unknownName, type Issue } from '../../engine/schema/bad-input.js';
import { slug } from '../../engine/schema/builders.js';
import { issuesIn } from '../../engine/schema/validator.js';
import { compile } from './compile.js';
import { whenIssues } from './conditions.js';
import {
  INVALID_RULESET,
  rulesInForce,
  type HouseRule,
  type Layer,
  type Modification,
  type RulesetDocument,
} from './document.js';
import { rowKeys } from './row-keys.js';

const NewRowKey = slug();

/** Checks a document against a game's rulebook and the versions that it extends. */
class Checker {
  private readonly issues = new Issues();
  private readonly claims = new Map<string, { rule: string; value: unknown }>();
  /** Where the document first changes each row, by table and row. */
  private readonly rowPointers = new Map<string, string>();
  private readonly layers: readonly Layer[];

  constructor(
    private readonly book: Rulebook,
    private readonly document: RulesetDocument,
    private readonly parents: readonly Layer[],
  ) {
    this.layers = [...parents, { ref: 'draft', document }];
  }

  run(): void {
    this.checkIds();
    this.document.rules?.forEach((rule, index) => {
      this.checkRule(rule, `/rules/${index}`);
    });
    this.issues.throwIfAny(INVALID_RULESET);
    this.checkWholeRows();
    this.issues.throwIfAny(INVALID_RULESET);
  }

  private checkIds(): void {
    const { repeal = [], rules = [] } = this.document;
    const inherited = rulesInForce(this.parents).map(({ rule }) => rule.id);
    repeal.forEach((id, index) => {
      if (!inherited.includes(id))
        this.issues.add(`/repeal/${index}`, unknownName('inherited house rule', id, inherited));
    });
    rules.forEach(({ id }, index) => {
      const at = `/rules/${index}/id`;
      if (rules.findIndex((rule) => rule.id === id) < index) this.issues.add(at, `Duplicate id "${id}".`);
      else if (inherited.includes(id) && !repeal.includes(id)) {
        this.issues.add(at, `"${id}" is inherited. To replace it, list it under "repeal" as well.`);
      }
    });
  }

  private checkRule(rule: HouseRule, at: string): void {
    const { book, issues } = this;
    if (rule.restates !== undefined && !book.rules.has(rule.restates)) {
      issues.add(`${at}/restates`, unknownName('rule', rule.restates, book.rules.keys()));
    }
    for (const [id, value] of Object.entries(rule.set ?? {})) {
      const pointer = `${at}/set${pointerSegment(id)}`;
      const setting = book.settings.get(id);
      if (setting) issues.addAll(issuesIn(setting.schema, value), pointer);
      else issues.add(pointer, () => unknownName('setting', id, book.settings.keys()));
      this.claim(`the setting ${quote(id)}`, rule, value, pointer);
    }
    for (const [id, rows] of Object.entries(rule.tables ?? {})) {
      const pointer = `${at}/tables${pointerSegment(id)}`;
      const table = book.tables.get(id);
      if (!table) issues.add(pointer, () => unknownName('table', id, book.tables.keys()));
      else
        for (const [run, cells] of Object.entries(rows))
          this.checkCells(rule, table, run, cells, pointer + pointerSegment(run));
    }
    rule.modify?.forEach((modification, index) => {
      issues.addAll(this.modificationIssues(modification), `${at}/modify/${index}`);
    });
  }

  private checkCells(rule: HouseRule, table: Table, run: string, cells: Record<string, unknown>, at: string): void {
    const keys = rowKeys(table, run);
    const stranger = keys.find((key) => !Object.hasOwn(table.rows, key));
    if (stranger !== undefined) {
      if (table.extensible) this.issues.addAll(issuesIn(NewRowKey, stranger), at);
      else this.issues.add(at, () => unknownName(`row of "${table.id}"`, stranger, Object.keys(table.rows)));
    }
    const columns = table.schema.properties;
    for (const [column, value] of Object.entries(cells)) {
      const pointer = at + pointerSegment(column);
      const schema = Object.hasOwn(columns, column) ? columns[column] : undefined;
      if (schema) this.issues.addAll(issuesIn(schema, value), pointer);
      else this.issues.add(pointer, () => unknownName('column', column, Object.keys(columns)));
      for (const key of keys)
        this.claim(`${quote(column)} in row ${quote(key)} of "${table.id}"`, rule, value, pointer);
    }
    for (const key of keys) this.rowPointers.set(`${table.id} ${key}`, at);
  }

  private modificationIssues({ roll: id, when = {}, bonus, dice, reroll }: Modification): Issue[] {
    const roll = this.book.rolls.get(id);
    if (!roll) return [{ pointer: '/roll', message: unknownName('roll', id, this.book.rolls.keys()) }];
    const issues = whenIssues(roll, when, (table) => this.rowsOf(table)).map(({ pointer, message }) => ({
      pointer: `/when${pointer}`,
      message,
    }));
    if (!bonus && !dice && !reroll)
      issues.push({ pointer: '', message: 'Give a "bonus", "dice" or "reroll": this changes nothing.' });
    if (roll.kind === 'TOTAL' && (reroll === 'FAILURES' || reroll === 'SUCCESSES')) {
      issues.push({ pointer: '/reroll', message: `"${id}" is a total, which neither fails nor succeeds.` });
    }
    return issues;
  }

  private rowsOf(table: string): string[] {
    const added = rulesInForce(this.layers).flatMap(({ rule }) => Object.keys(rule.tables?.[table] ?? {}));
    return [...new Set([...Object.keys(present(this.book.tables.get(table)).rows), ...added])];
  }

  private claim(what: string, { id }: HouseRule, value: unknown, at: string): void {
    const earlier = this.claims.get(what);
    if (!earlier) this.claims.set(what, { rule: id, value });
    else if (!isDeepStrictEqual(earlier.value, value)) {
      this.issues.add(at, `The house rules "${earlier.rule}" and "${id}" give different values to ${what}.`);
    }
  }

  /** A row is built up from the base and from every layer, and a repeal can take part of it away. */
  private checkWholeRows(): void {
    for (const [id, rows] of compile(this.book, this.layers).tables) {
      const table = present(this.book.tables.get(id));
      for (const [key, { row }] of rows) {
        const shape = issuesIn(table.schema, row);
        const at = this.rowPointers.get(`${id} ${key}`);
        for (const { pointer, message } of shape.length > 0 ? shape : (table.faults?.(row) ?? [])) {
          if (at === undefined) this.issues.add('/repeal', `This leaves row "${key}" of "${id}" broken. ${message}`);
          else this.issues.add(at + pointer, message);
        }
      }
    }
  }
}

/** Throws `BadInput` with every problem found. */
export function checkDocument(book: Rulebook, document: RulesetDocument, parents: readonly Layer[]): void {
  new Checker(book, document, parents).run();
}
