import { Ajv } from 'ajv';
import fc from 'fast-check';
import { SYSTEMS } from '../../src/systems/index.js';
import { familiarFacesDocument } from '../support/bfg.js';
import { useServer } from '../support/server.js';
import { documentOf, over, problem, TRANSPORTS } from '../support/transports.js';

const api = useServer();

const FAULTY = `system: bfg
title: Winter league
extends: nobody/nothing
rules:
  - id: first
    titel: First
    set:
      long-rang: 45
      short-range: near
      blast-marker-size: 30
  - id: second
    title: Second
    set: { blast-marker-size: 40 }
    modify:
      - { roll: batery-hit, bonus: 1 }
      - { roll: battery-hit, bonus: many, when: { Ordr: LOCK_ON } }
      - { roll: battery-hit, bonus: 1, when: { range: { atLeast: 30, atMost: 15 } } }
    tables:
      catastrophic-damage:
        2-6: { result: DRIFTING_HULK }
        7: { result: }
  - id: manners
    title: A note is allowed
`;

const TYPED = `system: BFG
Title: Зимняя лига
rules:
  - id: veterans
    title: Ветераны
    reference: 2.10
    set: { Long-Range: "22,5", order-timing: before all moves, hulks-hit-back: yes }
    tables:
      gunnery: { 10: { В: "8" } }
      criticals: { 7: { result: fire, extraDamage: "1" }, 8: { extraDamage: d3 } }
      profiles: { Lunar: { hits: '9' } }
    modify:
      - { roll: Battery-Hit, bonus: "+1", reroll: ones, when: { order: [lock_on], profile: Lunar, range: { atMost: "30" } } }
`;

const CANONICAL = {
  system: 'bfg',
  title: 'Зимняя лига',
  rules: [
    {
      id: 'veterans',
      title: 'Ветераны',
      reference: '2.10',
      set: { 'long-range': 22.5, 'order-timing': 'BEFORE_ALL_MOVES', 'hulks-hit-back': true },
      tables: {
        gunnery: { 10: { B: 8 } },
        criticals: { 7: { result: 'FIRE', extraDamage: 1 }, 8: { extraDamage: 'D3' } },
        profiles: { lunar: { hits: 9 } },
      },
      modify: [
        {
          roll: 'battery-hit',
          bonus: 1,
          reroll: 'ONES',
          when: { order: ['LOCK_ON'], profile: 'lunar', range: { atMost: 30 } },
        },
      ],
    },
  ],
};

const saying = (words) => expect.stringContaining(words);

