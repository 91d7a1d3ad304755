import { useState, type ReactElement } from 'react';
import { api, send } from '../shell/api';
import { texts } from '../shell/text';
import { download } from './download';
import { LineField } from './parts';
import { useSession } from './session';
import { Trouble } from './Trouble';
import { useTask } from './use-task';

const useText = texts({
  en: {
    title: 'Name and visibility',
    name: 'Club’s name',
    required: 'Fill this in.',
    who: 'Who can read the rules',
    PRIVATE: ['Private', 'Only those who have one of the club’s keys.'],
    PUBLIC: [
      'Public',
      'Anyone can read and use every version, with its note. Keys and recorded rulings stay private. If you go private again, other clubs keep what they have built on.',
    ],
    save: 'Save',
    saved: 'Saved.',
    copy: 'A copy of the club',
    copyAbout:
      'One file, with every published version and recorded ruling. The operator of any Umpire server can import it.',
    export: 'Save a copy',
  },
  ru: {
    title: 'Название и доступ',
    name: 'Название клуба',
    required: 'Заполните это поле.',
    who: 'Кто может читать правила',
    PRIVATE: ['Закрытый', 'Только те, у кого есть ключ клуба.'],
    PUBLIC: [
      'Открытый',
      'Любой может читать и использовать все версии с их примечаниями. Ключи и записанные решения остаются закрытыми. Если снова закрыть клуб, у других клубов останется то, что они взяли за основу.',
    ],
    save: 'Сохранить',
    saved: 'Сохранено.',
    copy: 'Копия клуба',
    copyAbout:
      'Один файл со всеми опубликованными версиями и записанными решениями. Его загрузит оператор любого сервера Umpire.',
    export: 'Сохранить копию',
  },
});

export function ClubSettings(): ReactElement {
  const text = useText();
  const { key, me, path, refresh } = useSession();
  const [saving, exporting] = [useTask(), useTask()];
  const [name, setName] = useState(me.club.name);
  const [visibility, setVisibility] = useState(me.club.visibility);
  const [saved, setSaved] = useState(false);
  const blank = name.trim() === '';

  const save = saving.on(async () => {
    if (blank) return;
    await api(path, { key, method: 'PATCH', body: { name: name.trim(), visibility } });
    setSaved(true);
    refresh();
  });
  const exportClub = exporting.on(async () =>
    download(`${me.club.slug}.json`, await (await send(`${path}/export`, { key })).blob()),
  );
  return (
    <>
      <form className="card stack" aria-label={text.title} onSubmit={save} onChange={() => setSaved(false)}>
        <h2>{text.title}</h2>
        <LineField label={text.name} value={name} maxLength={200} problem={blank && text.required} onChange={setName} />
        <fieldset className="form-group">
          <legend>{text.who}</legend>
          {(['PRIVATE', 'PUBLIC'] as const).map((option) => (
            <label key={option} className="club-option">
              <input
                type="radio"
                name="visibility"
                checked={visibility === option}
                onChange={() => setVisibility(option)}
              />
              <span>
                <b>{text[option][0]}</b> <span className="muted">{text[option][1]}</span>
              </span>
            </label>
          ))}
        </fieldset>
        <Trouble problem={saving.problem} />
        <div className="row">
          <button className="primary">{text.save}</button>
          <span role="status">{saved && text.saved}</span>
        </div>
      </form>
      <section className="card stack">
        <h2>{text.copy}</h2>
        <p className="muted">{text.copyAbout}</p>
        <Trouble problem={exporting.problem} />
        <button className="club-start" onClick={exportClub}>
          {text.export}
        </button>
      </section>
    </>
  );
}
