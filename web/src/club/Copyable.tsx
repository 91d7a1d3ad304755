import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Field } from '../forms';
import { texts } from '../shell/text';

const useText = texts({
  en: { copy: 'Copy', copied: 'Copied.', byHand: 'It is selected: copy it as you would any text.' },
  ru: { copy: 'Скопировать', copied: 'Скопировано.', byHand: 'Текст выделен: скопируйте его как обычно.' },
});

interface CopyableProps {
  readonly label: string;
  readonly value: string;
  /** More buttons. */
  readonly children?: ReactNode;
}

export function Copyable({ label, value, children }: CopyableProps): ReactElement {
  const text = useText();
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'byHand'>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setOutcome('copied');
    } catch {
      // A page served without HTTPS has no clipboard.
      input.current?.select();
      setOutcome('byHand');
    }
  }
  return (
    <div className="stack club-copyable">
      <Field label={label}>
        {(wiring) => <input {...wiring} ref={input} readOnly value={value} onFocus={({ target }) => target.select()} />}
      </Field>
      <div className="row">
        <button type="button" onClick={() => void copy()}>
          {text.copy}
        </button>
        {children}
        <span className="muted" aria-live="polite">
          {outcome && text[outcome]}
        </span>
      </div>
    </div>
  );
}
