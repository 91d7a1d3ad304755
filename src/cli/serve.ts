import '../platform/production-mode.js';
import { givenRulesets } from '../library/ruleset-input.js';
import { readConfig, type Config } from '../platform/config.js';
import { runServer } from '../run-server.js';
import { preload } from '../testing/preload.js';
import { EXIT, Unusable } from './exit.js';
import { readRulesets } from './ruleset-option.js';

export interface ServeOptions {
  readonly port?: string;
  readonly host?: string;
  readonly dataDir?: string;
  readonly memory?: boolean;
  readonly load?: string[];
}

export async function serve({ port, host, dataDir, memory, load }: ServeOptions): Promise<number> {
  if (load && !memory) throw new Unusable('--load needs --memory. Publish to a lasting database through the API.');
  const rulesets = givenRulesets(await readRulesets(load));
  const settings = {
    ...process.env,
    ...(port !== undefined && { PORT: port }),
    ...(host !== undefined && { HOST: host }),
    ...(dataDir !== undefined && { DATA_DIR: dataDir, DATABASE_URL: '' }),
    ...(memory && { DATABASE_URL: '' }),
  };
  const configure = (): Config => ({ ...readConfig(settings), ...(memory && { database: { kind: 'memory' } }) });
  await runServer(configure, async (app, { operatorToken }) => {
    const keys = await preload(app, rulesets, operatorToken);
    for (const { ref } of rulesets) console.log(`Loaded ${ref}`);
    for (const [club, key] of Object.entries(keys)) console.log(`The owner's key of ${club}: ${key}`);
  });
  return EXIT.ok;
}
