import { getIntrospectionQuery } from 'graphql';
import { ORDERLY, powderKeg } from '../../bench/crowds.js';
import { LIMITS } from '../../src/engine/limits.js';
import { totalWork } from '../../src/engine/work.js';
import { broadside, broadsideWith } from '../support/contract.js';
import { useServer } from '../support/server.js';
import { documentOf, over, TRANSPORTS } from '../support/transports.js';
import { expectNamed, expectRefusal, times } from './support.js';

const api = useServer();
const entry = (request, system = 'bfg') => ({ system, action: 'shoot', request });
const refusalOf = ({ error }) => ({ status: error.status, body: error });

describe.each(TRANSPORTS)('a batch over %s', (transport) => {
  const { call, ok } = over(transport, api);
  const resultsOf = async (rulings) => (await ok('batch', { request: { rulings } })).results;

  it('gives each entry what its own route gives', async () => {
    const rulings = [
      entry(broadside),
      entry(broadsideWith(({ board }) => (board.ships[0].profile = 'murdr'))),
      entry({ ...broadside, ruleset: 'no/such' }),
      entry(ORDERLY['ninth-age'].shoot(2), 'ninth-age'),
    ];
    const results = await resultsOf(rulings);
    expect(results.map(({ error }) => error?.status)).toEqual([undefined, 400, 404, undefined]);
    for (const [index, { system, request }] of rulings.entries()) {
      const { response, error } = results[index];
      expect(response ?? error).toEqual((await api.post(`/v1/${system}/shoot`, request)).body);
    }
  });

  it('is ruled on at the limit of its size, and refused past it', async () => {
    const { most } = LIMITS.batch;
    const results = await resultsOf(times(most, () => entry(broadside)));
    expect(results.map(({ response }) => response.status)).toEqual(times(most, () => 'RESOLVED'));
    const refused = await call('batch', { request: { rulings: times(most + 1, () => entry(broadside)) } });
    expectRefusal(refused, LIMITS.batch, 'INVALID_REQUEST', '/rulings');
  });
});

it('a batch of the heaviest rulings lets other requests in, and stops once its work is spent', async () => {
  const allowed = LIMITS.requestWork.most / LIMITS.work.most;
  const rulings = [...times(allowed, () => entry(powderKeg(500, 6))), entry(broadside)];
  // The server shares this thread, so a timer sees the count of work only where the batch lets go of it.
  const seen = new Set();
  const timer = setInterval(() => seen.add(totalWork()), 1);
  const { results } = (await api.post('/v1/batch', { rulings })).body;
  clearInterval(timer);
  expect(seen.size).toBeGreaterThanOrEqual(allowed - 1);
  for (const result of results.slice(0, -1)) expectRefusal(refusalOf(result), LIMITS.work, 'LIMIT_EXCEEDED');
  expectRefusal(refusalOf(results.at(-1)), LIMITS.requestWork, 'LIMIT_EXCEEDED');
});

it('a preview of heavy records stops when its work is spent, and its cursor goes on from there', async () => {
  const club = await over('REST', api).newClub();
  const records = [];
  for (let count = 0; count < 3; count++)
    records.unshift((await club.shoot({ ...powderKeg(100, 0.5), record: true })).recordId);
  const document = documentOf({ sharp: { modify: [{ roll: 'lance-hit', bonus: 1 }] } });
  const first = await club.ok('previewRuleset', { document, odds: 0 });
  expect(first.recorded.run).toBeLessThan(3);
  const second = await club.ok('previewRuleset', { document, odds: 0, cursor: first.nextCursor });
  expect([...first.changes, ...second.changes].flatMap(({ recordId }) => recordId ?? [])).toEqual(records);
  expect(second.nextCursor).toBeUndefined();
});

describe('a GraphQL document', () => {
  const messageOf = async (query, variables?) => (await api.graphql(query, variables)).body.errors?.[0].message;

  it('may not repeat one large variable into a huge response', async () => {
    const request = ORDERLY.bfg.shoot(210);
    for (const ship of request.board.ships) ship.meta = 'm'.repeat(4000);
    const copies = (count) =>
      `mutation ($request: BfgShootRequestInput!) { ${times(count, (at) => `a${at}: bfgShoot(request: $request) { status }`)} }`;
    // Each result holds a board of 0.83 MiB twice, so the fifth passes 8 MiB.
    expect(await messageOf(copies(5), { request })).toBeUndefined();
    expectNamed(await messageOf(copies(6), { request }), LIMITS.requestMib);
  });

  const typeOf = (depth) => (depth === 1 ? 'name' : `ofType { ${typeOf(depth - 1)} }`);
  /** Each operation costs 1 for each of its two fields. */
  const costing = (cost) =>
    `query main { ${times(4, (at) => `a${at}: __schema { __typename }`)} ${cost % 2 ? '__typename' : ''} } ` +
    times(Math.floor((cost - 4 * 4001) / 2), (at) => `query q${at} { systems { id } }`).join(' ');
  /** All but the list's zeros comes to 16 tokens. */
  const ofTokens = (count) =>
    `query main { __typename } query other { systems(locale: [${times(count - 16, () => 0)}]) }`;

  it.each([
    ['graphqlDepth', (depth) => `query main { __type(name: "Query") { ${typeOf(depth - 1)} } }`],
    ['graphqlAliases', (count) => `query main { ${times(count, (at) => `a${at}: systems { id }`)} }`],
    ['graphqlCopies', (count) => `query main { systems { ${times(count, (at) => `a${at}: id`)} } }`],
    ['graphqlLines', (count) => `${'\n'.repeat(count - 1)}query main { __typename }`],
    ['graphqlCost', costing],
  ])('is answered at the limit of %s, and refused past it', async (name, make) => {
    const send = (count) => api.post('/graphql', { query: make(count), operationName: 'main' });
    expect((await send(LIMITS[name].most)).body.errors).toBeUndefined();
    const { status, body } = await send(LIMITS[name].most + 1);
    expectRefusal({ status, body: body.errors[0].extensions }, LIMITS[name], 'GRAPHQL_VALIDATION_FAILED');
  });

  it('is parsed at the limit of tokens, and not past it', async () => {
    const { most } = LIMITS.graphqlTokens;
    expect((await api.graphql(ofTokens(most))).body.errors[0].extensions.code).toBe('GRAPHQL_VALIDATION_FAILED');
    expectNamed(await messageOf(ofTokens(most + 1)), LIMITS.graphqlTokens);
  });

  it('names the limit when it is too deep even to parse', async () => {
    expectNamed(await messageOf('{a'.repeat(16_000) + '}'.repeat(16_000)), LIMITS.graphqlDepth);
  });

  it('pays for fragments as if they were written out', async () => {
    const doubling = times(40, (at) => `fragment f${at} on Query { ...f${at + 1} ...f${at + 1} }`).join(' ');
    expectNamed(await messageOf(`{ ...f0 } ${doubling} fragment f40 on Query { __typename }`), LIMITS.graphqlCost);
  });

  it('may be the introspection that tools send', async () => {
    expect(await messageOf(getIntrospectionQuery())).toBeUndefined();
  });
});
