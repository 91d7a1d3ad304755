/** Walks every route of the OpenAPI document and every field of the GraphQL schema, as each kind of caller. */
import { randomUUID } from 'node:crypto';
import { examplesOf } from '../../src/discovery/examples.js';
import { LISTINGS } from '../../src/discovery/listings.js';
import { subjectsOf } from '../../src/pictures/subjects.js';
import { SYSTEMS } from '../../src/systems/index.js';
import { broadside } from '../support/contract.js';
import { useServer } from '../support/server.js';
import { documentOf, over, problem, specsOf, TRANSPORTS } from '../support/transports.js';

const OPERATOR = 'sesame';
const api = useServer({ operatorToken: OPERATOR });
const rest = over('REST', api);
const ACTIONS = new Map(
  [...SYSTEMS.values()].flatMap(({ actions }) => actions.map((action) => [action.operation, action])),
);
const ODDS = [...ACTIONS.values()]
  .filter(({ measures }) => measures.length > 0)
  .map(({ operation }) => `${operation}Odds`);
const PICTURES = new Map([...SYSTEMS.values()].flatMap(subjectsOf).map((subject) => [subject.operation, subject]));

const PROBES = ['health', 'liveness', 'readiness'];

/** A new operation fails the walk until it states a rule and is listed here under the same one. */
const RULES = {
  ANYONE: [...PROBES, 'systems', 'rulesetSchema', 'publicRulesets', ...LISTINGS.map(({ name }) => name)],
  RULING: ['batch', ...ACTIONS.keys(), ...ODDS, ...PICTURES.keys()],
  READER: [
    'club',
    'rulesets',
    'rulesetVersions',
    'rulesetVersion',
    'effectiveRuleset',
    'compareRulesets',
    'rulesetSheet',
  ],
  KEY: ['currentKey'],
  APP: ['rulings', 'ruling', 'replayRuling'],
  EDITOR: ['checkRuleset', 'previewRuleset', 'publishRuleset', 'rollBackRuleset', 'deleteRuling'],
  OWNER: ['updateClub', 'keys', 'createKey', 'revokeKey', 'exportClub'],
  SIGN_UP: ['createClub', 'importClub'],
  OPERATOR: ['reissueOwnerKey'],
};

const CALLERS = ['nobody', 'revoked', 'stranger', 'operator', 'APP', 'EDITOR', 'OWNER'];
const STRANGERS = CALLERS.slice(0, 4);
const OK = 'ok';

/** What each caller gets, in the order of CALLERS. */
const ON_PRIVATE = {
  ANYONE: [OK, OK, OK, OK, OK, OK, OK],
  RULING: [404, 401, 404, 404, OK, OK, OK],
  READER: [404, 401, 404, 404, OK, OK, OK],
  KEY: [401, 401, OK, 401, OK, OK, OK],
  APP: [401, 401, 404, 404, OK, OK, OK],
  EDITOR: [401, 401, 404, 404, 403, OK, OK],
  OWNER: [401, 401, 404, 404, 403, 403, OK],
  SIGN_UP: [401, 401, 403, OK, 403, 403, 403],
  OPERATOR: [401, 401, 403, OK, 403, 403, 403],
};
const ON_PUBLIC = {
  ...ON_PRIVATE,
  RULING: [OK, 401, OK, OK, OK, OK, OK],
  READER: [OK, 401, OK, OK, OK, OK, OK],
  APP: [401, 401, 403, 403, OK, OK, OK],
  EDITOR: [401, 401, 403, 403, 403, OK, OK],
  OWNER: [401, 401, 403, 403, 403, 403, OK],
};

/** All pictures of rulings share one handler, so each game's first stands for the rest. */
const SAMPLED = [...SYSTEMS.values()].flatMap((system) =>
  subjectsOf(system)
    .slice(0, 2)
    .map(({ operation }) => operation),
);
const isPerAction = (name) => ACTIONS.has(name) || ODDS.includes(name);

