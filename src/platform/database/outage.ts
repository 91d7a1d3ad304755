/** Tells a database that is away from a query or a setting that is wrong. */
import pg from 'pg';
import { QueryFailedError, QueryRunnerAlreadyReleasedError } from 'typeorm';
import { codeOf, reasonOf } from '../config.js';

/** No connection could be had, for whatever reason. */
export class NoConnection extends Error {
  constructor(cause: unknown) {
    super(reasonOf(cause), { cause });
  }
}

export class Silence extends Error {
  constructor(seconds: number) {
    super(`It gave no answer in ${seconds} s.`);
  }
}

/** SQLSTATEs: a broken connection, a read-only standby, a timeout, a full disk, a shutdown, or an I/O error. */
const NOT_OUR_FAULT = /^(08|25006|25P03|53|55P03|57|58)/;
const NETWORK_FAULT = /^E(CONN|HOST|NET|ADDR|AI_|NOTFOUND|TIMEDOUT|PIPE|AGAIN)/;
/** `pg` gives these no code. */
const CUT_OFF = /^Connection terminated|^timeout exceeded|is not queryable$/;

/** Whether a request's error is the database's doing. */
export function isOutage(error: unknown): boolean {
  // TypeORM releases a transaction's runner when its connection breaks between two queries.
  if (error instanceof NoConnection || error instanceof QueryRunnerAlreadyReleasedError) return true;
  if (!(error instanceof QueryFailedError)) return false;
  const { driverError } = error as QueryFailedError;
  // `pg` reports a lost connection as a plain Error, and a value that it cannot send as a TypeError or the like.
  return driverError instanceof pg.DatabaseError
    ? NOT_OUR_FAULT.test(driverError.code ?? '')
    : driverError.name === 'Error';
}

export const rootOf = (error: unknown): unknown => (error instanceof NoConnection ? rootOf(error.cause) : error);

/** Whether waiting may cure a failure to start, as it will not a wrong password or a bad certificate. */
export function mayPass(error: unknown): boolean {
  const root = rootOf(error);
  if (root instanceof pg.DatabaseError) return NOT_OUR_FAULT.test(root.code ?? '');
  if (root instanceof Silence || isOutage(root)) return true;
  // A Unix socket's file is missing while PostgreSQL is stopped.
  return (
    NETWORK_FAULT.test(codeOf(root) ?? '') || /^connect ENOENT/.test(reasonOf(root)) || CUT_OFF.test(reasonOf(root))
  );
}
