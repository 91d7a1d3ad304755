import { mkdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import lockfile from 'proper-lockfile';
import { codeOf, reasonOf, StartFailure } from '../config.js';

const REFRESH_MS = 1000;
/** Longer than PGlite can hold the event loop, which would keep a live lock from being refreshed. */
const STALE_AFTER_MS = 30_000;
/** For a lock that is all but known to be dead. */
const STALE_SOON_MS = 5000;

type Release = () => Promise<void>;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== 'ESRCH';
  }
}

/** Removes the lock of a process that is known to have died. Returns how long any other must go unrefreshed. */
async function judgeOwner(ownerFile: string, lockfilePath: string): Promise<number> {
  const [host, pid] = (await readFile(ownerFile, 'utf8').catch(() => '')).split(' ');
  // It was killed between taking the lock and signing it.
  if (pid === undefined) return STALE_SOON_MS;
  if (host !== hostname()) return STALE_AFTER_MS;
  // A restarted container has the host name and the process id that it had before.
  if (Number(pid) === process.pid) return STALE_SOON_MS;
  if (!isRunning(Number(pid))) {
    // Of two processes restarting at once, only one can remove the owner's file.
    await rm(ownerFile).then(
      () => rm(lockfilePath, { recursive: true, force: true }),
      () => undefined,
    );
  }
  return STALE_AFTER_MS;
}

/** Watches a lock that is held: it is either refreshed, so its owner lives, or goes stale and is taken over. */
async function takeLock(directory: string, ownerFile: string, log: Logger): Promise<Release> {
  const lockfilePath = join(directory, 'lock');
  const noticeAt = Date.now() + STALE_SOON_MS;
  let noticed = false;
  let firstSeen: number | undefined;
  for (;;) {
    const stale = await judgeOwner(ownerFile, lockfilePath);
    try {
      return await lockfile.lock(directory, { lockfilePath, stale, update: REFRESH_MS });
    } catch (error) {
      if (codeOf(error) !== 'ELOCKED') throw error;
      const refreshed = (await stat(lockfilePath).catch(() => undefined))?.mtimeMs;
      firstSeen ??= refreshed;
      const gaveUp = Date.now() > noticeAt + STALE_AFTER_MS;
      if ((refreshed !== undefined && refreshed !== firstSeen) || gaveUp) throw error;
    }
    if (!noticed && Date.now() > noticeAt) {
      noticed = true;
      log.warn(`DATA_DIR is locked by an Umpire that seems to have died. Waiting up to ${STALE_AFTER_MS / 1000} s.`);
    }
    await sleep(100);
  }
}

/** PGlite does not lock its directory, and two processes on one lose writes without a word. */
export async function lockDirectory(directory: string, log: Logger): Promise<Release> {
  const ownerFile = join(directory, 'lock-owner');
  try {
    await mkdir(directory, { recursive: true });
    const release = await takeLock(directory, ownerFile, log);
    await writeFile(ownerFile, `${hostname()} ${process.pid}`);
    return async () => {
      await rm(ownerFile, { force: true });
      await release();
    };
  } catch (error) {
    throw new StartFailure(
      codeOf(error) === 'ELOCKED'
        ? `DATA_DIR ${directory} is in use by another Umpire. Stop that one, or choose another DATA_DIR.`
        : `DATA_DIR ${directory} cannot be used: ${reasonOf(error)}`,
    );
  }
}
