/** The process behind `startUmpire`. */
import '../platform/production-mode.js';
import { UmpireError } from '../client/error.js';
import type { Config } from '../platform/config.js';
import { startServer } from '../server.js';
import type { Order, Report } from './messages.js';
import { preload } from './preload.js';

/** No rate limit, and a page under test may call it from any origin. */
const CONFIG: Config = { host: '127.0.0.1', port: 0, database: { kind: 'memory' }, corsOrigins: '*' };

async function start({ rulesets }: Order): Promise<Report> {
  let keys = {};
  try {
    const { url } = await startServer(CONFIG, async (app) => {
      keys = await preload(app, rulesets);
    });
    return { url, keys };
  } catch (error) {
    if (!(error instanceof UmpireError)) throw error;
    const { status, code, message: detail, errors } = error;
    return { refusal: { status, code, detail, errors } };
  }
}

// However the test's process ends, this one goes with it.
process.once('disconnect', () => process.exit());
if (!process.connected) process.exit();
process.once('message', (order: Order) => void start(order).then((report) => process.send?.(report)));
