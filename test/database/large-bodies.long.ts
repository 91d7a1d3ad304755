import { randomUUID } from 'node:crypto';
import { request as httpRequest } from 'node:http';
import { readConfig } from '../../src/platform/config.js';
import { broadsideUnder } from '../support/contract.js';
import { useServer } from '../support/server.js';
import { documentOf, over, problem, TRANSPORTS } from '../support/transports.js';

const MIB = 2 ** 20;
const OPERATOR = 'sesame';
const open = useServer();
const operated = useServer({
  operatorToken: OPERATOR,
  exportLimitMib: readConfig({ EXPORT_LIMIT_MIB: '2' }).exportLimitMib,
});

/** Sends no more than it takes to pass the limit, and never ends the body, so the refusal cannot wait for the rest. */
function refusalOf(api, path, bytes, chunked, key?) {
  const headers = {
    'content-type': 'application/json',
    ...(!chunked && { 'content-length': bytes }),
    ...(key && { authorization: `Bearer ${key}` }),
  };
  return new Promise((resolve, fail) => {
    const request = httpRequest(api.url() + path, { method: 'POST', headers, agent: false }, async (response) => {
      const { code, detail } = JSON.parse(Buffer.concat(await response.toArray()).toString());
      request.destroy();
      resolve([response.statusCode, code, /at most (\d+) MiB/.exec(detail)?.[1]]);
    });
    request.on('error', fail).write(' '.repeat(chunked ? bytes : 1));
  });
}

describe.each([false, true])('a body (chunked: %s) is cut off', (chunked) => {
  it.each([
    ['/graphql', 1, 'anyone, with open sign-up', open, undefined],
    ['/graphql', 1, 'the operator', operated, OPERATOR],
    ['/v1/bfg/shoot', 1, 'the operator', operated, OPERATOR],
    ['/graphql?import=true', 1, 'a stranger', operated, undefined],
    ['/v1/clubs/import', 1, 'a stranger', operated, 'a-guess'],
    ['/graphql?import=true', 2, 'the operator', operated, OPERATOR],
    ['/v1/clubs/import', 2, 'the operator', operated, OPERATOR],
    ['/v1/clubs/import', 32, 'anyone, by default', open, undefined],
  ])('at %s after %i MiB for %s', async (path, mib, _who, api, key) => {
    expect(await refusalOf(api, path, mib * MIB + 1, chunked, key)).toEqual([413, 'BODY_TOO_LARGE', String(mib)]);
  });
});

it('a GraphQL request that announces an import may hold nothing else', async () => {
  const { body } = await open.post('/graphql?import=true', { query: '{ systems { id } }' }).expect(400);
  expect(body.detail).toContain('one importClub and nothing else');
});

it.each(TRANSPORTS)(
  'over %s, an export past the limit is refused with the setting that raises it',
  async (transport) => {
    const club = await over(transport, operated).newClub({ slug: transport.toLowerCase() }, OPERATOR);
    const rules = Array.from({ length: 200 }, (_, index) => [`r${index}`, { description: 'x'.repeat(4000) }]);
    const publish = () => club.publish(documentOf(Object.fromEntries(rules)));
    await publish();
    await publish();
    expect((await club.ok('exportClub')).versions).toHaveLength(2);
    await publish();
    const refusal = await club.call('exportClub');
    expect(refusal).toMatchObject(problem(409, 'EXPORT_TOO_LARGE'));
    expect(refusal.body.errors[0].message).toMatch(/2 MiB.*EXPORT_LIMIT_MIB/);
  },
);

it('a log that fills most of the limit comes in, and goes out again', async () => {
  const [here, there] = [over('REST', open), over('REST', operated)];
  const club = await here.newClub();
  await club.shoot({ ...broadsideUnder('base'), record: true, game: 'final' });
  const archive = await club.ok('exportClub');
  const length = Math.floor((0.9 * 2 * MIB) / JSON.stringify(archive.rulings[0]).length);
  const rulings = Array.from({ length }, () => ({ ...archive.rulings[0], id: randomUUID() }));
  const { key } = await there.ok('importClub', { export: { ...archive, rulings } }, OPERATOR);
  expect((await there.ok('exportClub', { club: club.slug }, key)).rulings).toHaveLength(length);
});
