import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { ClubsService, isSlug } from '../clubs/clubs.service.js';
import { present } from '../engine/collections.js';
import { BASE_RULES, type Ruleset } from '../engine/rulebook/ruleset.js';
import { BadInput, quote, reject, unknownName } from '../engine/schema/bad-input.js';
import { field, json, model, output, type Static } from '../engine/schema/builders.js';
import type { System } from '../engine/system.js';
import { Failure } from '../platform/problems/failure.js';
import { SYSTEMS } from '../systems/index.js';
import { checkDocument } from './documents/check.js';
import { compile } from './documents/compile.js';
import { INVALID_RULESET, parseDocument, type Layer, type RulesetDocument } from './documents/document.js';
import { formatRef, parseRef, type Ref } from './refs.js';
import { VersionStore } from './version-store.js';

const MOST_LAYERS = 8;
const MOST_VERSION = 999_999_999;

const identity = {
  ref: field(output.text(), "What a request's `ruleset` takes: `club/name@3`."),
  version: output.integer(),
  hash: field(output.text(), 'SHA-256 of the document as JSON with sorted keys.'),
};

export const PublishedVersion = model('PublishedVersion', 'A version that has just been stored.', identity);
export const StoredVersion = model('RulesetVersion', 'A version with its document.', {
  ...identity,
  document: field(json(), 'As published, with `extends` pinned.'),
});
export type PublishedVersion = Static<typeof PublishedVersion>;
export type StoredVersion = Static<typeof StoredVersion>;

type Pinned = Required<Ref> & { readonly clubId: number };

const notFound = (what: string, pointer = ''): Failure =>
  new Failure('NOT_FOUND', `There is no ${what}, or it is private and the request lacks the club's key.`, pointer);

function invalid(pointer: string, message: string): never {
  throw new BadInput([{ pointer, message }], INVALID_RULESET);
}

@Injectable()
export class RulesetsService {
  /** Versions are immutable, so an entry never goes stale. Access is checked before it is read. */
  private readonly compiled = new LRUCache<string, { system: string; ruleset: Ruleset }>({ max: 500 });

  constructor(
    private readonly clubs: ClubsService,
    private readonly store: VersionStore,
  ) {}

  async forRuling(system: System, text: string | undefined, key: string | undefined): Promise<Ruleset> {
    const ref = parseRef(text);
    if (!ref) return BASE_RULES;
    const pinned = await this.pin(ref, key);
    const found = pinned && (this.compiled.get(formatRef(pinned)) ?? (await this.load(pinned)));
    if (!found) throw notFound(`ruleset ${formatRef(ref)}`, '/ruleset');
    if (found.system !== system.id) reject('/ruleset', `${formatRef(ref)} is for ${found.system}, not ${system.id}.`);
    return found.ruleset;
  }

  async read(ref: Required<Ref>, key: string | undefined): Promise<StoredVersion> {
    const { name, version } = ref;
    const possible = isSlug(name) && Number.isInteger(version) && version >= 1 && version <= MOST_VERSION;
    const pinned = possible ? await this.pin(ref, key) : undefined;
    const stored = pinned && (await this.store.find(pinned.clubId, name, version));
    if (!stored) throw notFound(`version ${version} of ${quote(`${ref.club}/${name}`)}`);
    return { ref: formatRef(ref), version, hash: stored.hash, document: stored.document };
  }

  async publish({ club: slug, name }: Ref, body: unknown, key: string | undefined): Promise<PublishedVersion> {
    const access = await this.clubs.writable(slug, key);
    if (!access) throw notFound(`club ${quote(slug)}`);
    if (!isSlug(name)) {
      reject(
        '',
        `A ruleset's name is up to 64 lower-case Latin letters and digits, joined by hyphens, not ${quote(name)}.`,
      );
    }
    const document = await this.prepare(body, key);
    const { version, hash } = await this.store.append({ clubId: access.club.id, name, document, keyId: access.keyId });
    return { ref: formatRef({ club: slug, name, version }), version, hash };
  }

  /** Checks a document, and returns it as it would be stored. */
  async prepare(body: unknown, key: string | undefined): Promise<RulesetDocument> {
    const written = parseDocument(body);
    const system =
      SYSTEMS.get(written.system) ?? invalid('/system', unknownName('system', written.system, SYSTEMS.keys()));
    const parents = await this.parentsOf(written, key);
    const parent = parents.at(-1);
    const document = parent ? { ...written, extends: parent.ref } : written;
    checkDocument(system.book, document, parents);
    return document;
  }

  private async parentsOf(document: RulesetDocument, key: string | undefined): Promise<Layer[]> {
    const ref = parseRef(document.extends);
    if (!ref) return [];
    const pinned = await this.pin(ref, key);
    const layers = pinned ? await this.layersOf(pinned) : [];
    const system = layers.at(-1)?.document.system ?? invalid('/extends', notFound(`ruleset ${formatRef(ref)}`).message);
    if (system !== document.system) invalid('/extends', `${formatRef(ref)} is for ${system}, not ${document.system}.`);
    if (layers.length >= MOST_LAYERS) invalid('/extends', `A chain of rulesets may be at most ${MOST_LAYERS} long.`);
    return layers;
  }

  private async pin(ref: Ref, key: string | undefined): Promise<Pinned | undefined> {
    const club = await this.clubs.readable(ref.club, key);
    if (!club) return undefined;
    const version = ref.version ?? (await this.store.latestNumber(club.id, ref.name));
    return version === undefined ? undefined : { ...ref, version, clubId: club.id };
  }

  /** Root first; empty if the version does not exist. Access to a parent was settled when its child was published. */
  private async layersOf(ref: Pinned): Promise<Layer[]> {
    const stored = await this.store.find(ref.clubId, ref.name, ref.version);
    if (!stored) return [];
    const layer = { ref: formatRef(ref), document: stored.document };
    const parent = parseRef(stored.document.extends);
    if (!parent) return [layer];
    const { id: clubId } = present(await this.clubs.find(parent.club));
    return [...(await this.layersOf({ ...parent, version: present(parent.version), clubId })), layer];
  }

  private async load(ref: Pinned): Promise<{ system: string; ruleset: Ruleset } | undefined> {
    const layers = await this.layersOf(ref);
    const system = layers.at(-1)?.document.system;
    if (system === undefined) return undefined;
    const entry = { system, ruleset: compile(present(SYSTEMS.get(system)).book, layers) };
    this.compiled.set(formatRef(ref), entry);
    return entry;
  }
}
