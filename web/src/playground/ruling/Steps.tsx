import { useState, type ReactElement } from 'react';
import type { Modifier, Source, Step } from '../../../../src/engine/contract/response';
import { texts } from '../../shell/text';
import { useFigures } from '../figures';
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
    BONUS: (value: string) => value,
    AMOUNT: (value: string) => value,
    DICE: (value: string) => `dice ${value}`,
    SHIFT: (value: string) => `columns ${value}`,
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
    BONUS: (value) => value,
    AMOUNT: (value) => value,
    DICE: (value) => `кубики ${value}`,
    SHIFT: (value) => `столбцы ${value}`,
  },
});

export interface Citing {
  readonly game: Game;
  readonly titleOf: (source: Source) => string;
}

/** The rule behind a step or a violation, and the house rules that changed it. */
export function Grounds(props: Citing & { rule: string; sources: readonly Source[] }): ReactElement {
  const { game, titleOf, sources } = props;
  const text = useText();
  const [open, setOpen] = useState(false);
  const rule = game.rules.get(props.rule);
  return (
    <>
      {sources.map((source) => (
        <span key={`${source.ruleset} ${source.houseRule}`} className="badge warn" title={source.ruleset}>
          {text.houseRule}: {titleOf(source)}
          {source.reference && ` (${source.reference})`}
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

interface StepsProps extends Citing {
  readonly steps: readonly Step[];
  /** Under the other ruleset. */
  readonly others: readonly Step[] | undefined;
  readonly onPoint: (index: number | undefined) => void;
}

export function Steps({ steps, others, onPoint, ...citing }: StepsProps): ReactElement {
  const text = useText();
  const figures = useFigures();
  const shared = others && new Set(others.map((step) => step.text));
  const amountOf = ({ kind, value }: Modifier): string =>
    text[kind](`${value < 0 ? '−' : '+'}${figures.number(Math.abs(value))}`);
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
              <Faces game={citing.game} step={step} />
              {step.modifiers?.map((modifier, place) => (
                <span key={place} className="badge modifier">
                  {modifier.text} <b>{amountOf(modifier)}</b>
                </span>
              ))}
              <Grounds {...citing} rule={step.rule} sources={step.sources} />
            </div>
          </li>
        );
      })}
    </ol>
  );
}
