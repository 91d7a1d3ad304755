/** `umpire/client`. It runs wherever `fetch` does, and loads nothing of the server or the engine. */
export type * from '../../generated/api.js';
export { boardFragments } from '../../generated/fragments.js';
export { createClient, unwrap, type CallOptions, type Client, type ClientOptions } from './client.js';
export { UmpireError } from './error.js';
export { playOut, type Players, type Resumable } from './play-out.js';
export type * from './types.js';
