import { useState, type ReactElement } from 'react';
import type { Example } from '../../../../src/discovery/examples';
import type { Preview as Found, PreviewedRuling } from '../../../../src/rulings/log/log.dto';
import { useTerms } from '../../forms';
import { api, type Call } from '../../shell/api';
import { texts, useLocale } from '../../shell/text';
import { useLoad } from '../../shell/use-load';
import { Await } from '../parts';
import { useSession } from '../session';
import { Trouble } from '../Trouble';
import { useTask } from '../use-task';
import { useBook } from './book';
import type { RulesetDocument } from './document';
import { OddsChange } from './OddsChange';

const useText = texts({
  en: {
    title: 'Preview',
    about: 'Umpire tries the draft on its own examples, and on the rulings that your club’s apps have recorded.',
    examples: (changed: number, run: number) => `Examples that go differently: ${changed} of ${run}`,
    recorded: (changed: number, run: number) => `Recorded rulings that go differently: ${changed} of ${run}`,
    unseen: 'A rule can still matter in a situation that none of these covers.',
    working: 'Working out the odds…',
    record: 'Recorded ruling',
    result: 'Another result',
    way: 'Same result with these dice',
    NEEDS_DICE: 'Needs dice that nobody threw',
    NEEDS_DECISION: 'Needs a choice that nobody made',
    refused: 'No longer allowed',
    before: 'Before',
    after: 'With your draft',
    ended: 'The ruling ends here.',
    more: 'Show more',
    older: 'Try older rulings too',
  },
  ru: {
    title: 'Предпросмотр',
    about: 'Umpire пробует черновик на своих примерах и на решениях, которые записали приложения клуба.',
    examples: (changed, run) => `Примеров с отличиями: ${changed} из ${run}`,
    recorded: (changed, run) => `Записанных решений с отличиями: ${changed} из ${run}`,
    unseen: 'Правило может сказаться и в ситуации, которой среди них нет.',
    working: 'Считаем шансы…',
    record: 'Записанное решение',
    result: 'Другой исход',
    way: 'С этими кубиками исход тот же',
    NEEDS_DICE: 'Нужны кубики, которых не бросали',
    NEEDS_DECISION: 'Нужен выбор, которого не делали',
    refused: 'Больше не разрешено',
    before: 'Было',
    after: 'С вашим черновиком',
    ended: 'На этом решение заканчивается.',
    more: 'Показать ещё',
    older: 'Проверить и более ранние решения',
  },
});

const SHOWN_AT_ONCE = 10;
const ODDS_UNFOLDED = 2;

function Change({
  change,
  title,
  withOdds,
}: {
  change: PreviewedRuling;
  title: string;
  withOdds: boolean;
}): ReactElement {
  const text = useText();
  const { verdict, difference, pending, refusal, odds } = change;
  const differs = refusal ? text.refused : difference?.resultChanged ? text.result : text.way;
  const after = refusal ?? difference?.after?.text ?? pending?.text;
  return (
    <li className="stack">
      <div className="row">
        <h3>{title}</h3>
        <span className={`badge ${refusal ? 'bad' : 'warn'}`}>{verdict === 'DIFFERENT' ? differs : text[verdict]}</span>
      </div>
      {(difference?.before ?? after) && (
        <div className="columns">
          {difference && (
            <div>
              <p className="club-side">{text.before}</p>
              <p>{difference.before?.text ?? text.ended}</p>
            </div>
          )}
          <div>
            <p className="club-side">{text.after}</p>
            <p>{after ?? text.ended}</p>
            {pending && pending.text !== after && <p className="muted">{pending.text}</p>}
          </div>
        </div>
      )}
      {odds && <OddsChange odds={odds} open={withOdds} />}
    </li>
  );
}

interface PagesProps {
  readonly first: Found;
  /** Whether the odds are still to come. */
  readonly working: boolean;
  readonly next: (cursor: string) => Promise<Found>;
}

function Pages({ first, working, next }: PagesProps): ReactElement {
  const text = useText();
  const { system } = useBook();
  const terms = useTerms(system);
  const task = useTask();
  const examples = useLoad(
    (signal) => api<Example[]>(`/v1/${system}/examples`, { signal }),
    [system, useLocale()],
  ).value;
  const [later, setLater] = useState<Found[]>([]);
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const pages = [first, ...later];
  const changes = pages.flatMap((page) => page.changes);
  const recorded = (count: 'run' | 'changed'): number => pages.reduce((sum, page) => sum + page.recorded[count], 0);
  const unfolded = changes.filter(({ odds }) => odds).slice(0, ODDS_UNFOLDED);
  const cursor = pages.at(-1)?.nextCursor;
  const titleOf = ({ example, action, game }: PreviewedRuling): string =>
    example === undefined
      ? [text.record, terms.title(action), game].filter(Boolean).join(' · ')
      : (examples?.find(({ id }) => id === example)?.title ?? terms.title(action));
  return (
    <>
      <div className="note">
        <p>{text.examples(first.examples.changed, first.examples.run)}</p>
        {recorded('run') > 0 && <p>{text.recorded(recorded('changed'), recorded('run'))}</p>}
        {changes.length === 0 && <p className="muted">{text.unseen}</p>}
        {changes.length > 0 && working && (
          <p className="muted" role="status">
            {text.working}
          </p>
        )}
      </div>
      {changes.length > 0 && (
        <ul className="club-list">
          {changes.slice(0, shown).map((change) => (
            <Change
              key={change.recordId ?? change.example}
              change={change}
              title={titleOf(change)}
              withOdds={unfolded.includes(change)}
            />
          ))}
        </ul>
      )}
      <Trouble problem={task.problem} />
      {changes.length > shown && (
        <button className="club-start" onClick={() => setShown(shown + SHOWN_AT_ONCE)}>
          {text.more}
        </button>
      )}
      {changes.length <= shown && cursor !== undefined && (
        <button className="club-start" onClick={task.on(async () => setLater([...later, await next(cursor)]))}>
          {text.older}
        </button>
      )}
    </>
  );
}

export function Preview({ path, document }: { path: string; document: RulesetDocument }): ReactElement {
  const text = useText();
  const locale = useLocale();
  const { key } = useSession();
  const run = (query: Call['query'], signal?: AbortSignal): Promise<Found> =>
    api<Found>(`${path}/preview`, { key, body: document, query, signal });
  // The odds take longest, so the rulings are shown without them first.
  const quick = useLoad((signal) => run({ odds: 0 }, signal), [key, path, JSON.stringify(document), locale]);
  const found = quick.loading ? undefined : quick.value;
  const full = useLoad((signal) => (found?.changes.length ? run({}, signal) : undefined), [found]);
  return (
    <section className="card stack" aria-label={text.title}>
      <h2>{text.title}</h2>
      <p className="muted">{text.about}</p>
      <Await loaded={{ ...quick, value: found }}>
        {(first) => (
          <Pages
            first={full.loading ? first : (full.value ?? first)}
            working={full.loading}
            next={(cursor) => run({ cursor, odds: 0 })}
          />
        )}
      </Await>
      <Trouble problem={full.problem} />
    </section>
  );
}
