import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Piscina } from 'piscina';
import type { Odds, OddsRequest } from '../engine/contract/odds.js';
import { BadInput } from '../engine/schema/bad-input.js';
import type { Action } from '../engine/system.js';
import type { Locale } from '../engine/text/phrase.js';
import { Limits } from '../platform/limits.js';
import { Failure } from '../platform/problems/failure.js';
import { projectPath } from '../platform/project-root.js';
import type { Chain } from '../rulesets/chain.js';
import type { Job, JobResult } from './job.js';

/** Jobs that may wait for each worker. */
export const WAITING_PER_WORKER = 8;

/** For a thread to start, and for the run of the rules that is under way at the deadline to end. */
const GRACE_MS = 20_000;

const IDLE_MS = 300_000;

export interface Commission {
  readonly chain: Chain | undefined;
  readonly locale: Locale;
  /** Of the time that one request's odds may take. */
  readonly share?: number;
  readonly exactRuns?: number;
}

/** Works out odds away from the thread that makes rulings. */
@Injectable()
export class OddsPool implements OnApplicationShutdown {
  private threads: Piscina<Job, JobResult> | undefined;
  private jobs = 0;

  constructor(private readonly limits: Limits) {}

  async run(action: Action, request: OddsRequest, commission: Commission): Promise<Odds> {
    const { chain, locale, share = 1, exactRuns } = commission;
    const { workers, seconds } = this.limits.odds;
    const most = workers * (1 + WAITING_PER_WORKER);
    if (this.jobs >= most) {
      throw new Failure(
        'BUSY',
        `This server works on the odds of at most ${most} requests at once. Try again shortly.`,
      );
    }
    const job: Job = {
      system: action.system.id,
      action: action.id,
      request,
      chain: chain && { digest: chain.digest, layers: chain.layers },
      locale,
      milliseconds: seconds * 1000 * share,
      exactRuns,
    };
    // A worker keeps to the deadline by itself. This ends one that does not, allowing for the jobs ahead of it.
    const signal = AbortSignal.timeout((1 + Math.floor(this.jobs / workers)) * seconds * 1000 + GRACE_MS);
    this.jobs++;
    try {
      const result = await this.started().run(job, { signal });
      if ('issues' in result) throw new BadInput(result.issues, result.code);
      return result.odds;
    } catch (error) {
      if (!signal.aborted) throw error;
      throw new Failure('BUSY', `These odds were not ready within the ${seconds} seconds that they may take.`);
    } finally {
      this.jobs--;
    }
  }

  async onApplicationShutdown(): Promise<void> {
    await this.threads?.destroy();
  }

  private started(): Piscina<Job, JobResult> {
    return (this.threads ??= new Piscina({
      filename: projectPath('dist', 'src', 'odds', 'worker.js'),
      minThreads: 0,
      maxThreads: this.limits.odds.workers,
      idleTimeout: IDLE_MS,
    }));
  }
}
