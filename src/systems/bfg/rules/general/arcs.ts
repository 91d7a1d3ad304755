import { keysOf, present, type NonEmpty } from '../../../../engine/collections.js';
import {
  bearing,
  distance,
  normalise,
  turnBetween,
  type Point,
  type Pose,
} from '../../../../engine/geometry/points.js';
import { atMost, exceeds } from '../../../../engine/geometry/precision.js';
import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { ARCS, type Arc, type Aspect } from '../../model/vocabulary.js';

export const arcsRule = book.rule('arcs', 'SOURCED', {
  title: en`Range, arcs and aspect`.ru`Дистанция, секторы и ракурс`,
  statement: en`Range runs from stem to stem. A ship has four 90° arcs, and a target's aspect and armour come from its arc that holds the firer. On a boundary the firer picks one side.`
    .ru`Дистанция меряется от пина до пина. У корабля четыре сектора по 90°; ракурс и броню цели задаёт её сектор, в котором стоит стреляющий. На границе секторов сторону выбирает стреляющий.`,
});

export const HALF_ARC = 45;

const ALL_ARCS = keysOf(ARCS);
const CENTRES: Record<Arc, number> = { FRONT: 0, RIGHT: 90, REAR: 180, LEFT: 270 };

export const ASPECT_FROM: Record<Arc, Aspect> = {
  FRONT: 'CLOSING',
  RIGHT: 'ABEAM',
  REAR: 'MOVING_AWAY',
  LEFT: 'ABEAM',
};

export const centreOf = (heading: number, arc: Arc): number => heading + CENTRES[arc];

/** Degrees between a direction and the middle of the nearest of these arcs. */
export const offCentre = (heading: number, arcs: readonly Arc[], direction: number): number =>
  Math.min(...arcs.map((arc) => Math.abs(turnBetween(centreOf(heading, arc), direction))));

/** One arc, or two on a boundary. */
export function arcsTowards(heading: number, direction: number): NonEmpty<Arc> {
  const relative = normalise(direction - heading);
  const quarter = Math.round(relative / 90);
  const off = relative - quarter * 90;
  const arc = (index: number): Arc => present(ALL_ARCS[(index + 4) % 4]);
  if (exceeds(HALF_ARC, Math.abs(off))) return [arc(quarter)];
  return ALL_ARCS.filter((one) => one === arc(quarter) || one === arc(quarter + Math.sign(off))) as NonEmpty<Arc>;
}

/** A point on the stem itself is on every boundary. */
export const arcsHolding = (pose: Pose, point: Point): NonEmpty<Arc> =>
  atMost(distance(pose, point), 0) ? (ALL_ARCS as NonEmpty<Arc>) : arcsTowards(pose.heading, bearing(pose, point));

/** The direction that an attack comes from; dead ahead if it comes from the stem itself. */
export const directionOf = (pose: Pose, attacker: Point): number =>
  atMost(distance(pose, attacker), 0) ? pose.heading : bearing(pose, attacker);
