/** One request, ruled on under a baseline and under a draft. */
import { setImmediate } from 'node:timers/promises';
import type { HouseModifier, Ruleset } from '../../engine/rulebook/ruleset.js';
import type { Action, System } from '../../engine/system.js';
import type { Locale } from '../../engine/text/phrase.js';
import type { Spending } from '../../platform/spending.js';
import type { Chain } from '../../rulesets/chain.js';
import { compile } from '../../rulesets/documents/compile.js';
import type { PreviewedRuling } from './log.dto.js';
import { differenceOf, figuresAndWordsOf, obstacleIn, rerun, stepsAt, type Rerun } from './rerun.js';

export interface Contender {
  /** Undefined for the base rules. */
  readonly chain: Chain | undefined;
  readonly ruleset: Ruleset;
  /** With no titles, and its modifiers in one order, so that renaming or moving a house rule changes no ruling. */
  readonly untitled: Ruleset;
}

const byEffect = (a: HouseModifier, b: HouseModifier): number =>
  a.bonus - b.bonus || a.dice - b.dice || (a.reroll ?? '').localeCompare(b.reroll ?? '');

const inOneOrder = (ruleset: Ruleset): Ruleset => ({
  ...ruleset,
  modifiers: new Map([...ruleset.modifiers].map(([roll, modifiers]) => [roll, modifiers.toSorted(byEffect)])),
});

export function contender({ book }: System, chain: Chain | undefined): Contender {
  const layers = chain?.layers ?? [];
  const untitled = layers.map(({ ref, document }) => ({
    ref,
    document: { ...document, rules: document.rules?.map((rule) => ({ ...rule, title: '' })) },
  }));
  return { chain, ruleset: compile(book, layers), untitled: inOneOrder(compile(book, untitled)) };
}

function diceThrown({ response }: Rerun): Map<string, number> {
  const thrown = new Map<string, number>();
  for (const { for: roll = '', unit = '', faces = [] } of response?.steps ?? []) {
    thrown.set(`${roll} ${unit}`, (thrown.get(`${roll} ${unit}`) ?? 0) + faces.length);
  }
  return thrown;
}

function drawsMoreOnSeed(before: Rerun, after: Rerun): boolean {
  if (after.response?.replay.dice?.seed === undefined) return false;
  const earlier = diceThrown(before);
  return [...diceThrown(after)].some(([roll, count]) => count > (earlier.get(roll) ?? 0));
}

const NEEDS = { ROLL: 'NEEDS_DICE', DECISION: 'NEEDS_DECISION' } as const;

/** Undefined if the draft changes nothing. Other requests go ahead of each ruling. */
export async function trial(
  action: Action,
  request: unknown,
  baseline: Contender,
  draft: Contender,
  locale: Locale,
  spending: Spending,
): Promise<PreviewedRuling | undefined> {
  const under = async (ruleset: Ruleset): Promise<Rerun> => {
    await setImmediate();
    return spending.count(() => rerun(action, request, ruleset, locale));
  };
  const found = differenceOf(await under(baseline.untitled), await under(draft.untitled), figuresAndWordsOf);
  if (!found) return undefined;
  const before = await under(baseline.ruleset);
  const after = await under(draft.ruleset);
  const { pending, refusal } = obstacleIn(after);
  return {
    action: action.id,
    baseline: baseline.ruleset.ref,
    verdict: pending ? NEEDS[pending.kind] : 'DIFFERENT',
    difference: found.step === undefined ? found : { ...found, ...stepsAt(found.step, before, after) },
    pending,
    refusal,
    extraDiceFromSeed: drawsMoreOnSeed(before, after),
  };
}
