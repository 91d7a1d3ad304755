import { Socket } from 'node:net';
import pg from 'pg';
import type { Logger } from 'pino';
import { codeOf } from '../config.js';
import { NoConnection, Silence } from './outage.js';

/** Time is counted in ticks, so that a stall of this process is not taken for a silence of the database. */
const TICK_MS = 250;
const TICKS_A_SECOND = 1000 / TICK_MS;
const TOO_MANY_CONNECTIONS = '53300';

interface Wait {
  readonly seconds: number;
  ticks: number;
  traffic: number;
}

const socketOf = (client: pg.Client | pg.PoolClient): Socket => client.connection.stream as Socket;

/**
 * Knows whether PostgreSQL answers, from a heartbeat on a connection of its own. While it does not, the pool has no
 * sockets and gets none, so no request waits on a database that has gone silent.
 */
export class DatabaseWatch {
  private outage: Error | undefined;
  private readonly pooled = new Set<Socket>();
  private readonly waits = new Map<Socket, Wait>();
  private heart: pg.Client | undefined;
  private ticker: NodeJS.Timeout | undefined;
  private beating = false;
  private ticksSinceBeat = 0;

  constructor(
    private readonly url: string,
    private readonly timeoutSeconds: number,
    private readonly log: Logger,
  ) {}

  get up(): boolean {
    return this.outage === undefined;
  }

  /** Throws if the database does not answer now. It is watched either way. */
  async start(): Promise<void> {
    this.beating = true;
    this.ticker = setInterval(() => {
      this.tick();
    }, TICK_MS);
    try {
      await this.ask();
    } catch (error) {
      throw (this.outage = new NoConnection(error));
    } finally {
      this.beating = false;
    }
  }

  /** A socket for the pool. */
  socket(): Socket {
    const socket = new Socket();
    if (this.outage) return Object.assign(socket, { connect: () => socket.destroy(this.outage) });
    this.pooled.add(socket);
    return socket.once('close', () => this.pooled.delete(socket));
  }

  /** A firewall may drop one connection without a word, while the heartbeat's goes on working. */
  limitSilence(pool: pg.Pool, seconds: number): void {
    pool.on('acquire', (client) => this.waits.set(socketOf(client), { seconds, ticks: 0, traffic: 0 }));
    pool.on('release', (_error, client) => this.waits.delete(socketOf(client)));
  }

  /** For an exchange that a working database finishes at once. */
  async briefly(client: pg.Client, exchange: () => Promise<unknown>): Promise<void> {
    const socket = socketOf(client);
    this.waits.set(socket, { seconds: this.timeoutSeconds, ticks: 0, traffic: 0 });
    await exchange().finally(() => this.waits.delete(socket));
  }

  /** Closes every connection that is left, without waiting for the other end. */
  stop(): void {
    clearInterval(this.ticker);
    this.ticker = undefined;
    this.outage = new NoConnection('Umpire is stopping.');
    if (this.heart) {
      void this.heart.end();
      socketOf(this.heart).destroy();
    }
    for (const socket of this.pooled) socket.destroy();
  }

  private tick(): void {
    for (const [socket, wait] of this.waits) {
      const traffic = socket.bytesRead + socket.bytesWritten;
      wait.ticks = traffic === wait.traffic ? wait.ticks + 1 : 0;
      wait.traffic = traffic;
      if (wait.ticks >= wait.seconds * TICKS_A_SECOND) socket.destroy(new Silence(wait.seconds));
    }
    const due = ++this.ticksSinceBeat >= TICKS_A_SECOND || !this.up || !this.heart;
    if (due && !this.beating) void this.beat();
  }

  private async beat(): Promise<void> {
    this.beating = true;
    const wasConnected = this.heart !== undefined;
    try {
      await this.ask();
      this.report(undefined);
    } catch (error) {
      // A connection that is closed says little until a new one has been tried, and a full server still serves the pool.
      if (codeOf(error) === TOO_MANY_CONNECTIONS) this.report(undefined);
      else if (error instanceof Silence || !wasConnected) this.report(new NoConnection(error));
    }
    this.ticksSinceBeat = 0;
    this.beating = false;
  }

  private async ask(): Promise<void> {
    const isNew = this.heart === undefined;
    const heart = (this.heart ??= new pg.Client({ connectionString: this.url, application_name: 'umpire-heartbeat' }));
    const forget = (): void => {
      if (this.heart === heart) this.heart = undefined;
      socketOf(heart).destroy();
    };
    try {
      if (isNew) await this.briefly(heart, () => heart.on('error', forget).connect());
      await this.briefly(heart, () => heart.query('SELECT 1'));
    } catch (error) {
      forget();
      throw error;
    }
  }

  private report(outage: Error | undefined): void {
    if (!this.ticker) return;
    if (outage && outage.message !== this.outage?.message)
      this.log.error({ reason: outage.message }, 'The database is down.');
    if (!outage && !this.up) this.log.warn('The database is up.');
    this.outage = outage;
    if (outage) for (const socket of this.pooled) socket.destroy(outage);
  }
}
