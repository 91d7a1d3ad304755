import { useSyncExternalStore, type ReactElement } from 'react';
import { Problems, problemsAt, resolve, type Fields } from '../../forms';
import { useForm } from '../../forms/context';
import { below } from '../../forms/problems';
import { isCompound, kindOf, own, withField } from '../../forms/schema';
import { useFocusAfter } from '../../forms/use-focus-after';
import { ValueField } from '../../forms/ValueField';
import { texts } from '../../shell/text';
import type { Table } from '../ruleset/book';
import { alike, rowsOfRun, withPart } from '../ruleset/document';
import { useWording } from '../ruleset/wording';
import { useGround } from './ground';

const useText = texts({
  en: {
    row: 'Row',
    split: 'Split',
    help: 'Grey values apply as they are. Fill in only the cells that you want to change.',
  },
  ru: {
    row: 'Строка',
    split: 'Разделить',
    help: 'Серые значения действуют как есть. Заполните только те ячейки, которые хотите изменить.',
  },
});

export type Rows = Readonly<Record<string, Fields>>;

export interface RowsProps {
  readonly table: Table;
  readonly pointer: string;
  readonly value: Rows;
  readonly onChange: (rows: Rows) => void;
}

const MOST_COLUMNS = 7;
/** With more drop-downs than this on one line, their words would be cut short. */
const MOST_CHOICES = 3;

const narrow = matchMedia('(max-width: 640px)');

function onResize(listener: () => void): () => void {
  narrow.addEventListener('change', listener);
  return () => narrow.removeEventListener('change', listener);
}

const useNarrow = (): boolean => useSyncExternalStore(onResize, () => narrow.matches);

export function fitsAGrid({ extensible, schema }: Table): boolean {
  const columns = Object.values(schema.properties ?? {});
  return !extensible && columns.length <= MOST_COLUMNS && !columns.some((column) => isCompound(resolve(column)));
}

/** A whole table, with a field for each cell. A run of rows, such as `6-8`, stays one line until it is split. */
export function TableGrid({ table, pointer, value, onChange }: RowsProps): ReactElement {
  const text = useText();
  const wording = useWording();
  const { problems } = useForm();
  const [ref, focus] = useFocusAfter<HTMLDivElement>();
  const usual = useGround().rows(table.id);
  const columns = Object.entries(table.schema.properties ?? {});
  const choices = columns.filter(([, schema]) => kindOf(resolve(schema)) === 'choice').length;
  const stacked = useNarrow() ? choices > 0 && columns.length > 1 : choices > MOST_CHOICES;
  const covered = Object.keys(value).flatMap((key) => (usual.has(key) ? [] : rowsOfRun(key)));
  const keys = [...new Set([...[...usual.keys()].filter((key) => !covered.includes(key)), ...Object.keys(value)])];
  if (keys.every((key) => /^-?\d/.test(key))) keys.sort((a, b) => parseInt(a) - parseInt(b));

  function usualCell(key: string, column: string): unknown {
    const [first, ...others] = rowsOfRun(key).map((row) => usual.get(row)?.[column]);
    return others.every((other) => alike(other, first)) ? first : undefined;
  }
  function split(run: string): void {
    const singles = rowsOfRun(run).map((row) => [row, { ...value[run], ...value[row] }] as const);
    onChange({ ...withField(value, run, undefined), ...Object.fromEntries(singles) });
    focus(`[data-row="${singles[0]?.[0] ?? ''}"]`);
  }
  return (
    <>
      <p className="form-help">{text.help}</p>
      <div className={`club-grid ${stacked ? 'stacked' : ''}`} ref={ref}>
        <table>
          <thead>
            <tr>
              <th>
                <span className="visually-hidden">{text.row}</span>
              </th>
              {columns.map(([column]) => (
                <th key={column}>{wording.column(table.id, column)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {keys.map((key) => {
              const cells = own(value, key) ?? {};
              const title = wording.row(table.id, key);
              return (
                <tr key={key} data-row={key}>
                  <th scope="row">
                    {title}
                    {!usual.has(key) && rowsOfRun(key).length > 1 && (
                      <button className="quiet small" aria-label={`${text.split}: ${title}`} onClick={() => split(key)}>
                        {text.split}
                      </button>
                    )}
                    <Problems
                      problems={problemsAt(
                        problems,
                        below(pointer, key),
                        columns.map(([column]) => column),
                      )}
                    />
                  </th>
                  {columns.map(([column, schema]) => (
                    <td key={column} data-label={wording.column(table.id, column)}>
                      <ValueField
                        bare
                        required={false}
                        schema={resolve(schema)}
                        name={column}
                        pointer={below(pointer, key, column)}
                        label={`${title}, ${wording.column(table.id, column)}`}
                        value={cells[column]}
                        base={usualCell(key, column)}
                        onChange={(cell) => onChange(withPart(value, key, withField(cells, column, cell)))}
                      />
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </>
  );
}
