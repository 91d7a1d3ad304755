import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import autocannon from 'autocannon';
import { present } from '../src/engine/collections.js';
import { projectPath } from '../src/platform/project-root.js';
import { request } from './board.js';
import { measureRulings, median } from './rulings.js';
import { everyFieldOf } from './selection.js';

const ROUNDS = 15;
const SECONDS = 1;
const WARM_UP_SECONDS = 10;
const CONNECTIONS = 10;

interface Case {
  readonly name: string;
  readonly url: string;
  readonly body: string;
  readonly target?: number;
}

const children: ChildProcess[] = [];

function launch(script: string, environment: Record<string, string> = {}): Promise<string> {
  const child = spawn(process.execPath, [projectPath('dist', script)], {
    env: { ...process.env, ...environment },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  children.push(child);
  return new Promise((resolve, reject) => {
    child.once('exit', () => {
      reject(new Error(`${script} stopped before it listened.`));
    });
    child.stdout.on('data', (chunk: Buffer) => {
      const url = /http:\/\/[\d.:]+/.exec(chunk.toString())?.[0];
      if (url) resolve(url);
    });
  });
}

const headers = { 'content-type': 'application/json' };

/** A rate of errors or refusals would mean nothing. */
async function checkResolves({ name, url, body }: Case): Promise<void> {
  const text = await (await fetch(url, { method: 'POST', headers, body })).text();
  if (!text.includes('"RESOLVED"') || !text.includes('critical-check') || text.includes('"errors"')) {
    throw new Error(`${name} did not give a whole ruling: ${text.slice(0, 500)}`);
  }
}

async function rateOf({ name, url, body }: Case, duration: number): Promise<number> {
  const result = await autocannon({ url, method: 'POST', headers, body, connections: CONNECTIONS, duration });
  if (result.non2xx + result.errors > 0) throw new Error(`${name} failed ${result.non2xx + result.errors} requests.`);
  return result.requests.total / result.duration;
}

function casesFor(echo: string, umpire: string): Case[] {
  const graphql = (board: string): string =>
    JSON.stringify({
      query: `mutation ($request: BfgShootRequestInput!) { bfgShoot(request: $request) {
        status ${board} outcome${everyFieldOf('BfgShootOutcome')} steps${everyFieldOf('Step')} replay } }`,
      variables: { request },
    });
  const rest = `${umpire}/v1/bfg/shoot`;
  return [
    { name: 'node:http echo', url: echo, body: JSON.stringify(request) },
    { name: 'REST', url: rest, body: JSON.stringify(request), target: 0.4 },
    {
      name: 'REST, pinned club ruleset',
      url: rest,
      body: JSON.stringify({ ...request, ruleset: 'familiar-faces/bfg@1' }),
      target: 0.4,
    },
    { name: 'GraphQL, boardJson', url: `${umpire}/graphql`, body: graphql('boardJson'), target: 0.09 },
    {
      name: 'GraphQL, every typed board field',
      url: `${umpire}/graphql`,
      body: graphql(`board${everyFieldOf('BfgBoard')}`),
      target: 0.09,
    },
  ];
}

async function measure(cases: readonly Case[]): Promise<void> {
  for (const one of cases.slice(1)) await checkResolves(one);
  for (const one of cases) await rateOf(one, WARM_UP_SECONDS);
  // Each round runs every case, so that a slow spell of the machine falls on all alike.
  const rounds: number[][] = [];
  while (rounds.length < ROUNDS) {
    const rates: number[] = [];
    for (const one of cases) rates.push(await rateOf(one, SECONDS));
    rounds.push(rates);
  }
  console.table(
    cases.map(({ name, target }, index) => {
      const ratios = rounds.map((rates) => present(rates[index]) / present(rates[0]));
      return {
        case: name,
        'requests/s': Math.round(median(rounds.map((rates) => present(rates[index])))),
        'share of echo': Number(median(ratios).toFixed(3)),
        range: `${Math.min(...ratios).toFixed(3)} to ${Math.max(...ratios).toFixed(3)}`,
        target: target === undefined ? '' : `${target} ${median(ratios) >= target ? 'reached' : 'MISSED'}`,
      };
    }),
  );
}

const directory = mkdtempSync(join(tmpdir(), 'umpire-bench-'));
try {
  console.log(
    `${request.board.ships.length} ships, ${JSON.stringify(request).length} bytes; Node ${process.version}; ${cpus().length} x ${cpus()[0]?.model ?? ''}`,
  );
  console.table(measureRulings());
  const umpire = await launch('src/main.js', {
    HOST: '127.0.0.1',
    PORT: '0',
    DATA_DIR: directory,
    DATABASE_URL: '',
    RATE_LIMIT: '0',
  });
  await measure(casesFor(await launch('bench/echo.js'), umpire));
} finally {
  const running = children.filter((child) => child.exitCode === null && child.kill());
  await Promise.all(running.map((child) => once(child, 'exit')));
  rmSync(directory, { recursive: true, force: true });
}