/** One controller serves every action, and one all odds, so shooting stands for the rest. Each must still state its rule. */
const isSampled = (name) =>
  isPerAction(name) ? /Shoot(Odds)?$/.test(name) : !PICTURES.has(name) || SAMPLED.includes(name);

/** `access.long.ts` walks them all. */
const isWalked = (name) => globalThis.walksEveryOperation || isSampled(name);

const ruleOf = (name) => Object.keys(RULES).find((rule) => RULES[rule].includes(name));

/** A request for the action, and a ruleset that gives it whatever profiles its example needs. */
const exampleOf = ({ system, id }) => examplesOf(system).find(({ action }) => action === id).request;

async function furnished(visibility) {
  const club = await rest.newClub({ visibility }, OPERATOR);
  const newKey = (role) => club.ok('createKey', { key: { name: role, role } });
  await club.publish(documentOf({}));
  for (const [name, action] of ACTIONS) {
    const document = documentOf({}, { system: action.system.id, extends: exampleOf(action).ruleset });
    await club.publish(document, { name: name.toLowerCase() });
  }
  const revoked = await newKey('OWNER');
  await club.ok('revokeKey', { id: revoked.id });
  const keys = {
    revoked: revoked.key,
    stranger: (await rest.newClub({}, OPERATOR)).key,
    operator: OPERATOR,
    APP: (await newKey('APP')).key,
    EDITOR: (await newKey('EDITOR')).key,
    OWNER: club.key,
  };
  const newRecord = async () => (await club.shoot({ ...broadside, record: true })).recordId;
  return { ...club, keys, newKey, newRecord, archive: await club.ok('exportClub') };
}

/** Valid arguments, so that only access can refuse the call. They name `slug`, and are otherwise the club's own. */
async function argumentsOf(name, club, slug = club.slug) {
  const fresh = `new-${randomUUID()}`;
  if (name === 'createClub') return { club: { slug: fresh, name: 'New' } };
  if (ACTIONS.has(name))
    return { request: { ...exampleOf(ACTIONS.get(name)), ruleset: `${slug}/${name.toLowerCase()}@1` } };
  if (ODDS.includes(name)) {
    const { board, action, ruleset } = (await argumentsOf(name.replace(/Odds$/, ''), club, slug)).request;
    return { request: { board, action, ruleset, exact: false, samples: 1 } };
  }
  if (PICTURES.has(name)) {
    const { system, example } = PICTURES.get(name);
    const ruled = name.replace(/Picture$/, '');
    const { request } = await argumentsOf(ACTIONS.has(ruled) ? ruled : system.actions[0].operation, club, slug);
    return { request: { ...example, ruleset: request.ruleset } };
  }
  if (name === 'batch') {
    const { request } = await argumentsOf('bfgShoot', club, slug);
    return { request: { rulings: [{ system: 'bfg', action: 'shoot', request }] } };
  }
  const samples = {
    club: () => slug,
    name: () => 'winter',
    system: () => 'bfg',
    version: () => 1,
    from: () => '1',
    document: () => documentOf({}),
    changes: () => ({ name: 'Renamed' }),
    key: () => ({ name: 'New', role: 'APP' }),
    export: () => ({ ...club.archive, club: { ...club.archive.club, slug: fresh } }),
    id: async () => (name === 'revokeKey' ? (await club.newKey('APP')).id : club.newRecord()),
  };
  const required = (specsOf(api).GraphQL.get(name)?.args ?? []).filter(({ type }) => String(type).endsWith('!'));
  return Object.fromEntries(await Promise.all(required.map(async (arg) => [arg.name, await samples[arg.name]()])));
}

function bytesOf({ response: { status, text, headers } }) {
  return { status, text, headers: { ...headers, date: undefined, 'x-request-id': undefined } };
}

const clubs = {};
beforeAll(async () => {
  for (const visibility of ['PRIVATE', 'PUBLIC']) clubs[visibility] = await furnished(visibility);
});

it('every operation but the health checks is offered over both transports', () => {
  const { REST, GraphQL } = specsOf(api);
  expect([...PROBES, ...GraphQL.keys()].sort()).toEqual([...REST.keys()].sort());
});

