import { examplesOf } from '../../src/discovery/examples.js';
import { digestOf } from '../../src/platform/digest.js';
import { SYSTEMS } from '../../src/systems/index.js';
import { broadsideUnder, veteranGunners } from '../support/contract.js';
import { useServer } from '../support/server.js';
import { documentOf, over, problem, TRANSPORTS } from '../support/transports.js';

const OPERATOR = 'sesame';
// The source is always embedded, so under `test:postgres` this is the move from one database to the other.
const source = useServer({ database: { kind: 'memory' } });
const target = useServer({ operatorToken: OPERATOR });
const copyOf = (value) => JSON.parse(JSON.stringify(value));

describe.each(TRANSPORTS)('over %s', (transport) => {
  const [here, there] = [over(transport, source), over(transport, target)];
  const moveIn = async (archive) =>
    there.holder(archive.club.slug, (await there.ok('importClub', { export: archive }, OPERATOR)).key);
  let parent, club, archive, recordIds;

  beforeAll(async () => {
    [parent, club] = [await here.newClub({ visibility: 'PUBLIC' }), await here.newClub({ name: 'Дозор' })];
    const { ref } = await parent.publish(veteranGunners, { note: "The parent's note" });
    const odd = { modify: [{ roll: 'lance-hit', bonus: 1, when: { tags: ['\u0000', '\ud800'] } }] };
    await club.publish(documentOf({ odd }, { extends: ref }), { note: 'First' });
    await club.publish(documentOf({}));
    await club.ok('rollBackRuleset', { version: 1 });
    await club.publish(documentOf({}, { extends: `${club.slug}/winter` }), { name: 'event' });
    recordIds = [];
    for (const ruleset of ['base', ref, `${club.slug}/event`]) {
      recordIds.push((await club.shoot({ ...broadsideUnder(ruleset), record: true, game: 'final' })).recordId);
    }
    await parent.ok('updateClub', { changes: { visibility: 'PRIVATE' } });
    await parent.publish(documentOf({ 'never-public': {} }));
    archive = await club.ok('exportClub');
  });

  it('an export holds no key, and nothing that another club did not make public', async () => {
    const text = JSON.stringify(archive);
    const hashes = (await source.sql('SELECT hash FROM club_keys')).map(({ hash }) => hash);
    expect(
      [club.key, 'never-public', "The parent's note", ...hashes].filter((secret) => text.includes(secret)),
    ).toEqual([]);
    expect(archive).toMatchObject({ formatVersion: 1, keys: [{ name: 'Owner' }] });
    expect(await club.ok('exportClub', { withRulings: false })).toEqual({
      ...archive,
      rulings: [],
      recordedRulesets: [],
    });
  });

  const rehash = (entry) =>
    (entry.hash = digestOf(entry.document ?? { request: entry.request, response: entry.response }));

  it.each([
    ['/formatVersion', 'later Umpire', (copy) => (copy.formatVersion = 2)],
    ['/versions/1/hash', 'does not match', ({ versions }) => (versions[1].document.title = 'Altered')],
    [
      '/versions/1/inherited/0/hash',
      'does not match',
      ({ versions }) => (versions[1].inherited[0].document.title = 'Altered'),
    ],
    ['/versions/1/document/extends', 'does not hold', ({ versions }) => (versions[1].inherited = [])],
    ['/versions/2/version', 'Must be 2', ({ versions }) => versions.splice(2, 1)],
    ['/versions/0/keyId', 'None of', ({ versions, rulings }) => (versions[0].keyId = rulings[0].id)],
    ['/versions/0/note', 'NUL', ({ versions }) => (versions[0].note = '\u0000')],
    [
      '/versions/2/document/rules/0/set/nope',
      'Unknown setting',
      ({ versions }) => rehash(Object.assign(versions[2], { document: documentOf({ a: { set: { nope: 1 } } }) })),
    ],
    ['/rulings/0/hash', 'does not match', ({ rulings }) => (rulings[0].response.board.ships[1].damage = 0)],
    [
      '/rulings/0/response/steps',
      'list',
      ({ rulings }) => rehash(Object.assign(rulings[0], { response: { ...rulings[0].response, steps: 1 } })),
    ],
    ['/rulings/0/action', 'no action', ({ rulings }) => (rulings[0].action = 'dance')],
    ['/rulings/3', 'twice', ({ rulings }) => rulings.push(rulings[0])],
    ['/rulings/1/rulesetDigest', 'None of', ({ rulings }) => (rulings[1].rulesetDigest = rulings[1].hash)],
    ['/rulings/2/createdAt', 'no such date', ({ rulings }) => (rulings[2].createdAt = '2026-02-30')],
  ])('a fault at %s stores nothing', async (pointer, cause, spoil) => {
    const copy = copyOf(archive);
    spoil(copy);
    expect(await there.call('importClub', { export: copy }, OPERATOR)).toMatchObject({
      status: 400,
      body: { code: 'INVALID_EXPORT', errors: [{ pointer, message: expect.stringContaining(cause) }] },
    });
    expect(await target.sql(`SELECT 1 FROM clubs WHERE slug = '${club.slug}'`)).toEqual([]);
  });

  it('moves a club whole, to a server that lacks its parent', async () => {
    const moved = await moveIn(archive);
    const reads = [
      ['club'],
      ['rulesets'],
      ['rulesetVersions'],
      ['rulesetVersion', { version: 3 }],
      ['effectiveRuleset', { name: 'event', version: 1 }],
      ['rulings'],
      ...recordIds.map((id) => ['ruling', { id }]),
    ];
    for (const [name, args] of reads) expect(await moved.ok(name, args)).toEqual(await club.ok(name, args));
    for (const id of recordIds) expect((await moved.ok('replayRuling', { id })).verdict).toBe('SAME');
    expect({ ...(await moved.ok('exportClub')), keys: [] }).toEqual({ ...archive, keys: [] });

    const { board, recordId } = await moved.shoot({ ...broadsideUnder(`${club.slug}/event@1`), record: true });
    expect(board.ships[1].damage).toBe(3);
    expect((await moved.ok('rulings')).items[0].id).toBe(recordId);
    expect((await moved.publish(documentOf({}))).version).toBe(4);
    expect(await there.call('club', { club: club.slug }, club.key)).toMatchObject(problem(401, 'KEY_INVALID'));
    expect(await there.call('importClub', { export: archive }, OPERATOR)).toMatchObject(
      problem(409, 'SLUG_TAKEN', '/club/slug'),
    );
  });

  it('takes another slug, and never reads a namesake of the parent', async () => {
    const namesake = await there.newClub({ slug: parent.slug }, OPERATOR);
    await namesake.publish(documentOf({ secret: { set: { 'long-range': 1 } } }));
    const moved = await moveIn({ ...archive, club: { ...archive.club, slug: `${club.slug}-again` } });
    expect((await moved.ok('effectiveRuleset', { version: 1 })).rules).toMatchObject([
      { id: 'veteran-gunners' },
      { id: 'odd' },
    ]);
    expect(JSON.stringify(await moved.ok('exportClub'))).not.toContain('secret');
    expect((await namesake.shoot(broadsideUnder(`${parent.slug}/winter@1`))).steps[3].needed).toBe(6);
  });

  it('is not held to the ordinary body limit, which still holds for everyone else', async () => {
    const large = await here.newClub();
    const rules = Object.fromEntries(
      Array.from({ length: 150 }, (_, index) => [`r${index}`, { description: 'x'.repeat(4000) }]),
    );
    const published = [await large.publish(documentOf(rules)), await large.publish(documentOf(rules))];
    const exported = await large.ok('exportClub');
    expect(JSON.stringify(exported).length).toBeGreaterThan(2 ** 20);
    expect((await (await moveIn(exported)).ok('rulesetVersions')).items).toMatchObject(published.reverse());
  });
});

