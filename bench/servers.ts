/** The processes that the benchmark loads. Each starts when a row first needs it. */
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import autocannon from 'autocannon';
import { projectPath } from '../src/platform/project-root.js';

const CONNECTIONS = 10;

export interface Running {
  readonly url: string;
  readonly child: ChildProcess;
}

const children: ChildProcess[] = [];
const directories: string[] = [];

function launch(script: string, environment: Record<string, string> = {}, execArgv: string[] = []): Promise<Running> {
  const child = fork(projectPath('dist', script), {
    env: { ...process.env, ...environment },
    execArgv,
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  children.push(child);
  return new Promise((resolve, reject) => {
    child.once('exit', () => {
      reject(new Error(`${script} stopped before it listened.`));
    });
    child.stdout?.on('data', function onOutput(chunk: Buffer) {
      const url = /http:\/\/[\d.:]+/.exec(chunk.toString())?.[0];
      if (!url) return;
      child.stdout?.off('data', onOutput).resume();
      resolve({ url, child });
    });
  });
}

export const launchEcho = (): Promise<Running> => launch('bench/echo.js');

/** As `npm start` would, on an empty embedded database, but with no rate limit. */
export function launchUmpire(execArgv?: string[]): Promise<Running> {
  const directory = mkdtempSync(join(tmpdir(), 'umpire-bench-'));
  directories.push(directory);
  const environment = { HOST: '127.0.0.1', PORT: '0', DATA_DIR: directory, DATABASE_URL: '', RATE_LIMIT: '0' };
  return launch('src/main.js', environment, execArgv);
}

export async function stop(child: ChildProcess): Promise<void> {
  if (child.exitCode === null && child.signalCode === null && child.kill()) await once(child, 'exit');
}

export async function stopAll(): Promise<void> {
  await Promise.all(children.splice(0).map(stop));
  for (const directory of directories.splice(0)) rmSync(directory, { recursive: true, force: true });
}

export interface Exchange {
  readonly url: string;
  readonly body: string;
}

const POST = { method: 'POST', headers: { 'content-type': 'application/json' } } as const;

export const answerTo = async ({ url, body }: Exchange): Promise<string> =>
  (await fetch(url, { ...POST, body })).text();

/** Sends one request over and over, for some seconds or so many times, and gives the rate a second. */
export async function load(exchange: Exchange, extent: { duration: number } | { amount: number }): Promise<number> {
  const result = await autocannon({ ...POST, ...exchange, ...extent, connections: CONNECTIONS });
  const failed = result.non2xx + result.errors;
  if (failed > 0) throw new Error(`${exchange.url} failed ${failed} requests.`);
  return result.requests.total / result.duration;
}
