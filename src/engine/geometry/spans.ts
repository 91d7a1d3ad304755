/** Stretches along a line: where a travelling shape is near another, or where an edge is out of sight. */
import { present } from '../collections.js';
import { spend } from '../work.js';
import { direction, distance, type Point } from './points.js';
import { atMost, NOISE } from './precision.js';
import { edgesOf, gap, passesWide, PLAINLY, shifted, type Edge, type Shape } from './shapes.js';

export interface Span {
  readonly from: number;
  readonly to: number;
}

export const isEmpty = ({ from, to }: Span): boolean => from > to;

const hull = (a: Span, b: Span): Span =>
  isEmpty(b) ? a : { from: Math.min(a.from, b.from), to: Math.max(a.to, b.to) };

export const common = (a: Span, b: Span): Span => ({ from: Math.max(a.from, b.from), to: Math.min(a.to, b.to) });

/** The part of an edge, from 0 at its start to 1 at its end, that is within three bounds. */
export const partInAll = (a: Span, b: Span, c: Span): Span => ({
  from: Math.max(0, a.from, b.from, c.from),
  to: Math.min(1, a.to, b.to, c.to),
});

export const lengthOf = (spans: readonly Span[]): number => spans.reduce((total, { from, to }) => total + to - from, 0);

/** In order, with those that meet joined, as are any two that `bridged` says have no real gap between them. */
export function merged(spans: readonly Span[], bridged?: (between: number) => boolean): Span[] {
  const joined: Span[] = [];
  for (const span of spans.filter((one) => !isEmpty(one)).sort((a, b) => a.from - b.from)) {
    const last = joined.at(-1);
    if (last && (atMost(span.from, last.to) || bridged?.((last.to + span.from) / 2))) {
      joined[joined.length - 1] = hull(last, span);
    } else joined.push(span);
  }
  return joined;
}

/** Where `start + rate * t` lies between two bounds. */
export function whileBetween(start: number, rate: number, low: number, high: number): Span {
  let from = (low - start) / rate;
  let to = (high - start) / rate;
  if (Math.abs(rate) < 1e-9) {
    to = atMost(low, start) && atMost(start, high) ? Infinity : -Infinity;
    from = -to;
  } else if (from > to) {
    const later = from;
    from = to;
    to = later;
  }
  // One way out, so that V8 need not allocate the span.
  return { from, to };
}

/** The hull of every stretch in which one of some travelling points is within `radius` of an edge. */
class Passing {
  from = Infinity;
  to = -Infinity;

  constructor(private readonly radius: number) {}

  pass(start: Point, way: Point, a: Point, b: Point): void {
    spend(1);
    const { radius } = this;
    const offA = (a.x - start.x) * way.y - (a.y - start.y) * way.x;
    const offB = (b.x - start.x) * way.y - (b.y - start.y) * way.x;
    const wide = radius + PLAINLY;
    if ((offA > wide && offB > wide) || (offA < -wide && offB < -wide)) return;
    this.passEnd((a.x - start.x) * way.x + (a.y - start.y) * way.y, Math.abs(offA));
    this.passEnd((b.x - start.x) * way.x + (b.y - start.y) * way.y, Math.abs(offB));
    const length = distance(a, b);
    if (length === 0) return;
    const x = (b.x - a.x) / length;
    const y = (b.y - a.y) / length;
    const along = whileBetween((start.x - a.x) * x + (start.y - a.y) * y, way.x * x + way.y * y, 0, length);
    const across = whileBetween((start.x - a.x) * y - (start.y - a.y) * x, way.x * y - way.y * x, -radius, radius);
    this.cover(Math.max(along.from, across.from), Math.min(along.to, across.to));
  }

  include({ from, to }: Span): void {
    this.cover(from, to);
  }

  private passEnd(along: number, off: number): void {
    const { radius } = this;
    if (!atMost(off, radius)) return;
    const half = atMost(radius, off) ? 0 : Math.sqrt(radius * radius - off * off);
    this.cover(along - half, along + half);
  }

