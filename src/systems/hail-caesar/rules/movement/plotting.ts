import { blockAt, frontCentre, type Block, type Face } from '../../../../engine/geometry/blocks.js';
import { bearing, distance } from '../../../../engine/geometry/points.js';
import { atMost } from '../../../../engine/geometry/precision.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import type { Leg } from '../../model/path.js';
import { approach, partToContact, runIn, type Run } from '../charges/approach.js';
import { arrivalAt } from '../charges/lining-up.js';
import { quarterOf } from '../general/sight.js';
import { paceOf } from '../general/troop-types.js';
import { reformed, whyNotAdopt, whyNotStretch } from './changing-formation.js';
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
  readonly because: readonly Cause[];
}

export interface Plot extends Route {
  /** The mark at which it stops, unless it arrives. */
  readonly end: number;
  readonly arrival?: Arrival;
}

/** Makes a leg's turn or change of formation, and returns the straight run that is left of it. */
function beginLeg(march: March, leg: Leg): Run | undefined {
  const { battle, unit } = march;
  const { forward, sideways, turn, to, formation } = leg;
  if (forward) return { heading: unit.heading + (forward > 0 ? 0 : 180), length: Math.abs(forward) };
  if (sideways) return { heading: unit.heading + (sideways > 0 ? 90 : 270), length: Math.abs(sideways) };
  if (turn) march.turn(unit.heading + turn, cornerTravel(unit, blockAt(unit, unit.heading + turn, unit)));
  if (formation) {
    const refusal = whyNotAdopt(battle, unit, formation) ?? whyNotStretch(battle, unit, formation, leg);
    march.reform(reformed(battle, unit, formation, leg), refusal);
  }
  if (!to) return undefined;
  const { heading = unit.heading } = to;
  const length = distance(unit, to);
  march.turn(heading, cornerTravel(unit, blockAt(to, heading, unit)) - length);
  return { heading: bearing(unit, to), length };
}

/** A leg that runs into the target is the charge itself, and the rest of the path is dropped. */
function follow(march: March, { path, target }: Intent): Arrival | undefined {
  for (const leg of path) {
    const run = beginLeg(march, leg);
    if (march.halt) return undefined;
    if (!run) continue;
    const home = target && partToContact(march, run, target);
    if (home) return runIn(march, target, home);
    march.slide(run.heading, run.length);
  }
  return target && !march.halt ? approach(march, target) : undefined;
}

function whyNoRoom({ battle, unit }: March): Phrase {
  const other = crowdedBy(battle, unit, unit.block);
  if (!other) return en`${unit} would end partly off the table.`.ru`${unit} оказался бы частично за краем стола.`;
  if (other.side === unit.side) {
    return en`${unit} may not end its move on top of ${other}.`
      .ru`${unit} не может закончить движение поверх ${other}.`;
  }
  return en`${unit} may come into contact with ${other} only by charging.`
    .ru`${unit} может войти в контакт с ${other} только атакой.`;
}

/** Backs a route off to where the unit has room, and says why, unless something has blocked it already. */
function settled(march: March): Plot {
  const { battle, unit, start, stages, most, halt } = march;
  const metEnemy = halt?.by !== undefined && halt.by.side !== unit.side;
  const wanted = metEnemy ? shortOfEnd(march, standOffOf(battle)) : stages.length;
  const end = lastRoom(battle, march, wanted);
  const plot = { unit, start, stages, most, end, halt };
  if (end === wanted || halt?.code) return plot;
  const why = whyNoRoom(march);
  if (!halt) return { ...plot, halt: { rule: movingRule, code: 'BAD_PLACE', text: why } };
  const text = en`${halt.text} It stops short: ${why}`.ru`${halt.text} Отряд встаёт раньше: ${why}`;
  return { ...plot, halt: { rule: halt.rule, because: halt.because, text } };
}

const arriving = ({ unit, start, stages, most }: March, arrival: Arrival): Plot => ({
  unit,
  start,
  stages,
  most,
  end: stages.length,
  arrival,
});

/** Where a unit would get to with so many moves. Nothing on the board changes. */
export function plotMove(battle: Battle, intent: Intent, moves: number, spent = 0): Plot {
  return battle.supposing([intent.unit], () => {
    const march = new March(battle, intent.unit, moves, spent);
    const arrival = follow(march, intent);
    return arrival ? arriving(march, arrival) : settled(march);
  });
}

export interface Straight extends Run, Omit<Manner, 'target' | 'driven'> {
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
      const arrival = arrivalAt(march, met, quarterOf(met, frontCentre(march.start.block)));
      if ('berth' in arrival) return arriving(march, arrival);
      march.halt = { ...arrival, by: met };
    }
    const plot = settled(march);
    const wentAllTheWay = atMost(length, distance(plot.start.block, stageAt(plot, plot.end).block));
    return wentAllTheWay ? { ...plot, halt: undefined } : plot;
  });
}

/** Puts the unit where a plot ends, with no word said and no die thrown. */
export function jumpToEnd(plot: Plot): void {
  const { unit, arrival } = plot;
  unit.takeUp(stageAt(plot, plot.end).stance);
  if (arrival) unit.moveTo(arrival.berth, arrival.berth.heading);
}
