/** One control for each kind of plain value. An empty control gives undefined. */
import { useId, useState, type ReactElement } from 'react';
import { useLocale } from '../shell/text';
import type { Wiring } from './Field';
import { showNumber } from './terms';

interface ControlProps extends Wiring {
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
  /** What applies while it is empty. */
  readonly placeholder?: string;
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a ?? null) === JSON.stringify(b ?? null);

/** Keeps what was typed, such as `1.`, for as long as it still reads as the value. */
function useTyped(value: unknown, shown: string, read: (typed: string) => unknown): [string, (typed: string) => void] {
  const [typed, setTyped] = useState<string>();
  return [typed !== undefined && same(read(typed), value) ? typed : shown, setTyped];
}

/** What is no number, or may be either of two as `1,000` may, is passed on as text to be refused, and is not dropped. */
function readNumber(typed: string): unknown {
  const plain = typed.trim().replace(/^[−–]/, '-');
  if (plain === '') return undefined;
  const clear = /^[+-]?(\d+[.,]?\d*|[.,]\d+)$/.test(plain) && !/^[+-]?[1-9]\d{0,2},\d{3}$/.test(plain);
  const value = Number(plain.replace(',', '.'));
  return clear && Number.isFinite(value) ? value : typed;
}

export function NumberInput({ value, onChange, signed, ...rest }: ControlProps & { signed: boolean }): ReactElement {
  const locale = useLocale();
  const written = typeof value === 'number' ? showNumber(value, locale) : typeof value === 'string' ? value : '';
  // A decimal comma is shown only where it would be read back as one.
  const shown = typeof value === 'number' && readNumber(written) !== value ? String(value) : written;
  const [typed, setTyped] = useTyped(value, shown, readNumber);
  return (
    <input
      {...rest}
      // A phone's number pad has no minus sign.
      inputMode={signed ? 'text' : 'decimal'}
      autoComplete="off"
      value={typed}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(readNumber(target.value));
      }}
    />
  );
}

type TextProps = ControlProps & { readonly suggestions?: readonly string[] };

export function TextInput({ value, onChange, suggestions = [], ...rest }: TextProps): ReactElement {
  const list = useId();
  return (
    <>
      <input
        {...rest}
        autoComplete="off"
        list={suggestions.length > 0 ? list : undefined}
        value={typeof value === 'string' ? value : ''}
        onChange={({ target }) => {
          onChange(target.value === '' ? undefined : target.value);
        }}
      />
      {suggestions.length > 0 && (
        <datalist id={list}>
          {[...new Set(suggestions)].map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
      )}
    </>
  );
}

interface ChoiceProps extends ControlProps {
  readonly options: readonly unknown[];
  readonly show: (option: unknown) => string;
  readonly required: boolean;
}

const keyOf = (option: unknown): string => String(option);

export function ChoiceInput({
  value,
  onChange,
  options,
  show,
  required,
  placeholder,
  ...rest
}: ChoiceProps): ReactElement {
  const absent = value === undefined || value === null;
  // A value that is not on offer stays in view, beside its problem.
  const all = absent || options.includes(value) ? options : [...options, value];
  return (
    <select
      {...rest}
      className={absent ? 'form-unset' : undefined}
      value={absent ? '' : keyOf(value)}
      onChange={({ target }) => {
        onChange(all.find((option) => keyOf(option) === target.value));
      }}
    >
      {(absent || !required) && <option value="">{placeholder === undefined ? '—' : `(${placeholder})`}</option>}
      {all.map((option) => (
        <option key={keyOf(option)} value={keyOf(option)}>
          {show(option)}
        </option>
      ))}
    </select>
  );
}

/** What is not JSON is taken as text. */
function readJson(typed: string): unknown {
  if (typed.trim() === '') return undefined;
  try {
    return JSON.parse(typed);
  } catch {
    return typed;
  }
}

export function JsonInput({ value, onChange, ...rest }: ControlProps): ReactElement {
  const [typed, setTyped] = useTyped(value, value === undefined ? '' : JSON.stringify(value), readJson);
  return (
    <textarea
      {...rest}
      rows={1}
      spellCheck={false}
      value={typed}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(readJson(target.value));
      }}
    />
  );
}