  private cover(from: number, to: number): void {
    if (from > to) return;
    if (from < this.from) this.from = from;
    if (to > this.to) this.to = to;
  }
}

/**
 * Every stretch of a convex shape's travel, backwards as well as forwards, in which it is no more than `clearance` from
 * another shape, which may be concave. It is solved, not stepped.
 */
export function spansWithin(moving: Shape, heading: number, still: Shape, clearance = 0): Span[] {
  const way = direction(heading);
  if (passesWide(moving, way, still, clearance)) return [];
  const back = { x: -way.x, y: -way.y };
  const own = edgesOf(moving);
  spend(20 * own.length * still.points.length);
  const radius = moving.radius + still.radius + clearance;
  const corners = still.points.map((corner) => {
    const passing = new Passing(radius);
    for (const side of own) passing.pass(corner, back, side[0], side[1]);
    return passing;
  });
  // Against one edge the distance is convex in the travel, so the stretch runs from the first touch to the last.
  const spans = edgesOf(still).map((edge, index): Span => {
    const passing = new Passing(radius);
    for (const corner of moving.points) passing.pass(corner, way, edge[0], edge[1]);
    passing.include(present(corners[index]));
    passing.include(present(corners[(index + 1) % corners.length]));
    return { from: passing.from, to: passing.to };
  });
  return merged(spans, (between) => gap(shifted(moving, heading, between), still) <= 0);
}

/** A circle hides what the chord between its tangent points hides. */
function screensOf(shape: Shape, eye: Point): Edge[] {
  if (shape.points.length > 1) return edgesOf(shape);
  const centre = present(shape.points[0]);
  const share = (shape.radius / distance(eye, centre)) ** 2;
  if (share >= 1) return [];
  const dx = eye.x - centre.x;
  const dy = eye.y - centre.y;
  const aside = Math.sqrt(share - share * share);
  const tangent = (sign: number): Point => ({
    x: centre.x + dx * share + sign * dy * aside,
    y: centre.y + dy * share - sign * dx * aside,
  });
  return [[tangent(1), tangent(-1)]];
}

/** The parts of an edge, from 0 at its start to 1 at its end, that these shapes hide from a point. */
export function hiddenSpans(eye: Point, [a, b]: Edge, blockers: readonly Shape[]): Span[] {
  const ax = a.x - eye.x;
  const ay = a.y - eye.y;
  const bx = b.x - eye.x;
  const by = b.y - eye.y;
  const area = ax * by - ay * bx;
  if (Math.abs(area) < NOISE) return [{ from: 0, to: 1 }];
  // A point is eye + u(a - eye) + v(b - eye): it is in the way if u, v >= 0 and u + v < 1, and it hides v / (u + v).
  const uOf = ({ x, y }: Point): number => ((x - eye.x) * by - (y - eye.y) * bx) / area;
  const vOf = ({ x, y }: Point): number => (ax * (y - eye.y) - ay * (x - eye.x)) / area;
  const shadows: Span[] = [];
  for (const blocker of blockers) {
    spend(6 * blocker.points.length);
    for (const screen of screensOf(blocker, eye)) {
      const u = uOf(screen[0]);
      const v = vOf(screen[0]);
      const du = uOf(screen[1]) - u;
      const dv = vOf(screen[1]) - v;
      const part = partInAll(
        whileBetween(u, du, 0, Infinity),
        whileBetween(v, dv, 0, Infinity),
        whileBetween(u + v, du + dv, 10 * NOISE, 1 - 10 * NOISE),
      );
      if (isEmpty(part)) continue;
      const cast = (t: number): number => (v + dv * t) / (u + v + (du + dv) * t);
      const first = cast(part.from);
      const second = cast(part.to);
      shadows.push({ from: Math.max(0, Math.min(first, second)), to: Math.min(1, Math.max(first, second)) });
    }
  }
  return merged(shadows).filter(({ from, to }) => to - from > NOISE);
}
