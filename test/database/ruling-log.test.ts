import { randomUUID } from 'node:crypto';
import { examplesOf } from '../../src/discovery/examples.js';
import { SYSTEMS } from '../../src/systems/index.js';
import { broadside, broadsideUnder, broadsideWith, veteranGunners } from '../support/contract.js';
import { useServer } from '../support/server.js';
import { documentOf, over, problem, TRANSPORTS } from '../support/transports.js';

const api = useServer();
const recorded = (request, more = {}) => ({ ...request, record: true, ...more });
const ids = ({ items }) => items.map(({ id }) => id);

describe.each(TRANSPORTS)('over %s', (transport) => {
  const { call, newClub } = over(transport, api);

  it('records a ruling with its request and its pinned version, and deletes it', async () => {
    const club = await newClub();
    const { ref } = await club.publish(veteranGunners);
    const { recordId: id, steps } = await club.shoot(
      recorded(broadsideUnder(`${club.slug}/winter`), { game: 'Стол 3' }),
    );
    await club.publish(documentOf({}));
    const summary = { id, system: 'bfg', action: 'shoot', ruleset: ref, game: 'Стол 3', key: { name: 'Owner' } };
    expect(await club.ok('ruling', { id })).toMatchObject({
      ...summary,
      request: broadsideUnder(ref),
      response: { status: 'RESOLVED', steps, board: { ships: [{ damage: 0 }, { damage: 3 }] } },
    });
    expect(await club.ok('replayRuling', { id })).toMatchObject({ verdict: 'SAME', ruleset: ref, response: { steps } });
    expect(await (await newClub()).call('ruling', { id })).toMatchObject(problem(404, 'NOT_FOUND'));
    expect(await club.ok('deleteRuling', { id })).toMatchObject(summary);
    expect(await club.call('ruling', { id })).toMatchObject(problem(404, 'NOT_FOUND'));
    expect(await club.ok('rulings')).toEqual({ items: [] });
  });

  it('records only what is resolved, asked for and keyed', async () => {
    const club = await newClub();
    const outOfRange = broadsideWith(({ board }) => (board.ships[1].y = 119));
    const rulings = [
      await club.shoot(broadside),
      await club.shoot(recorded(outOfRange)),
      await club.shoot(recorded(broadside, { decisions: [] })),
    ];
    expect(rulings.map(({ status, recordId }) => [status, recordId])).toEqual([
      ['RESOLVED', undefined],
      ['ILLEGAL', undefined],
      ['PENDING', undefined],
    ]);
    expect(await call('bfgShoot', { request: recorded(broadside) })).toMatchObject(problem(401, 'KEY_REQUIRED'));
    for (const request of [{ ...broadside, game: 'final' }, recorded(broadside, { game: 'a\u0000b' })]) {
      expect(await club.call('bfgShoot', { request })).toMatchObject(problem(400, 'INVALID_REQUEST', '/game'));
    }
    expect(await club.ok('rulings')).toEqual({ items: [] });
  });

  it("keeps the server's seed, the defaults taken, and JSON that jsonb could not hold", async () => {
    const club = await newClub();
    const meta = { z: '\u0000', a: '\ud800', nothing: null };
    const request = broadsideWith(({ board }) => (board.ships[0].meta = meta));
    const ruling = await club.shoot(recorded(request, { dice: undefined, decisions: [], undecided: 'DEFAULT' }));
    const record = await club.ok('ruling', { id: ruling.recordId });
    expect(JSON.stringify(record.request.board.ships[0].meta)).toBe(JSON.stringify(meta));
    expect(record.request.dice).toEqual({ seed: ruling.replay.dice.seed });
    expect(await club.ok('replayRuling', { id: ruling.recordId })).toMatchObject({
      verdict: 'SAME',
      response: record.response,
    });
  });

  it('lists in pages that additions and deletions do not shift, and by each filter', async () => {
    const club = await newClub();
    await club.publish(veteranGunners);
    const winter = `${club.slug}/winter`;
    const made = [];
    for (const [ruleset, game] of [
      ['base', 'a'],
      [winter, 'b'],
      ['base', '%'],
      [winter, 'a'],
    ]) {
      made.unshift((await club.shoot(recorded(broadsideUnder(ruleset), { game }))).recordId);
    }
    const [fourth, third, second, first] = made;
    const found = async (filters) => ids(await club.ok('rulings', filters));
    expect(await found({ game: 'a' })).toEqual([fourth, first]);
    expect(await found({ game: '%' })).toEqual([third]);
    expect(await found({ ruleset: winter })).toEqual([fourth, second]);
    expect(await found({ ruleset: `${winter}@2` })).toEqual([]);
    expect(await found({ ruleset: 'base', game: 'a' })).toEqual([first]);
    expect(
      await found({ system: 'bfg', action: 'shoot', since: '2000-01-01', before: '2999-01-01T00:00+03:00' }),
    ).toEqual(made);
    for (const none of [{ action: 'move' }, { since: '2999-01-01' }, { before: '2000-01-01' }])
      expect(await found(none)).toEqual([]);
    for (const wrong of [
      { action: 'shot' },
      { system: 'bgf' },
      { since: '2026-02-30' },
      { before: 'today' },
      { cursor: 'x' },
    ]) {
      expect(await club.call('rulings', wrong)).toMatchObject(
        problem(400, 'INVALID_REQUEST', `/${Object.keys(wrong)[0]}`),
      );
    }

    const page = await club.ok('rulings', { limit: 2 });
    await club.ok('deleteRuling', { id: third });
    await club.shoot(recorded(broadside));
    const next = await club.ok('rulings', { limit: 2, cursor: page.nextCursor });
    expect([ids(page), ids(next), next.nextCursor]).toEqual([[fourth, third], [second, first], undefined]);
    expect(await club.call('replayRuling', { id: randomUUID() })).toMatchObject(problem(404, 'NOT_FOUND'));
  });

  it('loses none of twenty recorded at once', async () => {
    const club = await newClub();
    const { ref } = await club.publish(veteranGunners);
    const rulings = await Promise.all(Array.from({ length: 20 }, () => club.shoot(recorded(broadsideUnder(ref)))));
    expect(ids(await club.ok('rulings')).sort()).toEqual(rulings.map(({ recordId }) => recordId).sort());
  });

  it("replays under another club's version after that club has gone private", async () => {
    const [other, club] = [await newClub({ visibility: 'PUBLIC' }), await newClub()];
    const { ref } = await other.publish(veteranGunners);
    const { recordId: id } = await club.shoot(recorded(broadsideUnder(ref)));
    await other.ok('updateClub', { changes: { visibility: 'PRIVATE' } });
    expect((await club.ok('replayRuling', { id })).verdict).toBe('SAME');
    expect(await club.ok('replayRuling', { id, ruleset: 'base' })).toMatchObject({
      verdict: 'DIFFERENT',
      difference: {
        resultChanged: true,
        step: 3,
        before: { needed: 5, successes: 5 },
        after: { needed: 6, successes: 4 },
      },
    });
  });

  it('a replay tells a different figure from different wording', async () => {
    const club = await newClub();
    const { recordId: id } = await club.shoot(recorded(broadside));
    const rewrite = (from, to) =>
      api.sql(
        `UPDATE recorded_rulings SET response = replace(response::text, '${from}', '${to}')::json WHERE id = '${id}'`,
      );
    await rewrite('Rolled', 'Threw');
    expect((await club.ok('replayRuling', { id })).verdict).toBe('SAME');
    await rewrite('"total":7', '"total":8');
    expect(await club.ok('replayRuling', { id })).toMatchObject({
      verdict: 'DIFFERENT',
      difference: { resultChanged: false, step: 7, before: { total: 8 }, after: { total: 7 } },
    });
  });

  describe('a preview', () => {
    async function previewOf(request, document, more = {}) {
      const club = await newClub();
      const { recordId } = await club.shoot(recorded(request, { game: 'final' }));
      const preview = await club.ok('previewRuleset', { document, odds: 0, ...more });
      return { club, preview, change: preview.changes.find((change) => change.recordId === recordId) };
    }

    it('names the rulings that would change and the step, and publishes nothing', async () => {
      const { club, preview, change } = await previewOf(broadsideUnder('base'), veteranGunners, { locale: 'ru' });
      expect(preview).toMatchObject({
        recorded: { run: 1, changed: 1 },
        examples: { run: examplesOf(SYSTEMS.get('bfg')).length },
      });
      expect(change).toMatchObject({
        game: 'final',
        baseline: 'base',
        verdict: 'DIFFERENT',
        extraDiceFromSeed: false,
        difference: {
          resultChanged: true,
          step: 3,
          before: { for: 'battery-hit', successes: 4 },
          after: {
            successes: 5,
            sources: [{ houseRule: 'veteran-gunners' }],
            text: expect.stringMatching(/5 попаданий.*Veteran gunners/),
          },
        },
      });
      const examples = preview.changes.map(({ example }) => example);
      expect([examples.includes('shoot'), examples.includes('move')]).toEqual([true, false]);
      expect(await club.ok('rulesets')).toEqual([]);
    });

    it('gives the odds before and after, for as many changes as were asked for', async () => {
      const { preview, change } = await previewOf(broadsideUnder('base'), veteranGunners, { odds: 1 });
      const hits = ({ measures }) => measures.find(({ name }) => name === 'hits');
      // Seven dice, which hit on a 6 and then on a 5 or a 6.
      for (const [odds, mean] of [
        [change.odds.before, 7 / 6],
        [change.odds.after, 7 / 3],
      ]) {
        expect(Math.abs(hits(odds).mean - mean)).toBeLessThan(2 * hits(odds).margin);
      }
      expect(preview.changes.filter(({ odds }) => odds)).toEqual([change]);
    });

    it('says which dice the record lacks', async () => {
      expect((await previewOf(broadside, veteranGunners)).change).toMatchObject({
        verdict: 'NEEDS_DICE',
        pending: { for: 'critical-check', count: 1 },
        difference: { step: 3 },
      });
    });

    it('says when a seed gave dice that nobody threw, from a step that only words tell apart', async () => {
      const seeded = { ...broadside, dice: { seed: 'final' } };
      const { change } = await previewOf(seeded, documentOf({ guns: { tables: { gunnery: { 10: { B: 9 } } } } }));
      expect(change).toMatchObject({
        verdict: 'DIFFERENT',
        extraDiceFromSeed: true,
        difference: { step: 1, after: { rule: 'gunnery' } },
      });
    });

    it('says which decision the record lacks', async () => {
      const unaimed = { ...broadside, dice: { seed: 'final' }, decisions: [] };
      const weapons = [{ mount: 'PORT', kind: 'BATTERIES', strength: 1 }];
      const club = await newClub();
      const feeble = { tables: { profiles: { murder: { weapons } }, gunnery: { 1: { B: 0 } } } };
      const { ref } = await club.publish(documentOf({ feeble }));
      const { recordId } = await club.shoot(recorded(unaimed, { ruleset: ref }));
      const { changes } = await club.ok('previewRuleset', { document: documentOf({}) });
      expect(changes[0]).toMatchObject({
        recordId,
        verdict: 'NEEDS_DECISION',
        pending: { for: 'brace', unit: 'agrippa' },
      });
    });

    it('says when the attempt would be illegal', async () => {
      const weapons = [{ mount: 'PORT', kind: 'BATTERIES', strength: 10, range: 15 }];
      const { change } = await previewOf(
        broadside,
        documentOf({ short: { tables: { profiles: { murder: { weapons } } } } }),
      );
      expect(change).toMatchObject({
        verdict: 'DIFFERENT',
        refusal: expect.stringContaining('15'),
        difference: { resultChanged: true },
      });
    });

    it('finds no change in a rule that is only renamed, unless set against another baseline', async () => {
      const club = await newClub();
      const { ref } = await club.publish(veteranGunners);
      await club.shoot(recorded(broadsideUnder(ref)));
      const document = documentOf({ renamed: { title: 'Old [hands]', modify: veteranGunners.rules[0].modify } });
      expect(await club.ok('previewRuleset', { document })).toMatchObject({
        recorded: { run: 1, changed: 0 },
        changes: [],
      });
      expect((await club.ok('previewRuleset', { document, against: 'base' })).recorded).toEqual({ run: 1, changed: 1 });
    });

    it('finds no change in rules that are only put in another order', async () => {
      const club = await newClub();
      const [aim, dust] = [2, -1].map((bonus) => ({ modify: [{ roll: 'battery-hit', bonus }] }));
      await club.publish(documentOf({ aim, dust }));
      expect((await club.ok('previewRuleset', { document: documentOf({ dust, aim }) })).changes).toEqual([]);
    });

    it('goes through a long log in pages, and refuses a faulty draft', async () => {
      const { club } = await previewOf(broadside, veteranGunners);
      await club.shoot(recorded(broadside));
      const page = (more) => club.ok('previewRuleset', { document: veteranGunners, ...more });
      const { nextCursor: cursor } = await page({ limit: 1 });
      expect(await page({ cursor })).toMatchObject({
        recorded: { run: 1 },
        examples: { run: 0 },
        changes: [{ game: 'final' }],
      });
      expect((await page({ game: 'other' })).recorded.run).toBe(0);
      expect(await club.call('previewRuleset', { document: { system: 'bfg' } })).toMatchObject(
        problem(400, 'INVALID_RULESET', '/title'),
      );
    });
  });
});
