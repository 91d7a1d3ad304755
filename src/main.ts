import './platform/production-mode.js';
import { readConfig } from './platform/config.js';
import { runServer } from './run-server.js';

await runServer(() => readConfig(process.env));
