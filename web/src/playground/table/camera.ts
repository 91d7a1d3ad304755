/** Which part of the table is in view, and where each point of it falls on the screen. */
import { clamp } from '../picture';
import type { Point, Table } from '../scene/pieces';
import type { Size } from '../use-size';

/** It looks at `x` and `y`, and sees `span` of the game's units from left to right. */
export interface Camera extends Point {
  readonly span: number;
}

export interface Lens {
  /** Pixels to the game's unit. */
  readonly scale: number;
  readonly toScreen: (point: Point) => Point;
  readonly toTable: (pixel: Point) => Point;
}

/** In pixels, for the ruler. */
const BORDER = 44;

/** Shares of the table's width. */
const NARROWEST = 1 / 8;
const ROUND_PIECES = 1 / 9;

export function lensOf({ x, y, span }: Camera, { width, height }: Size): Lens {
  const scale = width / span;
  return {
    scale,
    toScreen: (point) => ({ x: width / 2 + (point.x - x) * scale, y: height / 2 - (point.y - y) * scale }),
    toTable: (pixel) => ({ x: x + (pixel.x - width / 2) / scale, y: y - (pixel.y - height / 2) / scale }),
  };
}

export function wholeTable(table: Table, { width, height }: Size): Camera {
  const border = Math.min(BORDER, width / 25);
  const scale = Math.min((width - 2 * border) / table.width, (height - BORDER) / table.depth);
  return { x: table.width / 2, y: table.depth / 2, span: width / scale };
}

/** The nearest camera that is neither too close nor wasted on what lies beyond the table. */
export function bounded(camera: Camera, table: Table, size: Size): Camera {
  const span = clamp(camera.span, table.width * NARROWEST, wholeTable(table, size).span);
  const within = (value: number, length: number, pixels: number): number => {
    const slack = Math.max(0, length / 2 - ((pixels / 2 - BORDER / 2) * span) / size.width);
    return clamp(value, length / 2 - slack, length / 2 + slack);
  };
  return { span, x: within(camera.x, table.width, size.width), y: within(camera.y, table.depth, size.height) };
}

export function closeOn(points: readonly Point[], table: Table, size: Size): Camera {
  if (points.length === 0) return wholeTable(table, size);
  const extent = (axis: keyof Point): [middle: number, length: number] => {
    const values = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return [(least + most) / 2, most - least + 2 * table.width * ROUND_PIECES];
  };
  const [[x, across], [y, up]] = [extent('x'), extent('y')];
  return bounded({ x, y, span: Math.max(across, (up * size.width) / size.height) }, table, size);
}

/** The camera that shows a point of the table at a pixel. */
export function pinning(point: Point, pixel: Point, span: number, size: Size): Camera {
  const off = lensOf({ x: 0, y: 0, span }, size).toTable(pixel);
  return { x: point.x - off.x, y: point.y - off.y, span };
}

/** Moves no further than it must to bring a point into view. */
export function showing(camera: Camera, point: Point, size: Size): Camera {
  const { x, y } = lensOf(camera, size).toScreen(point);
  if (x >= 0 && y >= 0 && x <= size.width && y <= size.height) return camera;
  const inset = size.height / 4;
  const pixel = { x: clamp(x, inset, size.width - inset), y: clamp(y, inset, size.height - inset) };
  return pinning(point, pixel, camera.span, size);
}
