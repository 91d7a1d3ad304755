import { useState, type ReactElement } from 'react';
import type { CreatedKey, KeyInfo } from '../../../src/clubs/club.dto';
import { useFocusAfter } from '../forms/use-focus-after';
import { api } from '../shell/api';
import { clubKey } from '../shell/key';
import { texts } from '../shell/text';
import { useLoad } from '../shell/use-load';
import { NewSecret } from './NewSecret';
import { Await, LineField, Time } from './parts';
import { ROLES, useRoles, type Role } from './roles';
import { useSession } from './session';
import { Trouble } from './Trouble';
import { useTask } from './use-task';

const useText = texts({
  en: {
    title: 'Keys',
    about: 'Keep your own key to yourself, and make one for each person or app. Then you can take any one back.',
    yours: 'You are using it',
    revoked: 'Revoked',
    revoke: 'Revoke',
    sure: (name: string) => `Revoke the key “${name}”? It stops working at once, and cannot be brought back.`,
    sureOwn: 'Revoke the key that you are using? You will need another to open the club.',
    add: 'New key',
    name: 'Who or what it is for',
    required: 'Fill this in.',
    role: 'What it may do',
    submit: 'Make the key',
    made: (name: string) => `The key for “${name}”`,
  },
  ru: {
    title: 'Ключи',
    about:
      'Свой ключ не передавайте: создайте по ключу на каждого человека или приложение, и любой можно будет отозвать.',
    yours: 'Вы вошли с ним',
    revoked: 'Отозван',
    revoke: 'Отозвать',
    sure: (name) => `Отозвать ключ «${name}»? Он сразу перестанет работать, и вернуть его будет нельзя.`,
    sureOwn: 'Отозвать ключ, с которым вы вошли? Для входа в клуб понадобится другой.',
    add: 'Новый ключ',
    name: 'Для кого или для чего',
    required: 'Заполните это поле.',
    role: 'Что он позволяет',
    submit: 'Создать ключ',
    made: (name) => `Ключ для «${name}»`,
  },
});

function NewKey({ onMade }: { onMade: (made: CreatedKey) => void }): ReactElement {
  const text = useText();
  const roles = useRoles();
  const { key, path } = useSession();
  const task = useTask();
  const [name, setName] = useState('');
  const [role, setRole] = useState<Role>('APP');
  const [tried, setTried] = useState(false);
  const make = task.on(async () => {
    setTried(name.trim() === '');
    if (name.trim() === '') return;
    onMade(await api<CreatedKey>(`${path}/keys`, { key, body: { name: name.trim(), role } }));
  });
  return (
    <form className="card stack" aria-label={text.add} onSubmit={make}>
      <h2>{text.add}</h2>
      <LineField
        label={text.name}
        value={name}
        maxLength={200}
        problem={tried && name.trim() === '' && text.required}
        onChange={setName}
      />
      <fieldset className="form-group">
        <legend>{text.role}</legend>
        {ROLES.map((option) => (
          <label key={option} className="club-option">
            <input type="radio" name="role" checked={role === option} onChange={() => setRole(option)} />
            <span>
              <b>{roles[option].title}</b> <span className="muted">{roles[option].may}</span>
            </span>
          </label>
        ))}
      </fieldset>
      <Trouble problem={task.problem} />
      <button className="primary club-start">{text.submit}</button>
    </form>
  );
}

export function Keys(): ReactElement {
  const text = useText();
  const roles = useRoles();
  const { key, me, path } = useSession();
  const keys = useLoad((signal) => api<KeyInfo[]>(`${path}/keys`, { key, signal }), [key, path]);
  const task = useTask();
  const [made, setMade] = useState<CreatedKey>();
  const [ref, focus] = useFocusAfter<HTMLElement>();

  async function revoke({ id, name }: KeyInfo): Promise<void> {
    if (!confirm(id === me.id ? text.sureOwn : text.sure(name))) return;
    await api(`${path}/keys/${id}`, { key, method: 'DELETE' });
    if (id === me.id) clubKey.set(undefined);
    focus('h2');
    keys.reload();
  }
  return (
    <>
      <section className="card stack" ref={ref}>
        <h2 tabIndex={-1}>{text.title}</h2>
        <p className="muted">{text.about}</p>
        <Trouble problem={task.problem} />
        <Await loaded={keys}>
          {(all) => (
            <ul className="club-list" aria-label={text.title}>
              {all.map((one) => (
                <li key={one.id} className="row spread">
                  <div>
                    <b>{one.name}</b> {one.id === me.id && <span className="badge good">{text.yours}</span>}
                    <p className="muted">
                      {roles[one.role].title} · <Time at={one.createdAt} />
                    </p>
                  </div>
                  {one.revokedAt ? (
                    <span className="badge">{text.revoked}</span>
                  ) : (
                    <button
                      className="danger small"
                      aria-label={`${text.revoke}: ${one.name}`}
                      onClick={task.on(() => revoke(one))}
                    >
                      {text.revoke}
                    </button>
                  )}
                </li>
              ))}
            </ul>
          )}
        </Await>
      </section>
      {made ? (
        <NewSecret
          title={text.made(made.name)}
          secret={made.key}
          onDone={() => {
            setMade(undefined);
            focus('h2');
          }}
        />
      ) : (
        <NewKey
          onMade={(created) => {
            setMade(created);
            keys.reload();
          }}
        />
      )}
    </>
  );
}
