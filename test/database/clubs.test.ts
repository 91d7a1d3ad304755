import { createHash } from 'node:crypto';
import { ShippedRulesets } from '../../src/rulesets/shipped-rulesets.js';
import { familiarFacesDocument } from '../support/bfg.js';
import { broadside, broadsideUnder, veteranGunners } from '../support/contract.js';
import { useServer } from '../support/server.js';

const api = useServer();
const { sql } = api;

async function club(slug, more = {}) {
  const { key } = (await api.post('/v1/clubs', { slug, name: 'A club', ...more }).expect(201)).body;
  const path = (name = 'winter') => `/v1/clubs/${slug}/rulesets/${name}/versions`;
  return { key, path, publish: (document, name?) => api.post(path(name), document, key) };
}

const shoot = (ruleset, key?) => api.post('/v1/bfg/shoot', broadsideUnder(ruleset), key);
const toHit = ({ body }) => body.steps.find((step) => step.for === 'battery-hit');

it('lists the latest version of each public ruleset for a game, and none of a private club', async () => {
  const document = { system: 'ninth-age', title: { en: 'Winter', ru: 'Зима' } };
  const [open, closed] = [await club('listed', { visibility: 'PUBLIC' }), await club('unlisted')];
  for (const { publish } of [open, open, closed]) await publish(document).expect(201);
  await open.publish(veteranGunners, 'other-game').expect(201);
  const listed = async (query = '') => (await api.get(`/v1/ninth-age/public-rulesets${query}`, closed.key)).body;
  const shipped = { ref: 'starter/ninth-age-third-edition-pursuit@1' };
  expect(await listed('?locale=ru')).toMatchObject([
    shipped,
    { ref: 'listed/winter@2', title: 'Зима', clubName: 'A club' },
  ]);
  expect(await listed('?limit=1')).toMatchObject([shipped]);
  await api.sql("UPDATE clubs SET visibility = 'PRIVATE' WHERE slug = 'listed'");
  expect(await listed()).toMatchObject([shipped]);
});

it('a published bonus makes the 5 hit too, and the step names the house rule', async () => {
  const { key, publish } = await club('watch');
  expect((await publish(veteranGunners).expect(201)).body).toEqual({
    ref: 'watch/winter@1',
    version: 1,
    hash: expect.stringMatching(/^[\da-f]{64}$/),
  });
  const response = await shoot('watch/winter', key).expect(200);
  expect(response.body.board.ships[1].damage).toBe(3);
  expect(response.body.replay.ruleset).toBe('watch/winter@1');
  expect(response.body.steps.filter(({ sources }) => sources.length > 0)).toEqual([toHit(response)]);
  expect(toHit(response).sources).toEqual([
    { ruleset: 'watch/winter@1', houseRule: 'veteran-gunners', reference: 'League pack, 2' },
  ]);
  expect(toHit(response).text).toContain('Veteran gunners');
});

it('does all of that over GraphQL', async () => {
  const created = await api.graphql(
    'mutation { createClub(club: { slug: "graph", name: "Graph" }) { key visibility } }',
  );
  const { key, visibility } = created.body.data.createClub;
  expect(visibility).toBe('PRIVATE');
  await api
    .graphql(
      'mutation ($d: JSON!) { publishRuleset(club: "graph", name: "w", document: $d) { ref } }',
      { d: veteranGunners },
      key,
    )
    .expect(200);
  const read = await api.graphql('{ rulesetVersion(club: "graph", name: "w", version: 1) { document } }', {}, key);
  expect(read.body.data.rulesetVersion.document).toEqual(veteranGunners);
  const query = 'mutation ($r: BfgShootRequestInput!) { bfgShoot(request: $r) { board { ships { damage } } } }';
  const variables = { r: broadsideUnder('graph/w@1') };
  expect((await api.graphql(query, variables, key)).body.data.bfgShoot.board.ships).toEqual([
    { damage: 0 },
    { damage: 3 },
  ]);
  expect((await api.graphql(query, variables).expect(404)).body.errors).toMatchObject([
    { extensions: { code: 'NOT_FOUND' } },
  ]);
});

it('a failure later in a GraphQL document does not lose a key', async () => {
  const create = 'createClub(club: { slug: "twice", name: "T" }) { key }';
  const { body } = await api.graphql(`mutation { a: ${create} b: ${create} }`).expect(200);
  expect(body).toMatchObject({
    data: { a: { key: expect.any(String) }, b: null },
    errors: [{ extensions: { code: 'SLUG_TAKEN' } }],
  });
});

