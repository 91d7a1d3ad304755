import { STATUS_CODES } from 'node:http';
import { HttpException } from '@nestjs/common';
import type { FastifyBaseLogger } from 'fastify';
import { BadInput, type Issue } from '../../engine/schema/bad-input.js';
import { field, model, optional, output, type Static } from '../../engine/schema/builders.js';
import { reasonOf } from '../config.js';
import { isOutage } from '../database/outage.js';
import { BODY_LIMITS } from '../limits.js';
import { databaseUnavailable, Failure, FAILURE_STATUS } from './failure.js';

const { text, integer, list } = output;

export const ProblemError = model('ProblemError', 'One cause.', {
  pointer: field(text(), 'An RFC 6901 pointer into what was sent, or `/` and a parameter; empty for the whole of it.'),
  message: text(),
  line: optional(integer(), 'From 1, where a document was sent as text.'),
  column: optional(integer()),
});

export const ProblemSchema = model('Problem', 'An error, as in RFC 9457.', {
  type: text(),
  title: text(),
  status: integer(),
  detail: text(),
  code: field(text(), 'Such as `INVALID_REQUEST`, `MALFORMED_JSON` or `NOT_FOUND`.'),
  errors: list(ProblemError),
});

export type Problem = Static<typeof ProblemSchema>;

export const problem = (status: number, code: string, detail: string, errors?: readonly Issue[]): Problem => ({
  type: 'about:blank',
  title: STATUS_CODES[status] ?? 'Error',
  status,
  detail,
  code,
  errors: errors ? [...errors] : [{ pointer: '', message: detail }],
});

/** Nest and Fastify refuse some requests before any of our code sees them. */
function frameworkStatus(error: unknown): number | undefined {
  if (error instanceof HttpException) return error.getStatus();
  return error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : undefined;
}

/** `log` is the request's own, and is given the cause of whatever is not the caller's doing. */
export function toProblem(error: unknown, log: FastifyBaseLogger): Problem {
  if (error instanceof BadInput) return problem(400, error.code, error.message, error.issues);
  if (error instanceof Failure) {
    const { code, message, pointer } = error;
    return problem(FAILURE_STATUS[code], code, message, [{ pointer, message }]);
  }
  if (isOutage(error)) {
    log.warn({ reason: reasonOf(error) }, 'A request needed the database, which did not answer.');
    return toProblem(databaseUnavailable(), log);
  }
  const status = frameworkStatus(error);
  if (status !== undefined && status < 500 && error instanceof Error) {
    const code = Object.entries(FAILURE_STATUS).find(([, known]) => known === status)?.[0];
    return problem(status, code ?? 'INVALID_REQUEST', code === 'BODY_TOO_LARGE' ? BODY_LIMITS : error.message);
  }
  log.error({ err: error }, 'Umpire has a fault.');
  return problem(500, 'INTERNAL_ERROR', 'Umpire has a fault. Nothing is wrong with the request.');
}