describe.each(TRANSPORTS)('over %s', (transport) => {
  const { ok, newClub } = over(transport, api);
  let club;
  beforeAll(async () => (club = await newClub()));
  const check = (document) => club.ok('checkRuleset', { document });

  it('a check reports every problem at once, by line and pointer, and publishing stores nothing', async () => {
    const { valid, errors } = await check(FAULTY);
    expect([valid, errors.map(({ line, pointer, message }) => [line, pointer, message])]).toEqual([
      false,
      [
        [3, '/extends', saying('no such ruleset')],
        [5, '/rules/0/title', saying('required')],
        [6, '/rules/0/titel', saying('Did you mean "title"?')],
        [8, '/rules/0/set/long-rang', saying('Did you mean "long-range"?')],
        [9, '/rules/0/set/short-range', saying('Must be a number')],
        [13, '/rules/1/set/blast-marker-size', saying('"first" and "second"')],
        [15, '/rules/1/modify/0/roll', saying('Did you mean "battery-hit"?')],
        [16, '/rules/1/modify/1/bonus', saying('whole number')],
        [16, '/rules/1/modify/1/when/Ordr', saying('Did you mean "order"?')],
        [17, '/rules/1/modify/2/when/range', saying('can never apply')],
        [21, '/rules/1/tables/catastrophic-damage/7/result', saying('gap')],
      ],
    ]);
    expect(await club.call('publishRuleset', { name: 'faulty', document: FAULTY })).toMatchObject({
      status: 400,
      body: { code: 'INVALID_RULESET', errors },
    });
    expect(await club.call('rulesetVersions', { name: 'faulty' })).toMatchObject(problem(404, 'NOT_FOUND'));
  });

  it('reports more problems than an ordinary request would', async () => {
    const rules = Object.fromEntries(
      Array.from({ length: 120 }, (_, index) => [`r${index}`, { colour: 'red', set: { nope: 1 } }]),
    );
    expect((await check(documentOf(rules))).errors).toHaveLength(240);
  });

  it('stores a typed document in its canonical form, with the hash that the check gave', async () => {
    const checked = await check(`\uFEFF${TYPED.replaceAll('\n', '\r\n')}`);
    expect(checked).toMatchObject({ valid: true, errors: [], document: CANONICAL });
    expect(await club.call('rulesetVersions', { name: 'typed' })).toMatchObject({ status: 404 });
    expect((await club.publish(TYPED, { name: 'typed' })).hash).toBe(checked.hash);
    expect((await club.ok('rulesetVersion', { name: 'typed', version: 1 })).document).toEqual(CANONICAL);
    expect((await check(CANONICAL)).hash).toBe(checked.hash);
  });

  it.each([
    ['title: a\n  b: [', 2, 'Broken YAML'],
    ['title: League: winter', 2, 'in quotes'],
    ['title: a\ntitle: b', 3, 'given twice, on lines 2 and 3'],
    ['title: a\nTitle: b', 2, 'two spellings'],
    ['title: League pack #2', 2, 'starts a comment'],
    ['title: a\nrules:\n\t- id: a', 4, 'tab'],
    ['title: a\nrules:\n\u00a0\u00a0- id: a', 4, 'no-break'],
    ['title:\u00a0a', 2, 'no-break'],
    ['title: a\n---\ntitle: b', 3, 'second document'],
    ['title: !!js/function "x"', 2, 'tag'],
    ['title: a\nrules: [{ id: a, title: a, set: { long-range: "1,000" } }]', 3, 'Write 1.000 or 1000'],
    ['title: &a [*a]', undefined, 'circular'],
    ['title: .inf', undefined, 'infinite'],
    [`${'x'.repeat(500)}: 1`, undefined, 'hundreds of characters'],
  ])('names the cause in %j', async (text, line, cause) => {
    const document = `system: bfg\n${text}`;
    const [first] = (await check(document)).errors;
    expect([first.line, first.message]).toEqual([line, saying(cause)]);
    expect((await club.call('publishRuleset', { document })).status).toBe(400);
  });

  it.each([
    [{ tables: { profiles: { tyrant: { type: 'CRUISER', hits: 8 } } } }, '/tables/profiles/tyrant/armour', 'gap'],
    [{ tables: { gunnery: { 3: { A: null } } } }, '/tables/gunnery/3/A', 'gap'],
    [{ tables: { gunnery: { '9-3': { A: 1 } } } }, '/tables/gunnery/9-3', 'lowest first'],
    [{ tables: { gunnery: { 3: {} } } }, '/tables/gunnery/3', 'changes nothing'],
    [{ tables: { gunnery: { '2-4': { A: 1 }, 3: { A: 2 } } } }, '/tables/gunnery/2-4/A', 'two different values'],
    [{ modify: [{ roll: 'battery-hit', bonus: 0 }] }, '/modify/0', 'changes nothing'],
    [{ modify: [{ roll: 'battery-hit', bonsu: 1 }] }, '/modify/0/bonsu', 'Did you mean "bonus"?'],
    [
      { modify: [{ roll: 'battery-hit', bonus: 1, when: { range: { oneOf: [5], atLeast: 9 } } }] },
      '/modify/0/when/range',
      'never',
    ],
    [{ modify: [7] }, '/modify/0', 'Must be an object'],
    [{ title: 'a\u0000b' }, '/title', 'NUL'],
  ])('refuses the rule %j', async (effects, pointer, cause) => {
    expect((await check(documentOf({ only: effects }))).errors).toMatchObject([
      { pointer: `/rules/0${pointer}`, message: saying(cause) },
    ]);
  });

  it('refuses a repeal that breaks a row', async () => {
    const profile = (cells) => ({ tables: { profiles: { tyrant: cells } } });
    const rules = { add: profile({ type: 'CRUISER', hits: 8, armour: 5 }), tweak: profile({ turrets: 2 }) };
    const { ref } = await club.publish(documentOf(rules), { name: 'fleet' });
    const { errors } = await check(documentOf({}, { extends: ref, repeal: ['add'] }));
    expect(errors).toMatchObject(
      ['type', 'hits', 'armour'].map((column) => ({ pointer: '/repeal', message: saying(column) })),
    );
  });

  it('publishes a JSON Schema that an editor can use', async () => {
    const validate = new Ajv({ strictTypes: false }).compile(await ok('rulesetSchema', { system: 'bfg' }));
    expect([CANONICAL, familiarFacesDocument].map((document) => validate(document))).toEqual([true, true]);
    const wrong = [
      { set: { 'long-rang': 45 } },
      { set: { 'long-range': 'far' } },
      { tables: { gunnery: { '1-3': { F: 1 } } } },
      { modify: [{ roll: 'battery-hit', bonus: 1, when: { order: 'LOCKON' } }] },
    ];
    expect(wrong.filter((effects) => validate(documentOf({ only: effects })))).toEqual([]);
  });
});

