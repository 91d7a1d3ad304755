/** An archive is trusted no further than what a client sends: all of it is checked before any of it is stored. */
import { setImmediate } from 'node:timers/promises';
import { Type } from '@sinclair/typebox';
import { Step } from '../engine/contract/response.js';
import { BASE_RULES } from '../engine/rulebook/ruleset.js';
import { BadInput, Issues, quote, unknownName } from '../engine/schema/bad-input.js';
import { json, oneOf, output } from '../engine/schema/builders.js';
import { isObject, issuesIn, parserOf } from '../engine/schema/validator.js';
import { digestOf } from '../platform/digest.js';
import { isStorable, NOT_STORABLE } from '../platform/input/faults.js';
import { MIB } from '../platform/limits.js';
import { bytesAsJson } from '../platform/spending.js';
import { digestOfLayers } from '../rulesets/chain.js';
import { checkDocument } from '../rulesets/documents/check.js';
import type { HashedLayer } from '../rulesets/documents/document.js';
import { formatRef, parseRef } from '../rulesets/refs.js';
import { findAction, SYSTEMS } from '../systems/index.js';
import { ArchiveSchema, FORMAT_VERSION, INVALID_EXPORT, type Archive } from './archive.js';
import { asStored, CEILINGS } from './ceilings.js';

/** A piece's `meta` may have one long name. */
const MOST_PATH = 5000;

const parseArchive = parserOf(asStored(ArchiveSchema), INVALID_EXPORT);

const requestParsers = new Map(
  [...SYSTEMS.values()].flatMap(({ actions }) => actions.map((action) => [action, parserOf(asStored(action.request))])),
);

/** Lets other requests go ahead of each entry, since an export may hold many thousands. */
async function inTurns<T>(entries: readonly T[], check: (entry: T, index: number) => void): Promise<void> {
  for (const [index, entry] of entries.entries()) {
    await setImmediate();
    check(entry, index);
  }
}

/** As much of a response as a replay reads. */
const Resolved = Type.Object({
  status: oneOf(['RESOLVED']),
  board: json(),
  steps: output.list(Step),
  pending: Type.Optional(Type.Never()),
  violations: Type.Optional(Type.Never()),
});

const ALTERED = 'This hash does not match its content, which was changed or damaged after the export.';

class Verifier {
  readonly issues = new Issues();
  private readonly keys: ReadonlySet<string>;
  /** Chains found sound, by digest. Most versions share their parents. */
  private readonly sound = new Set<string>();

  constructor(private readonly archive: Archive) {
    this.keys = this.distinct(
      'keys',
      archive.keys.map(({ id }) => id),
    );
  }

  async checkVersions(): Promise<void> {
    const { issues, archive } = this;
    const latest = new Map<string, { version: number; system: string }>();
    await inTurns(archive.versions, ({ name, version, hash, document, inherited, keyId, restoredFrom = 0 }, index) => {
      const at = `/versions/${index}`;
      const { version: previous = 0, system = document.system } = latest.get(name) ?? {};
      latest.set(name, { version, system });
      if (version !== previous + 1)
        issues.add(`${at}/version`, `Must be ${previous + 1}: the versions of "${name}" run from 1, in order.`);
      if (system !== document.system) issues.add(`${at}/document/system`, `The earlier versions are for ${system}.`);
      if (restoredFrom >= version) issues.add(`${at}/restoredFrom`, 'Must be an earlier version.');
      this.checkKey(keyId, at);
      const layers = [...inherited, { ref: formatRef({ club: archive.club.slug, name, version }), hash, document }];
      this.checkChain(layers, (place) => (place < inherited.length ? `${at}/inherited/${place}` : at));
    });
  }

