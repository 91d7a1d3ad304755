import { AsyncLocalStorage } from 'node:async_hooks';
import { DataSource, type DataSourceOptions } from 'typeorm';
import { NoConnection } from './outage.js';

/** A data source on which every failure to get a connection is a `NoConnection`. */
export class Source extends DataSource {
  /** While there is one, only the work that runs inside it is given connections. */
  private reservation: AsyncLocalStorage<true> | undefined;

  constructor(options: DataSourceOptions) {
    super(options);
    const obtain = this.driver.obtainMasterConnection.bind(this.driver);
    this.driver.obtainMasterConnection = () => {
      if (this.reservation && !this.reservation.getStore()) {
        return Promise.reject(new NoConnection('It has not been ready since Umpire started.'));
      }
      // The pool, the socket, TLS and the server each fail in their own way, with nothing in common to know it by.
      return obtain().catch((error: unknown) => {
        throw new NoConnection(error);
      });
    };
  }

  /** TypeORM does this only after connecting, and without it a query fails as if its entity were unknown. */
  describeEntities(): Promise<void> {
    return this.buildMetadatas();
  }

  /** Refuses every query but those of `work` until it is done, so that no request sees half a schema or seed. */
  async reserveFor(work: () => Promise<void>): Promise<void> {
    const reservation = (this.reservation = new AsyncLocalStorage<true>());
    await reservation.run(true, work);
    this.reservation = undefined;
    // Tracking slows every promise in the process.
    reservation.disable();
  }
}
