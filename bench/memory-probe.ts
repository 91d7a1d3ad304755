// Loaded into the server ahead of its own code: answers any message with its memory, once garbage is collected.
import { setTimeout as sleep } from 'node:timers/promises';

/** Freed pages go back to the system in the background. Until they have, the resident set varies by a quarter. */
const SETTLE_MS = 2000;

async function report(): Promise<void> {
  globalThis.gc?.();
  await sleep(SETTLE_MS);
  globalThis.gc?.();
  process.send?.(process.memoryUsage());
}

process.on('message', () => void report());

// The channel alone must not keep a stopped server alive.
process.channel?.unref();
