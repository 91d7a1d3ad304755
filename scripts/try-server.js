// Asks a server for one of everything that needs a file, a worker or a package of its own.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** @type {(url: string) => Promise<void>} */
export async function tryEverything(url) {
  /** @type {(path: string, body?: object) => Promise<Response>} */
  async function ask(path, body) {
    const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
    const response = await fetch(new URL(path, url), { ...(body && post), signal: AbortSignal.timeout(120_000) });
    if (!response.ok) assert.fail(`${path} answered ${response.status}: ${await response.text()}`);
    return response;
  }
  /** @type {(path: string, body?: object) => Promise<ReturnType<typeof JSON.parse>>} */
  const json = async (path, body) => (await ask(path, body)).json();

  /** @type {{ id: string, request: Record<string, unknown> }[]} */
  const examples = await json('/v1/bfg/examples');
  const { request = {} } = examples.find(({ id }) => id === 'shoot') ?? {};
  const { board, action } = request;
  assert.equal((await json('/v1/bfg/shoot', request)).outcome.effects[0].damage, 2);
  const underShipped = { board, action, ruleset: 'familiar-faces/bfg', undecided: 'DEFAULT' };
  assert.equal((await json('/v1/bfg/shoot', underShipped)).status, 'RESOLVED');
  const query = 'mutation ($request: BfgShootRequestInput!) { bfgShoot(request: $request) { status } }';
  assert.equal((await json('/graphql', { query, variables: { request } })).data.bfgShoot.status, 'RESOLVED');
  assert.ok((await json('/v1/bfg/shoot/odds', { board, action, measures: ['damage'] })).measures[0].mean > 0);
  const png = Buffer.from(await (await ask('/v1/bfg/shoot/picture?format=png', request)).arrayBuffer());
  assert.equal(png.toString('latin1', 1, 4), 'PNG');

  for (const page of ['/', '/docs', '/graphiql']) {
    const response = await ask(page);
    const files = [...(await response.text()).matchAll(/(?:src|href)=["'](?!data:)([^"']+\.(?:js|css))["']/g)];
    assert.ok(files.length > 0, `${page} names no script.`);
    for (const [, file = ''] of files) await (await ask(new URL(file, response.url).href)).arrayBuffer();
  }
}

/** @type {(cwd: string, command: string, args: string[]) => Promise<void>} */
export async function tryServer(cwd, command, args) {
  const server = spawn(command, args, { cwd, env: { PATH: process.env.PATH }, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(server, 'exit');
  const listening = new Promise((resolve) =>
    createInterface(server.stdout).on('line', (line) => {
      const url = /^Umpire is listening on (\S+)/.exec(line)?.[1];
      if (url) resolve(url);
    }),
  );
  try {
    const url = await Promise.race([listening, exited.then(() => undefined)]);
    assert.ok(url, `${command} ended before it listened.`);
    await tryEverything(url);
  } finally {
    server.kill();
  }
  assert.deepEqual(await exited, [0, null], 'SIGTERM did not stop it cleanly.');
}
