import { DataSource } from 'typeorm';
import { startServer } from '../../src/server.js';
import { copyEmptyDatabases } from './empty-database.js';
import { clientOf } from './http.js';
import { freshPostgres } from './postgres.js';

export { clientOf, freshPostgres };

copyEmptyDatabases();

/** The real server, for the length of a test file. */
export function useServer(settings = {}) {
  let server;
  beforeAll(async () => {
    const url = await freshPostgres();
    server = await startServer({
      host: '127.0.0.1',
      port: 0,
      database: url ? { kind: 'postgres', url } : { kind: 'memory' },
      // Odds then come out the same on a busy machine as on an idle one.
      odds: { workers: 2, seconds: 300 },
      ...settings,
    });
  });
  afterAll(() => server.stop());
  return {
    ...clientOf(() => server.url),
    app: () => server.app,
    url: () => server.url,
    sql: (query) => server.app.get(DataSource).query(query),
  };
}
