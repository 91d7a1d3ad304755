import type { ReactElement } from 'react';
import { texts, useLocale } from '../../shell/text';
import { useBook } from './book';
import { alike, hasEffect, wordsIn, type HouseRule } from './document';
import { useWording } from './wording';

const useText = texts({
  en: {
    note: 'A note for the players. Umpire does not enforce it.',
    reminder: (rule: string) => `A reminder of the base rule “${rule}”.`,
    ADDED: 'New',
    REMOVED: 'Removed',
    CHANGED: 'Changed',
    before: 'Before',
    after: 'After',
  },
  ru: {
    note: 'Договорённость игроков. Umpire её не проверяет.',
    reminder: (rule) => `Напоминание о базовом правиле «${rule}».`,
    ADDED: 'Новое',
    REMOVED: 'Удалено',
    CHANGED: 'Изменено',
    before: 'Было',
    after: 'Стало',
  },
});

/** What a rule does, in words. */
export function RuleEffects({ rule }: { rule: HouseRule }): ReactElement {
  const text = useText();
  const book = useBook();
  const { restates } = rule;
  const lines = [
    ...useWording().effects(rule),
    ...(restates === undefined ? [] : [text.reminder(book.rules.get(restates)?.title ?? restates)]),
  ];
  if (!hasEffect(rule) && restates === undefined) return <p className="muted">{text.note}</p>;
  return (
    <ul className="club-lines muted">
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
}

export function RuleSummary({ rule }: { rule: HouseRule }): ReactElement {
  const locale = useLocale();
  return (
    <div className="club-summary">
      <b>{wordsIn(rule.title, locale)}</b> {rule.reference && <span className="muted">({rule.reference})</span>}
      {rule.description && <p className="club-prose">{wordsIn(rule.description, locale)}</p>}
      <RuleEffects rule={rule} />
    </div>
  );
}

export interface RuleChange {
  readonly before?: HouseRule;
  readonly after?: HouseRule;
}

export function changesBetween(from: readonly HouseRule[] = [], to: readonly HouseRule[] = []): RuleChange[] {
  return [
    ...to.map((after) => ({ before: from.find(({ id }) => id === after.id), after })),
    ...from.filter((before) => !to.some(({ id }) => id === before.id)).map((before) => ({ before, after: undefined })),
  ].filter(({ before, after }) => !alike(before, after));
}

export function RuleChanges({ changes }: { changes: readonly RuleChange[] }): ReactElement {
  const text = useText();
  return (
    <ul className="club-list">
      {changes.map(({ before, after }, index) => (
        <li key={index} className="club-change">
          <span className={`badge ${before ? (after ? 'warn' : 'bad') : 'good'}`}>
            {text[before ? (after ? 'CHANGED' : 'REMOVED') : 'ADDED']}
          </span>
          <div className="columns">
            {[before, after].map(
              (rule, side) =>
                rule && (
                  <div key={side}>
                    {before && after && <p className="club-side">{side === 0 ? text.before : text.after}</p>}
                    <RuleSummary rule={rule} />
                  </div>
                ),
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
