/** The cost of one ruling in-process: against a JSON round trip of its board, and on a board ten times the size. */
import { repeat } from '../src/engine/collections.js';
import type { RulingResponse } from '../src/engine/contract/response.js';
import { referee } from '../src/engine/referee.js';
import { BASE_RULES } from '../src/engine/rulebook/ruleset.js';
import { CASES, type Case } from './cases.js';
import { roundTripOf, timeAgainst, warmUp, type Row } from './row.js';

const SEEDS_TRIED = 50;

/** Each call takes a new seed. */
export function rulingOf({ name, action, board, input, reaches }: Case, size = 1): () => RulingResponse {
  const body = JSON.stringify({ board: board(size), action: input, undecided: 'DEFAULT' });
  const request = action.parse(JSON.parse(body));
  let seed = 0;
  const rule = (): RulingResponse => {
    const ruling = referee(action, request, { ruleset: BASE_RULES, locale: 'en', freshSeed: () => String(seed++) });
    if (ruling.status !== 'RESOLVED') throw new Error(`${name} was ${ruling.status}.`);
    return ruling;
  };
  if (!repeat(SEEDS_TRIED, rule).some(({ steps }) => steps.some((step) => step.for === reaches))) {
    throw new Error(`${name} never rolled ${reaches}.`);
  }
  return rule;
}

let isWarm = false;

/** A server runs every game, and V8 makes faster code for an engine that has seen only one. */
export function warmEveryGame(): void {
  if (!isWarm) for (const one of CASES) warmUp(rulingOf(one));
  isWarm = true;
}

export const rulingRows: readonly Row[] = CASES.map((one) => ({
  name: `ruling/${one.name}`,
  target: { atMost: one.budget },
  measure: () => {
    warmEveryGame();
    return timeAgainst(roundTripOf(one.board(1)), rulingOf(one));
  },
}));

export const scalingRows: readonly Row[] = CASES.map((one) => ({
  name: `tenfold/${one.name}`,
  target: { atMost: 12 },
  measure: () => {
    warmEveryGame();
    return timeAgainst(rulingOf(one), rulingOf(one, 10));
  },
}));
