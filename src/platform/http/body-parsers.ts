import type { FastifyInstance, FastifyRequest } from 'fastify';
import { quote } from '../../engine/schema/bad-input.js';
import { FaultyInput } from '../input/faults.js';
import { parseJson } from '../input/json.js';
import { decode, Upload } from '../input/upload.js';
import { readYaml } from '../input/yaml.js';
import { BODY_LIMIT, YAML_LIMIT } from '../limits.js';
import { Failure } from '../problems/failure.js';

const YAML_TYPES = ['application/yaml', 'application/x-yaml', 'text/yaml', 'text/x-yaml'];

/** For a file whose lines nobody needs to be told. */
export function parseYaml(text: string): unknown {
  const { value, faults } = readYaml(text);
  if (faults.length > 0) throw new FaultyInput(faults, 'MALFORMED_YAML');
  return value;
}

type Parser = (request: FastifyRequest, body: Buffer) => unknown;

/** `uploadRoutes` take a file that a person wrote, in JSON or YAML, and read it themselves. */
export function useBodyParsers(fastify: FastifyInstance, uploadRoutes: ReadonlySet<string>): void {
  const takesUpload = (request: FastifyRequest): boolean => uploadRoutes.has(request.routeOptions.url ?? '');
  const add = (types: string | string[], bodyLimit: number, parse: Parser): void => {
    fastify.addContentTypeParser<Buffer>(types, { parseAs: 'buffer', bodyLimit }, (request, body, done) => {
      let parsed: unknown;
      try {
        parsed = body.length === 0 || request.is404 ? undefined : parse(request, body);
      } catch (error) {
        done(error as Error);
        return;
      }
      done(null, parsed);
    });
  };
  const unsupported = (request: FastifyRequest): never => {
    const type = quote(request.headers['content-type'] ?? '');
    const wanted = takesUpload(request) ? 'application/json or application/yaml' : 'application/json';
    throw new Failure('UNSUPPORTED_MEDIA_TYPE', `This route cannot read ${type}. Send Content-Type: ${wanted}.`);
  };
  fastify.removeAllContentTypeParsers();
  add('application/json', BODY_LIMIT, (request, body) => {
    const type = request.headers['content-type'];
    return takesUpload(request) ? new Upload(body, 'JSON', type) : parseJson(decode(body, type));
  });
  add(YAML_TYPES, YAML_LIMIT, (request, body) =>
    takesUpload(request) ? new Upload(body, 'YAML', request.headers['content-type']) : unsupported(request),
  );
  add('*', BODY_LIMIT, unsupported);
}
