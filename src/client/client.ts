import createFetchClient, { type Client as FetchClient, type ClientOptions as FetchOptions } from 'openapi-fetch';
import type { paths, Problem } from '../../generated/api.js';
import { UmpireError } from './error.js';
import { playOut, type Players, type Resumable } from './play-out.js';
import type { ActionId, Finished, RequestOf, RulingOf, SystemId } from './types.js';

export interface ClientOptions extends FetchOptions {
  /** Such as `http://localhost:3000`. */
  readonly baseUrl: string;
  /** A club's key. */
  readonly key?: string;
}

export interface CallOptions {
  readonly signal?: AbortSignal;
}

export interface Client {
  /** Every route, typed. It returns `{ data, error }`, where the methods below throw `UmpireError`. */
  readonly api: FetchClient<paths>;
  rule<S extends SystemId, A extends ActionId<S>>(
    system: S,
    action: A,
    request: RequestOf<S, A>,
    options?: CallOptions,
  ): Promise<RulingOf<S, A>>;
  /** Rules, and puts each question to `players` until none is left. */
  playOut<S extends SystemId, A extends ActionId<S>>(
    system: S,
    action: A,
    request: RequestOf<S, A>,
    players: Players<RulingOf<S, A>>,
    options?: CallOptions,
  ): Promise<Finished<RulingOf<S, A>>>;
}

type Result<Data> = { data?: Data; error?: unknown; response: Response };

const isProblem = (error: unknown): error is Problem =>
  typeof error === 'object' && error !== null && 'code' in error && 'detail' in error && 'errors' in error;

/** The data of a call to `api`. Throws `UmpireError` if it was refused. */
export function unwrap<Data>({ data, error, response }: Result<Data>): Data {
  if (response.ok) return data as Data;
  if (isProblem(error)) throw new UmpireError(error);
  const detail = `${response.url} answered ${response.status}, and not as Umpire does. Check \`baseUrl\` and any proxy.`;
  throw new UmpireError({ status: response.status, code: 'UNEXPECTED_RESPONSE', detail, errors: [] });
}

export function createClient({ key, ...options }: ClientOptions): Client {
  const api = createFetchClient<paths>(options);
  if (key) {
    api.use({
      onRequest: ({ request: { headers } }) => {
        if (!headers.has('authorization')) headers.set('authorization', `Bearer ${key}`);
      },
    });
  }
  // `Client` states the types, which the compiler cannot follow through a path that is put together here.
  const send = api.POST as (path: string, init: object) => Promise<Result<unknown>>;
  const post = async (segments: string[], body: unknown, init?: object): Promise<never> =>
    unwrap(await send(`/v1/${segments.map(encodeURIComponent).join('/')}`, { ...init, body })) as never;
  return {
    api,
    rule: (system, action, request, call) => post([system, action], request, call),
    playOut: (system, action, request, players, call) =>
      playOut<object, Resumable>(
        (next) => post([system, action], next, call),
        request as object,
        players as unknown as Players<Resumable>,
      ) as Promise<never>,
  };
}
