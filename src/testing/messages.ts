import type { Problem } from '../../generated/api.js';
import type { GivenRuleset } from '../library/ruleset-input.js';

/** From the test kit to its server's process. */
export interface Order {
  readonly rulesets: readonly GivenRuleset[];
}

/** And back. */
export type Report =
  | { readonly url: string; readonly keys: Record<string, string> }
  | { readonly refusal: Pick<Problem, 'status' | 'code' | 'detail' | 'errors'> };
