import type { ReactElement } from 'react';
import { Field } from '../../forms';
import { texts } from '../../shell/text';

export const useVersionName = texts({
  en: (version: number | string) => `Version ${version}`,
  ru: (version) => `Версия ${version}`,
});

interface VersionFieldProps {
  readonly label: string;
  /** The highest on offer. Versions are numbered from 1, with no gaps. */
  readonly last: number;
  /** One more option, after the versions. */
  readonly other?: readonly [value: string, title: string];
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export function VersionField({ label, last, other, value, onChange }: VersionFieldProps): ReactElement {
  const nameOf = useVersionName();
  return (
    <Field label={label}>
      {(wiring) => (
        <select {...wiring} value={value} onChange={({ target }) => onChange(target.value)}>
          {Array.from({ length: last }, (_, index) => last - index).map((version) => (
            <option key={version} value={version}>
              {nameOf(version)}
            </option>
          ))}
          {other && <option value={other[0]}>{other[1]}</option>}
        </select>
      )}
    </Field>
  );
}
