import { setImmediate } from 'node:timers/promises';

/** One HTTP request may hold many operations: the rulings of a batch, or the fields of a GraphQL document. */
export class Turns {
  private taken = 0;
  private last: Promise<void> | undefined;

  /** `charge` counts one more request against the caller's rate, and throws if that is spent. */
  constructor(private readonly charge?: () => void) {}

  /** The first was paid for with the request. Each later one counts as a request, and lets other requests go first. */
  take(): Promise<void> | undefined {
    if (this.taken++ === 0) return undefined;
    this.charge?.();
    // Chained, since GraphQL starts all of a query's fields at once.
    return (this.last = this.last ? this.last.then(() => setImmediate()) : setImmediate());
  }
}

declare module 'fastify' {
  interface FastifyRequest {
    turns?: Turns;
  }
}
