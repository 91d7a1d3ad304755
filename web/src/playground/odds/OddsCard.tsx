import type { ReactElement } from 'react';
import type { Odds } from '../../../../src/engine/contract/odds';
import { api } from '../../shell/api';
import { ProblemNote } from '../../shell/ProblemNote';
import { texts, useLocale } from '../../shell/text';
import { useLoad } from '../../shell/use-load';
import { useRulesetTitle, type Rulesets } from '../action/rulesets';
import { useFigures } from '../figures';
import type { Action } from '../game';
import type { Attempt } from '../ruling/use-attempt';
import { Chart } from './Chart';
import './odds.css';
import { comparisonsOf, isChance, joinAlike, type Comparison } from './series';

const useText = texts({
  en: {
    odds: 'Odds',
    lead: 'The chances before any die is rolled. Choices go as you answered them, or else by default.',
    working: 'Working out the odds…',
    whole: 'The action',
    exact: 'Exact',
    sampled: (samples: string) => `Sampled, ${samples} tries`,
    retry: 'Try again',
  },
  ru: {
    odds: 'Шансы',
    lead: 'Шансы до первого броска. Выбор игроков — как вы ответили, а без ответа — по умолчанию.',
    working: 'Считаем шансы…',
    whole: 'Действие',
    exact: 'Точно',
    sampled: (samples) => `По выборке, попыток: ${samples}`,
    retry: 'Повторить',
  },
});

/** All the odds of one piece: its amounts, and then its chances. */
function Subject({ title, comparisons }: { title: string; comparisons: readonly Comparison[] }): ReactElement {
  const charts = (chances: boolean): ReactElement[] =>
    comparisons
      .filter(({ all }) => isChance(all) === chances)
      .map((each) => <Chart key={each.key} comparison={each} />);
  return (
    <div className="stack subject" role="group" aria-label={title}>
      <h3>{title}</h3>
      <div className="amounts">{charts(false)}</div>
      <div className="chances">{charts(true)}</div>
    </div>
  );
}

interface OddsCardProps {
  readonly action: Action;
  readonly rulesets: Rulesets;
  readonly attempt: Attempt;
  readonly stale: boolean;
}

export function OddsCard({ action, rulesets, attempt, stale }: OddsCardProps): ReactElement | null {
  const text = useText();
  const locale = useLocale();
  const figures = useFigures();
  const titleOf = useRulesetTitle(rulesets);
  const { board, input } = attempt.scene;
  const asked = attempt.trials.flatMap(({ ruleset, request: { decisions }, ruling }, series) =>
    action.measures?.length && ruling && ruling.status !== 'ILLEGAL' ? [{ ruleset, decisions, series }] : [],
  );
  // New dice leave the odds as they were, so they ask for nothing.
  const { value, problem, loading, reload } = useLoad(
    (signal) =>
      Promise.all(
        asked.map(async ({ series, ...rest }) => {
          const call = { body: { board, action: input, ...rest }, key: rulesets.keyFor(rest.ruleset), signal };
          return { series, title: titleOf(rest.ruleset), odds: await api<Odds>(`${action.path}/odds`, call) };
        }),
      ),
    [
      action.path,
      board,
      input,
      locale,
      JSON.stringify(asked.map((each) => ({ ...each, decisions: each.decisions ?? [] }))),
    ],
  );
  if (asked.length === 0) return null;
  const answers = value ?? [];
  const comparisons = joinAlike(comparisonsOf(answers));

  return (
    <section className="card stack" aria-labelledby="odds-heading" aria-busy={loading}>
      <div className="row spread">
        <h2 id="odds-heading">{text.odds}</h2>
        <div className="row legend">
          {answers.map(({ series, title, odds: { samples } }) => (
            <span key={series}>
              <span className={`swatch series-${series}`} />
              {title} <span className="badge">{samples ? text.sampled(figures.number(samples)) : text.exact}</span>
            </span>
          ))}
        </div>
      </div>
      <p className="muted">{loading ? text.working : text.lead}</p>
      <ProblemNote problem={problem} />
      {problem && (
        <div>
          <button onClick={reload}>{text.retry}</button>
        </div>
      )}
      {[...new Set(answers.flatMap(({ odds }) => odds.warnings.map((warning) => warning.text)))].map((warning) => (
        <p key={warning} className="note warn">
          {warning}
        </p>
      ))}
      <div className={`subjects ${stale || loading ? 'stale' : ''}`}>
        {[...new Set(comparisons.map(({ unit }) => unit))].sort().map((unit) => (
          <Subject
            key={unit ?? ''}
            title={unit ?? text.whole}
            comparisons={comparisons.filter((each) => each.unit === unit)}
          />
        ))}
      </div>
    </section>
  );
}
