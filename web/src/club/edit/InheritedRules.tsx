import type { ReactElement } from 'react';
import type { EffectiveRule } from '../../../../src/rulesets/views/effective';
import { Problems, problemsAt } from '../../forms';
import { useForm } from '../../forms/context';
import { texts } from '../../shell/text';

const useText = texts({
  en: {
    title: (kept: number, all: number) => `Inherited rules: ${kept} of ${all} kept`,
    help: 'Untick a rule to drop it.',
    forget: 'Stop dropping the rules that are not there',
  },
  ru: {
    title: (kept, all) => `Унаследованные правила: действует ${kept} из ${all}`,
    help: 'Снимите отметку, чтобы отменить правило.',
    forget: 'Забыть об отмене правил, которых нет',
  },
});

interface InheritedProps {
  readonly rules: readonly EffectiveRule[];
  readonly repeal: readonly string[];
  readonly onChange: (repeal: string[]) => void;
}

export function InheritedRules({ rules, repeal, onChange }: InheritedProps): ReactElement {
  const text = useText();
  const problems = problemsAt(useForm().problems, '/repeal');
  const known = repeal.filter((id) => rules.some((rule) => rule.id === id));
  return (
    <>
      {rules.length > 0 && (
        <details>
          <summary>{text.title(rules.length - new Set(known).size, rules.length)}</summary>
          <p className="muted">{text.help}</p>
          {rules.map(({ id, title, reference }) => (
            <label key={id} className="club-option">
              <input
                type="checkbox"
                checked={!repeal.includes(id)}
                onChange={({ target }) =>
                  onChange(target.checked ? repeal.filter((other) => other !== id) : [...repeal, id])
                }
              />
              <span>
                {title} {reference && <span className="muted">({reference})</span>}
              </span>
            </label>
          ))}
        </details>
      )}
      <Problems problems={problems} />
      {problems.length > 0 && known.length < repeal.length && (
        <button className="small club-start" onClick={() => onChange(known)}>
          {text.forget}
        </button>
      )}
    </>
  );
}
