import type { LoggerService } from '@nestjs/common';
import { pino, type Logger } from 'pino';
import { codeOf, type Config } from '../config.js';
import { MIB } from '../limits.js';
import { secretsHider } from './secrets.js';

const FLUSH_MS = 50;
const MOST_UNREAD_BYTES = 16 * MIB;

let unwritten = '';
let attached = false;

export function flushLog(): void {
  // A reader that has stalled or gone costs lines, and never the server.
  if (unwritten && process.stdout.writable && process.stdout.writableLength < MOST_UNREAD_BYTES) {
    process.stdout.write(unwritten);
  }
  unwritten = '';
}

/** Lines go out in batches, since a system call for each would cost more than all the rest of logging. */
function write(line: string): void {
  if (!attached) {
    attached = true;
    process.once('exit', flushLog);
    process.stdout.on('error', () => undefined);
  }
  if (!unwritten) setTimeout(flushLog, FLUSH_MS).unref();
  unwritten += line;
}

/** JSON lines on standard output. Started from code with no level, a server reports only errors. */
export function createLog(config: Config): Logger {
  const hide = secretsHider(config);
  // An error's other fields are left out: a failed query's hold its parameters.
  const err = (error: unknown): object => {
    const { name, message, stack = '' } = error instanceof Error ? error : new Error(String(error));
    return { type: name, code: codeOf(error), message: hide(message), stack: hide(stack) };
  };
  return pino(
    {
      level: config.logLevel ?? 'error',
      formatters: { level: (level) => ({ level }) },
      serializers: { err, reason: hide, req: () => undefined, res: () => undefined },
    },
    { write },
  );
}

/** Sends Nest's own complaints to the same log. */
export const nestLogger = (log: Logger): LoggerService => ({
  log: () => undefined,
  warn: (reason: unknown) => {
    log.warn({ reason: String(reason) }, 'Nest has a warning.');
  },
  error: (err: unknown) => {
    log.error({ err }, 'Umpire has a fault.');
  },
});
