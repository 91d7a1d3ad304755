/** Gathers all that a picture shows, from a board or from the ruling made on it. */
import { present } from '../engine/collections.js';
import type { RulingRequest } from '../engine/contract/request.js';
import type { RulingResponse } from '../engine/contract/response.js';
import type { Scene } from '../engine/picture/scene.js';
import { referee, type Circumstances } from '../engine/referee.js';
import type { Ruleset } from '../engine/rulebook/ruleset.js';
import { Answers } from '../engine/ruling/answers.js';
import { Explanation } from '../engine/ruling/explanation.js';
import { Ruling } from '../engine/ruling/ruling.js';
import type { Action, System } from '../engine/system.js';
import type { Locale } from '../engine/text/phrase.js';
import { Witness, type Cited } from './witness.js';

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
