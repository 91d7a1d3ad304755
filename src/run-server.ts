import { examplesOf } from './discovery/examples.js';
import { present } from './engine/collections.js';
import { StartFailure, type Config } from './platform/config.js';
import { flushLog } from './platform/monitoring/log.js';
import { startServer, type Preparation, type Server } from './server.js';
import { SYSTEMS } from './systems/index.js';

const LAST_LINES_MS = 1000;

function welcome(url: string): string {
  const { path, request } = present(examplesOf(present(SYSTEMS.get('bfg'))).find(({ id }) => id === 'shoot'));
  return [
    `Umpire is listening on ${url}`,
    `Page: ${url}/   REST: ${url}/docs   GraphQL: ${url}/graphiql`,
    '',
    'Try a broadside:',
    `  curl ${url}${path} -H 'content-type: application/json' -d '${JSON.stringify(request)}'`,
  ].join('\n');
}

async function stop(server: Server): Promise<void> {
  await server.stop();
  flushLog();
  // Output that nobody reads would keep the process alive for ever.
  setTimeout(() => process.exit(), LAST_LINES_MS).unref();
}

/** Serves until a signal comes. What an operator can put right ends the process with one line. */
export async function runServer(configure: () => Config, prepare?: Preparation): Promise<void> {
  try {
    const server = await startServer(configure(), prepare);
    let stopping: Promise<void> | undefined;
    // Under npm, one Ctrl-C arrives twice: from the terminal and from npm.
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void (stopping ??= stop(server)));
    flushLog();
    console.log(welcome(server.url));
  } catch (error) {
    if (!(error instanceof StartFailure)) throw error;
    console.error(error.message);
    process.exit(1);
  }
}
