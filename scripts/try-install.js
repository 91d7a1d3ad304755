// Installs Umpire into the example client, outside the checkout, from the tarball and from a git URL, and uses it.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { tryServer } from './try-server.js';

const root = join(import.meta.dirname, '..');
const scratch = mkdtempSync(join(tmpdir(), 'umpire-install-'));
const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

// `npm run` puts the checkout's tools on the PATH, which a client's project does not have.
const env = { ...process.env, PATH: process.env.PATH?.replace(/[^:]*node_modules\/\.bin:/g, '') };

/** @type {(cwd: string, command: string, ...args: string[]) => Promise<string>} */
const run = (cwd, command, ...args) =>
  promisify(execFile)(command, args, { cwd, env }).then(
    ({ stdout }) => stdout.trim(),
    ({ message, stdout }) => Promise.reject(new Error(`${message}\n${stdout}`)),
  );

const SOURCES = {
  tarball: async () => join(scratch, await run(root, 'npm', 'pack', '--silent', '--pack-destination', scratch)),
  /** A repository of the working tree, so that what is not yet committed is tried too. */
  async git() {
    const repository = join(scratch, 'umpire.git');
    const author = ['-c', 'user.name=Umpire', '-c', 'user.email=umpire@example.invalid', '-c', 'commit.gpgsign=false'];
    const git = [...author, '--git-dir', repository, '--work-tree', root];
    await run(scratch, 'git', 'init', '--bare', repository);
    await run(root, 'git', ...git, 'add', '--all');
    await run(root, 'git', ...git, 'commit', '--quiet', '--message', 'Try an install');
    return `git+${pathToFileURL(repository).href}`;
  },
};

/** @type {(name: string, source: string) => Promise<void>} */
async function tryInstall(name, source) {
  const project = join(scratch, `from ${name}`);
  const umpire = join(project, 'node_modules/.bin/umpire');
  cpSync(join(root, 'examples/client'), project, { recursive: true, filter: (path) => !/node_modules$/.test(path) });
  await run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
  assert.equal(await run(project, umpire, '--version'), version);
  assert.match(await run(project, umpire, 'check', 'winter.yaml'), /^Valid/);
  await tryServer(project, umpire, ['serve', '--port', '0']);
  // The two packages are built by the same script, so the example's own tests are run once.
  if (name === 'git') await run(project, process.execPath, '-e', LOADS_EACH_ENTRY);
  else assert.match(await run(project, 'npm', 'test'), /pass [1-9]/);
  console.log(`Installed from the ${name} source: it works.`);
}

const LOADS_EACH_ENTRY = `for (const entry of ['umpire', 'umpire/client', 'umpire/testing']) require(entry), import(entry)`;

const results = await Promise.allSettled(
  Object.entries(SOURCES).map(async ([name, source]) => tryInstall(name, await source())),
);
rmSync(scratch, { recursive: true, force: true });
for (const result of results) if (result.status === 'rejected') throw result.reason;
