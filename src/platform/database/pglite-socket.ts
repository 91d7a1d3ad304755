import { Duplex } from 'node:stream';
import type { PGlite } from '@electric-sql/pglite';

const TERMINATE = 'X';
/** Parse, Bind, Describe, Execute and Close: PGlite must be given these together with their Sync. */
const AWAITS_SYNC = new Set(['P', 'B', 'D', 'E', 'C']);

/** Stands in for a socket, so that the real `pg` driver speaks the wire protocol to an in-process PGlite. */
export class PgliteSocket extends Duplex {
  private greeted = false;
  private readonly batch: Buffer[] = [];

  constructor(private readonly database: PGlite) {
    super();
  }

  connect(): this {
    process.nextTick(() => this.emit('connect'));
    return this;
  }

  setNoDelay(): this {
    return this;
  }

  setKeepAlive(): this {
    return this;
  }

  ref(): this {
    return this;
  }

  unref(): this {
    return this;
  }

  override _read(): void {
    // Replies are pushed as they come.
  }

  override _final(done: () => void): void {
    this.push(null);
    done();
  }

  override _write(message: Buffer, _encoding: string, done: (error?: Error) => void): void {
    // `pg` writes one message at a time. Only the first, the greeting, has no type byte.
    const type = this.greeted ? message.toString('latin1', 0, 1) : '';
    this.greeted = true;
    if (type !== TERMINATE) this.batch.push(message);
    if (type === TERMINATE || AWAITS_SYNC.has(type)) {
      done();
      return;
    }
    const request = Buffer.concat(this.batch.splice(0));
    // The reply is copied because PGlite reuses its buffer, and deferred so that HTTP is served between queries.
    this.database
      .runExclusive(async () => Buffer.from(await this.database.execProtocolRaw(request)))
      .then((reply) => {
        setImmediate(() => {
          this.push(reply);
          done();
        });
      }, done);
  }
}
