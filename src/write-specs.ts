import { mkdir, writeFile } from 'node:fs/promises';
import { referenceOf } from './discovery/reference.js';
import { drawFigure, FIGURES, fileOf } from './pictures/figures.js';
import { projectPath } from './platform/project-root.js';
import { startServer } from './server.js';
import { generateSpecs } from './specs.js';
import { SYSTEMS } from './systems/index.js';

const server = await startServer({ host: '127.0.0.1', port: 0, database: { kind: 'memory' } });
for (const [name, text] of Object.entries(generateSpecs(server.app)))
  await writeFile(projectPath('openapi', name), text);
await server.stop();

await mkdir(projectPath('docs/reference'), { recursive: true });
for (const system of SYSTEMS.values())
  await writeFile(projectPath('docs/reference', `${system.id}.md`), referenceOf(system));

await mkdir(projectPath('docs/pictures'), { recursive: true });
for (const figure of FIGURES) await writeFile(projectPath(fileOf(figure)), drawFigure(figure));
