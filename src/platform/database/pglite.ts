import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { reasonOf, StartFailure } from '../config.js';
import type { Database, Opening } from './database.js';
import { lockDirectory } from './directory-lock.js';
import { migrate } from './migrate.js';
import { PgliteSocket } from './pglite-socket.js';
import { Source } from './source.js';

/** Without a directory, it is held in memory. */
export async function openPglite(directory: string | undefined, { schema, log }: Opening): Promise<Database> {
  const pglite = await PGlite.create(directory);
  const source = new Source({
    ...schema,
    type: 'postgres',
    installExtensions: false,
    username: 'postgres',
    database: 'postgres',
    ssl: false,
    // PGlite has one session, so the pool is also what keeps transactions apart. Inside one, use only its manager.
    poolSize: 1,
    // Here connecting means waiting for that session, which a large export or import holds for many seconds.
    connectTimeoutMS: 120_000,
    extra: { stream: () => new PgliteSocket(pglite), idleTimeoutMillis: 0 },
  });
  const close = async (): Promise<void> => {
    if (source.isInitialized) await source.destroy();
    await pglite.close();
  };
  try {
    await migrate(await source.initialize(), log);
  } catch (error) {
    await close();
    throw error;
  }
  const answers = (): Promise<boolean> =>
    source.query('SELECT 1').then(
      () => true,
      () => false,
    );
  return { source, prepare: (seed) => seed(), answers, close };
}

/** PGlite cannot open a directory that it was killed while making, so one gets its name only when it is whole. */
async function createCluster(cluster: string): Promise<void> {
  const unfinished = `${cluster}.new`;
  await rm(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished)).close();
  await rename(unfinished, cluster);
}

export async function openEmbedded(directory: string, opening: Opening): Promise<Database> {
  const unlock = await lockDirectory(directory, opening.log);
  try {
    const cluster = join(directory, 'postgres');
    if (!existsSync(cluster)) await createCluster(cluster);
    const database = await openPglite(cluster, opening);
    return {
      source: database.source,
      prepare: (seed) => seed(),
      answers: () => database.answers(),
      close: () => database.close().finally(unlock),
    };
  } catch (error) {
    await unlock();
    throw new StartFailure(`The database in DATA_DIR ${directory} cannot be opened: ${reasonOf(error)}`);
  }
}