describe('a saved file', () => {
  let club;
  beforeAll(async () => (club = await over('REST', api).newClub()));
  const check = async (type, bytes) =>
    (
      await api
        .send(`/v1/clubs/${club.slug}/rulesets/winter/check`, type, bytes, club.key)
        .serialize((same) => same)
        .expect(200)
    ).body;
  const yaml = 'system: bfg\r\ntitle: Зима\r\n';
  const json = '{ "system": "bfg",\r\n "title": "Зима" }';
  const utf16 = (text) => Buffer.from(text, 'utf16le');
  const windows1251 = Buffer.from(yaml.replace('Зима', '\xc7\xe8\xec\xe0'), 'latin1');

  it.each([
    ['application/json', Buffer.from(`\uFEFF${json}`)],
    ['application/json', utf16(`\uFEFF${json}`)],
    ['application/yaml', utf16(`\uFEFF${yaml}`)],
    ['application/yaml', utf16(`\uFEFF${yaml}`).swap16()],
    ['application/yaml; charset=windows-1251', windows1251],
    ['text/yaml', Buffer.from(yaml.replaceAll('\n', ''))],
  ])('is read as %s (%#)', async (type, bytes) => {
    expect((await check(type, bytes)).document).toEqual({ system: 'bfg', title: 'Зима' });
  });

  it.each([windows1251, utf16(yaml)])(
    'in an encoding that nothing names is refused, not garbled (%#)',
    async (bytes) => {
      expect((await check('application/yaml', bytes)).errors).toMatchObject([{ message: saying('not UTF-8') }]);
    },
  );

  it.each([
    ['application/json', '{ "system": "bfg",\n}', 2, 'remove the comma'],
    ['application/json', '{\n// ours\n}', 2, 'no comments'],
    ['application/json', '```json\n{}\n```', 1, 'backticks'],
    ['application/yaml', '```yaml\nsystem: bfg\n```', 1, 'backticks'],
  ])('as %s, %j is refused with its cause', async (type, text, line, cause) => {
    expect((await check(type, text)).errors[0]).toMatchObject({ line, message: saying(cause) });
  });

  it('in JSON has its problems placed by line too', async () => {
    const text =
      '{\n "system": "bfg",\n "title": "a",\n "title": "b",\n "Rules": [\n  { "id": "a", "title": "a", "SET": { "x": 1 } }\n ]\n}';
    expect((await check('application/json', text)).errors).toMatchObject([
      { pointer: '/title', line: 4, column: 2, message: saying('twice') },
      { pointer: '/Rules/0/SET/x', line: 6, message: saying('Unknown setting') },
    ]);
  });

  it.each([
    '',
    'null',
    '[]',
    '7',
    '{"system": 1e999}',
    `{"title":${'['.repeat(50_000)}${']'.repeat(50_000)}}`,
    '{"__proto__": 1}',
  ])('that is no ruleset is refused (%#)', async (text) => {
    for (const type of ['application/json', 'application/yaml']) expect((await check(type, text)).valid).toBe(false);
  });

  it('with any value in any place gets a verdict', async () => {
    const paths = (value) =>
      typeof value === 'object'
        ? Object.keys(value).flatMap((key) => [[key], ...paths(value[key]).map((rest) => [key, ...rest])])
        : [];
    const odd = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom(null, [null], { constructor: {} }, 'constructor'),
    );
    const property = fc.asyncProperty(fc.constantFrom(...paths(CANONICAL)), odd, async (path, value) => {
      const document = JSON.parse(JSON.stringify(CANONICAL));
      path.slice(0, -1).reduce((inner, key) => inner[key], document)[path.at(-1)] = value;
      const { valid, errors } = await check('application/json', JSON.stringify(document));
      expect(errors.length === 0).toBe(valid);
    });
    await fc.assert(property, { seed: 6, numRuns: 400 });
  });
});

it.each([...SYSTEMS.values()])(
  'every base value of $id can be written back, and passes its schema',
  async ({ id, book }) => {
    const { ok, newClub } = over('REST', api);
    const set = Object.fromEntries([...book.settings.values()].map((setting) => [setting.id, setting.default]));
    const tables = Object.fromEntries([...book.tables.values()].map((table) => [table.id, table.rows]));
    const document = JSON.parse(JSON.stringify(documentOf({ all: { set, tables } }, { system: id })));
    expect(await (await newClub()).ok('checkRuleset', { document })).toMatchObject({ errors: [], document });
    expect(new Ajv({ strictTypes: false }).validate(await ok('rulesetSchema', { system: id }), document)).toBe(true);
  },
);
