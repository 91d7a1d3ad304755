/** `umpire/testing`: a private server for a client's tests. */
import { fork } from 'node:child_process';
import type { Socket } from 'node:net';
import { createClient, type Client } from '../client/client.js';
import { UmpireError } from '../client/error.js';
import { givenRulesets, type Rulesets } from '../library/ruleset-input.js';
import { projectPath } from '../platform/project-root.js';
import type { Order, Report } from './messages.js';

export type { RulesetInput, Rulesets } from '../library/ruleset-input.js';

export interface TestOptions {
  /** Published before it listens, in public clubs that are made for them. */
  readonly rulesets?: Rulesets;
}

export interface TestUmpire {
  /** Such as `http://127.0.0.1:40123`. */
  readonly url: string;
  /** It holds no key. */
  readonly client: Client;
  /** The owner's key of each club in `rulesets`, by slug. */
  readonly keys: Readonly<Record<string, string>>;
  /** Ends the server and forgets its data. It is safe to call twice. */
  readonly stop: () => Promise<void>;
}

const MOST_LOG_KEPT = 4000;

/**
 * Starts Umpire in memory, on a free port of 127.0.0.1. It runs in a process of its own, out of reach of a test
 * runner's module loader, mocks and fake timers.
 */
export async function startUmpire({ rulesets = {} }: TestOptions = {}): Promise<TestUmpire> {
  const order: Order = { rulesets: givenRulesets(rulesets) };
  const child = fork(projectPath('dist/src/testing/process.js'), {
    execArgv: [],
    env: { ...process.env, NODE_ENV: 'production', NODE_OPTIONS: '' },
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  const stderr = child.stderr as Socket;
  let log = '';
  stderr.on('data', (chunk: Buffer) => (log = (log + chunk.toString()).slice(-MOST_LOG_KEPT)));
  const ended = new Promise((resolve) => child.once('exit', resolve));
  const stop = async (): Promise<void> => {
    child.ref();
    // There is nothing to save.
    child.kill('SIGKILL');
    await ended;
  };
  const report = await new Promise<Report>((resolve, reject) => {
    child.once('message', resolve).on('error', reject);
    child.once('close', (code, signal) => {
      reject(new Error(`Umpire ended with ${String(signal ?? code)} before it listened.\n${log}`));
    });
    // A failure to send means that the process has ended, which is reported with its log.
    child.send(order, () => undefined);
  });
  if ('refusal' in report) {
    await stop();
    throw new UmpireError(report.refusal);
  }
  // A test that forgets to stop it can still end.
  for (const handle of [child, child.channel, stderr]) handle?.unref();
  return { url: report.url, client: createClient({ baseUrl: report.url }), keys: { ...report.keys }, stop };
}
