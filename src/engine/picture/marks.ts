/** What a rule measured, for a picture of its ruling. Each copies the points that it is given, since pieces move on. */
import { present, repeat } from '../collections.js';
import { edgeOf, FACES, type Block, type Face } from '../geometry/blocks.js';
import { ahead, bearing, distance, normalise, type Point, type Pose } from '../geometry/points.js';
import { circle, nearestOnOutline, polygon, shortestLine, type Shape } from '../geometry/shapes.js';
import type { Phrase } from '../text/phrase.js';

interface Owner {
  readonly id: string;
  readonly side: string;
}

/** A line runs through its shape's points in order. */
export type LineKind = 'RULER' | 'FIRE' | 'PATH' | 'TURN' | 'REWIND' | 'EDGE';
export type AreaKind = 'RANGE' | 'ARC' | 'TEMPLATE' | 'GHOST' | 'CULPRIT';

export interface Mark {
  readonly kind: LineKind | AreaKind | 'CONTACT';
  readonly shape: Shape;
  readonly label?: Phrase;
  /** The piece that moved, fired or stood there. */
  readonly of?: Owner;
  /** Of a ghost. */
  readonly pose?: Pose;
}

const DEGREES_A_STEP = 4;

const copy = ({ x, y }: Point): Point => ({ x, y });

const line = (points: readonly Point[]): Shape => polygon(points.map(copy));

/** Clockwise for a positive `sweep`. */
function curve(centre: Point, radius: number, from: number, sweep: number): Point[] {
  const steps = Math.max(1, Math.ceil(Math.min(360, Math.abs(sweep)) / DEGREES_A_STEP));
  return repeat(steps + 1, (step) => ahead(centre, from + (sweep * step) / steps, radius));
}

export const ruler = (from: Point, to: Point, label?: Phrase): Mark => ({
  kind: 'RULER',
  shape: line([from, to]),
  label,
});

/** Across the clear space between two shapes. */
export function rulerBetween(from: Shape, to: Shape, label?: Phrase): Mark {
  const [a, b] = shortestLine(polygon(from.points), polygon(to.points));
  return ruler(from.radius > 0 ? nearestOnOutline(from, b) : a, to.radius > 0 ? nearestOnOutline(to, a) : b, label);
}

export const fire = (by: Owner, from: Point, to: Point, label?: Phrase): Mark => ({
  kind: 'FIRE',
  shape: line([from, to]),
  of: by,
  label,
});

export const path = (piece: Owner, points: readonly Point[], label?: Phrase): Mark => ({
  kind: 'PATH',
  shape: line(points),
  of: piece,
  label,
});

/** The points that one point passes through as it swings clockwise about another. */
export const swing = (point: Point, about: Point, degrees: number): Point[] =>
  curve(about, distance(about, point), bearing(about, point), degrees);

/** From a pose's heading, clockwise for positive degrees, drawn at this distance from it. */
export const turn = (piece: Owner, from: Pose, degrees: number, radius: number, label?: Phrase): Mark => ({
  kind: 'TURN',
  shape: line(curve(from, radius, from.heading, degrees)),
  of: piece,
  label,
});

/** From where a piece had got to, back to where it is put. */
export const rewind = (piece: Owner, points: readonly Point[], label?: Phrase): Mark => ({
  ...path(piece, points, label),
  kind: 'REWIND',
});

/** A face, or a stretch along which bases touch. */
export const edge = (points: readonly Point[], label?: Phrase): Mark => ({ kind: 'EDGE', shape: line(points), label });

export const contact = (at: Point, label?: Phrase): Mark => ({ kind: 'CONTACT', shape: circle(at, 0), label });

/** Everything within this distance of a convex shape. */
export const range = ({ points, radius }: Shape, reach: number, label?: Phrase): Mark => ({
  kind: 'RANGE',
  shape: { points: points.map(copy), radius: radius + reach },
  label,
});

/** The sector that lies within `half` degrees of a heading. */
export const arc = (apex: Point, heading: number, half: number, reach: number, label?: Phrase): Mark => ({
  kind: 'ARC',
  shape: line([apex, ...curve(apex, reach, heading - half, 2 * half)]),
  label,
});

/** What lies off one face of a block, between lines at 45 degrees from its corners. */
export function quarter(block: Block, face: Face, reach: number, label?: Phrase): Mark {
  const [left, right] = edgeOf(block, face);
  const outwards = normalise(block.heading + 90 * FACES.indexOf(face));
  const rim = [...curve(left, reach, outwards - 45, 45), ...curve(right, reach, outwards, 45)];
  return { kind: 'ARC', shape: line([left, ...rim, right]), label };
}

export const template = (shape: Shape, label?: Phrase): Mark => ({ kind: 'TEMPLATE', shape, label });

/** Where a piece stood on its way, or would have. */
export const ghost = (piece: Owner, shape: Shape, { x, y, heading }: Pose, label?: Phrase): Mark => ({
  kind: 'GHOST',
  shape,
  of: piece,
  pose: { x, y, heading },
  label,
});

/** Rings what is in the way. */
export const culprit = (shape: Shape, label?: Phrase): Mark => ({ kind: 'CULPRIT', shape, label });

export const endOf = ({ shape }: Mark): Point => present(shape.points.at(-1));
