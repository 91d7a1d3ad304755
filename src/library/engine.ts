import { randomUUID } from 'node:crypto';
import type { Locale, Odds, PictureFormat, RulesetCheck } from '../../generated/api.js';
import { playOut, type Players, type Resumable } from '../client/play-out.js';
import type {
  ActionId,
  ActionWithOdds,
  BoardPictureRequestOf,
  Drawn,
  Finished,
  OddsRequestOf,
  PictureOptions,
  RequestOf,
  RulingOf,
  SystemId,
} from '../client/types.js';
import { actionNamed, systemNamed } from '../discovery/system-named.js';
import type { RulingRequest } from '../engine/contract/request.js';
import { oddsOf } from '../engine/odds/odds.js';
import { referee, type Circumstances } from '../engine/referee.js';
import { BASE_RULES } from '../engine/rulebook/ruleset.js';
import { reject, unknownName } from '../engine/schema/bad-input.js';
import type { System } from '../engine/system.js';
import { LOCALES } from '../engine/text/phrase.js';
import { draw } from '../pictures/drawing/draw.js';
import { readOrder } from '../pictures/order.js';
import paint from '../pictures/png-worker.js';
import { boardOf, rulingOf, type Subject } from '../pictures/subjects.js';
import { Failure } from '../platform/problems/failure.js';
import { requireSystem } from '../rulesets/chain.js';
import { detached, readPlain } from './plain.js';
import { refusing } from './refusals.js';
import { about, contentOf, givenRulesets, type RulesetInput, type Rulesets } from './ruleset-input.js';
import { Shelf } from './shelf.js';

export interface EngineOptions {
  /** What a request's `ruleset` may name, besides the shipped ones. */
  readonly rulesets?: Rulesets;
  /** For a request that names none. Absent: `en`. */
  readonly locale?: Locale;
}

/** Answers as a server would, and throws `UmpireError` where a server would refuse. */
export interface Engine {
  rule<S extends SystemId, A extends ActionId<S>>(system: S, action: A, request: RequestOf<S, A>): RulingOf<S, A>;
  /** Rules, and puts each question to `players` until none is left. */
  playOut<S extends SystemId, A extends ActionId<S>>(
    system: S,
    action: A,
    request: RequestOf<S, A>,
    players: Players<RulingOf<S, A>>,
  ): Promise<Finished<RulingOf<S, A>>>;
  /** It has no deadline, so the same request always gets the same answer. */
  odds<S extends SystemId, A extends ActionWithOdds<S>>(system: S, action: A, request: OddsRequestOf<S, A>): Odds;
  /** Draws a ruling. To draw one already made, lay its `replay` over the request. */
  picture<S extends SystemId, A extends ActionId<S>, Format extends PictureFormat = 'SVG'>(
    system: S,
    action: A,
    request: RequestOf<S, A>,
    options?: PictureOptions<Format>,
  ): Drawn<Format>;
  boardPicture<S extends SystemId, Format extends PictureFormat = 'SVG'>(
    system: S,
    request: BoardPictureRequestOf<S>,
    options?: PictureOptions<Format>,
  ): Drawn<Format>;
  /** Lists every problem in a ruleset, and keeps nothing. */
  check(ruleset: RulesetInput): RulesetCheck;
}

/** A board's subject compiles a validator, so it is made once. */
const boardSubjects = new Map<System, Subject>();

function boardSubject(system: System): Subject {
  const subject = boardSubjects.get(system) ?? boardOf(system);
  boardSubjects.set(system, subject);
  return subject;
}

export function createEngine({ rulesets = {}, locale = 'en' }: EngineOptions = {}): Engine {
  if (!LOCALES.includes(locale)) refusing(() => reject('/locale', unknownName('locale', locale, LOCALES)));
  const shelf = new Shelf();
  for (const { content, ref, ...version } of givenRulesets(rulesets)) {
    refusing(
      () => {
        shelf.put(version, content);
      },
      (error) => about(ref, error),
    );
  }

  function circumstancesOf(system: System, request: Pick<RulingRequest, 'ruleset' | 'record' | 'game'>): Circumstances {
    if (request.record || request.game !== undefined) {
      reject(request.record ? '/record' : '/game', 'Only a server keeps a log of rulings.');
    }
    const chain = shelf.find(request.ruleset, '/ruleset');
    requireSystem(chain, system, '/ruleset');
    return { ruleset: chain?.ruleset ?? BASE_RULES, locale, freshSeed: randomUUID };
  }

  const rule = (system: string, id: string, body: unknown): never =>
    refusing(() => {
      const action = actionNamed(system, id);
      const request = readPlain(body, (plain) => action.parse(plain));
      return detached(referee(action, request, circumstancesOf(action.system, request))) as never;
    });

  function odds(system: string, id: string, body: unknown): never {
    const action = actionNamed(system, id);
    if (action.measures.length === 0)
      throw new Failure('NOT_FOUND', `The action "${id}" rolls no dice, so it has no odds.`);
    const request = readPlain(body, (plain) => action.parseOdds(plain));
    return detached(oddsOf(action, request, circumstancesOf(action.system, request))) as never;
  }

  function picture(subject: Subject, body: unknown, options: PictureOptions = {}): never {
    const { request, format, layout } = readPlain(body, (plain) => readOrder(subject, plain, options));
    const { svg } = draw(subject.sketch(request, circumstancesOf(subject.system, request)), layout);
    return (format === 'PNG' ? paint(svg) : svg) as never;
  }

  return {
    rule,
    playOut: (system, action, request, players) =>
      playOut<object, Resumable>(
        (next) => rule(system, action, next),
        request as object,
        players as unknown as Players<Resumable>,
      ) as Promise<never>,
    odds: (system, action, request) => refusing(() => odds(system, action, request)),
    picture: (system, action, request, options) =>
      refusing(() => picture(rulingOf(actionNamed(system, action)), request, options)),
    boardPicture: (system, request, options) =>
      refusing(() => picture(boardSubject(systemNamed(system)), request, options)),
    check: (ruleset) => refusing(() => detached(shelf.check(contentOf(ruleset))) as RulesetCheck),
  };
}
