import type { Odds } from '../../engine/contract/odds.js';
import { BadInput } from '../../engine/schema/bad-input.js';
import type { Action } from '../../engine/system.js';
import type { Locale } from '../../engine/text/phrase.js';
import type { OddsPool } from '../../odds/odds-pool.js';
import { Failure } from '../../platform/problems/failure.js';
import type { Chain } from '../../rulesets/chain.js';
import type { PreviewedRuling } from './log.dto.js';

export const PREVIEW_ODDS = 10;
export const MOST_PREVIEW_ODDS = 50;

/** Both the runs allowed for exact odds and the samples taken otherwise. */
const RUNS = 2000;

/** The odds of a preview's first changes. Together they get the time of two requests for odds. */
export class PreviewOdds {
  private given = 0;

  constructor(
    private readonly pool: OddsPool,
    private readonly draft: Chain,
    private readonly locale: Locale,
    private readonly wanted: number,
  ) {}

  async of(action: Action, sent: unknown, baseline: Chain | undefined): Promise<PreviewedRuling['odds']> {
    if (action.measures.length === 0 || this.given >= this.wanted) return undefined;
    try {
      const [before, after] = await Promise.all([baseline, this.draft].map((chain) => this.under(chain, action, sent)));
      const varies = [before, after].some((odds) => odds?.measures.some(({ distribution }) => distribution.length > 1));
      if (!varies) return undefined;
      this.given++;
      return { before, after };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      // The workers are busy, and the preview is still worth having.
      this.given = this.wanted;
      return undefined;
    }
  }

  private async under(chain: Chain | undefined, action: Action, sent: unknown): Promise<Odds | undefined> {
    try {
      const { board, action: attempted, decisions } = action.parse(sent);
      const request = { board, action: attempted, decisions, samples: RUNS };
      return await this.pool.run(action, request, {
        chain,
        locale: this.locale,
        share: 1 / this.wanted,
        exactRuns: RUNS,
      });
    } catch (error) {
      if (error instanceof BadInput) return undefined;
      throw error;
    }
  }
}
