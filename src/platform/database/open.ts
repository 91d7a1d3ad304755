import type { DatabaseConfig } from '../config.js';
import type { Database, Opening } from './database.js';
import { openEmbedded, openPglite } from './pglite.js';
import { Postgres } from './postgres.js';

export function openDatabase(config: DatabaseConfig, opening: Opening): Promise<Database> {
  if (config.kind === 'memory') return openPglite(undefined, opening);
  if (config.kind === 'embedded') return openEmbedded(config.directory, opening);
  return Promise.resolve(new Postgres(config, opening));
}
