import { KeyLabel } from '../clubs/club.dto.js';
import {
  field,
  flag,
  integer,
  json,
  matching,
  model,
  optional,
  output,
  slug,
  text,
  type Static,
} from '../engine/schema/builders.js';
import { RULESET_REF } from '../engine/contract/request.js';
import { Moment } from '../platform/fields.js';
import { pageSchema } from '../platform/pages.js';
import { ProblemError } from '../platform/problems/problem.js';

const MOST_VERSION = 999_999_999;

export const RulesetName = field(slug(), "The ruleset's name within its club.");
export const VersionNumber = integer(1, MOST_VERSION);
export const Note = text(2000);

export const VersionOrRef = field(
  matching(`^[1-9][0-9]{0,8}$|${RULESET_REF}`, 'a version number, "base", "club/name" or "club/name@3"', 140),
  'A version number of this ruleset, `base`, or any ruleset as `club/name@3`.',
);

export const publishing = {
  note: optional(Note, 'Why this version was made. Whoever can read the version can read this.'),
  basedOn: optional(
    integer(0, MOST_VERSION),
    'The version that was edited, or 0 for none. Refused unless it is still the latest.',
  ),
  idempotencyKey: optional(text(200), 'A retry with the same key gives the same version, and publishes nothing.'),
};

const head = {
  ref: field(output.text(), "What a request's `ruleset` takes: `club/name@3`."),
  version: output.integer(),
  hash: field(output.text(), 'SHA-256 of the document as compact JSON with sorted keys.'),
};

const history = {
  ...head,
  system: output.text(),
  createdAt: Moment,
  key: optional(KeyLabel, "Who published it. Shown only to the club's own keys."),
  note: optional(output.text()),
  restoredFrom: optional(output.integer(), 'The version that a rollback copied.'),
};

export const PublishedVersion = model('PublishedVersion', 'A version that has been stored.', head);
export const VersionSummary = model('VersionSummary', 'A version, without its document.', history);
export const VersionPage = pageSchema('VersionPage', VersionSummary);

export const StoredVersion = model('RulesetVersion', 'A version with its document.', {
  ...history,
  document: field(json(), 'In its canonical form, with `extends` pinned.'),
});

export const RulesetSummary = model('RulesetSummary', 'A ruleset, as of its latest version.', {
  name: output.text(),
  title: output.text(),
  ...history,
});

export const PublicRuleset = model('PublicRuleset', 'A ruleset that anyone can use, as of its latest version.', {
  ref: head.ref,
  title: output.text(),
  clubName: output.text(),
});

export const RulesetCheck = model('RulesetCheck', 'What publishing a document would do.', {
  valid: flag(),
  errors: field(output.list(ProblemError), 'Every problem, as a refusal to publish would list them.'),
  warnings: field(output.list(ProblemError), 'What may be a slip, but does not stop publishing.'),
  document: optional(json(), 'If valid: as it would be stored.'),
  hash: optional(output.text()),
});

export type PublishedVersion = Static<typeof PublishedVersion>;
export type VersionSummary = Static<typeof VersionSummary>;
export type StoredVersion = Static<typeof StoredVersion>;
export type RulesetSummary = Static<typeof RulesetSummary>;
export type PublicRuleset = Static<typeof PublicRuleset>;
export type RulesetCheck = Static<typeof RulesetCheck>;
