import { present } from '../../engine/collections.js';
import { LIMITS } from '../../engine/limits.js';
import type { Rulebook } from '../../engine/rulebook/rulebook.js';
import { pointerSegment, quote, unknownName } from '../../engine/schema/bad-input.js';
import { issuesIn } from '../../engine/schema/validator.js';
import { FaultyInput } from '../../platform/input/faults.js';
import { TableChecker } from './check-tables.js';
import { whenIssues } from './conditions.js';
import {
  INVALID_RULESET,
  rulesInForce,
  type HouseRule,
  type Layer,
  type Modification,
  type RulesetDocument,
} from './document.js';
import { Findings } from './findings.js';

/** Checks a document against a game's rulebook and the versions that it extends. */
class Checker {
  private readonly tables: TableChecker;
  private readonly layers: readonly Layer[] | undefined;
  private readonly rows = new Map<string, Set<string>>();

  constructor(
    private readonly book: Rulebook,
    private readonly document: RulesetDocument,
    private readonly parents: readonly Layer[] | undefined,
    private readonly findings: Findings,
    private readonly mostRows: number,
  ) {
    this.tables = new TableChecker(book, findings);
    this.layers = parents && [...parents, { ref: 'draft', document }];
  }

  run(): void {
    this.checkIds();
    this.document.rules?.forEach((rule, index) => {
      if (!this.findings.full) this.checkRule(rule, `/rules/${index}`);
    });
    this.tables.warnOfGaps();
    if (this.layers) this.tables.checkWholeRows(this.layers, this.mostRows, (table) => this.rowsOf(table));
  }

  private checkIds(): void {
    const { findings, parents } = this;
    const { repeal = [], rules = [] } = this.document;
    const inherited = rulesInForce(parents ?? []).map(({ rule }) => rule.id);
    repeal.forEach((id, index) => {
      if (!parents || inherited.includes(id)) return;
      findings.add(`/repeal/${index}`, () => unknownName('inherited house rule', id, inherited));
    });
    rules.forEach(({ id }, index) => {
      const at = `/rules/${index}/id`;
      if (rules.findIndex((rule) => rule.id === id) < index) findings.add(at, `Duplicate id "${id}".`);
      else if (inherited.includes(id) && !repeal.includes(id)) {
        findings.add(at, `"${id}" is inherited. To replace it, list it under "repeal" as well.`);
      }
    });
  }

  private checkRule(rule: HouseRule, at: string): void {
    const { book, findings } = this;
    const { restates } = rule;
    if (restates !== undefined && !book.rules.has(restates)) {
      findings.add(`${at}/restates`, () => unknownName('rule', restates, book.rules.keys()));
    }
    for (const [id, value] of Object.entries(rule.set ?? {})) {
      const pointer = `${at}/set${pointerSegment(id)}`;
      const setting = book.settings.get(id);
      if (setting) findings.addAll(issuesIn(setting.schema, value), pointer);
      else findings.add(pointer, () => unknownName('setting', id, book.settings.keys()));
      findings.claim(`the setting ${quote(id)}`, rule.id, value, pointer);
    }
    this.tables.checkRule(rule, at);
    rule.modify?.forEach((modification, index) => {
      if (!findings.full) this.checkModification(modification, `${at}/modify/${index}`);
    });
  }

  private checkModification({ roll: id, when = {}, bonus, dice, reroll }: Modification, at: string): void {
    const { book, findings } = this;
    // A misspelt `bonus` has been reported already, as an unknown field.
    if (!bonus && !dice && !reroll && !findings.within(at)) {
      findings.add(at, 'Give a "bonus", "dice" or "reroll": this changes nothing.');
    }
    const roll = book.rolls.get(id);
    if (!roll) {
      if (id !== '' || !findings.within(at))
        findings.add(`${at}/roll`, () => unknownName('roll', id, book.rolls.keys()));
      return;
    }
    findings.addAll(
      whenIssues(roll, when, (table) => this.rowsOf(table)),
      `${at}/when`,
    );
    if (roll.kind === 'TOTAL' && (reroll === 'FAILURES' || reroll === 'SUCCESSES')) {
      findings.add(`${at}/reroll`, `"${id}" is a total, which neither fails nor succeeds, so this can never apply.`);
    }
  }

  private rowsOf(table: string): Set<string> | undefined {
    if (this.layers && !this.rows.has(table)) {
      const added = rulesInForce(this.layers).flatMap(({ rule }) => Object.keys(rule.tables?.[table] ?? {}));
      this.rows.set(table, new Set([...Object.keys(present(this.book.tables.get(table)).rows), ...added]));
    }
    return this.rows.get(table);
  }
}

/** `parents` is undefined where `extends` could not be followed. What depends on them then goes unchecked. */
export function findProblems(
  book: Rulebook,
  document: RulesetDocument,
  parents: readonly Layer[] | undefined,
  findings: Findings,
  mostRows = LIMITS.rows.most,
): void {
  new Checker(book, document, parents, findings, mostRows).run();
}

/** Throws `BadInput` with every problem found. */
export function checkDocument(
  book: Rulebook,
  document: RulesetDocument,
  parents: readonly Layer[],
  mostRows?: number,
): void {
  const findings = new Findings();
  findProblems(book, document, parents, findings, mostRows);
  if (findings.issues.length > 0) throw new FaultyInput(findings.issues, INVALID_RULESET);
}
