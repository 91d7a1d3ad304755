/** The file that a club is exported to and imported from. A released format is never changed: add the next number. */
import { Type } from '@sinclair/typebox';
import { Name, RoleChoice, VisibilityChoice } from '../clubs/club.dto.js';
import { GameTag, RulesetRef } from '../engine/contract/request.js';
import { LIMITS } from '../engine/limits.js';
import { field, json, limited, list, oneOf, optional, record, slug, type Static } from '../engine/schema/builders.js';
import { Sha256, Uuid, WrittenMoment } from '../platform/fields.js';
import { DocumentSchema } from '../rulesets/documents/document.js';
import { Note, VersionNumber } from '../rulesets/version.dto.js';

export const FORMAT_VERSION = 1;
export const INVALID_EXPORT = 'INVALID_EXPORT';

const MOST_ROWS = 1_000_000;

const Layer = record({ ref: RulesetRef, hash: Sha256, document: DocumentSchema });

const Version = record({
  name: slug(),
  version: VersionNumber,
  hash: Sha256,
  createdAt: WrittenMoment,
  keyId: optional(Uuid),
  note: optional(Note),
  restoredFrom: optional(VersionNumber),
  document: DocumentSchema,
  inherited: field(limited(Layer, { ...LIMITS.layers, most: LIMITS.layers.most - 1 }), 'What it extends, root first.'),
});

const Ruling = record({
  id: Uuid,
  system: slug(),
  action: slug(),
  rulesetDigest: optional(Sha256, 'Of one of `recordedRulesets`. Absent: the base rules.'),
  game: optional(GameTag),
  keyId: Uuid,
  createdAt: WrittenMoment,
  hash: field(Sha256, 'Of `{ request, response }`.'),
  request: json(),
  response: json(),
});

export const ArchiveSchema = record({
  formatVersion: Type.Unsafe<number>(oneOf([FORMAT_VERSION])),
  club: record({ slug: slug(), name: Name, visibility: VisibilityChoice, createdAt: WrittenMoment }),
  keys: field(
    list(
      record({ id: Uuid, name: Name, role: RoleChoice, createdAt: WrittenMoment, revokedAt: optional(WrittenMoment) }),
      MOST_ROWS,
    ),
    'Only their names, for the history. They are imported as revoked.',
  ),
  versions: list(Version, MOST_ROWS),
  recordedRulesets: field(
    list(record({ digest: Sha256, layers: limited(Layer, LIMITS.layers, 1) }), MOST_ROWS),
    'The versions that rulings were recorded under.',
  ),
  rulings: field(list(Ruling, MOST_ROWS), 'Oldest first.'),
});

export type Archive = Static<typeof ArchiveSchema>;
