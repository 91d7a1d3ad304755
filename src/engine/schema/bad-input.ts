import { closest, distance } from 'fastest-levenshtein';

export interface Issue {
  /** RFC 6901, from the root of what was sent. */
  readonly pointer: string;
  readonly message: string;
}

const MOST_ISSUES = 50;

/** A malformed request. An attempt that the rules forbid is not one: that is an `ILLEGAL` ruling. */
export class BadInput extends Error {
  readonly issues: readonly Issue[];

  constructor(
    issues: readonly Issue[],
    readonly code = 'INVALID_REQUEST',
  ) {
    super(
      issues
        .slice(0, 3)
        .map(({ pointer, message }) => (pointer ? `${pointer}: ${message}` : message))
        .join(' '),
    );
    this.issues = issues.slice(0, MOST_ISSUES);
  }
}

export function reject(pointer: string, message: string): never {
  throw new BadInput([{ pointer, message }]);
}

/** Gathers issues, so that a sender hears of them all at once. */
export class Issues {
  private readonly found: Issue[] = [];

  /** Suggestions are costly, so one is worded only while there is room to report it. */
  add(pointer: string, message: string | (() => string)): void {
    if (this.found.length >= MOST_ISSUES) return;
    this.found.push({ pointer, message: typeof message === 'string' ? message : message() });
  }

  addAll(issues: readonly Issue[], under = ''): void {
    for (const { pointer, message } of issues) this.add(under + pointer, message);
  }

  throwIfAny(code?: string): void {
    if (this.found.length > 0) throw new BadInput(this.found, code);
  }
}

export const pointerSegment = (key: string | number): string =>
  `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`;

const MOST_QUOTED = 80;

export function quote(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'an object';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > MOST_QUOTED ? `${value.slice(0, MOST_QUOTED)}…` : value);
}

const MOST_LISTED = 8;
const MOST_LISTED_INSTEAD = 20;
/** Hundreds of mistakes may each be set against every name. */
const MOST_COMPARED = 1000;

/** A slip changes two letters or half of a name at most, or leaves a part of it out. */
const isSlip = (typed: string, name: string): boolean =>
  2 * distance(typed, name) <= Math.max(4, typed.length, name.length) || name.includes(typed) || typed.includes(name);

/** `Unknown profile "lunr". Did you mean "lunar"?` */
export function unknownName(what: string, name: string, known: Iterable<string>): string {
  const names = [...known].slice(0, MOST_COMPARED);
  const lead = `Unknown ${what} ${quote(name)}.`;
  if (names.length === 0) return `${lead} There is none to choose from here.`;
  const folded = names.map((candidate) => candidate.toLowerCase());
  const typed = name.slice(0, MOST_QUOTED).toLowerCase();
  const match = closest(typed, folded);
  const nearest = quote(names[folded.indexOf(match)]);
  const all = (): string => ` Valid here: ${names.join(', ')}.`;
  if (isSlip(typed, match))
    return `${lead} Did you mean ${nearest}?${names.length > 1 && names.length <= MOST_LISTED ? all() : ''}`;
  return names.length <= MOST_LISTED_INSTEAD ? lead + all() : `${lead} The nearest is ${nearest}.`;
}
