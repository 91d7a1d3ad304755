import type { ReactElement } from 'react';
import { api } from '../../shell/api';
import { texts, useLocale } from '../../shell/text';
import { useLoad } from '../../shell/use-load';
import { Await } from '../parts';
import { useSession } from '../session';
import { combine } from './combine';
import { Comparison, useFieldNames } from './Comparison';
import { wordsIn } from './document';
import type { Editing, Version } from './use-editing';

const useText = texts({
  en: {
    title: (version: number) => `Version ${version} was published while you were editing`,
    about: 'Bring its changes into your draft before you publish, so that you do not undo them.',
    see: 'What it changed',
    clashes: 'You both changed these. Your wording is kept, and so is a rule that only one of you removed:',
    combine: 'Bring them into my draft',
    discard: 'Discard my draft',
    sure: 'Discard your unpublished changes? They cannot be brought back.',
  },
  ru: {
    title: (version) => `Пока вы правили, была опубликована версия ${version}`,
    about: 'Перед публикацией перенесите её изменения в свой черновик, иначе вы их отмените.',
    see: 'Что в ней изменилось',
    clashes: 'Это изменили вы оба. Останется ваша редакция, а правило, удалённое лишь одним из вас, сохранится:',
    combine: 'Перенести в мой черновик',
    discard: 'Удалить мой черновик',
    sure: 'Удалить неопубликованные правки? Вернуть их будет нельзя.',
  },
});

/** What to do with a draft that was started from a version which is no longer the latest. */
export function Stale({ editing, latest }: { editing: Editing; latest: Version }): ReactElement {
  const text = useText();
  const fields = useFieldNames();
  const locale = useLocale();
  const { key } = useSession();
  const { path, basedOn, document, note, replace } = editing;
  const base = useLoad(
    async (signal) =>
      basedOn === 0 ? {} : (await api<Version>(`${path}/versions/${basedOn}`, { key, signal })).document,
    [key, path, basedOn],
  );
  return (
    <section className="card stack club-notice" role="alert">
      <h2>{text.title(latest.version)}</h2>
      <p>{text.about}</p>
      {latest.document.system === document.system && (
        <details>
          <summary>{text.see}</summary>
          <Comparison path={path} from={basedOn === 0 ? 'base' : String(basedOn)} to={String(latest.version)} />
        </details>
      )}
      <div className="stack">
        <Await loaded={base}>
          {(original) => {
            const combined = combine(original, document, latest.document);
            return (
              <>
                {combined.clashes.length > 0 && (
                  <div>
                    {text.clashes}
                    <ul className="club-lines">
                      {combined.clashes.map((clash, index) => (
                        <li key={index}>{typeof clash === 'string' ? fields[clash] : wordsIn(clash.title, locale)}</li>
                      ))}
                    </ul>
                  </div>
                )}
                <button
                  className="primary club-start"
                  disabled={latest.document.system !== document.system}
                  onClick={() => replace({ basedOn: latest.version, document: combined.document, note })}
                >
                  {text.combine}
                </button>
              </>
            );
          }}
        </Await>
        <button
          className="danger small club-start"
          onClick={() => {
            if (confirm(text.sure)) replace(undefined);
          }}
        >
          {text.discard}
        </button>
      </div>
    </section>
  );
}
