/** How far a salvo runs, and what it is pointed at. */
import { ahead } from '../../../../engine/geometry/points.js';
import { exceeds } from '../../../../engine/geometry/precision.js';
import { leavesCircle } from '../../../../engine/geometry/sweep.js';
import type { Battle } from '../../battle/battle.js';
import type { Ordnance } from '../../battle/ordnance.js';
import type { Ship } from '../../battle/ship.js';
import * as show from '../../marks.js';
import { concerns } from './attack-run.js';
import { reachOfTerrain } from './hazards.js';
import { shapesOf, travelUntil } from './markers.js';
import { arcVerdict } from './salvoes.js';

const USUAL_SPEED = 30;

export const speedOf = (salvo: Ordnance): number => salvo.data.speed ?? USUAL_SPEED;

/** On its first move, a combined salvo ends no farther than its speed from any of its launchers. */
export function runOf(salvo: Ordnance): number {
  const { justLaunched, origins = [] } = salvo.data;
  const speed = speedOf(salvo);
  return Math.min(
    speed,
    ...(justLaunched ? origins.map((origin) => leavesCircle(salvo, salvo.heading, origin, speed)) : []),
  );
}

export const showRun = (salvo: Ordnance): show.Shown => show.shot(salvo, ahead(salvo, salvo.heading, runOf(salvo)));

/** The ships that a salvo's next move would attack, if nothing but terrain stopped it. */
export function shipsInPath(battle: Battle, salvo: Ordnance): Ship[] {
  const way = { heading: salvo.heading, length: runOf(salvo) };
  const own = shapesOf(battle, salvo);
  const end = Math.min(...battle.terrain.map((feature) => reachOfTerrain(battle, salvo, way, feature)));
  return battle.ships.filter((ship) => {
    const after = concerns(battle, salvo, ship) ? travelUntil(battle, own, way, [ship.base]) : Infinity;
    return after < Infinity && exceeds(end, after) && arcVerdict(battle, salvo, ship).inArc;
  });
}
