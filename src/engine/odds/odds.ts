import { DEFAULT_SAMPLES, type MeasureOdds, type Odds, type OddsRequest } from '../contract/odds.js';
import type { Warning } from '../contract/response.js';
import type { ActionMeasure } from '../measures.js';
import type { Ruleset } from '../rulebook/ruleset.js';
import { Refusal } from '../ruling/ruling.js';
import { Issues, unknownName } from '../schema/bad-input.js';
import type { Action, Game } from '../system.js';
import { en, type Locale } from '../text/phrase.js';
import { WalkBudget, enumerate } from './enumeration.js';
import { Ledger } from './ledger.js';
import { Runs } from './runs.js';
import { samplerOf, seededDraw } from './sampling.js';
import { TooWide } from './walk.js';

/** The most runs of the rules that exact odds may take: as many as sampling might. */
export const EXACT_RUNS = DEFAULT_SAMPLES;

/** Those spent on all the measures, where a request that named none may be given only the early ones instead. */
const RUNS_FOR_AFTERMATH = 2000;

/** Enumerating gives way to sampling once this share of the time is gone. */
const TIME_TO_ENUMERATE = 0.6;

const DEFAULT_SEED = 'odds';

export interface OddsCircumstances {
  readonly ruleset: Ruleset;
  /** For a request that names none. */
  readonly locale: Locale;
  /** The share of the time allowed that is gone. Absent: there is no deadline. */
  readonly timeUsed?: () => number;
  /** Fewer than `EXACT_RUNS`, for a quicker answer. */
  readonly exactRuns?: number;
}

type Wanted = readonly ActionMeasure<Game>[];

function wantedBy({ measures: names }: OddsRequest, { measures }: Action): Wanted {
  if (!names) return measures;
  const [issues, known] = [new Issues(), measures.map(({ name }) => name)];
  names.forEach((name, index) => {
    if (!known.includes(name)) issues.add(`/measures/${index}`, () => unknownName('measure', name, known));
  });
  issues.throwIfAny();
  return measures.filter(({ name }) => names.includes(name));
}

class Reckoning {
  constructor(
    private readonly runs: Runs,
    private readonly locale: Locale,
    private readonly timeUsed: () => number,
  ) {}

  exactly(wanted: Wanted, runs: number): MeasureOdds[] | undefined {
    const ledger = new Ledger(wanted);
    try {
      enumerate(
        new WalkBudget(runs),
        (walk) => {
          if (this.timeUsed() >= TIME_TO_ENUMERATE) throw new TooWide();
          return this.runs.play(walk, wanted, false);
        },
        (entries, chance) => {
          ledger.add(entries, chance);
        },
      );
    } catch (error) {
      if (error instanceof TooWide) return undefined;
      throw error;
    }
    return ledger.close(this.locale);
  }

  sampled(wanted: Wanted, seed: string, asked: number): { measures: MeasureOdds[]; samples: number } {
    const sample = samplerOf((walk) => this.runs.play(walk, wanted, true), seededDraw(seed), asked);
    const ledger = new Ledger(wanted);
    let samples = 0;
    do ledger.add(sample(), 1);
    while (++samples < asked && this.timeUsed() < 1);
    return { measures: ledger.close(this.locale, samples), samples };
  }
}

const fewerSamples = (taken: number, asked: number, locale: Locale): Warning => ({
  code: 'FEWER_SAMPLES',
  text: en`Time ran out after ${taken} of ${asked} samples, so the margins are wider.`
    .ru`Время вышло: сделано проб ${taken} из ${asked}, поэтому погрешность больше.`.in(locale),
});

function fewerMeasures(omitted: Wanted, locale: Locale): Warning {
  const names = omitted.map(({ name }) => name).join(', ');
  const text = en`Too much may follow for these to be exact, so they are left out: ${names}. Name them in "measures" to have them sampled.`
    .ru`Последствий слишком много для точного расчёта, поэтому опущены: ${names}. Укажите их в "measures", чтобы получить оценку по пробам.`;
  return { code: 'FEWER_MEASURES', text: text.in(locale) };
}

/** The odds of an action, as a pure function of the request unless time runs out. Throws `BadInput` if it is malformed. */
export function oddsOf(action: Action, request: OddsRequest, circumstances: OddsCircumstances): Odds {
  const { ruleset, timeUsed = () => 0, exactRuns = EXACT_RUNS } = circumstances;
  const {
    exact = true,
    samples: asked = DEFAULT_SAMPLES,
    seed = DEFAULT_SEED,
    locale = circumstances.locale,
  } = request;
  const wanted = wantedBy(request, action);
  const runs = new Runs(action, request, ruleset);
  const reckoning = new Reckoning(runs, locale, timeUsed);
  const resolved = { status: 'RESOLVED', ruleset: ruleset.ref } as const;
  try {
    // A measure that is settled early has a smaller tree, which may fit where the whole does not.
    const early = wanted.filter(({ isSettledEarly }) => isSettledEarly);
    const late = wanted.filter((measure) => !early.includes(measure));
    const mayOmit = early.length > 0 && !request.measures;
    const all = exact
      ? reckoning.exactly(wanted, Math.min(exactRuns, mayOmit ? RUNS_FOR_AFTERMATH : Infinity))
      : undefined;
    if (all) return { ...resolved, method: 'EXACT', measures: all, warnings: runs.choices.warnings(locale, 'EXACT') };

    const some = exact && early.length > 0 && late.length > 0 ? reckoning.exactly(early, exactRuns) : undefined;
    if (some && mayOmit) {
      const warnings = [...runs.choices.warnings(locale, 'EXACT'), fewerMeasures(late, locale)];
      return { ...resolved, method: 'EXACT', measures: some, warnings };
    }
    const { measures, samples } = reckoning.sampled(some ? late : wanted, seed, asked);
    const place = ({ name }: MeasureOdds): number => wanted.findIndex((measure) => measure.name === name);
    return {
      ...resolved,
      method: 'SAMPLED',
      samples,
      seed,
      measures: [...(some ?? []), ...measures].sort((a, b) => place(a) - place(b)),
      warnings: [
        ...runs.choices.warnings(locale, 'SAMPLED'),
        ...(samples < asked ? [fewerSamples(samples, asked, locale)] : []),
      ],
    };
  } catch (stop) {
    if (!(stop instanceof Refusal)) throw stop;
    const violations = runs.explanation.violations(locale);
    return { status: 'ILLEGAL', violations, ruleset: ruleset.ref, measures: [], warnings: [] };
  }
}
