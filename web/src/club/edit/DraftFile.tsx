import { useRef, useState, type ReactElement } from 'react';
import type { RulesetCheck } from '../../../../src/rulesets/version.dto';
import { api } from '../../shell/api';
import { texts } from '../../shell/text';
import { download } from '../download';
import type { RulesetDocument } from '../ruleset/document';
import type { Editing } from '../ruleset/use-editing';
import { useSession } from '../session';
import { Trouble } from '../Trouble';
import { useTask } from '../use-task';

const useText = texts({
  en: {
    save: 'Save as a file',
    load: 'Load from a file',
    discard: 'Discard the draft',
    sure: 'Discard your unpublished changes? They cannot be brought back.',
    replace: 'Replace your unpublished changes with the file?',
    faulty: 'The file was not loaded, and your draft is as it was.',
    otherGame: 'It is for another game.',
    line: 'Line',
  },
  ru: {
    save: 'Сохранить в файл',
    load: 'Загрузить из файла',
    discard: 'Удалить черновик',
    sure: 'Удалить неопубликованные правки? Вернуть их будет нельзя.',
    replace: 'Заменить неопубликованные правки содержимым файла?',
    faulty: 'Файл не загружен, черновик остался прежним.',
    otherGame: 'Он для другой игры.',
    line: 'Строка',
  },
});

const MOST_SHOWN = 10;

/** What can be done with the draft as a whole. */
export function DraftFile({ editing }: { editing: Editing }): ReactElement {
  const text = useText();
  const { key } = useSession();
  const task = useTask();
  const input = useRef<HTMLInputElement>(null);
  const [faults, setFaults] = useState<RulesetCheck['errors']>([]);
  const { name, path, document, latest, changed } = editing;

  async function load(): Promise<void> {
    const file = input.current?.files?.[0];
    if (!input.current || !file) return;
    const body = new Blob([await file.arrayBuffer()], { type: 'application/yaml' });
    input.current.value = '';
    const checked = await api<RulesetCheck>(`${path}/check`, { key, body });
    const loaded = checked.document as RulesetDocument | undefined;
    setFaults(
      loaded && loaded.system !== document.system ? [{ pointer: '', message: text.otherGame }] : checked.errors,
    );
    if (loaded?.system === document.system && (!changed || !document.rules || confirm(text.replace)))
      editing.edit(loaded);
  }
  function discard(): void {
    if (!confirm(text.sure)) return;
    editing.replace(undefined);
    if (!latest) location.hash = '#/club';
  }
  return (
    <div className="stack">
      <div className="row club-draft-buttons">
        <button
          className="quiet small"
          onClick={() => download(`${name}.json`, `${JSON.stringify(document, null, 2)}\n`)}
        >
          {text.save}
        </button>
        <button className="quiet small" onClick={() => input.current?.click()}>
          {text.load}
        </button>
        <input ref={input} hidden type="file" accept=".json,.yaml,.yml,.txt" onChange={task.on(load)} />
        {changed && (
          <button className="quiet small" onClick={discard}>
            {text.discard}
          </button>
        )}
      </div>
      <Trouble problem={task.problem} />
      {faults.length > 0 && (
        <div className="note bad" role="alert">
          <b>{text.faulty}</b>
          {faults.slice(0, MOST_SHOWN).map(({ line, message }, index) => (
            <p key={index}>{line === undefined ? message : `${text.line} ${line}: ${message}`}</p>
          ))}
        </div>
      )}
    </div>
  );
}
