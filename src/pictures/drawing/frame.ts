/** Which part of the table a picture shows, and where on the picture each point falls. */
import { clamp } from '../../engine/collections.js';
import type { Point } from '../../engine/geometry/points.js';
import type { Shape } from '../../engine/geometry/shapes.js';

/** On the table `y` is its lower edge, and on the picture its upper. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export function boxAround(shapes: readonly Shape[]): Box {
  let [left, low, right, high] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { points, radius } of shapes) {
    for (const { x, y } of points) {
      [left, right] = [Math.min(left, x - radius), Math.max(right, x + radius)];
      [low, high] = [Math.min(low, y - radius), Math.max(high, y + radius)];
    }
  }
  return { x: left, y: low, width: right - left, height: high - low };
}

export const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export class Frame {
  /** Pixels to the game's unit. */
  readonly scale: number;
  readonly height: number;
  private readonly left: number;
  private readonly top: number;

  /** Shows all of `area`, with a margin in pixels, and is between these shares of its width in height. */
  constructor(
    area: Box,
    readonly width: number,
    margin: Point,
    [flattest, tallest]: readonly [number, number],
  ) {
    this.scale = Math.min((width - 2 * margin.x) / area.width, (width * tallest - 2 * margin.y) / area.height);
    this.height = Math.round(clamp(area.height * this.scale + 2 * margin.y, width * flattest, width * tallest));
    const middle = middleOf(area);
    this.left = middle.x - width / 2 / this.scale;
    this.top = middle.y + this.height / 2 / this.scale;
  }

  point({ x, y }: Point): Point {
    return { x: (x - this.left) * this.scale, y: (this.top - y) * this.scale };
  }

  shape({ points, radius }: Shape): Shape {
    return { points: points.map((point) => this.point(point)), radius: radius * this.scale };
  }

  /** The table area under a picture of this height, which a caption may make more than the frame's. */
  area(height = this.height): Box {
    const { left, top, width, scale } = this;
    return { x: left, y: top - height / scale, width: width / scale, height: height / scale };
  }

  /** For shapes in pixels. */
  shows(shapes: readonly Shape[]): boolean {
    const { x, y, width, height } = boxAround(shapes);
    return x <= this.width && y <= this.height && x + width >= 0 && y + height >= 0;
  }
}
