import createFetchClient, { type Client as FetchClient, type ClientOptions as FetchOptions } from 'openapi-fetch';
import type { Odds, paths, PictureFormat, Problem } from '../../generated/api.js';
import { UmpireError } from './error.js';
import { toJson } from './json.js';
import { playOut, type Players, type Resumable } from './play-out.js';
import type {
  ActionId,
  ActionWithOdds,
  BoardPictureRequestOf,
  Drawn,
  Finished,
  OddsRequestOf,
  PictureOptions,
  RequestOf,
  RulingOf,
  SystemId,
} from './types.js';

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
  odds<S extends SystemId, A extends ActionWithOdds<S>>(
    system: S,
    action: A,
    request: OddsRequestOf<S, A>,
    options?: CallOptions,
  ): Promise<Odds>;
  /** Draws a ruling. To draw one already made, lay its `replay` over the request. */
  picture<S extends SystemId, A extends ActionId<S>, Format extends PictureFormat = 'SVG'>(
    system: S,
    action: A,
    request: RequestOf<S, A>,
    options?: PictureOptions<Format> & CallOptions,
  ): Promise<Drawn<Format>>;
  boardPicture<S extends SystemId, Format extends PictureFormat = 'SVG'>(
    system: S,
    request: BoardPictureRequestOf<S>,
    options?: PictureOptions<Format> & CallOptions,
  ): Promise<Drawn<Format>>;
}

type Result<Data> = { data?: Data; error?: unknown; response: Response };

const isProblem = (error: unknown): error is Problem =>
  typeof error === 'object' && error !== null && 'code' in error && 'detail' in error && 'errors' in error;

const typeOf = ({ headers }: Response): string => headers.get('content-type') ?? '';

function unexpected({ url, status }: Response): UmpireError {
  const detail = `${url} answered ${status}, and not as Umpire does. Check \`baseUrl\` and any proxy.`;
  return new UmpireError({ status, code: 'UNEXPECTED_RESPONSE', detail, errors: [] });
}

/** The data of a call to `api`. Throws `UmpireError` if it was refused. */
export function unwrap<Data>({ data, error, response }: Result<Data>): Data {
  if (response.ok) return data as Data;
  if (isProblem(error)) throw new UmpireError(error);
  throw unexpected(response);
}

/** A wrong `baseUrl` can answer 200 too, with a page. */
function bytesOf(result: Result<unknown>, mediaType: RegExp): Uint8Array {
  const data = unwrap(result);
  if (!mediaType.test(typeOf(result.response))) throw unexpected(result.response);
  return new Uint8Array(data as ArrayBuffer);
}

/** Text is a document already written, such as a ruleset in YAML. */
const serialize = (body: unknown): string => (typeof body === 'string' ? body : toJson(body));

export function createClient({ key, ...options }: ClientOptions): Client {
  if (typeof options.baseUrl !== 'string') throw new TypeError('Give a `baseUrl`, such as http://localhost:3000.');
  const api = createFetchClient<paths>({ bodySerializer: serialize, ...options });
  if (key) {
    api.use({
      onRequest: ({ request: { headers } }) => {
        if (!headers.has('authorization')) headers.set('authorization', `Bearer ${key}`);
      },
    });
  }
  // `Client` states the types, which the compiler cannot follow through a path that is put together here.
  const send = api.POST as (path: string, init: object) => Promise<Result<unknown>>;
  const call = (segments: string[], init: object): Promise<Result<unknown>> =>
    send(`/v1/${segments.map(encodeURIComponent).join('/')}`, { ...init, parseAs: 'arrayBuffer' });
  const post = async (segments: string[], body: unknown, { signal }: CallOptions = {}): Promise<never> => {
    const bytes = bytesOf(await call(segments, { body, signal }), /^application\/json/);
    return JSON.parse(new TextDecoder().decode(bytes)) as never;
  };
  const draw = async (segments: string[], body: unknown, how: PictureOptions & CallOptions = {}): Promise<never> => {
    const { signal, ...query } = how;
    const result = await call([...segments, 'picture'], { body, signal, params: { query } });
    const bytes = bytesOf(result, /^image\//);
    return (typeOf(result.response) === 'image/png' ? bytes : new TextDecoder().decode(bytes)) as never;
  };
  return {
    api,
    rule: (system, action, request, how) => post([system, action], request, how),
    playOut: (system, action, request, players, how) =>
      playOut<object, Resumable>(
        (next) => post([system, action], next, how),
        request as object,
        players as unknown as Players<Resumable>,
      ) as Promise<never>,
    odds: (system, action, request, how) => post([system, action, 'odds'], request, how),
    picture: (system, action, request, how) => draw([system, action], request, how),
    boardPicture: (system, request, how) => draw([system], request, how),
  };
}
