import { Injectable } from '@nestjs/common';
import type { Member } from '../../clubs/access.service.js';
import { examplesOf } from '../../discovery/examples.js';
import { actionNamed } from '../../discovery/system-named.js';
import type { Locale } from '../../engine/text/phrase.js';
import { OddsPool } from '../../odds/odds-pool.js';
import { digestOf } from '../../platform/digest.js';
import { sourceOf } from '../../platform/input/upload.js';
import { cursorBelow, type PageRequest } from '../../platform/pages.js';
import { Spending } from '../../platform/spending.js';
import { Chain } from '../../rulesets/chain.js';
import { Draft } from '../../rulesets/documents/draft.js';
import { PublishingService } from '../../rulesets/publishing.service.js';
import { VersionStore } from '../../rulesets/version-store.js';
import { VersionsService } from '../../rulesets/versions.service.js';
import type { LogFilters, Preview, PreviewedRuling } from './log.dto.js';
import { PREVIEW_ODDS, PreviewOdds } from './preview-odds.js';
import { RulingLog } from './ruling-log.js';
import { contender, trial, type Contender } from './trial.js';

export const PREVIEW_SIZE = 500;

interface PreviewRequest extends LogFilters, PageRequest {
  readonly name: string;
  readonly against?: string;
  readonly odds?: number;
  readonly locale: Locale;
}

@Injectable()
export class PreviewService {
  constructor(
    private readonly publishing: PublishingService,
    private readonly versions: VersionsService,
    private readonly store: VersionStore,
    private readonly log: RulingLog,
    private readonly pool: OddsPool,
  ) {}

  /** Without `against`, a record is set against its own version, and an example against the ruleset's latest. */
  async preview(member: Member, asked: PreviewRequest, sent: unknown): Promise<Preview> {
    const { name, against, cursor, limit = PREVIEW_SIZE, locale } = asked;
    const { document, inherited } = await this.publishing.prepare(member, name, new Draft(sourceOf(sent)));
    const chain = new Chain([...inherited, { ref: 'draft', hash: digestOf(document), document }]);
    const { system } = chain;
    const draft = contender(system, chain);
    const named = against ?? (await this.store.latest(member.club.id, name))?.version.toString() ?? 'base';
    const common = contender(system, await this.versions.relativeTo(chain, member, name, named, '/against'));
    const odds = new PreviewOdds(this.pool, chain, locale, asked.odds ?? PREVIEW_ODDS);
    const spending = new Spending();
    const changeIn = async (
      id: string,
      request: unknown,
      baseline: Contender,
    ): Promise<PreviewedRuling | undefined> => {
      const action = actionNamed(system.id, id);
      const change = await trial(action, request, baseline, draft, locale, spending);
      spending.keep(change);
      return change && { ...change, odds: await odds.of(action, request, baseline.chain) };
    };

    const page = await this.log.heads(member.club, { ...asked, system: system.id, limit });
    const baselines = new Map<string | null, Contender>();
    const recorded: (PreviewedRuling | undefined)[] = [];
    let { nextCursor } = page;
    // One at a time, which bounds the memory.
    for (const { id, position } of page.items) {
      if (spending.passed) {
        nextCursor = cursorBelow(position + 1);
        break;
      }
      const record = await this.log.find(member.club, id);
      if (!record) continue;
      let baseline = against === undefined ? baselines.get(record.rulesetDigest) : common;
      baseline ??= contender(system, await this.log.chainOf(record));
      baselines.set(record.rulesetDigest, baseline);
      const change = await changeIn(record.action, record.request, baseline);
      recorded.push(change && { recordId: id, game: record.game ?? undefined, ...change });
    }
    const examples: (PreviewedRuling | undefined)[] = [];
    for (const { id, action, request } of cursor === undefined ? examplesOf(system) : []) {
      const change = await changeIn(action, request, common);
      examples.push(change && { example: id, ...change });
    }
    const tally = (trials: unknown[]): Preview['recorded'] => ({
      run: trials.length,
      changed: trials.filter(Boolean).length,
    });
    const changes = [...recorded, ...examples].filter((change) => change !== undefined);
    return { recorded: tally(recorded), examples: tally(examples), changes, nextCursor };
  }
}
