import { readFileSync } from 'node:fs';
import { projectPath } from '../../src/platform/project-root.js';
import { breaksInGraphql } from '../support/compatibility/graphql.js';
import { breaksInOpenApi } from '../support/compatibility/openapi.js';

const read = (name) => readFileSync(projectPath('openapi', name), 'utf8');
const OPENAPI = read('openapi.json');
const SDL = read('schema.graphql');

describe('nothing breaks a client of the baseline (if a break is meant, run `npm run baseline`)', () => {
  it('in the OpenAPI document', () => {
    expect(breaksInOpenApi(JSON.parse(read('baseline/openapi.json')), JSON.parse(OPENAPI))).toEqual([]);
  });

  it('in the GraphQL schema', () => {
    expect(breaksInGraphql(read('baseline/schema.graphql'), SDL)).toEqual([]);
  });
});

describe('a change to the OpenAPI document', () => {
  const VERSIONS = '/v1/clubs/{club}/rulesets/{name}/versions';
  const before = JSON.parse(OPENAPI);

  function breaksAfter(change) {
    const after = JSON.parse(OPENAPI);
    const { paths, components } = after;
    const [shoot, list, publish] = [paths['/v1/bfg/shoot'].post, paths[VERSIONS].get, paths[VERSIONS].post];
    const limit = list.parameters.find(({ name }) => name === 'limit');
    change({ ...components.schemas, schemas: components.schemas, paths, shoot, list, publish, limit });
    return breaksInOpenApi(before, after);
  }

  it.each(
    [
      [({ paths }) => delete paths['/v1/bfg/shoot'], 'POST /v1/bfg/shoot is gone'],
      [({ paths }) => delete paths[VERSIONS].get, `GET ${VERSIONS} is gone`],
      [({ shoot }) => (shoot.operationId = 'fire'), 'operationId was bfgShoot, and is fire'],
      [({ shoot }) => (shoot.security = [{ bearer: [] }]), 'POST /v1/bfg/shoot now needs a key'],
      [({ publish }) => (publish['x-access'] = 'OWNER'), 'x-access was EDITOR, and is OWNER'],
      [({ publish }) => delete publish.requestBody.content['application/yaml'], 'body: application/yaml is gone'],
      [({ publish }) => delete publish.responses[201], 'response 201 is gone'],
      [({ list }) => (list.requestBody = { required: true }), 'body is now required'],
      [({ limit }) => (limit.name = 'size'), 'query parameter limit is gone'],
      [({ limit }) => (limit.required = true), 'query parameter limit is now required'],
      [({ limit }) => (limit.schema.default = 7), 'the default was 50, and is 7'],
      [({ limit }) => (limit.schema.minimum = 5), 'minimum was 1, and is 5'],
      [({ BfgShip }) => delete BfgShip.properties.damage, 'BfgShip.damage is gone'],
      [({ BfgShip }) => BfgShip.required.push('profile'), 'BfgShip.profile is now required in a request'],
      [({ BfgShip }) => (BfgShip.properties.x.type = 'integer'), 'BfgShip.x: a request may no longer give number'],
      [({ BfgShip }) => (BfgShip.properties.id.maxLength = 3), 'BfgShip.id: maxLength was'],
      [({ BfgShip }) => (BfgShip.properties.id.pattern = '^a'), 'BfgShip.id: pattern was'],
      [({ BfgShip }) => (BfgShip.properties.side.enum = ['A']), 'BfgShip.side: a request is now limited to ["A"]'],
      [({ BfgShip }) => (BfgShip.properties.tags.uniqueItems = true), 'BfgShip.tags: uniqueItems was none'],
      [({ BfgShootRequest: { properties } }) => properties.dice.anyOf.pop(), 'dice: a request may no longer give null'],
      [({ Locale }) => (Locale.enum = ['en']), 'Locale: "ru" is gone'],
      [({ BatchEntry }) => BatchEntry.oneOf.shift(), 'a request may no longer give bfg '],
      [({ Step }) => delete Step.properties.faces, 'Step.faces is gone'],
      [({ Step }) => (Step.required = ['rule', 'sources']), 'Step.text may now be missing from a response'],
      [({ Step }) => (Step.properties.text.type = ['string', 'null']), 'Step.text: a response may now give null'],
      [({ Step }) => (Step.properties.faces.items.type = 'string'), 'Step.faces[]: a response may now give string'],
      [({ Step }) => (Step.properties.text = {}), 'Step.text: a response may now give any'],
      [({ schemas }) => delete schemas.Step, 'The schema Step is gone'],
    ].map(([change, words]) => [words, change]),
  )('is caught: %s', (words, change) => {
    expect(breaksAfter(change)).toContainEqual(expect.stringContaining(words));
  });

  it.each([
    ['a new route', ({ paths, shoot }) => (paths['/v1/bfg/salute'] = { post: shoot })],
    ['a new optional parameter', ({ list }) => list.parameters.push({ name: 'tag', in: 'query', schema: {} })],
    ['a new optional field', ({ BfgShip }) => (BfgShip.properties.flag = { type: 'string' })],
    ['a new field in a response', ({ Step }) => Step.required.push('n') && (Step.properties.n = { type: 'number' })],
    ['a new value of an enum', ({ Locale }) => Locale.enum.push('de')],
    ['a raised limit', ({ BfgBoard }) => BfgBoard.properties.ships.maxItems++],
    ['a field that a request may now leave out', ({ BfgShootRequest }) => BfgShootRequest.required.pop()],
    ['a reordered union', ({ BatchEntry }) => BatchEntry.oneOf.reverse()],
    ['new wording', ({ shoot, Step }) => (shoot.summary = Step.description = 'Other words.')],
  ])('is allowed: %s', (_, change) => {
    expect(breaksAfter(change)).toEqual([]);
  });
});

describe('a change to the GraphQL schema', () => {
  /** Replaces the first `from` that follows `within`. */
  function edited(within, from, to, sdl = SDL) {
    const start = sdl.indexOf(`${within} {`);
    expect(start).toBeGreaterThan(-1);
    expect(sdl.slice(start)).toContain(from);
    return sdl.slice(0, start) + sdl.slice(start).replace(from, to);
  }

  it.each([
    ['Mutation.bfgShoot was removed', 'type Mutation', 'bfgShoot(', 'bfgFire('],
    ['A required arg turn on Mutation.bfgShoot was added', 'type Mutation', 'bfgShoot(', 'bfgShoot(turn: Int!, '],
    ['Step.text changed type from String! to String', 'type Step', 'text: String!', 'text: String'],
    ['A required field flag on input type BfgShipInput', 'input BfgShipInput', '{', '{ flag: String!'],
    ['ru was removed from enum type Locale', 'enum Locale', '  ru\n', ''],
  ])('is caught: %s', (words, ...edit) => {
    expect(breaksInGraphql(SDL, edited(...edit))).toContainEqual(expect.stringContaining(words));
  });

  it('is caught: another default', () => {
    const sdl = (size) =>
      `input Page { size: Int = ${size} } type Query { list(page: Page, most: Int = ${size}): Int }`;
    expect(breaksInGraphql(sdl(1), sdl(2))).toEqual([
      expect.stringContaining('arg most has changed defaultValue'),
      'Page.size has changed its default.',
    ]);
  });

  it('is allowed: new fields and values', () => {
    const grown = edited('input BfgShipInput', '{', '{ flag: String', edited('type Step', '{', '{ n: Int!'));
    expect(breaksInGraphql(SDL, edited('enum Locale', '{', '{ de', grown))).toEqual([]);
  });
});
