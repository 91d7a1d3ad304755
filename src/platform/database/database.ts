import type { Logger } from 'pino';
import type { DataSource, DataSourceOptions } from 'typeorm';

export type Schema = Pick<DataSourceOptions, 'entities' | 'migrations'>;

export interface Opening {
  readonly schema: Schema;
  readonly log: Logger;
}

export abstract class Database {
  abstract readonly source: DataSource;
  /**
   * Brings it into use, with `seed` adding the rows that it must have. If PostgreSQL cannot be reached, this returns and
   * does so once it can; until then every query fails as in any outage.
   */
  abstract prepare(seed: () => Promise<void>): Promise<void>;
  abstract answers(): Promise<boolean>;
  abstract close(): Promise<void>;
}
