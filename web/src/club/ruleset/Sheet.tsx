import { createElement, useState, type ReactElement } from 'react';
import { send } from '../../shell/api';
import { useRoute } from '../../shell/route';
import { texts, useLocale } from '../../shell/text';
import { useLoad } from '../../shell/use-load';
import { Copyable } from '../Copyable';
import { download } from '../download';
import { Await } from '../parts';
import { useSession } from '../session';
import { Trouble } from '../Trouble';
import { useTask } from '../use-task';
import type { Editing, Version } from './use-editing';
import { VersionField } from './VersionField';

const useText = texts({
  en: {
    title: 'Sheet for the players',
    version: 'Version',
    since: 'Add what changed since',
    none: 'Do not add',
    print: 'Print',
    html: 'Save as a web page',
    markdown: 'Save for a forum (Markdown)',
    link: 'Anyone can open it at this address',
    unpublished: 'Your unpublished changes are not on it.',
  },
  ru: {
    title: 'Памятка для игроков',
    version: 'Версия',
    since: 'Добавить изменения после',
    none: 'Не добавлять',
    print: 'Печать',
    html: 'Сохранить как страницу',
    markdown: 'Сохранить для форума (Markdown)',
    link: 'По этому адресу её откроет любой',
    unpublished: 'Неопубликованных правок в ней нет.',
  },
});

/** The server's sheet, drawn again from its text alone. Its own style sheet would break the page's security policy. */
function blocksOf(html: string): ReactElement[] {
  const { body } = new DOMParser().parseFromString(html.replace(/<style>[^<]*<\/style>/, ''), 'text/html');
  return [...body.children].map(({ localName, textContent, children }, key) =>
    localName === 'ul' ? (
      <ul key={key}>
        {[...children].map((item, index) => (
          <li key={index}>{item.textContent}</li>
        ))}
      </ul>
    ) : (
      createElement(/^h\d$/.test(localName) ? localName : 'p', { key }, textContent)
    ),
  );
}

export function Sheet({ editing, latest }: { editing: Editing; latest: Version }): ReactElement {
  const text = useText();
  const locale = useLocale();
  const { key, me } = useSession();
  const task = useTask();
  const asked = Number(useRoute().query.get('version'));
  const version = Number.isInteger(asked) && asked >= 1 && asked <= latest.version ? asked : latest.version;
  const [chosen, setSince] = useState('');
  const since = Number(chosen) < version ? chosen : '';
  const path = `${editing.path}/versions/${version}/sheet`;
  const query = { locale, ...(since && { since }) };
  const sheet = useLoad(
    async (signal) => (await send(path, { key, query, signal })).text(),
    [key, path, locale, since],
  );

  const save = (format: string, extension: string): ReturnType<typeof task.on> =>
    task.on(async () => {
      const response = await send(path, { key, query: { ...query, format } });
      download(`${editing.name}-${version}.${extension}`, await response.blob());
    });
  return (
    <>
      <section className="card stack club-screen-only">
        <h2>{text.title}</h2>
        {editing.changed && <p className="note warn">{text.unpublished}</p>}
        <div className="row">
          <VersionField
            label={text.version}
            last={latest.version}
            value={String(version)}
            onChange={(picked) => location.replace(`${editing.href}/sheet?version=${picked}`)}
          />
          {version > 1 && (
            <VersionField
              label={text.since}
              last={version - 1}
              other={['', text.none]}
              value={since}
              onChange={setSince}
            />
          )}
        </div>
        <div className="row">
          <button className="primary" disabled={sheet.loading || sheet.value === undefined} onClick={() => print()}>
            {text.print}
          </button>
          <button onClick={save('HTML', 'html')}>{text.html}</button>
          <button onClick={save('MARKDOWN', 'md')}>{text.markdown}</button>
        </div>
        <Trouble problem={task.problem} />
        {me.club.visibility === 'PUBLIC' && (
          <Copyable label={text.link} value={`${location.origin}${path}?${new URLSearchParams(query).toString()}`} />
        )}
      </section>
      <Await loaded={sheet}>
        {(html) => (
          <article className="card club-sheet" aria-busy={sheet.loading}>
            {blocksOf(html)}
          </article>
        )}
      </Await>
    </>
  );
}