it('nor does a ruling that fails, and no mutation can take the results of others with it', async () => {
  const query = `mutation ($good: BfgShootRequestInput!, $bad: BfgShootRequestInput!) {
    a: createClub(club: { slug: "before", name: "B" }) { key }
    b: bfgShoot(request: $bad) { status }
    c: bfgShoot(request: $good) { status }
  }`;
  const { body } = await api.graphql(query, { good: broadside, bad: broadsideUnder('no/such@1') }).expect(200);
  expect(body.data).toEqual({ a: { key: expect.any(String) }, b: null, c: { status: 'RESOLVED' } });
  expect(body.errors).toMatchObject([{ path: ['b'], extensions: { code: 'NOT_FOUND' } }]);

  const { data } = (await api.graphql('{ __type(name: "Mutation") { fields { name type { kind } } } }')).body;
  expect(data.__type.fields.filter(({ type }) => type.kind === 'NON_NULL')).toEqual([]);
});

it('a name without a version means the latest, and old versions stay', async () => {
  const { key, publish } = await club('seasons');
  await publish(veteranGunners);
  expect(toHit(await shoot('seasons/winter', key)).needed).toBe(5);
  await publish({ system: 'bfg', title: 'Back to the book' });
  expect(toHit(await shoot('seasons/winter', key)).needed).toBe(6);
  expect(toHit(await shoot('seasons/winter@1', key)).needed).toBe(5);
  await shoot('seasons/winter@3', key).expect(404);
});

it('YAML and JSON with the same content have the same hash', async () => {
  const { key, path } = await club('typists');
  const { body } = await api
    .send(path(), 'application/yaml', '\uFEFFtitle: Зима\r\nsystem: bfg # a comment\r\n', key)
    .expect(201);
  expect(body.hash).toBe(createHash('sha256').update('{"system":"bfg","title":"Зима"}').digest('hex'));
});

it("keeps users' text as it was written", async () => {
  const { key, path, publish } = await club('quoters', { name: "Robert'); DROP TABLE clubs;--" });
  const modify = [{ roll: 'battery-hit', bonus: 1, when: { tags: ['\u0000', '\ud800'] } }];
  const document = { system: 'bfg', title: `'; $1 \\ "<b>" 🎲`, rules: [{ id: 'odd', title: 'Odd', modify }] };
  await publish(document).expect(201);
  expect((await api.get(`${path()}/1`, key)).body.document).toEqual(document);
});

it('a refused document stores nothing', async () => {
  const { key, path, publish } = await club('careless');
  const { body } = await publish({ ...veteranGunners, system: 'bgf' }).expect(400);
  expect(body).toMatchObject({ code: 'INVALID_RULESET', errors: [{ pointer: '/system' }] });
  await publish(veteranGunners, 'Bad%20Name').expect(400);
  await api.get(`${path()}/1`, key).expect(404);
});

it.each(['UPDATE ruleset_versions SET hash = name', 'DELETE FROM ruleset_versions', 'TRUNCATE ruleset_versions'])(
  'the database refuses %s',
  async (query) => {
    await expect(sql(query)).rejects.toThrow('immutable');
  },
);

describe('extends', () => {
  it('is pinned when published, credits the parent, and can repeal', async () => {
    const parent = await club('parent', { visibility: 'PUBLIC' });
    const child = await club('child');
    await parent.publish(veteranGunners);
    await child.publish({ system: 'bfg', title: 'Child', extends: 'parent/winter' }).expect(201);
    await parent.publish({ system: 'bfg', title: 'Emptied' });
    expect((await api.get(`${child.path()}/1`, child.key)).body.document.extends).toBe('parent/winter@1');
    expect(toHit(await shoot('child/winter@1', child.key)).sources).toMatchObject([{ ruleset: 'parent/winter@1' }]);

    await child
      .publish({ system: 'bfg', title: 'Repeal', extends: 'child/winter@1', repeal: ['veteran-gunners'] })
      .expect(201);
    expect(toHit(await shoot('child/winter@2', child.key))).toMatchObject({ needed: 6, sources: [] });
  });

  it("lets a child's value override its parent's", async () => {
    const { key, publish } = await club('layers');
    const armour = (id, frontArmour) => [{ id, title: id, tables: { profiles: { lunar: { frontArmour } } } }];
    await publish({ system: 'bfg', title: 'A', rules: armour('soft', 2) });
    await publish({ system: 'bfg', title: 'B', extends: 'layers/winter', rules: armour('softish', 5) });
    expect(toHit(await shoot('layers/winter@2', key))).toMatchObject({
      needed: 5,
      sources: [{ houseRule: 'softish' }],
    });
  });
});

