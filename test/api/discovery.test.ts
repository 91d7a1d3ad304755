import { readFileSync } from 'node:fs';
import { examplesOf } from '../../src/discovery/examples.js';
import { projectPath } from '../../src/platform/project-root.js';
import { generateSpecs } from '../../src/specs.js';
import { SYSTEMS } from '../../src/systems/index.js';
import { useServer } from '../support/server.js';

const api = useServer();
const list = async (name, system = 'bfg') => (await api.get(`/v1/${system}/${name}`).expect(200)).body;

it.each(['openapi.json', 'schema.graphql'])('openapi/%s is current (else run `npm run specs`)', (name) => {
  expect(readFileSync(projectPath('openapi', name), 'utf8') === generateSpecs(api.app())[name]).toBe(true);
});

it('serves the OpenAPI document, with no dangling reference', async () => {
  const { body, text } = await api.get('/openapi.json').expect(200);
  const names = [...text.matchAll(/#\/components\/schemas\/(\w+)/g)].map(([, name]) => name);
  expect(names).toContain('BfgShootRequest');
  expect(names.filter((name) => !body.components.schemas[name])).toEqual([]);
});

it('is healthy', async () => {
  expect((await api.get('/health').expect(200)).body.status).toBe('ok');
});

it.each(['/docs', '/graphiql'])('%s loads everything from this server', async (page) => {
  const { text } = await api.get(page).expect(200).expect('content-type', /html/);
  const links = [...text.matchAll(/(?:src|href)=["']([^"'#]+)["']/g)]
    .map(([, link]) => link)
    .filter((link) => !link.startsWith('data:'));
  expect(links.length).toBeGreaterThan(2);
  for (const link of links) {
    const url = new URL(link, `http://here${page}`);
    expect(url.host).toBe('here');
    await api.get(url.pathname).expect(200);
  }
});

it('lists the games', async () => {
  const systems = [
    { id: 'bfg', title: 'Battlefleet Gothic', scale: 'CENTIMETRES' },
    { id: 'hail-caesar', title: 'Hail Caesar', scale: 'INCHES' },
    { id: 'ninth-age', title: 'The Ninth Age', scale: 'INCHES' },
  ];
  expect((await api.get('/v1/systems')).body).toEqual(systems);
  expect((await api.graphql('{ systems { id title scale } }')).body.data).toEqual({ systems });
  expect((await api.get('/v1/bgf/rules').expect(404)).body.detail).toContain('Did you mean "bfg"?');
});

it.each([
  ['actions', { id: 'shoot', path: '/v1/bfg/shoot', mutation: 'bfgShoot' }],
  ['rules', { id: 'shields', title: 'Shields', basis: 'SOURCED' }],
  ['settings', { id: 'blast-marker-size', default: 25, basis: 'UNVERIFIED' }],
  ['tables', { id: 'gunnery', rows: { 10: { A: 9, B: 7, C: 5, D: 4, E: 2 } } }],
  ['rolls', { id: 'battery-hit', sides: 6, kind: 'POOL', reroll: 'battery-hit-reroll' }],
  ['decisions', { id: 'brace', options: ['YES', 'NO'] }],
  ['profiles', { id: 'lunar', stats: { hits: 8 } }],
  ['examples', { id: 'shoot', path: '/v1/bfg/shoot' }],
])('lists %s alike over REST and GraphQL', async (name, sample) => {
  const items = await list(name);
  expect(items.find(({ id }) => id === sample.id)).toMatchObject(sample);
  const { data } = (await api.graphql(`{ ${name}(system: "bfg") { id } }`)).body;
  expect(data[name]).toEqual(items.map(({ id }) => ({ id })));
});

describe.each([...SYSTEMS])('%s', (_, system) => {
  it('states every rule, setting, roll and decision in Russian too', async () => {
    for (const [name, field] of [
      ['rules', 'statement'],
      ['settings', 'description'],
      ['decisions', 'description'],
      ['rolls', 'bonus'],
      ['examples', 'title'],
      ['examples', 'about'],
    ]) {
      const untranslated = (await list(`${name}?locale=ru`, system.id)).filter((item) => !/[а-я]/i.test(item[field]));
      expect(untranslated).toEqual([]);
    }
  });

  it('has an example for every action', () => {
    expect(new Set(examplesOf(system).map(({ action }) => action))).toEqual(
      new Set(system.actions.map(({ id }) => id)),
    );
  });

  it.each(examplesOf(system))(
    'the example $id runs, the same over REST and GraphQL',
    async ({ action, path, request, expect: expected }) => {
      const { body } = await api.post(path, request).expect(200);
      expect(body).toMatchObject({ status: 'RESOLVED', warnings: [], ...expected });

      const {
        operation,
        request: { title },
      } = system.actions.find(({ id }) => id === action);
      const query = `mutation ($request: ${title}Input!) { ${operation}(request: $request) { boardJson steps { text } } }`;
      const { data } = (await api.graphql(query, { request }).expect(200)).body;
      expect(data[operation]).toEqual({ boardJson: body.board, steps: body.steps.map(({ text }) => ({ text })) });
    },
  );
});

it("the README's request gives the README's explanation", async () => {
  const readme = readFileSync(projectPath('README.md'), 'utf8');
  const [, path, request] = /localhost:3000(\S+)[^]*?-d '([^']+)'/.exec(readme);
  const { steps } = (await api.send(path, 'json', request).expect(200)).body;
  expect(readme).toContain(steps.map(({ text }) => text).join('\n'));
});
