import { useState, type ReactElement } from 'react';
import type { Page } from '../../../../src/platform/pages';
import type { PublishedVersion, VersionSummary } from '../../../../src/rulesets/version.dto';
import { useFocusAfter } from '../../forms/use-focus-after';
import { api } from '../../shell/api';
import { texts, useLocale } from '../../shell/text';
import { useLoad } from '../../shell/use-load';
import { Await, Time } from '../parts';
import { useSession } from '../session';
import { Trouble } from '../Trouble';
import { useTask } from '../use-task';
import { Comparison, useFieldNames } from './Comparison';
import { wordsIn } from './document';
import { RuleSummary } from './RuleSummary';
import type { Editing, Version } from './use-editing';
import { useVersionName, VersionField } from './VersionField';

const useText = texts({
  en: {
    title: 'Versions',
    about: 'A version never changes. Rolling back publishes a copy of an earlier one, so nothing is lost.',
    latest: 'Latest',
    copy: (version: number) => `A copy of version ${version}`,
    read: 'Read',
    sheet: 'Sheet',
    rollBack: 'Roll back to this',
    sure: (from: number, to: number) => `Publish a copy of version ${from} as version ${to}?`,
    rolledBack: (from: number, to: number) => `Version ${to} is published. It is a copy of version ${from}.`,
    older: 'Show older versions',
    empty: 'It has no house rules of its own.',
    compare: 'Compare',
    from: 'From',
    to: 'To',
    base: 'The base rules',
  },
  ru: {
    title: 'Версии',
    about: 'Версия никогда не меняется. Откат публикует копию одной из прежних, так что ничего не пропадает.',
    latest: 'Последняя',
    copy: (version) => `Копия версии ${version}`,
    read: 'Читать',
    sheet: 'Памятка',
    rollBack: 'Откатить к этой',
    sure: (from, to) => `Опубликовать копию версии ${from} как версию ${to}?`,
    rolledBack: (from, to) => `Опубликована версия ${to} — копия версии ${from}.`,
    older: 'Показать более ранние',
    empty: 'Собственных правил в ней нет.',
    compare: 'Сравнение',
    from: 'Что сравнить',
    to: 'С чем',
    base: 'Базовые правила',
  },
});

const PAGE = 10;

function Contents({ path }: { path: string }): ReactElement {
  const text = useText();
  const fields = useFieldNames();
  const locale = useLocale();
  const { key } = useSession();
  return (
    <Await loaded={useLoad((signal) => api<Version>(path, { key, signal }), [key, path])}>
      {({ document: { title, description, extends: parent, repeal = [], rules = [] } }) => (
        <div className="stack club-contents">
          <h4>{wordsIn(title, locale)}</h4>
          {description && <p className="club-prose">{wordsIn(description, locale)}</p>}
          {parent && <p className="muted">{`${fields.extends}: ${parent}`}</p>}
          {repeal.length > 0 && <p className="muted">{`${fields.repeal}: ${repeal.join(', ')}`}</p>}
          {rules.length === 0 && <p className="muted">{text.empty}</p>}
          {rules.map((rule) => (
            <RuleSummary key={rule.id} rule={rule} />
          ))}
        </div>
      )}
    </Await>
  );
}

function Compare({ path, last }: { path: string; last: number }): ReactElement {
  const text = useText();
  const [from, setFrom] = useState(last > 1 ? String(last - 1) : 'base');
  const [to, setTo] = useState(String(last));
  return (
    <section className="card stack" aria-label={text.compare}>
      <h2>{text.compare}</h2>
      <div className="row">
        <VersionField label={text.from} last={last} other={['base', text.base]} value={from} onChange={setFrom} />
        <VersionField label={text.to} last={last} value={to} onChange={setTo} />
      </div>
      <Comparison path={path} from={from} to={to} />
    </section>
  );
}

interface VersionsProps {
  readonly editing: Editing;
  readonly latest: Version;
  readonly refresh: () => void;
}

export function Versions({ editing: { path, href }, latest, refresh }: VersionsProps): ReactElement {
  const text = useText();
  const nameOf = useVersionName();
  const { key, canEdit } = useSession();
  const task = useTask();
  const [ref, focus] = useFocusAfter<HTMLElement>();
  const [pages, setPages] = useState(1);
  const [reading, setReading] = useState<number>();
  const [restored, setRestored] = useState<[from: number, to: number]>();
  const history = useLoad(
    async (signal) => {
      const items: VersionSummary[] = [];
      let cursor: string | undefined;
      do {
        const page = await api<Page<VersionSummary>>(`${path}/versions`, {
          key,
          query: { limit: PAGE, cursor },
          signal,
        });
        items.push(...page.items);
        cursor = page.nextCursor;
      } while (cursor !== undefined && items.length < pages * PAGE);
      return items;
    },
    [key, path, latest.version, pages],
  );

  async function rollBack(version: number): Promise<void> {
    if (!confirm(text.sure(version, latest.version + 1))) return;
    const call = { key, method: 'POST', query: { basedOn: latest.version } } as const;
    const made = await api<PublishedVersion>(`${path}/versions/${version}/rollback`, call).finally(refresh);
    setRestored([version, made.version]);
    focus('h2');
  }
  return (
    <>
      <section className="card stack" ref={ref}>
        <h2 tabIndex={-1}>{text.title}</h2>
        <p className="muted">{text.about}</p>
        {restored && (
          <p className="note good" role="status">
            {text.rolledBack(...restored)}
          </p>
        )}
        <Trouble problem={task.problem} />
        <Await loaded={history}>
          {(versions) => (
            <ul className="club-list">
              {versions.map(({ version, ref: name, hash, createdAt, key: by, note, restoredFrom }) => (
                <li key={version} className="stack" aria-label={nameOf(version)}>
                  <div className="row spread">
                    <div>
                      <b>{nameOf(version)}</b>{' '}
                      {version === latest.version && <span className="badge good">{text.latest}</span>}{' '}
                      {restoredFrom !== undefined && <span className="badge">{text.copy(restoredFrom)}</span>}
                      <p className="muted">
                        <code>{name}</code> · <Time at={createdAt} /> {by && `· ${by.name}`}
                      </p>
                      {note && <p className="club-prose">{note}</p>}
                    </div>
                    <div className="row">
                      {canEdit && hash !== latest.hash && (
                        <button className="small" onClick={task.on(() => rollBack(version))}>
                          {text.rollBack}
                        </button>
                      )}
                      <button
                        className="small"
                        aria-expanded={reading === version}
                        onClick={() => setReading(reading === version ? undefined : version)}
                      >
                        {text.read}
                      </button>
                      <a className="button small" href={`${href}/sheet?version=${version}`}>
                        {text.sheet}
                      </a>
                    </div>
                  </div>
                  {reading === version && <Contents path={`${path}/versions/${version}`} />}
                </li>
              ))}
            </ul>
          )}
        </Await>
        {pages * PAGE < latest.version && (
          <button className="club-start" onClick={() => setPages(pages + 1)}>
            {text.older}
          </button>
        )}
      </section>
      <Compare key={latest.version} path={path} last={latest.version} />
    </>
  );
}
