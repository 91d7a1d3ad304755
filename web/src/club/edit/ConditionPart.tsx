import type { ReactElement } from 'react';
import { problemsAt, type Schema } from '../../forms';
import { FormContext, useForm } from '../../forms/context';
import { below } from '../../forms/problems';
import { isFields, withField } from '../../forms/schema';
import { ValueField } from '../../forms/ValueField';
import { texts } from '../../shell/text';
import type { Fact } from '../ruleset/book';
import { conditionOf, shortestForm, type Condition } from '../ruleset/document';
import { factLabel } from '../ruleset/wording';
import { useGround, type Ground } from './ground';
import { Part, type PartProps } from './Part';

const useText = texts({
  en: {
    kind: 'Only when',
    is: 'Is',
    oneOf: 'Is one of',
    exactly: 'Exactly one of',
    atLeast: 'At least',
    atMost: 'At most',
  },
  ru: {
    kind: 'Только если',
    is: 'Значение',
    oneOf: 'Одно из',
    exactly: 'Ровно одно из',
    atLeast: 'Не меньше',
    atMost: 'Не больше',
  },
});

const NUMBER: Schema = { type: 'number' };

function schemaOf({ type, options, table }: Fact, ground: Ground): Schema {
  if (table !== undefined) return { enum: ground.rowKeys(table), title: table };
  return { CHOICE: { enum: options }, NUMBER, FLAG: { enum: [true, false] }, TEXT: { type: 'string' } }[type];
}

export const firstCondition = (fact: Fact, ground: Ground): unknown =>
  fact.type === 'NUMBER' ? {} : (schemaOf(fact, ground).enum?.[0] ?? '');

export function ConditionPart({
  name,
  fact,
  pointer,
  value,
  onChange,
}: PartProps<unknown> & { name: string; fact: Fact | undefined }): ReactElement {
  const text = useText();
  const form = useForm();
  const ground = useGround();
  const condition = conditionOf(value);
  const list = below(pointer, 'oneOf');
  // The fields always show the long form, so a problem in a shorter one is moved to where they look for it.
  const problems = problemsAt(form.problems, pointer).map((problem) => {
    if (isFields(value)) return problem;
    return {
      ...problem,
      pointer: Array.isArray(value) ? list + problem.pointer.slice(pointer.length) : below(list, 0),
    };
  });
  const field = (part: keyof Condition, label: string, schema: Schema): ReactElement => (
    <ValueField
      required={false}
      schema={schema}
      name={name}
      pointer={below(pointer, part)}
      label={label}
      value={condition[part]}
      onChange={(changed) => onChange(shortestForm(withField(condition, part, changed)))}
    />
  );

  function fields(known: Fact): ReactElement {
    const items = schemaOf(known, ground);
    const values: Schema = { type: 'array', items, maxItems: known.type === 'FLAG' ? 1 : items.enum?.length };
    if (known.type === 'FLAG' && typeof value === 'boolean')
      return (
        <ValueField
          bare
          required
          schema={items}
          name={name}
          pointer={list}
          label={text.is}
          value={value}
          onChange={onChange}
        />
      );
    if (known.type !== 'NUMBER') return field('oneOf', text.oneOf, values);
    return (
      <>
        {field('atLeast', text.atLeast, NUMBER)}
        {field('atMost', text.atMost, NUMBER)}
        {field('oneOf', text.exactly, values)}
      </>
    );
  }
  return (
    <FormContext.Provider value={{ ...form, problems }}>
      <Part
        kind={text.kind}
        title={fact ? factLabel(fact) : name}
        pointer={pointer}
        parts={fact ? ['oneOf', 'atLeast', 'atMost'] : []}
        onRemove={() => onChange(undefined)}
      >
        {fact && <div className="form-fields">{fields(fact)}</div>}
      </Part>
    </FormContext.Provider>
  );
}
