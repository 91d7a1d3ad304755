export const FAILURE_STATUS = {
  KEY_REQUIRED: 401,
  KEY_INVALID: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  SLUG_TAKEN: 409,
  STALE_VERSION: 409,
  LAST_OWNER_KEY: 409,
  EXPORT_TOO_LARGE: 409,
  BODY_TOO_LARGE: 413,
  UNSUPPORTED_MEDIA_TYPE: 415,
  IDEMPOTENCY_KEY_REUSED: 422,
  RATE_LIMITED: 429,
  DATABASE_UNAVAILABLE: 503,
  BUSY: 503,
} as const;

/** A well-formed request that cannot be met. Services throw these, and each transport words them its own way. */
export class Failure extends Error {
  constructor(
    readonly code: keyof typeof FAILURE_STATUS,
    message: string,
    readonly pointer = '',
  ) {
    super(message);
  }
}

export const databaseUnavailable = (): Failure =>
  new Failure(
    'DATABASE_UNAVAILABLE',
    'The database does not answer. Try again shortly. Unrecorded rulings under the base rules do not need it.',
  );
