import { createHash } from 'node:crypto';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { broadsideUnder, veteranGunners } from '../support/contract.js';
import { useServer } from '../support/server.js';
import { documentOf, over, problem, TRANSPORTS } from '../support/transports.js';

const api = useServer();
const range = (value) => documentOf({ range: { set: { 'long-range': value } } });
const numbers = ({ items }) => items.map(({ version }) => version);

describe.each(TRANSPORTS)('over %s', (transport) => {
  const { ok, call, newClub } = over(transport, api);

  it('a version has its time, key, note and hash, and strangers do not see the key', async () => {
    const club = await newClub({ visibility: 'PUBLIC' });
    const started = new Date().toISOString();
    await club.publish({ title: 'Зима', system: 'bfg' }, { note: 'Agreed & signed' });
    const version = {
      ref: `${club.slug}/winter@1`,
      version: 1,
      system: 'bfg',
      note: 'Agreed & signed',
      hash: createHash('sha256').update('{"system":"bfg","title":"Зима"}').digest('hex'),
      createdAt: expect.stringMatching(/^\d{4}-.*Z$/),
    };
    const key = { id: (await club.ok('currentKey')).id, name: 'Owner' };
    const read = await club.ok('rulesetVersion', { version: 1 });
    expect(read).toEqual({ ...version, key, document: { system: 'bfg', title: 'Зима' } });
    expect(read.createdAt >= started).toBe(true);
    expect(await ok('rulesetVersions', { club: club.slug, name: 'winter' })).toEqual({ items: [version] });
  });

  it('lists rulesets, and versions in pages', async () => {
    const club = await newClub();
    for (const value of [40, 45, 50]) await club.publish(range(value));
    await club.publish({ system: 'bfg', title: { en: 'Open', ru: 'Турнир' } }, { name: 'open' });
    expect(await club.ok('rulesets', { locale: 'ru' })).toMatchObject([
      { name: 'open', title: 'Турнир', version: 1 },
      { name: 'winter', title: 'Winter league', version: 3 },
    ]);
    const first = await club.ok('rulesetVersions', { limit: 2 });
    await club.publish(range(55));
    const second = await club.ok('rulesetVersions', { limit: 2, cursor: first.nextCursor });
    expect([numbers(first), numbers(second), second.nextCursor]).toEqual([[3, 2], [1], undefined]);
    expect(await club.call('rulesetVersions', { name: 'summer' })).toMatchObject(problem(404, 'NOT_FOUND'));
  });

  it('rolling back publishes a copy', async () => {
    const club = await newClub();
    const { hash } = await club.publish(veteranGunners);
    await club.publish(range(45));
    expect(await club.call('rollBackRuleset', { version: 1, basedOn: 1 })).toMatchObject(problem(409, 'STALE_VERSION'));
    expect(await club.ok('rollBackRuleset', { version: 1, note: 'Oops' })).toMatchObject({ version: 3, hash });
    expect(await club.ok('rulesetVersion', { version: 3 })).toMatchObject({
      restoredFrom: 1,
      note: 'Oops',
      document: veteranGunners,
    });
    expect((await club.ok('rulesetVersion', { version: 2 })).document).toEqual(range(45));
    expect(await club.call('rollBackRuleset', { version: 9 })).toMatchObject(problem(404, 'NOT_FOUND'));
  });

  it('of several edits of one version, one is published and the rest get 409', async () => {
    const club = await newClub();
    await club.publish(range(40), { basedOn: 0 });
    const edits = await Promise.all(
      [41, 42, 43, 44].map((value) => club.call('publishRuleset', { document: range(value), basedOn: 1 })),
    );
    expect(edits.filter(({ status }) => status >= 300)).toMatchObject(
      Array(3).fill(problem(409, 'STALE_VERSION', '/basedOn')),
    );
    expect(numbers(await club.ok('rulesetVersions'))).toEqual([2, 1]);
  });

  it('twenty publishes at once get twenty consecutive numbers', async () => {
    const club = await newClub();
    const twenty = Array.from({ length: 20 }, (_, index) => index + 1);
    const published = await Promise.all(twenty.map((index) => club.publish(range(30 + index))));
    expect(published.map(({ version }) => version).sort((a, b) => a - b)).toEqual(twenty);
  });

  describe('an idempotency key', () => {
    const once = { idempotencyKey: 'first-try', basedOn: 0 };

    it('publishes once, however many retries come at once or later', async () => {
      const club = await newClub();
      const tries = await Promise.all(Array.from({ length: 8 }, () => club.publish(range(40), once)));
      await club.publish(range(45));
      expect([...tries, await club.publish(range(40), once)]).toMatchObject(Array(9).fill({ version: 1 }));
      expect(numbers(await club.ok('rulesetVersions'))).toEqual([2, 1]);
      expect(await (await newClub()).publish(range(50), once)).toMatchObject({ version: 1 });
    });

    it.each([{ document: range(41) }, { note: 'Another' }, { name: 'summer' }])(
      'is refused with another %j',
      async (other) => {
        const club = await newClub();
        await club.publish(range(40), once);
        expect(await club.call('publishRuleset', { document: range(40), ...once, ...other })).toMatchObject(
          problem(422, 'IDEMPOTENCY_KEY_REUSED', '/idempotencyKey'),
        );
      },
    );

    it('answers a retry whose parent has gone private, and covers a rollback', async () => {
      const [parent, club] = [await newClub({ visibility: 'PUBLIC' }), await newClub()];
      await parent.publish(range(40));
      const child = documentOf({}, { extends: `${parent.slug}/winter` });
      const first = await club.publish(child, once);
      await parent.ok('updateClub', { changes: { visibility: 'PRIVATE' } });
      expect(await club.publish(child, once)).toEqual(first);
      const back = () => club.ok('rollBackRuleset', { version: 1, idempotencyKey: 'back' });
      expect([await back(), await back()]).toMatchObject([{ version: 2 }, { version: 2 }]);
    });
  });

  it('compares any two versions, either way round, and with the base', async () => {
    const club = await newClub();
    const bonus = { roll: 'battery-hit', bonus: 1 };
    await club.publish(documentOf({ range: { set: { 'long-range': 45 } }, aim: { modify: [bonus] }, manners: {} }));
    await club.publish(range(99));
    const tables = { gunnery: { 10: { B: 8 } } };
    await club.publish(
      documentOf({ range: { set: { 'long-range': 40 } }, manners: {}, guns: { tables } }, { title: 'Spring' }),
    );
    expect(await club.ok('compareRulesets', { from: '1', to: '3' })).toMatchObject({
      from: `${club.slug}/winter@1`,
      to: `${club.slug}/winter@3`,
      fields: [{ field: 'title', before: 'Winter league', after: 'Spring' }],
      rules: [
        { id: 'range', change: 'CHANGED' },
        { id: 'guns', change: 'ADDED', after: { tables } },
        { id: 'aim', change: 'REMOVED' },
      ],
      settings: [{ id: 'long-range', before: 45, after: 40 }],
      cells: [{ table: 'gunnery', row: '10', column: 'B', before: 7, after: 8 }],
      modifiersAdded: [],
      modifiersRemoved: [{ ...bonus, source: { houseRule: 'aim' } }],
    });
    expect(await club.ok('compareRulesets', { from: '3', to: '1' })).toMatchObject({
      cells: [{ before: 8, after: 7 }],
      modifiersAdded: [bonus],
    });
    expect((await club.ok('compareRulesets', { from: 'base' })).settings).toEqual([
      { id: 'long-range', before: 30, after: 40 },
    ]);
    expect(await club.ok('compareRulesets', { from: '3' })).toMatchObject({
      fields: [],
      rules: [],
      settings: [],
      cells: [],
    });
    expect(await club.call('compareRulesets', { from: '4' })).toMatchObject(problem(404, 'NOT_FOUND', '/from'));
  });

  describe("an event over a club over another club's ruleset", () => {
    let federation, club, root, middle, top;
    const view = () => club.ok('effectiveRuleset', { name: 'event', version: 1 });

    beforeAll(async () => {
      [federation, club] = [await newClub({ visibility: 'PUBLIC' }), await newClub()];
      const ranges = { reference: 'Pack, 1', set: { 'long-range': 45, 'short-range': 10 } };
      const lances = { modify: [{ roll: 'lance-hit', dice: 1 }] };
      root = (
        await federation.publish(documentOf({ ranges, lances, aim: { modify: [{ roll: 'battery-hit', bonus: 1 }] } }))
      ).ref;
      const tough = { tables: { profiles: { murder: { hits: 9 } } } };
      middle = (await club.publish(documentOf({ tough }, { extends: `${federation.slug}/winter` }))).ref;
      const event = documentOf(
        { far: { set: { 'long-range': 60 } }, manners: {} },
        { extends: `${club.slug}/winter`, repeal: ['lances'] },
      );
      top = (await club.publish(event, { name: 'event' })).ref;
    });

    it('says where each value comes from', async () => {
      const { settings, ...rest } = await view();
      expect(settings).toEqual(
        expect.arrayContaining([
          { id: 'long-range', value: 60, base: 30, source: { ruleset: top, houseRule: 'far' } },
          {
            id: 'short-range',
            value: 10,
            base: 15,
            source: { ruleset: root, houseRule: 'ranges', reference: 'Pack, 1' },
          },
          { id: 'blast-marker-size', value: 25, base: 25, source: { ruleset: 'base' } },
        ]),
      );
      expect(rest).toMatchObject({
        layers: [{ ref: root }, { ref: middle }, { ref: top }],
        rules: [
          { id: 'ranges' },
          { id: 'aim' },
          { id: 'tough' },
          { id: 'far', kind: 'CHANGE' },
          { id: 'manners', kind: 'NOTE' },
        ],
        repealed: [{ id: 'lances', ruleset: root, repealedBy: top }],
        cells: [{ table: 'profiles', row: 'murder', column: 'hits', value: 9, base: 8, source: { ruleset: middle } }],
        modifiers: [{ roll: 'battery-hit', bonus: 1, source: { ruleset: root, houseRule: 'aim' } }],
      });
    });

    it('is not changed by the parent changing, or going private', async () => {
      const before = await view();
      await federation.publish(range(20));
      await ok('bfgShoot', { request: broadsideUnder(root) });
      await federation.ok('updateClub', { changes: { visibility: 'PRIVATE' } });
      expect(await call('bfgShoot', { request: broadsideUnder(root) })).toMatchObject(problem(404, 'NOT_FOUND'));
      expect(await view()).toEqual(before);
      const { ref } = await club.ok('rollBackRuleset', { name: 'event', version: 1 });
      expect((await club.shoot(broadsideUnder(ref))).board.ships[1].damage).toBe(3);
      expect(await club.call('publishRuleset', { document: documentOf({}, { extends: root }) })).toMatchObject(
        problem(400, 'INVALID_RULESET', '/extends'),
      );
    });
  });

  it('a chain stops at eight', async () => {
    const club = await newClub();
    const document = documentOf({}, { extends: `${club.slug}/winter` });
    await club.publish(range(40));
    for (let length = 2; length <= 8; length++) await club.publish(document);
    expect(await club.call('publishRuleset', { document })).toMatchObject(problem(400, 'INVALID_RULESET', '/extends'));
  });
});

