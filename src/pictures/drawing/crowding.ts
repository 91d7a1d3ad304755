/** How much each part of a picture minds being written over. */
import { clamp } from '../../engine/collections.js';
import { ahead, bearing, distance, type Point } from '../../engine/geometry/points.js';
import { edgesOf, type Shape } from '../../engine/geometry/shapes.js';
import { curve } from '../../engine/picture/lines.js';
import { boxAround, type Box } from './frame.js';

const CELL = 4;
const MOST_SAMPLES = 1500;

export const COST = { rim: 1, outline: 2, terrain: 0.125, ghost: 0.5, line: 6, piece: 4, label: 60 } as const;

/** Where a level line crosses a shape, from its first entry to its last exit. */
function spanAt(shape: Shape, y: number): readonly [number, number] {
  let [from, to] = [Infinity, -Infinity];
  for (const [a, b] of edgesOf(shape)) {
    if (a.y > y !== b.y > y) {
      const x = a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
      [from, to] = [Math.min(from, x), Math.max(to, x)];
    }
    const half = Math.sqrt(shape.radius ** 2 - (y - a.y) ** 2);
    if (half > 0) [from, to] = [Math.min(from, a.x - half), Math.max(to, a.x + half)];
  }
  return [from, to];
}

export class Crowding {
  private readonly columns: number;
  private readonly rows: number;
  private readonly cells: Float32Array;

  constructor(width: number, height: number) {
    this.columns = Math.ceil(width / CELL);
    this.rows = Math.ceil(height / CELL);
    this.cells = new Float32Array(this.columns * this.rows);
  }

  fill(shape: Shape, cost: number): void {
    const { y, height } = boxAround([shape]);
    for (let row = this.row(y); row <= this.row(y + height); row++) {
      const [from, to] = spanAt(shape, (row + 0.5) * CELL);
      if (from <= to) this.raise(row, this.column(from), this.column(to), cost);
    }
  }

  cover({ x, y, width, height }: Box, cost: number): void {
    for (let row = this.row(y); row <= this.row(y + height); row++) {
      this.raise(row, this.column(x), this.column(x + width), cost);
    }
  }

  trace(points: readonly Point[], cost: number): void {
    points.slice(1).forEach((to, index) => {
      const from = points[index] ?? to;
      const [length, way] = [distance(from, to), bearing(from, to)];
      const step = Math.max(CELL, (length * points.length) / MOST_SAMPLES);
      for (let gone = 0; gone <= length; gone += step) {
        this.cover({ ...ahead(from, way, gone), width: 1, height: 1 }, cost);
      }
    });
  }

  outline({ points, radius }: Shape, cost: number): void {
    const [first] = points;
    if (first && points.length === 1) this.trace(curve(first, radius, 0, 360), cost);
    else if (first && radius === 0) this.trace([...points, first], cost);
  }

  /** It stops counting once it is past `enough`. */
  costOf({ x, y, width, height }: Box, enough = Infinity): number {
    const [first, last] = [this.column(x), this.column(x + width)];
    let cost = 0;
    for (let row = this.row(y); row <= this.row(y + height) && cost <= enough; row++) {
      for (let column = first; column <= last; column++) cost += this.cells[row * this.columns + column] ?? 0;
    }
    return cost;
  }

  /** What a thin line from a mark would hide, once it is clear of the mark. */
  crossingOf(from: Point, to: Point): number {
    const way = bearing(from, to);
    let cost = 0;
    for (let gone = 3 * CELL; gone < distance(from, to); gone += CELL) {
      const { x, y } = ahead(from, way, gone);
      cost += this.cells[this.row(y) * this.columns + this.column(x)] ?? 0;
    }
    return cost;
  }

  /** Whether nothing there minds more than this. */
  isClear({ x, y, width, height }: Box, cost: number): boolean {
    const [first, last] = [this.column(x), this.column(x + width)];
    for (let row = this.row(y); row <= this.row(y + height); row++) {
      const start = row * this.columns;
      if (this.cells.subarray(start + first, start + last + 1).some((cell) => cell > cost)) return false;
    }
    return true;
  }

  private raise(row: number, first: number, last: number, cost: number): void {
    for (let cell = row * this.columns + first; cell <= row * this.columns + last; cell++) {
      if ((this.cells[cell] ?? 0) < cost) this.cells[cell] = cost;
    }
  }

  private row(y: number): number {
    return clamp(Math.floor(y / CELL), 0, this.rows - 1);
  }

  private column(x: number): number {
    return clamp(Math.floor(x / CELL), 0, this.columns - 1);
  }
}
