/** Small pieces that the editor's screens share. */
import { useLayoutEffect, useRef, type InputHTMLAttributes, type ReactElement, type ReactNode } from 'react';
import { Field } from '../forms';
import { texts, useLocale } from '../shell/text';
import type { Loaded } from '../shell/use-load';
import { Trouble } from './Trouble';

const useText = texts({
  en: { loading: 'Loading…', retry: 'Try again' },
  ru: { loading: 'Загрузка…', retry: 'Повторить' },
});

/** Shows what has loaded, or why it has not. */
export function Await<Value>({
  loaded: { value, problem, reload },
  children,
}: {
  loaded: Loaded<Value>;
  children: (value: Value) => ReactNode;
}): ReactElement {
  const text = useText();
  if (value !== undefined) return <>{children(value)}</>;
  if (!problem)
    return (
      <p className="muted" role="status">
        {text.loading}
      </p>
    );
  return (
    <div className="stack club-start">
      <Trouble problem={problem} />
      <button onClick={reload}>{text.retry}</button>
    </div>
  );
}

interface LineProps extends Omit<InputHTMLAttributes<HTMLInputElement>, 'onChange'> {
  readonly label: string;
  readonly help?: string;
  readonly problem?: string | false;
  readonly onChange: (value: string) => void;
}

export const LineField = ({ label, help, problem, onChange, ...rest }: LineProps): ReactElement => (
  <Field label={label} help={help} problems={problem ? [{ pointer: '', message: problem }] : []}>
    {(wiring) => <input autoComplete="off" {...rest} {...wiring} onChange={({ target }) => onChange(target.value)} />}
  </Field>
);

/** For a slug or a key, which a phone must not correct. */
export const VERBATIM = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false } as const;

export function Time({ at }: { at: string }): ReactElement {
  const language = useLocale() === 'ru' ? 'ru' : 'en-GB';
  return (
    <time dateTime={at}>{new Date(at).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' })}</time>
  );
}

/** A heading that takes the keyboard's place if the control that led here has gone. */
export function Heading({ level: Tag = 'h2', children }: { level?: 'h1' | 'h2'; children: ReactNode }): ReactElement {
  const ref = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) ref.current?.focus();
  }, []);
  return (
    <Tag ref={ref} tabIndex={-1}>
      {children}
    </Tag>
  );
}

interface TabsProps {
  readonly label: string;
  readonly current: string;
  readonly links: readonly (readonly [href: string, title: string])[];
}

export const Tabs = ({ label, current, links }: TabsProps): ReactElement => (
  <nav className="tabs" aria-label={label}>
    {links.map(([href, title]) => (
      <a key={href} href={href} aria-current={href === current ? 'page' : undefined}>
        {title}
      </a>
    ))}
  </nav>
);
