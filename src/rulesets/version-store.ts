import { Injectable } from '@nestjs/common';
import { DataSource, LessThan, type EntityManager } from 'typeorm';
import { Club, inTurn } from '../clubs/club.entity.js';
import { reject } from '../engine/schema/bad-input.js';
import { insertRows } from '../platform/database/insert.js';
import { digestOf } from '../platform/digest.js';
import { Failure } from '../platform/problems/failure.js';
import { RulesetVersion } from './ruleset-version.entity.js';

type Given = Pick<RulesetVersion, 'clubId' | 'name' | 'document' | 'inherited'>;
export type NewVersion = Given & Partial<Omit<RulesetVersion, keyof Given | 'version' | 'system' | 'hash'>>;

/** A version without its documents. */
export type VersionHead = Omit<RulesetVersion, 'document' | 'inherited'>;

type PublicRow = Pick<RulesetVersion, 'name' | 'version' | 'document'> & { club: string; clubName: string };

type Attempt = Pick<NewVersion, 'clubId' | 'idempotencyKey' | 'requestHash'>;

const HEAD = {
  clubId: true,
  name: true,
  version: true,
  system: true,
  hash: true,
  note: true,
  restoredFrom: true,
  keyId: true,
  idempotencyKey: true,
  requestHash: true,
  createdAt: true,
} satisfies Record<keyof VersionHead, true>;

export function versionRow(given: NewVersion, version: number): RulesetVersion {
  const { note = null, restoredFrom = null, keyId = null, idempotencyKey = null, requestHash = null } = given;
  const { clubId, name, document, inherited, createdAt = new Date() } = given;
  const content = { system: document.system, document, hash: digestOf(document), inherited };
  return { clubId, name, version, ...content, note, restoredFrom, keyId, idempotencyKey, requestHash, createdAt };
}

function refuseStale(basedOn: number | undefined, latest = 0): void {
  if (basedOn === undefined || basedOn === latest) return;
  const message =
    latest === 0
      ? `This was edited from version ${basedOn}, but the ruleset has no versions.`
      : `The latest version is ${latest}, not ${basedOn}. Compare the two, and publish again from ${latest}.`;
  throw new Failure('STALE_VERSION', message, '/basedOn');
}

@Injectable()
export class VersionStore {
  constructor(private readonly database: DataSource) {}

  async find(clubId: number, name: string, version: number): Promise<RulesetVersion | undefined> {
    return (await this.database.manager.findOneBy(RulesetVersion, { clubId, name, version })) ?? undefined;
  }

  /** Newest first. */
  heads(clubId: number, name: string, below: number, take: number): Promise<VersionHead[]> {
    const where = { clubId, name, version: LessThan(below) };
    return this.database.manager.find(RulesetVersion, { where, select: HEAD, order: { version: 'DESC' }, take });
  }

  async latest(clubId: number, name: string, manager = this.database.manager): Promise<VersionHead | undefined> {
    const options = { where: { clubId, name }, select: HEAD, order: { version: 'DESC' } } as const;
    return (await manager.findOne(RulesetVersion, options)) ?? undefined;
  }

  /** The latest version of each of a club's rulesets, by name. */
  latestOfEach(clubId: number): Promise<RulesetVersion[]> {
    return this.database.manager
      .createQueryBuilder(RulesetVersion, 'stored')
      .distinctOn(['stored.name'])
      .where({ clubId })
      .orderBy({ 'stored.name': 'ASC', 'stored.version': 'DESC' })
      .getMany();
  }

  /** The latest version of each public ruleset for a game: those that ship, and then the most recently published. */
  latestPublic(system: string, limit: number): Promise<PublicRow[]> {
    return this.database.manager
      .createQueryBuilder(RulesetVersion, 'stored')
      .innerJoin(Club, 'club', "club.id = stored.clubId AND club.visibility = 'PUBLIC'")
      .select('club.slug', 'club')
      .addSelect('club.name', 'clubName')
      .addSelect('stored.name', 'name')
      .addSelect('stored.version', 'version')
      .addSelect('stored.document', 'document')
      .where({ system })
      .andWhere(
        `NOT EXISTS (SELECT FROM ruleset_versions later
          WHERE later.club_id = stored.club_id AND later.name = stored.name AND later.version > stored.version)`,
      )
      .orderBy('stored.key_id IS NULL', 'DESC')
      .addOrderBy('stored.createdAt', 'DESC')
      .limit(limit)
      .getRawMany<PublicRow>();
  }

  /** The version that an earlier request with this idempotency key published. */
  async publishedBy(
    attempt: Attempt,
    manager: EntityManager = this.database.manager,
  ): Promise<VersionHead | undefined> {
    const { clubId, idempotencyKey, requestHash } = attempt;
    if (!idempotencyKey) return undefined;
    const earlier = await manager.findOne(RulesetVersion, { where: { clubId, idempotencyKey }, select: HEAD });
    if (!earlier || earlier.requestHash === requestHash) return earlier ?? undefined;
    throw new Failure(
      'IDEMPOTENCY_KEY_REUSED',
      `This Idempotency-Key published version ${earlier.version} of "${earlier.name}" from a different request. Use a new one.`,
      '/idempotencyKey',
    );
  }

  /** Stores a version under the next number, provided that `basedOn`, if given, is still the latest. */
  append(given: NewVersion, basedOn: number | undefined): Promise<VersionHead> {
    return inTurn(this.database, given.clubId, async (manager) => {
      const earlier = await this.publishedBy(given, manager);
      if (earlier) return earlier;
      const latest = await this.latest(given.clubId, given.name, manager);
      refuseStale(basedOn, latest?.version);
      if (latest && latest.system !== given.document.system) {
        reject('/system', `The earlier versions are for ${latest.system}. Give this ruleset another name.`);
      }
      const stored = versionRow(given, (latest?.version ?? 0) + 1);
      await insertRows(manager, RulesetVersion, [stored]);
      return stored;
    });
  }

  /** Stores a version under a fixed number, unless that one is there already. */
  ensure(given: NewVersion, version: number): Promise<void> {
    return inTurn(this.database, given.clubId, async (manager) => {
      const exists = await manager.existsBy(RulesetVersion, { clubId: given.clubId, name: given.name, version });
      if (!exists) await insertRows(manager, RulesetVersion, [versionRow(given, version)]);
    });
  }
}
