/** A board that Umpire returns must fit in the next request, with room for its action and its dice. */
import { LIMITS, pastLimit } from '../engine/limits.js';
import { bytesAsJson } from '../platform/spending.js';

const KIB = 1024;

/** A body this small, with so little done to it, cannot come near the limit, and is spared being written out twice. */
const SMALL_BODY = 64 * KIB;
const LITTLE_WORK = 100_000;

export function checkBoardSize(board: unknown, bodyBytes: number, work: number): void {
  if (bodyBytes <= SMALL_BODY && work <= LITTLE_WORK) return;
  if (bytesAsJson(board) <= LIMITS.boardKib.most * KIB) return;
  pastLimit(LIMITS.boardKib, '/board', 'Shorten each `meta`, use profiles, or leave out pieces that are DESTROYED.');
}
