import type { RulingRequest } from './contract/request.js';
import type { RulingResponse, Warning } from './contract/response.js';
import { sendable } from './contract/returned.js';
import type { Ruleset } from './rulebook/ruleset.js';
import { Answers, Pause } from './ruling/answers.js';
import { Explanation, type Listener } from './ruling/explanation.js';
import { Refusal, Ruling } from './ruling/ruling.js';
import type { Action, Game } from './system.js';
import { en, type Locale } from './text/phrase.js';
import { ENGINE_VERSION } from './version.js';

export interface Circumstances {
  readonly ruleset: Ruleset;
  /** For a request that names none. */
  readonly locale: Locale;
  /** Called for a request that has no dice. */
  readonly freshSeed: () => string;
  /** For a ruling that is to be drawn. */
  readonly witness?: Listener & { opened(game: Game): void };
}

function engineWarnings(engine: string | undefined, locale: Locale): Warning[] {
  if (engine === undefined || engine === ENGINE_VERSION) return [];
  const text = en`This request was ruled on by engine ${engine}; this is ${ENGINE_VERSION}.`
    .ru`Этот запрос рассматривала версия движка ${engine}; сейчас работает ${ENGINE_VERSION}.`;
  return [{ code: 'ENGINE_CHANGED', text: text.in(locale) }];
}

/** The whole product as one pure function. The request is never changed. Throws `BadInput` if it is malformed. */
export function referee(action: Action, request: RulingRequest, circumstances: Circumstances): RulingResponse {
  const { ruleset, freshSeed, witness } = circumstances;
  const locale = request.locale ?? circumstances.locale;
  const answers = new Answers(request, freshSeed);
  const explanation = new Explanation(ruleset, witness);
  const ruling = new Ruling(ruleset, answers, explanation);
  const opened = action.open(request.board, ruling);
  answers.check(action.system.book, opened.game.ids);
  witness?.opened(opened.game);

  const respond = (verdict: Omit<RulingResponse, 'steps' | 'replay' | 'warnings'>): RulingResponse => {
    const { dice, decisions } = answers.replay();
    const leftovers = verdict.status === 'RESOLVED' ? answers.leftovers(locale) : [];
    return Object.assign(verdict, {
      steps: explanation.steps(locale),
      replay: sendable({ ruleset: ruleset.ref, dice, decisions, engine: ENGINE_VERSION }),
      warnings: engineWarnings(request.engine, locale).concat(leftovers),
    });
  };

  try {
    const outcome = opened.resolve(request.action);
    ruling.proceed();
    return respond({ status: 'RESOLVED', board: opened.toBoard(), outcome });
  } catch (stop) {
    const { board } = request;
    if (stop instanceof Pause) return respond({ status: 'PENDING', board, pending: stop.pending(locale) });
    if (stop instanceof Refusal)
      return respond({ status: 'ILLEGAL', board, violations: explanation.violations(locale) });
    throw stop;
  }
}
