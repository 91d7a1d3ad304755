import { DataSource } from 'typeorm';
import { broadside, broadsideUnder, veteranGunners } from '../support/contract.js';
import { useServer } from '../support/server.js';
import { over, problem, TRANSPORTS } from '../support/transports.js';

const OPERATOR = 'sesame';
const api = useServer({ operatorToken: OPERATOR });

it('a key counts with or without `Bearer`, and a header that holds none is no key', async () => {
  const { key } = await over('REST', api).newClub({}, OPERATOR);
  const codeWith = async (header) => (await api.get('/v1/key').set('authorization', header)).body.code ?? 'OK';
  const headers = [`bearer  ${key}`, key, `${key}x`, 'Bearer', 'Basic dXNlcg=='];
  expect(await Promise.all(headers.map(codeWith))).toEqual(['OK', 'OK', 'KEY_INVALID', 'KEY_REQUIRED', 'KEY_REQUIRED']);
});

describe.each(TRANSPORTS)('over %s', (transport) => {
  const client = over(transport, api);
  const { ok, call, holder } = client;
  const newClub = (more?) => client.newClub(more, OPERATOR);

  it('a key is named, shown once, stored hashed, and stops at once when revoked', async () => {
    const club = await newClub();
    const { ref } = await club.publish(veteranGunners);
    const { key, ...made } = await club.ok('createKey', { key: { name: 'Табло', role: 'APP' } });
    const app = holder(club.slug, key);
    expect(key).toMatch(/^umpire_[\w-]{43}$/);
    expect(await club.ok('keys')).toEqual([expect.objectContaining({ name: 'Owner', role: 'OWNER' }), made]);
    expect(await app.ok('currentKey')).toMatchObject({ name: 'Табло', role: 'APP', club: { slug: club.slug } });
    expect(JSON.stringify(await api.sql('SELECT * FROM club_keys'))).not.toContain(key.slice(-20));
    await app.shoot(broadsideUnder(ref));

    const revoked = await club.ok('revokeKey', { id: made.id });
    expect(revoked).toEqual({ ...made, revokedAt: expect.any(String) });
    expect(await club.ok('revokeKey', { id: made.id })).toEqual(revoked);
    for (const ruleset of [ref, 'familiar-faces/bfg@1']) {
      expect(await app.call('bfgShoot', { request: broadsideUnder(ruleset) })).toMatchObject(
        problem(401, 'KEY_INVALID'),
      );
    }
  });

  it('a faulty key or club is refused by pointer, with the nearest name', async () => {
    const club = await newClub();
    const faults = async (name, args) =>
      (await club.call(name, args)).body.errors.map(({ pointer, message }) => `${pointer} ${message}`);
    expect(await faults('createKey', { key: { nam: 'Табло', role: 'app' } })).toEqual([
      expect.stringMatching(/^\/nam .*Did you mean "name"/),
      '/name The field "name" is required.',
      expect.stringMatching(/^\/role .*Did you mean "APP"/),
    ]);
    expect(await faults('updateClub', { changes: { visibility: 1 } })).toEqual([
      expect.stringMatching(/^\/visibility Unknown value "1"/),
    ]);
  });

  it("the last owner key cannot be revoked, nor another club's", async () => {
    const club = await newClub();
    const { id } = await club.ok('currentKey');
    await club.ok('createKey', { key: { name: 'Deputy', role: 'EDITOR' } });
    expect(await club.call('revokeKey', { id })).toMatchObject(problem(409, 'LAST_OWNER_KEY'));
    expect(await (await newClub()).call('revokeKey', { id })).toMatchObject(problem(404, 'NOT_FOUND'));
  });

  it('owners who all revoke their own keys at once leave one', async () => {
    const club = await newClub();
    const owners = [{ ...(await club.ok('currentKey')), key: club.key }];
    while (owners.length < 6) owners.push(await club.ok('createKey', { key: { name: 'Owner', role: 'OWNER' } }));
    const results = await Promise.all(owners.map(({ id, key }) => call('revokeKey', { club: club.slug, id }, key)));
    expect(results.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 200, 409]);
  });

  it('the operator reissues a lost owner key, which can revoke the lost one', async () => {
    const club = await newClub();
    const { id } = await club.ok('currentKey');
    const { key } = await ok('reissueOwnerKey', { club: club.slug }, OPERATOR);
    await holder(club.slug, key).ok('revokeKey', { id });
    expect(await club.call('club')).toMatchObject(problem(401, 'KEY_INVALID'));
    expect(await call('reissueOwnerKey', { club: 'familiar-faces' }, OPERATOR)).toMatchObject(
      problem(403, 'FORBIDDEN'),
    );
  });

  it('a club can be renamed and made public', async () => {
    const club = await newClub();
    await club.ok('updateClub', { changes: { name: 'Дневной дозор' } });
    expect(await club.ok('club')).toMatchObject({ visibility: 'PRIVATE' });
    await club.ok('updateClub', { changes: { visibility: 'PUBLIC' } });
    expect(await ok('club', { club: club.slug })).toMatchObject({
      name: 'Дневной дозор',
      visibility: 'PUBLIC',
      readOnly: false,
    });
    expect(await club.call('createKey', { key: { name: ' ', role: 'APP' } })).toMatchObject(
      problem(400, 'INVALID_REQUEST', '/name'),
    );
  });

  it('a cached visibility opens no version that was not being served already', async () => {
    const club = await newClub({ visibility: 'PUBLIC' });
    await club.publish(veteranGunners);
    const { ref } = await club.publish(veteranGunners);
    await api.sql(`UPDATE clubs SET visibility = 'PRIVATE' WHERE slug = '${club.slug}'`);
    expect(await call('bfgShoot', { request: broadsideUnder(ref) })).toMatchObject(problem(404, 'NOT_FOUND'));
  });

  it('a ruling on a pinned public ruleset makes no query, and a key costs one each time', async () => {
    const club = await newClub({ visibility: 'PUBLIC' });
    const request = broadsideUnder((await club.publish(veteranGunners)).ref);
    const queries = jest.spyOn(api.app().get(DataSource).logger, 'logQuery');
    const tablesRead = async (asked, key?) => {
      // Reading the club renews its cached visibility.
      await ok('club', { club: club.slug });
      queries.mockClear();
      await ok('bfgShoot', { request: asked }, key);
      return queries.mock.calls.map(([sql]) => /FROM "(\w+)"/.exec(sql)[1]);
    };
    expect(await tablesRead(request)).toEqual(['clubs', 'ruleset_versions']);
    expect(await tablesRead(request)).toEqual([]);
    expect(await tablesRead(request, club.key)).toEqual(['club_keys']);
    expect(await tablesRead(request, club.key)).toEqual(['club_keys']);
    expect(await tablesRead(broadside, club.key)).toEqual([]);
    queries.mockRestore();
  });
});
