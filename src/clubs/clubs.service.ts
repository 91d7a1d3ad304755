import { hash, randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { DataSource } from 'typeorm';
import { KEBAB_CASE } from '../engine/schema/builders.js';
import { codeOf } from '../platform/config.js';
import { Failure } from '../platform/problems/failure.js';
import type { CreatedClub, NewClub } from './club.dto.js';
import { Club, ClubKey } from './club.entity.js';

const UNIQUE_VIOLATION = '23505';
const VISIBILITY_CACHE_MS = 5000;

/** Kept for the clubs that ship with Umpire, now or later, so that an upgrade never collides with a user's. */
const RESERVED_SLUGS = new Set(['base', 'familiar-faces', 'starter', 'umpire']);

// A key is 256 random bits, so a fast hash is enough.
const hashOf = (key: string): string => hash('sha256', key);

export const isSlug = (text: string): boolean => text.length <= 64 && new RegExp(KEBAB_CASE).test(text);

@Injectable()
export class ClubsService {
  private readonly recent = new LRUCache<string, Club>({ max: 1000, ttl: VISIBILITY_CACHE_MS });

  constructor(private readonly database: DataSource) {}

  async create({ slug, name, visibility = 'PRIVATE' }: NewClub): Promise<CreatedClub> {
    if (RESERVED_SLUGS.has(slug)) throw new Failure('SLUG_TAKEN', `The slug "${slug}" is reserved.`, '/slug');
    const key = `umpire_${randomBytes(32).toString('base64url')}`;
    try {
      await this.database.transaction(async (manager) => {
        const club = await manager.save(Club, { slug, name, visibility });
        await manager.insert(ClubKey, { clubId: club.id, hash: hashOf(key) });
      });
    } catch (error) {
      throw codeOf(error) === UNIQUE_VIOLATION
        ? new Failure('SLUG_TAKEN', `The slug "${slug}" is taken.`, '/slug')
        : error;
    }
    return { slug, name, visibility, key };
  }

  /** A shipped club is public and has no key, so nobody can publish to it. */
  async ensureShipped(slug: string, name: string): Promise<Club> {
    if (!RESERVED_SLUGS.has(slug)) throw new Error(`The shipped club ${slug} must have a reserved slug.`);
    const clubs = this.database.getRepository(Club);
    await clubs.createQueryBuilder().insert().values({ slug, name, visibility: 'PUBLIC' }).orIgnore().execute();
    return clubs.findOneByOrFail({ slug });
  }

  /** Undefined for a private club without its key, exactly as for a club that does not exist. */
  async readable(slug: string, key: string | undefined): Promise<Club | undefined> {
    const club = await this.find(slug);
    if (club?.visibility === 'PUBLIC') return club;
    const held = key === undefined ? undefined : await this.keyOf(key);
    return club?.id === held?.clubId ? club : undefined;
  }

  async writable(slug: string, key: string | undefined): Promise<{ club: Club; keyId: number } | undefined> {
    if (key === undefined) throw new Failure('KEY_REQUIRED', "Send the club's key as `Authorization: Bearer <key>`.");
    const held = await this.keyOf(key);
    const club = await this.find(slug);
    if (club?.id === held.clubId) return { club, keyId: held.id };
    if (club?.visibility === 'PUBLIC') throw new Failure('FORBIDDEN', `This key is not for the club "${slug}".`);
    return undefined;
  }

  /** Without any check of access, for a ruleset that extends one of the club's. */
  async find(slug: string): Promise<Club | undefined> {
    const cached = this.recent.get(slug);
    if (cached || !isSlug(slug)) return cached;
    const club = await this.database.manager.findOneBy(Club, { slug });
    if (club) this.recent.set(slug, club);
    return club ?? undefined;
  }

  private async keyOf(key: string): Promise<ClubKey> {
    const held = await this.database.manager.findOneBy(ClubKey, { hash: hashOf(key) });
    if (!held) throw new Failure('KEY_INVALID', 'This key is not known.');
    return held;
  }
}
