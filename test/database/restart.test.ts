/** One database, embedded or PostgreSQL, through a run of servers that are stopped and killed. */
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { connect } from 'node:net';
import { json, text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { broadside, broadsideUnder, veteranGunners } from '../support/contract.js';
import { freshPostgres, holdUp } from '../support/postgres.js';
import { until, useProcesses } from '../support/process.js';

const VERSIONS = '/v1/clubs/watch/rulesets/winter/versions';
const SHIPPED = '/v1/clubs/familiar-faces/rulesets/bfg/versions';
const { launch, start, directory } = useProcesses();
let settings, server, key, shipped;

/** Kills a server in the middle of making its database. */
async function killFirstStart() {
  const gate = settings.DATABASE_URL && (await holdUp(settings.DATABASE_URL, 'CREATE TABLE ruleset_versions ()'));
  const first = launch(settings);
  const files = async () => readdirSync(settings.DATA_DIR, { recursive: true });
  if (gate) await gate.waitedOnBy(1);
  else await until(async () => (await files().catch(() => [])).length > 20);
  await first.stop('SIGKILL');
  if (gate) await gate.release();
}

beforeAll(async () => {
  settings = { DATA_DIR: directory('data'), DATABASE_URL: (await freshPostgres()) ?? '', LOG_LEVEL: 'info' };
  await killFirstStart();
  server = await start(settings);
  expect(server.stderr).toBe('');
  ({ key } = (await server.api.post('/v1/clubs', { slug: 'watch', name: 'The Watch' }).expect(201)).body);
  shipped = (await server.api.get(`${SHIPPED}/1`).expect(200)).body;
});

/** A request that the server has begun, and whose body `finish` sends. */
async function begin(path, body) {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${key}`, expect: '100-continue' };
  const sending = request(server.url + path, { method: 'POST', headers, agent: new Agent({ keepAlive: true }) });
  await once(sending, 'continue');
  return async function finish() {
    const [response] = await once(sending.end(JSON.stringify(body)), 'response');
    return { status: response.statusCode, body: await json(response) };
  };
}

/** Asks for more than the network can hold, and reads none of it until `finish`. */
async function beginDownloads(count) {
  const { hostname, port } = new URL(server.url);
  const socket = connect(Number(port), hostname);
  socket.write('GET /openapi.json HTTP/1.1\r\nhost: umpire\r\n\r\n'.repeat(count));
  await once(socket, 'readable');
  return async function finish() {
    const responses = (await text(socket)).split('HTTP/1.1 200 OK').slice(1);
    return responses.map((response) => JSON.parse(response.slice(response.indexOf('{'))).info.title);
  };
}

it('`kill -9` during publishing loses no acknowledged version, and a retry makes no second one', async () => {
  const acknowledged = new Map();
  const publish = async (title) => {
    const document = { ...veteranGunners, title };
    const { status, body } = await server.api.post(VERSIONS, document, key).set('idempotency-key', title);
    expect([status, acknowledged.has(body.version)]).toEqual([201, false]);
    acknowledged.set(body.version, { hash: body.hash, document });
  };
  let sent = 0;

  for (const delay of [0, 7]) {
    const enough = acknowledged.size + 12;
    const victim = server;
    let killed;
    const unanswered = await Promise.all(
      [1, 2, 3, 4].map(async () => {
        for (;;) {
          const title = `edition-${++sent}`;
          const failure = await publish(title).catch((error) => error);
          if (/^(ECONN|EPIPE)/.test(failure?.code)) return title;
          if (failure) throw failure;
          // With no delay, the signal follows an acknowledgement as closely as it can.
          const kill = () => victim.stop('SIGKILL');
          if (acknowledged.size >= enough) killed ??= delay ? sleep(delay).then(kill) : kill();
        }
      }),
    );
    await killed;
    server = await start(settings);
    for (const title of unanswered) await publish(title);
  }

  expect(acknowledged.size).toBe(sent);
  for (let version = 1; version <= sent; version++) {
    expect((await server.api.get(`${VERSIONS}/${version}`, key)).body).toMatchObject(acknowledged.get(version));
  }
  await server.api.get(`${VERSIONS}/${sent + 1}`, key).expect(404);
});

it.each([
  ['the server', ['npm', 'start', '--ignore-scripts']],
  ['`npm start`', undefined],
])('SIGTERM to %s finishes the requests in flight, takes no more, and exits with 0', async (_, nextCommand) => {
  const query = 'mutation ($request: BfgShootRequestInput!) { bfgShoot(request: $request) { recordId } }';
  const inFlight = [
    await begin(VERSIONS, veteranGunners),
    await begin('/v1/bfg/shoot', broadside),
    await begin('/graphql', { query, variables: { request: { ...broadside, record: true } } }),
    await beginDownloads(20),
  ];
  // It leaves an idle connection, which must not hold the server.
  await (
    await begin('/v1/bfg/shoot', broadside)
  )();

  const exited = server.stop('SIGTERM');
  await until(() => server.logs().some(({ msg }) => msg === 'Stopping.'));
  server.child.kill('SIGTERM');
  await expect(server.api.get('/health/live')).rejects.toMatchObject({ code: 'ECONNREFUSED' });
  const [published, ruled, recorded, downloads] = await Promise.all(inFlight.map((finish) => finish()));
  expect([published.status, ruled.body.status, recorded.status]).toEqual([201, 'RESOLVED', 200]);
  expect(downloads).toEqual(Array(20).fill('Umpire'));
  expect(await exited).toBe(0);
  expect(server.logs().filter(({ level }) => level !== 'info')).toEqual([]);
  expect(server.logs().filter(({ route }) => route === '/graphql')).toMatchObject([{ status: 200 }]);

  server = await start(settings, nextCommand);
  const { board } = (await server.api.post('/v1/bfg/shoot', broadsideUnder(published.body.ref), key).expect(200)).body;
  expect(board.ships[1].damage).toBe(3);
  await server.api.get(`/v1/clubs/watch/rulings/${recorded.body.data.bfgShoot.recordId}`, key).expect(200);
});

it('no restart changes a shipped ruleset', async () => {
  expect((await server.api.get(`${SHIPPED}/1`)).body).toEqual(shipped);
  await server.api.get(`${SHIPPED}/2`).expect(404);
});
