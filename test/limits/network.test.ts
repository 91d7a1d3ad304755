import supertest from 'supertest';
import { readConfig } from '../../src/platform/config.js';
import { broadside } from '../support/contract.js';
import { useServer } from '../support/server.js';
import { times } from './support.js';

const RATE = 5;
const ORIGIN = 'https://club.example';

const settingsOf = (environment) => {
  const { rateLimit, corsOrigins, trustProxy } = readConfig(environment);
  return { rateLimit, corsOrigins, trustProxy };
};
const proxied = useServer(settingsOf({ RATE_LIMIT: `${RATE}`, TRUST_PROXY: 'loopback', CORS_ORIGINS: `${ORIGIN}/` }));
const direct = useServer(settingsOf({ RATE_LIMIT: `${RATE}` }));

/** Each test is a caller of its own, by the address that the proxy reports. */
let callers = 0;
const newAddress = () => `198.51.100.${++callers}`;
const from = (address, request) => request.set('x-forwarded-for', address);

async function statusesOf(count, send) {
  const statuses = [];
  for (let at = 0; at < count; at++) statuses.push((await send(at)).status);
  return statuses;
}
const LAST_REFUSED = [...times(RATE, () => 200), 429];

describe('the rate', () => {
  it('is refused just past the limit, by name, for that address alone, and until the minute is over', async () => {
    const address = newAddress();
    const send = () => from(address, proxied.get('/v1/systems'));
    expect(await statusesOf(RATE + 1, send)).toEqual(LAST_REFUSED);
    const { body, headers } = await send();
    expect(body).toMatchObject({ code: 'RATE_LIMITED', detail: expect.stringContaining('5 requests a minute') });
    await from(newAddress(), proxied.get('/v1/systems')).expect(200);
    await from(address, proxied.get('/health')).expect(200);

    const later = performance.now() + 1000 * Number(headers['retry-after']);
    const clock = jest.spyOn(performance, 'now').mockReturnValue(later);
    try {
      await send().expect(200);
    } finally {
      clock.mockRestore();
    }
  });

  it('follows a key from address to address, and gives a made-up key nothing', async () => {
    const { key } = (await from(newAddress(), proxied.post('/v1/clubs', { slug: 'keen', name: 'Keen' }))).body;
    // The first use of a key may count against its address, while the key is being looked up.
    const statuses = await statusesOf(RATE + 2, () => from(newAddress(), proxied.get('/v1/clubs/keen', key)));
    expect([statuses.slice(0, RATE), statuses.at(-1)]).toEqual([times(RATE, () => 200), 429]);
    const address = newAddress();
    expect(await statusesOf(RATE + 1, (at) => from(address, proxied.get('/v1/systems', `guess-${at}`)))).toEqual(
      LAST_REFUSED,
    );
  });

  it('is shared by an IPv6 network', async () => {
    expect(await statusesOf(RATE + 1, (at) => from(`2001:db8::${at + 1}`, proxied.get('/v1/systems')))).toEqual(
      LAST_REFUSED,
    );
  });

  it('counts each ruling of a batch', async () => {
    const rulings = times(RATE + 1, () => ({ system: 'bfg', action: 'shoot', request: broadside }));
    const { body } = await from(newAddress(), proxied.post('/v1/batch', { rulings })).expect(200);
    expect(body.results.map(({ error }) => error?.status ?? 200)).toEqual(LAST_REFUSED);
  });

  it.each([
    ['mutation ($request: BfgShootRequestInput!)', 'bfgShoot(request: $request) { status }'],
    ['query ($request: BfgShootRequestInput!)', 'bfgShootPicture(request: $request) { status }'],
    ['query', 'rolls(system: "bfg") { id }'],
  ])('counts each field of a GraphQL %s { %s }', async (head, field) => {
    const errorsOf = async (count) => {
      const query = `${head} { ${times(count, (at) => `a${at}: ${field}`)} }`;
      const { body } = await from(newAddress(), proxied.graphql(query, { request: broadside }));
      return body.errors?.map(({ path, extensions }) => [path[0], extensions.code]);
    };
    expect(await errorsOf(RATE)).toBeUndefined();
    expect(await errorsOf(RATE + 1)).toEqual([[`a${RATE}`, 'RATE_LIMITED']]);
  });
});

it('by default, no other origin is let in and no forwarded address is believed', async () => {
  const send = () => from(newAddress(), direct.get('/v1/systems').set('origin', ORIGIN));
  expect(await statusesOf(RATE + 1, send)).toEqual(LAST_REFUSED);
  expect((await send()).headers).not.toHaveProperty('access-control-allow-origin');
});

describe('a page', () => {
  const preflight = (origin) =>
    supertest(proxied.url())
      .options('/v1/bfg/shoot')
      .set({ origin, 'access-control-request-method': 'POST', 'access-control-request-headers': 'authorization' });

  it('of a listed origin may send a key, and one of another origin may not call', async () => {
    const { headers } = await preflight(ORIGIN).expect(204);
    expect(headers).toMatchObject({
      'access-control-allow-origin': ORIGIN,
      'access-control-allow-headers': 'authorization',
    });
    expect(headers).not.toHaveProperty('access-control-allow-credentials');
    expect((await preflight('https://other.example')).headers).not.toHaveProperty('access-control-allow-origin');
  });

  it('can read that it is past the rate', async () => {
    const address = newAddress();
    const send = () => from(address, proxied.get('/v1/systems').set('origin', ORIGIN));
    await statusesOf(RATE, send);
    await send()
      .expect(429)
      .expect('access-control-allow-origin', ORIGIN)
      .expect('access-control-expose-headers', /retry-after/);
  });
});

it.each([
  [{}, { rateLimit: 12_000, trustProxy: false }],
  [
    { RATE_LIMIT: '0', CORS_ORIGINS: '*', TRUST_PROXY: 'true' },
    { rateLimit: 0, corsOrigins: '*', trustProxy: true },
  ],
  [{ TRUST_PROXY: '10.0.0.0/8, ::1' }, { rateLimit: 12_000, trustProxy: ['10.0.0.0/8', '::1'] }],
])('%j is read', (environment, settings) => {
  expect(settingsOf(environment)).toEqual(settings);
});

it.each([
  ['RATE_LIMIT', '-1'],
  ['CORS_ORIGINS', 'club.example'],
  ['TRUST_PROXY', '10.0.0.0/33'],
])('%s=%s stops the start, with its name', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} must be`));
});
