/** A path as plain geometry, before any rule has looked at it. */
import { repeat, sum } from '../../../../engine/collections.js';
import { ahead, type Pose } from '../../../../engine/geometry/points.js';
import { circle } from '../../../../engine/geometry/shapes.js';
import { reject } from '../../../../engine/schema/bad-input.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { travelUntil } from '../ordnance/markers.js';
import { hindrances, startsHindered } from './gas-clouds.js';

export interface Leg {
  readonly kind: 'forward' | 'turn' | 'gravityTurn';
  readonly amount: number;
}

const KINDS = ['forward', 'turn', 'gravityTurn'] as const;

/** Legs of nothing are dropped, and forward legs that follow each other are joined. */
export function readPath(path: readonly Partial<Record<Leg['kind'], number>>[]): Leg[] {
  const legs: Leg[] = [];
  path.forEach((written, index) => {
    const [kind, another] = KINDS.filter((name) => written[name] !== undefined);
    if (!kind || another)
      reject(`/action/path/${index}`, 'A leg is exactly one of "forward", "turn" and "gravityTurn".');
    const amount = written[kind] ?? 0;
    const last = legs.at(-1);
    if (kind === 'forward' && last?.kind === kind) legs[legs.length - 1] = { kind, amount: last.amount + amount };
    else if (amount !== 0) legs.push({ kind, amount });
  });
  return legs;
}

export const lengthOf = (legs: readonly Leg[]): number =>
  sum(legs.map(({ kind, amount }) => (kind === 'forward' ? amount : 0)));

export function follow(start: Pose, legs: readonly Leg[]): Pose {
  return legs.reduce<Pose>(
    ({ x, y, heading }, { kind, amount }) =>
      kind === 'forward' ? { ...ahead({ x, y }, heading, amount), heading } : { x, y, heading: heading + amount },
    start,
  );
}

/** The places of its stem, at the start and after each leg. */
export const trackOf = (start: Pose, legs: readonly Leg[]): Pose[] =>
  repeat(legs.length + 1, (count) => follow(start, legs.slice(0, count)));

/** The path, carried straight on to this length if it is shorter. A closing gravity turn stays last. */
export function extended(legs: readonly Leg[], length: number): Leg[] {
  const more = length - lengthOf(legs);
  if (more <= 0) return [...legs];
  const closing = legs.length > 1 && legs.at(-1)?.kind === 'gravityTurn' ? 1 : 0;
  return legs.toSpliced(legs.length - closing, 0, { kind: 'forward', amount: more });
}

/** How far along these legs the ship first touches a blast marker or gas; Infinity if it never does. */
export function firstObscured(battle: Battle, ship: Ship, legs: readonly Leg[]): number {
  if (ship.trait('weatherproof')) return Infinity;
  if (startsHindered(battle, ship)) return 0;
  const shapes = hindrances(battle, ship);
  let [pose, travelled]: [Pose, number] = [ship, 0];
  for (const leg of legs) {
    if (leg.kind === 'forward') {
      const after = travelUntil(
        battle,
        [circle(pose, ship.radius)],
        { heading: pose.heading, length: leg.amount },
        shapes,
      );
      if (after < Infinity) return travelled + after;
      travelled += leg.amount;
    }
    pose = follow(pose, [leg]);
  }
  return Infinity;
}
