import { Injectable } from '@nestjs/common';
import type { Member, Reader } from '../clubs/access.service.js';
import type { ClubKey } from '../clubs/club.entity.js';
import { BadInput } from '../engine/schema/bad-input.js';
import type { Static, TObject } from '../engine/schema/builders.js';
import { digestOf } from '../platform/digest.js';
import { FaultyInput } from '../platform/input/faults.js';
import { sourceOf } from '../platform/input/upload.js';
import { Failure } from '../platform/problems/failure.js';
import { INVALID_RULESET, type HashedLayer } from './documents/document.js';
import { Draft, type Review } from './documents/draft.js';
import { formatRef } from './refs.js';
import { noSuchVersion, RulesetsService } from './rulesets.service.js';
import { VersionStore, type NewVersion } from './version-store.js';
import type { PublishedVersion, publishing, RulesetCheck } from './version.dto.js';

type Publication = Static<TObject<typeof publishing>> & { readonly name: string };
type Content = Pick<NewVersion, 'document' | 'inherited' | 'restoredFrom'>;

@Injectable()
export class PublishingService {
  constructor(
    private readonly rulesets: RulesetsService,
    private readonly store: VersionStore,
  ) {}

  async check(reader: Reader, name: string, sent: unknown): Promise<RulesetCheck> {
    try {
      const { errors, warnings, content } = await this.review(reader, name, new Draft(sourceOf(sent)));
      const document = content?.document;
      return { valid: content !== undefined, errors, warnings, document, hash: document && digestOf(document) };
    } catch (error) {
      if (error instanceof BadInput) return { valid: false, errors: [...error.issues], warnings: [] };
      throw error;
    }
  }

  publish(member: Member, publication: Publication, sent: unknown): Promise<PublishedVersion> {
    const draft = new Draft(sourceOf(sent));
    return this.append(member, publication, { document: draft.canonical }, () =>
      this.prepare(member, publication.name, draft),
    );
  }

  /** The copy keeps what the original inherited, even from a club that has since gone private. */
  rollBack(member: Member, publication: Publication, version: number): Promise<PublishedVersion> {
    const { name } = publication;
    return this.append(member, publication, { restoredFrom: version }, async () => {
      const original = await this.store.find(member.club.id, name, version);
      if (!original) throw noSuchVersion({ club: member.club.slug, name, version });
      return { document: original.document, inherited: original.inherited, restoredFrom: version };
    });
  }

  /** Checks a draft, and returns it as it would be stored. Throws `BadInput` with every problem. */
  async prepare(reader: Reader, name: string, draft: Draft): Promise<Content> {
    const { errors, content } = await this.review(reader, name, draft);
    if (!content) throw new FaultyInput(errors, INVALID_RULESET);
    return content;
  }

  private async review({ club, key }: Reader, name: string, draft: Draft): Promise<Review> {
    const parents = await this.parentsOf(draft, key);
    return draft.review({ parents, system: (await this.store.latest(club.id, name))?.system });
  }

  private async parentsOf(draft: Draft, key: ClubKey | undefined): Promise<readonly HashedLayer[] | string> {
    try {
      return (await this.rulesets.named(draft.parent, key, '/extends'))?.layers ?? [];
    } catch (error) {
      if (error instanceof Failure && error.code === 'NOT_FOUND') return error.message;
      throw error;
    }
  }

  private async append(
    { club, key }: Member,
    { name, note, basedOn, idempotencyKey }: Publication,
    asked: object,
    content: () => Promise<Content>,
  ): Promise<PublishedVersion> {
    const requestHash = idempotencyKey && digestOf({ ...asked, name, note, basedOn });
    const attempt = { clubId: club.id, idempotencyKey, requestHash };
    // A retry is answered before it is checked: its parent may have gone private since the first try.
    const { version, hash } =
      (await this.store.publishedBy(attempt)) ??
      (await this.store.append({ ...attempt, ...(await content()), name, note, keyId: key.id }, basedOn));
    return { ref: formatRef({ club: club.slug, name, version }), version, hash };
  }
}
