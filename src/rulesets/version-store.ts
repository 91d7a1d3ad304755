import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { stringify } from 'safe-stable-stringify';
import { DataSource, type EntityManager } from 'typeorm';
import { Club } from '../clubs/club.entity.js';
import { reject } from '../engine/schema/bad-input.js';
import type { RulesetDocument } from './documents/document.js';
import { RulesetVersion } from './ruleset-version.entity.js';

/** Of the content: the order of fields, and JSON or YAML, make no difference. */
const hashOf = (document: RulesetDocument): string => hash('sha256', stringify(document));

type Draft = Pick<RulesetVersion, 'clubId' | 'name' | 'document' | 'keyId'>;

const complete = (draft: Draft, version: number): RulesetVersion => ({
  ...draft,
  version,
  system: draft.document.system,
  hash: hashOf(draft.document),
});

const latestIn = (manager: EntityManager, clubId: number, name: string): Promise<RulesetVersion | null> =>
  manager.findOne(RulesetVersion, {
    where: { clubId, name },
    order: { version: 'DESC' },
    select: { version: true, system: true },
  });

const insert = (
  manager: EntityManager,
  { clubId, name, version, system, document, hash: digest, keyId }: RulesetVersion,
): Promise<unknown> =>
  manager.query(
    `INSERT INTO ruleset_versions (club_id, name, version, system, document, hash, key_id)
     VALUES ($1, $2, $3, $4, $5, $6, $7)`,
    [clubId, name, version, system, JSON.stringify(document), digest, keyId],
  );

@Injectable()
export class VersionStore {
  constructor(private readonly database: DataSource) {}

  find(clubId: number, name: string, version: number): Promise<RulesetVersion | null> {
    return this.database.manager.findOneBy(RulesetVersion, { clubId, name, version });
  }

  async latestNumber(clubId: number, name: string): Promise<number | undefined> {
    return (await latestIn(this.database.manager, clubId, name))?.version;
  }

  /** Stores the draft under the next number. */
  append(draft: Draft): Promise<RulesetVersion> {
    return this.inTurn(draft.clubId, async (manager) => {
      const latest = await latestIn(manager, draft.clubId, draft.name);
      if (latest && latest.system !== draft.document.system) {
        reject('/system', `The ruleset "${draft.name}" is for ${latest.system}. Give this one another name.`);
      }
      const stored = complete(draft, (latest?.version ?? 0) + 1);
      await insert(manager, stored);
      return stored;
    });
  }

  /** Stores the draft under a fixed number, unless that version is there already. */
  ensure(draft: Draft, version: number): Promise<void> {
    return this.inTurn(draft.clubId, async (manager) => {
      const exists = await manager.existsBy(RulesetVersion, { clubId: draft.clubId, name: draft.name, version });
      if (!exists) await insert(manager, complete(draft, version));
    });
  }

  /** Writers to one club queue on its row, so numbers are consecutive. */
  private inTurn<T>(clubId: number, work: (manager: EntityManager) => Promise<T>): Promise<T> {
    return this.database.transaction(async (manager) => {
      await manager.findOne(Club, { where: { id: clubId }, lock: { mode: 'for_no_key_update' } });
      return work(manager);
    });
  }
}
