import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { AccessService, hidden } from '../clubs/access.service.js';
import type { Club, ClubKey } from '../clubs/club.entity.js';
import { ClubsService } from '../clubs/clubs.service.js';
import type { System } from '../engine/system.js';
import { Failure } from '../platform/problems/failure.js';
import { Chain, requireSystem } from './chain.js';
import { formatRef, parseRef, type Ref } from './refs.js';
import { VersionStore } from './version-store.js';

const MOST_CACHED_CHARACTERS = 2 ** 26;

export const noSuchVersion = (ref: Ref, pointer = ''): Failure =>
  new Failure('NOT_FOUND', `There is no ruleset ${formatRef(ref)}.`, pointer);

/** Finds the version that a ref names, for those who may read it. Undefined stands for the base rules. */
@Injectable()
export class RulesetsService {
  /** Versions are immutable, so an entry never goes stale. Access is checked before it is read. */
  private readonly chains = new LRUCache<string, Chain>({
    max: 500,
    maxSize: MOST_CACHED_CHARACTERS,
    sizeCalculation: ({ layers }) => JSON.stringify(layers).length,
  });

  constructor(
    private readonly clubs: ClubsService,
    private readonly access: AccessService,
    private readonly store: VersionStore,
  ) {}

  /**
   * A cached version of a public club needs no query. Any other has its club read afresh, or one published just after
   * the club went private on another instance could get out.
   */
  async forRuling(system: System, ref: Ref, key: ClubKey | undefined): Promise<Chain> {
    const cached = this.clubs.wasJustPublic(ref.club) ? this.chains.get(formatRef(ref)) : undefined;
    const chain = cached ?? (await this.readable(ref, key, '/ruleset'));
    requireSystem(chain, system, '/ruleset');
    return chain;
  }

  /** For text that matches `RULESET_REF`. */
  async named(text: string | undefined, key: ClubKey | undefined, pointer: string): Promise<Chain | undefined> {
    const ref = parseRef(text);
    return ref && this.readable(ref, key, pointer);
  }

  /** For a club that the caller has been let into. */
  async inClub(club: Club, { name, version: asked }: Omit<Ref, 'club'>, pointer = ''): Promise<Chain> {
    const version = asked ?? (await this.store.latest(club.id, name))?.version;
    const ref = { club: club.slug, name, version };
    const pinned = formatRef(ref);
    const cached = this.chains.get(pinned);
    if (cached) return cached;
    const stored = version === undefined ? undefined : await this.store.find(club.id, name, version);
    if (!stored) throw noSuchVersion(ref, pointer);
    const chain = new Chain([...stored.inherited, { ref: pinned, hash: stored.hash, document: stored.document }]);
    this.chains.set(pinned, chain);
    return chain;
  }

  private async readable(ref: Ref, key: ClubKey | undefined, pointer: string): Promise<Chain> {
    const club = await this.access.readable(ref.club, key);
    if (!club) throw hidden('ruleset', pointer);
    return this.inClub(club, ref, pointer);
  }
}
