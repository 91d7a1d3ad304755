import { useState, type ReactElement } from 'react';
import type { Source, Step } from '../../../../src/engine/contract/response';
import { texts } from '../../shell/text';
import type { Game } from '../game';
import { Die } from './Die';

const useText = texts({
  en: {
    steps: 'Steps',
    rolled: 'Rolled',
    houseRule: 'House rule',
    differs: 'Differs',
    rule: 'The rule',
    SOURCED: 'From the rules',
    UNVERIFIED: 'Unverified',
    OUR_READING: 'Our reading',
  },
  ru: {
    steps: 'Шаги',
    rolled: 'Выпало',
    houseRule: 'Домашнее правило',
    differs: 'Отличается',
    rule: 'Правило',
    SOURCED: 'Из правил',
    UNVERIFIED: 'Не проверено',
    OUR_READING: 'Наше прочтение',
  },
});

interface GroundsProps {
  readonly game: Game;
  readonly rule: string;
  readonly sources: readonly Source[];
}

/** The rule behind a step or a violation, and the rulesets that changed it. Its own text names their house rules. */
export function Grounds({ game, rule: id, sources }: GroundsProps): ReactElement {
  const text = useText();
  const [open, setOpen] = useState(false);
  const rule = game.rules.get(id);
  return (
    <>
      {[...new Set(sources.map(({ ruleset }) => ruleset))].map((ruleset) => (
        <span key={ruleset} className="badge warn">
          {text.houseRule} · {ruleset}
        </span>
      ))}
      {rule && (
        <button className="rule" title={text.rule} aria-expanded={open} onClick={() => setOpen(!open)}>
          {rule.title}
        </button>
      )}
      {rule && open && (
        <p className="note statement">
          {rule.statement} <span className="badge">{text[rule.basis]}</span>
        </p>
      )}
    </>
  );
}

function Faces({ game, step }: { game: Game; step: Step }): ReactElement | null {
  const text = useText();
  const { faces = [], needed, successes } = step;
  if (faces.length === 0) return null;
  const sides = game.sides.get(step.for ?? '');
  const isPool = successes !== undefined && needed !== undefined;
  return (
    <span className="dice" role="img" aria-label={`${text.rolled}: ${faces.join(', ')}`}>
      {faces.map((face, index) => (
        <Die key={index} face={face} sides={sides} look={isPool ? (face >= needed ? 'hit' : 'miss') : undefined} />
      ))}
    </span>
  );
}

interface StepsProps {
  readonly game: Game;
  readonly steps: readonly Step[];
  /** Under the other ruleset. */
  readonly others: readonly Step[] | undefined;
  readonly onPoint: (index: number | undefined) => void;
}

export function Steps({ game, steps, others, onPoint }: StepsProps): ReactElement {
  const text = useText();
  const shared = others && new Set(others.map((step) => step.text));
  return (
    <ol
      className="steps"
      aria-label={text.steps}
      onPointerLeave={() => onPoint(undefined)}
      onBlur={() => onPoint(undefined)}
    >
      {steps.map((step, index) => {
        const differs = shared && !shared.has(step.text);
        return (
          <li
            key={index}
            className={differs ? 'differs' : undefined}
            onPointerEnter={() => onPoint(index)}
            onFocus={() => onPoint(index)}
          >
            <p>
              {differs && <span className="visually-hidden">{text.differs}: </span>}
              {step.text}{' '}
            </p>
            <div className="row grounds">
              <Faces game={game} step={step} />
              <Grounds game={game} rule={step.rule} sources={step.sources} />
            </div>
          </li>
        );
      })}
    </ol>
  );
}
