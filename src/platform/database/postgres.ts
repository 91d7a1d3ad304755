import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import type { Logger } from 'pino';
import { badDatabaseUrl, codeOf, reasonOf, StartFailure, type PostgresConfig } from '../config.js';
import type { Database, Opening } from './database.js';
import { migrate } from './migrate.js';
import { mayPass, rootOf } from './outage.js';
import { Source } from './source.js';
import { DatabaseWatch } from './watch.js';

const DEFAULT_TIMEOUT_SECONDS = 3;
/** Multiples of the timeout. PostgreSQL gives up on a statement before we give up on its connection. */
const STATEMENT = 4;
const SILENCE = 5;
/** Frees the locks of an instance that was cut off in the middle of a transaction. */
const IDLE_TRANSACTION = 10;

const LOOK_MS = 100;
const RETRY_MS = 2000;

type Seed = () => Promise<void>;

function refusal(error: unknown): StartFailure {
  const root = rootOf(error);
  if (codeOf(root) === 'ERR_INVALID_URL' || root instanceof URIError) return badDatabaseUrl();
  return new StartFailure(`The database at DATABASE_URL cannot be used: ${reasonOf(root)}`);
}

export class Postgres implements Database {
  readonly source: Source;
  private readonly watch: DatabaseWatch;
  private readonly log: Logger;
  private readonly silenceSeconds: number;
  private state: 'unprepared' | 'ready' | 'closed' = 'unprepared';
  private preparing: Promise<void> | undefined;

  constructor({ url, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS }: PostgresConfig, { schema, log }: Opening) {
    this.log = log;
    this.silenceSeconds = SILENCE * timeoutSeconds;
    this.watch = new DatabaseWatch(url, timeoutSeconds, log);
    // Not sent with the greeting, where a connection pooler would refuse them.
    const timeouts = `SET statement_timeout = '${STATEMENT * timeoutSeconds}s';
      SET idle_in_transaction_session_timeout = '${IDLE_TRANSACTION * timeoutSeconds}s'`;
    try {
      this.source = new Source({
        ...schema,
        type: 'postgres',
        url,
        applicationName: 'umpire',
        installExtensions: false,
        connectTimeoutMS: this.silenceSeconds * 1000,
        extra: {
          stream: () => this.watch.socket(),
          onConnect: (client: pg.Client) => this.watch.briefly(client, () => client.query(timeouts)),
        },
      });
    } catch (error) {
      throw refusal(error);
    }
  }

  async prepare(seed: Seed): Promise<void> {
    try {
      await this.watch.start();
      await this.setUp(seed);
      this.state = 'ready';
    } catch (error) {
      if (!mayPass(error)) throw refusal(error);
      this.log.error({ reason: reasonOf(error) }, 'Starting without the database.');
      await this.source.describeEntities();
      this.preparing = this.source
        .reserveFor(() => this.keepTrying(seed))
        .then(() => {
          if (this.state !== 'closed') this.state = 'ready';
        });
    }
  }

  answers(): Promise<boolean> {
    return Promise.resolve(this.state === 'ready' && this.watch.up);
  }

  async close(): Promise<void> {
    const wasReady = this.state === 'ready';
    this.state = 'closed';
    if (!wasReady) this.watch.stop();
    await this.preparing;
    const closed = this.source.isInitialized ? this.source.destroy() : undefined;
    // The pool's goodbye is written at once, and a silent database would never answer it.
    await setImmediate();
    this.watch.stop();
    await closed;
  }

  private async setUp(seed: Seed): Promise<void> {
    if (!this.source.isInitialized) await this.source.initialize();
    await migrate(this.source, this.log);
    await seed();
    // Only now, since a migration may be silent for as long as it needs.
    this.watch.limitSilence((this.source.driver as unknown as { master: pg.Pool }).master, this.silenceSeconds);
  }

  /** Rulings are being served by now, so no failure here stops the server. */
  private async keepTrying(seed: Seed): Promise<void> {
    let due = 0;
    while (this.state !== 'closed') {
      await sleep(LOOK_MS);
      if (!this.watch.up || performance.now() < due) continue;
      try {
        await this.setUp(seed);
        return;
      } catch (error) {
        this.log.error({ reason: reasonOf(error) }, 'The database cannot be prepared.');
        due = performance.now() + RETRY_MS;
      }
    }
  }
}
