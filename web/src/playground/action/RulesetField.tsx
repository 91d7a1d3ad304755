import { useState, type ReactElement } from 'react';
import { Field } from '../../forms';
import { texts } from '../../shell/text';
import { BASE } from '../scene/scene';
import { useRulesetTitle, type Rulesets } from './rulesets';

const useText = texts({
  en: {
    none: 'Nothing',
    other: 'Another, by name…',
    name: (label: string) => `${label}: name`,
    help: 'As in club/name, or club/name@3. For a private club, enter its key in the club editor first.',
  },
  ru: {
    none: 'Не сравнивать',
    other: 'Другие, по имени…',
    name: (label) => `${label}: имя`,
    help: 'Например, club/name или club/name@3. Ключ закрытого клуба сначала введите в редакторе клуба.',
  },
});

/** No ruleset's name has a space in it. */
const OTHER = ' ';

interface RulesetFieldProps {
  readonly label: string;
  readonly rulesets: Rulesets;
  readonly value: string | undefined;
  readonly optional?: boolean;
  readonly onChange: (ref: string | undefined) => void;
}

export function RulesetField({ label, rulesets, value, optional, onChange }: RulesetFieldProps): ReactElement {
  const text = useText();
  const titleOf = useRulesetTitle(rulesets);
  const { offered } = rulesets;
  const [typed, setTyped] = useState<string>();
  const listed = value === undefined || value === BASE || offered.some(({ ref }) => ref === value);
  const naming = typed !== undefined || !listed;
  // A name is taken when it is finished, since each half of one would be refused.
  const finish = (): void => {
    if (!typed?.trim()) return;
    onChange(typed.trim());
    setTyped(undefined);
  };
  const choose = (ref: string): void => {
    setTyped(ref === OTHER ? '' : undefined);
    if (ref !== OTHER) onChange(ref || undefined);
  };
  return (
    <div className="stack">
      <Field label={label}>
        {(wiring) => (
          <select {...wiring} value={naming ? OTHER : (value ?? '')} onChange={({ target }) => choose(target.value)}>
            {optional && <option value="">{text.none}</option>}
            <option value={BASE}>{titleOf(BASE)}</option>
            {[...new Set(offered.map(({ clubName }) => clubName))].map((club) => (
              <optgroup key={club} label={club}>
                {offered
                  .filter(({ clubName }) => clubName === club)
                  .map(({ ref, title }) => (
                    <option key={ref} value={ref}>
                      {title}
                    </option>
                  ))}
              </optgroup>
            ))}
            <option value={OTHER}>{text.other}</option>
          </select>
        )}
      </Field>
      {naming && (
        <Field label={text.name(label)} bare help={text.help}>
          {(wiring) => (
            <input
              {...wiring}
              autoCapitalize="none"
              spellCheck={false}
              value={typed ?? value}
              onChange={({ target }) => setTyped(target.value)}
              onBlur={finish}
              onKeyDown={({ key }) => {
                if (key === 'Enter') finish();
              }}
            />
          )}
        </Field>
      )}
    </div>
  );
}
