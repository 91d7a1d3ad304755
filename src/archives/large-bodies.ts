/** An import may be far larger than any other request, over either transport. */
import { Transform, type Readable } from 'node:stream';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Kind, parse } from 'graphql';
import { isObject } from '../engine/schema/validator.js';
import { BODY_LIMIT } from '../platform/http/body-parsers.js';
import { keyIn } from '../platform/http/caller.js';
import type { Operator } from '../platform/operator.js';
import { Failure } from '../platform/problems/failure.js';
import { ARCHIVE_LIMIT } from './archive.js';
import { IMPORT_FIELD, IMPORT_ROUTE } from './archive.operations.js';

const GRAPHQL_ROUTE = '/graphql';
const MOST_TOKENS = 1000;

const tooLarge = (): Failure =>
  new Failure(
    'BODY_TOO_LARGE',
    `A body may be at most ${BODY_LIMIT / 2 ** 20} MiB, except for an import by someone who may create clubs.`,
  );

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

export function allowLargeImports(fastify: FastifyInstance, operator: Operator): void {
  const large = new WeakSet<FastifyRequest>();

  /** Whoever may not import is cut off at the ordinary limit, before the rest is read. */
  function measured(request: FastifyRequest, payload: Readable): Readable {
    const exceed = (): Failure | undefined => {
      large.add(request);
      return operator.letsSignUp(keyIn(request.headers)) ? undefined : tooLarge();
    };
    const length = request.headers['content-length'];
    if (length !== undefined || request.headers['transfer-encoding'] === undefined) {
      const refusal = Number(length) > BODY_LIMIT ? exceed() : undefined;
      if (refusal) throw refusal;
      return payload;
    }
    let received = 0;
    const counter = new Transform({
      transform: (chunk: Buffer, _encoding, done) => {
        received += chunk.length;
        done(received > BODY_LIMIT ? exceed() : undefined, chunk);
      },
    });
    return payload.on('error', (error) => counter.destroy(error)).pipe(counter.on('error', () => payload.resume()));
  }

  fastify.addHook('onRoute', (route) => {
    if (route.url !== IMPORT_ROUTE && route.url !== GRAPHQL_ROUTE) return;
    route.bodyLimit = ARCHIVE_LIMIT;
    route.preParsing = (request, _reply, payload, done) => {
      done(null, measured(request, payload));
    };
    if (route.url === IMPORT_ROUTE) return;
    route.preValidation = (request, _reply, done) => {
      done(large.has(request) && !onlyImports(request.body) ? tooLarge() : undefined);
    };
  });
}
