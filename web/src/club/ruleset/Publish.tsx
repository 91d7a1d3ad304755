import { useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import type { PublishedVersion } from '../../../../src/rulesets/version.dto';
import { api } from '../../shell/api';
import { texts } from '../../shell/text';
import { Copyable } from '../Copyable';
import { Await, Heading, LineField } from '../parts';
import { useSession } from '../session';
import { Trouble } from '../Trouble';
import { useTask } from '../use-task';
import { bothWords, DifferenceTable, useFieldNames, type Difference } from './Comparison';
import { alike } from './document';
import { Preview } from './Preview';
import { changesBetween, RuleChanges } from './RuleSummary';
import type { Editing, Version } from './use-editing';

const useText = texts({
  en: {
    changes: 'What you changed',
    order: 'Only the order of the rules.',
    nothing: 'There are no unpublished changes.',
    faulty: 'The rules have problems. Mend them first.',
    back: 'Back to the rules',
    title: 'Publish',
    about: 'Apps that ask for the latest rules get the new version at once. Earlier versions stay as they are.',
    note: 'Note (optional)',
    noteHelp: 'Why this version was made. Whoever can read the rules can read it.',
    publish: (version: number) => `Publish version ${version}`,
    published: (version: number) => `Version ${version} is published`,
    ref: 'Its name, for your players’ apps',
    sheet: 'Print the sheet',
    try: 'Try it in the playground',
  },
  ru: {
    changes: 'Что вы изменили',
    order: 'Только порядок правил.',
    nothing: 'Неопубликованных правок нет.',
    faulty: 'В правилах есть ошибки. Сначала исправьте их.',
    back: 'Вернуться к правилам',
    title: 'Публикация',
    about: 'Приложения, которым нужны последние правила, сразу получат новую версию. Прежние версии не изменятся.',
    note: 'Примечание (необязательно)',
    noteHelp: 'Зачем понадобилась эта версия. Его увидит любой, кому доступны правила.',
    publish: (version) => `Опубликовать версию ${version}`,
    published: (version) => `Версия ${version} опубликована`,
    ref: 'Её имя для приложений игроков',
    sheet: 'Распечатать памятку',
    try: 'Опробовать на полигоне',
  },
});

function DraftChanges({ editing: { document, latest } }: { editing: Editing }): ReactElement {
  const text = useText();
  const names = useFieldNames();
  const before = latest?.document;
  const rules = changesBetween(before?.rules, document.rules);
  const fields = [
    ...(['title', 'description', 'extends'] as const).map((field): Difference => [
      names[field],
      bothWords(before?.[field]),
      bothWords(document[field]),
    ]),
    [names.repeal, before?.repeal?.join(', '), document.repeal?.join(', ')] as const,
  ].filter(([, was, now]) => !alike(was, now));
  return (
    <section className="card stack" aria-label={text.changes}>
      <Heading>{text.changes}</Heading>
      {(before || rules.length === 0) && <DifferenceTable rows={fields} />}
      {rules.length > 0 && <RuleChanges changes={rules} />}
      {rules.length + fields.length === 0 && <p>{text.order}</p>}
    </section>
  );
}

interface PublishProps {
  readonly editing: Editing;
  readonly refresh: () => void;
  readonly onPublished: (version: Version) => void;
}

export function Publish({ editing, refresh, onPublished }: PublishProps): ReactElement {
  const text = useText();
  const { key } = useSession();
  const task = useTask();
  const [published, setPublished] = useState<PublishedVersion>();
  const { path, href, document, basedOn, note = '', check, latest } = editing;

  const publish = task.on(async () => {
    const query = { basedOn, note: note.trim() || undefined };
    const made = await api<PublishedVersion>(`${path}/versions`, { key, query, body: document }).finally(refresh);
    // At once, or the page would for a moment have neither a draft nor the version.
    flushSync(() => {
      setPublished(made);
      onPublished({ ...made, document });
      editing.replace(undefined);
    });
  });
  const back = (
    <a className="button club-start" href={`${href}/rules`}>
      {text.back}
    </a>
  );

  if (published && !editing.changed)
    return (
      <section className="card stack club-done">
        <Heading>{text.published(published.version)}</Heading>
        <Copyable label={text.ref} value={published.ref}>
          <a className="button primary" href={`${href}/sheet`}>
            {text.sheet}
          </a>
          <a className="button" href={`#/?game=${document.system}&ruleset=${published.ref}`}>
            {text.try}
          </a>
        </Copyable>
      </section>
    );
  if (!editing.changed)
    return (
      <section className="card stack">
        <p>{text.nothing}</p>
        {back}
      </section>
    );
  if (editing.stale) return <></>;
  // A check of an earlier draft says nothing of this one.
  const verdict = check.value && alike(check.value.of, document) ? check.value : undefined;
  return (
    <Await loaded={{ ...check, value: verdict }}>
      {({ valid }) =>
        valid ? (
          <>
            <DraftChanges editing={editing} />
            <Preview path={path} document={document} />
            <section className="card stack">
              <h2>{text.title}</h2>
              <p className="muted">{text.about}</p>
              <LineField
                label={text.note}
                help={text.noteHelp}
                maxLength={500}
                value={note}
                onChange={editing.setNote}
              />
            </section>
            <div className="stack club-bar">
              {task.problem?.code !== 'STALE_VERSION' && <Trouble problem={task.problem} />}
              <button className="primary club-end" aria-disabled={task.busy} onClick={publish}>
                {text.publish((latest?.version ?? 0) + 1)}
              </button>
            </div>
          </>
        ) : (
          <section className="card stack">
            <p className="note bad">{text.faulty}</p>
            {back}
          </section>
        )
      }
    </Await>
  );
}
