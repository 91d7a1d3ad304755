import { createContext, useContext } from 'react';
import type { FieldProblem } from './problems';
import type { Schema } from './schema';
import type { Terms } from './terms';

/** Offers values for a text field, given its name (a list's, for an entry of one) and its pointer. */
export type Suggest = (name: string, pointer: string) => readonly string[] | undefined;

export interface Form {
  /** What `$ref` points into. */
  readonly root?: unknown;
  readonly terms: Terms;
  readonly problems: readonly FieldProblem[];
  readonly suggest?: Suggest;
}

export const FormContext = createContext<Form | undefined>(undefined);

export function useForm(): Form {
  const form = useContext(FormContext);
  if (!form) throw new Error('A field must be inside a FormContext.');
  return form;
}

export interface ValueProps {
  /** Resolved. */
  readonly schema: Schema;
  /** The field that holds the value, by which its terms and suggestions are found. */
  readonly name: string;
  readonly pointer: string;
  readonly label: string;
  readonly bare?: boolean;
  readonly help?: string;
  readonly required: boolean;
  readonly value: unknown;
  /** What applies while the value is absent. It replaces the schema's default. */
  readonly base?: unknown;
  readonly onChange: (value: unknown) => void;
}
