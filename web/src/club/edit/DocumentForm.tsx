import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import type { EffectiveRuleset } from '../../../../src/rulesets/views/effective';
import { Problems, problemsAt, useTerms, type FieldProblem } from '../../forms';
import { FormContext } from '../../forms/context';
import { withField } from '../../forms/schema';
import { api } from '../../shell/api';
import { texts, useLocale } from '../../shell/text';
import { useLoad } from '../../shell/use-load';
import { versionPath } from '../listings';
import { useBook } from '../ruleset/book';
import { alike, valueAt, withPart, wordsIn } from '../ruleset/document';
import { explain } from '../ruleset/explain';
import type { Editing } from '../ruleset/use-editing';
import { useSession } from '../session';
import { Trouble } from '../Trouble';
import { DraftFile } from './DraftFile';
import './edit.css';
import { GroundContext, groundOf } from './ground';
import { InheritedRules } from './InheritedRules';
import { ParentField } from './ParentField';
import { RuleList } from './RuleList';
import { WordsFields } from './WordsFields';

const useText = texts({
  en: {
    about: 'About this ruleset',
    checking: 'Checking…',
    unchecked: 'Not checked: try again',
    sound: 'No problems',
    problems: (count: number) => `Problems: ${count}`,
    show: 'Show the first',
    kept: 'The draft is kept in this browser.',
    undo: 'Undo',
    next: 'Preview',
  },
  ru: {
    about: 'О своде',
    checking: 'Проверка…',
    unchecked: 'Не проверено: повторить',
    sound: 'Ошибок нет',
    problems: (count) => `Ошибок: ${count}`,
    show: 'Показать первую',
    kept: 'Черновик хранится в этом браузере.',
    undo: 'Отменить',
    next: 'Просмотр',
  },
});

const FIELDS = ['title', 'description', 'extends', 'repeal', 'rules'];

function StatusBar({
  editing,
  errors,
  onShow,
}: {
  editing: Editing;
  errors: number;
  onShow: () => void;
}): ReactElement {
  const text = useText();
  const { check, changed, undo, href } = editing;
  return (
    <div className="row spread club-bar">
      <div className="row" role="status" aria-busy={check.loading}>
        {check.problem && (
          <button className="danger small" onClick={check.reload}>
            {text.unchecked}
          </button>
        )}
        {errors > 0 && (
          <button className="danger small" title={text.show} onClick={onShow}>
            {text.problems(errors)}
          </button>
        )}
        {errors === 0 && !check.problem && (
          <span className={`badge ${check.loading ? '' : 'good'}`}>{check.loading ? text.checking : text.sound}</span>
        )}
        {changed && <span className="muted club-wide-only">{text.kept}</span>}
      </div>
      <div className="row">
        <button aria-disabled={!undo} onClick={undo}>
          {text.undo}
        </button>
        {changed && (
          <a className="button primary" href={`${href}/publish`}>
            {text.next}
          </a>
        )}
      </div>
    </div>
  );
}

export function DocumentForm({ editing }: { editing: Editing }): ReactElement {
  const text = useText();
  const locale = useLocale();
  const book = useBook();
  const terms = useTerms(book.system);
  const { key, me } = useSession();
  const { name, document, latest, check, edit } = editing;
  const { rules = [], repeal = [], extends: parentRef } = document;
  const ref = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState<number>();
  const [sought, setSought] = useState(0);

  const loaded = useLoad(
    (signal) => (parentRef ? api<EffectiveRuleset>(`${versionPath(parentRef)}/effective`, { key, signal }) : undefined),
    [key, parentRef, locale],
  ).value;
  const parent = loaded?.ref === parentRef ? loaded : undefined;
  const inherited = parent?.rules ?? [];

  const names = {
    rule: (id: string) => wordsIn([...inherited, ...rules].find((rule) => rule.id === id)?.title, locale) || id,
    term: terms.title,
  };
  // Until the next check answers, a problem stands only if what it points to is unchanged.
  const standing = (found: readonly FieldProblem[] = []): FieldProblem[] =>
    found.filter(({ pointer }) => alike(valueAt(check.value?.of, pointer), valueAt(document, pointer)));
  const [errors, warnings] = [standing(check.value?.errors), standing(check.value?.warnings)];
  const problems = [...errors, ...warnings].map(({ pointer, message }, index): FieldProblem => ({
    pointer,
    message: explain(message, locale, names),
    warning: index >= errors.length,
  }));

  useLayoutEffect(() => {
    const problem = sought > 0 ? ref.current?.querySelector('.form-problems .error') : undefined;
    problem?.scrollIntoView({ block: 'center' });
    problem
      ?.closest('.field, .club-part, .card')
      ?.querySelector<HTMLElement>('input, select, textarea, button')
      ?.focus();
  }, [sought]);
  function showFirst(): void {
    const faulty = [...rules.keys()].find((index) => problemsAt(errors, `/rules/${index}`).length > 0);
    if (faulty !== undefined) setOpen(faulty);
    setSought(sought + 1);
  }

  return (
    <FormContext.Provider value={{ terms, problems }}>
      <GroundContext.Provider value={groundOf(book, parent, document)}>
        <div className="stack club-document" ref={ref}>
          <section className="card stack" aria-label={text.about}>
            <Problems problems={problemsAt(problems, '', FIELDS)} />
            <WordsFields pointer="" value={document} onChange={edit} />
            <ParentField
              system={book.system}
              self={`${me.club.slug}/${name}`}
              value={parentRef}
              problems={problemsAt(problems, '/extends')}
              onChange={(chosen) => edit(withField(document, 'extends', chosen))}
            />
            <InheritedRules
              rules={inherited}
              repeal={repeal}
              onChange={(ids) => edit(withPart(document, 'repeal', ids))}
            />
          </section>
          <RuleList
            rules={rules}
            settled={[...inherited, ...(latest?.document.rules ?? [])].map(({ id }) => id)}
            open={open}
            onOpen={setOpen}
            onChange={(changed) => edit(withPart(document, 'rules', changed))}
          />
          <DraftFile editing={editing} />
          <Trouble problem={check.problem} />
          <StatusBar editing={editing} errors={errors.length} onShow={showFirst} />
        </div>
      </GroundContext.Provider>
    </FormContext.Provider>
  );
}
