import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { ClubEditor } from '../club/ClubEditor';
import { Playground } from '../playground/Playground';
import icon from './icon.svg';
import { useRoute } from './route';
import { setLocale, texts, useLocale, type Locale } from './text';

const useText = texts({
  en: {
    playground: 'Playground',
    club: 'Club editor',
    sections: 'Sections',
    language: 'Language',
    skip: 'Skip to the content',
    unofficial: 'Umpire is unofficial. The games belong to their publishers.',
  },
  ru: {
    playground: 'Полигон',
    club: 'Редактор клуба',
    sections: 'Разделы',
    language: 'Язык',
    skip: 'Перейти к содержимому',
    unofficial: 'Umpire — неофициальный проект. Игры принадлежат их издателям.',
  },
});

const LANGUAGES: readonly (readonly [Locale, string])[] = [
  ['en', 'English'],
  ['ru', 'Русский'],
];

export function App(): ReactElement {
  const text = useText();
  const locale = useLocale();
  const inClub = useRoute().path[0] === 'club';
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    document.documentElement.lang = locale;
    document.title = `Umpire: ${inClub ? text.club : text.playground}`;
  }, [locale, inClub, text]);

  return (
    <>
      <button className="skip" onClick={() => main.current?.focus()}>
        {text.skip}
      </button>
      <header className="masthead">
        <a className="brand" href="#/">
          <img src={icon} alt="" width="26" height="26" /> Umpire
        </a>
        <nav aria-label={text.sections}>
          <a href="#/" aria-current={inClub ? undefined : 'page'}>
            {text.playground}
          </a>
          <a href="#/club" aria-current={inClub ? 'page' : undefined}>
            {text.club}
          </a>
        </nav>
        <div className="languages" role="group" aria-label={text.language}>
          {LANGUAGES.map(([id, name]) => (
            <button
              key={id}
              lang={id}
              aria-pressed={id === locale}
              onClick={() => {
                setLocale(id);
              }}
            >
              {name}
            </button>
          ))}
        </div>
      </header>
      <main ref={main} tabIndex={-1}>
        {inClub ? <ClubEditor /> : <Playground />}
      </main>
      <footer className="colophon">
        <span>{text.unofficial}</span>
        <a href="/docs">REST API</a>
        <a href="/graphiql">GraphQL</a>
      </footer>
    </>
  );
}
