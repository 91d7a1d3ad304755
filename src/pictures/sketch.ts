/** Gathers all that a picture shows, from a board or from the ruling made on it. */
import { present } from '../engine/collections.js';
import type { RulingRequest } from '../engine/contract/request.js';
import type { RulingResponse } from '../engine/contract/response.js';
import { contact, type Mark } from '../engine/picture/marks.js';
import type { Scene } from '../engine/picture/scene.js';
import { referee, type Circumstances } from '../engine/referee.js';
import type { Ruleset } from '../engine/rulebook/ruleset.js';
import { Answers } from '../engine/ruling/answers.js';
import { Explanation } from '../engine/ruling/explanation.js';
import type { Note, Objection, Remark } from '../engine/ruling/notes.js';
import { Ruling } from '../engine/ruling/ruling.js';
import type { Action, Game, System } from '../engine/system.js';
import type { Locale } from '../engine/text/phrase.js';

const MOST_MARKS = 400;

export interface Cited extends Mark {
  /** The index of the step, or the violation, that it belongs to. */
  readonly index: number;
  readonly fault: boolean;
}

export interface Sketch {
  readonly system: System;
  readonly ruleset: string;
  readonly locale: Locale;
  readonly before: Scene;
  /** For a `PENDING` ruling, as far as it has got. */
  readonly after: Scene;
  readonly marks: readonly Cited[];
  readonly ruling?: RulingResponse & {
    readonly action: Action;
    /** Every word of the request's `action`, among which are the ids of the pieces that it names. */
    readonly named: readonly string[];
  };
}

class Witness {
  readonly marks: Cited[] = [];
  game: Game | undefined;
  before: Scene | undefined;
  private steps = 0;
  private violations = 0;

  constructor(private readonly system: System) {}

  opened(game: Game): void {
    this.game = game;
    this.before = this.system.scene(game);
  }

  note(note: Note): void {
    const index = this.steps++;
    const marks = this.take(note, index, false);
    if (note.at && !marks.some(({ kind }) => kind === 'CONTACT')) {
      this.take({ marks: () => [contact(present(note.at))] }, index, false);
    }
  }

  object(objection: Objection): void {
    this.take(objection, this.violations++, true);
  }

  private take(remark: Pick<Remark, 'marks'>, index: number, fault: boolean): Mark[] {
    if (this.marks.length >= MOST_MARKS) return [];
    const marks = (remark.marks?.() ?? []).filter((mark) => mark !== false && mark !== undefined);
    for (const mark of marks.slice(0, MOST_MARKS - this.marks.length)) this.marks.push({ ...mark, index, fault });
    return marks;
  }
}

function wordsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(wordsIn) : [];
}

export function sketchBoard(system: System, board: unknown, ruleset: Ruleset, locale: Locale): Sketch {
  const noAnswers = new Answers({}, () => '');
  const scene = system.scene(system.open(board, new Ruling(ruleset, noAnswers, new Explanation(ruleset))));
  return { system, ruleset: ruleset.ref, locale, before: scene, after: scene, marks: [] };
}

export function sketchRuling(action: Action, request: RulingRequest, circumstances: Circumstances): Sketch {
  const { system } = action;
  const { ruleset } = circumstances;
  const locale = request.locale ?? circumstances.locale;
  const witness = new Witness(system);
  const ruling = referee(action, request, { ...circumstances, witness });
  // A refused attempt may have left pieces part of the way.
  const after =
    ruling.status === 'ILLEGAL'
      ? sketchBoard(system, request.board, ruleset, locale).after
      : system.scene(present(witness.game));
  const before = present(witness.before);
  return {
    system,
    ruleset: ruleset.ref,
    locale,
    before,
    after,
    marks: witness.marks,
    ruling: { ...ruling, action, named: wordsIn(request.action) },
  };
}
