import { isDeepStrictEqual } from 'node:util';
import type { Issue } from '../../engine/schema/bad-input.js';

const MOST_FINDINGS = 500;

/** The problems of one document. One wrong value is reported once, however many checks trip over it. */
export class Findings {
  /** What may be a slip, but is a valid thing to mean. */
  readonly warnings: Issue[] = [];
  private readonly found: Issue[] = [];
  /** Each pointer reported, and each pointer above it. */
  private readonly troubled = new Set<string>();
  private readonly reported = new Set<string>();
  private readonly claims = new Map<string, { rule: string; value: unknown }>();

  get issues(): readonly Issue[] {
    if (!this.full) return this.found;
    return [...this.found, { pointer: '', message: `Checking stopped after ${MOST_FINDINGS} problems.` }];
  }

  get full(): boolean {
    return this.found.length >= MOST_FINDINGS;
  }

  /** Whether there is a problem at this pointer or under it. */
  within(pointer: string): boolean {
    return this.troubled.has(pointer);
  }

  /** Suggestions are costly, so one is worded only if it will be reported. */
  add(pointer: string, message: string | (() => string)): void {
    if (this.full || this.reported.has(pointer)) return;
    this.addAnother(pointer, typeof message === 'string' ? message : message());
  }

  /** For a problem that stands whatever else is wrong at its pointer. */
  addAnother(pointer: string, message: string): void {
    if (this.full) return;
    this.found.push({ pointer, message });
    this.reported.add(pointer);
    const segments = pointer.split('/');
    segments.forEach((_, index) => this.troubled.add(segments.slice(0, index + 1).join('/')));
  }

  addAll(issues: readonly Issue[], under = ''): void {
    for (const { pointer, message } of issues) this.add(under + pointer, message);
  }

  /** Notes that a house rule gives a value to a setting or a cell, which no other in the document may contradict. */
  claim(what: string, rule: string, value: unknown, at: string): void {
    if (this.within(at)) return;
    const earlier = this.claims.get(what);
    if (!earlier) this.claims.set(what, { rule, value });
    else if (isDeepStrictEqual(earlier.value, value)) return;
    else if (earlier.rule === rule) this.add(at, `The house rule "${rule}" gives two different values to ${what}.`);
    else this.add(at, `The house rules "${earlier.rule}" and "${rule}" give different values to ${what}.`);
  }
}
