/** Any value as fields. Objects and lists hold one another, so they share a file. */
import { useRef, useState, type ReactElement } from 'react';
import { texts, useLocale } from '../shell/text';
import { useForm, type ValueProps } from './context';
import { Help, Problems } from './Field';
import { PlainField } from './PlainField';
import { below, problemsAt } from './problems';
import { blankOf, fieldsOf, isCompound, isFields, kindOf, resolve, withField, type Schema } from './schema';
import { useFocusAfter } from './use-focus-after';

const useText = texts({
  en: {
    add: 'Add',
    change: 'Change',
    remove: 'Remove',
    restore: 'Undo changes',
    up: 'Move up',
    more: (count: number) => `More fields (${count})`,
    fewer: 'Fewer fields',
  },
  ru: {
    add: 'Добавить',
    change: 'Изменить',
    remove: 'Убрать',
    restore: 'Вернуть как было',
    up: 'Поднять',
    more: (count) => `Ещё поля (${count})`,
    fewer: 'Меньше полей',
  },
});

/** An object with no more fields than this shows them all. */
const FEW_FIELDS = 8;

/** A note's "Absent: …" says what an empty field means, which is untrue where a base fills it. */
const helpOf = ({ note }: Schema, base: unknown): string | undefined =>
  base === undefined ? note?.replace('Absent:', 'If empty:') : note?.replace(/ ?Absent:.*/, '');

export interface ObjectProps extends Pick<ValueProps, 'schema' | 'name' | 'pointer' | 'value' | 'base' | 'onChange'> {
  /** Fields to leave out of the form. Their values are kept. */
  readonly omit?: readonly string[];
  /** Optional fields to show even while they are empty. */
  readonly featured?: readonly string[];
}

export function ObjectFields({
  schema,
  name,
  pointer,
  value,
  base,
  onChange,
  omit = [],
  featured = [],
}: ObjectProps): ReactElement {
  const { root, terms, problems } = useForm();
  const text = useText();
  const locale = useLocale();
  const [expanded, setExpanded] = useState(false);
  // A field that is emptied stays, so that it does not vanish under the cursor.
  const seen = useRef(new Set<string>()).current;
  const [fields, bases] = [fieldsOf(value), fieldsOf(base)];
  const within = schema.title ?? name;
  const declared = Object.entries(schema.properties ?? {}).filter(([field]) => !omit.includes(field));
  const isRequired = (field: string): boolean =>
    schema.required?.includes(field) === true && bases[field] === undefined;
  for (const [field] of declared) {
    const filled = (fields[field] ?? bases[field]) !== undefined;
    const troubled = problemsAt(problems, below(pointer, field)).length > 0;
    if (declared.length <= FEW_FIELDS || filled || troubled || isRequired(field) || featured.includes(field))
      seen.add(field);
  }
  const shown = declared.filter(([field]) => expanded || seen.has(field));
  const spare = declared.filter(([field]) => !seen.has(field)).length;

  return (
    <div className="form-fields">
      <Problems
        problems={problemsAt(
          problems,
          pointer,
          shown.map(([field]) => field),
        )}
      />
      {shown.map(([field, unresolved]) => {
        const inner = resolve(unresolved, root);
        return (
          <ValueField
            key={field}
            schema={inner}
            name={field}
            pointer={below(pointer, field)}
            label={terms.title(field, within)}
            help={locale === 'en' ? helpOf(inner, bases[field]) : undefined}
            required={isRequired(field)}
            value={fields[field]}
            base={bases[field]}
            onChange={(changed) => {
              onChange(withField(fields, field, changed));
            }}
          />
        );
      })}
      {spare > 0 && (
        <div className="form-wide">
          <button
            type="button"
            className="quiet small"
            aria-expanded={expanded}
            onClick={() => {
              setExpanded(!expanded);
            }}
          >
            {expanded ? text.fewer : text.more(spare)}
          </button>
        </div>
      )}
    </div>
  );
}

