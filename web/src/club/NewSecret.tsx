import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { texts } from '../shell/text';
import { Copyable } from './Copyable';
import { download } from './download';
import { useSession } from './session';

const useText = texts({
  en: {
    once: 'It is shown only this once, and works like a password. Put it somewhere safe before you go on.',
    key: 'Key',
    save: 'Save as a file',
    done: 'I have saved it',
  },
  ru: {
    once: 'Он показывается только один раз и работает как пароль. Сохраните его, прежде чем продолжить.',
    key: 'Ключ',
    save: 'Сохранить в файл',
    done: 'Ключ сохранён',
  },
});

export function NewSecret({
  title,
  secret,
  onDone,
}: {
  title: string;
  secret: string;
  onDone: () => void;
}): ReactElement {
  const text = useText();
  const { me } = useSession();
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => ref.current?.focus(), [secret]);
  return (
    <section className="card stack club-notice" aria-label={title} ref={ref} tabIndex={-1}>
      <h2>{title}</h2>
      <p>{text.once}</p>
      <Copyable label={text.key} value={secret}>
        <button onClick={() => download(`${me.club.slug}-key.txt`, `${secret}\n`)}>{text.save}</button>
        <button className="primary" onClick={onDone}>
          {text.done}
        </button>
      </Copyable>
    </section>
  );
}
