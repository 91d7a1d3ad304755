import { GraphQLSchemaHost } from '@nestjs/graphql';
import { getNamedType, isObjectType } from 'graphql';
import { examplesOf } from '../../src/discovery/examples.js';
import { RulingsService } from '../../src/rulings/rulings.service.js';
import { SYSTEMS } from '../../src/systems/index.js';
import { broadside } from '../support/contract.js';
import { useServer } from '../support/server.js';

const mockCompiled = { documents: 0, runs: 0 };

jest.mock('graphql-jit', () => {
  const real = jest.requireActual('graphql-jit');
  const compileQuery = (...given) => {
    const compiled = real.compileQuery(...given);
    mockCompiled.documents++;
    return { ...compiled, query: (...args) => (mockCompiled.runs++, compiled.query(...args)) };
  };
  return { ...real, compileQuery };
});

const api = useServer();

function everyField(type) {
  const named = getNamedType(type);
  if (!isObjectType(named)) return '';
  const fields = Object.values(named.getFields()).map((field) => `${field.name} ${everyField(field.type)}`);
  return `{ __typename ${fields.join(' ')} }`;
}

function mutationOf(operation) {
  const { args, type } = api.app().get(GraphQLSchemaHost).schema.getMutationType().getFields()[operation];
  return `mutation ($request: ${args[0].type}) { ${operation}(request: $request) ${everyField(type)} }`;
}

async function send(query, variables, operationName?) {
  const before = mockCompiled.runs;
  const { status, body } = await api.post('/graphql', { query, variables, operationName });
  return { wasCompiled: mockCompiled.runs > before, answer: { status, body } };
}

/** A directive that changes nothing leaves a document to the general executor, whose answer is the one expected. */
async function bothWays(query, variables) {
  const usual = await send(query, variables);
  const general = await send(query.replace(/__typename(?!.*__typename)/s, '$& @include(if: true)'), variables);
  expect(general.wasCompiled).toBe(false);
  expect(usual.answer).toEqual(general.answer);
  return { wasCompiled: usual.wasCompiled, ...usual.answer };
}

const shoot = (request) => bothWays(mutationOf('bfgShoot'), { request });
const withShip = (changes) => ({
  ...broadside,
  board: { ships: broadside.board.ships.map((ship, index) => (index === 0 ? { ...ship, ...changes } : ship)) },
});

describe('a compiled mutation answers as the general executor does', () => {
  const actions = [...SYSTEMS.values()].flatMap((system) => system.actions);

  it.each(actions.map((action) => [action.operation, action]))('for %s', async (operation, { id, system }) => {
    const { request } = examplesOf(system).find((example) => example.action === id);
    const seeded = { ...request, dice: request.dice ?? { seed: 'compiled' } };
    expect(await bothWays(mutationOf(operation), { request: seeded })).toMatchObject({
      wasCompiled: true,
      status: 200,
    });
  });

  it.each([
    ['nulls for what is absent', { ...withShip({ order: null, meta: null }), ruleset: null }, 200],
    ['nulls inside `meta`', withShip({ meta: { note: null } }), 200],
    ['a pause', { ...broadside, dice: { rolls: [] } }, 200],
    ['an unknown profile', withShip({ profile: 'lunr' }), 400],
    ['an unknown ruleset', { ...broadside, ruleset: 'nobody/nothing@1' }, 404],
    ['a record with no key', { ...broadside, record: true }, 401],
  ])('for %s', async (_, request, status) => {
    expect(await shoot(request)).toMatchObject({ wasCompiled: true, status });
  });

  it('for a fault in Umpire', async () => {
    const rule = jest.spyOn(RulingsService.prototype, 'rule');
    rule.mockResolvedValue({ status: 'RESOLVED' });
    const { answer, wasCompiled } = await send(
      'mutation ($request: BfgShootRequestInput!) { bfgShoot(request: $request) { steps { text } } }',
      { request: broadside },
    );
    rule.mockRestore();
    expect(wasCompiled).toBe(true);
    expect(answer).toMatchObject({
      status: 500,
      body: { errors: [{ extensions: { code: 'INTERNAL_SERVER_ERROR' } }] },
    });
  });

  it('with fragments, under any names', async () => {
    const query = `mutation Other { __typename }
      mutation Fire($__proto__: BfgShootRequestInput!) { bfgShoot(request: $__proto__) { ...Ships ... { status } } }
      fragment Ships on BfgShootRuling { board { ships { damage } } }`;
    const { wasCompiled, answer } = await send(query, { ['__proto__']: broadside }, 'Fire');
    expect(wasCompiled).toBe(true);
    expect(answer.body.data).toEqual({
      bfgShoot: { status: 'RESOLVED', board: { ships: [{ damage: 0 }, { damage: 2 }] } },
    });
    expect(await send(query, {}, 'Missing')).toMatchObject({ wasCompiled: false, answer: { status: 400 } });
    expect((await send(query, {}, 'Other')).answer.body).toEqual({ data: { __typename: 'Mutation' } });
  });
});

describe('the general executor is left', () => {
  it.each([
    ['a wrong type', withShip({ x: 'far' }), 400],
    ['an unknown field', withShip({ colour: null }), 400],
    ['no request', undefined, 400],
    ['one value in place of a list, which GraphQL allows', withShip({ tags: 'flagship' }), 200],
  ])('%s', async (_, request, status) => {
    expect(await shoot(request)).toMatchObject({ wasCompiled: false, status });
  });

  it.each([
    ['an alias', '{ bfgShoot(request: $request) { verdict: status } }'],
    ['two rulings', '{ a: bfgShoot(request: $request) { status } b: bfgShoot(request: $request) { status } }'],
    ['a fragment at the root', '{ ... on Mutation { bfgShoot(request: $request) { status } } }'],
  ])('%s', async (_, selection) => {
    const { wasCompiled, answer } = await send(`mutation ($request: BfgShootRequestInput!) ${selection}`, {
      request: broadside,
    });
    expect({ wasCompiled, status: answer.status }).toEqual({ wasCompiled: false, status: 200 });
  });
});

it('compiles a document once, whatever its requests', async () => {
  const query = 'mutation ($request: BfgShootRequestInput!) { bfgShoot(request: $request) { status replay } }';
  const before = mockCompiled.documents;
  for (const seed of ['one', 'two']) {
    const { answer } = await send(query, { request: { ...broadside, dice: { seed } } });
    expect(answer.body.data.bfgShoot.replay.dice.seed).toBe(seed);
  }
  expect(mockCompiled.documents - before).toBe(1);
});
