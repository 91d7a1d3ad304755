import { writeFile } from 'node:fs/promises';
import { projectPath } from './platform/project-root.js';
import { startServer } from './server.js';
import { generateSpecs } from './specs.js';

const server = await startServer({ host: '127.0.0.1', port: 0, database: { kind: 'memory' } });
for (const [name, text] of Object.entries(generateSpecs(server.app)))
  await writeFile(projectPath('openapi', name), text);
await server.stop();
