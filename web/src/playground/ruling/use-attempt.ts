import { useState } from 'react';
import type { RulingRequest } from '../../../../src/engine/contract/request';
import type { RulingResponse } from '../../../../src/engine/contract/response';
import { api, problemOf, type Problem } from '../../shell/api';
import { useLocale } from '../../shell/text';
import { useLoad } from '../../shell/use-load';
import type { Rulesets } from '../action/rulesets';
import { requestOf, rulesetsOf, BASE, type Scene } from '../scene/scene';
import { answered, freshSeed, isSameQuestion, type Answer } from './answers';

/** A request under one ruleset, and what came of it. */
export interface Trial {
  readonly ruleset: string;
  readonly request: RulingRequest;
  readonly ruling?: RulingResponse;
  readonly problem?: Problem;
}

export interface Attempt {
  /** As it was when it was resolved. */
  readonly scene: Scene;
  /** It changes with each press of the button and each answer, and not with the language. */
  readonly round: unknown;
  readonly trials: readonly Trial[];
  readonly loading: boolean;
  readonly answer: (to: Trial, answer: Answer) => void;
  readonly takeBack: (() => void) | undefined;
  readonly retry: () => void;
}

interface Round {
  readonly scene: Scene;
  readonly requests: readonly RulingRequest[];
  readonly earlier?: Round;
}

/** The page picks the seed, so that two rulesets meet the same dice. */
function firstRound(scene: Scene): Round {
  const seed = freshSeed();
  const requests = rulesetsOf(scene).map((ruleset) => requestOf(scene, ruleset));
  return { scene, requests: requests.map((request) => ({ ...request, dice: request.dice ?? { seed } })) };
}

async function tried(scene: Scene, request: RulingRequest, rulesets: Rulesets, signal: AbortSignal): Promise<Trial> {
  const { ruleset = BASE } = request;
  const call = { body: request, key: rulesets.keyFor(ruleset), signal };
  try {
    return { ruleset, request, ruling: await api(`/v1/${scene.system}/${scene.action}`, call) };
  } catch (error) {
    return { ruleset, request, problem: problemOf(error) };
  }
}

export function useAttempt(
  scene: Scene,
  rulesets: Rulesets,
  atOnce: boolean,
): { attempt: Attempt | undefined; resolve: () => void; dismiss: () => void } {
  const locale = useLocale();
  const [latest, setRound] = useState(() => (atOnce ? firstRound(scene) : undefined));
  const { value, loading, reload } = useLoad(
    async (signal) =>
      latest && {
        round: latest,
        trials: await Promise.all(latest.requests.map((request) => tried(latest.scene, request, rulesets, signal))),
      },
    [latest, locale],
  );
  const controls = { resolve: () => setRound(firstRound(scene)), dismiss: () => setRound(undefined) };
  if (!latest || !value) return { ...controls, attempt: undefined };

  const { round, trials } = value;
  // A question that both rulesets ask is answered once.
  const answer: Attempt['answer'] = (to, given) => {
    const requests = trials.map(({ request, ruling }) =>
      ruling && isSameQuestion(ruling.pending, to.ruling?.pending) ? answered(request, ruling, given) : request,
    );
    setRound({ scene: round.scene, requests, earlier: round });
  };
  const takeBack = round.earlier && (() => setRound(round.earlier));
  return { ...controls, attempt: { scene: round.scene, round, trials, loading, answer, takeBack, retry: reload } };
}
