import './platform/production-mode.js';
import { examplesOf } from './discovery/examples.js';
import { present } from './engine/collections.js';
import { readConfig, StartFailure } from './platform/config.js';
import { startServer } from './server.js';
import { SYSTEMS } from './systems/index.js';

function welcome(url: string): string {
  const { path, request } = present(examplesOf(present(SYSTEMS.get('bfg'))).find(({ id }) => id === 'shoot'));
  return [
    `Umpire is listening on ${url}`,
    `REST: ${url}/docs   GraphQL: ${url}/graphiql`,
    '',
    'Try a broadside:',
    `  curl ${url}${path} -H 'content-type: application/json' -d '${JSON.stringify(request)}'`,
  ].join('\n');
}

try {
  const server = await startServer(readConfig(process.env));
  let stopping: Promise<void> | undefined;
  // Under npm, one Ctrl-C arrives twice: from the terminal and from npm.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void (stopping ??= server.stop()));
  console.log(welcome(server.url));
} catch (error) {
  if (!(error instanceof StartFailure)) throw error;
  console.error(error.message);
  process.exit(1);
}
