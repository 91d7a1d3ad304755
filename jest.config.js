// Jest cannot require() ES modules, and Nest is published as nothing else. So tests run as CommonJS, and swc
// transpiles each package that has no CommonJS build.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';

const fromRoot = (path) => join(import.meta.dirname, path);
const readJson = (path) => JSON.parse(readFileSync(fromRoot(path), 'utf8'));

function lacksCommonJs(folder) {
  if (!folder || !existsSync(fromRoot(`${folder}/package.json`))) return false;
  const { type, exports = '' } = readJson(`${folder}/package.json`);
  return folder.includes('@nestjs/') || (type === 'module' && !JSON.stringify(exports).includes('"require"'));
}

const transpiled = Object.keys(readJson('package-lock.json').packages).filter(lacksCommonJs);
const typescript = {
  target: 'es2023',
  parser: { syntax: 'typescript', decorators: true },
  transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
};

// Jest loads and warms up every module again for each test file, which takes longer than most files' tests. So a folder
// with a `suite.ts` runs as that one file, unless the command names something other than whole folders.
const byFolder = process.argv.slice(2).every((argument) => /^test\/[\w-]+\/?$/.test(argument) && existsSync(argument));
const suites = byFolder
  ? readdirSync(fromRoot('test')).filter((name) => existsSync(fromRoot(`test/${name}/suite.ts`)))
  : [];

export default {
  testEnvironment: 'node',
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts', ...suites.map((name) => `**/test/${name}/suite.ts`)],
  testPathIgnorePatterns: ['/node_modules/', ...suites.map((name) => `/test/${name}/[^/]+\\.test\\.ts$`)],
  // A global is slow to look up in Jest's sandbox, and the engine reads these constantly.
  sandboxInjectedGlobals: ['Array', 'Boolean', 'Infinity', 'JSON', 'Map', 'Math', 'Number', 'Object', 'Set', 'String'],
  testTimeout: 120_000,
  // Jest's default leaves a core idle, which on two is half of them, and its workers keep memory from file to file.
  maxWorkers: Math.min(4, availableParallelism()),
  workerIdleMemoryLimit: '1200MB',
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    '\\.ts$': ['@swc/jest', { jsc: typescript }],
    '\\.m?js$': ['@swc/jest', { jsc: { target: 'es2023' } }],
  },
  transformIgnorePatterns: [`<rootDir>/(?!(${transpiled.join('|')})/(?!node_modules/))node_modules/`],
};
