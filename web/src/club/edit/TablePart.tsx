import type { ReactElement } from 'react';
import { texts } from '../../shell/text';
import { useBook } from '../ruleset/book';
import { useWording } from '../ruleset/wording';
import { Part, type PartProps } from './Part';
import { fitsAGrid, TableGrid, type Rows } from './TableGrid';
import { TableRows } from './TableRows';

const useText = texts({ en: { kind: 'Table' }, ru: { kind: 'Таблица' } });

export function TablePart({ id, ...props }: PartProps<Rows> & { id: string }): ReactElement {
  const wording = useWording();
  const table = useBook().tables.get(id);
  return (
    <Part
      kind={useText().kind}
      title={wording.title('tables', id)}
      about={wording.about('tables', id)}
      pointer={props.pointer}
      parts={table ? Object.keys(props.value) : []}
      onRemove={() => props.onChange(undefined)}
    >
      {table && (fitsAGrid(table) ? <TableGrid table={table} {...props} /> : <TableRows table={table} {...props} />)}
    </Part>
  );
}
