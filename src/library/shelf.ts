import { readFileSync } from 'node:fs';
import { BadInput, unknownName } from '../engine/schema/bad-input.js';
import { digestOf } from '../platform/digest.js';
import { FaultyInput } from '../platform/input/faults.js';
import { sourceOfFile } from '../platform/input/file.js';
import { sourceOf } from '../platform/input/upload.js';
import { Failure } from '../platform/problems/failure.js';
import { Chain } from '../rulesets/chain.js';
import { INVALID_RULESET, type HashedLayer } from '../rulesets/documents/document.js';
import { Draft, type Review } from '../rulesets/documents/draft.js';
import { formatRef, parseRef, type Ref } from '../rulesets/refs.js';
import { fileOfShipped, SHIPPED } from '../rulesets/shipped.js';
import type { RulesetCheck } from '../rulesets/version.dto.js';

const draftOf = (content: unknown): Draft =>
  new Draft(Buffer.isBuffer(content) ? sourceOfFile(content) : sourceOf(content));

/** Rulesets with no database: the shipped ones, read when first named, and those put on it. */
export class Shelf {
  private readonly versions = new Map<string, Required<Ref> & { chain?: Chain }>(
    SHIPPED.map((shipped) => [formatRef(shipped), { ...shipped }]),
  );

  /** Undefined stands for the base rules. */
  find(text: string | undefined, pointer: string): Chain | undefined {
    const ref = parseRef(text);
    if (!ref) return undefined;
    const found = ref.version === undefined ? this.latest(ref) : this.versions.get(formatRef(ref));
    if (!found) throw new Failure('NOT_FOUND', unknownName('ruleset', formatRef(ref), this.versions.keys()), pointer);
    return (found.chain ??= this.chainOf(formatRef(found), readFileSync(fileOfShipped(found))));
  }

  /** Throws `BadInput` with every problem. `content` is a document, or a file's bytes. */
  put(ref: Required<Ref>, content: unknown): void {
    if (SHIPPED.some(({ club }) => club === ref.club)) {
      throw new Failure('FORBIDDEN', `The club ${ref.club} comes with Umpire. Give yours another name.`);
    }
    const chain = this.chainOf(formatRef(ref), content, this.latest(ref)?.chain?.system.id);
    this.versions.set(formatRef(ref), { ...ref, chain });
  }

  check(content: unknown): RulesetCheck {
    try {
      const { errors, warnings, content: stored } = this.review(draftOf(content));
      const document = stored?.document;
      return { valid: stored !== undefined, errors, warnings, document, hash: document && digestOf(document) };
    } catch (error) {
      if (error instanceof BadInput) return { valid: false, errors: [...error.issues], warnings: [] };
      throw error;
    }
  }

  private latest({ club, name }: Ref): (Required<Ref> & { chain?: Chain }) | undefined {
    return [...this.versions.values()].findLast((kept) => kept.club === club && kept.name === name);
  }

  private chainOf(ref: string, sent: unknown, system?: string): Chain {
    const { errors, content } = this.review(draftOf(sent), system);
    if (!content) throw new FaultyInput(errors, INVALID_RULESET);
    return new Chain([...content.inherited, { ref, hash: digestOf(content.document), document: content.document }]);
  }

  private review(draft: Draft, system?: string): Review {
    return draft.review({ parents: this.parentsOf(draft), system });
  }

  private parentsOf(draft: Draft): readonly HashedLayer[] | string {
    try {
      return this.find(draft.parent, '/extends')?.layers ?? [];
    } catch (error) {
      if (error instanceof Failure) return error.message;
      throw error;
    }
  }
}
