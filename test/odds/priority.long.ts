import { readdirSync, readFileSync } from 'node:fs';
import { getPriority } from 'node:os';
import { examplesOf } from '../../src/discovery/examples.js';
import { bfg } from '../../src/systems/bfg/index.js';
import { until, useProcesses } from '../support/process.js';

const { start } = useProcesses();

/** The processor time in ticks, and the niceness, of each thread of a process. See proc_pid_stat(5). */
const threadsOf = (pid) =>
  readdirSync(`/proc/${pid}/task`).flatMap((id) => {
    try {
      const fields = readFileSync(`/proc/${pid}/task/${id}/stat`, 'utf8').split(') ')[1].split(' ').map(Number);
      return [{ id: Number(id), ticks: fields[11] + fields[12], nice: fields[16] }];
    } catch {
      // It has just ended.
      return [];
    }
  });

const onLinux = process.platform === 'linux' && getPriority() < 19 ? it : it.skip;

onLinux('the thread for odds yields to rulings, but only once it has loaded', async () => {
  const { api, child } = await start({});
  const lowered = () => threadsOf(child.pid).filter(({ nice }) => nice > getPriority());
  const { board, action } = examplesOf(bfg).find(({ id }) => id === 'shoot').request;

  const [first] = await Promise.all([
    until(() => lowered()[0]),
    api.post('/v1/bfg/shoot/odds', { board, action, exact: false, samples: 1 }).expect(200),
  ]);

  const [worker, ...others] = lowered();
  expect(others).toEqual([]);
  expect(worker.id).not.toBe(child.pid);
  expect(first.ticks).toBeGreaterThan(worker.ticks / 2);
});
