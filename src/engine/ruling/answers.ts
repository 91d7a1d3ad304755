import { flatMap } from '../collections.js';
import type { Replay, RulingRequest } from '../contract/request.js';
import type { Pending, Warning } from '../contract/response.js';
import { Queues, type Queued } from '../dice/queues.js';
import { seededFaces } from '../dice/seeded.js';
import { REROLL_SUFFIX, type Decision } from '../rulebook/parts.js';
import type { Rulebook } from '../rulebook/rulebook.js';
import { Issues, quote, reject, unknownName } from '../schema/bad-input.js';
import { dice } from '../text/nouns.js';
import { en, listed, phrase, type Locale, type Phrase } from '../text/phrase.js';
import type { Actor } from './notes.js';

/** Unwinds a ruling that lacks an answer. Nothing is kept: the next request runs again from the top. */
export class Pause extends Error {
  constructor(readonly pending: (locale: Locale) => Pending) {
    super('The ruling needs an answer.');
  }
}

export interface Question<Id extends string> {
  readonly by: Actor;
  readonly text: Phrase;
  readonly options: readonly { readonly id: Id; readonly text: Phrase }[];
  readonly default: Id;
  /** In a run of picks, the item being placed. */
  readonly subject?: string;
}

interface Choice {
  readonly choose: string;
  readonly pointer?: string;
}

const unitOf = (unit: string | undefined): { unit?: string } => (unit === undefined ? {} : { unit });

export const notOffered = (choose: string, options: readonly string[]): string =>
  `${quote(choose)} is not on offer. The options are: ${options.join(', ')}.`;

/** The dice and decisions that a request brings. */
export class Answers {
  private readonly seed: string | undefined;
  private readonly faces: Queues<number>;
  private readonly choices: Queues<Choice>;
  private readonly thrown = new Map<string, number>();

  constructor(
    private readonly request: Pick<RulingRequest, 'dice' | 'decisions' | 'undecided'>,
    freshSeed: () => string,
  ) {
    const { seed, rolls } = request.dice ?? {};
    this.seed = seed ?? (rolls ? undefined : freshSeed());
    this.faces = new Queues((rolls ?? []).map((roll) => ({ for: roll.for, unit: roll.unit, values: roll.faces })));
    this.choices = new Queues<Choice>(
      (request.decisions ?? []).map((entry, index) => ({
        for: entry.for,
        unit: entry.unit,
        values: [{ choose: entry.choose, pointer: `/decisions/${index}/choose` }],
      })),
    );
  }

  /** Refuses what no ruling could use, whether or not this one would reach it. */
  check(book: Rulebook, units: ReadonlySet<string>): void {
    const issues = new Issues();
    const checkUnit = (unit: string | undefined, at: string): void => {
      if (unit !== undefined && !units.has(unit)) issues.add(`${at}/unit`, () => unknownName('piece', unit, units));
    };
    this.request.dice?.rolls?.forEach((entry, index) => {
      const at = `/dice/rolls/${index}`;
      const isReroll = entry.for.endsWith(REROLL_SUFFIX);
      const roll = book.rolls.get(isReroll ? entry.for.slice(0, -REROLL_SUFFIX.length) : entry.for);
      checkUnit(entry.unit, at);
      if (!roll) {
        const known = [...book.rolls.keys()].flatMap((id) => [id, id + REROLL_SUFFIX]);
        issues.add(`${at}/for`, () => unknownName('roll', entry.for, known));
        return;
      }
      entry.faces.forEach((face, place) => {
        if (face >= 1 && face <= roll.sides) return;
        issues.add(`${at}/faces/${place}`, `A die for "${entry.for}" shows 1 to ${roll.sides}, not ${face}.`);
      });
    });
    this.request.decisions?.forEach((entry, index) => {
      const at = `/decisions/${index}`;
      const decision = book.decisions.get(entry.for);
      checkUnit(entry.unit, at);
      if (!decision) issues.add(`${at}/for`, () => unknownName('decision', entry.for, book.decisions.keys()));
      else if (decision.options && !decision.options.includes(entry.choose)) {
        issues.add(`${at}/choose`, notOffered(entry.choose, decision.options));
      }
    });
    issues.throwIfAny();
  }

  throw(id: string, sides: number, count: number, by: Actor, purpose: Phrase): number[] {
    const faces: number[] = [];
    while (faces.length < count) {
      const face = this.faces.take(id, by.id);
      if (face === undefined) break;
      faces.push(face);
    }
    const key = `${id} ${by.id ?? ''}`;
    const before = this.thrown.get(key) ?? 0;
    this.thrown.set(key, before + count);
    const lacking = count - faces.length;
    if (lacking === 0) return faces;
    if (this.seed !== undefined) {
      const seeded = seededFaces(this.seed, { for: id, unit: by.id, sides }, before + faces.length, lacking);
      return faces.length === 0 ? seeded : faces.concat(seeded);
    }
    const text = en`${purpose}. Throw ${dice(lacking)}.`.ru`${purpose}. Бросьте ${dice(lacking)}.`;
    throw new Pause((locale) => ({
      kind: 'ROLL',
      for: id,
      ...unitOf(by.id),
      side: by.side,
      text: text.in(locale),
      count: lacking,
      sides,
    }));
  }

  choose<Id extends string>(decision: Decision, question: Question<Id>): { choice: Id; defaulted: boolean } {
    const { by, options, subject } = question;
    const given = this.choices.take(decision.id, by.id);
    if (given) {
      const ids = options.map(({ id }) => id);
      const choice =
        ids.find((id) => id === given.choose) ?? reject(given.pointer ?? '', notOffered(given.choose, ids));
      return { choice, defaulted: false };
    }
    if (this.request.undecided === 'DEFAULT' || decision.neverPauses) {
      this.choices.add(decision.id, by.id, { choose: question.default });
      return { choice: question.default, defaulted: true };
    }
    throw new Pause((locale) => ({
      kind: 'DECISION',
      for: decision.id,
      ...unitOf(by.id),
      side: by.side,
      text: question.text.in(locale),
      ...(subject !== undefined && { subject }),
      options: options.map(({ id, text }) => ({ id, text: text.in(locale) })),
      default: question.default,
    }));
  }

  replay(): Pick<Replay, 'dice' | 'decisions'> {
    const given: Replay['dice'] = this.seed === undefined ? {} : { seed: this.seed };
    if (this.request.dice?.rolls) {
      given.rolls = this.faces
        .replay()
        .map((queue) => ({ for: queue.for, ...unitOf(queue.unit), faces: [...queue.values] }));
    }
    const decisions = flatMap(this.choices.replay(), ({ for: id, unit, values }) =>
      values.map(({ choose }) => (unit === undefined ? { for: id, choose } : { for: id, unit, choose })),
    );
    return { dice: given, decisions };
  }

  leftovers(locale: Locale): Warning[] {
    const named = (queue: Queued<unknown>): string =>
      queue.unit === undefined ? queue.for : `${queue.for} (${queue.unit})`;
    const unused = (code: Warning['code'], queue: Queued<unknown>, values: readonly (string | number)[]): Warning => {
      const what = phrase`${named(queue)}: ${listed(values)}`;
      return { code, text: en`Not used, for ${what}.`.ru`Не использовано, для ${what}.`.in(locale) };
    };
    return [
      ...this.faces.unused().map((queue) => unused('UNUSED_ROLL', queue, queue.values)),
      ...this.choices.unused().map((queue) =>
        unused(
          'UNUSED_DECISION',
          queue,
          queue.values.map(({ choose }) => choose),
        ),
      ),
    ];
  }
}
