/** One server, never restarted, while its database fails in one way after another. */
import { broadside, broadsideUnder, veteranGunners } from '../support/contract.js';
import { holdUp, onPostgres, ownCluster, sql } from '../support/postgres.js';
import { until, useProcesses } from '../support/process.js';
import { relayTo } from '../support/relay.js';
import { over, problem, specsOf, TRANSPORTS } from '../support/transports.js';

const OPERATOR = 'open-sesame';
const PASSWORD = 'swordfish';
const SETTINGS = { OPERATOR_TOKEN: OPERATOR, DATABASE_TIMEOUT_SECONDS: '1', RATE_LIMIT: '100000', LOG_LEVEL: 'debug' };
const VERSIONS = '/v1/clubs/watch/rulesets/winter/versions';
const UNAVAILABLE = problem(503, 'DATABASE_UNAVAILABLE');
const LOCK_CLUB = `SELECT FROM clubs WHERE slug = 'watch' FOR UPDATE`;
const UUID = '00000000-0000-4000-8000-000000000000';

const { start, directory } = useProcesses();
let server;
let key = `umpire_${'k'.repeat(43)}`;
const api = { url: () => server.url };

const publish = () => server.api.post(VERSIONS, veteranGunners, key);
const becomes = (status) => until(async () => (await server.api.get('/health/ready')).status === status);
const gauge = async () => /^umpire_database_up (.*)$/m.exec((await server.api.get('/metrics')).text)[1];

/** A call of every operation that is about a club, and of every kind of ruling that is. */
function callsThatNeedIt() {
  const { REST, GraphQL } = specsOf(api);
  const samples = {
    club: 'watch',
    name: 'winter',
    version: 1,
    from: '1',
    id: UUID,
    document: veteranGunners,
    changes: { name: 'Renamed' },
    key: { name: 'New', role: 'APP' },
  };
  const ofClubs = [...REST]
    .filter(([, route]) => !['ANYONE', 'RULING', 'SIGN_UP'].includes(route['x-access']))
    .map(([name]) => {
      const required = GraphQL.get(name).args.filter(({ type }) => String(type).endsWith('!'));
      const args = Object.fromEntries(required.map((arg) => [arg.name, samples[arg.name]]));
      return [name, args, name === 'reissueOwnerKey' ? OPERATOR : key];
    });
  expect(ofClubs.length).toBeGreaterThan(20);
  return [
    ...ofClubs,
    ['createClub', { club: { slug: 'late', name: 'Late' } }, OPERATOR],
    ['publicRulesets', { system: 'bfg' }],
    ['bfgShoot', { request: broadsideUnder('watch/winter@1') }, key],
    ['bfgShoot', { request: broadsideUnder('familiar-faces/bfg') }],
    ['bfgShoot', { request: { ...broadside, record: true } }, key],
    ['bfgShootOdds', { request: { ...broadsideUnder('watch/winter@1'), dice: undefined } }, key],
    ['bfgShootPicture', { request: broadsideUnder('watch/winter@1') }, key],
  ];
}

async function expectBaseRulings() {
  for (const { ok } of TRANSPORTS.map((transport) => over(transport, api))) {
    for (const sent of [undefined, key]) {
      expect((await ok('bfgShoot', { request: broadside }, sent)).board.ships[1].damage).toBe(2);
    }
  }
}

async function expectDown() {
  await becomes(503);
  await server.api.get('/health').expect(503);
  await server.api.get('/health/live').expect(200);
  expect(await gauge()).toBe('0');
  await expectBaseRulings();
  for (const transport of TRANSPORTS) {
    const { call, ok } = over(transport, api);
    for (const [name, args, sent] of callsThatNeedIt()) {
      const { status, body, response } = await call(name, args, sent);
      const answer = { transport, name, status, body, wait: response.headers['retry-after'] };
      expect(answer).toMatchObject({ transport, name, ...UNAVAILABLE, wait: '1' });
    }
    const requests = [broadside, broadsideUnder('watch/winter@1')];
    const rulings = requests.map((request) => ({ system: 'bfg', action: 'shoot', request }));
    expect((await ok('batch', { request: { rulings } }, key)).results).toMatchObject([
      { response: { status: 'RESOLVED' } },
      { error: { status: 503, code: 'DATABASE_UNAVAILABLE' } },
    ]);
    await ok('systems');
    await ok('bfgShootPicture', { request: broadside }, key);
    await ok('bfgShootOdds', { request: { ...broadside, dice: undefined } }, key);
  }
}

async function expectUp() {
  await becomes(200);
  expect(await gauge()).toBe('1');
  // As many at once as the pool has connections, so that a dead one would be found.
  const published = await Promise.all(Array.from({ length: 10 }, () => publish().expect(201)));
  for (const transport of TRANSPORTS) {
    const request = { ...broadsideUnder(published[0].body.ref), record: true };
    expect((await over(transport, api).ok('bfgShoot', { request }, key)).board.ships[1].damage).toBe(3);
  }
}

