/** What a rule measured, for a picture of its ruling. Each copies the points that it is given, since pieces move on. */
import { clamp, present } from '../collections.js';
import { edgeOf, facing, radiusOf, seenFrom, type Block, type Face } from '../geometry/blocks.js';
import { ahead, bearing, distance, relativeTo, type Point, type Pose } from '../geometry/points.js';
import { touchPoint, type Motion } from '../geometry/routes.js';
import { circle, gap, nearestOnOutline, polygon, shortestLine, solid, type Shape } from '../geometry/shapes.js';
import { phrase, type Phrase } from '../text/phrase.js';
import { curve, firstOf } from './lines.js';

export interface Owner {
  readonly id: string;
  readonly side: string;
}

/** A line runs through its shape's points in order. */
const LINE_KINDS = ['RULER', 'FIRE', 'PATH', 'TURN', 'REWIND', 'EDGE'] as const;
export type LineKind = (typeof LINE_KINDS)[number];
export type AreaKind = 'RANGE' | 'ARC' | 'LANE' | 'TEMPLATE' | 'GHOST' | 'CULPRIT';

export interface Mark {
  readonly kind: LineKind | AreaKind | 'CONTACT';
  readonly shape: Shape;
  readonly label?: Phrase;
  /** The piece that moved, fired or stood there. */
  readonly of?: Owner;
  /** Of a ghost. */
  readonly pose?: Pose;
}

export type Shown = Mark | false | undefined | readonly Shown[];

export const isLine = (kind: Mark['kind']): kind is LineKind => LINE_KINDS.some((one) => one === kind);

const copy = ({ x, y }: Point): Point => ({ x, y });

const line = (points: readonly Point[]): Shape => polygon(points.map(copy));

export const degrees = (angle: number): Phrase => phrase`${Math.abs(angle)}°`;

export const ruler = (from: Point, to: Point, label?: Phrase): Mark => ({
  kind: 'RULER',
  shape: line([from, to]),
  label,
});

/** The ends of the shortest line across the clear space between two shapes. */
function across(from: Shape, to: Shape): [Point, Point] {
  if (gap(from, to) <= 0) return [touchPoint(from, to), touchPoint(from, to)];
  const [a, b] = shortestLine(polygon(from.points), polygon(to.points));
  return [from.radius > 0 ? nearestOnOutline(from, b) : a, to.radius > 0 ? nearestOnOutline(to, a) : b];
}

export const between = (from: Shape, to: Shape, label?: Phrase): Mark => ruler(...across(from, to), label);

export const fire = (by: Owner, from: Point, to: Point, label?: Phrase): Mark => ({
  kind: 'FIRE',
  shape: line([from, to]),
  of: by,
  label,
});

export const fireBetween = (by: Owner, from: Shape, to: Shape, label?: Phrase): Mark =>
  fire(by, ...across(from, to), label);

/** It takes the place of an earlier path of the same piece that it carries further. */
export const path = (piece: Owner, points: readonly Point[], label?: Phrase): Mark => ({
  kind: 'PATH',
  shape: line(points),
  of: piece,
  label,
});

/** The points that a piece's centre passes through. */
export const trackOf = (motions: readonly Motion[]): Point[] =>
  motions.flatMap((motion) =>
    motion.kind === 'SWING'
      ? curve(motion.pivot, distance(motion.pivot, motion.from), bearing(motion.pivot, motion.from), motion.degrees)
      : [motion.from, motion.to],
  );

/** From a pose's heading, clockwise for a positive angle, drawn at this distance from it. */
export const turn = (piece: Owner, from: Pose, angle: number, radius: number, label = degrees(angle)): Mark => ({
  kind: 'TURN',
  shape: line(curve(from, radius, from.heading, angle)),
  of: piece,
  label,
});

/** From where a piece had got to, back to where it is put. */
export const rewind = (piece: Owner, points: readonly Point[], label?: Phrase): Mark => ({
  ...path(piece, points, label),
  kind: 'REWIND',
});

export const edge = (points: readonly Point[], label?: Phrase): Mark => ({ kind: 'EDGE', shape: line(points), label });

/** The stretch of a block's face that a shape lies against. */
export function seam(block: Block, face: Face, { points, radius }: Shape, label?: Phrase): Mark {
  const turned = facing(block, face);
  const offsets = points.map((point) => seenFrom(turned, point).right);
  const ends = [Math.min(...offsets) - radius, Math.max(...offsets) + radius];
  const half = turned.width / 2;
  return edge(
    ends.map((right) => relativeTo(turned, clamp(right, -half, half), turned.depth / 2)),
    label,
  );
}

export const contact = (at: Point, label?: Phrase): Mark => ({ kind: 'CONTACT', shape: circle(at, 0), label });

/** Where two shapes touch, or come nearest. */
export const touch = (a: Shape, b: Shape, label?: Phrase): Mark => contact(touchPoint(a, b), label);

/** The point at this length along a line. */
export const milestone = (points: readonly Point[], length: number, label: Phrase): Mark =>
  contact(present(firstOf(points, length).at(-1)), label);

/** Everything within this distance of a shape. */
export const range = ({ points, radius }: Shape, reach: number, label?: Phrase): Mark => ({
  kind: 'RANGE',
  shape: solid(points.map(copy), radius + reach),
  label,
});

export const around = (centre: Point, reach: number, label?: Phrase): Mark => range(circle(centre, 0), reach, label);

/** The sector that lies within `half` degrees of a heading. */
export const arc = (apex: Point, heading: number, half: number, reach: number, label?: Phrase): Mark => ({
  kind: 'ARC',
  shape: line([apex, ...curve(apex, reach, heading - half, 2 * half)]),
  label,
});

/** What lies off one face of a block, between lines at 45 degrees from its corners. It runs on well past `other`. */
export function quarter(block: Block, face: Face, other: Block, label?: Phrase): Mark {
  const [left, right] = edgeOf(block, face);
  const { heading } = facing(block, face);
  const reach = 5 * (distance(block, other) + radiusOf(other));
  const rim = [...curve(left, reach, heading - 45, 45), ...curve(right, reach, heading, 45)];
  return { kind: 'ARC', shape: line([left, ...rim, right]), label };
}

/** The ground that an edge sweeps as it goes so far on a heading. */
export function lane(
  piece: Owner,
  [left, right]: readonly [Point, Point],
  heading: number,
  length: number,
  label?: Phrase,
): Mark {
  const shape = line([left, ahead(left, heading, length), ahead(right, heading, length), right]);
  return { kind: 'LANE', shape, of: piece, label };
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
