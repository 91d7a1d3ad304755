import type { ReactElement } from 'react';
import { texts, useLocale } from '../shell/text';
import { useRulesets, useSystems } from './listings';
import { Await, Time } from './parts';
import { wordsIn } from './ruleset/document';
import { draftsOf } from './ruleset/drafts';
import { useSession } from './session';

const useText = texts({
  en: {
    title: 'Rulesets',
    none: 'There is none yet. A ruleset holds the house rules of a club or an event, for one game.',
    add: 'New ruleset',
    version: (version: number) => `version ${version}`,
    draft: 'Draft',
    changed: 'Unpublished changes',
  },
  ru: {
    title: 'Своды правил',
    none: 'Пока нет ни одного. Свод — это правила клуба или турнира для одной игры.',
    add: 'Новый свод',
    version: (version) => `версия ${version}`,
    draft: 'Черновик',
    changed: 'Есть неопубликованные правки',
  },
});

export function Rulesets(): ReactElement {
  const text = useText();
  const locale = useLocale();
  const { me, canEdit } = useSession();
  const systems = useSystems().value;
  const drafts = new Map(canEdit ? draftsOf(me.club.slug) : []);
  const gameOf = (system: string): string => systems?.find(({ id }) => id === system)?.title ?? '';
  return (
    <section className="card stack">
      <div className="row spread">
        <h2>{text.title}</h2>
        {canEdit && (
          <a className="button primary" href="#/club/new">
            {text.add}
          </a>
        )}
      </div>
      <Await loaded={useRulesets()}>
        {(published) => {
          const unpublished = [...drafts].filter(([name]) => !published.some((one) => one.name === name));
          if (published.length + unpublished.length === 0) return <p className="muted">{text.none}</p>;
          return (
            <ul className="club-list">
              {unpublished.map(([name, { document }]) => (
                <li key={name}>
                  <a href={`#/club/rulesets/${name}`}>{wordsIn(document.title, locale) || name}</a>{' '}
                  <span className="badge warn">{text.draft}</span>
                  <p className="muted">{gameOf(document.system)}</p>
                </li>
              ))}
              {published.map(({ name, title, system, version, createdAt }) => (
                <li key={name}>
                  <a href={`#/club/rulesets/${name}`}>{title}</a>{' '}
                  {drafts.has(name) && <span className="badge warn">{text.changed}</span>}
                  <p className="muted">
                    {gameOf(system)} · {text.version(version)} · <Time at={createdAt} />
                  </p>
                </li>
              ))}
            </ul>
          );
        }}
      </Await>
    </section>
  );
}
