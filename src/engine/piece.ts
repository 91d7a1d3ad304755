import { normalise, tidyPoint, type Point, type Pose } from './geometry/points.js';

export interface PieceData extends Point {
  readonly id: string;
  readonly side: string;
  readonly heading?: number;
}

/** A handle on a piece of the board. The request's own record is never changed: the first change copies it. */
export class Piece<Data extends PieceData> implements Pose {
  readonly id: string;
  readonly side: string;
  private current: Data;

  constructor(readonly before: Readonly<Data>) {
    this.id = before.id;
    this.side = before.side;
    this.current = before;
  }

  get data(): Readonly<Data> {
    return this.current;
  }

  get x(): number {
    return this.current.x;
  }

  get y(): number {
    return this.current.y;
  }

  get heading(): number {
    const { heading = 0 } = this.current;
    return heading > 0 && heading < 360 ? heading : normalise(heading);
  }

  /** A field set to undefined is removed. */
  change(changes: Partial<Data>): void {
    this.current = changed(this.current, changes);
  }

  /** Back to an earlier `data`, after trying something out. */
  restore(data: Data): void {
    this.current = data;
  }

  moveTo(point: Point, heading = this.heading): void {
    this.current = { ...this.current, ...tidyPoint(point), heading: normalise(heading) };
  }
}

/** A copy with the changes made, less the fields that they set to undefined. */
export function changed<T extends object>(record: T, changes: Partial<T>): T {
  const merged = { ...record, ...changes };
  if (!Object.values(changes).includes(undefined)) return merged;
  return Object.fromEntries(Object.entries(merged).filter(([, value]) => value !== undefined)) as T;
}
