import { isAscii, isUtf8 } from 'node:buffer';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { getLocation, printParseErrorCode, visit, type ParseErrorCode } from 'jsonc-parser';
import { parseDocument } from 'yaml';
import { BadInput, pointerSegment, quote, reject } from '../../engine/schema/bad-input.js';
import { reasonOf } from '../config.js';
import { Failure } from '../problems/failure.js';

export const BODY_LIMIT = 2 ** 20;
const YAML_LIMIT = 2 ** 18;
export const YAML_TYPES = ['application/yaml', 'application/x-yaml', 'text/yaml'];

const malformed = (code: string, pointer: string, message: string): BadInput =>
  new BadInput([{ pointer, message }], code);

/** `JSON.parse` does not always say where it stopped, so a slower parser finds the place. */
function locateJsonError(text: string): BadInput | undefined {
  let found: BadInput | undefined;
  const onError = (code: ParseErrorCode, offset: number, _length: number, line: number, column: number): void => {
    if (found) return;
    const cause = printParseErrorCode(code)
      .replace(/\B([A-Z])/g, ' $1')
      .toLowerCase();
    const pointer = getLocation(text, offset)
      .path.filter((key) => key !== '')
      .map(pointerSegment)
      .join('');
    found = malformed('MALFORMED_JSON', pointer, `Broken JSON at line ${line + 1}, column ${column + 1}: ${cause}.`);
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // Nested too deeply for this parser: the caller falls back on the native message.
  }
  return found;
}

function parseJson(body: string): unknown {
  const text = body.startsWith('\uFEFF') ? body.slice(1) : body;
  try {
    return JSON.parse(text);
  } catch (error) {
    throw locateJsonError(text) ?? malformed('MALFORMED_JSON', '', `Broken JSON: ${reasonOf(error)}.`);
  }
}

export function parseYaml(text: string): unknown {
  try {
    const document = parseDocument(text, { schema: 'core', logLevel: 'silent' });
    const fault = document.errors[0] ?? document.warnings[0];
    if (fault) throw new Error(fault.message.split(':\n')[0]);
    // The round trip refuses aliases that refer to themselves.
    return JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: 100 }), refuseInfinities));
  } catch (error) {
    throw malformed('MALFORMED_YAML', '', `Broken YAML: ${reasonOf(error)}.`);
  }
}

function refuseInfinities(key: string, value: unknown): unknown {
  if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`${quote(key)} is not a finite number`);
  return value;
}

function unsupported(request: FastifyRequest): never {
  const type = quote(request.headers['content-type'] ?? '');
  throw new Failure('UNSUPPORTED_MEDIA_TYPE', `This route cannot read ${type}. Send Content-Type: application/json.`);
}

function decode(body: Buffer): string {
  if (isAscii(body)) return body.toString('latin1');
  return isUtf8(body) ? body.toString() : reject('', 'The body is not UTF-8. Save or send it in that encoding.');
}

type Parser = (request: FastifyRequest, body: string) => unknown;

export function useBodyParsers(fastify: FastifyInstance, takesYaml: (route: string) => boolean): void {
  const add = (types: string | string[], bodyLimit: number, parse: Parser): void => {
    fastify.addContentTypeParser<Buffer>(types, { parseAs: 'buffer', bodyLimit }, (request, body, done) => {
      let parsed: unknown;
      try {
        parsed = parse(request, decode(body));
      } catch (error) {
        done(error as Error);
        return;
      }
      done(null, parsed);
    });
  };
  fastify.removeAllContentTypeParsers();
  add('application/json', BODY_LIMIT, (_, body) => parseJson(body));
  add(YAML_TYPES, YAML_LIMIT, (request, body) =>
    takesYaml(request.routeOptions.url ?? '') ? parseYaml(body) : unsupported(request),
  );
  add('*', BODY_LIMIT, unsupported);
}
