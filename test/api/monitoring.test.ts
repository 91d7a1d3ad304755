import { once } from 'node:events';
import { connect } from 'node:net';
import { secretsHider } from '../../src/platform/monitoring/secrets.js';
import { broadside, broadsideWith, veteranGunners } from '../support/contract.js';
import { until, useProcesses } from '../support/process.js';

const OPERATOR = 'open-sesame';
const SCRAPER = 'let-me-count';
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
const SHOOT = 'mutation ($request: BfgShootRequestInput!) { bfgShoot(request: $request) { status } }';

const { start } = useProcesses();
let server, api, key;

beforeAll(async () => {
  const settings = { LOG_LEVEL: '', OPERATOR_TOKEN: OPERATOR, METRICS_TOKEN: SCRAPER };
  server = await start(settings, [process.execPath, 'dist/src/cli/main.js', 'serve', '--memory']);
  ({ api } = server);
  ({ key } = (await api.post('/v1/clubs', { slug: 'watch', name: 'The Watch' }, OPERATOR).expect(201)).body);
});

const linesOf = (id) => server.logs().filter(({ requestId }) => requestId === id);
const lineOf = (id) => until(() => linesOf(id)[0]);
const idOf = ({ headers }) => headers['x-request-id'];

async function socket() {
  const { hostname, port } = new URL(server.url);
  const opened = connect(Number(port), hostname);
  await once(opened, 'connect');
  return opened;
}

/** Each series by its name and labels. */
async function scrape() {
  const { text } = await api.get('/metrics', SCRAPER).expect('content-type', /^text\/plain; version=0.0.4/);
  const samples = text.split('\n').filter((line) => line && !line.startsWith('#'));
  return new Map(samples.map((line) => /^(\w+(?:\{.*\})?) (\S+)$/.exec(line)).map(([, name, n]) => [name, Number(n)]));
}

describe('the log', () => {
  it('has one JSON line for a request, under the id that its response carries', async () => {
    const id = idOf(await api.post('/v1/clubs/watch/rulesets/winter/versions', veteranGunners, key));
    await lineOf(id);
    expect(linesOf(id)).toEqual([
      {
        level: 'info',
        time: expect.any(Number),
        pid: server.child.pid,
        hostname: expect.any(String),
        requestId: expect.stringMatching(UUID),
        method: 'POST',
        route: '/v1/clubs/:club/rulesets/:name/versions',
        status: 201,
        ms: expect.any(Number),
        msg: 'Request.',
      },
    ]);
  });

  it.each([
    ['a GraphQL ruling', () => api.graphql(SHOOT, { request: broadside }), '/graphql', 200],
    ['a body that is not JSON', () => api.send('/v1/bfg/shoot', 'json', '{'), '/v1/bfg/shoot', 400],
    ['a bad key', () => api.get('/v1/key', 'wrong'), '/v1/key', 401],
    ['an unknown route', () => api.get('/v1/nothing/here/at/all'), 'unknown', 404],
    ['a URL that cannot be read', () => api.get('/v1/clubs/%E0'), 'unknown', 400],
  ])('and for %s', async (_, send, route, status) => {
    expect(await lineOf(idOf(await send()))).toMatchObject({ route, status });
  });

  it("keeps a caller's id, unless it is unfit to log", async () => {
    const idFor = async (sent) => idOf(await api.get('/v1/systems').set('x-request-id', sent));
    expect(await lineOf(await idFor('trace-42'))).toMatchObject({ requestId: 'trace-42' });
    for (const unfit of ['two words', '"}', 'x'.repeat(129), key, `id-${OPERATOR}`]) {
      expect(await idFor(unfit)).toMatch(UUID);
    }
  });

  it('leaves out probes', async () => {
    const probes = await Promise.all(['/health', '/health/live', '/health/ready'].map((path) => api.get(path)));
    await lineOf(idOf(await api.get('/v1/systems')));
    expect(probes.map((probe) => [probe.status, linesOf(idOf(probe))])).toEqual(probes.map(() => [200, []]));
  });

  it('gives 499 to a caller who left', async () => {
    const leaver = await socket();
    const headers = 'content-type: application/json\r\ncontent-length: 9\r\nexpect: 100-continue';
    leaver.write(`POST /v1/bfg/shoot HTTP/1.1\r\nhost: umpire\r\nx-request-id: left\r\n${headers}\r\n\r\n`);
    await once(leaver, 'data');
    leaver.destroy();
    await lineOf('left');
    expect(linesOf('left')).toMatchObject([{ level: 'info', status: 499 }]);
  });

  it('and accounts for each request that was queued behind another when its caller left', async () => {
    const ids = ['first', 'second', 'third'];
    const leaver = await socket();
    const get = (id) =>
      `GET /v1/clubs/watch/export HTTP/1.1\r\nhost: umpire\r\nx-request-id: ${id}\r\nauthorization: Bearer ${key}\r\n\r\n`;
    leaver.end(ids.map(get).join('')).resume();
    for (const id of ids) await lineOf(id);
    expect(ids.map((id) => linesOf(id).length)).toEqual([1, 1, 1]);
  });

  it('holds no key, wherever in a request it was put', async () => {
    for (const secret of [key, OPERATOR, SCRAPER]) {
      await api.get(`/v1/clubs/${secret}?key=${secret}`, secret).set('cookie', secret).set('user-agent', secret);
      await api.get(`/${secret}/%E0`);
      await api.send('/v1/bfg/shoot', 'json', `{ ${secret}`);
      await api.send('/v1/bfg/shoot', `text/${secret}`, secret);
      await api.post('/v1/bfg/shoot', { ...broadside, [secret]: secret });
      await lineOf(idOf(await api.graphql(`query { ${secret} }`, { secret })));
      expect(server.stdout + server.stderr).not.toContain(secret);
    }
  });

  it("has secrets taken out of an error's words", () => {
    const database = { kind: 'postgres', url: 'postgres://user:p%2Fss@localhost/db' };
    const hide = secretsHider({ operatorToken: OPERATOR, metricsToken: SCRAPER, database });
    expect(hide(`${key}, ${OPERATOR}, ${SCRAPER}, p/ss, p%2Fss`)).toBe(Array(5).fill('[secret]').join(', '));
  });
});

