import { blockAt, frontCentre, type Block, type Face } from '../../../../engine/geometry/blocks.js';
import { distance, RADIANS } from '../../../../engine/geometry/points.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import type { Leg } from '../../model/path.js';
import { approach } from '../charges/approach.js';
import { arrivalAt } from '../charges/lining-up.js';
import { quarterOf } from '../general/sight.js';
import { paceOf } from '../general/troop-types.js';
import { reformed, whyNotAdopt, whyNotStayOpen } from './changing-formation.js';
import { cornerTravel, March, type Manner } from './march.js';
import { crowdedBy } from './passages.js';
import { lastRoom, movingRule, shortOfEnd, stageAt, standOffOf, type Route } from './route.js';

/** What a player means one unit to do. */
export interface Intent {
  readonly unit: Unit;
  readonly path: readonly Leg[];
  readonly target?: Unit;
}

/** A charge that gets there: the face struck, and where the charger lines up. */
export interface Arrival {
  readonly target: Unit;
  readonly face: Face;
  readonly berth: Block;
}

export interface Plot extends Route {
  /** The mark at which it stops, unless it arrives. */
  readonly end: number;
  readonly arrival?: Arrival;
}

function follow(march: March, leg: Leg): void {
  const { battle, unit } = march;
  const { forward, sideways, turn, to, formation } = leg;
  if (forward) march.slide(unit.heading + (forward > 0 ? 0 : 180), Math.abs(forward));
  if (sideways) march.slide(unit.heading + (sideways > 0 ? 90 : 270), Math.abs(sideways));
  if (turn) march.turn(unit.heading + turn, cornerTravel(unit, blockAt(unit, unit.heading + turn, unit)));
  if (formation) march.reform(reformed(battle, unit, formation, leg), whyNotAdopt(battle, unit, formation));
  if (!to) return;
  const { heading = unit.heading } = to;
  const length = distance(unit, to);
  march.turn(heading, cornerTravel(unit, blockAt(to, heading, unit)) - length);
  march.slide(Math.atan2(to.x - unit.x, to.y - unit.y) / RADIANS, length);
}

/** Backs a route off to where the unit has room, and says why, unless something has halted it already. */
function settled(march: March): Plot {
  const { battle, unit, start, stages } = march;
  const metEnemy = march.halt?.by !== undefined && march.halt.by.side !== unit.side;
  const wanted = metEnemy ? shortOfEnd(march, standOffOf(battle)) : stages.length;
  const end = lastRoom(battle, march, wanted);
  const other = end < wanted ? crowdedBy(battle, unit, unit.block) : undefined;
  const text = other
    ? en`${unit} has no room to stop there, for ${other}.`.ru`${unit} не может там остановиться: мешает ${other}.`
    : en`${unit} has no room to stop there, on the table.`.ru`${unit} не помещается там на столе.`;
  const cramped = end < wanted ? { rule: movingRule, code: 'BAD_PLACE', text } : undefined;
  return { unit, start, stages, end, halt: march.halt ?? cramped };
}

const arriving = ({ unit, start, stages }: March, arrival: Arrival): Plot => ({
  unit,
  start,
  stages,
  end: stages.length,
  arrival,
});

/** Where a unit would get to with so many moves. Nothing on the board changes. */
export function plotMove(battle: Battle, { unit, path, target }: Intent, moves: number, spent = 0): Plot {
  return battle.supposing([unit], () => {
    const march = new March(battle, unit, moves, spent);
    for (const leg of path) follow(march, leg);
    const arrival = target && !march.halt ? approach(march, target) : undefined;
    if (arrival) return arriving(march, arrival);
    if (march.stages.length > 0) march.halt ??= whyNotStayOpen(battle, unit);
    return settled(march);
  });
}

export interface Straight extends Omit<Manner, 'target' | 'driven'> {
  readonly heading: number;
  readonly length: number;
  /** It charges an enemy in its way, if it may. */
  readonly charges?: boolean;
}

/** A move that the rules direct, and no player steers. */
export function plotStraight(battle: Battle, unit: Unit, { heading, length, charges, stopsAtFriends }: Straight): Plot {
  return battle.supposing([unit], () => {
    const march = new March(battle, unit, length / paceOf(battle.ruling, unit).length);
    // It looks a little farther than it can go, to find an enemy at exactly its reach.
    march.slide(heading, length + standOffOf(battle), { driven: true, stopsAtFriends });
    const met = march.halt?.by;
    if (charges && met && met.side !== unit.side) {
      const arrival = arrivalAt(battle, unit, met, quarterOf(met, frontCentre(march.start.block)));
      if ('berth' in arrival) return arriving(march, arrival);
      march.halt = { ...arrival, by: met };
    }
    const plot = settled(march);
    return plot.halt?.rule === movingRule && !plot.halt.code ? { ...plot, halt: undefined } : plot;
  });
}

/** Puts the unit where a plot ends, with no word said and no die thrown. */
export function jumpToEnd(plot: Plot): void {
  const { unit, arrival } = plot;
  unit.takeUp(stageAt(plot, plot.end).stance);
  if (arrival) unit.moveTo(arrival.berth, arrival.berth.heading);
}
