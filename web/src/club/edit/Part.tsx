import type { ReactElement, ReactNode } from 'react';
import { Help, Problems, problemsAt } from '../../forms';
import { useForm } from '../../forms/context';
import { texts } from '../../shell/text';

const useText = texts({ en: { remove: 'Remove' }, ru: { remove: 'Убрать' } });

export interface PartProps<Value> {
  readonly pointer: string;
  readonly value: Value;
  /** Undefined removes it. */
  readonly onChange: (value: Value | undefined) => void;
}

interface FrameProps {
  readonly kind?: string;
  readonly title: string;
  readonly about?: string;
  readonly pointer: string;
  /** What lies within it and shows its own problems. `all` if the whole of it does. */
  readonly parts?: readonly string[] | 'all';
  readonly onRemove: () => void;
  readonly children?: ReactNode;
}

/** The frame round one removable piece of a rule: a setting, a table, a row, a roll or a condition. */
export function Part({ kind, title, about, pointer, parts = [], onRemove, children }: FrameProps): ReactElement {
  const text = useText();
  const { problems } = useForm();
  return (
    <div className="club-part" role="group" aria-label={title} data-part={pointer}>
      <div className="club-part-title">
        {kind && <span className="club-side">{kind}</span>}
        <h4>{title}</h4>
        <Help text={about} />
      </div>
      <div className="stack">
        {children}
        {parts !== 'all' && <Problems problems={problemsAt(problems, pointer, parts)} />}
      </div>
      <button className="quiet small" title={text.remove} aria-label={`${text.remove}: ${title}`} onClick={onRemove}>
        ✕
      </button>
    </div>
  );
}

/** A selector, for `useFocusAfter`. */
export const partAt = (pointer: string): string => `[data-part="${CSS.escape(pointer)}"]`;
