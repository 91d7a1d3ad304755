/** An import may be far larger than any other request, over either transport. */
import { Transform, type Readable } from 'node:stream';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Kind, parse } from 'graphql';
import { BadInput } from '../engine/schema/bad-input.js';
import { isObject } from '../engine/schema/validator.js';
import { keyIn } from '../platform/http/caller.js';
import { BODY_LIMIT, BODY_LIMITS, type Limits } from '../platform/limits.js';
import type { Operator } from '../platform/operator.js';
import { Failure } from '../platform/problems/failure.js';
import { IMPORT_FIELD, IMPORT_ROUTE } from './archive.operations.js';

const GRAPHQL_ROUTE = '/graphql';
const MOST_TOKENS = 1000;

const tooLarge = (message: string): Failure => new Failure('BODY_TOO_LARGE', message);

const ONLY_IMPORTS = `${BODY_LIMITS} Only an import may be larger, from someone who may create clubs. In GraphQL, send it by itself to ${GRAPHQL_ROUTE}?import=true.`;

/** A GraphQL request must say so in its URL, since what it asks for is known only once all of it has been read. */
const announcesImport = ({ routeOptions, query }: FastifyRequest): boolean =>
  routeOptions.url === IMPORT_ROUTE || (isObject(query) && query.import === 'true');

/** Whether a GraphQL request asks for one import and nothing else. */
function onlyImports(body: unknown): boolean {
  try {
    const query = isObject(body) && typeof body.query === 'string' ? body.query : '';
    const selections = parse(query, { maxLexicalTokens: MOST_TOKENS }).definitions.flatMap((definition) =>
      definition.kind === Kind.OPERATION_DEFINITION ? definition.selectionSet.selections : [],
    );
    return selections.length === 1 && selections[0]?.kind === Kind.FIELD && selections[0].name.value === IMPORT_FIELD;
  } catch {
    return false;
  }
}

/** Refuses a body as soon as it is known to be over `limit`, before the rest is read. */
function cutOff({ headers }: FastifyRequest, payload: Readable, limit: number, refusal: string): Readable {
  if (Number(headers['content-length']) > limit) throw tooLarge(refusal);
  if (headers['transfer-encoding'] === undefined) return payload;
  let received = 0;
  const counter = new Transform({
    transform: (chunk: Buffer, _encoding, done) => {
      received += chunk.length;
      done(received > limit ? tooLarge(refusal) : undefined, chunk);
    },
  });
  return payload.on('error', (error) => counter.destroy(error)).pipe(counter.on('error', () => payload.resume()));
}

export function allowLargeImports(fastify: FastifyInstance, operator: Operator, limits: Limits): void {
  const mayBeLarge = (request: FastifyRequest): boolean =>
    announcesImport(request) && operator.letsSignUp(keyIn(request.headers));

  fastify.addHook('onRoute', (route) => {
    if (route.url !== IMPORT_ROUTE && route.url !== GRAPHQL_ROUTE) return;
    route.bodyLimit = limits.exportBytes;
    route.preParsing = (request, _reply, payload, done) => {
      const [limit, refusal] = mayBeLarge(request)
        ? [limits.exportBytes, limits.exportRefusal]
        : [BODY_LIMIT, ONLY_IMPORTS];
      done(null, cutOff(request, payload, limit, refusal));
    };
    if (route.url === IMPORT_ROUTE) return;
    route.preValidation = (request, _reply, done) => {
      const misused = announcesImport(request) && !onlyImports(request.body);
      const message = `With ?import=true, a request must hold one ${IMPORT_FIELD} and nothing else.`;
      done(misused ? new BadInput([{ pointer: '', message }]) : undefined);
    };
  });
}
