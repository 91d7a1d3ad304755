import { useState, type ReactElement } from 'react';
import type { RulingResponse } from '../../../../src/engine/contract/response';
import { texts } from '../../shell/text';
import type { Game } from '../game';
import { Question } from './Question';
import { RulingPicture } from './RulingPicture';
import { Grounds, Steps } from './Steps';
import type { Attempt, Trial } from './use-attempt';

const useText = texts({
  en: { carryOn: 'Carry on from this board', why: 'Why not' },
  ru: { carryOn: 'Продолжить с этой позиции', why: 'Почему нельзя' },
});

interface RulingViewProps {
  readonly game: Game;
  readonly attempt: Attempt;
  readonly trial: Trial;
  readonly ruling: RulingResponse;
  readonly clubKey: string | undefined;
  readonly stale: boolean;
  readonly onCarryOn: (board: unknown) => void;
}

export function RulingView({ game, attempt, trial, ruling, clubKey, stale, onCarryOn }: RulingViewProps): ReactElement {
  const text = useText();
  const [step, setStep] = useState<number>();
  const { steps, violations, pending, warnings, replay } = ruling;
  const others = attempt.trials.find((other) => other !== trial)?.ruling?.steps;
  return (
    <div className="ruling">
      <RulingPicture path={`/v1/${game.id}/${attempt.scene.action}`} {...{ trial, ruling, clubKey, step }} />
      <div className="stack">
        {violations && (
          <ul className="violations" aria-label={text.why}>
            {violations.map(({ text: words, rule, sources }, index) => (
              <li key={index} className="note bad">
                <p>{words}</p>
                <div className="row grounds">
                  <Grounds {...{ game, rule, sources }} />
                </div>
              </li>
            ))}
          </ul>
        )}
        {steps.length > 0 && <Steps {...{ game, steps, others }} onPoint={setStep} />}
        {warnings.map(({ text: words }, index) => (
          <p key={index} className="note warn">
            {words}
          </p>
        ))}
        {pending && !stale && (
          <Question
            key={JSON.stringify([replay.dice, replay.decisions])}
            pending={pending}
            onAnswer={(answer) => attempt.answer(trial, answer)}
          />
        )}
        {ruling.status === 'RESOLVED' && !stale && (
          <div>
            <button className="primary" onClick={() => onCarryOn(ruling.board)}>
              {text.carryOn}
            </button>
          </div>
        )}
      </div>
    </div>
  );
}
