/** Fields that several kinds of stored thing share. */
import { BadInput, quote } from '../engine/schema/bad-input.js';
import { matching, output, field } from '../engine/schema/builders.js';

export const Uuid = matching('^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$', 'an id that Umpire gave', 36);

export const Sha256 = matching('^[0-9a-f]{64}$', 'a SHA-256 hash in hexadecimal', 64);

export const Moment = field(output.text(), 'In UTC, as in `2026-01-31T18:00:00.000Z`.');

export const WrittenMoment = matching(
  '^[12]\\d{3}-\\d\\d-\\d\\d(T\\d\\d:\\d\\d(:\\d\\d(\\.\\d+)?)?(Z|[+-]\\d\\d:\\d\\d))?$',
  'a date such as 2026-01-31, or a time with its zone such as 2026-01-31T18:00:00Z',
  40,
);

/** For text that matches `WrittenMoment`. */
export function readMoment(text: string, pointer: string, code?: string): Date {
  const day = text.slice(0, 10);
  const moment = new Date(text);
  // Date reads 30 February as a day in March.
  const exists = !Number.isNaN(moment.getTime()) && new Date(day).toISOString().startsWith(day);
  if (exists) return moment;
  throw new BadInput([{ pointer, message: `There is no such date or time as ${quote(text)}.` }], code);
}
