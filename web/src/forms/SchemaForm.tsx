import type { ReactElement } from 'react';
import { FormContext, type Suggest } from './context';
import type { FieldProblem } from './problems';
import { fieldsOf, resolve, type Fields, type Schema } from './schema';
import { useTerms } from './terms';
import { ObjectFields, type ObjectProps } from './ValueField';

export interface SchemaFormProps extends Pick<ObjectProps, 'omit' | 'featured' | 'base'> {
  /** Of an object. It may be a `$ref`. */
  readonly schema: Schema;
  /** What `$ref` points into: the OpenAPI document. */
  readonly root?: unknown;
  /** The game, whose terms give the labels in the page's language. */
  readonly system?: string;
  readonly value: unknown;
  readonly onChange: (value: Fields) => void;
  /** Where the value lies in what was sent, such as `/board/ships/0`. Problems elsewhere are not shown. */
  readonly pointer?: string;
  readonly problems?: readonly FieldProblem[];
  readonly suggest?: Suggest;
}

/** The fields of an object, with no `<form>` round them. Give it a new `key` when it turns to another object. */
export function SchemaForm({
  schema,
  root,
  system,
  pointer = '',
  problems = [],
  suggest,
  onChange,
  ...rest
}: SchemaFormProps): ReactElement {
  const terms = useTerms(system);
  return (
    <FormContext.Provider value={{ root, terms, problems, suggest }}>
      <ObjectFields
        {...rest}
        schema={resolve(schema, root)}
        name=""
        pointer={pointer}
        onChange={(value) => {
          onChange(fieldsOf(value));
        }}
      />
    </FormContext.Provider>
  );
}
