/** Finds the request in a file, and the action that it is for. */
import { systemNamed } from '../discovery/system-named.js';
import { present } from '../engine/collections.js';
import { BadInput, reject, unknownName } from '../engine/schema/bad-input.js';
import { nodeOf, type SchemaNode } from '../engine/schema/builders.js';
import { isObject, issuesIn, withoutNulls } from '../engine/schema/validator.js';
import type { Action } from '../engine/system.js';
import { SYSTEMS } from '../systems/index.js';

export interface Named {
  readonly system?: string;
  readonly action?: string;
}

export interface RequestFile extends Named {
  readonly request: Record<string, unknown>;
  /** The pointer to the request within the file. */
  readonly at: string;
}

const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

/** A file holds a request, or holds one under `request` as a batch entry, an example and a recorded ruling do. */
export function requestIn(value: unknown): RequestFile {
  if (!isObject(value)) return reject('', 'A request is an object with a "board" and an "action".');
  if (!isObject(value.request)) return { request: value, at: '' };
  return { request: value.request, at: '/request', system: textOf(value.system), action: textOf(value.action) };
}

function actionsNamed({ system, action }: Named): Action[] {
  const all = (system === undefined ? [...SYSTEMS.values()] : [systemNamed(system)]).flatMap(({ actions }) => actions);
  const named = all.filter(({ id }) => action === undefined || id === action);
  if (named.length > 0) return named;
  throw new BadInput([{ pointer: '', message: unknownName('action', action ?? '', new Set(all.map(({ id }) => id))) }]);
}

function lowest<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  const scores = items.map(score);
  return items.filter((_, index) => scores[index] === Math.min(...scores));
}

/** How many fields are unknown or missing, to a depth that tells games and actions apart. */
function misfit(value: unknown, { properties, required = [] }: SchemaNode, depth = 2): number {
  if (!properties || !isObject(value) || depth === 0) return 0;
  const missing = required.filter((name) => !Object.hasOwn(value, name)).length;
  return Object.entries(value).reduce((sum, [name, field]) => {
    const node = Object.hasOwn(properties, name) ? properties[name] : undefined;
    return sum + (node ? misfit(field, node, depth - 1) : 1);
  }, missing);
}

/** Of the actions that `named` leaves open, those whose fields the request fits best. */
export function likeliestActions(named: Named, request: unknown): Action[] {
  // Compiling every action's schema would take seconds, so the names of the fields narrow them down first.
  const likely = lowest(actionsNamed(named), ({ request: schema }) => misfit(request, nodeOf(schema)));
  if (likely.length === 1) return likely;
  return lowest(likely, ({ request: schema }) => issuesIn(schema, withoutNulls(request, schema)).length);
}

export const nameOf = ({ system, id }: Action): string => `${system.id} ${id}`;

export function ambiguity(actions: readonly Action[]): string {
  const { system, id } = present(actions[0]);
  const names = actions.map(nameOf).join(', ');
  return `This request could be for ${names}. Say which, as in --system ${system.id} --action ${id}.`;
}
