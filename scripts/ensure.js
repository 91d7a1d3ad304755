// Installs and builds whatever is missing or stale. It runs before any dependency exists, so it uses Node alone.
// It reports on stderr, since `npm pack` runs it and prints the tarball's name on stdout.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

process.chdir(join(import.meta.dirname, '..'));

/** @type {(path: string) => string[]} */
const filesUnder = (path) =>
  statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesUnder(join(path, name))) : [path];

/** @type {(paths: string[]) => string} */
function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const file of paths.filter(existsSync).flatMap(filesUnder).sort()) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/** @type {(command: string) => void} */
function run(command) {
  const { status } = spawnSync(command, { stdio: ['inherit', 2, 2], shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

/** @type {(stamp: string, inputs: string[], make: () => void) => void} */
function ensure(stamp, inputs, make) {
  const current = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;
  make();
  writeFileSync(stamp, current);
}

// As the `prepare` script, this may follow an install of this very project, as when npm builds it from a git URL.
const { npm_command: command = '', npm_config_local_prefix: installedInto } = process.env;
const justInstalled =
  ['install', 'ci'].includes(command) && installedInto === process.cwd() && existsSync('node_modules/typescript');

ensure('node_modules/.installed', ['package-lock.json'], () => {
  if (justInstalled) return;
  console.error('Installing dependencies...');
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error');
});

// The Dockerfile keeps the dependencies in a layer of their own.
if (process.argv.includes('--install-only')) process.exit();

ensure('generated/.built', ['openapi/openapi.json', 'openapi/schema.graphql', 'scripts/generate.js'], () => {
  console.error("Generating the client's types...");
  run('node scripts/generate.js');
});

ensure('dist/.built', ['src', 'migrations', 'bench', 'tsconfig.json', 'package-lock.json'], () => {
  console.error('Building...');
  rmSync('dist', { recursive: true, force: true });
  run('node node_modules/typescript/bin/tsc --noCheck');
});

ensure('dist/web/.built', ['web', 'package-lock.json'], () => {
  console.error('Building the page...');
  run('node node_modules/vite/bin/vite.js build web');
});

ensure('dist/package/.built', ['src', 'generated', 'scripts/bundle.js', 'package-lock.json'], () => {
  console.error('Bundling the client, the test kit and the engine...');
  run('node scripts/bundle.js');
});
