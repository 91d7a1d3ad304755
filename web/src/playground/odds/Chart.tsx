import type { ReactElement } from 'react';
import { texts } from '../../shell/text';
import { useFigures } from '../figures';
import { useSize } from '../use-size';
import { binsOf, chanceIn, isChance, valuesOf, type Bin, type Comparison } from './series';

const useText = texts({
  en: { mean: 'Average', table: 'The figures', value: 'Value', exactly: 'Exactly', atLeast: 'At least' },
  ru: { mean: 'В среднем', table: 'Числа', value: 'Значение', exactly: 'Ровно', atLeast: 'Не меньше' },
});

/** In pixels. The figures of narrower bars would run into each other. */
const LABEL_WIDTH = 26;

function Figures({ all }: Pick<Comparison, 'all'>): ReactElement {
  const text = useText();
  const figures = useFigures();
  return (
    <details>
      <summary>{text.table}</summary>
      <table>
        <thead>
          <tr>
            <th scope="col">{text.value}</th>
            {all.flatMap(({ series, title }) =>
              [text.exactly, text.atLeast].map((name) => (
                <th key={`${series} ${name}`} scope="col" className={`under series-${series}`}>
                  <span className="visually-hidden">{title}: </span>
                  {name}
                </th>
              )),
            )}
          </tr>
        </thead>
        <tbody>
          {valuesOf(all).map((from) => (
            <tr key={from}>
              <th scope="row">{figures.number(from)}</th>
              {all.flatMap(({ series, measure }) => {
                const margin = measure.distribution.find(({ value }) => value === from)?.margin;
                return [from, Infinity].map((to) => (
                  <td key={`${series} ${to}`}>
                    {figures.chance(chanceIn(measure, { from, to }))}
                    {to === from && margin !== undefined && <small> {figures.margin(margin, true)}</small>}
                  </td>
                ));
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

function Histogram({ all }: Pick<Comparison, 'all'>): ReactElement {
  const figures = useFigures();
  const [ref, { width }] = useSize();
  const bins = binsOf(all);
  const chances = bins.flatMap((bin) => all.map(({ measure }) => chanceIn(measure, bin)));
  const tallest = Math.max(...chances);
  const nameOf = ({ from, to }: Bin, index: number): string => {
    if (from === to) return figures.number(from);
    if (index === bins.length - 1) return `${figures.number(from)}+`;
    return index === 0 ? `≤${figures.number(to)}` : `${figures.number(from)}–${figures.number(to)}`;
  };
  return (
    <div className="histogram" ref={ref} aria-hidden="true">
      {bins.map((bin, index) => (
        <div key={bin.from} className="bin">
          <div className="bars">
            {all.map(({ series, title, measure }, place) => {
              const chance = chanceIn(measure, bin);
              const labelled =
                width / chances.length >= LABEL_WIDTH || index * all.length + place === chances.indexOf(tallest);
              return (
                <div
                  key={series}
                  className={`bar series-${series}`}
                  style={{ height: `${(100 * chance) / tallest}%` }}
                  title={`${title}: ${figures.chance(chance)}`}
                >
                  {labelled && chance >= 0.005 && <span>{Math.round(chance * 100)}%</span>}
                </div>
              );
            })}
          </div>
          <span>{nameOf(bin, index)}</span>
        </div>
      ))}
    </div>
  );
}

export function Chart({ comparison: { text: words, all } }: { comparison: Comparison }): ReactElement {
  const text = useText();
  const figures = useFigures();
  const isYesOrNo = isChance(all);
  const varies = !isYesOrNo && valuesOf(all).length > 1;
  const show = isYesOrNo ? figures.chance : figures.number;
  return (
    <figure className="chart">
      <figcaption>{words}</figcaption>
      <div className={isYesOrNo ? 'gauges' : 'row means'}>
        {varies && <span className="muted">{text.mean}</span>}
        {all.map(({ series, title, measure: { mean, margin } }) => (
          <p key={series} className={`mean series-${series}`}>
            <span className="visually-hidden">{title}: </span>
            <span>
              <b>{show(mean)}</b>
              {margin !== undefined && <small> {figures.margin(margin, isYesOrNo)}</small>}
            </span>
            {isYesOrNo && (
              <span className="gauge">
                <span style={{ width: `${mean * 100}%` }} />
              </span>
            )}
          </p>
        ))}
      </div>
      {varies && <Histogram all={all} />}
      {varies && <Figures all={all} />}
    </figure>
  );
}
