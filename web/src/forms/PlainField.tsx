import type { ReactElement } from 'react';
import { useForm, type ValueProps } from './context';
import { ChoiceInput, JsonInput, NumberInput, TextInput } from './controls';
import { Field, type Wiring } from './Field';
import { problemsAt, useValueProblems } from './problems';
import { kindOf } from './schema';

/** A number, a choice, a switch or text. A switch is a choice too, since "no" and "not given" may differ. */
export function PlainField(props: ValueProps): ReactElement {
  const { schema, name, pointer, label, bare, help, required, value, base = schema.default, onChange } = props;
  const { terms, problems: all, suggest } = useForm();
  const problems = useValueProblems(schema, value, required, problemsAt(all, pointer));
  const kind = kindOf(schema);
  const show = (shown: unknown): string => terms.show(shown, schema, name);

  const control = (wiring: Wiring): ReactElement => {
    const common = { ...wiring, value, onChange, placeholder: base === undefined ? undefined : show(base) };
    if (kind === 'number') return <NumberInput {...common} signed={(schema.minimum ?? -1) < 0} />;
    if (schema.ids)
      return (
        <ChoiceInput
          {...common}
          value={value === '' ? undefined : value}
          options={schema.ids}
          show={show}
          required={required}
        />
      );
    if (kind === 'text') return <TextInput {...common} suggestions={suggest?.(name, pointer)} />;
    if (kind === 'json') return <JsonInput {...common} />;
    return <ChoiceInput {...common} options={schema.enum ?? [true, false]} show={show} required={required} />;
  };
  const given = base !== undefined && value !== undefined && value !== base && props.base !== undefined;
  return (
    <Field
      label={label}
      bare={bare}
      help={help}
      problems={problems}
      className={`form-${kind} ${given ? 'form-changed' : ''}`}
    >
      {control}
    </Field>
  );
}
