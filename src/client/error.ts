import type { Problem } from '../../generated/api.js';

/** A refused request. An attempt that the rules forbid is not one: that is an `ILLEGAL` ruling. */
export class UmpireError extends Error {
  override readonly name: string = 'UmpireError';
  /** The HTTP status, or the one that a server would have given. */
  readonly status: number;
  readonly code: string;
  readonly errors: Problem['errors'];

  constructor({ status, code, detail, errors }: Pick<Problem, 'status' | 'code' | 'detail' | 'errors'>) {
    super(detail);
    this.status = status;
    this.code = code;
    this.errors = errors;
  }
}
