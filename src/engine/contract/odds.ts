import {
  choice,
  field,
  flag,
  id,
  integer,
  list,
  model,
  optional,
  output,
  text,
  type Static,
  type TObject,
} from '../schema/builders.js';
import { envelope } from './request.js';
import { StatusChoice, Violation, Warning } from './response.js';

export const DEFAULT_SAMPLES = 10_000;
export const MOST_SAMPLES = 100_000;

const asked = {
  ruleset: envelope.ruleset,
  decisions: field(envelope.decisions, 'A choice with no answer takes its default.'),
  undecided: field(envelope.undecided, 'Odds never ask, so either value takes the defaults.'),
  locale: envelope.locale,
  measures: optional(
    list(id(), 20, 1),
    "The names of those wanted. Absent: all of the action's, unless only its direct results can be exact.",
  ),
  exact: optional(flag(), 'False: sample at once, without trying to enumerate.', true),
  samples: optional(integer(1, MOST_SAMPLES), 'How many to take, if the odds are sampled.', DEFAULT_SAMPLES),
  seed: optional(text(200), 'For the samples. Absent: a fixed one, so the same request gets the same answer.'),
};

export type OddsRequest = Static<TObject<typeof asked>> & { board: unknown; action: unknown };

export const oddsRequestSchema = (name: string, board: TObject, action: TObject): TObject =>
  model(`${name}OddsRequest`, 'A board and what a player might attempt on it.', { board, action, ...asked });

const Method = choice('OddsMethod', ['EXACT', 'SAMPLED']);

const Likelihood = model('Likelihood', 'How likely one value of a measure is.', {
  value: output.number(),
  probability: output.number(),
  margin: optional(output.number(), 'If sampled: the true probability is within this, with 95% confidence.'),
});

export const MeasureOdds = model('MeasureOdds', 'The odds of one measure, for one piece or for the action.', {
  name: output.text(),
  unit: optional(output.text(), 'The piece that suffers it, or whose roll it is.'),
  text: output.text(),
  method: Method,
  mean: field(output.number(), 'For a measure that is 0 or 1, the probability of 1.'),
  margin: optional(output.number(), 'If sampled: the true mean is within this, with 95% confidence.'),
  distribution: field(output.list(Likelihood), 'By rising value.'),
});

export const OddsSchema = model('Odds', 'The chances of an action, or a refusal.', {
  status: field(StatusChoice, 'Never `PENDING`.'),
  violations: optional(output.list(Violation)),
  ruleset: field(output.text(), 'The version used.'),
  method: optional(Method, '`EXACT` if every measure is. Absent if `ILLEGAL`.'),
  samples: optional(output.integer(), 'How many were taken.'),
  seed: optional(output.text(), 'The one that they came from.'),
  measures: field(
    output.list(MeasureOdds),
    'Harm is listed for the targets, and for any other piece that may suffer it.',
  ),
  warnings: output.list(Warning),
});

export type MeasureOdds = Static<typeof MeasureOdds>;
export type Odds = Static<typeof OddsSchema>;
