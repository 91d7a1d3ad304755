import type { Battle } from '../../battle/battle.js';
import { goAlong, Journey } from '../movement/journey.js';
import { plotMove, type Arrival } from '../movement/plotting.js';
import { engage } from './engaging.js';
import type { Onset } from './reactions.js';

/** The rest of a charge at a target that stays where it is. */
export function closeIn(battle: Battle, journey: Journey, arrival: Arrival): void {
  if (journey.goTo(journey.plot.end)) engage(battle, journey.plot.unit, arrival);
}

/** The rest of a charge at a target that has moved, and may respond no further. */
export function chargeAfresh({ battle, charger, journey, arrival, allowed }: Onset, moves = allowed): Journey {
  const plot = plotMove(battle, { unit: charger, path: [], target: arrival.target }, moves, journey.here.spent);
  const further = new Journey(battle, plot);
  if (plot.arrival) closeIn(battle, further, plot.arrival);
  else goAlong(battle, further);
  return further;
}
