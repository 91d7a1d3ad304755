import type { ReactElement } from 'react';
import { Field, type FieldProblem } from '../../forms';
import { texts } from '../../shell/text';
import { useParents } from '../listings';

const useText = texts({
  en: {
    label: 'Builds on',
    base: 'The base rules alone',
    help: 'You get all the house rules of that version, and can drop any. Its later versions do not reach you.',
  },
  ru: {
    label: 'Основа',
    base: 'Только базовые правила',
    help: 'Вы получите все клубные правила этой версии и сможете отменить любое. Её следующие версии вас не затронут.',
  },
});

interface ParentProps {
  readonly system: string;
  /** The ruleset being edited, as `club/name`, which is not offered. */
  readonly self?: string;
  readonly value: string | undefined;
  readonly problems?: readonly FieldProblem[];
  readonly onChange: (ref: string | undefined) => void;
}

export function ParentField({ system, self = '', value, problems, onChange }: ParentProps): ReactElement {
  const text = useText();
  const parents = useParents(system).value?.filter(({ ref }) => !ref.startsWith(`${self}@`)) ?? [];
  return (
    <Field label={text.label} help={text.help} problems={problems}>
      {(wiring) => (
        <select {...wiring} value={value ?? ''} onChange={({ target }) => onChange(target.value || undefined)}>
          <option value="">{text.base}</option>
          {value !== undefined && !parents.some(({ ref }) => ref === value) && <option>{value}</option>}
          {parents.map(({ ref, title }) => (
            <option key={ref} value={ref}>{`${title} (${ref})`}</option>
          ))}
        </select>
      )}
    </Field>
  );
}
