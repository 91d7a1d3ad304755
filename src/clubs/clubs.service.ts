import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { DataSource, type EntityManager } from 'typeorm';
import { KEBAB_CASE } from '../engine/schema/builders.js';
import { Failure } from '../platform/problems/failure.js';
import type { ClubChanges, ClubInfo, CreatedClub, NewClub } from './club.dto.js';
import { Club, inTurn } from './club.entity.js';
import { KeysService } from './keys.service.js';

const VISIBILITY_CACHE_MS = 5000;
const SLUG = new RegExp(KEBAB_CASE);

/** Kept for the clubs that ship with Umpire, now or later, so that an upgrade never collides with a user's. */
const RESERVED_SLUGS = new Set(['base', 'familiar-faces', 'starter', 'umpire']);

export const describeClub = ({ slug, name, visibility, createdAt }: Club): ClubInfo => ({
  slug,
  name,
  visibility,
  readOnly: RESERVED_SLUGS.has(slug),
  createdAt: createdAt.toISOString(),
});

type Founding = NewClub & { readonly createdAt?: Date; readonly lastPosition?: number };

/** False if the slug is taken. */
async function insertClub(manager: EntityManager, founding: Founding): Promise<boolean> {
  const { slug, name, visibility = 'PRIVATE', createdAt = new Date(), lastPosition = 0 } = founding;
  const values = { slug, name, visibility, createdAt, lastPosition };
  const { identifiers } = await manager.createQueryBuilder().insert().into(Club).values(values).orIgnore().execute();
  return identifiers[0]?.id !== undefined;
}

@Injectable()
export class ClubsService {
  /** Only public clubs are kept, so a private one costs the same query as one that does not exist. */
  private readonly recentlyPublic = new LRUCache<string, true>({ max: 1000, ttl: VISIBILITY_CACHE_MS });
  private changes = 0;

  constructor(
    private readonly database: DataSource,
    private readonly keys: KeysService,
  ) {}

  /** For an import, whose slug is at `/club/slug`, `fill` adds the club's contents in the same transaction. */
  async create(founding: Founding, fill?: (manager: EntityManager, club: Club) => Promise<void>): Promise<CreatedClub> {
    const { slug } = founding;
    const pointer = fill ? '/club/slug' : '/slug';
    if (RESERVED_SLUGS.has(slug)) throw new Failure('SLUG_TAKEN', `The slug "${slug}" is reserved.`, pointer);
    return this.database.transaction(async (manager) => {
      if (!(await insertClub(manager, founding)))
        throw new Failure('SLUG_TAKEN', `The slug "${slug}" is taken.`, pointer);
      const club = await manager.findOneByOrFail(Club, { slug });
      await fill?.(manager, club);
      const { key } = await this.keys.issue(club, { name: 'Owner', role: 'OWNER' }, manager);
      return { ...describeClub(club), key };
    });
  }

  /** A shipped club is public and has no key, so nobody can publish to it. */
  async ensureShipped(slug: string, name: string): Promise<Club> {
    if (!RESERVED_SLUGS.has(slug)) throw new Error(`The shipped club ${slug} must have a reserved slug.`);
    await insertClub(this.database.manager, { slug, name, visibility: 'PUBLIC' });
    return this.database.manager.findOneByOrFail(Club, { slug });
  }

  async update({ id, slug }: Club, changes: ClubChanges): Promise<ClubInfo> {
    const updated = await inTurn(this.database, id, async (manager, club) => {
      const { name = club.name, visibility = club.visibility } = changes;
      await manager.update(Club, { id }, { name, visibility });
      return Object.assign(club, { name, visibility });
    });
    this.changes++;
    this.recentlyPublic.delete(slug);
    return describeClub(updated);
  }

  /** Without any check of access. */
  async find(slug: string): Promise<Club | undefined> {
    if (slug.length > 64 || !SLUG.test(slug)) return undefined;
    const changesBefore = this.changes;
    const club = await this.database.manager.findOneBy(Club, { slug });
    // A read that overlapped a change may have seen the club as it was.
    if (club?.visibility === 'PUBLIC' && this.changes === changesBefore) this.recentlyPublic.set(slug, true);
    else this.recentlyPublic.delete(slug);
    return club ?? undefined;
  }

  /** Whether the club was found public within the last few seconds. It makes no query. */
  wasJustPublic(slug: string): boolean {
    return this.recentlyPublic.has(slug);
  }

  withId(id: number): Promise<Club> {
    return this.database.manager.findOneByOrFail(Club, { id });
  }
}
