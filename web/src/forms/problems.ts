import { ruPlural, texts } from '../shell/text';
import { kindOf, type Schema } from './schema';

export interface FieldProblem {
  /** RFC 6901. */
  readonly pointer: string;
  readonly message: string;
  /** It may be a slip, but stops nothing. */
  readonly warning?: boolean;
}

export const below = (pointer: string, ...names: readonly (string | number)[]): string =>
  pointer + names.map((name) => `/${String(name).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');

const isWithin = (pointer: string, outer: string): boolean => pointer === outer || pointer.startsWith(`${outer}/`);

/** Those at or under a pointer, less those under the `parts` of it that show their own. So none goes unseen. */
export const problemsAt = (
  problems: readonly FieldProblem[],
  pointer: string,
  parts: readonly (string | number)[] = [],
): FieldProblem[] =>
  problems.filter(
    (problem) =>
      isWithin(problem.pointer, pointer) && !parts.some((part) => isWithin(problem.pointer, below(pointer, part))),
  );

const useText = texts({
  en: {
    required: 'Fill this in.',
    number: 'Must be a number, such as 12 or 7.5.',
    integer: 'Must be a whole number.',
    least: (limit: number) => `Must be at least ${limit}.`,
    most: (limit: number) => `Must be at most ${limit}.`,
    long: (limit: number) => `Must be at most ${limit} characters long.`,
  },
  ru: {
    required: 'Заполните это поле.',
    number: 'Нужно число, например 12 или 7,5.',
    integer: 'Нужно целое число.',
    least: (limit) => `Должно быть не меньше ${limit}.`,
    most: (limit) => `Должно быть не больше ${limit}.`,
    long: (limit) => `Не длиннее ${limit} ${ruPlural(limit, 'знака', 'знаков', 'знаков')}.`,
  },
});

/** A value's problems. What its schema alone shows is said at once, in the page's language, in place of the server's. */
export function useValueProblems(
  schema: Schema,
  value: unknown,
  required: boolean,
  reported: readonly FieldProblem[],
): readonly FieldProblem[] {
  const text = useText();
  const { type, minimum = -Infinity, maximum = Infinity, maxLength = Infinity } = schema;
  const fault = (): string | undefined => {
    // An empty field is no mistake until the server has been asked.
    if (value === undefined || value === null || value === '')
      return required && reported.length > 0 ? text.required : undefined;
    if (kindOf(schema) === 'text' && typeof value === 'string' && Array.from(value).length > maxLength)
      return text.long(maxLength);
    if (kindOf(schema) !== 'number') return undefined;
    if (type === 'integer' && !Number.isInteger(value)) return text.integer;
    if (typeof value !== 'number') return text.number;
    if (value < minimum) return text.least(minimum);
    return value > maximum ? text.most(maximum) : undefined;
  };
  const message = fault();
  return message === undefined ? reported : [{ pointer: '', message }];
}
