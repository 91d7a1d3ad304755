/** The built package, loaded as a client's Jest tests would load it. */
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { promisify } from 'node:util';
import { boardFragments, createClient, playOut, UmpireError, unwrap } from '../../dist/package/client.cjs';
import { createEngine } from '../../dist/package/index.cjs';
import { startUmpire } from '../../dist/package/testing.cjs';
import { broadside, broadsideUnder, broadsideWith, veteranGunners } from '../support/contract.js';

const { board, action } = broadside;
const SYSTEMS = ['bfg', 'hail-caesar', 'ninth-age'];
const EXAMPLES = SYSTEMS.flatMap((system) =>
  readdirSync(`examples/${system}`).map((file) => ({
    system,
    file,
    ...JSON.parse(readFileSync(`examples/${system}/${file}`, 'utf8')),
  })),
);
const rulesets = {
  'watch/winter@2': veteranGunners,
  'watch/spring': Buffer.from('system: bfg\ntitle: Spring\nextends: watch/winter@2\nrules: []\n'),
};

const engine = createEngine({ rulesets });
let umpire;
beforeAll(async () => (umpire = await startUmpire({ rulesets })));
afterAll(() => umpire.stop());

const node = (code) =>
  promisify(execFile)(process.execPath, ['--input-type=module', '-e', code]).then(({ stdout }) => stdout.trim());

async function graphql(query, request) {
  const body = JSON.stringify({ query, variables: { request } });
  const headers = { 'content-type': 'application/json' };
  const { data, errors } = await (await fetch(`${umpire.url}/graphql`, { method: 'POST', headers, body })).json();
  expect(errors).toBeUndefined();
  return data.ruling;
}

describe.each([
  ['the client', () => umpire.client],
  ['the in-process engine', () => engine],
])('%s', (_, referee) => {
  const refusal = (method, ...args) => (async () => referee()[method](...args))().catch((error) => error);

  it.each(['watch/winter@2', 'watch/winter', 'watch/spring@1'])('rules under %s', async (ref) => {
    expect((await referee().rule('bfg', 'shoot', broadsideUnder(ref))).outcome.effects[0].damage).toBe(3);
  });

  it('plays a ruling out, asking for each choice and roll in turn', async () => {
    const asked = [];
    const ruling = await referee().playOut(
      'bfg',
      'shoot',
      { board, action },
      {
        decide: async (pending) => (asked.push([pending.for, pending.side]), 'NO'),
        roll: (pending) => {
          asked.push([pending.for, pending.count]);
          return broadside.dice.rolls.find((roll) => roll.for === pending.for).faces;
        },
      },
    );
    expect(asked).toEqual([
      ['brace', 'imperial'],
      ['battery-hit', 7],
      ['critical-check', 2],
      ['critical-table', 2],
    ]);
    expect(ruling.board.ships[1]).toMatchObject({ damage: 2, criticals: ['FIRE'] });
  });

  it('takes dice one at a time', async () => {
    const faces = broadside.dice.rolls.flatMap((roll) => roll.faces);
    const ruling = await referee().playOut(
      'bfg',
      'shoot',
      { ...broadside, dice: null },
      { roll: () => [faces.shift()] },
    );
    expect([ruling.outcome.effects[0].damage, faces]).toEqual([2, []]);
  });

  it('ends a play-out that is illegal without a question', async () => {
    const far = broadsideWith((request) => (request.board.ships[1].y = 119));
    expect((await referee().playOut('bfg', 'shoot', far, {})).status).toBe('ILLEGAL');
  });

  it.each([
    ['no callback', {}, /"brace" must be decided/],
    ['an option that was not offered', { decide: () => 'MAYBE' }, /MAYBE/],
    ['no answer', { decide: () => undefined }, /must give an option's id/],
    ['no faces', { decide: () => 'NO', roll: () => [] }, /a list of 7/],
    ['too many faces', { decide: () => 'NO', roll: () => Array(8).fill(1) }, /a list of 7/],
    ['a face that the die lacks', { decide: () => 'NO', roll: () => [7] }, /dice\/rolls/],
    ['a player who gives up', { decide: () => Promise.reject(new Error('Cancelled')) }, /Cancelled/],
  ])('stops a play-out on %s', async (_, players, words) => {
    expect((await refusal('playOut', 'bfg', 'shoot', { board, action }, players)).message).toMatch(words);
  });

  it('gives odds', async () => {
    const { measures } = await referee().odds('bfg', 'shoot', { board, action, dice: undefined, measures: ['damage'] });
    // The shields stop two hits, of seven dice that need sixes.
    const atMostTwo = (5 ** 7 + 7 * 5 ** 6 + 21 * 5 ** 5) / 6 ** 7;
    expect(measures[0].distribution[0].probability).toBeCloseTo(atMostTwo, 1);
  });

  it.each([
    [404, '', 'rule', 'bgf', 'shoot', broadside],
    [404, '', 'rule', 'bfg', 'shot', broadside],
    [404, '', 'odds', 'bfg', 'measure', {}],
    [404, '/ruleset', 'rule', 'bfg', 'shoot', broadsideUnder('watch/autumn')],
    [400, '/ruleset', 'rule', 'bfg', 'shoot', broadsideUnder('starter/hail-caesar-summary')],
    [400, '/board', 'rule', 'bfg', 'shoot', { action }],
    [400, '/dice', 'odds', 'bfg', 'shoot', broadside],
    [400, '/width', 'boardPicture', 'bfg', { board }, { width: 1 }],
  ])('refuses with %d at "%s": %s %s', async (status, pointer, ...call) => {
    const error = await refusal(...call);
    expect(error).toBeInstanceOf(UmpireError);
    expect(error.status).toBe(status);
    if (pointer) expect(error.errors[0].pointer).toBe(pointer);
  });

  it('refuses NaN, which JSON would turn into an absent field', async () => {
    const request = broadsideWith((request) => (request.board.ships[1].damage = NaN));
    expect((await refusal('rule', 'bfg', 'shoot', request)).message).toMatch(/"damage" is NaN/);
  });
});

describe('the engine and a server agree', () => {
  it.each(EXAMPLES)('on $system/$file', async ({ system, action, request, expect: part }) => {
    const seeded = { ...request, dice: { seed: 'a', ...request.dice } };
    const ruling = engine.rule(system, action, seeded);
    expect(ruling).toStrictEqual(await umpire.client.rule(system, action, seeded));
    if (part.status === 'RESOLVED') expect(ruling).toMatchObject(part);
  });

  it('on pictures', async () => {
    const svg = engine.picture('bfg', 'shoot', broadside);
    expect(svg).toContain('data-piece="agrippa"');
    expect(await umpire.client.picture('bfg', 'shoot', broadside)).toBe(svg);
    const order = ['bfg', { board }, { format: 'PNG', width: 400 }];
    const png = Buffer.from(engine.boardPicture(...order));
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 400]);
    expect(png.equals(await umpire.client.boardPicture(...order))).toBe(true);
  });

  it('on a check', async () => {
    const path = { club: 'watch', name: 'draft' };
    const client = createClient({ baseUrl: umpire.url, key: umpire.keys.watch });
    for (const [body, valid] of [
      [veteranGunners, true],
      [{ ...veteranGunners, title: [] }, false],
    ]) {
      const checked = unwrap(
        await client.api.POST('/v1/clubs/{club}/rulesets/{name}/check', { params: { path }, body }),
      );
      expect(checked.valid).toBe(valid);
      expect(engine.check(Buffer.from(JSON.stringify(body)))).toEqual(checked);
      expect(engine.check(body).valid).toBe(valid);
    }
  });
});

