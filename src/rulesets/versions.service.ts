import { Injectable } from '@nestjs/common';
import type { Reader } from '../clubs/access.service.js';
import { KeysService } from '../clubs/keys.service.js';
import type { Locale } from '../engine/text/phrase.js';
import { boundOf, PAGE_SIZE, pageOf, type Page, type PageRequest } from '../platform/pages.js';
import { requireSystem, type Chain } from './chain.js';
import { toPhrase } from './documents/document.js';
import { formatRef } from './refs.js';
import { noSuchVersion, RulesetsService } from './rulesets.service.js';
import { sheetOf } from './sheet/sheet.js';
import type { Block } from './sheet/blocks.js';
import { VersionStore, type VersionHead } from './version-store.js';
import type { PublicRuleset, RulesetSummary, StoredVersion, VersionSummary } from './version.dto.js';
import { compare, type Comparison } from './views/comparison.js';
import { effectiveView, type EffectiveRuleset } from './views/effective.js';

interface Named {
  readonly name: string;
  readonly locale: Locale;
}

type Numbered = Named & { readonly version: number };

/** Reads published versions, in each of the forms that they are shown in. */
@Injectable()
export class VersionsService {
  constructor(
    private readonly rulesets: RulesetsService,
    private readonly store: VersionStore,
    private readonly keys: KeysService,
  ) {}

  async listRulesets(reader: Reader, locale: Locale): Promise<RulesetSummary[]> {
    const latest = await this.store.latestOfEach(reader.club.id);
    const describe = await this.describer(reader);
    return latest.map((row) => ({ name: row.name, title: toPhrase(row.document.title).in(locale), ...describe(row) }));
  }

  async listPublic(system: string, locale: Locale, limit = PAGE_SIZE): Promise<PublicRuleset[]> {
    const rows = await this.store.latestPublic(system, limit);
    return rows.map((row) => ({
      ref: formatRef(row),
      title: toPhrase(row.document.title).in(locale),
      clubName: row.clubName,
    }));
  }

  async list(reader: Reader, { name, cursor, limit = PAGE_SIZE }: Named & PageRequest): Promise<Page<VersionSummary>> {
    const rows = await this.store.heads(reader.club.id, name, boundOf(cursor), limit + 1);
    if (rows.length === 0 && cursor === undefined) throw noSuchVersion({ club: reader.club.slug, name });
    const { items, nextCursor } = pageOf(rows, limit, ({ version }) => version);
    return { items: items.map(await this.describer(reader)), nextCursor };
  }

  async read(reader: Reader, { name, version }: Numbered): Promise<StoredVersion> {
    const stored = await this.store.find(reader.club.id, name, version);
    if (!stored) throw noSuchVersion({ club: reader.club.slug, name, version });
    return { ...(await this.describer(reader))(stored), document: stored.document };
  }

  async effective({ club }: Reader, asked: Numbered): Promise<EffectiveRuleset> {
    return effectiveView(await this.rulesets.inClub(club, asked), asked.locale);
  }

  async compare(
    reader: Reader,
    { name, from, to, locale }: Named & { from: string; to?: string },
  ): Promise<Comparison> {
    const latest = await this.rulesets.inClub(reader.club, { name });
    const before = await this.relativeTo(latest, reader, name, from, '/from');
    const after = to === undefined ? latest : await this.relativeTo(latest, reader, name, to, '/to');
    return compare(latest.system, before, after, locale);
  }

  async sheet(reader: Reader, asked: Numbered & { since?: string }): Promise<Block[]> {
    const { name, since, locale } = asked;
    const chain = await this.rulesets.inClub(reader.club, asked);
    const earlier =
      since === undefined ? undefined : { chain: await this.relativeTo(chain, reader, name, since, '/since') };
    return sheetOf(reader.club.name, chain, earlier && compare(chain.system, earlier.chain, chain, locale), locale);
  }

  /** The version that a `VersionOrRef` names, which must be for the same game as `own`. */
  async relativeTo(
    own: Chain,
    reader: Reader,
    name: string,
    text: string,
    pointer: string,
  ): Promise<Chain | undefined> {
    const chain = /^\d+$/.test(text)
      ? await this.rulesets.inClub(reader.club, { name, version: Number(text) }, pointer)
      : await this.rulesets.named(text, reader.key, pointer);
    requireSystem(chain, own.system, pointer);
    return chain;
  }

  private async describer({ club, key }: Reader): Promise<(head: VersionHead) => VersionSummary> {
    const labels = key?.clubId === club.id ? await this.keys.labels(club) : undefined;
    return ({ name, version, hash, system, createdAt, keyId, note, restoredFrom }) => ({
      ref: formatRef({ club: club.slug, name, version }),
      version,
      hash,
      system,
      createdAt: createdAt.toISOString(),
      key: labels?.get(keyId),
      note: note ?? undefined,
      restoredFrom: restoredFrom ?? undefined,
    });
  }
}
