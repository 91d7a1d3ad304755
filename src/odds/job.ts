/** What passes between the server and an odds worker. It must survive structured cloning. */
import type { Odds, OddsRequest } from '../engine/contract/odds.js';
import type { Issue } from '../engine/schema/bad-input.js';
import type { Locale } from '../engine/text/phrase.js';
import type { HashedLayer } from '../rulesets/documents/document.js';

export interface Job {
  readonly system: string;
  readonly action: string;
  readonly request: OddsRequest;
  /** Absent for the base rules. */
  readonly chain?: { readonly digest: string; readonly layers: readonly HashedLayer[] };
  readonly locale: Locale;
  readonly milliseconds: number;
  readonly exactRuns?: number;
}

export type JobResult = { readonly odds: Odds } | { readonly issues: readonly Issue[]; readonly code: string };