it('a rollback does not ignore a body', async () => {
  const club = await over('REST', api).newClub();
  await club.publish(range(40));
  const { body } = await api
    .post(`/v1/clubs/${club.slug}/rulesets/winter/versions/1/rollback`, { basedOn: 7 }, club.key)
    .expect(400);
  expect(body.detail).toContain('query string');
});

it('a parameter that is given twice is not half ignored', async () => {
  const club = await over('REST', api).newClub();
  await club.publish(range(40));
  const rollBack = (query) =>
    api.post(`/v1/clubs/${club.slug}/rulesets/winter/versions/1/rollback?${query}`, {}, club.key);
  expect(await rollBack('version=2')).toMatchObject(problem(400, 'INVALID_REQUEST', '/version'));
  expect(await rollBack('idempotencyKey=a').set('idempotency-key', 'b')).toMatchObject(
    problem(400, 'INVALID_REQUEST', '/idempotencyKey'),
  );
  await rollBack('idempotencyKey=a').set('idempotency-key', 'a').expect(201);
});

it('a note typed straight into the URL in Cyrillic is refused with the cause', async () => {
  const socket = connect(Number(new URL(api.url()).port), '127.0.0.1');
  socket.write('POST /v1/clubs/a/rulesets/b/versions?note=Зима HTTP/1.1\r\nHost: here\r\n\r\n');
  expect(await text(socket)).toMatch(/^HTTP\/1.1 400 [^]*percent-encoded/);
});

it('a table with rows below zero is read and checked as a numbered one', async () => {
  const club = await over('REST', api).newClub();
  const check = (...rows) => {
    const tables = { 'to-wound': Object.fromEntries(rows.map((row) => [row, { need: 4 }])) };
    return club.ok('checkRuleset', { document: documentOf({ even: { tables } }, { system: 'ninth-age' }) });
  };
  const { document, warnings } = await check('−2', '–1', '+1', '2');
  expect(Object.keys(document.rules[0].tables['to-wound']).sort()).toEqual(['-1', '-2', '1', '2']);
  expect(warnings).toMatchObject([{ message: expect.stringContaining('gap at row 0') }]);
  expect((await check('3')).errors).toMatchObject([{ message: expect.stringContaining('rows -2 to 2') }]);
});
