import { KeyLabel } from '../../clubs/club.dto.js';
import { OddsSchema } from '../../engine/contract/odds.js';
import { GameTag, RulesetRef } from '../../engine/contract/request.js';
import { Pending, Step } from '../../engine/contract/response.js';
import {
  choice,
  field,
  flag,
  json,
  model,
  optional,
  output,
  slug,
  type Static,
  type TObject,
} from '../../engine/schema/builders.js';
import { Moment, WrittenMoment } from '../../platform/fields.js';
import { pageSchema } from '../../platform/pages.js';

const { text, integer, list } = output;

export const logFilters = {
  game: optional(GameTag, "The client's own tag."),
  action: optional(slug(), 'Such as `shoot`.'),
  ruleset: optional(RulesetRef, 'One version, or `club/name` for all of its versions.'),
  since: optional(WrittenMoment, 'Recorded at or after this. A date alone is its midnight in UTC.'),
  before: optional(WrittenMoment, 'Recorded before this.'),
};

export type LogFilters = Static<TObject<typeof logFilters>> & { readonly system?: string };

const summary = {
  id: text(),
  system: text(),
  action: text(),
  ruleset: field(text(), 'The pinned version, or `base`.'),
  game: optional(text()),
  key: field(KeyLabel, 'Who recorded it.'),
  createdAt: Moment,
};

export const RulingSummary = model('RulingSummary', 'A recorded ruling, without its boards.', summary);
export const RulingPage = pageSchema('RulingPage', RulingSummary);

export const WholeRuling = model('RecordedRuling', 'A recorded ruling.', {
  ...summary,
  request: field(json(), 'With its version, dice and language pinned, so that it gives the same ruling again.'),
  response: json(),
});

const Difference = model('RulingDifference', 'How one ruling parts from another.', {
  resultChanged: field(flag(), 'The status, the board or the outcome differs, and not only the way there.'),
  step: optional(integer(), 'The first step that differs, from 0. Absent if every step is alike.'),
  before: optional(Step, 'That step in the first ruling, unless it had ended.'),
  after: optional(Step, 'That step in the second.'),
});

const rerun = {
  difference: optional(Difference),
  pending: optional(Pending, 'The dice or the decision that the record lacks.'),
  refusal: optional(text(), 'Why the request is now illegal, or no longer valid.'),
};

export const ReplayedRuling = model('ReplayedRuling', 'A recorded ruling, made again.', {
  verdict: field(choice('ReplayVerdict', ['SAME', 'DIFFERENT']), 'Wording is not compared.'),
  ruleset: text(),
  ...rerun,
  response: optional(json(), 'The new ruling, unless the request is no longer valid.'),
});

const OddsChange = model('OddsChange', "An action's odds under a baseline and under a draft.", {
  before: optional(OddsSchema, 'Absent if the request is not valid under those rules.'),
  after: optional(OddsSchema),
});

const PreviewedRuling = model('PreviewedRuling', 'A ruling that a draft would change.', {
  recordId: optional(text(), 'Set for a recorded ruling.'),
  example: optional(text(), 'Set for a shipped example: its id.'),
  action: text(),
  game: optional(text()),
  baseline: field(text(), 'The ruleset that the draft was set against.'),
  verdict: choice('PreviewVerdict', ['DIFFERENT', 'NEEDS_DICE', 'NEEDS_DECISION']),
  ...rerun,
  extraDiceFromSeed: field(flag(), "The draft threw dice that the baseline did not, and the request's seed gave them."),
  odds: optional(OddsChange, 'For the first changes that have odds, as many as `odds` asked for.'),
});

const Tally = model('PreviewTally', 'How many rulings were run, and how many of them would change.', {
  run: integer(),
  changed: integer(),
});

export const Preview = model('RulesetPreview', 'What a draft would change.', {
  recorded: Tally,
  examples: field(Tally, 'Run with the first page only.'),
  changes: list(PreviewedRuling),
  nextCursor: optional(text(), 'Set if older recorded rulings remain. Send the draft again with it.'),
});

export type RulingSummary = Static<typeof RulingSummary>;
export type WholeRuling = Static<typeof WholeRuling>;
export type Difference = Static<typeof Difference>;
export type ReplayedRuling = Static<typeof ReplayedRuling>;
export type PreviewedRuling = Static<typeof PreviewedRuling>;
export type Preview = Static<typeof Preview>;
