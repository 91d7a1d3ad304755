import type { ReactElement } from 'react';
import type { PreviewedRuling } from '../../../../src/rulings/log/log.dto';
import { useFigures } from '../../playground/figures';
import { Chart } from '../../playground/odds/Chart';
import { chanceIn, comparisonsOf, isChance, valuesOf, type Comparison } from '../../playground/odds/series';
import { texts } from '../../shell/text';

const useText = texts({
  en: {
    odds: 'The odds, whatever the dice',
    titles: ['Before', 'With your draft'],
    same: 'The odds stay the same.',
    unclear: 'Any change is smaller than the error of this estimate.',
    others: (count: number) => `Other odds (${count})`,
    exact: 'Exact',
    sampled: (samples: string) => `Estimated from ${samples} tries`,
  },
  ru: {
    odds: 'Шансы при любых кубиках',
    titles: ['Было', 'С вашим черновиком'],
    same: 'Шансы остаются прежними.',
    unclear: 'Если изменение и есть, оно меньше погрешности этой оценки.',
    others: (count) => `Другие шансы (${count})`,
    exact: 'Точно',
    sampled: (samples) => `Оценка по выборке, попыток: ${samples}`,
  },
});

/** Exact odds that differ by less than this differ only by rounding. */
const ROUNDING = 1e-9;
const MOST_FEATURED = 4;

/** How much probability has moved from one value to another, from 0 to 1. */
function shiftOf({ all }: Comparison): number {
  const [before, after] = all.map(({ measure }) => measure);
  if (!before || !after) return 1;
  const gaps = valuesOf(all).map((from) =>
    Math.abs(chanceIn(before, { from, to: from }) - chanceIn(after, { from, to: from })),
  );
  return gaps.reduce((sum, gap) => sum + gap, 0) / 2;
}

/** Whether the change is more than the luck of a sample. */
function isClear({ all }: Comparison): boolean {
  const [before, after] = all.map(({ measure }) => measure);
  const error = Math.hypot(before?.margin ?? 0, after?.margin ?? 0);
  return error === 0 || Math.abs((before?.mean ?? 0) - (after?.mean ?? 0)) > error;
}

const Charts = ({ comparisons }: { comparisons: readonly Comparison[] }): ReactElement => (
  <div className="amounts">
    {comparisons
      .toSorted((a, b) => Number(isChance(a.all)) - Number(isChance(b.all)))
      .map((each) => (
        <Chart key={each.key} comparison={{ ...each, text: each.unit ? `${each.text} (${each.unit})` : each.text }} />
      ))}
  </div>
);

/** A chart for each measure whose odds the draft changes, with those that change most in view. */
export function OddsChange({
  odds,
  open,
}: {
  odds: NonNullable<PreviewedRuling['odds']>;
  open: boolean;
}): ReactElement {
  const text = useText();
  const figures = useFigures();
  const answers = [odds.before, odds.after].flatMap((side, series) =>
    side?.method ? [{ series, title: text.titles[series] ?? '', odds: side }] : [],
  );
  const changed = comparisonsOf(answers)
    .filter((each) => shiftOf(each) > ROUNDING)
    .toSorted((a, b) => shiftOf(b) - shiftOf(a));
  const featured = changed.filter(isClear).slice(0, MOST_FEATURED);
  const others = changed.filter((each) => !featured.includes(each));
  const samples = answers.flatMap((answer) => answer.odds.samples ?? []);
  if (changed.length === 0) return <p className="muted">{samples.length > 0 ? text.unclear : text.same}</p>;
  return (
    <details className="club-odds" open={open}>
      <summary>{text.odds}</summary>
      <div className="row legend">
        {answers.map(({ series, title }) => (
          <span key={series} className="row">
            <span className={`swatch series-${series}`} /> {title}
          </span>
        ))}
        <span className="muted">
          {samples.length > 0 ? text.sampled(figures.number(Math.min(...samples))) : text.exact}
        </span>
      </div>
      {featured.length > 0 ? <Charts comparisons={featured} /> : <p>{text.unclear}</p>}
      {others.length > 0 && (
        <details>
          <summary className="muted">{text.others(others.length)}</summary>
          <Charts comparisons={others} />
        </details>
      )}
    </details>
  );
}
