import { useState, type ReactElement } from 'react';
import type { Pending } from '../../../../src/engine/contract/response';
import { Field } from '../../forms';
import { texts } from '../../shell/text';
import { facesIn, freshSeed, type Answer } from './answers';
import { Die } from './Die';

const useText = texts({
  en: {
    chooses: (side: string) => `A choice for ${side}`,
    rolls: (side: string) => `A roll for ${side}`,
    usual: 'default',
    faces: 'What you rolled',
    help: (count: number, sides: number) => `Dice: ${count}, each from 1 to ${sides}.`,
    range: (sides: number) => `Each die shows a whole number from 1 to ${sides}.`,
    count: (given: number, count: number) => `You gave ${given}, and the roll takes ${count}.`,
    face: (face: number) => `Add a ${face}`,
    erase: 'Take the last die off',
    enter: 'Enter the dice',
    rest: 'Let Umpire roll the rest',
  },
  ru: {
    chooses: (side) => `Выбирает ${side}`,
    rolls: (side) => `Бросает ${side}`,
    usual: 'по умолчанию',
    faces: 'Что выпало',
    help: (count, sides) => `Кубиков: ${count}, на каждом от 1 до ${sides}.`,
    range: (sides) => `На каждом кубике целое число от 1 до ${sides}.`,
    count: (given, count) => `Введено: ${given}, а нужно: ${count}.`,
    face: (face) => `Добавить ${face}`,
    erase: 'Убрать последний кубик',
    enter: 'Ввести бросок',
    rest: 'Остальное бросит Umpire',
  },
});

interface QuestionProps {
  readonly pending: Pending;
  readonly onAnswer: (answer: Answer) => void;
}

function TableDice({ pending: { count = 1, sides = 6 }, onAnswer }: QuestionProps): ReactElement {
  const text = useText();
  const [typed, setTyped] = useState('');
  const [submitted, setSubmitted] = useState(false);
  const faces = facesIn(typed, sides);
  const impossible = !faces.every((face) => face >= 1 && face <= sides);
  const miscounted = faces.length > count || (submitted && faces.length < count);
  const message = impossible ? text.range(sides) : miscounted && text.count(faces.length, count);
  const setFaces = (next: number[]): void => setTyped(next.filter(Number.isFinite).join(' '));
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        setSubmitted(true);
        if (!impossible && faces.length === count) onAnswer({ faces });
      }}
    >
      <div className="dice tray">
        {Array.from({ length: count }, (_, index) => (
          <Die key={index} face={faces[index] ?? 0} sides={sides} look={index < faces.length ? undefined : 'miss'} />
        ))}
      </div>
      <Field label={text.faces} help={text.help(count, sides)} problems={message ? [{ pointer: '', message }] : []}>
        {(wiring) => (
          <input
            {...wiring}
            data-first
            inputMode={sides < 10 || count === 1 ? 'numeric' : 'text'}
            autoComplete="off"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        )}
      </Field>
      {sides === 6 && (
        <div className="keypad">
          {[1, 2, 3, 4, 5, 6].map((face) => (
            <button
              key={face}
              type="button"
              aria-label={text.face(face)}
              onClick={() => setFaces([...faces, face].slice(0, count))}
            >
              <Die face={face} />
            </button>
          ))}
          <button type="button" aria-label={text.erase} onClick={() => setFaces(faces.slice(0, -1))}>
            ←
          </button>
        </div>
      )}
      <div className="row">
        <button className="primary">{text.enter}</button>
        <button type="button" onClick={() => onAnswer({ seed: freshSeed() })}>
          {text.rest}
        </button>
      </div>
    </form>
  );
}

export function Question({ pending, onAnswer }: QuestionProps): ReactElement {
  const text = useText();
  const isRoll = pending.kind === 'ROLL';
  return (
    <fieldset className="stack question" tabIndex={-1}>
      <legend>
        <span className="muted">{(isRoll ? text.rolls : text.chooses)(pending.side)}</span>
        {pending.text}
      </legend>
      {isRoll ? (
        <TableDice pending={pending} onAnswer={onAnswer} />
      ) : (
        <div className="row">
          {pending.options?.map(({ id, text: words }) => (
            <button key={id} data-first onClick={() => onAnswer({ choose: id })}>
              {words} {id === pending.default && <span className="muted">({text.usual})</span>}
            </button>
          ))}
        </div>
      )}
    </fieldset>
  );
}
