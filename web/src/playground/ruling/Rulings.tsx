import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { texts } from '../../shell/text';
import { useRulesetTitle, type Rulesets } from '../action/rulesets';
import type { Game } from '../game';
import { Refusal } from '../Refusal';
import { piecesOf } from '../scene/pieces';
import './ruling.css';
import { RulingView } from './RulingView';
import type { Attempt, Trial } from './use-attempt';

const useText = texts({
  en: {
    ruling: 'Ruling',
    RESOLVED: 'Resolved',
    PENDING: 'Waiting for you',
    ILLEGAL: 'Not allowed',
    failed: 'No ruling',
    stale: 'The table or the action has changed since this ruling. Resolve again to see the new one.',
    takeBack: 'Take back the last answer',
    same: 'With these dice, both rulesets leave the same board.',
    different: 'The rulesets leave different boards. The steps that differ are marked.',
  },
  ru: {
    ruling: 'Решение',
    RESOLVED: 'Решено',
    PENDING: 'Нужен ваш ответ',
    ILLEGAL: 'Так нельзя',
    failed: 'Решения нет',
    stale: 'После этого решения стол или действие изменились. Рассудите ещё раз, чтобы увидеть новое.',
    takeBack: 'Отменить последний ответ',
    same: 'С этими кубиками позиция по тем и другим правилам выходит одна и та же.',
    different: 'Позиции выходят разные. Шаги, которые отличаются, отмечены.',
  },
});

const TONES = { RESOLVED: 'good', PENDING: 'warn', ILLEGAL: 'bad', failed: 'bad' };

function verdictOn(trials: readonly Trial[]): 'same' | 'different' | undefined {
  if (trials.length < 2 || trials.some(({ ruling }) => ruling?.status !== 'RESOLVED')) return undefined;
  return new Set(trials.map(({ ruling }) => JSON.stringify(ruling?.board))).size === 1 ? 'same' : 'different';
}

interface RulingsProps {
  readonly game: Game;
  readonly rulesets: Rulesets;
  readonly attempt: Attempt;
  readonly stale: boolean;
  readonly onCarryOn: (board: unknown) => void;
}

/** The ruling under one ruleset, or under two side by side. */
export function Rulings({ game, rulesets, attempt, stale, onCarryOn }: RulingsProps): ReactElement {
  const text = useText();
  const titleOf = useRulesetTitle(rulesets);
  const section = useRef<HTMLElement>(null);
  const { trials, takeBack } = attempt;
  const verdict = verdictOn(trials);
  useLayoutEffect(() => {
    const answer = section.current?.querySelector<HTMLElement>('[data-first]');
    // On a touch screen, a field that takes the focus hides the dice under a keyboard.
    const first = matchMedia('(pointer: coarse)').matches ? answer?.closest('fieldset') : answer;
    (first ?? section.current)?.focus({ preventScroll: true });
    if (!takeBack) section.current?.scrollIntoView();
    answer?.closest('fieldset')?.scrollIntoView({ block: 'nearest' });
  }, [attempt.round]);

  return (
    <section
      className="card stack rulings"
      ref={section}
      tabIndex={-1}
      aria-labelledby="ruling-heading"
      aria-busy={attempt.loading}
    >
      <div className="row spread">
        <h2 id="ruling-heading">{text.ruling}</h2>
        {takeBack && !stale && (
          <button className="small quiet" onClick={takeBack}>
            {text.takeBack}
          </button>
        )}
      </div>
      {stale && <p className="note warn">{text.stale}</p>}
      {verdict && !stale && <p className="note">{text[verdict]}</p>}
      <div className={`trials ${stale ? 'stale' : ''}`}>
        {trials.map((trial, index) => {
          const { ruleset, ruling, problem } = trial;
          const status = ruling?.status ?? 'failed';
          return (
            <article key={index} className="stack" aria-label={titleOf(ruleset)}>
              <div className="row">
                <h3>
                  {trials.length > 1 && <span className={`swatch series-${index}`} />}
                  {titleOf(ruleset)}
                </h3>
                <span className={`badge ${TONES[status]}`} role="status">
                  {text[status]}
                </span>
              </div>
              <Refusal problem={problem} pieces={piecesOf(attempt.scene.board, game.board)} onRetry={attempt.retry} />
              {ruling && (
                <RulingView
                  {...{ game, attempt, trial, ruling, stale, onCarryOn }}
                  clubKey={rulesets.keyFor(ruleset)}
                />
              )}
            </article>
          );
        })}
      </div>
    </section>
  );
}
