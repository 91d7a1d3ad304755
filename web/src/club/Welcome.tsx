import { useState, type ReactElement } from 'react';
import type { CreatedClub } from '../../../src/clubs/club.dto';
import { api, type Problem } from '../shell/api';
import { clubKey } from '../shell/key';
import { texts } from '../shell/text';
import { LineField, VERBATIM } from './parts';
import { unsavedKey } from './session';
import { isSlug, slugOf } from './slug';
import { Trouble } from './Trouble';
import { useTask } from './use-task';

const useText = texts({
  en: {
    title: 'Club editor',
    about: 'Write down your club’s house rules once. Print them for the players, and let their apps referee by them.',
    create: 'Create a club',
    name: 'Club’s name',
    slug: 'Short name',
    slugHelp: 'Apps know the club by it, and it cannot be changed later.',
    required: 'Fill this in.',
    notSlug: 'Use small Latin letters and digits, joined by hyphens, as in night-watch.',
    taken: 'This short name is taken. Choose another.',
    token: 'Operator’s token',
    tokenHelp: 'Only its operator creates clubs on this server. Ask them to do this step, and to give you the key.',
    badToken: 'This is not the operator’s token.',
    submit: 'Create the club',
    enter: 'Open your club',
    key: 'Club key',
    keyHelp: 'It starts with `umpire_`. This tab keeps it until you close it.',
    open: 'Open',
  },
  ru: {
    title: 'Редактор клуба',
    about: 'Запишите клубные правила один раз: их можно распечатать для игроков, а приложения будут по ним судить.',
    create: 'Новый клуб',
    name: 'Название клуба',
    slug: 'Короткое имя',
    slugHelp: 'По нему клуб находят приложения. Изменить его потом нельзя.',
    required: 'Заполните это поле.',
    notSlug: 'Нужны строчные латинские буквы и цифры через дефис, например night-watch.',
    taken: 'Это короткое имя занято. Выберите другое.',
    token: 'Токен оператора',
    tokenHelp: 'На этом сервере клубы создаёт только оператор. Попросите его выполнить этот шаг и передать вам ключ.',
    badToken: 'Это не токен оператора.',
    submit: 'Создать клуб',
    enter: 'Вход в клуб',
    key: 'Ключ клуба',
    keyHelp: 'Он начинается с `umpire_`. Вкладка помнит его, пока вы её не закроете.',
    open: 'Войти',
  },
});

function CreateClub(): ReactElement {
  const text = useText();
  const task = useTask();
  const [name, setName] = useState('');
  const [typedSlug, setSlug] = useState<string>();
  const [token, setToken] = useState<string>();
  const [tried, setTried] = useState<string>();
  const slug = typedSlug ?? slugOf(name);
  const code = task.problem?.code ?? '';
  const wantsToken = ['KEY_REQUIRED', 'KEY_INVALID', 'FORBIDDEN'].includes(code);

  const create = task.on(async () => {
    setTried(slug);
    if (name.trim() === '' || !isSlug(slug)) return;
    const { key } = await api<CreatedClub>('/v1/clubs', { body: { slug, name: name.trim() }, key: token?.trim() });
    unsavedKey.set(key);
    clubKey.set(key);
    location.hash = '#/club';
  });
  return (
    <form className="card stack" aria-label={text.create} onSubmit={create}>
      <h2>{text.create}</h2>
      <LineField
        label={text.name}
        value={name}
        maxLength={200}
        problem={tried !== undefined && name.trim() === '' && text.required}
        onChange={setName}
      />
      <LineField
        {...VERBATIM}
        label={text.slug}
        help={text.slugHelp}
        value={slug}
        problem={
          tried !== undefined && (isSlug(slug) ? code === 'SLUG_TAKEN' && tried === slug && text.taken : text.notSlug)
        }
        onChange={setSlug}
      />
      {(wantsToken || token !== undefined) && (
        <LineField
          autoFocus
          type="password"
          label={text.token}
          help={text.tokenHelp}
          value={token ?? ''}
          problem={wantsToken && code !== 'KEY_REQUIRED' && text.badToken}
          onChange={setToken}
        />
      )}
      {!wantsToken && code !== 'SLUG_TAKEN' && <Trouble problem={task.problem} />}
      <button className="primary">{text.submit}</button>
    </form>
  );
}

/** `refusal` is why the key that this tab had no longer serves. */
function EnterKey({ refusal }: { refusal: Problem | undefined }): ReactElement {
  const text = useText();
  const task = useTask();
  const [typed, setTyped] = useState('');
  const [tried, setTried] = useState(false);
  const key = typed.trim();
  const open = task.on(async () => {
    setTried(true);
    if (key === '') return;
    await api('/v1/key', { key });
    clubKey.set(key);
  });
  return (
    <form className="card stack" aria-label={text.enter} onSubmit={open}>
      <h2>{text.enter}</h2>
      <LineField
        type="password"
        autoComplete="current-password"
        label={text.key}
        help={text.keyHelp}
        value={typed}
        problem={tried && key === '' && text.required}
        onChange={setTyped}
      />
      <Trouble problem={tried ? task.problem : refusal} />
      <button className="primary">{text.open}</button>
    </form>
  );
}

export function Welcome({ refusal }: { refusal?: Problem }): ReactElement {
  const text = useText();
  return (
    <>
      <h1>{text.title}</h1>
      <p>{text.about}</p>
      <div className="columns club-welcome">
        <EnterKey refusal={refusal} />
        <CreateClub />
      </div>
    </>
  );
}
