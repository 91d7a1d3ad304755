import { useId, type ReactElement, type ReactNode } from 'react';
import './forms.css';
import type { FieldProblem } from './problems';

/** What ties a control to its label, its help and its problems. */
export interface Wiring {
  readonly id?: string;
  readonly 'aria-label'?: string;
  readonly 'aria-describedby'?: string;
  readonly 'aria-invalid'?: boolean;
}

export const hasError = (problems: readonly FieldProblem[]): boolean => problems.some(({ warning }) => !warning);

export function Problems({ problems, id }: { problems: readonly FieldProblem[]; id?: string }): ReactElement | null {
  if (problems.length === 0) return null;
  return (
    <div id={id} className="form-problems">
      {problems.map(({ message, warning }, index) => (
        <p key={index} className={warning ? 'warning' : 'error'}>
          {message}
        </p>
      ))}
    </div>
  );
}

/** The API's descriptions put names in backquotes. */
export const Help = ({ text, id }: { text: string | undefined; id?: string }): ReactElement | null =>
  text ? (
    <p id={id} className="form-help">
      {text.split('`').map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}
    </p>
  ) : null;

interface FieldProps {
  readonly label: string;
  /** The label is for screen readers alone, as in a list or a grid. */
  readonly bare?: boolean;
  readonly help?: string;
  readonly problems?: readonly FieldProblem[];
  readonly className?: string;
  readonly children: (wiring: Wiring) => ReactNode;
}

export function Field({ label, bare, help, problems = [], className = '', children }: FieldProps): ReactElement {
  const id = useId();
  const described = [problems.length > 0 && `${id}-problems`, help && `${id}-help`].filter(Boolean).join(' ');
  return (
    <div className={`field ${className}`}>
      {!bare && <label htmlFor={id}>{label}</label>}
      {children({
        id,
        'aria-label': bare ? label : undefined,
        'aria-describedby': described || undefined,
        'aria-invalid': hasError(problems) || undefined,
      })}
      <Problems id={`${id}-problems`} problems={problems} />
      <Help id={`${id}-help`} text={help} />
    </div>
  );
}
