/** Troops in a rectangle: its faces, and the quarters that lines at 45 degrees from its corners mark out. */
import { direction, relativeTo, type Point, type Pose } from './points.js';
import { atMost, NOISE } from './precision.js';
import { rectangle, type Edge, type Shape } from './shapes.js';
import { common, partInAll, whileBetween, type Span } from './spans.js';

export const MM_PER_INCH = 25.4;

/** Its pose is that of its centre. */
export interface Block extends Pose {
  readonly width: number;
  readonly depth: number;
}

/** Clockwise from the front. */
export const FACES = ['FRONT', 'RIGHT', 'REAR', 'LEFT'] as const;
export type Face = (typeof FACES)[number];

export const blockAt = ({ x, y }: Point, heading: number, { width, depth }: Omit<Block, keyof Pose>): Block => ({
  x,
  y,
  heading,
  width,
  depth,
});

/** Its corners run clockwise from the front left. `inset` draws each face in. */
export const outlineOf = (block: Block, inset = 0): Shape =>
  rectangle(block, Math.max(0, block.width - 2 * inset), Math.max(0, block.depth - 2 * inset));

/** From its centre to a corner. */
export const radiusOf = ({ width, depth }: Block): number => Math.sqrt(width * width + depth * depth) / 2;

/** The same rectangle, with that face as its front. */
export function facing(block: Block, face: Face): Block {
  if (face === 'FRONT') return block;
  const size = face === 'REAR' ? block : { width: block.depth, depth: block.width };
  return blockAt(block, block.heading + 90 * FACES.indexOf(face), size);
}

/** From left to right, as the block looks out through it. */
export function edgeOf(block: Block, face: Face): Edge {
  const turned = facing(block, face);
  return [
    relativeTo(turned, -turned.width / 2, turned.depth / 2),
    relativeTo(turned, turned.width / 2, turned.depth / 2),
  ];
}

export const frontCentre = (block: Block): Point => relativeTo(block, 0, block.depth / 2);

interface Offset {
  readonly right: number;
  readonly forward: number;
}

function seenAlong(way: Point, from: Point, { x, y }: Point): Offset {
  const dx = x - from.x;
  const dy = y - from.y;
  return { right: dx * way.y - dy * way.x, forward: dx * way.x + dy * way.y };
}

/** A point in a piece's own terms: the reverse of `relativeTo`. */
export const seenFrom = (pose: Pose, point: Point): Offset => seenAlong(direction(pose.heading), pose, point);

/** The quarter that holds a point. On a dividing line it is in two, and the flank is listed last. */
export function quartersHolding(block: Block, point: Point): Face[] {
  const { right, forward } = seenFrom(block, point);
  const aside = Math.abs(right) - block.width / 2;
  const beyond = Math.abs(forward) - block.depth / 2;
  const quarters: Face[] = [];
  if (atMost(aside, beyond)) quarters.push(forward >= 0 ? 'FRONT' : 'REAR');
  if (atMost(beyond, aside)) quarters.push(right >= 0 ? 'RIGHT' : 'LEFT');
  return quarters;
}

/** The part of an edge, from 0 at its start to 1 at its end, that lies in one of a block's quarters. */
export function partInQuarter(block: Block, face: Face, edge: Edge): Span {
  const { x, y, heading, width, depth } = facing(block, face);
  const pose = { x, y, heading };
  const way = direction(heading);
  const a = seenAlong(way, pose, edge[0]);
  const b = seenAlong(way, pose, edge[1]);
  const right = b.right - a.right;
  const forward = b.forward - a.forward;
  const corner = (depth - width) / 2 - NOISE;
  return partInAll(
    whileBetween(a.forward, forward, depth / 2 - NOISE, Infinity),
    whileBetween(a.forward - a.right, forward - right, corner, Infinity),
    whileBetween(a.forward + a.right, forward + right, corner, Infinity),
  );
}

function intrusion(a: Block, b: Block): number {
  const { right, forward } = seenFrom(a, b);
  const turn = direction(b.heading - a.heading);
  const sin = Math.abs(turn.x);
  const cos = Math.abs(turn.y);
  return Math.min(
    (a.width + b.width * cos + b.depth * sin) / 2 - Math.abs(right),
    (a.depth + b.width * sin + b.depth * cos) / 2 - Math.abs(forward),
  );
}

/** How far one block would have to move to stop overlapping another: zero if they touch, and less if they are apart. */
export const overlapOf = (a: Block, b: Block): number => Math.min(intrusion(a, b), intrusion(b, a));

function spanOnAxes(a: Block, b: Block, heading: number, margin: number): Span {
  const { right, forward } = seenFrom(a, b);
  const turn = direction(b.heading - a.heading);
  const way = direction(heading - a.heading);
  const sin = Math.abs(turn.x);
  const cos = Math.abs(turn.y);
  const across = (a.width + b.width * cos + b.depth * sin) / 2 - margin;
  const along = (a.depth + b.width * sin + b.depth * cos) / 2 - margin;
  return common(whileBetween(right, way.x, -across, across), whileBetween(forward, way.y, -along, along));
}

/** The stretch of a block's travel, backwards as well as forwards, in which `overlapOf` is at least `margin`. */
export const overlapSpan = (moving: Block, heading: number, still: Block, margin = 0): Span =>
  common(spanOnAxes(still, moving, heading, margin), spanOnAxes(moving, still, heading + 180, margin));

/** False only where two blocks are certainly farther apart than this. It spares most pairs an exact measurement. */
export function mayBeWithin(a: Block, b: Block, clearance: number): boolean {
  const reach = (a.width + a.depth + b.width + b.depth) / 2 + clearance + NOISE;
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= reach * reach;
}

/** Whether a shape's corners are all on the table, or no more than `tolerance` off it. */
export const isOnTable = (
  { points, radius }: Shape,
  table: { readonly width: number; readonly depth: number },
  tolerance = 0,
): boolean => points.every(({ x, y }) => atMost(radius - Math.min(x, y, table.width - x, table.depth - y), tolerance));
