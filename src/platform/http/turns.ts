import { setImmediate } from 'node:timers/promises';
import { pastLimit } from '../../engine/limits.js';
import { Spending } from '../spending.js';

/** One HTTP request may hold many operations: the rulings of a batch, or the fields of a GraphQL document. */
export class Turns {
  readonly spending = new Spending();
  private last: Promise<unknown> | undefined;

  /** `charge` counts one more request against the caller's rate, and throws if that is spent. */
  constructor(private readonly charge?: () => void) {}

  /** The first was paid for with the request. Each later one counts as a request, and lets other requests go first. */
  take<T>(operation: () => Promise<T>): Promise<T> {
    const result = this.last ? this.after(this.last, operation) : operation();
    this.last = result;
    return result;
  }

  /** GraphQL starts all of a query's fields at once, so each waits for the one before. */
  private async after<T>(previous: Promise<unknown>, operation: () => Promise<T>): Promise<T> {
    this.spending.keep(await previous.catch(() => undefined));
    const { passed } = this.spending;
    if (passed) pastLimit(passed, '', 'This part was not begun: send it in another request.');
    this.charge?.();
    await setImmediate();
    return operation();
  }
}

declare module 'fastify' {
  interface FastifyRequest {
    turns?: Turns;
  }
}
