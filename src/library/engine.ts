import { randomUUID } from 'node:crypto';
import type { Locale, RulesetCheck } from '../../generated/api.js';
import { playOut, type Players, type Resumable } from '../client/play-out.js';
import type { ActionId, Finished, RequestOf, RulingOf, SystemId } from '../client/types.js';
import { actionNamed } from '../discovery/system-named.js';
import type { RulingRequest } from '../engine/contract/request.js';
import { referee, type Circumstances } from '../engine/referee.js';
import { BASE_RULES } from '../engine/rulebook/ruleset.js';
import { reject } from '../engine/schema/bad-input.js';
import type { System } from '../engine/system.js';
import { requireSystem } from '../rulesets/chain.js';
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
  /** Lists every problem in a ruleset, and keeps nothing. */
  check(ruleset: RulesetInput): RulesetCheck;
}

/** A result shares parts with the request and with the engine's own defaults, which a caller must not be able to change. */
const detached = (value: unknown): never => JSON.parse(JSON.stringify(value)) as never;

export function createEngine({ rulesets = {}, locale = 'en' }: EngineOptions = {}): Engine {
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
      const request = action.parse(body);
      return detached(referee(action, request, circumstancesOf(action.system, request)));
    });

  return {
    rule,
    playOut: (system, action, request, players) =>
      playOut<object, Resumable>(
        (next) => rule(system, action, next),
        request as object,
        players as unknown as Players<Resumable>,
      ) as Promise<never>,
    check: (ruleset) => refusing(() => detached(shelf.check(contentOf(ruleset)))),
  };
}