it('a log longer than one batch moves whole and in order', async () => {
  const [here, there] = [over('REST', source), over('REST', target)];
  const club = await here.newClub();
  const ids = [];
  while (ids.length < 130) ids.unshift((await club.shoot({ ...broadsideUnder('base'), record: true })).recordId);
  const { key } = await there.ok('importClub', { export: await club.ok('exportClub') }, OPERATOR);
  expect((await there.ok('rulings', { club: club.slug, limit: 200 }, key)).items.map(({ id }) => id)).toEqual(ids);
});

it.each([...SYSTEMS.values()])('every example of $id is recorded, moved and replayed the same', async (system) => {
  const [here, there] = [over('REST', source), over('REST', target)];
  const club = await here.newClub();
  const recordIds = [];
  for (const { path, request } of examplesOf(system)) {
    recordIds.push((await source.post(path, { ...request, record: true }, club.key).expect(200)).body.recordId);
  }
  const moved = there.holder(
    club.slug,
    (await there.ok('importClub', { export: await club.ok('exportClub') }, OPERATOR)).key,
  );
  const resolved = recordIds.filter(Boolean);
  expect(resolved.length).toBeGreaterThan(0);
  for (const id of resolved) expect((await moved.ok('replayRuling', { id })).verdict).toBe('SAME');
  const document = documentOf({}, { system: system.id });
  expect(await moved.ok('previewRuleset', { document, against: 'base' })).toMatchObject({
    recorded: { run: resolved.length },
    changes: [],
  });
});
