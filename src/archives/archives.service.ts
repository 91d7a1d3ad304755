import { Injectable } from '@nestjs/common';
import { DataSource, MoreThan, type EntityManager } from 'typeorm';
import type { CreatedClub } from '../clubs/club.dto.js';
import { ClubKey, type Club } from '../clubs/club.entity.js';
import { ClubsService } from '../clubs/clubs.service.js';
import { KeysService } from '../clubs/keys.service.js';
import type { RulingRequest } from '../engine/contract/request.js';
import type { RulingResponse } from '../engine/contract/response.js';
import { BASE_RULES } from '../engine/rulebook/ruleset.js';
import { insertRows } from '../platform/database/insert.js';
import { digestOf } from '../platform/digest.js';
import { readMoment } from '../platform/fields.js';
import { Limits } from '../platform/limits.js';
import { Failure } from '../platform/problems/failure.js';
import { RulesetVersion } from '../rulesets/ruleset-version.entity.js';
import { versionRow } from '../rulesets/version-store.js';
import { RecordedRuleset, RecordedRuling } from '../rulings/log/recorded-ruling.entity.js';
import { FORMAT_VERSION, INVALID_EXPORT, type Archive } from './archive.js';
import { verifyArchive } from './verify.js';

/** Each number is a little more than a row's other fields can take, and an escaped character takes 6 bytes. */
const SIZE = `SELECT coalesce(sum(size), 0) AS bytes FROM (
  SELECT 400 + octet_length(document::text) + octet_length(inherited::text) + 6 * coalesce(length(note), 0) AS size
    FROM ruleset_versions WHERE club_id = $1
  UNION ALL SELECT 1500 FROM club_keys WHERE club_id = $1
  UNION ALL SELECT 100 + octet_length(layers::text) FROM recorded_rulesets WHERE club_id = $1 AND $2
  UNION ALL SELECT 450 + octet_length(request::text) + octet_length(response::text) + 6 * coalesce(length(game), 0)
    FROM recorded_rulings WHERE club_id = $1 AND $2
) AS sizes`;

/** An export is built whole in memory, so it is measured first. */
async function refuseOversize(
  manager: EntityManager,
  clubId: number,
  withRulings: boolean,
  limits: Limits,
): Promise<void> {
  const [size] = await manager.query<{ bytes: string }[]>(SIZE, [clubId, withRulings]);
  if (Number(size?.bytes) <= limits.exportBytes) return;
  const advice = withRulings ? ' You can also delete old rulings, or leave them out with withRulings=false.' : '';
  throw new Failure('EXPORT_TOO_LARGE', limits.exportRefusal + advice);
}

async function exportVersions(manager: EntityManager, clubId: number): Promise<Archive['versions']> {
  const rows = await manager.find(RulesetVersion, { where: { clubId }, order: { name: 'ASC', version: 'ASC' } });
  return rows.map(({ name, version, hash, createdAt, keyId, note, restoredFrom, document, inherited }) => ({
    name,
    version,
    hash,
    createdAt: createdAt.toISOString(),
    keyId: keyId ?? undefined,
    note: note ?? undefined,
    restoredFrom: restoredFrom ?? undefined,
    document,
    inherited: [...inherited],
  }));
}

const RULINGS_AT_ONCE = 100;

/** In batches, since the embedded database holds a whole result in memory that it never gives back. */
async function wholeLog(manager: EntityManager, clubId: number): Promise<RecordedRuling[]> {
  const rulings: RecordedRuling[] = [];
  for (;;) {
    const where = { clubId, position: MoreThan(rulings.at(-1)?.position ?? 0) };
    const batch = await manager.find(RecordedRuling, { where, order: { position: 'ASC' }, take: RULINGS_AT_ONCE });
    rulings.push(...batch);
    if (batch.length < RULINGS_AT_ONCE) return rulings;
  }
}

