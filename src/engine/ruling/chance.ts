import type { Count } from '../dice/count.js';
import type { Thrower } from '../dice/thrower.js';
import type { Measure } from '../measures.js';

/** What odds put in the place of a request's dice. `Ruling` says what each part is for. */
export interface Chance extends Thrower {
  merged(rolls: () => Count | number): Count;
  tally(measure: Measure, unit: string, amount: Count | number): void;
  settle(measure: Measure): void;
}
