/**
 * Bounds the work of one ruling. Work is counted, never timed, so the same request always gets the same answer: what is
 * spent must not depend on anything kept from an earlier request. A unit is about one step of an inner loop.
 *
 * The count is kept here, and not passed around, because geometry has no context. A ruling is synchronous, so no two
 * ever share it.
 */
import { LIMITS, pastLimit } from './limits.js';

const BUDGET = LIMITS.work.most;

const meter = { left: BUDGET, running: false, total: 0, refunded: 0 };

function runOut(): void {
  if (meter.running) pastLimit(LIMITS.work, '', 'Send fewer pieces or plainer terrain, or split the action.');
  meter.left = BUDGET;
}

/** Call it, with a whole number, wherever the time taken grows with the board or the house rules. */
export function spend(units: number): void {
  if ((meter.left -= units) < 0) runOut();
}

/** A list that is about to be looked through. */
export function scanned<List extends readonly unknown[]>(list: List): List {
  spend(3 * list.length);
  return list;
}

/** For odds, which try a part of a ruling many times over: each try may spend what the ruling has left. */
export function refunded<T>(attempt: () => T): T {
  const { left } = meter;
  try {
    return attempt();
  } finally {
    meter.refunded += left - meter.left;
    meter.left = left;
  }
}

/** For a picture's marks, which must not change what a ruling comes to. */
export function uncounted<T>(part: () => T): T {
  const { left, running } = meter;
  meter.running = false;
  try {
    return part();
  } finally {
    Object.assign(meter, { left, running });
  }
}
/** Whether the tries of this ruling have come to so much that odds must stop trying, and throw dice instead. */
export const triedEnough = (): boolean => meter.refunded > LIMITS.requestWork.most;

/** What one ruling may still spend. Outside `run`, nothing is counted. */
export class Budget {
  private left = BUDGET;

  run<T>(part: () => T): T {
    meter.left = this.left;
    meter.running = true;
    meter.refunded = 0;
    try {
      return part();
    } finally {
      meter.running = false;
      meter.total += this.left - meter.left;
      this.left = meter.left;
    }
  }
}

/** What all rulings in this thread have spent. Read it before and after a synchronous run of them. */
export const totalWork = (): number => meter.total;
