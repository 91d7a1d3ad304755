import { mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { lockDirectory } from '../../src/platform/database/directory-lock.js';
import { useProcesses } from '../support/process.js';

const { directory } = useProcesses();
const US = `${hostname()} ${process.pid}`;
const lock = (data) => lockDirectory(data, pino({ level: 'silent' }));

it.each([
  ['this container before it restarted', US, 5],
  ['a server that had yet to sign it', '', 5],
  ['another machine', 'elsewhere 1', 30],
])('a lock left by %s is taken over once it is stale, and no sooner', async (name, owner, seconds) => {
  const data = directory(name);
  mkdirSync(join(data, 'lock'), { recursive: true });
  writeFileSync(join(data, 'lock-owner'), owner);
  const staleAt = Date.now() + 300;
  const refreshed = new Date(staleAt - seconds * 1000);
  utimesSync(join(data, 'lock'), refreshed, refreshed);

  const release = await lock(data);
  expect(Date.now()).toBeGreaterThanOrEqual(staleAt);
  expect(readFileSync(join(data, 'lock-owner'), 'utf8')).toBe(US);
  await release();
});

it("a lock that is being refreshed is not taken, even with this process's own id on it", async () => {
  const release = await lock(directory('held'));
  await expect(lock(directory('held'))).rejects.toThrow('in use by another Umpire');
  await release();
});
