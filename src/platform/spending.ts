import { LIMITS, type Limit } from '../engine/limits.js';
import { totalWork } from '../engine/work.js';
import { MIB } from './limits.js';

export const bytesAsJson = (value: unknown): number =>
  value === undefined ? 0 : Buffer.byteLength(JSON.stringify(value));

/** What the many rulings of one request have taken so far. */
export class Spending {
  work = 0;
  private bytes = 0;

  /** Synchronous, so that no other request's work is counted. */
  count<T>(rulings: () => T): T {
    const before = totalWork();
    try {
      return rulings();
    } finally {
      this.work += totalWork() - before;
    }
  }

  /** A result that is held until the whole response is sent. */
  keep(result: unknown): void {
    this.bytes += bytesAsJson(result);
  }

  /** The limit that leaves no room to begin anything more. */
  get passed(): Limit | undefined {
    if (this.work > LIMITS.requestWork.most) return LIMITS.requestWork;
    return this.bytes > LIMITS.requestMib.most * MIB ? LIMITS.requestMib : undefined;
  }
}
