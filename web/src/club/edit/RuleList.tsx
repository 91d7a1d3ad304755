import type { ReactElement } from 'react';
import { Problems, problemsAt } from '../../forms';
import { useForm } from '../../forms/context';
import { useFocusAfter } from '../../forms/use-focus-after';
import { texts, useLocale } from '../../shell/text';
import { wordsIn, type HouseRule } from '../ruleset/document';
import { RuleEffects } from '../ruleset/RuleSummary';
import { freeSlug, slugOf } from '../slug';
import { RuleForm } from './RuleForm';

const useText = texts({
  en: {
    title: 'House rules',
    none: 'There are none yet. Add one for each thing that your club does differently.',
    add: 'Add a house rule',
    untitled: 'New rule',
    problems: (count: number) => `Problems: ${count}`,
    warning: 'Worth a look',
    up: 'Move up',
    down: 'Move down',
    remove: 'Remove the rule',
    done: 'Done',
  },
  ru: {
    title: 'Клубные правила',
    none: 'Пока их нет. Добавьте по правилу на всё, что в вашем клубе делают иначе.',
    add: 'Добавить правило',
    untitled: 'Новое правило',
    problems: (count) => `Ошибок: ${count}`,
    warning: 'Стоит взглянуть',
    up: 'Выше',
    down: 'Ниже',
    remove: 'Удалить правило',
    done: 'Готово',
  },
});

interface RuleListProps {
  readonly rules: readonly HouseRule[];
  /** The ids of published and inherited rules. */
  readonly settled: readonly string[];
  /** The rule whose form is shown. */
  readonly open: number | undefined;
  readonly onOpen: (index: number | undefined) => void;
  readonly onChange: (rules: HouseRule[]) => void;
}

export function RuleList({ rules, settled, open, onOpen, onChange }: RuleListProps): ReactElement {
  const text = useText();
  const locale = useLocale();
  const { problems } = useForm();
  const [ref, focus] = useFocusAfter<HTMLElement>();

  const stemOf = ({ title }: Pick<HouseRule, 'title'>): string => slugOf(wordsIn(title, 'en')) || 'rule';
  const idFor = (rule: Pick<HouseRule, 'title'>, others: readonly HouseRule[]): string =>
    freeSlug(stemOf(rule), [...settled, ...others.map(({ id }) => id)]);

  /** A rule's id follows its title, until it is published or someone gives it another. */
  function change(index: number, was: HouseRule, rule: HouseRule): void {
    const follows =
      stemOf(rule) !== stemOf(was) && !settled.includes(was.id) && new RegExp(`^${stemOf(was)}(-\\d+)?$`).test(was.id);
    onChange(rules.with(index, follows ? { ...rule, id: idFor(rule, rules.toSpliced(index, 1)) } : rule));
  }
  function move(rule: HouseRule, from: number, to: number): void {
    onChange(rules.toSpliced(from, 1).toSpliced(to, 0, rule));
    onOpen(to);
    const way = to === 0 || (to > from && to < rules.length - 1) ? 'down' : 'up';
    focus(`[data-move="${way}"]`);
  }
  return (
    <section className="stack" ref={ref} aria-label={text.title}>
      <h2>{text.title}</h2>
      {rules.length === 0 && <p className="muted">{text.none}</p>}
      <Problems problems={problemsAt(problems, '/rules', [...rules.keys()])} />
      {rules.map((rule, index) => {
        const pointer = `/rules/${index}`;
        const found = problemsAt(problems, pointer);
        const errors = found.filter(({ warning }) => !warning).length;
        const isOpen = index === open;
        return (
          <article key={index} className={`card club-rule ${isOpen ? 'open' : ''}`} data-rule={index}>
            <h3>
              <button
                aria-expanded={isOpen}
                onClick={({ currentTarget }) => {
                  onOpen(isOpen ? undefined : index);
                  // The rule that closes above it may take it out of view.
                  requestAnimationFrame(() => currentTarget.scrollIntoView({ block: 'nearest' }));
                }}
              >
                <span>
                  {wordsIn(rule.title, locale) || text.untitled}{' '}
                  {rule.reference && <span className="muted">({rule.reference})</span>}{' '}
                  {errors > 0 && <span className="badge bad">{text.problems(errors)}</span>}
                  {errors === 0 && found.length > 0 && <span className="badge warn">{text.warning}</span>}
                </span>
              </button>
            </h3>
            {isOpen ? (
              <>
                <RuleForm pointer={pointer} rule={rule} onChange={(changed) => change(index, rule, changed)} />
                <div className="row spread club-rule-buttons">
                  <div className="row">
                    <button
                      className="primary small"
                      onClick={() => {
                        onOpen(undefined);
                        focus(`[data-rule="${index}"] > h3`);
                      }}
                    >
                      {text.done}
                    </button>
                    {index > 0 && (
                      <button className="small" data-move="up" onClick={() => move(rule, index, index - 1)}>
                        {text.up}
                      </button>
                    )}
                    {index < rules.length - 1 && (
                      <button className="small" data-move="down" onClick={() => move(rule, index, index + 1)}>
                        {text.down}
                      </button>
                    )}
                  </div>
                  <button
                    className="danger small"
                    onClick={() => {
                      onChange(rules.toSpliced(index, 1));
                      onOpen(undefined);
                      focus(index < rules.length - 1 ? `[data-rule="${index}"] > h3` : ':scope > button');
                    }}
                  >
                    {text.remove}
                  </button>
                </div>
              </>
            ) : (
              <RuleEffects rule={rule} />
            )}
          </article>
        );
      })}
      <button
        className="club-start"
        onClick={() => {
          onChange([...rules, { id: idFor({ title: '' }, rules), title: '' }]);
          onOpen(rules.length);
          focus('.club-words');
        }}
      >
        <span aria-hidden>+ </span>
        {text.add}
      </button>
    </section>
  );
}