describe('the engine', () => {
  it('shares nothing between a request, its ruling and the next', () => {
    const spoil = (value) => {
      for (const key of Object.keys(value)) value[key] = value[key] instanceof Object ? spoil(value[key]) : 'spoilt';
      return Array.isArray(value) ? value.push('spoilt') : value;
    };
    const request = broadsideWith((request) => (request.board.ships[0].meta = { notes: ['mine'] }));
    const before = JSON.stringify([request, engine.rule('bfg', 'shoot', request)]);
    spoil(engine.rule('bfg', 'shoot', request));
    expect(JSON.stringify([request, engine.rule('bfg', 'shoot', request)])).toBe(before);
  });

  it('says that it keeps no log', () => {
    expect(() => engine.rule('bfg', 'shoot', { ...broadside, record: true })).toThrow(/Only a server keeps a log/);
  });

  it.each([
    [{ winter: veteranGunners }, /Name a ruleset as "club\/name"/],
    [{ 'starter/mine': veteranGunners }, /comes with Umpire/],
    [{ 'watch/spring': rulesets['watch/spring'] }, /watch\/spring@1 cannot be loaded.\s+line 3: \/extends/],
  ])('says why rulesets cannot be loaded: %#', (rulesets, words) => {
    expect(() => createEngine({ rulesets })).toThrow(words);
  });
});

describe('the client', () => {
  it('sends its key, and YAML as it is written', async () => {
    const publish = (key) =>
      createClient({ baseUrl: `${umpire.url}/`, key }).api.POST('/v1/clubs/{club}/rulesets/{name}/versions', {
        params: { path: { club: 'watch', name: 'summer' } },
        headers: { 'content-type': 'application/yaml' },
        body: 'system: bfg\ntitle: Summer\nrules: []\n',
      });
    expect((await publish()).error.code).toBe('KEY_REQUIRED');
    expect(unwrap(await publish(umpire.keys.watch)).ref).toBe('watch/summer@1');
  });

  it.each([200, 502])('says when a %d is not from Umpire', async (status) => {
    const other = createServer((_, response) => response.writeHead(status, { connection: 'close' }).end('<html>'));
    await new Promise((resolve) => other.listen(0, '127.0.0.1', resolve));
    const ruling = createClient({ baseUrl: `http://127.0.0.1:${other.address().port}` }).rule(
      'bfg',
      'shoot',
      broadside,
    );
    await expect(ruling.finally(() => other.close())).rejects.toMatchObject({ code: 'UNEXPECTED_RESPONSE', status });
  });

  it('can be aborted', async () => {
    const ruling = umpire.client.rule('bfg', 'shoot', broadside, { signal: AbortSignal.abort() });
    await expect(ruling).rejects.toMatchObject({ name: 'AbortError' });
  });
});

