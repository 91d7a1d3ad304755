import type { ReactElement } from 'react';
import type { Comparison as Differences } from '../../../../src/rulesets/views/comparison';
import { api } from '../../shell/api';
import { texts, useLocale } from '../../shell/text';
import { useLoad } from '../../shell/use-load';
import { Await } from '../parts';
import { useSession } from '../session';
import type { Words } from './document';
import { RuleChanges, type RuleChange } from './RuleSummary';
import { useWording } from './wording';

export const useFieldNames = texts({
  en: { title: 'Title', description: 'Description', extends: 'Builds on', repeal: 'Inherited rules that are dropped' },
  ru: { title: 'Название', description: 'Описание', extends: 'Основа', repeal: 'Отменённые унаследованные правила' },
});

const useText = texts({
  en: {
    same: 'They do not differ.',
    values: 'Values that differ',
    what: 'What',
    before: 'Before',
    after: 'After',
    applies: 'Applies',
  },
  ru: {
    same: 'Различий нет.',
    values: 'Различия в значениях',
    what: 'Что',
    before: 'Было',
    after: 'Стало',
    applies: 'Действует',
  },
});

export type Difference = readonly [what: string, before: string | undefined, after: string | undefined];

/** Both languages, since a change may be in either. */
export const bothWords = (words: Words | undefined): string | undefined =>
  typeof words === 'object' ? `${words.en} / ${words.ru}` : words;

export function DifferenceTable({ rows }: { rows: readonly Difference[] }): ReactElement | null {
  const text = useText();
  if (rows.length === 0) return null;
  return (
    <table className="club-differences" aria-label={text.values}>
      <thead>
        <tr>
          <th>{text.what}</th>
          <th>{text.before}</th>
          <th>{text.after}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([what, before, after], index) => (
          <tr key={index}>
            <th scope="row">{what}</th>
            <td>{before ?? '—'}</td>
            <td>{after ?? '—'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Found({ found }: { found: Differences }): ReactElement {
  const text = useText();
  const fields = useFieldNames();
  const wording = useWording();
  const row = (
    what: string,
    sides: { before?: unknown; after?: unknown },
    show: (value: unknown) => string | undefined,
  ): Difference => [
    what,
    sides.before === undefined ? undefined : show(sides.before),
    sides.after === undefined ? undefined : show(sides.after),
  ];
  const rows: Difference[] = [
    ...found.fields.map((change) =>
      row(fields[change.field as keyof typeof fields], change, (value) => bothWords(value as Words)),
    ),
    ...found.settings.map(({ id, ...sides }) =>
      row(`${wording.title('settings', id)}. ${wording.about('settings', id)}`, sides, (value) =>
        wording.settingValue(id, value),
      ),
    ),
    ...found.cells.map(({ table, row: key, column, ...sides }) =>
      row(
        `${wording.title('tables', table)} › ${wording.row(table, key)} › ${wording.column(table, column)}`,
        sides,
        (value) => wording.cellValue(table, column, value),
      ),
    ),
    ...found.modifiersRemoved.map((gone): Difference => [wording.modifier(gone), text.applies, undefined]),
    ...found.modifiersAdded.map((added): Difference => [wording.modifier(added), undefined, text.applies]),
  ];
  if (rows.length + found.rules.length === 0) return <p>{text.same}</p>;
  return (
    <div className="stack">
      <DifferenceTable rows={rows} />
      {found.rules.length > 0 && <RuleChanges changes={found.rules as RuleChange[]} />}
    </div>
  );
}

/** Each side is a version's number, or `base`. */
export function Comparison({ path, from, to }: { path: string; from: string; to: string }): ReactElement {
  const { key } = useSession();
  const loaded = useLoad(
    (signal) => api<Differences>(`${path}/compare`, { key, query: { from, to }, signal }),
    [key, path, from, to, useLocale()],
  );
  return (
    <div aria-busy={loaded.loading}>
      <Await loaded={loaded}>{(found) => <Found found={found} />}</Await>
    </div>
  );
}
