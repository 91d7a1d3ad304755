/** Makes a ruling again, and finds where it parts from another. */
import { stringify } from 'safe-stable-stringify';
import type { RulingResponse, Step } from '../../engine/contract/response.js';
import { referee } from '../../engine/referee.js';
import type { Ruleset } from '../../engine/rulebook/ruleset.js';
import { BadInput } from '../../engine/schema/bad-input.js';
import type { Action } from '../../engine/system.js';
import type { Locale } from '../../engine/text/phrase.js';
import type { Difference, ReplayedRuling } from './log.dto.js';

/** A ruling, or why the request is not valid under these rules, as when it names a profile that they lack. */
export type Rerun =
  | { readonly response: RulingResponse; readonly invalid?: never }
  | { readonly response?: never; readonly invalid: string };

/** A request with no dice gets the same seed each time, so that two runs of it can be compared. */
export function rerun(action: Action, sent: unknown, ruleset: Ruleset, locale?: Locale): Rerun {
  try {
    const request = { ...action.parse(sent), ...(locale && { locale }) };
    return { response: referee(action, request, { ruleset, locale: 'en', freshSeed: () => 'rerun' }) };
  } catch (error) {
    if (error instanceof BadInput) return { invalid: error.message };
    throw error;
  }
}

/** A step, less its words and the names of the house rules behind it. */
export function figuresOf({ text, sources, modifiers, ...figures }: Step): object {
  const amounts = modifiers?.map(({ rule, ruleset, kind, value }) =>
    stringify([ruleset ? 'house' : rule, kind, value]),
  );
  return { ...figures, modifiers: amounts?.sort() };
}

/** Some steps hold their figures only in their text, which ends with a bracket of credits if it has `sources`. */
export const figuresAndWordsOf = (step: Step): object => ({
  ...figuresOf(step),
  text: step.sources.length > 0 ? step.text.slice(0, step.text.lastIndexOf(' [')) : step.text,
});

function resultOf({ response }: Rerun): string | undefined {
  if (!response) return undefined;
  const { status, board, outcome, pending, violations } = response;
  const asked = pending && [pending.for, pending.unit, pending.count];
  return stringify([status, board, outcome, asked, violations?.map(({ text, sources, ...figures }) => figures)]);
}

/** Undefined where the two are alike in their result, and in what `essence` keeps of each step. */
export function differenceOf(before: Rerun, after: Rerun, essence: (step: Step) => object): Difference | undefined {
  const [was = [], is = []] = [before, after].map(({ response }) =>
    response?.steps.map((step) => stringify(essence(step))),
  );
  const step = (was.length > is.length ? was : is).findIndex((_, index) => was[index] !== is[index]);
  const resultChanged = resultOf(before) !== resultOf(after);
  if (step >= 0) return { resultChanged, step, ...stepsAt(step, before, after) };
  return resultChanged ? { resultChanged } : undefined;
}

export const stepsAt = (step: number, before: Rerun, after: Rerun): Pick<Difference, 'before' | 'after'> => ({
  before: before.response?.steps[step],
  after: after.response?.steps[step],
});

/** What kept a ruling from resolving. */
export const obstacleIn = ({ response, invalid }: Rerun): Pick<ReplayedRuling, 'pending' | 'refusal'> => ({
  pending: response?.pending,
  refusal: invalid ?? response.violations?.map(({ text }) => text).join(' '),
});
