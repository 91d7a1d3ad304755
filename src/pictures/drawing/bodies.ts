import { gap, type Shape } from '../../engine/geometry/shapes.js';
import { boxAround, type Box } from './frame.js';

/** Shapes that are asked about often. Their boxes spare most of them an exact measurement. */
export class Bodies {
  private readonly all: { shape: Shape; box: Box; id: string }[] = [];

  add(shape: Shape, id: string): void {
    this.all.push({ shape, box: boxAround([shape]), id });
  }

  near(other: Shape, within = 0): { shape: Shape; id: string }[] {
    const { x, y, width, height } = boxAround([{ ...other, radius: other.radius + within }]);
    return this.all.filter(
      ({ shape, box }) =>
        box.x <= x + width &&
        x <= box.x + box.width &&
        box.y <= y + height &&
        y <= box.y + box.height &&
        gap(other, shape) <= within,
    );
  }
}
