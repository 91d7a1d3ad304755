/** Calls an operation by its name over either transport, as the generated specs describe it. */
import { readFileSync } from 'node:fs';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import { buildSchema, getNamedType, isObjectType } from 'graphql';
import supertest from 'supertest';
import { openApiDocument } from '../../src/platform/http/openapi.js';
import { projectPath } from '../../src/platform/project-root.js';

export const TRANSPORTS = ['REST', 'GraphQL'];

const specs = new WeakMap();
let stored;

function byName({ paths }, schema) {
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, route]) => [route.operationId, { ...route, path, method }]),
  );
  const fields = [schema.getQueryType(), schema.getMutationType()].flatMap((root) =>
    Object.values(root.getFields()).map((field) => [field.name, { ...field, root: root.name.toLowerCase() }]),
  );
  return { REST: new Map(routes), GraphQL: new Map(fields) };
}

/** For a server in another process. */
function storedSpecs() {
  const read = (name) => readFileSync(projectPath('openapi', name), 'utf8');
  return byName(JSON.parse(read('openapi.json')), buildSchema(read('schema.graphql')));
}

/** The OpenAPI operations and the GraphQL root fields, each by name. */
export function specsOf(api) {
  if (!api.app) return (stored ??= storedSpecs());
  const app = api.app();
  if (!specs.has(app)) {
    specs.set(app, byName(openApiDocument(app), app.get(GraphQLSchemaHost).schema));
  }
  return specs.get(app);
}

function selectionOf(type) {
  const named = getNamedType(type);
  if (!isObjectType(named)) return '';
  return `{ ${Object.values(named.getFields())
    .map((field) => `${field.name} ${selectionOf(field.type)}`)
    .join(' ')} }`;
}

/** GraphQL sends null where REST leaves a field out. */
function withoutNulls(value, type) {
  const named = getNamedType(type);
  if (!isObjectType(named)) return value;
  if (Array.isArray(value)) return value.map((item) => withoutNulls(item, named));
  const given = Object.entries(value).filter(([, inner]) => inner !== null);
  return Object.fromEntries(given.map(([name, inner]) => [name, withoutNulls(inner, named.getFields()[name].type)]));
}

function restRequest(api, name, args) {
  const { path, method, parameters = [] } = specsOf(api).REST.get(name);
  const { idempotencyKey, ...rest } = args;
  const placeOf = (key) => parameters.find((parameter) => parameter.name === key)?.in;
  const given = Object.entries(rest).filter(([, value]) => value !== undefined);
  const agent = supertest(api.url());
  const request = agent[method](path.replace(/\{(\w+)\}/g, (_, key) => encodeURIComponent(args[key]))).query(
    Object.fromEntries(given.filter(([key]) => placeOf(key) === 'query')),
  );
  if (idempotencyKey) request.set('idempotency-key', idempotencyKey);
  const [, body] = given.find(([key]) => placeOf(key) === undefined) ?? [];
  return typeof body === 'string' ? request.type('application/yaml').send(body) : request.send(body);
}

function graphqlRequest(api, name, variables) {
  const { root, args, type } = specsOf(api).GraphQL.get(name);
  const bracketed = (write) => (args.length > 0 ? `(${args.map(write).join(', ')})` : '');
  const declared = bracketed((arg) => `$${arg.name}: ${arg.type}`);
  const passed = bracketed((arg) => `${arg.name}: $${arg.name}`);
  const query = `${root} ${declared} { ${name}${passed} ${selectionOf(type)} }`;
  const path = name === 'importClub' ? '/graphql?import=true' : '/graphql';
  return supertest(api.url()).post(path).send({ query, variables });
}

let clubs = 0;

export function over(transport, api) {
  /** `body` is the result or the problem, alike over both transports. `response` is what was really sent. */
  async function call(name, args = {}, key?) {
    const request = (transport === 'REST' ? restRequest : graphqlRequest)(api, name, args);
    const response = await (key ? request.set('authorization', `Bearer ${key}`) : request);
    const { status, body, text, type } = response;
    if (transport === 'REST') return { status, response, body: type.includes('json') ? body : text };
    const result = body.errors?.[0].extensions ?? withoutNulls(body.data[name], specsOf(api).GraphQL.get(name).type);
    return { status, response, body: result };
  }

  async function ok(name, args?, key?) {
    const { status, body } = await call(name, args, key);
    if (status >= 300) throw new Error(`${name} gave ${status}: ${JSON.stringify(body)}`);
    return body;
  }

  /** The calls of someone who holds one of a club's keys, on its ruleset `winter` unless told otherwise. */
  function holder(slug, key) {
    const filled = (name, args) => {
      const takes = (wanted) =>
        specsOf(api)
          .GraphQL.get(name)
          .args.some((arg) => arg.name === wanted);
      return { ...(takes('club') && { club: slug }), ...(takes('name') && { name: 'winter' }), ...args };
    };
    return {
      slug,
      key,
      call: (name, args?) => call(name, filled(name, args), key),
      ok: (name, args?) => ok(name, filled(name, args), key),
      publish: (document, more?) => ok('publishRuleset', filled('publishRuleset', { document, ...more }), key),
      shoot: (request) => ok('bfgShoot', { request }, key),
    };
  }

  async function newClub(more = {}, token?) {
    const { slug, key } = await ok('createClub', { club: { slug: `club-${++clubs}`, name: 'A club', ...more } }, token);
    return holder(slug, key);
  }

  return { call, ok, holder, newClub };
}

/** A Battlefleet Gothic document of these rules, by id. */
export const documentOf = (rules, more = {}) => ({
  system: 'bfg',
  title: 'Winter league',
  rules: Object.entries(rules).map(([id, effects]) => ({ id, title: id, ...effects })),
  ...more,
});

export const problem = (status, code, pointer?) => ({
  status,
  body: { code, ...(pointer !== undefined && { errors: [{ pointer }] }) },
});
