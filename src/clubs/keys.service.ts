import { hash, randomBytes, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, type EntityManager } from 'typeorm';
import { Failure } from '../platform/problems/failure.js';
import type { CreatedKey, KeyInfo, KeyLabel, NewKey } from './club.dto.js';
import { ClubKey, inTurn, type Club } from './club.entity.js';

// A key is 256 random bits, so a fast hash is enough.
const hashOf = (secret: string): string => hash('sha256', secret);

export const describeKey = ({ id, name, role, createdAt, revokedAt }: ClubKey): KeyInfo => ({
  id,
  name,
  role,
  createdAt: createdAt.toISOString(),
  revokedAt: revokedAt?.toISOString(),
});

@Injectable()
export class KeysService {
  constructor(private readonly database: DataSource) {}

  async issue(club: Club, { name, role }: NewKey, manager = this.database.manager): Promise<CreatedKey> {
    const secret = `umpire_${randomBytes(32).toString('base64url')}`;
    const key = { clubId: club.id, id: randomUUID(), name, role, createdAt: new Date(), revokedAt: null };
    await manager.insert(ClubKey, { ...key, hash: hashOf(secret) });
    return { ...describeKey({ ...key, hash: null }), key: secret };
  }

  /** Never cached, so that a revoked key stops at once on every instance. */
  async withSecret(secret: string): Promise<ClubKey> {
    const key = await this.database.manager.findOneBy(ClubKey, { hash: hashOf(secret) });
    if (!key) throw new Failure('KEY_INVALID', 'This key is not known, or has been revoked.');
    return key;
  }

  async list(club: Club, manager: EntityManager = this.database.manager): Promise<KeyInfo[]> {
    const keys = await manager.find(ClubKey, { where: { clubId: club.id }, order: { createdAt: 'ASC', id: 'ASC' } });
    return keys.map(describeKey);
  }

  async labels(club: Club): Promise<ReadonlyMap<string | null, KeyLabel>> {
    return new Map((await this.list(club)).map(({ id, name }) => [id, { id, name }]));
  }

  revoke({ id: clubId }: Club, id: string): Promise<KeyInfo> {
    return inTurn(this.database, clubId, async (manager) => {
      const key = await manager.findOneBy(ClubKey, { clubId, id });
      if (!key) throw new Failure('NOT_FOUND', 'The club has no key with this id.', '/id');
      if (key.revokedAt) return describeKey(key);
      const owners = await manager.countBy(ClubKey, { clubId, role: 'OWNER', revokedAt: IsNull() });
      if (key.role === 'OWNER' && owners === 1) {
        throw new Failure('LAST_OWNER_KEY', "This is the club's last owner key. Make another before revoking it.");
      }
      const revoked = { hash: null, revokedAt: new Date() };
      await manager.update(ClubKey, { clubId, id }, revoked);
      return describeKey(Object.assign(key, revoked));
    });
  }
}
