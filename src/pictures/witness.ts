/** Listens to a ruling as it is made, and keeps what its rules measured. */
import { distance } from '../engine/geometry/points.js';
import { contact, type Mark, type Shown } from '../engine/picture/marks.js';
import type { Scene } from '../engine/picture/scene.js';
import type { Note, Objection } from '../engine/ruling/notes.js';
import type { Game, System } from '../engine/system.js';
import { uncounted } from '../engine/work.js';

const MOST_MARKS = 400;

export interface Cited extends Mark {
  /** The index of the step, or the violation, that it belongs to. */
  readonly index: number;
  readonly fault: boolean;
}

const isList = (shown: Shown): shown is readonly Shown[] => Array.isArray(shown);

const marksIn = (shown: Shown): Mark[] => (isList(shown) ? shown.flatMap(marksIn) : shown ? [shown] : []);

/** Alike for marks that would be drawn over each other, whichever way round they run. */
export const placeOf = ({ points, radius }: Mark['shape']): string =>
  [
    ...points.map(({ x, y }) => `${Math.round(x * 100)},${Math.round(y * 100)}`).sort(),
    Math.round(radius * 100),
  ].join();

/** A path, or a lane, of which the later is the same and longer. */
function continues(later: Cited, earlier: Cited): boolean {
  const { kind, fault, of, shape } = earlier;
  if ((kind !== 'PATH' && kind !== 'LANE') || later.kind !== kind || fault || later.fault) return false;
  const start = shape.points.slice(0, kind === 'PATH' ? -1 : 1);
  return (
    later.of?.id === of?.id && start.every((point, index) => distance(point, later.shape.points[index] ?? point) === 0)
  );
}

export class Witness {
  marks: Cited[] = [];
  game: Game | undefined;
  before: Scene | undefined;
  private readonly drawn = new Set<string>();
  private steps = 0;
  private violations = 0;

  constructor(private readonly system: System) {}

  opened(game: Game): void {
    this.game = game;
    this.before = this.system.scene(game);
  }

  note({ marks, at }: Note): void {
    this.hear(this.steps++, false, () => {
      const own = marksIn(marks?.());
      return at && !own.some(({ kind }) => kind === 'CONTACT') ? [...own, contact(at)] : own;
    });
  }

  object({ marks }: Objection): void {
    this.hear(this.violations++, true, () => marksIn(marks?.()));
  }

  private hear(index: number, fault: boolean, marks: () => Mark[]): void {
    if (this.marks.length >= MOST_MARKS) return;
    uncounted(() => {
      this.keep(marks(), index, fault);
    });
  }

  private keep(marks: readonly Mark[], index: number, fault: boolean): void {
    for (const mark of marks) {
      const place = `${mark.kind} ${String(fault)} ${placeOf(mark.shape)} `;
      const key = place + (mark.label?.in('en') ?? '');
      if (this.drawn.has(key) || this.marks.length >= MOST_MARKS) continue;
      this.drawn.add(key).add(place);
      const cited = { ...mark, index, fault };
      this.marks = [...this.marks.filter((earlier) => !continues(cited, earlier)), cited];
    }
  }
}