/** An entry cannot be absent, so an emptied one is empty text. */
function ListEntries({ schema, name, pointer, label, required, value, base, onChange }: ValueProps): ReactElement {
  const { root, problems } = useForm();
  const text = useText();
  const [ref, focus] = useFocusAfter<HTMLDivElement>();
  const entries: readonly unknown[] = Array.isArray(value) ? value : [];
  const item: Schema = resolve(schema.items ?? {}, root);
  const compound = isCompound(item);
  const fresh = (): unknown =>
    (item.enum ?? item.ids)?.find((option) => !entries.includes(option)) ?? blankOf(item, root);

  return (
    <div className="form-list" ref={ref}>
      <Problems problems={problemsAt(problems, pointer, [...entries.keys()])} />
      {entries.map((entry, index) => {
        const numbered = `${label} ${index + 1}`;
        const props = {
          schema: item,
          name,
          pointer: below(pointer, index),
          value: entry,
          onChange: (changed: unknown) => {
            onChange(entries.with(index, changed ?? ''));
          },
        };
        return (
          <div
            key={index}
            className={`form-entry ${compound ? 'form-card' : ''}`}
            role={compound ? 'group' : undefined}
            aria-label={compound ? numbered : undefined}
          >
            {kindOf(item) === 'object' ? (
              <ObjectFields {...props} />
            ) : (
              <ValueField {...props} label={numbered} bare required />
            )}
            <div className="form-buttons">
              <button
                type="button"
                className="quiet small"
                title={text.remove}
                aria-label={`${text.remove}: ${numbered}`}
                onClick={() => {
                  const left = entries.toSpliced(index, 1);
                  onChange(left.length === 0 && !required && base === undefined ? undefined : left);
                  focus(':scope > .form-add');
                }}
              >
                ✕
              </button>
              {compound && index > 0 && (
                <button
                  type="button"
                  className="quiet small"
                  title={text.up}
                  aria-label={`${text.up}: ${numbered}`}
                  onClick={() => {
                    onChange(entries.toSpliced(index - 1, 2, entry, entries[index - 1]));
                  }}
                >
                  ↑
                </button>
              )}
            </div>
          </div>
        );
      })}
      {entries.length < (schema.maxItems ?? Infinity) && (
        <button
          type="button"
          className="small form-add"
          aria-label={`${text.add}: ${label}`}
          onClick={() => {
            onChange([...entries, fresh()]);
            focus(':scope > .form-entry');
          }}
        >
          + {text.add}
        </button>
      )}
    </div>
  );
}

/** An object or a list. One that is absent is a button, which starts it from its base or from nothing. */
function CompoundField(props: ValueProps): ReactElement {
  const { schema, name, pointer, label, help, required, value, base, onChange } = props;
  const { root, terms, problems } = useForm();
  const text = useText();
  const [ref, focus] = useFocusAfter<HTMLFieldSetElement>();
  const isList = kindOf(schema) === 'list';
  const absent = value === undefined || value === null;
  const closed = absent && (base !== undefined || (!isList && !required));
  const removable = !absent && (base !== undefined || (!isList && !required));
  const start = base === undefined ? text.add : text.change;
  const baseLines =
    Array.isArray(base) && base.some(isFields)
      ? base.map((entry) => terms.show(entry, schema.items ?? {}, name, root))
      : base === undefined
        ? []
        : [terms.show(base, schema, name, root)];
  const end = base === undefined ? text.remove : text.restore;

  return (
    <fieldset className={`form-group form-wide ${absent ? '' : 'form-open'}`} ref={ref}>
      <legend>{label}</legend>
      <Help text={help} />
      {closed && <Problems problems={problemsAt(problems, pointer)} />}
      {closed &&
        baseLines.map((line, index) => (
          <p key={index} className="muted">
            {line}
          </p>
        ))}
      {!closed && (isList ? <ListEntries {...props} /> : <ObjectFields {...props} base={undefined} />)}
      {(closed || removable) && (
        <button
          type="button"
          className={closed ? 'small' : 'quiet small'}
          aria-label={`${closed ? start : end}: ${label}`}
          onClick={() => {
            onChange(closed ? (base ?? blankOf(schema, root)) : undefined);
            if (closed) focus(':scope > div');
          }}
        >
          {closed ? `${base === undefined ? '+ ' : ''}${start}` : end}
        </button>
      )}
    </fieldset>
  );
}

export const ValueField = (props: ValueProps): ReactElement =>
  isCompound(props.schema) ? <CompoundField {...props} /> : <PlainField {...props} />;
