import { UmpireError } from '../client/error.js';
import { BadInput } from '../engine/schema/bad-input.js';
import { Failure, FAILURE_STATUS } from '../platform/problems/failure.js';

/** Does some work, and turns a refusal into what the client would throw for it. */
export function refusing<Result>(work: () => Result, reword = (error: UmpireError): UmpireError => error): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof BadInput) {
      throw reword(
        new UmpireError({ status: 400, code: error.code, detail: error.message, errors: [...error.issues] }),
      );
    }
    if (!(error instanceof Failure)) throw error;
    const { code, message, pointer } = error;
    throw reword(
      new UmpireError({ status: FAILURE_STATUS[code], code, detail: message, errors: [{ pointer, message }] }),
    );
  }
}
