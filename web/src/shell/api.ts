import type { Problem } from '../../../src/platform/problems/problem';
import { currentLocale } from './text';

export type { Problem };

export class ApiError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}

export interface Call {
  /** Absent: POST with a body, and otherwise GET. */
  readonly method?: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  /** Sent as JSON, unless it is a `Blob`. */
  readonly body?: unknown;
  readonly query?: Readonly<Record<string, string | number | boolean | undefined>>;
  readonly key?: string | undefined;
  readonly headers?: Readonly<Record<string, string>>;
  readonly signal?: AbortSignal;
}

const OWN_PROBLEMS = {
  UNREACHABLE: { en: 'The server did not answer. Try again.', ru: 'Сервер не ответил. Попробуйте ещё раз.' },
  KEY_INVALID: {
    en: 'A key has only Latin letters, digits and punctuation, with no spaces.',
    ru: 'В ключе бывают только латинские буквы, цифры и знаки, без пробелов.',
  },
};

const localProblem = (status: number, code: string, detail: string): Problem => ({
  type: 'about:blank',
  title: code,
  status,
  code,
  detail,
  errors: [{ pointer: '', message: detail }],
});

const ownError = (status: number, code: keyof typeof OWN_PROBLEMS): ApiError =>
  new ApiError(localProblem(status, code, OWN_PROBLEMS[code][currentLocale()]));

/** Whatever was thrown, as a problem to show. */
export const problemOf = (error: unknown): Problem =>
  error instanceof ApiError
    ? error.problem
    : localProblem(0, 'PAGE_ERROR', error instanceof Error ? error.message : String(error));

/** Calls the public API in the page's language. Throws `ApiError` unless the answer is a success. */
export async function send(path: string, { method, body, query, key, headers, signal }: Call = {}): Promise<Response> {
  if (key && !/^[!-~]+$/.test(key)) throw ownError(401, 'KEY_INVALID');
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query ?? {})) if (value !== undefined) search.set(name, String(value));
  const response = await fetch(search.size > 0 ? `${path}?${search.toString()}` : path, {
    method: method ?? (body === undefined ? 'GET' : 'POST'),
    headers: {
      'accept-language': currentLocale(),
      ...(body !== undefined && { 'content-type': body instanceof Blob ? body.type : 'application/json' }),
      ...(key && { authorization: `Bearer ${key}` }),
      ...headers,
    },
    body: body === undefined || body instanceof Blob ? body : JSON.stringify(body),
    signal,
  }).catch((error: unknown) => {
    throw signal?.aborted ? error : ownError(0, 'UNREACHABLE');
  });
  if (response.ok) return response;
  const isProblem = response.headers.get('content-type')?.includes('problem+json');
  throw isProblem ? new ApiError((await response.json()) as Problem) : ownError(response.status, 'UNREACHABLE');
}

/** As `send`, and reads the answer as JSON. */
export async function api<Answer>(path: string, call?: Call): Promise<Answer> {
  const response = await send(path, call);
  return (response.status === 204 ? undefined : await response.json()) as Answer;
}
