import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { ProblemError } from '../../generated/api.js';
import { codeOf, reasonOf } from '../platform/config.js';
import { Unusable } from './exit.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you may not read it',
};

/** `-` is standard input. */
export const readInput = (file: string): Promise<Buffer> =>
  (file === '-' ? buffer(process.stdin) : readFile(file)).catch((error: unknown) => {
    throw new Unusable(`${file} cannot be read: ${CAUSES[codeOf(error) ?? ''] ?? reasonOf(error)}.`);
  });

/** A name or a title from someone else's file must not steer the terminal. */
export const printable = (text: string): string =>
  text.replace(/\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`);

/** As compilers give it, so that an editor can jump to it: `winter.yaml:6:9: error: /rules/0/id: ...`. */
export function located(
  file: string,
  kind: 'error' | 'warning',
  { line, column, pointer, message }: ProblemError,
): string {
  const place = [file === '-' ? 'stdin' : file, line, column].filter(Boolean).join(':');
  return printable([place, kind, pointer, message].filter(Boolean).join(': '));
}

export const errorsIn = (file: string, errors: readonly ProblemError[]): Unusable =>
  new Unusable(errors.map((error) => located(file, 'error', error)).join('\n'));
