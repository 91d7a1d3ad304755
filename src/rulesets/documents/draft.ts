import { RulesetRef } from '../../engine/contract/request.js';
import { LIMITS, theLimit } from '../../engine/limits.js';
import { unknownName, type Issue } from '../../engine/schema/bad-input.js';
import { isObject, issuesIn, withoutNulls } from '../../engine/schema/validator.js';
import type { Fault } from '../../platform/input/faults.js';
import { Forgiver } from '../../platform/input/forgive.js';
import type { Source } from '../../platform/input/source.js';
import { SYSTEMS } from '../../systems/index.js';
import { findProblems } from './check.js';
import { DocumentSchema, HouseRuleSchema, parseDocument, type HashedLayer, type RulesetDocument } from './document.js';
import { Findings } from './findings.js';
import { salvage } from './salvage.js';
import { documentShape } from './shapes.js';

/** What a draft is checked against, besides its game's rulebook. */
export interface Lineage {
  /** The chain that `extends` names, root first, or why it cannot be had. */
  readonly parents: readonly HashedLayer[] | string;
  /** The game of the versions that the draft would follow. */
  readonly system?: string;
}

/** An editor finds the JSON Schema by this field, which is no part of the rules. */
function withoutSchemaLink(value: unknown): unknown {
  if (!isObject(value)) return value;
  const { $schema, ...document } = value;
  return document;
}

export interface Review {
  readonly errors: Fault[];
  readonly warnings: Fault[];
  /** If there are no errors: the document as it is stored, with `extends` pinned, and all that it extends. */
  readonly content?: { readonly document: RulesetDocument; readonly inherited: readonly HashedLayer[] };
}

/** A document as someone sent it, read generously and not yet trusted. */
export class Draft {
  /** With names, numbers and flags as they are declared. It is a `RulesetDocument` if there are no problems. */
  readonly canonical: unknown;
  private readonly salvaged: RulesetDocument;
  private readonly forgiver: Forgiver;

  constructor(private readonly source: Source) {
    this.forgiver = new Forgiver(source);
    const written = withoutSchemaLink(source.value);
    this.canonical = withoutNulls(this.forgiver.forgive(written, documentShape(written)), DocumentSchema);
    this.salvaged = salvage(this.canonical);
  }

  /** Undefined also where it is misspelt, which `review` reports. */
  get parent(): string | undefined {
    const ref = this.salvaged.extends;
    return issuesIn(RulesetRef, ref).length === 0 ? ref : undefined;
  }

  /** Every problem, in the order of the text, each pointing into the document as it was typed. */
  review(lineage: Lineage): Review {
    const findings = new Findings();
    findings.addAll(this.forgiver.faults);
    this.checkShape(findings);
    const parents = this.checkLineage(lineage, findings);
    const system = SYSTEMS.get(this.salvaged.system);
    if (system) findProblems(system.book, this.salvaged, parents, findings);
    else if (isObject(this.canonical))
      findings.add('/system', unknownName('system', this.salvaged.system, SYSTEMS.keys()));
    const errors = [...this.source.faults, ...findings.issues.map((issue) => this.placed(issue))];
    return {
      errors: errors.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
      warnings: findings.warnings.map((issue) => this.placed(issue)),
      content: errors.length === 0 && parents ? this.storedUnder(parents) : undefined,
    };
  }

  private storedUnder(inherited: readonly HashedLayer[]): Review['content'] {
    const written = parseDocument(this.canonical);
    const parent = inherited.at(-1);
    return { document: parent ? { ...written, extends: parent.ref } : written, inherited };
  }

  private placed({ pointer: canonical, message }: Issue): Fault {
    const pointer = this.forgiver.typedPointer(canonical);
    return { pointer, message, ...this.source.placeOf(pointer) };
  }

  /** Rule by rule, since one pass of the validator reports only so much. */
  private checkShape(findings: Findings): void {
    const { canonical } = this;
    if (!isObject(canonical)) {
      findings.add('', 'A ruleset is an object with at least a "system" and a "title".');
      return;
    }
    const rules: unknown[] = Array.isArray(canonical.rules) ? canonical.rules : [];
    findings.addAll(issuesIn(DocumentSchema, rules.length > 0 ? { ...canonical, rules: [] } : canonical));
    const { most } = LIMITS.houseRules;
    if (rules.length > most) findings.addAll(issuesIn(DocumentSchema.properties.rules, rules), '/rules');
    rules.slice(0, most).forEach((rule, index) => {
      findings.addAll(issuesIn(HouseRuleSchema, rule), `/rules/${index}`);
    });
  }

  private checkLineage({ parents, system: expected }: Lineage, findings: Findings): readonly HashedLayer[] | undefined {
    const { system } = this.salvaged;
    if (SYSTEMS.has(system) && expected !== undefined && expected !== system) {
      findings.add('/system', `The earlier versions are for ${expected}. Give this ruleset another name.`);
    }
    if (typeof parents === 'string') {
      findings.add('/extends', parents);
      return undefined;
    }
    const parent = parents.at(-1);
    if (parent && SYSTEMS.has(system) && parent.document.system !== system) {
      findings.add('/extends', `${parent.ref} is for ${parent.document.system}, not ${system}.`);
    }
    if (parents.length >= LIMITS.layers.most) findings.add('/extends', `This would pass ${theLimit(LIMITS.layers)}.`);
    return findings.within('/extends') ? undefined : parents;
  }
}
