export interface Queued<T> {
  readonly for: string;
  readonly unit?: string;
  readonly values: readonly T[];
}

interface Queue<T> {
  readonly for: string;
  readonly unit?: string;
  readonly given: T[];
  next: number;
  /** Everything that this piece has used, from whichever queue, and the defaults that it took. */
  readonly used: T[];
  borrowed: boolean;
}

/** The dice or the decisions of a request: one queue for each `for` and `unit`, and each value used once. */
export class Queues<T> {
  private readonly queues = new Map<string, Queue<T>>();
  private readonly added: Queued<T>[] = [];
  private readonly tangled = new Set<string>();

  constructor(private readonly entries: readonly Queued<T>[]) {
    for (const entry of entries) this.queue(entry.for, entry.unit).given.push(...entry.values);
  }

  /** The next value from the piece's own queue, or else from the one without `unit`. */
  take(id: string, unit: string | undefined): T | undefined {
    if (this.entries.length === 0) return undefined;
    const own = this.queue(id, unit);
    const from = own.next < own.given.length ? own : this.queue(id, undefined);
    const value = from.given[from.next];
    if (value === undefined) {
      if (own.borrowed) this.tangled.add(id);
      return undefined;
    }
    from.next++;
    own.used.push(value);
    own.borrowed ||= from !== own;
    return value;
  }

  /** Records a default, for `replay`. */
  add(id: string, unit: string | undefined, value: T): void {
    if (this.entries.length > 0) this.queue(id, unit).used.push(value);
    this.added.push({ for: id, unit, values: [value] });
  }

  unused(): Queued<T>[] {
    if (this.entries.length === 0) return [];
    return [...this.queues.values()]
      .filter(({ given, next }) => next < given.length)
      .map((queue) => ({ for: queue.for, unit: queue.unit, values: queue.given.slice(queue.next) }));
  }

  /**
   * Entries that give this ruling again, and to which an answer can be appended. An answer joins the piece's own queue,
   * which goes first, so it would jump ahead of what the piece took from the shared queue. Where that could happen,
   * the shared values are written out under the pieces that used them.
   */
  replay(): Queued<T>[] {
    if (this.tangled.size === 0) return [...this.entries, ...this.added];
    const kept = [...this.entries, ...this.added].filter((entry) => !this.tangled.has(entry.for));
    const rewritten = [...this.queues.values()]
      .filter((queue) => this.tangled.has(queue.for))
      .map(({ for: id, unit, used, given, next }) => ({ for: id, unit, values: [...used, ...given.slice(next)] }));
    return [...kept, ...rewritten.filter(({ values }) => values.length > 0)];
  }

  private queue(id: string, unit: string | undefined): Queue<T> {
    const key = `${id} ${unit ?? ''}`;
    let queue = this.queues.get(key);
    if (!queue) this.queues.set(key, (queue = { for: id, unit, given: [], next: 0, used: [], borrowed: false }));
    return queue;
  }
}
