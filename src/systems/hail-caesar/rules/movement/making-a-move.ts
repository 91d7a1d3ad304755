import { distance } from '../../../../engine/geometry/points.js';
import { atMost } from '../../../../engine/geometry/precision.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { chargeHome } from '../charges/reactions.js';
import { leaveTable } from '../morale/losing-units.js';
import { goAlong, Journey } from './journey.js';
import { movesMade } from './march.js';
import { plotStraight, type Plot, type Straight } from './plotting.js';
import { stageAt } from './route.js';

/** Carries out a plot in the Command Phase, and returns the moves that it used. */
export function makeMove(battle: Battle, plot: Plot, allowed: number): number {
  const { unit, arrival } = plot;
  const journey = new Journey(battle, plot);
  const further = arrival ? chargeHome(battle, journey, arrival, allowed) : undefined;
  if (!arrival) goAlong(battle, journey);
  const moves = movesMade((further ?? journey).here);
  if (battle.turn && moves > 0) unit.change({ moves: Math.min(100, (unit.data.moves ?? 0) + moves) });
  return moves;
}

/** A move that the rules force on a unit, which leaves the table if it is driven to the edge. */
export function makeForcedMove(battle: Battle, unit: Unit, straight: Straight, allowed: number): void {
  const plot = plotStraight(battle, unit, straight);
  makeMove(battle, plot, allowed);
  const atEdge = plot.halt?.atEdge && unit.onTable && atMost(distance(unit, stageAt(plot, plot.end).block), 0);
  if (atEdge) leaveTable(battle, unit);
}