describe.each(TRANSPORTS)('over %s', (transport) => {
  const { call } = over(transport, api);
  const operations = () => [...specsOf(api)[transport].keys()];

  it('every operation states its access rule', () => {
    const stated = [...specsOf(api)[transport]].map(([name, spec]) => [
      name,
      spec['x-access'] ?? spec.extensions?.access ?? 'unstated',
    ]);
    expect(stated).toEqual(operations().map((name) => [name, ruleOf(name)]));
  });

  it.each([
    ['PRIVATE', ON_PRIVATE],
    ['PUBLIC', ON_PUBLIC],
  ])('every operation on a %s club holds each caller to its rule', async (visibility, expected) => {
    const club = clubs[visibility];
    for (const name of operations().filter(isWalked)) {
      const statuses = [];
      for (const caller of CALLERS) {
        const answer = await call(name, await argumentsOf(name, club), club.keys[caller]);
        const { status } = (name === 'batch' && answer.body.results[0].error) || answer;
        statuses.push(status < 300 ? OK : status);
      }
      expect([name, statuses]).toEqual([name, expected[ruleOf(name)]]);
    }
  });

  it('to strangers a private club is a missing one, byte for byte, even with its ruleset cached', async () => {
    const club = clubs.PRIVATE;
    for (const name of operations().filter(
      (each) => isWalked(each) && !['ANYONE', 'KEY', 'SIGN_UP'].includes(ruleOf(each)),
    )) {
      if (['RULING', 'READER'].includes(ruleOf(name))) await rest.ok(name, await argumentsOf(name, club), club.key);
      for (const caller of STRANGERS.filter((each) => each !== 'operator' || name !== 'reissueOwnerKey')) {
        const answer = async (slug) =>
          bytesOf(await call(name, await argumentsOf(name, club, slug), club.keys[caller]));
        expect([name, caller, await answer(club.slug)]).toEqual([name, caller, await answer('no-such-club')]);
      }
    }
  });

  it('and so it is wherever a ruleset can be named', async () => {
    const own = clubs.PUBLIC;
    const id = await own.newRecord();
    const probes = (ref) => [
      ...['checkRuleset', 'publishRuleset', 'previewRuleset'].map((name) => [
        name,
        { document: documentOf({}, { extends: ref, repeal: ['a'] }) },
      ]),
      ['previewRuleset', { document: documentOf({}), against: ref }],
      ['compareRulesets', { from: ref }],
      ['compareRulesets', { from: '1', to: ref }],
      ['rulesetSheet', { version: 1, since: ref }],
      ['replayRuling', { id, ruleset: ref }],
      ['bfgShoot', { request: { ...broadside, ruleset: ref, record: true } }],
    ];
    const stranger = over(transport, api).holder(own.slug, own.key);
    const answers = (ref) =>
      Promise.all(probes(ref).map(async ([name, args]) => bytesOf(await stranger.call(name, args))));
    for (const name of ['winter', 'winter@1', 'winter@999', 'summer']) {
      const found = await answers(`${clubs.PRIVATE.slug}/${name}`);
      expect(found).toEqual(await answers(`no-such-club/${name}`));
      expect(found.filter(({ text }) => !text.includes('There is no such ruleset'))).toEqual([]);
    }
  });

  it('an app key records', async () => {
    const { body } = await call('bfgShoot', { request: { ...broadside, record: true } }, clubs.PRIVATE.keys.APP);
    expect((await clubs.PRIVATE.ok('ruling', { id: body.recordId })).key.name).toBe('APP');
  });

  it('nobody can change a shipped club', async () => {
    for (const name of [...RULES.EDITOR, ...RULES.OWNER, ...RULES.OPERATOR]) {
      const args = await argumentsOf(name, clubs.PUBLIC, 'familiar-faces');
      for (const key of [OPERATOR, clubs.PUBLIC.key])
        expect(await call(name, args, key)).toMatchObject(problem(403, 'FORBIDDEN'));
    }
  });
});
