/** A request, written out to be run elsewhere. */
import { isFields } from '../../forms/schema';
import type { Action } from '../game';

const WIDTH = 160;

function flat(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(flat).join(', ')}]`;
  if (!isFields(value)) return JSON.stringify(value);
  const fields = Object.entries(value).map(([name, inner]) => `${JSON.stringify(name)}: ${flat(inner)}`);
  return fields.length === 0 ? '{}' : `{ ${fields.join(', ')} }`;
}

function laidOut(value: unknown, indent: string): string {
  const line = flat(value);
  if (typeof value !== 'object' || value === null || indent.length + line.length <= WIDTH) return line;
  const deeper = `${indent}  `;
  const parts = Array.isArray(value)
    ? value.map((entry) => laidOut(entry, deeper))
    : Object.entries(value).map(([name, inner]) => `${JSON.stringify(name)}: ${laidOut(inner, deeper)}`);
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  return `${open ?? ''}\n${parts.map((part) => deeper + part).join(',\n')}\n${indent}${close ?? ''}`;
}

/** JSON that breaks lines only where it must, so that a piece takes one line and not ten. */
export const readable = (value: unknown): string => laidOut(JSON.parse(JSON.stringify(value)), '');

const quoted = (text: string): string => `'${text.replaceAll("'", String.raw`'\''`)}'`;

/** The key itself is never written out. */
export const curlOf = (url: string, request: unknown, needsKey: boolean): string =>
  [
    `curl ${quoted(url)}`,
    `-H 'content-type: application/json'`,
    ...(needsKey ? ['-H "authorization: Bearer $KEY"'] : []),
    `-d ${quoted(readable(request))}`,
  ].join(' \\\n  ');

export const mutationOf = ({ mutation, requestType }: Action): string => `mutation ($request: ${requestType}Input!) {
  ${mutation}(request: $request) {
    status
    steps { text faces }
    pending { kind for unit text count sides options { id text } }
    violations { code text }
    boardJson
    replay
  }
}`;
