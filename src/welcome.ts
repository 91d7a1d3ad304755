import { examplesOf } from './discovery/examples.js';
import { present } from './engine/collections.js';
import { SYSTEMS } from './systems/index.js';

export function welcome(url: string): string {
  const { path, request } = present(examplesOf(present(SYSTEMS.get('bfg'))).find(({ id }) => id === 'shoot'));
  return [
    `Umpire is listening on ${url}`,
    `Page: ${url}/   REST: ${url}/docs   GraphQL: ${url}/graphiql`,
    '',
    'Try a broadside:',
    `  curl ${url}${path} -H 'content-type: application/json' -d '${JSON.stringify(request)}'`,
  ].join('\n');
}
