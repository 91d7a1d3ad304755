import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { projectPath } from '../../src/platform/project-root.js';
import { clientOf } from './http.js';

/** Runs the built server as `npm start` does, and clears up after the test file. */
export function useProcesses() {
  const running = [];
  const scratch = mkdtempSync(join(tmpdir(), 'umpire-test-'));
  afterAll(async () => {
    await Promise.all(running.map((server) => server.stop('SIGKILL')));
    rmSync(scratch, { recursive: true, force: true });
  });

  /** `started` resolves when the server listens, with its `url`, or when it exits, with its `code`. */
  function launch(settings, [command, ...args] = [process.execPath, 'dist/src/main.js']) {
    const env = {
      ...process.env,
      HOST: '',
      PORT: '0',
      OPERATOR_TOKEN: '',
      OPEN_SIGNUP: '',
      DATABASE_URL: '',
      RATE_LIMIT: '0',
      LOG_LEVEL: 'warn',
      DATA_DIR: join(scratch, 'unused'),
      ...settings,
    };
    const child = spawn(command, args, { env, cwd: projectPath() });
    const exited = new Promise((resolve) => child.once('close', resolve));
    const server = {
      stdout: '',
      stderr: '',
      url: undefined,
      code: undefined,
      child,
      started: undefined,
      stop: (signal) => (child.kill(signal), exited),
      logs: () => (server.stdout.match(/^\{.*\n/gm) ?? []).map((line) => JSON.parse(line)),
      api: clientOf(() => server.url),
    };
    running.push(server);
    child.stderr.on('data', (chunk) => (server.stderr += chunk));
    server.started = new Promise((resolve) => {
      exited.then((code) => resolve(Object.assign(server, { code })));
      child.stdout.on('data', (chunk) => {
        server.stdout += chunk;
        server.url ??= /listening on (\S+)/.exec(server.stdout)?.[1];
        if (server.stdout.includes('curl')) resolve(server);
      });
    });
    return server;
  }

  const start = (settings, command?) => launch(settings, command).started;
  return { launch, start, directory: (name) => join(scratch, name) };
}

/** Resolves with the first truthy value that `look` gives. */
export async function until(look) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(20)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`It never came true: ${look}`);
}
