/** Runs in a thread of the pool. */
import { constants, getPriority, setPriority } from 'node:os';
import { LRUCache } from 'lru-cache';
import { present } from '../engine/collections.js';
import { oddsOf } from '../engine/odds/odds.js';
import { BASE_RULES, type Ruleset } from '../engine/rulebook/ruleset.js';
import { BadInput } from '../engine/schema/bad-input.js';
import { Chain } from '../rulesets/chain.js';
import { findAction } from '../systems/index.js';
import type { Job, JobResult } from './job.js';

// Rulings come first when processors are short, but only once this has loaded: a starved thread would be ended at each
// job's deadline before it was ever ready. Only on Linux is a priority the thread's own, and not the whole process's.
if (process.platform === 'linux') setPriority(Math.min(getPriority() + 10, constants.priority.PRIORITY_LOW));

const compiled = new LRUCache<string, Ruleset>({ max: 32 });

function rulesetOf({ chain }: Job): Ruleset {
  if (!chain) return BASE_RULES;
  const ruleset = compiled.get(chain.digest) ?? new Chain(chain.layers).ruleset;
  compiled.set(chain.digest, ruleset);
  return ruleset;
}

export default function work(job: Job): JobResult {
  const { request, locale, milliseconds, exactRuns } = job;
  const action = present(findAction(job.system, job.action));
  const start = performance.now();
  const timeUsed = (): number => (performance.now() - start) / milliseconds;
  try {
    return { odds: oddsOf(action, request, { ruleset: rulesetOf(job), locale, timeUsed, exactRuns }) };
  } catch (error) {
    if (error instanceof BadInput) return { issues: error.issues, code: error.code };
    throw error;
  }
}