describe('over GraphQL', () => {
  const pascal = (id) => id.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());
  const mutation = (system, action, fields) => {
    const name = pascal(`${system}-${action}`);
    const field = name[0].toLowerCase() + name.slice(1);
    return `mutation ($request: ${name}RequestInput!) { ruling: ${field}(request: $request) { ${fields} } }`;
  };
  const withoutNulls = (value) => JSON.parse(JSON.stringify(value, (_, member) => member ?? undefined));

  it.each(SYSTEMS)('the fragment of %s selects the whole board', async (system) => {
    expect(readFileSync(`dist/package/fragments/${system}.graphql`, 'utf8')).toBe(boardFragments[system]);
    for (const { action, request } of EXAMPLES.filter((example) => example.system === system)) {
      const query = mutation(system, action, `boardJson board { ...${pascal(system)}BoardFields }`);
      const { board, boardJson } = await graphql(query + boardFragments[system], request);
      expect(withoutNulls(board)).toEqual(withoutNulls(boardJson));
    }
  });

  it('playOut says what an operation forgot to select', async () => {
    const send = (request) => graphql(mutation('bfg', 'shoot', 'status pending { kind for unit }'), request);
    await expect(playOut(send, { board, action }, { decide: () => 'NO' })).rejects.toThrow(/needs `replay`/);
  });
});

describe('an import', () => {
  /** The packages that an entry of the package loads, and the bytes of its own files. */
  function loadedBy(file, seen = new Set()) {
    if (seen.has(file.href)) return { packages: [], bytes: 0 };
    seen.add(file.href);
    const text = readFileSync(file, 'utf8');
    const names = [...text.matchAll(/^(?:import|export) (?:.* from )?"(.+)";$/gm)].map(([, name]) => name);
    const parts = names.filter((name) => name.startsWith('.')).map((name) => loadedBy(new URL(name, file), seen));
    return {
      packages: [...names.filter((name) => !name.startsWith('.')), ...parts.flatMap(({ packages }) => packages)],
      bytes: parts.reduce((sum, { bytes }) => sum + bytes, text.length),
    };
  }
  const entry = (name) => loadedBy(new URL(`../../dist/package/${name}.js`, import.meta.url));

  it('of the client loads no package, no part of Node and no game', () => {
    const { packages, bytes } = entry('client');
    expect(packages).toEqual([]);
    expect(bytes).toBeLessThan(50_000);
  });

  it('of the engine loads no server and no database', () => {
    const { packages } = entry('index');
    expect(packages).toContain('ajv');
    expect(packages.filter((name) => /nest|fastify|graphql|typeorm|^pg|resvg|node:(http|net)/.test(name))).toEqual([]);
  });
});

it('the engine refuses a default language that it lacks', () => {
  expect(() => createEngine({ locale: 'en-GB' })).toThrow('Unknown locale "en-GB". Did you mean "en"?');
});

describe('the test kit', () => {
  it('refuses a faulty ruleset, and a test that forgets to stop it still ends, and takes its server with it', async () => {
    const [refusal, url] = JSON.parse(
      await node(`
        import { startUmpire } from 'umpire/testing';
        const faulty = startUmpire({ rulesets: { 'a/b': Buffer.from('system: bfg\\ntitel: A') } }).catch(String);
        console.log(JSON.stringify([await faulty, (await startUmpire()).url]));`),
    );
    expect(refusal).toMatch(/a\/b@1 cannot be loaded[^]*line 2.*Did you mean "title"/);
    expect(url).not.toBe(umpire.url);
    const answers = () =>
      fetch(`${url}/health`).then(
        () => true,
        () => false,
      );
    while (await answers()) await new Promise((resolve) => setTimeout(resolve, 50));
  });

  it('lets a page call it', async () => {
    const { headers } = await fetch(`${umpire.url}/health`, { headers: { origin: 'http://localhost:5173' } });
    expect(headers.get('access-control-allow-origin')).toBe('*');
  });

  it('stops, even twice', async () => {
    await umpire.stop();
    await umpire.stop();
    await expect(fetch(`${umpire.url}/health`)).rejects.toThrow();
  });
});

it('tells a caller in plain JavaScript that the client needs an address', () => {
  expect(() => createClient({ key: 'k' })).toThrow('Give a `baseUrl`');
});
