// Writes generated/ from the specs in openapi/: the client's types, and a GraphQL fragment for each game's board.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { buildSchema, getNamedType, isObjectType, parse, print } from 'graphql';
import openapiTypescript, { astToString } from 'openapi-typescript';

/** @typedef {{ content: Record<string, { schema: { $ref: string } }> }} Body */
/** @typedef {{ operationId: string, requestBody: Body, responses: Record<string, Body> }} Operation */

const OPENAPI = readFileSync('openapi/openapi.json', 'utf8');
/** @type {Record<string, { post?: Operation }>} */
const paths = JSON.parse(OPENAPI).paths;
const schema = buildSchema(readFileSync('openapi/schema.graphql', 'utf8'));

/** @type {(type: import('graphql').GraphQLNamedType | undefined) => string} */
function everyFieldOf(type) {
  if (!isObjectType(type)) return '';
  const fields = Object.values(type.getFields()).map((field) => field.name + everyFieldOf(getNamedType(field.type)));
  return ` { ${fields.join(' ')} }`;
}

/** @type {(body: Body | undefined) => string} */
const typeOf = (body) => (body ? `Api.${body.content['application/json']?.schema.$ref.split('/').at(-1)}` : 'never');

/** @type {Map<string, { fragment: string, actions: string[], picture: string }>} */
const systems = new Map();
for (const [path, { post }] of Object.entries(paths)) {
  const [, system, action] = /^\/v1\/([\w-]+)\/([\w-]+)$/.exec(path) ?? [];
  const ruling = post && getNamedType(schema.getMutationType()?.getFields()[post.operationId]?.type);
  if (!system || !post || !isObjectType(ruling) || !ruling.getFields().boardJson) continue;
  const board = getNamedType(ruling.getFields().board?.type);
  const known = systems.get(system) ?? {
    fragment: `${print(parse(`fragment ${board}Fields on ${board}${everyFieldOf(board)}`))}\n`,
    actions: [],
    picture: typeOf(paths[`/v1/${system}/picture`]?.post?.requestBody),
  };
  const types = {
    request: post.requestBody,
    ruling: post.responses[200],
    odds: paths[`${path}/odds`]?.post?.requestBody,
  };
  const members = Object.entries(types).map(([name, body]) => `${name}: ${typeOf(body)}`);
  systems.set(system, { ...known, actions: [...known.actions, `    '${action}': { ${members.join('; ')} };`] });
}

// A field with a default may be left out of a request, and so may be missing from a board that comes back.
const api = await openapiTypescript(OPENAPI, {
  defaultNonNullable: false,
  rootTypes: true,
  rootTypesNoSchemaPrefix: true,
  rootTypesKeepCasing: true,
});

rmSync('generated', { recursive: true, force: true });
mkdirSync('generated/fragments', { recursive: true });
writeFileSync('generated/api.ts', astToString(api));
writeFileSync(
  'generated/actions.ts',
  `import type * as Api from './api.js';

export interface Actions {
${[...systems].flatMap(([id, { actions }]) => [`  '${id}': {`, ...actions, '  };']).join('\n')}
}

export interface BoardPictures {
${[...systems].map(([id, { picture }]) => `  '${id}': ${picture};`).join('\n')}
}
`,
);
writeFileSync(
  'generated/fragments.ts',
  `import type { Actions } from './actions.js';

/** For each game, a GraphQL fragment that selects the whole board: \`BfgBoardFields\` on \`BfgBoard\`, and so on. */
export const boardFragments: Readonly<Record<keyof Actions, string>> = {
${[...systems].map(([id, { fragment }]) => `  '${id}': ${JSON.stringify(fragment)},`).join('\n')}
};
`,
);
for (const [id, { fragment }] of systems) writeFileSync(`generated/fragments/${id}.graphql`, fragment);
