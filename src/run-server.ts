import { StartFailure, type Config } from './platform/config.js';
import { flushLog } from './platform/monitoring/log.js';
import type { Preparation, Server } from './server.js';

const LAST_LINES_MS = 1000;

async function stop(server: Server): Promise<void> {
  await server.stop();
  flushLog();
  // Output that nobody reads would keep the process alive for ever.
  setTimeout(() => process.exit(), LAST_LINES_MS).unref();
}

/** Serves until a signal comes. What an operator can put right ends the process with one line. */
export async function runServer(configure: () => Config, prepare?: Preparation): Promise<void> {
  try {
    const config = configure();
    // The server takes seconds to load, which a mistaken setting need not wait for.
    const [{ startServer }, { welcome }] = await Promise.all([import('./server.js'), import('./welcome.js')]);
    const server = await startServer(config, prepare);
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