describe('access', () => {
  it('a private club looks like none, even with its ruleset cached', async () => {
    const stranger = await club('stranger');
    const probes = () =>
      Promise.all(
        [undefined, stranger.key, 'not-a-key']
          .flatMap((key) => [
            shoot('secret/winter@1', key),
            api.get('/v1/clubs/secret/rulesets/winter/versions/1', key),
            api.post('/v1/clubs/secret/rulesets/winter/versions', veteranGunners, key),
          ])
          .concat(stranger.publish({ system: 'bfg', title: 'T', extends: 'secret/winter@1' }))
          .map((request) => request.then(({ status, body }) => ({ status, body }))),
      );
    const before = await probes();
    const { key, publish } = await club('secret');
    await publish(veteranGunners);
    await shoot('secret/winter@1', key).expect(200);
    expect(await probes()).toEqual(before);
    expect(before.map(({ status }) => status)).toEqual([404, 404, 401, 404, 404, 404, 401, 401, 401, 400]);
  });

  it('a server with no operator reissues no key', async () => {
    const { body } = await api.post('/v1/clubs/watch/owner-key', {}, 'anything').expect(403);
    expect(body.detail).toContain('OPERATOR_TOKEN is not set');
  });

  it('keys are not stored', async () => {
    const { key } = await club('hashed');
    expect(JSON.stringify(await sql('SELECT * FROM club_keys'))).not.toContain(key.slice(-20));
  });

  it.each([
    [{ slug: 'Bad Slug', name: 'N' }, 400, '/slug'],
    [{ slug: 'fine' }, 400, '/name'],
    [{ slug: 'fine', name: 'a\u0000b' }, 400, '/name'],
    [{ slug: 'fine', name: 'N', visiblity: 'PUBLIC' }, 400, '/visiblity'],
    [{ slug: 'fine', name: 'N', visibility: 'OPEN' }, 400, '/visibility'],
    [{ slug: 'familiar-faces', name: 'N' }, 409, '/slug'],
    [{ slug: 'starter', name: 'N' }, 409, '/slug'],
  ])('refuses the club %j', async (written, status, pointer) => {
    expect((await api.post('/v1/clubs', written).expect(status)).body.errors).toMatchObject([{ pointer }]);
  });

  it.each([
    ['%00/rulesets/a/versions/1', 404, ''],
    ['familiar-faces/rulesets/%00/versions/1', 400, '/name'],
    ['familiar-faces/rulesets/bfg/versions/99999999999', 400, '/version'],
    ['familiar-faces/rulesets/bfg/versions/first', 400, '/version'],
    ['familiar-faces/rulesets/bfg/versions?limt=1', 400, '/limt'],
    ['familiar-faces/rulesets/bfg/versions?limit=1&limit=2', 400, '/limit'],
    ['familiar-faces/rulesets/bfg/versions?cursor=%00', 400, '/cursor'],
  ])('refuses %s', async (path, status, pointer) => {
    expect((await api.get(`/v1/clubs/${path}`).expect(status)).body.errors).toMatchObject([{ pointer }]);
  });
});

describe('the shipped club', () => {
  const path = '/v1/clubs/familiar-faces/rulesets/bfg/versions';

  it('is public, read-only, and stored as an ordinary document', async () => {
    expect((await api.get(`${path}/1`).expect(200)).body.document).toEqual(familiarFacesDocument);
    const { body } = await api.post('/v1/bfg/shoot', { ...broadside, ruleset: 'familiar-faces/bfg' }).expect(200);
    expect(body).toMatchObject({ status: 'RESOLVED', replay: { ruleset: 'familiar-faces/bfg@1' } });
    await api.post(path, veteranGunners, (await club('meddler')).key).expect(403);
  });

  it('is added at a start that finds its version missing', async () => {
    await sql('ALTER TABLE ruleset_versions DISABLE TRIGGER immutable');
    await sql('DELETE FROM ruleset_versions WHERE key_id IS NULL');
    await sql('ALTER TABLE ruleset_versions ENABLE TRIGGER immutable');
    await api.get(`${path}/1`).expect(404);
    await api.app().get(ShippedRulesets).addMissing();
    await api.get(`${path}/1`).expect(200);
  });
});
