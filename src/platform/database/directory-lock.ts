import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import lockfile from 'proper-lockfile';
import { codeOf, reasonOf, StartFailure } from '../config.js';

/** Longer than PGlite can hold the event loop, which would keep a live lock from being refreshed. */
const STALE_AFTER_MS = 30_000;

type Release = () => Promise<void>;

/** Lets a restart after a crash skip the wait for the lock to go stale. */
async function ownerHasDied(ownerFile: string): Promise<boolean> {
  const [host, pid] = (await readFile(ownerFile, 'utf8').catch(() => '')).split(' ');
  if (host !== hostname()) return false;
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

/** PGlite does not lock its directory, and two processes on one lose writes without a word. */
export async function lockDirectory(directory: string): Promise<Release> {
  const lockfilePath = join(directory, 'lock');
  const ownerFile = join(directory, 'lock-owner');
  try {
    await mkdir(directory, { recursive: true });
    if (await ownerHasDied(ownerFile)) {
      // Of two processes restarting at once, only one can remove the owner's file.
      await rm(ownerFile).then(
        () => rm(lockfilePath, { recursive: true, force: true }),
        () => undefined,
      );
    }
    const release = await lockfile.lock(directory, { lockfilePath, stale: STALE_AFTER_MS, update: 2000 });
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
