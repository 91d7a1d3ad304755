import type { ReactElement } from 'react';
import { resolve } from '../../forms';
import { ValueField } from '../../forms/ValueField';
import { texts } from '../../shell/text';
import { useBook, type Setting } from '../ruleset/book';
import { useWording } from '../ruleset/wording';
import { useGround } from './ground';
import { Part, type PartProps } from './Part';

const useText = texts({
  en: { kind: 'Setting', value: 'Value', usual: (value: string) => `Without this rule: ${value}` },
  ru: { kind: 'Параметр', value: 'Значение', usual: (value) => `Без этого правила: ${value}` },
});

/** Where there is only one other value, that is the one wanted. */
export function firstValue({ schema }: Setting, usual: unknown): unknown {
  const others = (schema.type === 'boolean' ? [true, false] : (schema.enum ?? [])).filter((value) => value !== usual);
  return others.length === 1 ? others[0] : usual;
}

export function SettingPart({ id, pointer, value, onChange }: PartProps<unknown> & { id: string }): ReactElement {
  const text = useText();
  const wording = useWording();
  const setting = useBook().settings.get(id);
  const usual = useGround().setting(id);
  return (
    <Part
      kind={text.kind}
      title={wording.title('settings', id)}
      about={wording.about('settings', id)}
      pointer={pointer}
      parts={setting ? 'all' : []}
      onRemove={() => onChange(undefined)}
    >
      {setting && (
        <div className="club-setting">
          <ValueField
            bare
            required
            schema={resolve(setting.schema)}
            name={id}
            pointer={pointer}
            label={text.value}
            help={text.usual(wording.settingValue(id, usual))}
            value={value}
            // An emptied field stays, to be filled in again.
            onChange={(changed) => onChange(changed ?? '')}
          />
        </div>
      )}
    </Part>
  );
}
