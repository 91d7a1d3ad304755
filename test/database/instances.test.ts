import { broadside, broadsideUnder, veteranGunners } from '../support/contract.js';
import { freshPostgres, holdUp, onPostgres, sql } from '../support/postgres.js';
import { until, useProcesses } from '../support/process.js';

onPostgres('two instances started at once on an empty database', () => {
  const { start } = useProcesses();
  let url, servers, one, other;

  beforeAll(async () => {
    url = await freshPostgres();
    // Neither can make the first table until both are ready to.
    const gate = await holdUp(url, 'CREATE TABLE migrations ()');
    const starting = [1, 2].map(() => start({ DATABASE_URL: url, LOG_LEVEL: 'info', RATE_LIMIT: '100000' }));
    await gate.waitedOnBy(2);
    await gate.release();
    servers = await Promise.all(starting);
    [one, other] = servers.map(({ api }) => api);
  });

  async function newClub(slug, visibility = 'PRIVATE') {
    const { key } = (await one.post('/v1/clubs', { slug, name: slug, visibility }).expect(201)).body;
    const versions = `/v1/clubs/${slug}/rulesets/winter/versions`;
    return { key, versions, publish: (api, document = veteranGunners) => api.post(versions, document, key) };
  }

  it('both come up, and one of them migrates', async () => {
    expect(servers.map(({ code, stderr }) => ({ code, stderr }))).toEqual([{ stderr: '' }, { stderr: '' }]);
    for (const api of [one, other]) await api.get('/health/ready').expect(200);
    const logs = servers.flatMap((server) => server.logs());
    expect(logs.filter(({ level }) => level !== 'info')).toEqual([]);
    const applied = await sql(url, 'SELECT name FROM migrations ORDER BY id');
    expect(logs.flatMap(({ migrations }) => (migrations ? [migrations] : []))).toEqual([
      applied.map(({ name }) => name),
    ]);
  });

  it('the shipped rulesets are stored once', async () => {
    await other.get('/v1/clubs/familiar-faces/rulesets/bfg/versions/1').expect(200);
    await other.get('/v1/clubs/familiar-faces/rulesets/bfg/versions/2').expect(404);
  });

  it.each(['PRIVATE', 'PUBLIC'])("a %s club's new version is served by the other at once", async (visibility) => {
    const slug = visibility.toLowerCase();
    const { key, publish } = await newClub(slug, visibility);
    const reader = visibility === 'PRIVATE' ? key : undefined;
    const shoot = (api, ref) => api.post('/v1/bfg/shoot', broadsideUnder(ref), reader);
    const rounds = [
      [one, other, veteranGunners, 3],
      [other, one, { ...veteranGunners, rules: [] }, 2],
      [one, other, veteranGunners, 3],
    ];
    for (const [index, [writer, ruler, document, damage]] of rounds.entries()) {
      const ref = `${slug}/winter@${index + 1}`;
      // Whatever it remembers of the version's absence, or of the one before, must not count.
      await shoot(ruler, ref).expect(404);
      await shoot(ruler, `${slug}/winter`);
      await publish(writer, document).expect(201);
      for (const asked of [`${slug}/winter`, ref]) {
        const { replay, board } = (await shoot(ruler, asked).expect(200)).body;
        expect([replay.ruleset, board.ships[1].damage]).toEqual([ref, damage]);
      }
    }
  });

  it('versions published on both at once get consecutive numbers', async () => {
    const { publish } = await newClub('busy');
    const answers = await Promise.all(Array.from({ length: 20 }, (_, n) => publish(n % 2 ? one : other).expect(201)));
    expect(answers.map(({ body }) => body.version).sort((a, b) => a - b)).toEqual(answers.map((_, n) => n + 1));
  });

  it('one request sent to both at once publishes once', async () => {
    const { publish, versions, key } = await newClub('twice');
    const gate = await holdUp(url, `SELECT FROM clubs WHERE slug = 'twice' FOR UPDATE`);
    const answers = Promise.all([one, other].map((api) => publish(api).set('idempotency-key', 'once')));
    await gate.waitedOnBy(2);
    await gate.release();
    expect((await answers).map(({ body }) => body.ref)).toEqual(['twice/winter@1', 'twice/winter@1']);
    await one.get(`${versions}/2`, key).expect(404);
  });

  it('a ruling paused on one resumes on the other, with its seed and its version', async () => {
    const { key, publish } = await newClub('paused');
    await publish(one).expect(201);
    const dice = { rolls: broadside.dice.rolls.slice(0, 1), seed: 'winter' };
    const request = { ...broadside, ruleset: 'paused/winter', dice, decisions: [] };
    const paused = (await one.post('/v1/bfg/shoot', request, key).expect(200)).body;
    expect(paused).toMatchObject({ status: 'PENDING', pending: { for: 'brace' } });
    await publish(other, { ...veteranGunners, rules: [] }).expect(201);

    const answered = { ...request, ...paused.replay, decisions: broadside.decisions, undecided: 'DEFAULT' };
    const resumed = (await other.post('/v1/bfg/shoot', answered, key).expect(200)).body;
    expect(resumed).toMatchObject({ status: 'RESOLVED', replay: { ruleset: 'paused/winter@1' }, warnings: [] });
    expect(resumed.board.ships[1].damage).toBeGreaterThanOrEqual(3);
    expect(resumed).toEqual((await one.post('/v1/bfg/shoot', answered, key)).body);
  });

  it('a key revoked on one stops working on both at once', async () => {
    const { key: owner, publish } = await newClub('locked');
    const { ref } = (await publish(one).expect(201)).body;
    const { id, key } = (await one.post('/v1/clubs/locked/keys', { name: 'App', role: 'APP' }, owner)).body;
    const statuses = async () => {
      const uses = [one, other].flatMap((api) => [
        api.post('/v1/bfg/shoot', broadsideUnder(ref), key),
        api.graphql('{ club(club: "locked") { name } }', {}, key),
      ]);
      return (await Promise.all(uses)).map(({ status }) => status);
    };
    expect(await statuses()).toEqual([200, 200, 200, 200]);
    const revocation = 'mutation ($id: String!) { revokeKey(club: "locked", id: $id) { id } }';
    await one.graphql(revocation, { id }, owner).expect(200);
    expect(await statuses()).toEqual([401, 401, 401, 401]);
  });

  it('a club made private on one is soon closed on the other', async () => {
    const { key, publish } = await newClub('shy', 'PUBLIC');
    const { ref } = (await publish(one).expect(201)).body;
    const shoot = () => other.post('/v1/bfg/shoot', broadsideUnder(ref));
    await shoot().expect(200);
    const closing = 'mutation { updateClub(club: "shy", changes: { visibility: PRIVATE }) { slug } }';
    await one.graphql(closing, {}, key).expect(200);
    await until(async () => (await shoot()).status === 404);
  });

  it('an earlier Umpire does not start on a database that a later one has migrated', async () => {
    await sql(url, `INSERT INTO migrations (timestamp, name) VALUES (9999999999999, 'Later9999999999999')`);
    expect(await start({ DATABASE_URL: url })).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^The database at DATABASE_URL .* A later Umpire has migrated it .*\n$/),
    });
  });
});