  async checkRulings(): Promise<void> {
    const { issues, archive } = this;
    this.distinct(
      'rulings',
      archive.rulings.map(({ id }) => id),
    );
    this.distinct(
      'recordedRulesets',
      archive.recordedRulesets.map(({ digest }) => digest),
    );
    await inTurns(archive.recordedRulesets, ({ digest, layers }, index) => {
      if (digest !== digestOfLayers(layers)) issues.add(`/recordedRulesets/${index}/digest`, ALTERED);
      this.checkChain(layers, (place) => `/recordedRulesets/${index}/layers/${place}`);
    });
    const systems = new Map(
      archive.recordedRulesets.map(({ digest, layers }) => [digest, layers.at(-1)?.document.system]),
    );
    await inTurns(archive.rulings, ({ system, action: id, rulesetDigest, keyId, hash, request, response }, index) => {
      const at = `/rulings/${index}`;
      this.checkKey(keyId, at);
      if (hash !== digestOf({ request, response })) issues.add(`${at}/hash`, ALTERED);
      if (rulesetDigest !== undefined && systems.get(rulesetDigest) !== system) {
        issues.add(`${at}/rulesetDigest`, `None of "recordedRulesets" for ${system} has this digest.`);
      }
      const action = findAction(system, id);
      if (action) this.under(`${at}/request`, () => requestParsers.get(action)?.(request));
      else issues.add(`${at}/action`, `This server has no action "${id}" in "${system}".`);
      issues.addAll(issuesIn(Resolved, response), `${at}/response`);
    });
  }

  /** Nothing here is looked up on this server, where the same ref may mean other rules, or a private club's. */
  private checkChain(layers: readonly HashedLayer[], pointerTo: (place: number) => string): void {
    for (const [place, layer] of layers.entries()) {
      if (!this.checkLayer(layer, layers.slice(0, place), pointerTo(place))) return;
    }
  }

  private checkLayer(layer: HashedLayer, parents: readonly HashedLayer[], at: string): boolean {
    const { ref, hash, document } = layer;
    const refuse = (pointer: string, message: string): false => {
      this.issues.add(at + pointer, message);
      return false;
    };
    if (bytesAsJson(document) > CEILINGS.jsonMib * MIB) {
      return refuse('/document', `This is past the limit of ${CEILINGS.jsonMib} MiB for a document in an export.`);
    }
    if (hash !== digestOf(document)) return refuse('/hash', ALTERED);
    if (parseRef(ref)?.version === undefined) return refuse('/ref', `Must name one version, not ${quote(ref)}.`);
    const parent = parents.at(-1);
    if (
      (document.extends ?? BASE_RULES.ref) !== (parent?.ref ?? BASE_RULES.ref) ||
      (parent && parent.document.system !== document.system)
    ) {
      return refuse('/document/extends', 'The export does not hold the version that this extends.');
    }
    const system = SYSTEMS.get(document.system);
    if (!system) return refuse('/document/system', unknownName('system', document.system, SYSTEMS.keys()));
    const digest = digestOfLayers([...parents, layer]);
    const sound =
      this.sound.has(digest) ||
      this.under(`${at}/document`, () => {
        checkDocument(system.book, document, parents, CEILINGS.rows);
      });
    if (sound) this.sound.add(digest);
    return sound;
  }

  private checkKey(id: string | undefined, at: string): void {
    if (id !== undefined && !this.keys.has(id)) this.issues.add(`${at}/keyId`, 'None of "keys" has this id.');
  }

  private distinct(list: string, ids: readonly string[]): Set<string> {
    const seen = new Set<string>();
    ids.forEach((id, index) => {
      if (seen.has(id)) this.issues.add(`/${list}/${index}`, `${quote(id)} is listed twice.`);
      seen.add(id);
    });
    return seen;
  }

  private under(at: string, check: () => unknown): boolean {
    try {
      check();
      return true;
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      this.issues.addAll(error.issues, at);
      return false;
    }
  }
}

function checkFormat(sent: unknown): void {
  const format = isObject(sent) ? sent.formatVersion : undefined;
  if (format === FORMAT_VERSION) return;
  const message =
    format === undefined
      ? 'This is not the export of a club: it has no "formatVersion".'
      : `This server reads exports of format ${FORMAT_VERSION}, not ${quote(format)}. A later one needs a later Umpire.`;
  throw new BadInput([{ pointer: '/formatVersion', message }], INVALID_EXPORT);
}

export async function verifyArchive(sent: unknown): Promise<Archive> {
  checkFormat(sent);
  if (!isStorable(sent, MOST_PATH)) throw new BadInput([{ pointer: '', message: NOT_STORABLE }], INVALID_EXPORT);
  const archive = parseArchive(sent);
  const verifier = new Verifier(archive);
  await verifier.checkVersions();
  await verifier.checkRulings();
  verifier.issues.throwIfAny(INVALID_EXPORT);
  return archive;
}
