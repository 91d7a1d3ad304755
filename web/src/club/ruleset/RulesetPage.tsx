import { useLayoutEffect, useState, type ReactElement } from 'react';
import type { RulesetSummary } from '../../../../src/rulesets/version.dto';
import { api } from '../../shell/api';
import { texts, useLocale } from '../../shell/text';
import { useLoad } from '../../shell/use-load';
import { DocumentForm } from '../edit/DocumentForm';
import { useSystems } from '../listings';
import { Await, Heading, Tabs } from '../parts';
import { useSession } from '../session';
import { BookContext, loadBook } from './book';
import { wordsIn } from './document';
import { useDraft, type Draft } from './drafts';
import { Publish } from './Publish';
import { Sheet } from './Sheet';
import { Stale } from './Stale';
import { useEditing, type Version } from './use-editing';
import { Versions } from './Versions';

const useText = texts({
  en: {
    sections: 'The ruleset',
    rules: 'Rules',
    publish: 'Publish',
    versions: 'Versions',
    sheet: 'Sheet',
    missing: 'The club has no ruleset of this name.',
    draft: 'Draft',
    changed: 'Unpublished changes',
    unsafe: 'This browser will not store your draft. Publish it, or save it as a file, before you close the page.',
  },
  ru: {
    sections: 'Свод',
    rules: 'Правила',
    publish: 'Публикация',
    versions: 'Версии',
    sheet: 'Памятка',
    missing: 'Свода с таким именем в клубе нет.',
    draft: 'Черновик',
    changed: 'Есть неопубликованные правки',
    unsafe: 'Браузер не даёт сохранить черновик. Прежде чем закрыть страницу, опубликуйте его или сохраните в файл.',
  },
});

interface PageProps {
  readonly name: string;
  readonly tab: string | undefined;
}

interface OpenProps extends PageProps {
  readonly latest: Version | undefined;
  readonly current: Draft;
  /** Reads the latest version again. */
  readonly refresh: () => void;
  readonly onPublished: (version: Version) => void;
}

function OpenRuleset({ name, tab, latest, current, refresh, onPublished }: OpenProps): ReactElement {
  const text = useText();
  const locale = useLocale();
  const { canEdit } = useSession();
  const editing = useEditing(name, latest, current);
  const { system, title } = editing.document;
  const book = useLoad((signal) => loadBook(system, signal), [system, locale]);
  const game = useSystems().value?.find(({ id }) => id === system);
  const tabs = [
    ...(canEdit ? (['rules', 'publish'] as const) : []),
    ...(latest ? (['versions', 'sheet'] as const) : []),
  ];
  const shown = tabs.find((one) => one === tab) ?? tabs[0];
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [shown]);

  return (
    <>
      <header className="club-screen-only">
        <Heading level="h1">{wordsIn(title, locale) || name}</Heading>
        <p className="muted">
          {game?.title} · <code>{latest?.ref ?? name}</code>{' '}
          {editing.changed && <span className="badge warn">{latest ? text.changed : text.draft}</span>}
        </p>
      </header>
      <Tabs
        label={text.sections}
        current={`${editing.href}/${shown ?? ''}`}
        links={tabs.map((one) => [`${editing.href}/${one}`, text[one]])}
      />
      <Await loaded={book}>
        {(loaded) => (
          <BookContext.Provider value={loaded}>
            {latest && editing.stale && shown !== 'sheet' && <Stale editing={editing} latest={latest} />}
            {shown === 'rules' && <DocumentForm editing={editing} />}
            {shown === 'publish' && <Publish editing={editing} refresh={refresh} onPublished={onPublished} />}
            {shown === 'versions' && latest && <Versions editing={editing} latest={latest} refresh={refresh} />}
            {shown === 'sheet' && latest && <Sheet editing={editing} latest={latest} />}
          </BookContext.Provider>
        )}
      </Await>
    </>
  );
}

export function RulesetPage({ name, tab }: PageProps): ReactElement {
  const text = useText();
  const { key, me, path, canEdit } = useSession();
  const { draft: stored, safe } = useDraft(me.club.slug, name);
  const draft = canEdit ? stored : undefined;
  const [own, setOwn] = useState<Version>();
  // A draft that vanishes may have been published from another tab.
  const published = useLoad(
    async (signal) => {
      const all = await api<RulesetSummary[]>(`${path}/rulesets`, { key, signal });
      const version = all.find((one) => one.name === name)?.version;
      if (version === undefined) return {};
      return { latest: await api<Version>(`${path}/rulesets/${name}/versions/${version}`, { key, signal }) };
    },
    [key, path, name, tab, draft?.basedOn],
  );
  return (
    <>
      <a className="club-back club-screen-only" href="#/club">
        <span aria-hidden>← </span>
        {me.club.name}
      </a>
      {!safe && (
        <p className="note bad" role="alert">
          {text.unsafe}
        </p>
      )}
      <Await loaded={published}>
        {({ latest: read }) => {
          const latest = own && own.version > (read?.version ?? 0) ? own : read;
          const current = draft ?? (latest && { basedOn: latest.version, document: latest.document });
          if (!current) return !published.loading && <p className="note">{text.missing}</p>;
          return (
            <OpenRuleset
              name={name}
              tab={tab}
              latest={latest}
              current={current}
              refresh={published.reload}
              onPublished={setOwn}
            />
          );
        }}
      </Await>
    </>
  );
}
