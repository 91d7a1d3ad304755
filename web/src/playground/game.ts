/** All that the playground knows of a game, read from the listings and the OpenAPI document. */
import type { Example } from '../../../src/discovery/examples';
import type { Scale } from '../../../src/engine/contract/response';
import { fieldsOf, resolve, type Fields, type Schema } from '../forms/schema';
import { api } from '../shell/api';

export interface SystemInfo {
  readonly id: string;
  readonly title: string;
  readonly scale: Scale;
}

export interface ActionInfo {
  readonly id: string;
  readonly summary: string;
  readonly path: string;
  readonly mutation: string;
  readonly measures?: readonly { readonly name: string }[];
}

export interface Action extends ActionInfo {
  /** Of the request's `action`. */
  readonly input: Schema;
  /** The name of the request's type. */
  readonly requestType: string;
}

export interface RuleInfo {
  readonly id: string;
  readonly title: string;
  readonly statement: string;
  readonly basis: 'SOURCED' | 'UNVERIFIED' | 'OUR_READING';
}

export interface Game extends SystemInfo {
  readonly actions: readonly Action[];
  readonly examples: readonly Example[];
  readonly rules: ReadonlyMap<string, RuleInfo>;
  readonly profiles: ReadonlyMap<string, Fields>;
  /** Of each roll's dice, by its id or its re-roll's. */
  readonly sides: ReadonlyMap<string, number>;
  readonly board: Schema;
}

/** A schema with every `$ref` in it followed. */
function inlined(unresolved: Schema, root: unknown): Schema {
  const { items, properties, ...rest } = resolve(unresolved, root);
  const fields = Object.entries(properties ?? {}).map(([name, field]) => [name, inlined(field, root)] as const);
  return {
    ...rest,
    ...(items && { items: inlined(items, root) }),
    ...(properties && { properties: Object.fromEntries(fields) }),
  };
}

function requestSchemaAt(path: string, openApi: unknown): Schema {
  const steps = ['paths', path, 'post', 'requestBody', 'content', 'application/json', 'schema'];
  return resolve(fieldsOf(steps.reduce((node, name) => fieldsOf(node)[name], openApi)), openApi);
}

let openApi: Promise<unknown> | undefined;

function loadOpenApi(): Promise<unknown> {
  openApi ??= api('/openapi.json').catch((error: unknown) => {
    openApi = undefined;
    throw error;
  });
  return openApi;
}

export async function loadGame(system: SystemInfo, signal: AbortSignal): Promise<Game> {
  const list = <Item>(name: string): Promise<Item[]> => api(`/v1/${system.id}/${name}`, { signal });
  const [root, actions, examples, rules, profiles, rolls] = await Promise.all([
    loadOpenApi(),
    list<ActionInfo>('actions'),
    list<Example>('examples'),
    list<RuleInfo>('rules'),
    list<{ id: string; stats: Fields }>('profiles'),
    list<{ id: string; reroll: string; sides: number }>('rolls'),
  ]);
  return {
    ...system,
    actions: actions.map((action) => {
      const { title = '', properties } = requestSchemaAt(action.path, root);
      return { ...action, requestType: title, input: inlined(properties?.action ?? {}, root) };
    }),
    examples,
    rules: new Map(rules.map((rule) => [rule.id, rule])),
    profiles: new Map(profiles.map(({ id, stats }) => [id, stats])),
    sides: new Map(rolls.flatMap(({ id, reroll, sides }) => [id, reroll].map((name) => [name, sides] as const))),
    board: inlined(requestSchemaAt(actions[0]?.path ?? '', root).properties?.board ?? {}, root),
  };
}

export const actionOf = (game: Game, id: string): Action | undefined => game.actions.find((action) => action.id === id);
