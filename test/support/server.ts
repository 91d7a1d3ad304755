import { randomUUID } from 'node:crypto';
import pg from 'pg';
import supertest from 'supertest';
import { DataSource } from 'typeorm';
import { startServer } from '../../src/server.js';

/** A new database in the cluster that TEST_DATABASE_URL names, if it names one. */
export async function freshPostgres() {
  if (!process.env.TEST_DATABASE_URL) return undefined;
  const url = new URL(process.env.TEST_DATABASE_URL);
  const client = new pg.Client(url.href);
  const name = `umpire_${randomUUID().replaceAll('-', '')}`;
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`);
  await client.end();
  url.pathname = name;
  return url.href;
}

export function clientOf(url) {
  const authorised = (request, key) => (key ? request.set('authorization', `Bearer ${key}`) : request);
  const post = (path, body, key?) => authorised(supertest(url()).post(path), key).send(body);
  return {
    post,
    get: (path, key?) => authorised(supertest(url()).get(path), key),
    send: (path, type, text, key?) => authorised(supertest(url()).post(path), key).type(type).send(text),
    graphql: (query, variables?, key?) => post('/graphql', { query, variables }, key),
  };
}

/** The real server, for the length of a test file. */
export function useServer(settings = {}) {
  let server;
  beforeAll(async () => {
    const url = await freshPostgres();
    server = await startServer({
      host: '127.0.0.1',
      port: 0,
      database: url ? { kind: 'postgres', url } : { kind: 'memory' },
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
