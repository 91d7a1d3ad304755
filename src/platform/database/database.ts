import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { DataSource, type DataSourceOptions } from 'typeorm';
import { reasonOf, StartFailure, type DatabaseConfig } from '../config.js';
import { lockDirectory } from './directory-lock.js';
import { PgliteSocket } from './pglite-socket.js';

export type Schema = Pick<DataSourceOptions, 'entities' | 'migrations'>;

export interface Database {
  readonly source: DataSource;
  close(): Promise<void>;
}

const COMMON = { type: 'postgres', installExtensions: false, connectTimeoutMS: 10_000 } as const;
const MIGRATION_LOCK = 0x756d7069;

async function openPostgres(url: string, schema: Schema): Promise<Database> {
  const source = await new DataSource({ ...COMMON, ...schema, url }).initialize();
  // Instances that start together take turns to migrate.
  const turn = source.createQueryRunner();
  try {
    await turn.query('SELECT pg_advisory_lock($1)', [MIGRATION_LOCK]);
    await source.runMigrations();
    await turn.query('SELECT pg_advisory_unlock($1)', [MIGRATION_LOCK]);
    await turn.release();
  } catch (error) {
    await source.destroy();
    throw error;
  }
  return { source, close: () => source.destroy() };
}

async function openPglite(directory: string | undefined, schema: Schema): Promise<Database> {
  const pglite = await PGlite.create(directory);
  const source = await new DataSource({
    ...COMMON,
    ...schema,
    username: 'postgres',
    database: 'postgres',
    ssl: false,
    // PGlite has one session, so the pool is also what keeps transactions apart. Inside one, use only its manager.
    poolSize: 1,
    // Here connecting means waiting for that session, which a large export or import holds for many seconds.
    connectTimeoutMS: 120_000,
    extra: { stream: () => new PgliteSocket(pglite), idleTimeoutMillis: 0 },
  }).initialize();
  await source.runMigrations();
  return {
    source,
    close: async () => {
      await source.destroy();
      await pglite.close();
    },
  };
}

async function openEmbedded(directory: string, schema: Schema): Promise<Database> {
  const unlock = await lockDirectory(directory);
  try {
    const database = await openPglite(join(directory, 'postgres'), schema);
    return { source: database.source, close: () => database.close().finally(unlock) };
  } catch (error) {
    await unlock();
    throw new StartFailure(`The database in DATA_DIR ${directory} cannot be opened: ${reasonOf(error)}`);
  }
}

/** Connects and migrates. */
export async function openDatabase(config: DatabaseConfig, schema: Schema): Promise<Database> {
  if (config.kind === 'memory') return openPglite(undefined, schema);
  if (config.kind === 'embedded') return openEmbedded(config.directory, schema);
  return openPostgres(config.url, schema).catch((error: unknown) => {
    throw new StartFailure(`The database at DATABASE_URL cannot be used: ${reasonOf(error)}`);
  });
}