async function exportLog(
  manager: EntityManager,
  clubId: number,
): Promise<Pick<Archive, 'recordedRulesets' | 'rulings'>> {
  const rulings = await wholeLog(manager, clubId);
  const used = new Set(rulings.map(({ rulesetDigest }) => rulesetDigest));
  const rulesets = await manager.find(RecordedRuleset, { where: { clubId }, order: { digest: 'ASC' } });
  return {
    recordedRulesets: rulesets
      .filter(({ digest }) => used.has(digest))
      .map(({ digest, layers }) => ({ digest, layers: [...layers] })),
    rulings: rulings.map(({ id, system, action, rulesetDigest, game, keyId, createdAt, request, response }) => ({
      id,
      system,
      action,
      rulesetDigest: rulesetDigest ?? undefined,
      game: game ?? undefined,
      keyId,
      createdAt: createdAt.toISOString(),
      hash: digestOf({ request, response }),
      request,
      response,
    })),
  };
}

const momentAt = (text: string, pointer: string): Date => readMoment(text, pointer, INVALID_EXPORT);

async function importContents(manager: EntityManager, clubId: number, archive: Archive): Promise<void> {
  const now = new Date();
  const keys = archive.keys.map(({ id, name, role, createdAt, revokedAt }, index) => ({
    clubId,
    id,
    name,
    role,
    hash: null,
    createdAt: momentAt(createdAt, `/keys/${index}/createdAt`),
    revokedAt: revokedAt === undefined ? now : momentAt(revokedAt, `/keys/${index}/revokedAt`),
  }));
  const versions = archive.versions.map((entry, index) =>
    versionRow(
      { ...entry, clubId, createdAt: momentAt(entry.createdAt, `/versions/${index}/createdAt`) },
      entry.version,
    ),
  );
  const refs = new Map(archive.recordedRulesets.map(({ digest, layers }) => [digest, layers.at(-1)?.ref]));
  const rulings = archive.rulings.map(({ hash, game = null, rulesetDigest = null, ...entry }, index) => ({
    ...entry,
    clubId,
    game,
    rulesetDigest,
    position: index + 1,
    ruleset: refs.get(rulesetDigest ?? '') ?? BASE_RULES.ref,
    request: entry.request as RulingRequest,
    response: entry.response as RulingResponse,
    createdAt: momentAt(entry.createdAt, `/rulings/${index}/createdAt`),
  }));
  await insertRows(manager, ClubKey, keys);
  await insertRows(manager, RulesetVersion, versions);
  await insertRows(
    manager,
    RecordedRuleset,
    archive.recordedRulesets.map((entry) => ({ ...entry, clubId })),
  );
  await insertRows(manager, RecordedRuling, rulings);
}

@Injectable()
export class ArchivesService {
  constructor(
    private readonly database: DataSource,
    private readonly clubs: ClubsService,
    private readonly keys: KeysService,
    private readonly limits: Limits,
  ) {}

  /** One snapshot, so that what is published or recorded meanwhile is wholly in or wholly out. */
  export(club: Club, withRulings = true): Promise<Archive> {
    const { id, slug, name, visibility, createdAt } = club;
    return this.database.transaction('REPEATABLE READ', async (manager) => {
      await refuseOversize(manager, id, withRulings, this.limits);
      return {
        formatVersion: FORMAT_VERSION,
        club: { slug, name, visibility, createdAt: createdAt.toISOString() },
        keys: await this.keys.list(club, manager),
        versions: await exportVersions(manager, id),
        ...(withRulings ? await exportLog(manager, id) : { recordedRulesets: [], rulings: [] }),
      };
    });
  }

  async import(sent: unknown): Promise<CreatedClub> {
    const archive = await verifyArchive(sent);
    const createdAt = momentAt(archive.club.createdAt, '/club/createdAt');
    return this.clubs.create({ ...archive.club, createdAt, lastPosition: archive.rulings.length }, (manager, { id }) =>
      importContents(manager, id, archive),
    );
  }
}