describe('the metrics', () => {
  it('are for the holder of METRICS_TOKEN', async () => {
    for (const sent of [undefined, key, OPERATOR]) await api.get('/metrics', sent).expect(401);
  });

  it('count requests by route, and rulings by result over every transport', async () => {
    const before = await scrape();
    await api.post('/v1/bfg/shoot', broadside);
    await api.post('/v1/bfg/shoot', { ...broadside, decisions: [] });
    await api.post('/v1/bfg/shoot', {});
    await api.graphql(SHOOT, { request: broadside });
    const outOfRange = broadsideWith(({ board }) => (board.ships[0].y = 5));
    const rulings = [broadside, outOfRange].map((request) => ({ system: 'bfg', action: 'shoot', request }));
    await api.post('/v1/batch', { rulings }).expect(200);
    const after = await scrape();

    const route = 'method="POST",route="/v1/bfg/shoot"';
    const expected = {
      [`umpire_http_requests_total{${route},status="200"}`]: 2,
      [`umpire_http_requests_total{${route},status="400"}`]: 1,
      [`umpire_http_request_duration_seconds_count{${route}}`]: 3,
      'umpire_rulings_total{system="bfg",action="shoot",status="RESOLVED"}': 3,
      'umpire_rulings_total{system="bfg",action="shoot",status="PENDING"}': 1,
      'umpire_rulings_total{system="bfg",action="shoot",status="ILLEGAL"}': 1,
    };
    const growth = Object.keys(expected).map((name) => [name, after.get(name) - (before.get(name) ?? 0)]);
    expect(Object.fromEntries(growth)).toEqual(expected);
    expect(after.get('umpire_database_up')).toBe(1);
    expect(after.get('process_resident_memory_bytes')).toBeGreaterThan(0);
  });

  it('gain no series from the names that callers send', async () => {
    async function seriesAfter(name) {
      await api.post('/v1/clubs', { slug: name, name }, OPERATOR).expect(201);
      for (const path of [
        `/${name}`,
        `/v1/${name}/rules`,
        `/v1/clubs/${name}?${name}`,
        `/docs/${name}`,
        `/${name}%E0`,
      ]) {
        await api.get(path);
      }
      await api.post(`/v1/bfg/${name}`, broadside);
      await api.post('/v1/bfg/shoot', { ...broadside, ruleset: `${name}/${name}` });
      await api.post('/v1/batch', { rulings: [{ system: 'bfg', action: name, request: broadside }] });
      await api.graphql(`query ${name} { systems { id } }`);
      return [...(await scrape()).keys()].filter((series) => series.startsWith('umpire_'));
    }
    const first = await seriesAfter('alpha');
    expect(await seriesAfter('beta')).toEqual(first);
    expect(first.join()).not.toContain('alpha');
  });
});

it('a reader of the log who stalls holds up neither a ruling nor the stop', async () => {
  server.child.stdout.pause();
  // About 400 KB of lines, which is more than a pipe holds.
  const flood = await socket();
  const get = (more) => `GET /v1/key HTTP/1.1\r\nhost: umpire\r\nx-request-id: ${'x'.repeat(128)}\r\n${more}\r\n`;
  flood.resume().write(get('').repeat(1500) + get('connection: close\r\n'));
  await once(flood, 'close');
  expect((await api.post('/v1/bfg/shoot', broadside)).body.status).toBe('RESOLVED');
  server.child.kill('SIGTERM');
  await until(() => server.child.exitCode !== null).finally(() => server.child.stdout.resume());
  expect(server.child.exitCode).toBe(0);
});