function expectNoFaultOrSecretLogged() {
  expect(server.stderr).toBe('');
  expect(server.logs().filter(({ err, status }) => err || status === 500)).toEqual([]);
  for (const secret of [key, OPERATOR, PASSWORD]) expect(server.stdout).not.toContain(secret);
}

it('a server whose database was never there rules under the base rules, says why, and stops cleanly', async () => {
  server = await start({ ...SETTINGS, DATABASE_URL: `postgres://user:${PASSWORD}@/db?host=${directory('empty')}` });
  await expectDown();
  expect(await server.stop('SIGTERM')).toBe(0);
  expect(server.logs()[0]).toMatchObject({ level: 'error', reason: expect.stringContaining('ENOENT') });
  expectNoFaultOrSecretLogged();
});

onPostgres('with PostgreSQL', () => {
  let cluster, relay;
  const urlOf = (user, database) => `postgres://${user}:${PASSWORD}@127.0.0.1:${relay.port}/${database}`;
  const latest = async () => (await sql(cluster.url, `SELECT max(version) FROM ruleset_versions`))[0].max;

  beforeAll(async () => {
    cluster = ownCluster();
    relay = await relayTo(cluster.socket);
    server = await start({ ...SETTINGS, DATABASE_URL: urlOf('postgres', 'postgres') });
  });

  afterAll(async () => {
    relay.close();
    await cluster.remove();
  });

  it('started after the server, it is migrated and used', async () => {
    await server.api.get('/health/ready').expect(503);
    await cluster.start();
    await becomes(200);
    await server.api.get('/v1/clubs/familiar-faces/rulesets/bfg/versions/1').expect(200);
    ({ key } = (await server.api.post('/v1/clubs', { slug: 'watch', name: 'The Watch' }, OPERATOR).expect(201)).body);
    await expectUp();
  });

  it.each([
    ['stopped', 'SIGINT'],
    ['crashed', 'SIGQUIT'],
  ])('%s in the middle of a transaction, it costs only what needs it, until it is back', async (_, signal) => {
    const before = await latest();
    // A prepared transaction keeps its lock through the shutdown, whichever connection is ended first.
    const gate = await holdUp(cluster.url, `${LOCK_CLUB}; PREPARE TRANSACTION 'gate'`);
    const caught = publish().then((answer) => answer);
    await gate.waitedOnBy(1);
    await cluster.stop(signal);
    expect(await caught).toMatchObject(UNAVAILABLE);
    await expectDown();
    await cluster.start();
    await sql(cluster.url, `ROLLBACK PREPARED 'gate'`);
    expect(await latest()).toBe(before);
    await expectUp();
  });

  it('hung, it holds up no base ruling, and the requests that wait on it are refused', async () => {
    relay.hang();
    // More than the pool has connections, so that some are queueing for one.
    const caught = Promise.all(Array.from({ length: 25 }, publish));
    await expectBaseRulings();
    for (const answer of await caught) expect(answer).toMatchObject(UNAVAILABLE);
    await expectDown();
    relay.resume();
    await expectUp();
  });

  it('a commit whose answer is lost gets 503, and sending it again publishes nothing more', async () => {
    const before = await latest();
    const attempt = () => publish().set('idempotency-key', 'lost');
    relay.loseAnswerTo('COMMIT');
    expect(await attempt()).toMatchObject(UNAVAILABLE);
    await becomes(200);
    expect((await attempt()).body.version).toBe(before + 1);
    expect(await latest()).toBe(before + 1);
  });

  it('a lock that is never released gets 503', async () => {
    const gate = await holdUp(cluster.url, LOCK_CLUB);
    expect(await publish()).toMatchObject(UNAVAILABLE);
    await gate.release();
    await expectUp();
  });

  it('a standby that is read-only refuses writing, and is written to again once it is not', async () => {
    const setReadOnly = async (value) => {
      await sql(cluster.url, `ALTER SYSTEM SET default_transaction_read_only = ${value}`);
      await sql(cluster.url, 'SELECT pg_reload_conf()');
    };
    await setReadOnly('on');
    await until(async () => (await publish()).status === 503);
    await server.api.get(`${VERSIONS}/1`, key).expect(200);
    await setReadOnly('off');
    await until(async () => (await publish()).status === 201);
  });

  it('a database that does not exist is no outage, and stops the server with one line', async () => {
    expect(await start({ DATABASE_URL: urlOf('postgres', 'misspelt') })).toMatchObject({
      code: 1,
      stderr: 'The database at DATABASE_URL cannot be used: database "misspelt" does not exist\n',
    });
  });

  it('hung, it does not keep the server from stopping', async () => {
    await expectUp();
    relay.hang();
    expect(await server.stop('SIGTERM')).toBe(0);
  });

  it('the log tells of the outages, and holds no fault or secret', () => {
    const told = server.logs().map(({ msg }) => msg);
    expect(told).toEqual(expect.arrayContaining(['The database is down.', 'The database is up.']));
    expectNoFaultOrSecretLogged();
  });
});
