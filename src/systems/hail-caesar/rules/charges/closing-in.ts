import type { Battle } from '../../battle/battle.js';
import { goAlong, Journey } from '../movement/journey.js';
import { plotMove, type Arrival, type Plot } from '../movement/plotting.js';
import { engage } from './engaging.js';
import type { Onset } from './reactions.js';

/** The rest of a charge at a target that stays where it is. */
export function closeIn(battle: Battle, journey: Journey, arrival: Arrival): void {
  if (journey.goTo(journey.plot.end)) engage(battle, journey.plot.unit, arrival);
}

/** The charger's way on from where it is. Being shaken or disordered since it set out does not call the charge off. */
export function plotOnward({ battle, charger, journey, arrival }: Onset, moves: number): Plot {
  return battle.supposing([charger], () => {
    charger.change({ casualties: 0, disordered: false });
    return plotMove(battle, { unit: charger, path: [], target: arrival.target }, moves, journey.here.spent);
  });
}

/** The rest of a charge at a target that has moved, and may respond no further. */
export function chargeAfresh(onset: Onset, moves = Math.min(onset.allowed, onset.journey.plot.most)): Journey {
  const { battle } = onset;
  const plot = plotOnward(onset, moves);
  const further = new Journey(battle, plot);
  if (plot.arrival) closeIn(battle, further, plot.arrival);
  else goAlong(battle, further);
  return further;
}
