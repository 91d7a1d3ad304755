import { useState, type ReactElement } from 'react';
import { Field, resolve } from '../../forms';
import { below } from '../../forms/problems';
import { fieldsOf, withField } from '../../forms/schema';
import { useFocusAfter } from '../../forms/use-focus-after';
import { ObjectFields } from '../../forms/ValueField';
import { texts } from '../../shell/text';
import { LineField } from '../parts';
import { useWording } from '../ruleset/wording';
import { slugOf } from '../slug';
import { useGround } from './ground';
import { Part, partAt } from './Part';
import { Picker } from './Picker';
import type { RowsProps } from './TableGrid';

const useText = texts({
  en: {
    change: 'Change an entry',
    add: 'Add your own',
    name: 'Name of the new entry',
    known: (key: string) => `Apps will know it as \`${key}\`.`,
    required: 'Give it a name with letters or digits.',
    taken: 'There is already an entry with this name.',
    like: 'Start from',
    nothing: 'Nothing',
    submit: 'Add',
    cancel: 'Cancel',
    help: 'Grey values apply as they are. Fill in only those that you want to change.',
  },
  ru: {
    change: 'Изменить запись',
    add: 'Добавить свою',
    name: 'Имя новой записи',
    known: (key) => `Для приложений она будет называться \`${key}\`.`,
    required: 'Нужно имя с буквами или цифрами.',
    taken: 'Запись с таким именем уже есть.',
    like: 'Взять за образец',
    nothing: 'Ничего',
    submit: 'Добавить',
    cancel: 'Отмена',
    help: 'Серые значения действуют как есть. Заполните только те, которые хотите изменить.',
  },
});

interface NewRowProps {
  readonly table: string;
  readonly onAdd: (key: string, like: string) => void;
  readonly onCancel: () => void;
}

function NewRow({ table, onAdd, onCancel }: NewRowProps): ReactElement {
  const text = useText();
  const wording = useWording();
  const ground = useGround();
  const [name, setName] = useState('');
  const [like, setLike] = useState('');
  const [tried, setTried] = useState(false);
  const key = slugOf(name);
  const problem = key === '' ? text.required : ground.rowKeys(table).includes(key) && text.taken;
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        setTried(true);
        if (!problem) onAdd(key, like);
      }}
    >
      <div className="columns">
        <LineField
          autoFocus
          label={text.name}
          help={key && text.known(key)}
          value={name}
          problem={tried && problem}
          onChange={setName}
        />
        <Field label={text.like}>
          {(wiring) => (
            <select {...wiring} value={like} onChange={({ target }) => setLike(target.value)}>
              <option value="">{text.nothing}</option>
              {[...ground.rows(table).keys()].map((row) => (
                <option key={row} value={row}>
                  {wording.row(table, row)}
                </option>
              ))}
            </select>
          )}
        </Field>
      </div>
      <div className="row">
        <button className="primary small">{text.submit}</button>
        <button type="button" className="small" onClick={onCancel}>
          {text.cancel}
        </button>
      </div>
    </form>
  );
}

/** A table too wide for a grid, such as the profiles: a form for each row that the rule changes or adds. */
export function TableRows({ table, pointer, value, onChange }: RowsProps): ReactElement {
  const text = useText();
  const wording = useWording();
  const usual = useGround().rows(table.id);
  const [ref, focus] = useFocusAfter<HTMLDivElement>();
  const [adding, setAdding] = useState(false);
  function add(key: string, like = ''): void {
    onChange(withField(value, key, usual.get(like) ?? {}));
    setAdding(false);
    focus(partAt(below(pointer, key)));
  }
  return (
    <div className="stack" ref={ref}>
      {Object.entries(value).map(([key, cells]) => (
        <Part
          key={key}
          title={wording.row(table.id, key)}
          about={usual.has(key) ? text.help : text.known(key)}
          pointer={below(pointer, key)}
          parts="all"
          onRemove={() => {
            onChange(withField(value, key, undefined));
            focus('.club-pick');
          }}
        >
          <ObjectFields
            schema={resolve(table.schema)}
            name={table.id}
            pointer={below(pointer, key)}
            value={cells}
            base={usual.get(key)}
            onChange={(changed) => onChange(withField(value, key, fieldsOf(changed)))}
          />
        </Part>
      ))}
      {adding ? (
        <NewRow
          table={table.id}
          onAdd={add}
          onCancel={() => {
            setAdding(false);
            focus('.club-pick');
          }}
        />
      ) : (
        <div className="row">
          <Picker
            label={text.change}
            options={() =>
              [...usual.keys()]
                .filter((key) => !Object.hasOwn(value, key))
                .map((id) => ({ id, title: wording.row(table.id, id) }))
            }
            onPick={add}
          />
          {table.extensible && (
            <button className="small" onClick={() => setAdding(true)}>
              <span aria-hidden>+ </span>
              {text.add}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
