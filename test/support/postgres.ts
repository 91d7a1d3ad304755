import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { until } from './process.js';

/** For what PGlite cannot show. `npm run test:postgres` runs these. */
export const onPostgres = process.env.TEST_DATABASE_URL ? describe : describe.skip;

export async function connectTo(url) {
  const client = new pg.Client(url);
  await client.on('error', () => undefined).connect();
  return client;
}

export async function sql(url, query) {
  const client = await connectTo(url);
  return (await client.query(query).finally(() => client.end())).rows;
}

/** A new database in the cluster that TEST_DATABASE_URL names, if it names one. */
export async function freshPostgres() {
  if (!process.env.TEST_DATABASE_URL) return undefined;
  const url = new URL(process.env.TEST_DATABASE_URL);
  const name = `umpire_${randomUUID().replaceAll('-', '')}`;
  await sql(url.href, `CREATE DATABASE ${name}`);
  url.pathname = name;
  return url.href;
}

/** Leaves a statement uncommitted, so that whoever needs its locks waits until `release`. */
export async function holdUp(url, statement) {
  const client = await connectTo(url);
  await client.query(`BEGIN; ${statement}`);
  const waiters = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
  return {
    waitedOnBy: (count) => until(async () => (await sql(url, waiters)).length === count),
    release: () => client.end(),
  };
}

/** PostgreSQL refuses to run as root. */
function owner() {
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  return process.getuid() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : {};
}

/** A cluster that a test may stop and start. It listens only on a socket in its own directory. */
export function ownCluster() {
  const home = mkdtempSync(join(tmpdir(), 'umpire-pg-'));
  const options = { ...owner(), cwd: home, stdio: 'ignore' };
  if (options.uid) chownSync(home, options.uid, options.gid);
  const program = (name) => join(process.env.PGBIN ?? '', name);
  execFileSync(program('initdb'), '-D data -A trust -U postgres -E UTF8 --locale=C --no-sync'.split(' '), options);
  const url = `postgres://postgres@/postgres?host=${home}&port=5432`;
  let server;

  async function start() {
    const settings = '-D data -F -p 5432 --listen_addresses= --max_prepared_transactions=1'.split(' ');
    server = spawn(program('postgres'), [...settings, '-k', home], options);
    await until(() => sql(url, 'SELECT 1').catch(() => false));
  }

  /** SIGINT is a shutdown, and SIGQUIT a crash. */
  async function stop(signal) {
    if (server?.kill(signal)) await once(server, 'exit');
  }

  async function remove() {
    await stop('SIGQUIT');
    rmSync(home, { recursive: true, force: true });
  }

  return { url, socket: join(home, '.s.PGSQL.5432'), start, stop, remove };
}
