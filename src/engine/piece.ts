import { withFields } from './collections.js';
import { normalise, type Point, type Pose } from './geometry/points.js';
import { tidy } from './geometry/precision.js';

export interface PieceData extends Point {
  readonly id: string;
  readonly side: string;
  readonly heading?: number;
  readonly state?: string;
}

type StateOf<Data extends PieceData> = NonNullable<Data['state']> | 'IN_PLAY';

const headingOf = ({ heading = 0 }: PieceData): number =>
  heading === 0 ? 0 : heading > 0 && heading < 360 ? heading : normalise(heading);

/** A handle on a piece of the board. The request's own record is never changed: the first change copies it. */
export class Piece<Data extends PieceData> implements Pose {
  readonly id: string;
  readonly side: string;
  // Records come in every shape, which makes them slow to read, and every look through a board reads these.
  readonly x: number;
  readonly y: number;
  readonly heading: number;
  readonly state: StateOf<Data>;
  private current: Data;

  constructor(readonly before: Readonly<Data>) {
    this.id = before.id;
    this.side = before.side;
    this.x = before.x;
    this.y = before.y;
    this.heading = headingOf(before);
    this.state = before.state ?? 'IN_PLAY';
    this.current = before;
  }

  get data(): Readonly<Data> {
    return this.current;
  }

  /** A field set to undefined is removed. */
  change(changes: Partial<Data>): void {
    this.become(changed(this.current, changes));
  }

  /** Back to an earlier `data`, after trying something out. */
  restore(data: Data): void {
    this.become(data);
  }

  moveTo({ x, y }: Point, heading = this.heading): void {
    this.become(withFields(this.current, { x: tidy(x), y: tidy(y), heading: normalise(heading) }));
  }

  private become(data: Data): void {
    const copied = this as { x: number; y: number; heading: number; state: string };
    copied.x = data.x;
    copied.y = data.y;
    copied.heading = headingOf(data);
    copied.state = data.state ?? 'IN_PLAY';
    this.current = data;
  }
}

/** A copy with the changes made, less the fields that they set to undefined. */
export function changed<T extends object>(record: T, changes: Partial<T>): T {
  const merged = withFields(record, changes);
  if (!Object.values(changes).includes(undefined)) return merged;
  const kept: Partial<T> = {};
  for (const name in merged) if (merged[name] !== undefined) (kept as typeof merged)[name] = merged[name];
  return kept as T;
}
